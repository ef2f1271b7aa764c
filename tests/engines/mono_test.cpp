#include "engines/shipped.h"

using namespace foe::test;

class MonoTest : public QObject {
    Q_OBJECT

private slots:
    void theBindingAgreesWithTheStudioAndOffersNodesAndCallbacks() {
        FOE_NEED_PROGRAM("mcs");
        const Shipped game("unity");
        const std::string package = game.pathOf("Packages/com.foecraft.runtime/");
        // All of the package's code, so the components and the importer run too.
        const Finished built = game.run(
            {programNamed("mcs"), "-warnaserror", "-define:UNITY_5_3_OR_NEWER",
             "-out:" + game.pathOf("tour.exe"), "-recurse:" + package + "*.cs", game.add("Tour.cs"),
             game.addExample("unity.md", "csharp", "FirstDecision.cs"),
             game.add("UnityStandIns.cs")});
        QVERIFY2(built.status == 0, (built.out + built.error).c_str());
        std::string libraries;
        for (const auto& system : std::filesystem::directory_iterator(package + "Runtime/Plugins"))
            libraries += system.path().string() + ":";
        const Finished tour =
            game.run({"LD_LIBRARY_PATH=" + libraries, "mono", game.pathOf("tour.exe"),
                      game.pathOf("Assets/Foecraft/emberfall.foepack")});
        game.checkTour(tour);
        FOE_CONTAINS(tour.out, "stab on unit 2");
    }

    void theBindingNeedsNothingOfUnity() {
        FOE_NEED_PROGRAM("mcs");
        const Shipped game("unity");
        const Finished built = game.run(
            {programNamed("mcs"), "-warnaserror", "-target:library",
             "-out:" + game.pathOf("binding.dll"),
             "-recurse:" + game.pathOf("Packages/com.foecraft.runtime/Runtime/Binding/*.cs")});
        QVERIFY2(built.status == 0, (built.out + built.error).c_str());
    }
};

FOE_TEST(MonoTest)
#include "mono_test.moc"
