#include "assets/tree_checks.h"
#include "assets/value_io.h"
#include "base/text.h"
#include "support/test.h"
#include "support/world_game.h"

using namespace foe;
using namespace foe::test;

namespace {

std::string faultsOfTree(const std::string& states) {
    Assets assets = WorldGame::packOf({})->assets();
    assets.stateTrees["t"] = fromValue<StateTree>(*infoOf(AssetKind::StateTree).type,
                                                  json("{'states': [" + states + "]}"));
    Problems problems;
    checkStateTree(assets, assets.stateTrees["t"], problems);
    std::string text;
    for (const Problem& problem : problems) text += problem.path + ": " + problem.message + "\n";
    return text;
}

void sendSignal(WorldGame& game, const char* name) {
    game.must(foe_signal(game.battle, 0, name, &game.error));
    game.run(1.0 / 60);
}

const char* const kStoppableFight =
    "{'id': 'wait', 'transitions': [{'to': 'fight', 'checks': [{}]}]},"
    "{'id': 'fight', 'tasks': [{'kind': 'fight'}], 'transitions': [{'to': 'rest', 'on': 'signal', "
    "'signal': 'stop'}]},"
    "{'id': 'rest'}";

}  // namespace

class StateTreeTest : public QObject {
    Q_OBJECT

private slots:
    void aBehaviourEntersItsFirstStateWhoseChecksHoldAndTheInnermostTransitionWins() {
        WorldGame game(
            {.states =
                 "{'id': 'outer', 'transitions': [{'to': 'far', 'on': 'signal', 'signal': 'go'}]},"
                 "{'id': 'armed', 'parent': 'outer', 'checks': [{}]},"
                 "{'id': 'plain', 'parent': 'outer', 'transitions': [{'to': 'other', 'on': "
                 "'signal', 'signal': 'go'}]},"
                 "{'id': 'other', 'parent': 'outer'}, {'id': 'far'}"});
        const foe_unit_id agent = game.addAgent(5, 5);
        foe_bool isIn = 0;
        game.must(foe_is_in_state(game.battle, agent, "outer", &isIn, &game.error));
        QVERIFY(isIn != 0);
        for (const char* name : {"other", "go", "go"}) sendSignal(game, name);
        QCOMPARE(game.subjects(FOE_EVENT_CHANGED_STATE, agent), std::string("plain other far"));
        FOE_CONTAINS(game.all(FOE_EVENT_CHANGED_STATE).back().text, "go");
        game.must(foe_set_state(game.battle, agent, "armed", &game.error));
        QCOMPARE(game.stateOf(agent), std::string("armed"));
    }

    // It runs 3 m a second, and stops half a metre short.
    void tasksRunTogetherAndTheStateIsDoneWithTheLast() {
        for (const double wait : {1.0, 5.0}) {
            WorldGame game(
                {.states =
                     "{'id': 'go', 'tasks': [{'kind': 'wait', 'seconds': " + std::to_string(wait) +
                     "}, {'kind': 'go_to', 'place': 'point'}, {'kind': 'say', 'line': 'Off!'}], "
                     "'transitions': [{'to': 'there', 'on': 'done'}]}, {'id': 'there'}",
                 .arena = "'routes': [{'id': 'r', 'points': [{'x': 15, 'y': 5}]}]"});
            game.addAgent(6, 5.5, 0, "r");
            game.run(6);
            QCOMPARE(game.all(FOE_EVENT_SAID).size(), 1U);
            FOE_COMPARE_NEAR(secondsIn(game.all(FOE_EVENT_CHANGED_STATE).at(1).tick),
                             std::max(wait, 3.0), 0.07);
        }
    }

    void leavingAStateCancelsItsAttackAndGivesBackItsToken() {
        WorldGame game({.states = kStoppableFight});
        const foe_unit_id agent = game.addAgent(5, 5);
        const foe_unit_id player = game.addPlayer(9, 5);
        for (int tick = 0; tick < 600 && game.all(FOE_EVENT_TELEGRAPHED).empty(); ++tick)
            game.run(1.0 / 60);
        QCOMPARE(game.parts(agent).token, FOE_TOKEN_MELEE);
        sendSignal(game, "stop");
        QVERIFY(game.parts(agent).token == FOE_TOKEN_NONE && game.parts(agent).is_waiting == 0);
        const foe_vec3 place = game.body(agent).position;
        game.run(3);
        QVERIFY(game.body(agent).position.x == place.x &&
                game.body(player).hp == game.body(player).max_hp);
    }

    void anActionKeepsToItsRangeDelayAndCooldownAndHandsBack() {
        WorldGame game({.archetype = "'unit': 'archer', 'positioning': {'use': 'off'}",
                        .states =
                            "{'id': 'watch'}, {'id': 'fire', 'parent': 'watch', 'kind': 'action', "
                            "'delay': 0.5, 'cooldown': 2, "
                            "'min_range': 3, 'max_range': 6, 'tasks': [{'kind': 'use_ability'}]}"});
        const foe_unit_id agent = game.addAgent(5, 5);
        const foe_unit_id player = game.addPlayer(11.1, 5);
        game.run(2);
        game.put(player, 7.9, 5);
        game.run(2);
        QCOMPARE(game.subjects(FOE_EVENT_CHANGED_STATE, agent), std::string("watch"));
        game.put(player, 10, 5);
        game.run(5.5);
        QCOMPARE(game.subjects(FOE_EVENT_CHANGED_STATE, agent),
                 std::string("watch fire watch fire watch"));
        const std::vector<WorldGame::Told> changes = game.all(FOE_EVENT_CHANGED_STATE);
        QCOMPARE(game.all(FOE_EVENT_TELEGRAPHED)[0].tick - changes[1].tick, 30);
        QCOMPARE(changes[3].tick - changes[2].tick, 120);
        QCOMPARE(game.body(player).max_hp - game.body(player).hp, 20);
    }

    void anActionIsTakenAsOftenAsItsChanceSays() {
        WorldGame game({.states = "{'id': 'idle'}, {'id': 'cough', 'parent': 'idle', 'kind': "
                                  "'action', 'chance': 0.25, 'cooldown': 0.1, "
                                  "'tasks': [{'kind': 'signal', 'signal': 'cough'}]}"});
        game.addAgent(5, 5);
        game.run(100);
        FOE_COMPARE_NEAR(static_cast<double>(game.all(FOE_EVENT_SIGNALLED).size()) / 1000, 0.25,
                         shareTolerance(0.25, 1000));
    }

    void aPickIsCarriedOutOnlyByExecuting() {
        for (const bool executes : {false, true}) {
            WorldGame game(
                {.states = std::string("{'id': 'act', 'tasks': [{'kind': 'pick_best_action'}") +
                           (executes ? ", {'kind': 'execute'}" : "") +
                           "], 'transitions': [{'to': 'act', 'on': 'done'}, {'to': 'act', 'on': "
                           "'failed'}]}"});
            const foe_unit_id agent = game.addAgent(5, 5);
            const foe_unit_id player = game.addPlayer(12, 5);
            game.run(8);
            QCOMPARE(game.body(player).hp < game.body(player).max_hp, executes);
            QCOMPARE(game.body(agent).position.x != 5, executes);
            QVERIFY(game.all(FOE_EVENT_CHANGED_STATE).size() > 5);
        }
    }

    void itKeepsItsRangeFromEitherSide() {
        WorldGame game(
            {.states = "{'id': 'shadow', 'tasks': [{'kind': 'keep_range', 'distance': 6}]}"});
        const foe_unit_id agent = game.addAgent(5, 15);
        const foe_unit_id player = game.addPlayer(20, 15);
        for (const double x : {20.0, 16.0}) {
            game.put(player, x, 15);
            game.run(5);
            FOE_COMPARE_NEAR(
                std::hypot(game.body(agent).position.x - x, game.body(agent).position.z - 15), 6,
                0.75);
            QVERIFY(game.resident(agent).is_moving == 0);
        }
    }

    void itReactsToAThreatUnlessThatModuleIsOff() {
        for (const std::string use : {"on", "off"}) {
            WorldGame game({.archetype = "'reactions': {'use': '" + use + "'}",
                            .states = "{'id': 'wary', 'tasks': [{'kind': 'react_to_threat'}]}"});
            const foe_unit_id agent = game.addAgent(10, 15);
            const auto def = sized(foe_spawn_def{.id = "hero",
                                                 .unit = "archer",
                                                 .flags = FOE_HAS_POSITION,
                                                 .position = {15, 0, 15}});
            foe_unit_id hero = 0;
            game.must(foe_spawn(game.battle, &def, &hero, &game.error));
            game.run(1);
            const auto shot = sized(foe_command{
                .unit = hero, .kind = FOE_ACTION_ABILITY, .target = agent, .action = "shoot"});
            game.must(foe_referee_command(game.battle, &shot, &game.error));
            game.run(1);
            QCOMPARE(game.body(agent).hp == 90, use == "off");
        }
    }

    void itAsksTheGameToStartABattle() {
        WorldGame game(
            {.states = "{'id': 'lurk', 'transitions': [{'to': 'pounce', 'on': 'spotted'}]},"
                       "{'id': 'pounce', 'tasks': [{'kind': 'start_battle', 'encounter': 'e'}]}"});
        const foe_unit_id agent = game.addAgent(5, 5);
        game.addPlayer(9, 5);
        game.run(3);
        QCOMPARE(game.subjects(FOE_EVENT_BATTLE_DUE, agent), std::string("e"));
    }

    // After one time of smoothing it has come 63% of the way, from 1 to 0.5.
    void anEvaluatorRunsInEveryStateAndFollowsAChangeSmoothly() {
        WorldGame game(
            {.states =
                 "{'id': 'bold', 'transitions': [{'to': 'shaken', 'checks': [{'kind': 'evaluator', "
                 "'evaluator': 'nerve', 'is': 'below', 'value': 0.9}]}]}, {'id': 'shaken'}",
             .tree = "'evaluators': [{'id': 'nerve', 'measure': 'formula', 'formula': 'a.hp / "
                     "100', 'smoothing': 2}]"});
        const foe_unit_id agent = game.addAgent(5, 5);
        game.run(1);
        game.must(foe_hurt(game.battle, agent, 0, 50, &game.error));
        game.run(2);
        double nerve = 0;
        game.must(foe_get_evaluator(game.battle, agent, "nerve", &nerve, &game.error));
        FOE_COMPARE_NEAR(nerve, 0.5 + 0.5 * std::exp(-1), 1e-6);
        QCOMPARE(game.stateOf(agent), std::string("shaken"));
    }

    void aFightFailsAfterTenSecondsWithNoWayToTheTarget() {
        const std::vector ledge(30, std::string(20, '.') + std::string(10, '4'));
        WorldGame game(
            {.states = "{'id': 'wait', 'transitions': [{'to': 'fight', 'checks': [{}]}]}, {'id': "
                       "'fight', 'tasks': [{'kind': 'fight'}], 'transitions': [{'to': 'sulk', "
                       "'on': 'failed'}]}, {'id': 'sulk'}",
             .arena = "'heights': ['" + join(ledge, "', '") + "']"});
        const foe_unit_id agent = game.addAgent(10, 5);
        game.addPlayer(25, 5);
        game.run(9.9);
        QCOMPARE(game.stateOf(agent), std::string("fight"));
        game.run(0.5);
        QCOMPARE(game.stateOf(agent), std::string("sulk"));
    }

    void withNoTreeItFightsWhateverItNotices() {
        WorldGame game({.archetype = "'states': {'use': 'off'}"});
        game.addAgent(5, 5);
        const foe_unit_id behind = game.addPlayer(2, 5);
        const foe_unit_id ahead = game.addPlayer(15, 5);
        game.run(8);
        QVERIFY(game.body(ahead).hp < game.body(ahead).max_hp &&
                game.body(behind).hp == game.body(behind).max_hp);
    }

    void withNoTreeItGoesHomeFromPastItsLeash() {
        WorldGame game({.archetype = "'states': {'use': 'off'}, 'positioning': {'leash': 6}"});
        const foe_unit_id agent = game.addAgent(5, 5);
        const foe_unit_id player = game.addPlayer(25, 5);
        double furthest = 0;
        for (int tenth = 0; tenth < 100; ++tenth) {
            game.run(0.1);
            furthest = std::max(furthest, game.body(agent).position.x - 5);
        }
        FOE_COMPARE_NEAR(furthest, 6, 0.7);
        game.must(foe_despawn(game.battle, player, &game.error));
        game.run(5);
        FOE_COMPARE_NEAR(game.body(agent).position.x, 5, 0.51);
    }

    void validationFindsStatesThatCannotBeReached() {
        FOE_CONTAINS(faultsOfTree("{'id': 'a', 'checks': [{}, {'not': true}]}"),
                     "cannot be reached");
        QCOMPARE(
            faultsOfTree("{'id': 'a', 'transitions': [{'to': 'b', 'on': 'hit'}]}, {'id': 'b'}"),
            std::string());
        FOE_CONTAINS(
            faultsOfTree("{'id': 'a'}, {'id': 'b', 'transitions': [{'to': 'a', 'on': 'hit'}]}"),
            "states.1: \"B\" cannot be reached");
        FOE_CONTAINS(faultsOfTree("{'id': 'a', 'tasks': [{'kind': 'patrol'}], 'transitions': "
                                  "[{'to': 'b', 'on': 'done'}]}, {'id': 'b'}"),
                     "\"B\" cannot be reached");
        FOE_CONTAINS(faultsOfTree("{'id': 'a', 'kind': 'steps'}, {'id': 'b', 'parent': 'a'}, "
                                  "{'id': 'c', 'parent': 'a'}"),
                     "\"C\" cannot be reached");
    }

    void validationFindsTransitionsThatAreNeverTaken() {
        const auto from = [](const std::string& transitions, const std::string& entry = "") {
            return faultsOfTree("{'id': 'a', 'transitions': [" + transitions +
                                "]}, {'id': 'b', 'checks': [" + entry + "]}");
        };
        const auto health = [](const std::string& is, const std::string& value) {
            return "{'kind': 'measure', 'measure': 'health', 'is': '" + is +
                   "', 'value': " + value + "}";
        };
        const auto needing = [](const std::string& checks) {
            return "{'to': 'b', 'checks': [" + checks + "]}";
        };
        FOE_CONTAINS(from(needing(health("below", "0.2") + "," + health("above", "0.8"))),
                     "never all hold");
        FOE_CONTAINS(from(needing(health("below", "0"))), "never all hold");
        QCOMPARE(from(needing(health("at_most", "0.2") + "," + health("at_least", "0.2"))),
                 std::string());
        FOE_CONTAINS(from(needing("{}"), "{'not': true}"), "contradict those of the state");
        FOE_CONTAINS(from(needing("{}") + "," + needing("{}," + health("below", "0.2"))),
                     "transitions.1: This transition is never taken");
        QCOMPARE(from(needing("{}," + health("below", "0.2")) + "," + needing("{}")),
                 std::string());
        FOE_CONTAINS(from("{'to': 'a'}," + needing("{}")), "active already");

        const auto andBackAbove = [&](const std::string& value) {
            return faultsOfTree("{'id': 'a', 'transitions': [" + needing(health("below", "0.5")) +
                                "]}, {'id': 'b', 'transitions': [{'to': 'a', 'checks': [" +
                                health("above", value) + "]}]}");
        };
        FOE_CONTAINS(andBackAbove("0.3"), "loop without end");
        QCOMPARE(andBackAbove("0.5"), std::string());
    }

    void validationFindsTransitionsThatLoopWithoutEnd() {
        const auto between = [](const std::string& there, const std::string& back,
                                const std::string& tasks = "") {
            return faultsOfTree("{'id': 'a', 'tasks': [" + tasks + "], 'transitions': [{'to': 'b'" +
                                there + "}]}, {'id': 'b', 'transitions': [{'to': 'a'" + back +
                                "}]}");
        };
        FOE_CONTAINS(faultsOfTree("{'id': 'a', 'tasks': [{'kind': 'go_to'}], 'transitions': "
                                  "[{'to': 'a', 'on': 'done'}]}"),
                     "loops without end");
        FOE_CONTAINS(between("", ""), "loop without end: A -> B -> A");
        FOE_CONTAINS(between(", 'checks': [{}]", ", 'checks': [{}]"), "loop without end");
        FOE_CONTAINS(between(", 'on': 'done'", "", "{'kind': 'raise_alarm'}"), "loop without end");
        QCOMPARE(between(", 'checks': [{}]", ", 'checks': [{'not': true}]"), std::string());
        QCOMPARE(between(", 'after': 1", ""), std::string());
        QCOMPARE(between(", 'on': 'done'", "", "{'kind': 'wait'}"), std::string());
    }

    void validationFindsBrokenNesting() {
        FOE_CONTAINS(faultsOfTree("{'id': 'a', 'parent': 'b'}, {'id': 'b', 'parent': 'a'}"),
                     "cannot lie within itself");
        FOE_CONTAINS(faultsOfTree("{'id': 'idle', 'transitions': [{'to': 'idel', 'on': 'hit'}]}"),
                     "states.0.transitions.0.to");
        FOE_CONTAINS(faultsOfTree("{'id': 'a', 'kind': 'action'}"), "needs a behaviour");
    }
};

FOE_TEST(StateTreeTest)
#include "state_tree_test.moc"
