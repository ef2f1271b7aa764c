#include "support/bout.h"
#include "support/sample.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The hero, 1, has the ability `it` and an ally, 2, against a brute, 3. All have 100 HP, and the
/// ally and the brute take 10 a turn, so that the fight is expected to last ten rounds.
struct Trial : Bout {
    explicit Trial(const std::string& ability)
        : Bout(game(ability), {"hero", "brute"}, {"brute"}) {}

    static PackPtr game(const std::string& ability) {
        return packOf(
            "'rulesets': {'rules': {'max_rounds': 30, 'max_summons': 3}},"
            "'statuses': {'stun': {'duration': 1, 'disables': true}, 'wet': {},"
            "'poison': {'tick_damage': 4}, 'curse': {'duration': 0, 'damage_dealt': 0.5},"
            "'ward': {'duration': 2, 'nature': 'helpful', 'shield': 25},"
            "'hush': {'duration': 2, 'blocks': ['physical']}},"
            "'abilities': {'hit': {'melee': true, 'tags': ['physical'], 'effects': [{'power': "
            "10}]},"
            "'shock': {'effects': [{'power': 2}, {'power': 25, 'combo': 'wet'}]}, 'it': {" +
            ability +
            "}}, 'units': {'hero': {'attributes': {'hp': 100}, 'abilities': ['it']},"
            "'brute': {'attributes': {'hp': 100}, 'abilities': ['hit']}}");
    }

    void give(UnitId id, const std::string& status, int turns, double shield = 0) {
        unit(id).statuses.push_back(
            {.status = pack->indexOf(Domain::Status, status), .time = {turns}, .shield = shield});
    }

    /// Throws if the ability is not offered on that target.
    std::pair<Option, Outcome> offered(UnitId target) {
        const OptionList list = Brain(*pack).describeOptions(situation(), 1);
        const auto found =
            std::ranges::find(list.options, optionId(symbolOf("it"), target), &Option::id);
        const Option& option = list.options.at(found - list.options.begin());
        return {option, list.outcomesOf(option).front()};
    }
    Outcome predicted(UnitId target) { return offered(target).second; }

    /// Has the referee roll the ability many times, and compares the mean of a measure of its
    /// target.
    template <class Measure>
    void expectMean(UnitId target, double expected, Measure measure) {
        const Situation opening = situation();
        Sample sample;
        for (int roll = scaled(40'000); roll > 0; --roll) {
            QCOMPARE(act(1, "it", target), Refusal::None);
            sample.add(measure(unit(target)));
            referee.begin(opening, 1);
        }
        QVERIFY2(sample.tolerance() > 1e-6, "The measure does not depend on the rolls.");
        FOE_COMPARE_NEAR(sample.mean(), expected, sample.tolerance());
    }
};

std::string giving(const std::string& status) {
    return "'effects': [{'kind': 'status', 'status': '" + status + "'}]";
}

double hpOf(const Combatant& unit) {
    return unit.hp;
}

}  // namespace

class EffectPredictionTest : public QObject {
    Q_OBJECT

private slots:
    void aRevivalIsCappedAtFullHp() {
        Trial trial("'target': 'fallen', 'effects': [{'kind': 'revive', 'amount': 'd4 * 40'}]");
        trial.unit(2).hp = 0;
        QCOMPARE(trial.predicted(2).revived, (40 + 80 + 100 + 100) / 4.0);
        trial.expectMean(2, 80, hpOf);
    }

    void healingFollowsARevivalOnlyIfThatWorks() {
        Trial trial(
            "'target': 'fallen', 'effects': [{'kind': 'revive', 'amount': 'd2 - 1'},"
            "{'kind': 'heal', 'amount': 39}]");
        trial.unit(2).hp = 0;
        QCOMPARE(trial.predicted(2).revived, 20.0);
        trial.expectMean(2, 20, hpOf);
    }

    void aShieldTakesItsShareOfSeveralHits() {
        // The total is 10, 15, 15 or 20, of which the shield takes 12 and the unit has 6 more.
        Trial trial("'hits': 2, 'effects': [{'amount': 'd2 * 5'}]");
        trial.unit(3).hp = 6;
        trial.give(3, "ward", 2, 12);
        const Outcome outcome = trial.predicted(3);
        QCOMPARE(outcome.absorbed, (10 + 3 * 12) / 4.0);
        QCOMPARE(outcome.damage, (0 + 3 + 3 + 6) / 4.0);
        QCOMPARE(outcome.killChance, 0.25);
        trial.expectMean(3, 3, hpOf);
        trial.expectMean(3, 0.25, [](const Combatant& unit) { return unit.fallen(); });
    }

    void aNewShieldIsWorthTheDamageThatWillReachIt() {
        // The brute's 10 a turn is shared by two, for two turns.
        Trial trial("'target': 'ally', " + giving("ward"));
        QCOMPARE(trial.predicted(2).statusWorth, 10.0);
        trial.unit(3).charge = Charge{useOf(*trial.pack, "hit", 2).index, 2, {1}};
        QCOMPARE(trial.predicted(2).statusWorth, 20.0);
    }

    void aComboIsPredictedOnlyOnATargetWithItsStatus() {
        Trial trial("'hit_chance': 0.5, 'effects': [{'power': 4}, {'power': 20, 'combo': 'wet'}]");
        QCOMPARE(trial.predicted(3).damage, 2.0);
        trial.give(3, "wet", 2);
        QCOMPARE(trial.predicted(3).damage, 12.0);
        trial.expectMean(3, 88, hpOf);
    }

    void aStatusOpensUpWhatTheBestComboAddsToTheBestPlainAttack() {
        Trial trial(giving("wet"));
        QCOMPARE(trial.predicted(3).comboWorth, 0.0);
        learn(trial.unit(2), useOf(*trial.pack, "shock", 3).index);
        QCOMPARE(trial.predicted(3).comboWorth, 27.0 - 10);
        QCOMPARE(trial.predicted(3).statusWorth, 0.0);
    }

    void aCleanseIsWorthWhatItsStatusesWouldStillHaveDone() {
        Trial trial("'target': 'ally', 'effects': [{'kind': 'cleanse', 'chance': 0.5}]");
        trial.give(2, "ward", 2, 25);
        QCOMPARE(trial.predicted(2).statusWorth, 0.0);
        trial.give(2, "poison", 3);
        QCOMPARE(trial.predicted(2).statusWorth, 0.5 * 12);
        trial.expectMean(2, 6,
                         [](const Combatant& unit) { return unit.statuses.size() == 1 ? 12 : 0; });
        trial.give(2, "stun", 2);
        QCOMPARE(trial.predicted(2).statusWorth, 0.5 * (12 + 20));
    }

    void aTauntTakesHoldByItsChanceAndIsWorthHalfOfWhatTheTaunterBearsBetter() {
        Trial trial("'hit_chance': 0.8, 'effects': [{'kind': 'taunt', 'chance': 0.5}]");
        QCOMPARE(trial.predicted(3).tauntChance, 0.4);
        QCOMPARE(trial.predicted(3).statusWorth, 0.0);
        trial.expectMean(3, 0.4, [](const Combatant& unit) { return unit.taunt.by == 1; });
        // A tenth of the hero's HP would be only 2 of the ally's.
        trial.unit(2).hp = 20;
        QCOMPARE(trial.predicted(3).statusWorth, -0.4 * (10 - 2) / 2);
    }

    void aTauntFromWhereTheFoeCannotReachBindsNobody() {
        Trial trial("'effects': [{'kind': 'taunt'}]");
        trial.unit(1).row = Row::Back;
        QCOMPARE(trial.predicted(3).tauntChance, 0.0);
    }

    void aChargeIsInterruptedByTheChanceOfTheStatusOnASurvivor() {
        Trial trial(
            "'effects': [{'amount': 'd2'}, {'kind': 'status', 'status': 'stun', 'chance': 0.6}]");
        trial.unit(3).hp = 2;
        trial.unit(3).charge = Charge{useOf(*trial.pack, "hit", 2).index, 2, {1}};
        QCOMPARE(trial.predicted(3).interruptChance, 0.3);
        trial.expectMean(3, 0.3,
                         [](const Combatant& unit) { return unit.standing() && !unit.charge; });
    }

    void aChargedAbilityStatesItsTurnsAndItsWholeDamage() {
        Trial trial("'charge_time': '7s', 'effects': [{'power': 30}]");
        QCOMPARE(trial.offered(3).first.chargeTurns, 2.0);
        QCOMPARE(trial.predicted(3).damage, 30.0);
    }

    void aBlockIsWorthTheAttacksThatItPrevents() {
        QCOMPARE(Trial(giving("hush")).predicted(3).statusWorth, -20.0);
    }

    void anEndlessStatusLastsAsLongAsTheFightIsExpectedTo() {
        Trial trial(giving("curse"));
        QCOMPARE(trial.predicted(3).statusWorth, -5.0 * 10);
    }

    void summonsAreWorthWhatTheyDealAndHalfOfWhatTheyDrawAsFarAsThereIsRoom() {
        // Three of the four fit. Each deals 10 and draws a fifth of 10, for two turns.
        Trial trial(
            "'target': 'self', 'effects': [{'kind': 'summon', 'summon': {'unit': 'brute', "
            "'count': 4, 'duration': 2}}]");
        QCOMPARE(trial.offered(1).first.summonWorth, 3 * 2 * (10 + 2 / 2.0));
    }

    void whereNobodyCanAttackTheFightIsExpectedToLastUntilItsCap() {
        Trial trial(
            "'target': 'self', 'effects': [{'kind': 'summon', 'summon': {'unit': 'brute'}}]");
        trial.unit(2).abilities.clear();
        trial.unit(3).abilities.clear();
        QCOMPARE(trial.offered(1).first.summonWorth, 29 * 10.0);
    }
};

FOE_TEST(EffectPredictionTest)
#include "effect_prediction_test.moc"
