#include <QApplication>
#include <QTemporaryDir>

#include "support/test.h"

int main(int count, char** arguments) {
    // The tests need no display, and never touch the user's own settings or sample.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("FOECRAFT_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(count, arguments);
    QApplication::setOrganizationName("Foecraft");
    return foe::test::runTests(count, arguments);
}
