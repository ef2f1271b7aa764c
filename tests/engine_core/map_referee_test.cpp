#include "battle/objective.h"
#include "support/map_game.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

using Rows = std::vector<std::string>;
using Side = std::vector<std::string>;

/// What unit 1's move to a tile comes to, against a dummy.
Refusal moving(const Rows& rows, const Vec3& to, Mode mode = Mode::Grid) {
    return MapBout(mapFight(rows, {"dummy"}, {"dummy"}, {.mode = mode})).turn(1, moveTo(to));
}

/// Unit 1 with one more ability, `x`, which deals 10 unless its fields say otherwise.
MapBout casting(const Rows& rows, const std::string& fields, std::size_t allies, std::size_t foes) {
    Side party(allies, "dummy");
    party.insert(party.begin(), "caster");
    const bool hasEffects = fields.find("'effects'") != std::string::npos;
    return MapBout(mapFight(
        rows, party, Side(foes, "dummy"),
        {.abilities = "'x': {" + fields + (hasEffects ? "}" : ", 'effects': [{'power': 10}]}"),
         .units = "'caster': {'attributes': {'hp': 100}, 'abilities': ['x']}"}));
}

}  // namespace

class MapRefereeTest : public QObject {
    Q_OBJECT

private slots:
    void aUnitMovesAsFarAsItsSpeedAndNoFurther() {
        QCOMPARE(moving({"1......2"}, at(4, 0)), Refusal::None);
        QCOMPARE(moving({"1......2"}, at(5, 0)), Refusal::NoPath);
        QCOMPARE(moving({"1*.....2"}, at(4, 0)), Refusal::NoPath);
        const Rows square{"1...", "....", "....", "2..."};
        QCOMPARE(moving(square, at(3, 3)), Refusal::NoPath);
        QCOMPARE(moving(square, at(2.8, 2.8), Mode::Free), Refusal::None);
        QCOMPARE(moving(square, at(2.9, 2.9), Mode::Free), Refusal::NoPath);
    }

    void noCommandPutsAUnitWhereItCannotStand() {
        for (const Mode mode : {Mode::Grid, Mode::Free}) {
            for (const Vec3& place : {at(1, 0), at(0, 1), at(-1, 0), at(0, 2), at(2, 0),
                                      Vec3{NAN, 0, 0}, Vec3{1e300, 0, 0}})
                QCOMPARE(moving({"1#.", "2#."}, place, mode), Refusal::NoPath);
        }
        // The middle of the tile is clear, but the move ends by its far edge, on the other unit.
        QCOMPARE(moving({"1.2"}, at(1.4, 0), Mode::Free), Refusal::NoPath);
    }

    void onAGridAnyPointOfATileMeansItsMiddle() {
        MapBout bout(mapFight({"1.2"}, {"fighter"}, {"dummy"}));
        QCOMPARE(bout.turn(1, moveTo(at(2.45, 0.45))), Refusal::NoPath);
        QCOMPARE(bout.use(1, "strike", 2, at(0.51, 0.4)), Refusal::None);
        QVERIFY(bout.unit(1).position == at(1, 0));
    }

    void aUnitPassesThroughAlliesButNotFoes() {
        for (const Mode mode : {Mode::Grid, Mode::Free}) {
            const auto past = [&](const Side& party, const Side& enemies) {
                return MapBout(mapFight({"12...3"}, party, enemies, {.mode = mode}))
                    .turn(1, moveTo(at(3, 0)));
            };
            QCOMPARE(past({"dummy", "dummy"}, {"dummy"}), Refusal::None);
            QCOMPARE(past({"dummy"}, {"dummy", "dummy"}), Refusal::NoPath);
        }
    }

    void aHazardHurtsOnEntryAndAtEachTurnButIsWalkedRound() {
        MapBout bout(mapFight({"1^^.2"}, {"dummy"}, {"dummy"}));
        bout.turn(1, moveTo(at(2, 0)));
        QCOMPARE(bout.losses(), "20 0");
        bout.turn(1);
        QCOMPARE(bout.losses(), "30 0");
        bout.unit(1).hp = 15;
        bout.turn(1, moveTo(at(0, 0)));
        QVERIFY(bout.unit(1).fallen() && tileText(bout.unit(1).position) == "1,0");

        MapBout wide(mapFight({"1^..2", "....."}, {"dummy"}, {"dummy"}));
        wide.turn(1, moveTo(at(2, 0)));
        QCOMPARE(wide.losses(), "0 0");
    }

    void aDoorStopsFeetAndArrowsUntilItIsOpened() {
        MapBout bout(mapFight({"1.+.2"}, {"archer"}, {"dummy"}));
        const auto open = [&](double from) {
            return bout.turn(1,
                             {.kind = ActionKind::Open, .position = at(from, 0), .aim = at(2, 0)});
        };
        QCOMPARE(bout.use(1, "shoot", 2), Refusal::NoSight);
        QCOMPARE(bout.turn(1, moveTo(at(3, 0))), Refusal::NoPath);
        QCOMPARE(open(0), Refusal::BadTarget);
        QCOMPARE(open(1), Refusal::None);
        QCOMPARE(open(1), Refusal::BadTarget);
        QCOMPARE(bout.use(1, "shoot", 2), Refusal::None);
        QCOMPARE(bout.turn(1, moveTo(at(3, 0))), Refusal::None);
    }

    void rangeIsMeasuredFromWhereTheMoveEnds() {
        MapBout bout(mapFight({"1......2"}, {"archer"}, {"fighter"}));
        QCOMPARE(bout.use(1, "shoot", 2), Refusal::OutOfRange);
        QCOMPARE(bout.use(1, "shoot", 2, at(1, 0)), Refusal::None);
        QCOMPARE(bout.use(2, "strike", 1, at(3, 0)), Refusal::OutOfRange);
        QCOMPARE(tileText(bout.unit(2).position), "7,0");
        QCOMPARE(bout.losses(), "0 10");
    }

    void halfCoverStopsAQuarterOfShots() {
        MapBout bout(mapFight({"1..o2"}, {"archer"}, {"dummy"}));
        constexpr int kShots = 2000;
        double misses = 0;
        for (int shot = 0; shot < kShots; ++shot) {
            bout.unit(2).hp = 100;
            bout.use(1, "shoot", 2);
            misses += bout.count(EventKind::Missed);
        }
        FOE_COMPARE_NEAR(misses / kShots, 0.25, shareTolerance(0.25, kShots));
    }

    void flanksBacksAndHeightEachAddAQuarter() {
        const auto dealt = [](const Rows& rows, const MapRules& rules, double facing = 0) {
            MapBout bout(mapFight(rows, {"fighter", "dummy"}, {"dummy"}, rules));
            bout.unit(3).facing = facing;
            bout.use(1, "strike", 3);
            return 100 - bout.unit(3).hp;
        };
        QCOMPARE(dealt({"132"}, {}), 25.0);
        QCOMPARE(dealt({"13.", "..2"}, {}), 25.0);
        QCOMPARE(dealt({"13.", ".2."}, {}), 20.0);
        QCOMPARE(dealt({"13.2"}, {}), 20.0);
        QCOMPARE(dealt({"13.2"}, {"'facing': true"}), 25.0);
        QCOMPARE(dealt({"13.2"}, {"'facing': true"}, 2), 20.0);
        QCOMPARE(dealt({"13.2"}, {.ruleset = "'height': true", .arena = "'heights': ['1000']"}),
                 25.0);
        QCOMPARE(dealt({"13.2"}, {.ruleset = "'height': true", .arena = "'heights': ['0100']"}),
                 20.0);
    }

    void aCircleCatchesBothSidesAroundItsPointButNotBehindAWall() {
        const Rows rows{"1...234.", "......#5"};
        MapBout bout = casting(rows, "'area': 'circle', 'radius': 2.3", 1, 3);
        bout.use(1, "x", 3);
        QCOMPARE(bout.losses(), "0 10 10 10 0");
        MapBout aside = casting(rows, "'area': 'circle', 'radius': 1", 1, 3);
        aside.use(1, "x", 3, {}, at(5.5, 0));
        QCOMPARE(aside.losses(), "0 0 10 10 0");
        QCOMPARE(aside.use(1, "x", 3, {}, at(2, 0)), Refusal::OutOfRange);
        MapBout sparing = casting(rows, "'area': 'circle', 'spares_allies': true", 1, 3);
        sparing.use(1, "x", 3);
        QCOMPARE(sparing.losses(), "0 0 10 10 0");
    }

    void aLineAConeAndAMeleeCircleGoOutFromTheUser() {
        const Rows rows{"5.1.2.3.4", "...6.....", "...7....."};
        const auto caught = [&](const std::string& fields, UnitId target) {
            MapBout bout = casting(rows, fields, 0, 6);
            bout.use(1, "x", target);
            return bout.losses();
        };
        QCOMPARE(caught("'area': 'line', 'range': 5", 2), "0 10 10 0 0 0 0");
        QCOMPARE(caught("'area': 'cone', 'range': 5", 2), "0 10 10 0 0 10 0");
        QCOMPARE(caught("'area': 'cone', 'range': 5, 'angle': 180", 2), "0 10 10 0 0 10 10");
        QCOMPARE(caught("'area': 'circle', 'melee': true, 'radius': 2", 2), "0 10 0 0 10 10 0");
    }

    void aChargedAreaLandsWhereItWasAimed() {
        MapBout bout = casting({"1...23...."}, "'area': 'circle', 'charge_time': 1", 0, 2);
        bout.use(1, "x", 2);
        bout.turn(2, moveTo(at(8, 0)));
        bout.turn(1);
        QCOMPARE(bout.losses(), "0 0 10");
    }

    void aPushGoesOnUntilSomethingStopsIt() {
        const auto landing = [](const Rows& rows, const std::string& metres) {
            MapBout bout =
                casting(rows, "'effects': [{'kind': 'push', 'distance': " + metres + "}]", 0, 2);
            bout.use(1, "x", 2);
            return tileText(bout.unit(2).position) + " " + bout.losses();
        };
        QCOMPARE(landing({"12....3"}, "3"), "4,0 0 0 0");
        QCOMPARE(landing({"12.#..3"}, "3"), "2,0 0 0 0");
        QCOMPARE(landing({"12.3"}, "3"), "2,0 0 0 0");
        QCOMPARE(landing({"312."}, "3"), "3,0 0 0 0");
        QCOMPARE(landing({"1...2.3"}, "-9"), "1,0 0 0 0");
        QCOMPARE(landing({"12.^..3"}, "2"), "3,0 0 10 0");
    }

    void aSummonsStandsOnTheNearestClearTile() {
        MapBout bout = casting({"2.^,1#."},
                               "'target': 'self', 'effects': [{'kind': 'summon', 'summon': "
                               "{'unit': 'dummy', 'count': 3}}]",
                               0, 1);
        bout.use(1, "x", 1);
        QCOMPARE(bout.count(EventKind::Joined), 1);
        QCOMPARE(tileText(bout.unit(3).position), "1,0");
    }

    void leavingAFoesSideGivesItOneOpportunity() {
        const auto lost = [](const std::string& ruleset, const Vec3& to) {
            MapBout bout(mapFight({"..13", "..2."}, {"dummy", "dummy"}, {"fighter"}, {ruleset}));
            bout.turn(1, moveTo(to));
            bout.turn(2, moveTo(at(0, 1)));
            return bout.losses();
        };
        QCOMPARE(lost("", at(0, 0)), "0 0 0");
        QCOMPARE(lost("'opportunity_attacks': true", at(0, 0)), "20 0 0");
        QCOMPARE(lost("'opportunity_attacks': true", at(3, 1)), "0 20 0");
    }

    void aSurvivorCountersMeleeOnceBetweenItsTurns() {
        for (const Mode mode : {Mode::Grid, Mode::Turn}) {
            MapBout bout(mapFight({"13", "2."}, {"fighter", "archer"}, {"fighter"},
                                  {.ruleset = "'counterattacks': true", .mode = mode}));
            bout.use(2, "shoot", 3);
            bout.use(1, "strike", 3);
            bout.use(1, "strike", 3);
            QCOMPARE(bout.losses(), "20 0 50");
            bout.turn(3);
            bout.use(1, "strike", 3);
            QCOMPARE(bout.losses(), "40 0 70");
        }
    }

    void actingEndsTheMoveUnlessTheRulesetSaysOtherwise() {
        for (const bool allowed : {false, true}) {
            MapBout bout(mapFight({"....1.2"}, {"fighter"}, {"dummy"},
                                  {allowed ? "'act_before_move': true" : "'actions_per_turn': 2"}));
            bout.use(1, "strike", 2, at(5, 0));
            QVERIFY(bout.referee.isTurnOpen());
            QCOMPARE(bout.referee.check(1, moveTo(at(1, 0))), Refusal::NoPath);
            QCOMPARE(bout.referee.check(1, moveTo(at(2, 0))),
                     allowed ? Refusal::None : Refusal::NoPath);
            QCOMPARE(bout.referee.perform(1, bout.command(1, "strike", 2)),
                     allowed ? Refusal::NoActionsLeft : Refusal::None);
            QCOMPARE(bout.referee.isTurnOpen(), allowed);
        }
    }

    void eachObjectiveHasItsOwnEnd() {
        const Fight fight = mapFight({"12.34"}, {"dummy", "dummy"}, {"dummy", "dummy"},
                                     {.arena = "'goal': [{'x': 2, 'y': 0}]"});
        const auto winner = [&](Objective objective, int rounds,
                                const std::function<void(Situation&)>& change) {
            Situation situation = fight.opening;
            situation.objective = objective;
            situation.surviveRounds = 3;
            situation.find(3)->vip = Vip::Leader;
            change(situation);
            const std::optional<Winner> found = winnerOf(*fight.pack, situation, rounds);
            return std::string(!found ? "open" : found == Winner::Party ? "party" : "enemies");
        };
        const auto leaderFalls = [](Situation& now) { now.find(3)->hp = 0; };
        const auto arrives = [](Situation& now) { now.find(1)->position = at(2, 0); };
        QCOMPARE(winner(Objective::Rout, 9, leaderFalls), "open");
        QCOMPARE(winner(Objective::DefeatLeader, 0, leaderFalls), "party");
        QCOMPARE(winner(Objective::DefeatLeader, 9, arrives), "open");
        QCOMPARE(winner(Objective::Survive, 2, leaderFalls), "open");
        QCOMPARE(winner(Objective::Survive, 3, leaderFalls), "party");
        QCOMPARE(winner(Objective::Reach, 0, arrives), "party");
        QCOMPARE(winner(Objective::Reach, 0,
                        [&](Situation& now) {
                            arrives(now);
                            now.find(2)->vip = Vip::Escorted;
                        }),
                 "open");
        QCOMPARE(winner(Objective::Reach, 0,
                        [](Situation& now) {
                            now.find(2)->vip = Vip::Escorted;
                            now.find(2)->hp = 0;
                        }),
                 "enemies");
    }
};

FOE_TEST(MapRefereeTest)
#include "map_referee_test.moc"
