#include <QApplication>
#include <QCommandLineParser>

#include "bundled_plugins.h"
#include "foecraft/version.h"
#include "studio/main_window.h"

int main(int count, char** arguments) {
    const QApplication application(count, arguments);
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
    window.show();
    for (const QString& path : parser.positionalArguments()) window.open(path);
    return QApplication::exec();
}
