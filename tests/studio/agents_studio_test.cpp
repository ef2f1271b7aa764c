#include <QLineEdit>
#include <QSlider>
#include <QTreeWidget>

#include "agents/world_view.h"
#include "arena/arena_canvas.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "states/tree_diagram.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"
#include "support/world_game.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The sample's sandbox on an arena, paused at its start.
struct SandboxStudio {
    ScratchProject scratch;
    Studio studio{scratch.path()};

    explicit SandboxStudio(const QString& arena) {
        studio.switchTo("Sandbox");
        studio.click("playWorld");
        studio.pick(studio.find("sandboxArena"), arena);
    }

    WorldView& view() const { return studio.find<WorldView>("worldView"); }
    void clickAt(double x, double z, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(&view(), Qt::LeftButton, modifiers,
                          view().lens().at({x, 0, z}).toPoint());
    }
    void step(double seconds) const {
        QWidget& button = studio.find("stepWorld");
        for (int i = 0; i < qRound(seconds * 10); ++i) QTest::mouseClick(&button, Qt::LeftButton);
    }
    std::string rowOf(const QString& agent) const {
        const QTreeWidgetItem* row = rowNamed(studio.find<QTreeWidget>("agentList"), agent);
        return row != nullptr ? (row->text(1) + " " + row->text(2)).toStdString() : "gone";
    }
    QTreeWidgetItem* lineWith(const QString& text) const {
        return studio.find<QTreeWidget>("history").findItems(text, Qt::MatchContains, 2).value(0);
    }
};

}  // namespace

class AgentsStudioTest : public QObject {
    Q_OBJECT

private slots:
    void aNoiseDrawsAGuardAndTheDebuggerReplaysWhy() {
        const SandboxStudio post("Watch post");
        post.step(3);
        QCOMPARE(post.rowOf("Patroller"), std::string("Patrol calm"));
        post.studio.click("toolNoise");
        post.clickAt(27.5, 9.5);
        post.step(0.1);
        QCOMPARE(post.rowOf("Patroller"), std::string("Walk over suspicious"));
        QVERIFY(post.view().scene().instant->ripples.size() == 1 &&
                !post.view().scene().instant->likenessOf(2)->path.empty());
        post.studio.click("toolWalk");
        post.clickAt(18.5, 11.5, Qt::ShiftModifier);
        post.step(6);
        QCOMPARE(post.rowOf("Patroller"), std::string("Fight fighting"));

        post.studio.click("debugWorld");
        QCOMPARE(post.rowOf("Patroller"), std::string("Idle calm"));
        post.studio.clickRow(post.studio.find<QTreeWidget>("history"),
                             post.lineWith("Walk over, because it hears a noise"));
        QCOMPARE(post.rowOf("Patroller"), std::string("Walk over suspicious"));
        QTest::keyClick(&post.studio.find<QSlider>("worldTime"), Qt::Key_End);
        post.studio.click("lastDecision");
        QVERIFY(post.studio.lookFor("worldView") == nullptr &&
                post.studio.lookFor("fieldView") != nullptr);
    }

    void ordersAreGivenByClickingAndKeysSteerThePlayer() {
        const SandboxStudio yard("Kennels");
        QTest::keyPress(&yard.view(), Qt::Key_S);
        yard.studio.click("playWorld");
        QTRY_VERIFY(yard.view().scene().situation.find(1)->position.z > 8);
        QTest::keyRelease(&yard.view(), Qt::Key_S);
        yard.studio.click("toolOrder");
        yard.clickAt(10.5, 2.5);
        yard.step(4);
        QCOMPARE(yard.rowOf("Hound"), std::string("Idle calm"));
        yard.studio.click("orderEcho");
        QVERIFY(yard.lineWith("it is an echo") != nullptr);
        yard.clickAt(25.5, 7.5);
        QCOMPARE(yard.rowOf("Hound"), std::string("Attack fighting"));
        yard.studio.click("despawnAgent");
        yard.studio.click("saveAndLoad");
        QCOMPARE(yard.rowOf("Hound"), std::string("gone"));
        yard.studio.click("respawnAgents");
        QCOMPARE(yard.rowOf("Hound"), std::string("Attack fighting"));
    }

    void aTreeShowsWhereAgentsAreAndAModuleIsSwitchedOffAsTheyPlay() {
        const SandboxStudio post("Watch post");
        post.step(3);
        post.studio.select("state_trees/guard");
        QVERIFY((post.studio.find<TreeDiagram>("treeDiagram").active() ==
                 std::map<Index, QString>{{2, "Patroller, Gatekeeper"}}));
        post.studio.select("archetypes/sentry");
        post.studio.click("switch sensing");
        QCOMPARE(post.studio.stored("archetypes/sentry", "sensing.use"), std::string("\"off\""));
        post.studio.switchTo("Sandbox");
        post.clickAt(32.5, 12.5, Qt::ShiftModifier);
        post.step(2);
        QCOMPARE(post.rowOf("Patroller"), std::string("Patrol calm"));
        post.studio.press(Qt::Key_Z);
        post.studio.switchTo("Sandbox");
        post.studio.click("playWorld");
        QTRY_COMPARE(post.rowOf("Patroller"), std::string("Fight fighting"));
    }

    void statesAreAddedNamedMovedAndRemovedAndTransitionsFollow() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        studio.select("state_trees/errand");
        const auto tree = [&] { return studio.project().assets().stateTrees.at("errand"); };
        auto& diagram = studio.find<TreeDiagram>("treeDiagram");
        const auto enter = [&](const char* input, const QString& text) {
            studio.type(studio.find<QLineEdit>(input), text);
            QTest::keyClick(&studio.find(input), Qt::Key_Return);
        };
        studio.click("addState");
        enter("stateName", "Take cover");
        QCOMPARE(tree().states.back().id, std::string("take_cover"));
        FOE_CONTAINS(studio.text("stateTrouble").toStdString(), "cannot be reached");
        QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.titleOf(0).center());
        studio.click("add states.0.transitions");
        studio.pick(studio.field<Picker>("states.0.transitions.1.to"), "Take cover");
        studio.pick(studio.field<Picker>("states.0.transitions.1.on"), "It is hit");
        QVERIFY(studio.project().problems().empty());
        studio.click("up states.0.transitions.1");
        enter("stateId", "trip");
        QVERIFY(tree().states[1].parent == "trip" && tree().states[0].transitions[1].to == "trip");
        QTest::keyClick(&diagram, Qt::Key_Down);
        studio.click("stateLater");
        QCOMPARE(tree().states[2].id, std::string("go_out"));
        QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.titleOf(4).center());
        studio.click("removeState");
        QVERIFY(tree().states.size() == 4 && tree().states[0].transitions.size() == 1);
        studio.press(Qt::Key_Z);
        QVERIFY(tree().states.size() == 5 && tree().states[0].transitions.size() == 2);
    }

    void spawnersRoutesAndLinksAreDrawnOnAnArena() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        studio.switchTo("Arenas");
        studio.click("newArena");
        studio.nameIt("Yard");
        auto& canvas = studio.find<ArenaCanvas>("arenaCanvas");
        const auto drag = [&](Tile from, Tile to) {
            studio.drag(canvas, canvas.lens().at({from.x + 0.5, 0, from.y + 0.5}).toPoint(),
                        canvas.lens().at({to.x + 0.5, 0, to.y + 0.5}).toPoint());
        };
        const auto arena = [&] { return studio.project().assets().arenas.at("yard"); };
        studio.click("toolAgents");
        studio.click("markRoutes");
        for (const Tile tile : {Tile{1, 1}, Tile{5, 1}, Tile{3, 3}, Tile{5, 5}, Tile{3, 3}})
            drag(tile, tile);
        QVERIFY((arena().routes.at(0).points == std::vector<Tile>{{1, 1}, {5, 1}, {5, 5}}));
        studio.click("markLadders");
        drag({2, 6}, {4, 6});
        QVERIFY(arena().links.at(0).kind == LinkKind::Ladder &&
                (arena().links[0].to == Tile{4, 6}));
        studio.click("markSpawners");
        studio.pick(studio.find("spawnerArchetype"), "Sentry");
        drag({2, 4}, {2, 2});
        studio.pick(studio.field<Picker>("spawners.0.route"), "Route");
        QVERIFY(arena().spawners.at(0).facing == 90 && arena().spawners[0].route == "route");
        studio.click("markRoutes");
        drag({5, 1}, {5, 1});
        studio.click("removeMark");
        QVERIFY(arena().routes.empty() && arena().spawners[0].route.empty() &&
                studio.project().problems().empty());
        studio.click("playArena");
        QVERIFY(rowNamed(studio.find<QTreeWidget>("agentList"), "Sentry") != nullptr);
    }

    void theDebuggerFollowsTheWorldOfARunningGame() {
        WorldGame game({.states = "{'id': 'doze', 'transitions': [{'to': 'wake', 'on': 'signal', "
                                  "'signal': 'bell'}]}, {'id': 'wake'}"});
        game.addAgent(5, 5);
        const auto link = sized(foe_link_def{.port = FOE_ANY_PORT});
        std::int32_t port = 0;
        game.must(foe_link_start(game.runtime, &link, &port, &game.error));
        const Studio studio;
        studio.switchTo("Debug");
        studio.click("connectToGame");
        studio.type(studio.find<NumberBox>("gamePort"), QString::number(port));
        studio.click("connectNow");
        const auto shownState = [&] {
            game.run(0.1);
            const auto* list = studio.lookFor<QTreeWidget>("agentList");
            return list != nullptr && list->topLevelItemCount() > 0 ? list->topLevelItem(0)->text(1)
                                                                    : QString();
        };
        QTRY_COMPARE_WITH_TIMEOUT(shownState(), "Doze", Studio::kPatience);
        game.must(foe_signal(game.battle, 0, "bell", &game.error));
        QTRY_COMPARE_WITH_TIMEOUT(shownState(), "Wake", Studio::kPatience);
        QCOMPARE(studio.find<QTreeWidget>("history")
                     .findItems("enters Wake, because", Qt::MatchStartsWith, 2)
                     .size(),
                 1);
    }
};

FOE_TEST(AgentsStudioTest)
#include "agents_studio_test.moc"
