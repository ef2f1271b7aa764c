#include <set>

#include "support/map_game.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

using Rows = std::vector<std::string>;

constexpr const char* kWary = "'knobs': {'danger_awareness': 1}";

/// The chosen option and its tile: "Shoot → Dummy at 2,0".
std::string choiceIn(const Fight& fight) {
    const DecisionRecord record = decisionIn(fight);
    return labelOf(record) + " at " + tileText(intentOf(record).position);
}

/// The danger of unit 1's option of a kind that ends on a tile.
double dangerAt(const Fight& fight, ActionKind kind, const std::string& tile) {
    Brain brain(*fight.pack);
    for (const Option& option : brain.describeOptions(fight.opening, 1).options) {
        if (option.intent.kind == kind && tileText(option.intent.position) == tile)
            return option.danger;
    }
    return NAN;
}

std::size_t placesConsidered(const Fight& fight) {
    std::set<std::pair<double, double>> places;
    Brain brain(*fight.pack);
    for (const Option& option : brain.describeOptions(fight.opening, 1).options)
        places.emplace(option.intent.position.x, option.intent.position.z);
    return places.size();
}

Rows openGround(int side) {
    Rows rows(side, std::string(side, '.'));
    rows[side / 2][side / 2] = '1';
    rows[0][0] = '2';
    return rows;
}

}  // namespace

class MapBrainTest : public QObject {
    Q_OBJECT

private slots:
    void eachPositionWeightAloneMovesTheUnit() {
        const auto choice = [](const std::string& profile) {
            return choiceIn(
                mapFight({"1.o...2", "......."}, {"archer"}, {"archer"}, {.profile = profile}));
        };
        QCOMPARE(choice(""), "Shoot → Enemy Archer at 0,0");
        QCOMPARE(choice("'weights': {'cover': 0.1}"), "Shoot → Enemy Archer at 1,0");
        QCOMPARE(choice(kWary), "Shoot → Enemy Archer at 1,0");
        QCOMPARE(choiceIn(mapFight(
                     {"1.....2"}, {"archer"}, {"dummy"},
                     {.profile = "'weights': {'keep_distance': 0.1, 'preferred_distance': 3}"})),
                 "Shoot → Dummy at 3,0");
        QCOMPARE(choiceIn(mapFight({"1.....2"}, {"archer"}, {"dummy"},
                                   {.profile = "'weights': {'distance': 0.01}"})),
                 "Shoot → Dummy at 4,0");
        QCOMPARE(choiceIn(mapFight({"1.......2"}, {"fighter"}, {"dummy"})), "Move at 4,0");
        QCOMPARE(choiceIn(mapFight({"1.......2"}, {"fighter"}, {"dummy"},
                                   {.profile = "'weights': {'approach': 0}"})),
                 "Wait at 0,0");
    }

    void aGoodPlaceIsNeverAReasonToWasteATurn() {
        // The tile behind the wall has full cover, but no shot.
        QCOMPARE(choiceIn(mapFight({"1....2", "..#...", "..#..."}, {"archer"}, {"archer"},
                                   {.profile = "'weights': {'cover': 9}"}))
                     .substr(0, 5),
                 "Shoot");
    }

    void flankingIsForeseenAndHasAWeightOfItsOwn() {
        const Rows rows{"1..", "23.", "..."};
        QCOMPARE(choiceIn(mapFight(rows, {"fighter", "dummy"}, {"dummy"})),
                 "Strike → Enemy Dummy at 2,0");
        const auto without = [&](const std::string& profile) {
            return choiceIn(
                mapFight(rows, {"fighter", "dummy"}, {"dummy"}, {"'flank_damage': 1", profile}));
        };
        QCOMPARE(without(""), "Strike → Enemy Dummy at 0,0");
        QCOMPARE(without("'weights': {'flanking': 0.1}"), "Strike → Enemy Dummy at 2,0");
    }

    void aTankStandsBetween() {
        const Rows rows{"..1....", ".......", "2.....3"};
        const auto rowOf = [&](const std::string& profile) {
            return intentOf(decisionIn(mapFight(rows, {"archer", "dummy"}, {"dummy"},
                                                {.profile = profile})))
                .position.z;
        };
        QCOMPARE(rowOf(""), 0.5);
        QCOMPARE(rowOf("'role': {'kind': 'tank'}"), 2.5);
    }

    void thePartyMakesForThePlaceThatItMustReach() {
        Fight fight = mapFight({"21........"}, {"fighter"}, {"dummy"},
                               {.arena = "'goal': [{'x': 9, 'y': 0}]"});
        QCOMPARE(labelOf(decisionIn(fight)), "Strike → Dummy");
        fight.opening.objective = Objective::Reach;
        const Chronicle battle(*fight.pack, fight.opening);
        QVERIFY(battle.result.winner == Winner::Party && battle.result.rounds == 2);
    }

    void anAreaCatchesTheGroupAndSparesTheAlly() {
        const auto caught = [](const Rows& rows, const std::string& profile) {
            const DecisionRecord record = decisionIn(mapFight(
                rows, {"mage", "dummy"}, {"dummy", "dummy", "dummy"},
                {.profile = profile,
                 .abilities = "'ball': {'area': 'circle', 'radius': 1, 'effects': [{'power': 10}]}",
                 .units = "'mage': {'speed': 0, 'abilities': ['ball']}"}));
            std::string ids;
            for (const Outcome& outcome : record.options[record.chosen].outcomes)
                ids += std::to_string(outcome.unit);
            return ids;
        };
        QCOMPARE(caught({"1.3..4.5", "2......."}, ""), "45");
        QCOMPARE(caught({"1..23...........45"}, ""), "3");
        QCOMPARE(caught({"1..435..", "....2..."}, "").find('2'), std::string::npos);
    }

    void harmToAnAllyHasAWeightBeyondTheHarm() {
        const auto choice = [](const std::string& profile) {
            return labelOf(decisionIn(
                mapFight({"1234"}, {"mage", "dummy"}, {"dummy", "dummy"},
                         {.profile = profile,
                          .abilities = "'beam': {'area': 'line', 'effects': [{'power': 30}]}",
                          .units = "'mage': {'speed': 0, 'abilities': ['beam', 'shoot']}"})));
        };
        QCOMPARE(choice("").substr(0, 5), "Shoot");
        QCOMPARE(choice("'weights': {'friendly_fire': 0}").substr(0, 4), "Beam");
    }

    void aFoeIsPushedOntoSpikesFromTheRightSide() {
        const DecisionRecord record = decisionIn(mapFight(
            {"..1", ".2.", ".^."}, {"bully"}, {"dummy"},
            {.abilities = "'shove': {'melee': true, 'effects': [{'kind': 'push', 'distance': 1}]}",
             .units = "'bully': {'attributes': {'hp': 100}, 'abilities': ['shove']}"}));
        QCOMPARE(tileText(intentOf(record).position), "1,0");
        QCOMPARE(record.options[record.chosen].outcomes.at(0).statusWorth, -10.0);
    }

    void itForeseesEachTacticalOptionThatIsOn() {
        const auto fight = [](const Rows& rows, const MapRules& rules,
                              const std::string& own = "archer") {
            return mapFight(rows, {own}, {"fighter"}, rules);
        };
        const Rows beside{"....12"};
        QCOMPARE(dangerAt(fight(beside, {}), ActionKind::Ability, "1,0"), 20.0);
        QCOMPARE(dangerAt(fight(beside, {"'actions_per_turn': 2"}), ActionKind::Ability, "1,0"),
                 40.0);
        QCOMPARE(
            dangerAt(fight(beside, {"'opportunity_attacks': true"}), ActionKind::Ability, "1,0"),
            40.0);
        QCOMPARE(dangerAt(fight(beside, {"'counterattacks': true"}, "fighter"), ActionKind::Ability,
                          "4,0"),
                 40.0);
        QCOMPARE(
            dangerAt(fight(beside, {.ruleset = "'height': true", .arena = "'heights': ['000001']"}),
                     ActionKind::Ability, "1,0"),
            25.0);

        const Rows apart{"....1...2"};
        QCOMPARE(dangerAt(fight(apart, {}), ActionKind::Ability, "4,0"), 20.0);
        QCOMPARE(dangerAt(fight(apart, {"'act_before_move': true"}), ActionKind::Ability, "4,0"),
                 0.0);

        const Rows around{"...", "12.", "..."};
        QCOMPARE(choiceIn(fight(around, {}, "fighter")), "Strike → Enemy Fighter at 0,1");
        QVERIFY(intentOf(decisionIn(fight(around, {"'facing': true"}, "fighter"))).position.x ==
                2.5);
        QCOMPARE(choiceIn(fight({"1..2"},
                                {.ruleset = "'height': true", .arena = "'heights': ['0100']"})),
                 "Shoot → Fighter at 1,0");
    }

    void sideBySideItFearsNoFoeThatItsAlliesWillFinishFirst() {
        Fight fight =
            mapFight({"1.32"}, {"archer", "fighter"}, {"fighter"}, {"'turn_order': 'sides'"});
        fight.opening.find(3)->hp = 20;
        QCOMPARE(dangerAt(fight, ActionKind::Ability, "0,0"), 10.0);
        fight.opening.find(2)->yetToAct = true;
        QCOMPARE(dangerAt(fight, ActionKind::Ability, "0,0"), 0.0);
    }

    void anyUnitKeepsOutOfHazardsAndAWaryOneOutOfChargedAreas() {
        const Rows spiked{"1^2", "..."};
        QCOMPARE(choiceIn(mapFight(spiked, {"fighter"}, {"dummy"},
                                   {.profile = "'weights': {'hazard': 0}"})),
                 "Strike → Dummy at 1,0");
        QCOMPARE(choiceIn(mapFight(spiked, {"fighter"}, {"dummy"})), "Strike → Dummy at 1,1");

        Fight fight =
            mapFight({"1.....2"}, {"archer"}, {"dummy"},
                     {.profile = kWary,
                      .abilities = "'ball': {'area': 'circle', 'effects': [{'power': 30}]}"});
        fight.opening.find(2)->charge = {.ability = fight.pack->indexOf(Domain::Ability, "ball"),
                                         .target = 1,
                                         .time = {1},
                                         .aim = at(0, 0)};
        QCOMPARE(choiceIn(fight), "Shoot → Dummy at 2,0");
    }

    void meleeClosesInOnAFarArcherBehindAWall() {
        const Rows rows{"..........#.........", "1.........#........2", "..........#.........",
                        "....#######.........", "..........#.........", "...................."};
        for (const Mode mode : {Mode::Grid, Mode::Free}) {
            for (const double intelligence : {0.0, 0.5, 1.0}) {
                Fight fight = mapFight(
                    rows, {"fighter"}, {"sentry"},
                    {.ruleset = "'guard_damage': 0.5",
                     .units =
                         "'sentry': {'speed': 0, 'attributes': {'hp': 20}, 'abilities': ['shoot']}",
                     .mode = mode});
                fight.opening.find(1)->mind = mindOf(*fight.pack, "balanced", intelligence);
                const Chronicle battle(*fight.pack, fight.opening);
                // The way round is 29 m, or 8 turns.
                QVERIFY2(battle.result.winner == Winner::Party && battle.result.rounds <= 10,
                         qPrintable(QString::number(battle.result.rounds)));
            }
        }
    }

    void aUnitOpensTheDoorOnItsWayAndNoOther() {
        for (const Mode mode : {Mode::Grid, Mode::Free}) {
            const Fight fight =
                mapFight({"#.#####", "#+#####", "#1..+.2"}, {"fighter"}, {"dummy"}, {.mode = mode});
            const Chronicle battle(*fight.pack, fight.opening);
            QVERIFY(battle.result.winner == Winner::Party);
            QVERIFY(battle.end.openDoors == std::vector<TileId>{18});
        }
    }

    void aUnitDoesNotShuttleBetweenTilesOfNearlyEqualWorth() {
        // The tiles behind the two crates are as good as each other, but for a hair of distance.
        const Rows rows{".o....", "1....2", ".o...."};
        for (const Mode mode : {Mode::Grid, Mode::Free}) {
            for (const char* weights :
                 {"'cover': 0.1, 'keep_distance': 0.01", "'cover': 0.1, 'distance': 0"}) {
                for (const char* quality : {"0", "1"}) {
                    const Fight fight = mapFight(
                        rows, {"archer"}, {"sentry"},
                        {.ruleset = "'max_rounds': 20",
                         .profile = std::string("'weights': {") + weights +
                                    "}, 'knobs': {'danger_awareness': 1, 'decision_quality': " +
                                    quality + "}",
                         .abilities = "'tickle': {'effects': [{'power': 1}]}",
                         .units = "'sentry': {'speed': 0, 'attributes': {'hp': 999}, 'abilities': "
                                  "['tickle']}",
                         .mode = mode});
                    const Chronicle battle(*fight.pack, fight.opening);
                    QCOMPARE(battle.result.rounds, 20);
                    QVERIFY(battle.count(EventKind::Moved) <= 2);
                }
            }
        }
    }

    void twoWaryUnitsDoNotWaitForEachOtherForEver() {
        const Fight fight =
            mapFight({"1.......2"}, {"fighter"}, {"fighter"},
                     {.profile = "'weights': {'danger': -20}, 'knobs': {'danger_awareness': 1}"});
        const Chronicle battle(*fight.pack, fight.opening);
        QVERIFY(battle.result.winner != Winner::Nobody && battle.count(EventKind::Waited) > 0);
        QVERIFY(std::ranges::any_of(battle.records, [](const DecisionRecord& record) {
            return noteOf(record, "patience").find("held back 2 times") != std::string::npos;
        }));
    }

    void smallUnitsHaveMorePlacesUpToTheCap() {
        const auto places = [](Mode mode, const std::string& unit, const std::string& ruleset) {
            return placesConsidered(
                mapFight(openGround(31), {"u"}, {"dummy"},
                         {.ruleset = ruleset, .units = "'u': {" + unit + "}", .mode = mode}));
        };
        // Rings of 6, 12, 18 and 25, and where it stands.
        QCOMPARE(places(Mode::Free, "", ""), 62U);
        QCOMPARE(places(Mode::Free, "'size': 2", ""), 19U);
        QVERIFY(places(Mode::Free, "'size': 0.5", "") > 62 &&
                places(Mode::Free, "'size': 0.1", "") <= 96);
        QVERIFY(places(Mode::Free, "'size': 0.5", "'max_positions': 500") > 200);
        QCOMPARE(places(Mode::Grid, "'speed': 2", ""), 13U);
        QCOMPARE(places(Mode::Grid, "'speed': 14", ""), 96U);
        QCOMPARE(places(Mode::Grid, "'speed': 14", "'max_positions': 10"), 10U);
    }

    void capsKeepTheNearestTargetsAndThePlacesBesideAFoe() {
        const DecisionRecord record =
            decisionIn(mapFight({"1.5.4.32"}, {"archer"}, Rows(4, "dummy"), {"'max_targets': 2"}));
        std::set<UnitId> targets;
        for (const ScoredOption& option : record.options) targets.insert(option.intent.target);
        QVERIFY(targets == std::set<UnitId>({kNobody, 4, 5}));

        Rows rows = openGround(11);
        std::swap(rows[0][0], rows[2][7]);
        for (const Mode mode : {Mode::Grid, Mode::Free})
            QCOMPARE(labelOf(decisionIn(mapFight(rows, {"fighter"}, {"dummy"},
                                                 {.ruleset = "'max_positions': 4", .mode = mode}))),
                     "Strike → Dummy");
    }

    void anActionWithNoTargetInRangeIsWithheldWithTheReason() {
        const auto reason = [](const Rows& rows) {
            return decisionIn(mapFight(rows, {"archer"}, {"dummy"})).withheld.at(0).reason;
        };
        QCOMPARE(reason({"1...........2"}), Refusal::OutOfRange);
        QCOMPARE(reason({"1#.2"}), Refusal::NoSight);
    }
};

FOE_TEST(MapBrainTest)
#include "map_brain_test.moc"
