#include "support/bout.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The hero, 1, against a boss of 1,000 HP, 2, with the imps 3 and 4.
struct BossFight : Bout {
    explicit BossFight(const std::string& phases)
        : Bout(game(phases), {"hero"}, {"boss", "imp", "imp"}) {}

    static PackPtr game(const std::string& phases) {
        return packOf(
            "'rulesets': {'rules': {'max_rounds': 3, 'attributes': [{'id': 'atk'}]}},"
            "'profiles': {'boss': {'phases': [" +
            phases +
            "]}, 'wild': {'abilities': ['roar']}},"
            "'statuses': {'armoured': {'duration': 0, 'nature': 'fixed'}, 'angry': {'duration': 2},"
            "'dazed': {'duration': 1, 'disables': true}, 'poison': {'tick_damage': 2000}},"
            "'abilities': {'hit': {'effects': [{'amount': 'a.atk'}]}, 'roar': {'effects': [{}]},"
            "'flurry': {'hits': 3, 'effects': [{'amount': 600}]},"
            "'cure': {'target': 'ally', 'effects': [{'kind': 'heal', 'amount': 1000}]}},"
            "'units': {'hero': {'attributes': {'hp': 100}, 'abilities': ['hit', 'flurry']},"
            "'boss': {'profile': 'boss', 'attributes': {'hp': 1000}, 'abilities': ['hit']},"
            "'imp': {'abilities': ['cure']}}");
    }

    Combatant& boss() { return unit(2); }

    void hit(double damage, UnitId target = 2) {
        unit(1).attributes = {damage};
        act(1, "hit", target);
    }

    /// Gives the boss a turn. Returns the ids of the phases that it entered, run together.
    std::string entered() {
        turn(2);
        std::string ids;
        for (const Event& event : events) {
            if (event.kind == EventKind::EnteredPhase)
                ids += pack->scenes()[event.subject].owner->id;
        }
        return ids;
    }
};

constexpr const char* kThree =
    "{'id': 'a', 'hp_below': 0.75}, {'id': 'b', 'hp_below': 0.5}, {'id': 'c', 'hp_below': 0.25}";

/// A phase that begins on the boss's first turn.
std::string atOnce(const std::string& then) {
    return "{'id': 'a', 'turn': 1, 'then': {" + then + "}}";
}

}  // namespace

class PhasesTest : public QObject {
    Q_OBJECT

private slots:
    void oneHitFrom98To5PercentEntersEveryPhaseInOrderOnce() {
        BossFight fight(kThree);
        fight.hit(20);
        QCOMPARE(fight.entered(), "");
        fight.hit(930);
        QCOMPARE(fight.boss().progress.entered, 0U);
        QCOMPARE(fight.entered(), "abc");
        fight.hit(1);
        QCOMPARE(fight.entered(), "");
    }

    void aLethalHitKills() {
        BossFight fight(kThree);
        QCOMPARE(hpFloor(*fight.pack, fight.boss()), 0.0);
        fight.hit(1000);
        QVERIFY(fight.boss().fallen());
        QCOMPARE(fight.entered(), "");
        fight.situation().actor = 2;
        QVERIFY(Script(*fight.pack).duePhases(fight.situation()).empty());
    }

    void nothingIsRounded() {
        BossFight scratched("{'id': 'a', 'hp_below': 1}, {'id': 'b', 'hp_below': 0.999}");
        QCOMPARE(scratched.entered(), "");
        scratched.hit(1);
        QCOMPARE(scratched.entered(), "a");

        BossFight halved(kThree);
        halved.hit(500);
        QCOMPARE(halved.entered(), "a");
        halved.hit(1);
        QCOMPARE(halved.entered(), "b");
    }

    void healingNeitherHidesNorRepeatsAPhase() {
        BossFight fight(kThree);
        for (const char* expected : {"ab", ""}) {
            fight.hit(600);
            fight.act(3, "cure", 2);
            QCOMPARE(fight.boss().hp, 1000.0);
            QCOMPARE(fight.entered(), expected);
            QCOMPARE(fight.boss().progress.entered, 2U);
        }
    }

    void aSecondWindHidesNoThresholdThatTheSameHitCrossed() {
        BossFight fight(
            "{'id': 'a', 'hp_below': 0.75, 'then': {'second_wind': 0.9}},"
            "{'id': 'b', 'hp_below': 0.5}, {'id': 'c', 'hp_below': 0.25}");
        fight.hit(600);
        QCOMPARE(fight.entered(), "ab");
        QCOMPARE(fight.boss().hp, 900.0);
        QCOMPARE(fight.entered(), "");
    }

    void aPhaseBeginsOnTheUnitsOwnTurnCount() {
        BossFight fight("{'id': 'a', 'turn': 3}");
        fight.unit(1).abilities.clear();
        const Chronicle battle(*fight.pack, fight.situation());
        std::string entered;
        for (const DecisionRecord& record : battle.records) {
            if (record.situation.actor == 2)
                entered += noteOf(record, "phases.a").empty() ? '.' : 'x';
        }
        QCOMPARE(entered, "..x");
    }

    void aPhaseBeginsWhenEnoughAlliesAreDown() {
        BossFight fight("{'id': 'a', 'allies_down': 2}");
        fight.hit(99, 3);
        QCOMPARE(fight.entered(), "");
        fight.hit(99, 4);
        QCOMPARE(fight.entered(), "a");
    }

    void aPhaseBeginsWhenAllItsConditionsHoldAndThoseBeforeItHaveBegun() {
        BossFight fight(
            "{'id': 'a', 'conditions': [{'kind': 'flag', 'name': 'bell'}, {'kind': 'health', "
            "'who': 'foe', 'value': 0.5}]}, {'id': 'b', 'hp_below': 0.5}");
        fight.hit(600);
        fight.situation().flags = {symbolOf("bell")};
        QCOMPARE(fight.entered(), "");
        fight.unit(1).hp = 49;
        QCOMPARE(fight.entered(), "ab");
    }

    void anUnskippablePhaseSurvivesALethalHitAndThenNoMore() {
        BossFight fight(
            "{'id': 'a', 'turn': 99}, {'id': 'b', 'unskippable': true, 'then': "
            "{'second_wind': 0.3}}, {'id': 'c', 'turn': 99}");
        fight.hit(998);
        QCOMPARE(fight.entered(), "");
        QCOMPARE(hpFloor(*fight.pack, fight.boss()), 1.0);
        fight.act(1, "flurry", 2);
        QCOMPARE(fight.boss().hp, 1.0);
        QCOMPARE(fight.count(EventKind::Fell), 0);
        QCOMPARE(fight.entered(), "ab");
        QCOMPARE(fight.boss().hp, 300.0);
        QCOMPARE(hpFloor(*fight.pack, fight.boss()), 0.0);
        fight.hit(300);
        QVERIFY(fight.boss().fallen());
    }

    void eachUnskippablePhaseTakesALethalBlowOfItsOwn() {
        BossFight fight(
            "{'id': 'a', 'unskippable': true, 'then': {'second_wind': 1}},"
            "{'id': 'b', 'unskippable': true}");
        fight.hit(5000);
        QCOMPARE(fight.entered(), "a");
        QCOMPARE(fight.entered(), "");
        fight.boss().statuses = {{fight.pack->indexOf(Domain::Status, "poison"), {1}}};
        QCOMPARE(fight.entered(), "b");
    }

    void theFloorFitsAGameWhoseFullHpIsOne() {
        BossFight fight("{'id': 'a', 'unskippable': true}");
        fight.boss().hp = fight.boss().maxHp = 1;
        QCOMPARE(hpFloor(*fight.pack, fight.boss()), 0.01);
    }

    void noKillIsPredictedBeforeAnUnskippablePhase() {
        BossFight fight("{'id': 'a', 'unskippable': true}");
        const OptionList list = Brain(*fight.pack).describeOptions(fight.situation(), 1);
        const Option& flurry =
            *std::ranges::find(list.options, optionId(symbolOf("flurry"), 2), &Option::id);
        QCOMPARE(list.outcomesOf(flurry)[0].killChance, 0.0);
        QCOMPARE(list.outcomesOf(flurry)[0].damage, 999.0);
    }

    void wordsAreToldAsEvents() {
        for (const auto& [key, kind] : {std::pair{"banner", EventKind::Banner},
                                        {"line", EventKind::Line},
                                        {"cinematic", EventKind::Cinematic}}) {
            BossFight fight(atOnce("'" + std::string(key) + "': 'Hark'"));
            fight.turn(2);
            QCOMPARE(fight.events.size(), 3U);
            QCOMPARE(fight.events[1].kind, kind);
        }
    }

    void statusesAreLostBeforeAnyAreGainedAndLastTheirOwnDuration() {
        BossFight fight(
            atOnce("'lose_statuses': ['armoured', 'angry'], 'gain_statuses': ['angry']"));
        fight.boss().statuses = {{fight.pack->indexOf(Domain::Status, "armoured"), {9}}};
        fight.turn(2);
        QCOMPARE(fight.statuses(2), "angry");
        fight.turn(2);
        QCOMPARE(fight.statuses(2), "");
    }

    void aPhaseThatDisablesTheBossCostsItThatTurn() {
        BossFight fight(atOnce("'gain_statuses': ['dazed']"));
        fight.unit(1).abilities.clear();
        const Chronicle battle(*fight.pack, fight.situation());
        QCOMPARE(battle.count(EventKind::LostTurn), 1);
        QCOMPARE(battle.count(EventKind::Refused), 0);
        QCOMPARE(battle.records.size(), 4U * 3 - 1);
    }

    void abilitiesAreGainedAndLostInTimeForThatTurn() {
        BossFight gains(atOnce("'gain_abilities': ['roar']"));
        QCOMPARE(gains.act(2, "roar", 1), Refusal::None);
        BossFight loses(atOnce("'lose_abilities': ['hit']"));
        QCOMPARE(loses.act(2, "hit", 1), Refusal::NotOwned);
    }

    void aNewProfileBringsItsAbilitiesAndKeepsThePhasesToCome() {
        BossFight fight(atOnce("'profile': 'wild'") + ", {'id': 'b', 'hp_below': 0.5}");
        QCOMPARE(fight.act(2, "roar", 1), Refusal::None);
        QCOMPARE(fight.boss().mind.profile, mindOf(*fight.pack, "wild").profile);
        fight.hit(600);
        QCOMPARE(fight.entered(), "b");
    }

    void aSecondWindNeverLowersHp() {
        BossFight fight(atOnce("'second_wind': 0.5"));
        fight.hit(100);
        QCOMPARE(fight.entered(), "a");
        QCOMPARE(fight.boss().hp, 900.0);
    }

    void unitsJoinInTheirNumberAndForTheirTurns() {
        BossFight fight(atOnce("'summons': [{'unit': 'imp', 'count': 3, 'duration': 2}]"));
        QCOMPARE(fight.act(2, "hit", 1), Refusal::None);
        QCOMPARE(fight.count(EventKind::Joined), 3);
        QCOMPARE(fight.unit(7).side, kEnemySide);
        fight.turn(7);
        QVERIFY(fight.unit(7).standing());
        fight.turn(7);
        QVERIFY(!fight.unit(7).standing());
    }

    void flagsAndTeamValuesAreSet() {
        BossFight fight(
            atOnce("'flags': {'calm': false, 'war': true}, 'team_values': {'fury': 3}"));
        fight.situation().flags = {symbolOf("calm"), symbolOf("war")};
        fight.situation().teamValues = {{kEnemySide, symbolOf("fury"), 1}};
        fight.turn(2);
        QVERIFY(fight.situation().flags == std::vector{symbolOf("war")});
        QVERIFY((fight.situation().teamValues ==
                 std::vector<TeamValue>{{kEnemySide, symbolOf("fury"), 3}}));
    }
};

FOE_TEST(PhasesTest)
#include "phases_test.moc"
