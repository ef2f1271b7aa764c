#include "battle/referee.h"
#include "options/appraiser.h"
#include "support/fixtures.h"
#include "support/sample.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Unit 1 has the ability `it`, and a hurt ally 2. Of its foes, 3 and 4 are in front and 5 behind.
/// The status `sore` takes 1 HP, once, so that its worth is its chance.
Fight fightWith(const std::string& ability) {
    const PackPtr pack = packOf(
        "'rulesets': {'rules': {'hit_chance': 0.7, 'critical_chance': 0.2, 'critical_multiplier': "
        "1.5,"
        "'critical_dice': 2, 'guard_damage': 0.5, 'elements': [{'id': 'fire'}]}},"
        "'statuses': {'sore': {'duration': 1, 'tick_damage': 1}},"
        "'abilities': {'it': {" +
        ability +
        "}, 'claw': {'hit_chance': 0.5, 'effects': [{'amount': 'd6 + 1'}]}},"
        "'units': {'hero': {'abilities': ['it']}, 'plain': {'attributes': {'hp': 14}},"
        "'dry': {'attributes': {'hp': 20}, 'weaknesses': {'fire': 1.5}},"
        "'far': {'row': 'back', 'attributes': {'hp': 9}, 'weaknesses': {'fire': 0.5}, "
        "'immunities': ['sore']}}");
    Situation opening = lineUp(*pack, {"hero", "plain"}, {"plain", "dry", "far"});
    opening.find(2)->hp = 5;
    return {pack, opening};
}

Outcome predictionFor(const Fight& fight, UnitId target) {
    Appraiser appraiser(*fight.pack);
    appraiser.appraise(fight.opening, 1);
    return appraiser.predict(useOf(*fight.pack, "it", target).index, appraiser.units()[target - 1]);
}

/// Has the referee roll each option of the ability many times, and compares what every unit
/// suffers.
void expectRollsToMatch(const Fight& fight) {
    const OptionList list = Brain(*fight.pack).describeOptions(fight.opening, 1);
    Referee referee(*fight.pack);
    QVERIFY(list.options.front().intent.kind == ActionKind::Ability);
    for (const Option& option : list.options) {
        if (option.intent.kind != ActionKind::Ability) continue;
        std::map<UnitId, Outcome> predicted;
        for (const Outcome& outcome : list.outcomesOf(option)) predicted[outcome.unit] = outcome;
        std::array<Sample, 5> change;
        std::array<Sample, 5> fell;
        std::array<Sample, 5> sore;
        for (int seed = scaled(100'000); seed > 0; --seed) {
            referee.begin(fight.opening, 1);
            referee.startTurn(1, deriveSeed(option.id, seed));
            QCOMPARE(referee.perform(1, option.intent), Refusal::None);
            for (std::size_t i = 0; i < change.size(); ++i) {
                const Combatant& after = referee.situation().units[i];
                change[i].add(after.hp - fight.opening.units[i].hp);
                fell[i].add(after.standing() ? 0 : 1);
                sore[i].add(after.statuses.empty() ? 0 : 1);
            }
        }
        for (std::size_t i = 0; i < change.size(); ++i) {
            const Outcome& outcome = predicted[fight.opening.units[i].id];
            FOE_COMPARE_NEAR(change[i].mean(), outcome.healing - outcome.damage,
                             change[i].tolerance());
            FOE_COMPARE_NEAR(fell[i].mean(), outcome.killChance,
                             shareTolerance(outcome.killChance, fell[i].count));
            FOE_COMPARE_NEAR(sore[i].mean(), -outcome.statusWorth,
                             shareTolerance(-outcome.statusWorth, sore[i].count));
        }
    }
}

}  // namespace

class PredictionTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainAttackIsAsWorkedOutOnPaper() {
        // Half the attacks deal 10 and a fifth 15, of which only 14 count.
        const Fight fight = fightWith("'effects': [{'amount': 10, 'element': 'fire'}]");
        QCOMPARE(predictionFor(fight, 3).damage, 0.5 * 10 + 0.2 * 14);
        QCOMPARE(predictionFor(fight, 3).killChance, 0.2);
        QCOMPARE(predictionFor(fight, 4).damage, 0.5 * 15 + 0.2 * 20);
        QCOMPARE(predictionFor(fight, 5).damage, 0.5 * 5 + 0.2 * 7);
    }

    void aSaveHalvesAndRoundsDownWithNoCritical() {
        const Fight fight =
            fightWith("'save_chance': 0.4, 'effects': [{'amount': 7, 'on_save': 'half'}]");
        QCOMPARE(predictionFor(fight, 3).damage, 0.7 * (0.6 * 7 + 0.4 * 3));
    }

    void aStatusAlreadyThereEarnsNothing() {
        Fight fight = fightWith("'effects': [{'kind': 'status', 'status': 'sore', 'chance': 0.5}]");
        QCOMPARE(predictionFor(fight, 3).statusWorth, -0.35);
        fight.opening.find(3)->statuses = {{0, {1}}};
        QCOMPARE(predictionFor(fight, 3).statusWorth, 0.0);
    }

    void aStatusThatComesOnlyWithAKillEarnsNothing() {
        const Fight fight =
            fightWith("'effects': [{'amount': 99}, {'kind': 'status', 'status': 'sore'}]");
        FOE_COMPARE_NEAR(predictionFor(fight, 3).statusWorth, 0, 1e-12);
    }

    void predictionsMatchTheRolls_data() {
        QTest::addColumn<QString>("ability");
        QTest::newRow("criticals and weaknesses")
            << "'effects': [{'amount': '2d6 + 1', 'element': 'fire'}]";
        QTest::newRow("saves")
            << "'save_chance': 0.4, 'effects': [{'amount': '4d6', 'on_save': 'half', 'element': "
               "'fire'}, {'amount': 'd4', 'on_save': 'none'}, {'amount': 'd4'}]";
        QTest::newRow("several hits") << "'hits': 3, 'effects': [{'amount': 'd6 + b.hp / 7'}]";
        QTest::newRow("a sequence")
            << "'effects': [{'amount': 'd8'}], 'sequence': [{'ability': 'claw', 'count': 2}]";
        QTest::newRow("a row")
            << "'area': 'row', 'effects': [{'amount': '3d6', 'element': 'fire'}]";
        QTest::newRow("a side in melee")
            << "'area': 'side', 'melee': true, 'effects': [{'amount': '3d6'}]";
        QTest::newRow("healing")
            << "'target': 'ally', 'hits': 2, 'effects': [{'kind': 'heal', 'amount': 'd8'}]";
        QTest::newRow("a status")
            << "'hits': 2, 'save_chance': 0.5, 'effects': [{'kind': 'status', 'status': 'sore', "
               "'chance': 0.6, 'on_save': 'half'}]";
        QTest::newRow("a status twice in a hit")
            << "'effects': [{'kind': 'status', 'status': 'sore', 'chance': 0.6}, {'kind': "
               "'status', 'status': 'sore'}]";
        QTest::newRow("a status on a hit that may kill")
            << "'effects': [{'amount': '3d6'}, {'kind': 'status', 'status': 'sore', 'chance': "
               "0.8}], 'sequence': [{'ability': 'claw'}]";
    }

    void predictionsMatchTheRolls() {
        QFETCH(QString, ability);
        expectRollsToMatch(fightWith(ability.toStdString()));
    }

    void guardingIsForeseen() {
        Fight fight = fightWith("'effects': [{'amount': 9}]");
        fight.opening.find(3)->guarding = true;
        QCOMPARE(predictionFor(fight, 3).damage, 0.5 * 4 + 0.2 * 6);
        expectRollsToMatch(fight);
    }
};

FOE_TEST(PredictionTest)
#include "prediction_test.moc"
