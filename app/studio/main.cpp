#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>

#include "bundled_plugins.h"
#include "foecraft/version.h"
#include "studio/main_window.h"

namespace {

/// macOS names a file to open by an event, and not by an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(foe::MainWindow& window) : window_(window) {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) return false;
        window_.open(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    foe::MainWindow& window_;
};

}  // namespace

int main(int count, char** arguments) {
    QApplication application(count, arguments);
    QApplication::setOrganizationName("Foecraft");
    QApplication::setApplicationName("foecraft-studio");
    QApplication::setApplicationVersion(foe::kVersion);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "The Foecraft studio: author, simulate, inspect and export enemy AI.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PROJECT | LOG | TRACE",
                                 "A project's folder, a .foelog file or a .foetrace file to open.",
                                 "[PROJECT | LOG | TRACE]");
    parser.process(application);

    foe::MainWindow window(foe::bundledPlugins());
    FileOpener opener(window);
    window.show();
    for (const QString& path : parser.positionalArguments()) window.open(path);
    return QApplication::exec();
}
