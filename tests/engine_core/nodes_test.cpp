#include "support/map_game.h"
#include "support/plain_profile.h"
#include "support/refereed_game.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

foe_node_action pickFor(CGame& game, const foe_request& request) {
    auto action = sized<foe_node_action>();
    game.must(foe_node_pick_best_action(game.battle, &request, &action, &game.error));
    return action;
}

foe_node_action executeFor(CGame& game, foe_unit_id unit) {
    auto action = sized<foe_node_action>();
    game.must(foe_node_execute(game.battle, unit, &action, &game.error));
    return action;
}

foe_node_action keepRangeFor(CGame& game, foe_unit_id unit, double metres) {
    const auto request = sized(foe_request{.unit = unit});
    auto action = sized<foe_node_action>();
    game.must(foe_node_keep_range(game.battle, &request, 0, metres, &action, &game.error));
    return action;
}

const Pack& samplePack() {
    static const PackPtr pack = sampleFight("mirror").pack;
    return *pack;
}

/// A game's own battle in one row of tiles, in which it is the turn of unit 1 at `x`.
struct Corridor : CGame {
    Corridor(const std::string& row, double x, const std::string& profile = {})
        : CGame(*mapFight({row}, {"archer"}, {"dummy"}, {.profile = profile}).pack) {
        foe_battle_destroy(std::exchange(battle, nullptr));
        const auto def = sized(foe_battle_def{.mode = FOE_MODE_GRID, .arena = "a"});
        must(foe_battle_create(runtime, &def, &battle, &error));
        units = {sized(foe_unit{.id = 1,
                                .asset = "archer",
                                .intelligence = 1,
                                .hp = 100,
                                .max_hp = 100,
                                .position = {x + 0.5, 0, 0.5}}),
                 sized(foe_unit{.id = 2,
                                .side = 1,
                                .asset = "dummy",
                                .hp = 100,
                                .max_hp = 100,
                                .position = {0.5, 0, 0.5}})};
        setUnits();
        must(foe_begin_turn(battle, 1, &error));
    }
};

}  // namespace

class NodesTest : public QObject {
    Q_OBJECT

private slots:
    void aGamesUnitPicksOnItsTurnAloneAndHandsItsPickOverOnce() {
        CGame game(*ownPack());
        QVERIFY(foe_node_in_battle(game.battle, 3) && !foe_node_in_battle(game.battle, 9));
        QVERIFY(!foe_node_own_turn(game.battle, 3) && !pickFor(game, game.requestFor()).succeeded);
        game.must(foe_begin_turn(game.battle, 3, &game.error));
        QVERIFY(foe_node_own_turn(game.battle, 3) && !foe_node_own_turn(game.battle, 4));
        QVERIFY(!executeFor(game, 3).succeeded);

        const foe_node_action picked = pickFor(game, game.requestFor());
        QVERIFY(picked.succeeded && !picked.is_for_game && picked.target == 2 &&
                picked.option == 1);
        QCOMPARE(std::string(picked.ability) + "/" + picked.item, "bolt/");
        FOE_COMPARE_NEAR(picked.score, 0.3, 1e-9);
        QVERIFY(executeFor(game, 3).is_for_game);
        QVERIFY(!executeFor(game, 3).succeeded && !foe_node_own_turn(game.battle, 3));
        game.report();
        QVERIFY(!foe_node_own_turn(game.battle, 3));
    }

    void aPickNamesItsItemOrItsDoor() {
        CGame game(*ownPack());
        game.options = {sized(
            foe_option{.kind = FOE_ACTION_ITEM, .action = "potion", .target = 4, .healing = 9})};
        game.must(foe_begin_turn(game.battle, 3, &game.error));
        const foe_node_action drink = pickFor(game, game.requestFor());
        QCOMPARE(std::string(drink.ability) + "/" + drink.item, "/potion");

        Corridor shut("2....+1", 6);
        const foe_node_action open = pickFor(shut, sized(foe_request{.unit = 1}));
        QVERIFY(open.kind == FOE_ACTION_OPEN && open.door.x == 5.5 && open.place.x == 6.5);
    }

    void questionsFailOutsideABattleAndUnknownNamesAreErrors() {
        CGame game(*ownPack());
        const std::vector statuses{sized(foe_held_status{.id = "burning"})};
        game.units[2].statuses = arrayOf(statuses);
        game.setUnits();
        const auto has = [&](foe_battle* battle, foe_unit_id unit) {
            foe_bool holds = 7;
            game.must(foe_node_has_status(battle, unit, "burning", &holds, &game.error));
            return holds;
        };
        QVERIFY(has(game.battle, 3) == 1 && has(game.battle, 4) == 0 && has(nullptr, 3) == 0);
        foe_bool holds = 0;
        QCOMPARE(foe_node_has_status(game.battle, 3, "burnin", &holds, &game.error),
                 FOE_BAD_ARGUMENT);
        FOE_CONTAINS(game.error.message, "burning");
        for (const foe_unit_id target : {4, 1, 9}) {
            game.must(foe_node_test_condition(game.battle, 3, target, "b.hp < a.hp", &holds,
                                              &game.error));
            QCOMPARE(holds != 0, target == 4);
        }
        game.must(foe_report_end(game.battle, FOE_WINNER_PARTY, &game.error));
        QVERIFY(!foe_node_in_battle(game.battle, 3) && has(game.battle, 3) == 0);
    }

    void keepingRangeClosesInBacksAwayOrStays() {
        const std::string row = "2...........1";
        Corridor far(row, 12);
        QCOMPARE(keepRangeFor(far, 1, 5).place.x, 8.5);
        Corridor near(row, 2, "'weights': {'preferred_distance': 5}");
        QCOMPARE(keepRangeFor(near, 1, 0).place.x, 5.5);
        Corridor there(row, 5);
        const foe_node_action stay = keepRangeFor(there, 1, 5);
        QVERIFY(stay.succeeded && stay.kind == FOE_ACTION_WAIT &&
                foe_node_own_turn(there.battle, 1));
        Corridor cornered("2.1#", 2);
        QVERIFY(!keepRangeFor(cornered, 1, 5).succeeded);
    }

    void aTreeThatPicksAndExecutesPlaysAClaimedSideAsTheBrainWould() {
        for (const foe_mode mode : {FOE_MODE_TURN, FOE_MODE_ATB, FOE_MODE_GRID, FOE_MODE_FREE}) {
            RefereedGame game(samplePack(), "mirror", 3, mode);
            game.must(foe_claim_side(game.battle, FOE_SIDE_ENEMIES, "tree", &game.error));
            foe_turn turn = game.runOn();
            QCOMPARE(turn.side, 1U);
            for (; turn.unit != 0; turn = game.runOn()) {
                QVERIFY(pickFor(game, sized(foe_request{.unit = turn.unit})).succeeded);
                QVERIFY(executeFor(game, turn.unit).succeeded);
            }
            QCOMPARE(turn.hash, RefereedGame(samplePack(), "mirror", 3, mode).runOn().hash);
        }
    }

    void aClaimedSideWaitsForItsClaimantWhoseCommandsAreJudged() {
        RefereedGame game(samplePack(), "mirror", 3);
        game.must(foe_claim_side(game.battle, FOE_SIDE_PARTY, "player", &game.error));
        QCOMPARE(foe_claim_side(game.battle, FOE_SIDE_PARTY, "tree", &game.error), FOE_REFUSED);
        QCOMPARE(foe_release_side(game.battle, FOE_SIDE_PARTY, "tree", &game.error), FOE_REFUSED);
        const foe_turn turn = game.runOn();
        QVERIFY(game.step().unit == turn.unit && foe_command_count(game.battle) == 0);
        const auto cheat = sized(foe_command{.unit = turn.unit % 4 + 1, .kind = FOE_ACTION_GUARD});
        QCOMPARE(foe_referee_command(game.battle, &cheat, &game.error), FOE_REFUSED);
        QCOMPARE(foe_referee_choose(game.battle, 999, &game.error) != FOE_OK, true);
        game.must(foe_release_side(game.battle, FOE_SIDE_PARTY, "player", &game.error));
        QCOMPARE(game.runOn().unit, 0U);
    }

    void aClientActsOnNothingButTheHostsCommands() {
        for (const char* encounter : {"mirror", "crypt_raid", "storm_the_ford", "ashen_court"}) {
            RefereedGame host(samplePack(), encounter, 5);
            RefereedGame client(samplePack(), encounter, 5);
            client.must(foe_set_host(client.runtime, 0, &client.error));
            foe_turn turn = host.step();
            QCOMPARE(client.runOn().unit, turn.unit);
            QVERIFY(foe_node_own_turn(client.battle, turn.unit));
            QVERIFY(!pickFor(client, sized(foe_request{.unit = turn.unit})).succeeded);
            QVERIFY(!keepRangeFor(client, turn.unit, 3).succeeded);
            while (turn.unit != 0) {
                turn = host.step();
                auto command = sized<foe_command>();
                host.must(foe_get_command(host.battle, 0, &command, &host.error));
                client.must(foe_referee_command(client.battle, &command, &client.error));
                QCOMPARE(client.step().unit, turn.unit);
            }
            for (foe_unit_id id = 1; id <= 6; ++id) QCOMPARE(client.unit(id).hp, host.unit(id).hp);
        }
    }

    void onlyAHostsIdleUnitStartsABattle() {
        RefereedGame game(samplePack(), "mirror", 1);
        const auto starts = [&](const foe_battle* current) {
            const auto def = sized(foe_referee_def{.encounter = "crypt"});
            foe_battle* started = game.battle;
            game.must(foe_node_start_battle(game.runtime, current, 1, &def, &started, &game.error));
            const bool isNew = started != nullptr;
            foe_battle_destroy(started);
            return isNew;
        };
        QVERIFY(starts(nullptr) && !starts(game.battle));
        game.runOn();
        QVERIFY(starts(game.battle));
        game.must(foe_set_host(game.runtime, 0, &game.error));
        QVERIFY(!starts(nullptr));
    }
};

FOE_TEST(NodesTest)
#include "nodes_test.moc"
