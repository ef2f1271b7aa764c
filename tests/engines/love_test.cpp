#include "engines/shipped.h"

using namespace foe::test;

class LoveTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Shipped> game_;

    std::vector<std::string> commandFor(const std::string& errand,
                                        const std::string& from = {}) const {
        return {"ERRAND=" + errand, programNamed("love"), game_->pathOf(from)};
    }

private slots:
    void init() {
        FOE_NEED_PROGRAM("love");
        game_ = std::make_unique<Shipped>("love");
        game_->add("tour.lua", "main.lua");
        game_->add("conf.lua");
    }

    void theModuleAgreesWithTheStudioAndOffersNodesAndCallbacks() {
        game_->checkTour(game_->run(commandFor("tour")));
    }

    void theGuideMakesAFirstDecision() {
        game_->addExample("love.md", "lua", "main.lua", "love.event.quit()");
        FOE_CONTAINS(game_->run(commandFor("")).out, "stab on unit 2");
    }

    void theModuleAlsoWorksFromWithinALoveArchive() {
        runProgram("cmake", {"-E", "chdir", game_->pathOf(""), "cmake", "-E", "tar", "cf",
                             "../game.love", "--format=zip", "main.lua", "conf.lua",
                             "emberfall.foepack", "emberfall.foeref", "foecraft"});
        game_->checkTour(game_->run(commandFor("tour", "../game.love")));
    }

    void callbacksLastForThousandsOfCallsAndTheirErrorsComeOut() {
        const Finished run = game_->run(commandFor("callbacks"));
        QVERIFY2(saidIn(run) == "asked 3000 times\nerror came out\n",
                 (run.out + run.error).c_str());
    }

    void theDemoIsPlayedToItsEndByItsKeys() {
        const Finished demo = game_->run(commandFor("demo"));
        QVERIFY2(saidIn(demo) == "played to the end\n", (demo.out + demo.error).c_str());
    }

    void theDemoShowsTheFight() {
        FOE_NEED_PROGRAM("xvfb-run");
        const Finished shown = game_->run(
            {"ERRAND=picture", "xvfb-run", "-a", programNamed("love"), game_->pathOf("")});
        QVERIFY2(showsBothSides(game_->pathOf("demo.png")), (shown.out + shown.error).c_str());
    }

    void theStudioConnectsAndReloadsAProfile() { game_->checkHotReload(commandFor("live")); }
};

FOE_TEST(LoveTest)
#include "love_test.moc"
