#include "base/random.h"
#include "space/path_search.h"
#include "support/test.h"
#include "support/world_game.h"

using namespace foe;
using namespace foe::test;

namespace {

const char* const kGoThere =
    "{'id': 'go', 'tasks': [{'kind': 'go_to', 'place': 'point'}], 'transitions': [{'to': 'there', "
    "'on': 'done'}, {'to': 'lost', 'on': 'failed'}]},"
    "{'id': 'there'}, {'id': 'lost'}";
const char* const kToColumn9 = "'routes': [{'id': 'r', 'points': [{'x': 9, 'y': 1}]}]";
const char* const kPatrolAndFight =
    "{'id': 'patrol', 'tasks': [{'kind': 'patrol'}], 'transitions': [{'to': 'fight', 'checks': "
    "[{}]}]},"
    "{'id': 'fight', 'tasks': [{'kind': 'fight'}], 'transitions': [{'to': 'patrol', 'on': "
    "'done'}]}";
const char* const kYard =
    "'routes': [{'id': 'r', 'loops': false, 'points': [{'x': 2, 'y': 2}, {'x': 12, 'y': 2}, {'x': "
    "22, 'y': 2}]}],"
    "'areas': [{'id': 'east', 'x': 15, 'y': 0, 'width': 15, 'height': 30}]";

/// Every number within a document, and every text.
void gatherLeaves(Value& value, std::vector<Value*>& leaves) {
    if (!value.isObject() && !value.isList()) leaves.push_back(&value);
    for (Value& item : value.items()) gatherLeaves(item, leaves);
    for (Value::Member& member : value.members()) gatherLeaves(member.value, leaves);
}

}  // namespace

class WorldApiTest : public QObject {
    Q_OBJECT

private slots:
    void anAgentOpensADoorIfItMayAndOtherwiseGivesUpAsNearAsItGets() {
        for (const std::string opens : {"true", "false"}) {
            WorldGame game({.archetype = "'positioning': {'opens_doors': " + opens + "}",
                            .states = kGoThere,
                            .tiles = {".....#....", ".....#....", ".....D....", ".....#...."},
                            .arena = kToColumn9});
            const foe_unit_id agent = game.addAgent(0.5, 1.5, 0, "r");
            game.run(8);
            QCOMPARE(game.stateOf(agent), std::string(opens == "true" ? "there" : "lost"));
            FOE_COMPARE_NEAR(game.body(agent).position.x, opens == "true" ? 9.5 : 4.5, 0.51);
        }
    }

    void anAgentGoesAroundABodyThatPlugsItsPath() {
        WorldGame game(
            {.states = kGoThere,
             .tiles = {"...#####..", "..........", "...#####..", "...#####..", ".........."},
             .arena = kToColumn9});
        const foe_unit_id agent = game.addAgent(0.5, 1.5, 0, "r");
        game.addPlayer(5.5, 1.5);
        game.run(15);
        QCOMPARE(game.stateOf(agent), std::string("there"));
        FOE_CONTAINS(game.subjects(FOE_EVENT_REROUTED, agent), "detour");
    }

    void aLinkIsUsedOnlyByThoseThatCanAndOnlyTheWayThatItGoes() {
        const auto endWith = [](const std::string& can, const std::string& link) {
            WorldGame game(
                {.archetype = "'positioning': {" + can + "}",
                 .states = kGoThere,
                 .tiles = std::vector(3, std::string(".....#....")),
                 .arena = std::string(kToColumn9) +
                          ", 'links': [{'from': {'x': 6, 'y': 0}, 'to': {'x': 4, 'y': 0}" + link +
                          "}]"});
            const foe_unit_id agent = game.addAgent(0.5, 1.5, 0, "r");
            game.run(8);
            return game.stateOf(agent);
        };
        QCOMPARE(endWith("'climbs': false", ""), std::string("there"));
        QCOMPARE(endWith("'jumps': false", ""), std::string("lost"));
        QCOMPARE(endWith("'climbs': false", ", 'kind': 'ladder'"), std::string("lost"));
        QCOMPARE(endWith("", ", 'both_ways': false"), std::string("lost"));
    }

    void agentsReachEveryPlaceThatAPathDoesOnRandomGround() {
        int arrivals = 0;
        for (int seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            WorldSetup setup{
                .archetype = seed % 2 == 0 ? "'positioning': {'approach': 'straight'}" : "",
                .states = kGoThere,
                .tiles = std::vector(12, std::string(12, '.')),
                .arena = kToColumn9};
            for (std::string& row : setup.tiles) {
                for (char& tile : row)
                    tile = random.chance(0.25) ? '#' : random.chance(0.03) ? 'D' : '.';
            }
            setup.tiles[1][9] = setup.tiles[10][1] = '.';
            PathSearch search;
            const bool hasPath =
                findPath(WorldGame::packOf(setup)->terrain(0), {1, 10}, {9, 1}, search).has_value();
            WorldGame game(setup);
            const foe_unit_id agent = game.addAgent(1.5, 10.5, 0, "r");
            game.run(40);
            QVERIFY2(game.stateOf(agent) == (hasPath ? "there" : "lost"),
                     qPrintable(QString("Seed %1: ").arg(seed) + game.resident(agent).state));
            arrivals += hasPath ? 1 : 0;
        }
        QVERIFY(arrivals > 30);
    }

    void theGameCanMoveTheBodiesItself() {
        WorldGame game({.archetype = "'positioning': {'use': 'game'}",
                        .states = kGoThere,
                        .tiles = {".....#....", ".....#....", "..........", ".........."},
                        .arena = kToColumn9});
        const foe_unit_id agent = game.addAgent(0.5, 1.5, 0, "r");
        game.run(0.5);
        QVERIFY(game.body(agent).position.x == 0.5 && game.resident(agent).is_moving != 0);
        for (int frame = 0; frame < 400; ++frame) {
            const foe_resident now = game.resident(agent);
            const Vec3 at{game.body(agent).position.x, 0, game.body(agent).position.z};
            const Vec3 next =
                at + flat::direction(at, {now.way.x, 0, now.way.z}) * (now.metres_per_second / 60);
            game.put(agent, next.x, next.z);
            game.run(1.0 / 60);
        }
        QCOMPARE(game.stateOf(agent), std::string("there"));
    }

    void anAgentInAnUnloadedAreaIsSuspendedAndGivesBackItsToken() {
        WorldGame game({.states = kPatrolAndFight, .arena = kYard});
        const foe_unit_id fighter = game.addAgent(20, 25);
        const foe_unit_id walker = game.addAgent(2.5, 2.5, 90, "r");
        const foe_unit_id player = game.addPlayer(24, 25);
        for (int tick = 0; tick < 600 && game.parts(fighter).token == FOE_TOKEN_NONE; ++tick)
            game.run(1.0 / 60);
        game.must(foe_load_area(game.battle, "east", 0, &game.error));
        QVERIFY(game.resident(fighter).presence == FOE_PRESENCE_SUSPENDED &&
                game.parts(fighter).token == FOE_TOKEN_NONE);
        const double seconds = game.resident(fighter).seconds_in_state;
        game.run(20);
        QCOMPARE(game.resident(walker).presence, FOE_PRESENCE_SUSPENDED);
        QVERIFY(game.resident(player).presence == FOE_PRESENCE_ACTIVE &&
                game.body(player).hp == game.body(player).max_hp);
        game.must(foe_load_area(game.battle, "east", 1, &game.error));
        QVERIFY(game.stateOf(fighter) == "fight" &&
                game.resident(fighter).seconds_in_state == seconds);
        game.run(3);
        QVERIFY(game.body(player).hp < game.body(player).max_hp);
    }

    void theFallenStayFallenUnlessTheyAreMadeAnew() {
        WorldGame game(
            {.arena = "'spawners': [{'id': 'guard', 'archetype': 'a', 'x': 3, 'y': 3}]"});
        foe_unit_id unit = 0;
        game.must(foe_find_resident(game.battle, "guard", &unit, &game.error));
        game.must(foe_hurt(game.battle, unit, 0, 500, &game.error));
        game.must(foe_despawn(game.battle, unit, &game.error));
        game.must(game.load(game.save()));
        for (const foe_bool anew : {0, 1}) {
            const auto def = sized(foe_spawn_def{.id = "guard", .starts_anew = anew});
            foe_unit_id again = 0;
            game.must(foe_spawn(game.battle, &def, &again, &game.error));
            QVERIFY(again == unit && game.body(unit).is_standing == anew);
        }
    }

    void aSavedWorldOutlastsEditsOfThePack() {
        WorldGame before({.states = kPatrolAndFight, .arena = kYard});
        const foe_unit_id agent = before.addAgent(2.5, 2.5, 0, "r");
        before.run(3);
        std::vector tiles(30, std::string(30, '.'));
        tiles[2].replace(5, 6, "######");
        WorldGame after(
            {.states = "{'id': 'sleep'}",
             .tiles = tiles,
             .arena = "'spawners': [{'id': 'newcomer', 'archetype': 'a', 'x': 20, 'y': 20}]"});
        after.must(after.load(before.save()));
        QCOMPARE(after.stateOf(agent), std::string("sleep"));
        FOE_COMPARE_NEAR(std::abs(after.body(agent).position.z - 2.5), 1, 1e-9);
        QCOMPARE(std::string(after.resident(agent + 1).id), std::string("newcomer"));
    }

    void aDamagedSaveIsRefusedWithItsPlaceOrElsePlays() {
        WorldGame game({.states = kPatrolAndFight, .arena = kYard});
        game.addAgent(2.5, 2.5, 0, "r");
        game.addPlayer(12, 4);
        game.run(3);
        const std::string saved = game.save();
        for (const auto& [text, message] :
             {std::pair<std::string, const char*>{"{}", "saved world"},
              {saved.substr(0, 200), "line 1"}}) {
            QCOMPARE(game.load(text), FOE_BAD_DATA);
            FOE_CONTAINS(std::string(game.error.message), message);
        }
        Value document = *parseJson(saved);
        std::vector<Value*> leaves;
        gatherLeaves(document, leaves);
        int refused = 0;
        for (Value* leaf : leaves) {
            for (const Value& odd :
                 {Value(-1), Value(0), Value(1e300), Value(9e15), Value(77), Value("x")}) {
                const Value own = std::exchange(*leaf, odd);
                const foe_status status = game.load(writeJsonLine(document));
                refused += status == FOE_BAD_DATA ? 1 : 0;
                if (status == FOE_OK) game.run(0.3);
                *leaf = own;
            }
        }
        QVERIFY(refused > 100);
    }

    void badCallsSayWhatIsWrong() {
        WorldGame game;
        const foe_unit_id agent = game.addAgent(5, 5);
        const auto refusal = [&](foe_status status) {
            return status == FOE_OK ? std::string() : std::string(game.error.message);
        };
        auto turn = sized<foe_turn>();
        const foe_vec3 place{1, 0, 1};
        foe_unit_id unit = 0;
        const auto stranger = sized(foe_spawn_def{.id = "x", .archetype = "b"});
        const auto outside =
            sized(foe_spawn_def{.id = "x", .flags = FOE_HAS_POSITION, .position = {-5, 0, 0}});
        const auto aimed = sized(foe_spawn_def{.id = "x", .flags = FOE_HAS_AIM});
        FOE_CONTAINS(refusal(foe_spawn(game.battle, &aimed, &unit, &game.error)),
                     "not for this struct");
        const auto noise = sized(foe_noise{.place = {NAN, 0, 0}});
        FOE_CONTAINS(refusal(foe_referee_next(game.battle, &turn, &game.error)), "foe_tick");
        FOE_CONTAINS(refusal(foe_set_state(game.battle, agent, "idel", &game.error)), "\"idle\"");
        FOE_CONTAINS(refusal(foe_despawn(game.battle, 9, &game.error)), "no agent 9");
        FOE_CONTAINS(refusal(foe_send(game.battle, agent, &place, 0, &game.error)),
                     "does not drive");
        FOE_CONTAINS(refusal(foe_sense(game.battle, agent, agent, 1, &game.error)), "not the game");
        FOE_CONTAINS(refusal(foe_load_area(game.battle, nullptr, 0, &game.error)), "no area");
        FOE_CONTAINS(refusal(foe_spawn(game.battle, &stranger, &unit, &game.error)), "\"b\"");
        FOE_CONTAINS(refusal(foe_spawn(game.battle, &outside, &unit, &game.error)), "outside");
        FOE_CONTAINS(refusal(foe_make_noise(game.battle, &noise, &game.error)), "place");
        QCOMPARE(foe_view_unit_count(foe_battle_view(game.battle)), 1U);
        PartsGame battle;
        QCOMPARE(foe_signal(battle.battle, 0, "go", nullptr), FOE_WRONG_STATE);
    }
};

FOE_TEST(WorldApiTest)
#include "world_api_test.moc"
