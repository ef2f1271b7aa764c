#include <fstream>

#include <QLineEdit>

#include "arena/arena_canvas.h"
#include "engines/shipped.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "states/tree_diagram.h"
#include "support/studio_driver.h"

using namespace foe;
using namespace foe::test;

namespace {

void drawTurretTree(const Studio& studio) {
    studio.choose("new state tree");
    studio.nameIt("Turret");
    const auto addState = [&](const char* button, const char* name) {
        studio.click(button);
        studio.type(studio.find<QLineEdit>("stateName"), name);
        QTest::keyClick(&studio.find("stateName"), Qt::Key_Return);
    };
    const auto set = [&](const QString& path, const char* label) {
        studio.pick(studio.field<Picker>(path), label);
    };
    const auto addTask = [&](const QString& state, const char* kind) {
        studio.click("add " + state + ".tasks");
        set(state + ".tasks.0.kind", kind);
    };
    addState("addState", "Scan");
    addTask("states.0", "Look around");
    studio.type(studio.field<NumberBox>("states.0.tasks.0.seconds"), "0");
    addState("addState", "Engage");
    addTask("states.1", "Face");
    studio.click("add states.1.transitions");
    set("states.1.transitions.0.to", "Scan");
    set("states.1.transitions.0.on", "It loses its target");
    addState("addStateWithin", "Fire");
    set("states.2.kind", "Action: it acts, and hands back");
    addTask("states.2", "Use an ability");
    auto& diagram = studio.find<TreeDiagram>("treeDiagram");
    QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.titleOf(0).center());
    studio.click("add states.0.transitions");
    set("states.0.transitions.0.to", "Engage");
    studio.click("add states.0.transitions.0.checks");
}

void makeAndPlaceTurret(const Studio& studio) {
    studio.choose("new archetype");
    studio.nameIt("Turret");
    studio.pick(studio.field<Picker>("unit"), "Bandit archer");
    studio.click("switch positioning");
    studio.click("module sensing");
    studio.type(studio.field<NumberBox>("sensing.sight_range"), "8");
    studio.click("module states");
    studio.pick(studio.field<Picker>("states.tree"), "Turret");

    studio.switchTo("Arenas");
    studio.click("newArena");
    studio.nameIt("Range");
    studio.click("toolAgents");
    auto& canvas = studio.find<ArenaCanvas>("arenaCanvas");
    for (const auto& [archetype, x] : {std::pair{"The player", 1.5}, {"Turret", 14.5}}) {
        studio.pick(studio.find("spawnerArchetype"), archetype);
        studio.drag(canvas, canvas.lens().at({x, 0, 6.5}).toPoint(),
                    canvas.lens().at({8, 0, 6.5}).toPoint());
    }
}

}  // namespace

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

    void theGuideToAgentsSendsAHoundToAMarker() {
        const std::string example =
            contentsOf(game_->addExample("agents.md", "lua", "main.lua",
                                         "print(again:find_resident('hound')) love.event.quit()"));
        std::ofstream(game_->pathOf("main.lua"))
            << "local runtime = require('foecraft').load('emberfall')" << example;
        const Finished run = game_->run(commandFor(""));
        QVERIFY2(run.out == "idle\n2\n", (run.out + run.error).c_str());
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

    void aTurretThatIsBuiltInTheStudioRunsInTheDemo() {
        const Studio studio(game_->project());
        drawTurretTree(studio);
        makeAndPlaceTurret(studio);
        QCOMPARE(describe(studio.project().problems()), std::string());
        studio.press(Qt::Key_S);
        game_->exportTo("love");
        const Finished demo = game_->run(commandFor("turret"));
        QVERIFY2(saidIn(demo) == "scanning, player whole\nengaged, player hurt\nit has not moved\n",
                 (demo.out + demo.error).c_str());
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
