#include "document/busy.h"

#include <atomic>
#include <future>

#include <QCoreApplication>
#include <QProgressDialog>

namespace foe {
namespace {

using namespace std::chrono_literals;

constexpr auto kNoticeable = 100ms;
constexpr auto kBusyFrame = 15ms;
constexpr int kBarSteps = 1000;

struct Cancelled : std::exception {};

void waitBehind(QProgressDialog& dialog, const std::future<void>& result,
                const std::function<void()>& eachFrame) {
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setAutoReset(false);
    dialog.show();
    while (result.wait_for(kBusyFrame) != std::future_status::ready) eachFrame();
}

}  // namespace

void runWhileBusy(QWidget* window, const QString& label, const std::function<void()>& work) {
    std::future<void> result = std::async(std::launch::async, work);
    if (result.wait_for(kNoticeable) != std::future_status::ready) {
        QProgressDialog dialog(label, {}, 0, 0, window);
        waitBehind(dialog, result,
                   [] { QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents); });
    }
    result.get();
}

bool runUnlessCancelled(QWidget* window, const QString& label,
                        const std::function<void(const ProgressHook&)>& work) {
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;
    const ProgressHook progress = [&](double share) {
        if (cancelled) throw Cancelled();
        done = share;
    };
    std::future<void> result = std::async(std::launch::async, work, progress);
    if (result.wait_for(kNoticeable) != std::future_status::ready) {
        QProgressDialog dialog(label, "Cancel", 0, kBarSteps, window);
        waitBehind(dialog, result, [&] {
            cancelled = cancelled || dialog.wasCanceled();
            if (cancelled) return;
            dialog.setValue(static_cast<int>(done * kBarSteps));
            QCoreApplication::processEvents();
        });
    }
    try {
        result.get();
    } catch (const Cancelled&) {
        return false;
    }
    return !cancelled;
}

}  // namespace foe
