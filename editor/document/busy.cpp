#include "document/busy.h"

#include <future>

#include <QCoreApplication>
#include <QProgressDialog>

namespace foe {

void runWhileBusy(QWidget* window, const QString& label, const std::function<void()>& work) {
    using namespace std::chrono_literals;
    std::future<void> result = std::async(std::launch::async, work);
    if (result.wait_for(100ms) != std::future_status::ready) {
        QProgressDialog progress(label, {}, 0, 0, window);
        progress.setWindowModality(Qt::WindowModal);
        progress.show();
        while (result.wait_for(15ms) != std::future_status::ready) {
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        }
    }
    result.get();
}

}  // namespace foe
