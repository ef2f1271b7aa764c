#include "engines/shipped.h"

using namespace foe::test;

class WineTest : public QObject {
    Q_OBJECT

private slots:
    void theExportedDllAgreesWithTheStudio() {
        FOE_NEED_PROGRAM("wine");
        FOE_NEED_PROGRAM("x86_64-w64-mingw32-gcc");
        const Shipped game("love");
        const std::string folder = game.pathOf("foecraft/lib/windows-x86_64/");
        const std::string headers = "-I" FOECRAFT_SOURCE_DIR "/engine_core/include";
        const Finished built =
            game.run({"x86_64-w64-mingw32-gcc", headers, game.add("check_reference.c"),
                      folder + "foecraft.dll", "-o", folder + "check.exe"});
        QVERIFY2(built.status == 0, built.error.c_str());
        const Finished checked = game.run(
            {"WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml=", "env", "-C", game.pathOf(""),
             programNamed("wine"), folder + "check.exe", "emberfall.foepack", "emberfall.foeref"});
        game.run({"wineserver", "--kill"});
        QVERIFY2(checked.status == 0 && saidIn(checked) == game.referenceLine() + "\n",
                 (checked.out + checked.error).c_str());
    }
};

FOE_TEST(WineTest)
#include "wine_test.moc"
