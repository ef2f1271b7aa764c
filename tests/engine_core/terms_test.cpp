#include "support/own_options.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The score of the first option under a profile that has only these weights.
double scoreOf(const OwnGame& game, const std::string& weights, const std::string& tuning = "") {
    Value all = json(
        "{'damage': 0, 'kill': 0, 'healing': 0, 'status': 0, 'summon': 0, 'threat': 0, 'cost': 0, "
        "'item_use': 0, 'focus': 0, 'friendly_fire': 0, 'distance': 0}");
    const Value own = json("{" + weights + "}");
    for (const auto& [key, value] : own.members()) all.set(key, value);
    const PackPtr pack =
        packOf("'profiles': {'p': {'weights': " + writeJsonLine(all) +
               ", 'knobs': {'focus_fire': 1, 'resource_management': 0}}}, 'project': {'tuning': {" +
               tuning + "}}");
    const DecisionRecord record = recordOf(*pack, game.situation, mindOf(*pack, "p", 0.5));
    return std::ranges::find(record.options, 1U, &ScoredOption::id)->score;
}

OwnGame offering(const std::vector<Outcome>& outcomes) {
    OwnGame game;
    game.offer(outcomes);
    return game;
}

}  // namespace

class TermsTest : public QObject {
    Q_OBJECT

private slots:
    void damageIsOverTheMeanFullHealth() {
        QCOMPARE(scoreOf(offering({{3, 30}}), "'damage': 2"), 0.6);
        QCOMPARE(scoreOf(offering({{3, 30}, {4, 10}}), "'damage': 1"), 0.4);
    }

    void aWeightIsTakenAtTheIntelligence() {
        QCOMPARE(scoreOf(offering({{3, 30}}), "'damage': [1, 5]"), 0.9);
    }

    void overkillCountsForNothing() {
        QCOMPARE(scoreOf(offering({{4, 500}}), "'damage': 1"), 0.5);
        OwnGame fallen = offering({{4, 500, 1}});
        fallen.situation.find(4)->hp = 0;
        QCOMPARE(scoreOf(fallen, "'damage': 1, 'kill': 1"), 0.0);
    }

    void harmToAlliesCountsAgainst() {
        QCOMPARE(scoreOf(offering({{3, 30}, {2, 10}}), "'damage': 1"), 0.2);
        QCOMPARE(scoreOf(offering({{2, 10, 0.25}}), "'kill': 1"), -0.25);
    }

    void killIsTheChanceOfKilling() {
        QCOMPARE(scoreOf(offering({{4, 40, 0.3}}), "'kill': 2"), 0.6);
    }

    void healingCountsByTwiceTheMissingShare() {
        QCOMPARE(scoreOf(offering({{.unit = 2, .healing = 40}}), "'healing': 1"), 0.4 * 2 * 0.75);
        QCOMPARE(scoreOf(offering({{.unit = 2, .healing = 999}}), "'healing': 1"), 0.9 * 2 * 0.75);
        QCOMPARE(scoreOf(offering({{.unit = 4, .healing = 10}}), "'healing': 1"), -0.1 * 2 * 0.5);
    }

    void aStatusIsWorthItsDamageToTheActorsSide() {
        QCOMPARE(scoreOf(offering({{.unit = 3, .statusWorth = -15}, {.unit = 2, .statusWorth = 5}}),
                         "'status': 1"),
                 0.2);
    }

    void threatScalesDamageByTheRootOfItsShare() {
        OwnGame game = offering({{3, 10}});
        game.situation.find(3)->threat = 36;
        game.situation.find(4)->threat = 14;
        // 36 is 1.44 times the mean of 25.
        QCOMPARE(scoreOf(game, "'damage': 1, 'threat': 1"), 0.12);
        QCOMPARE(scoreOf(game, "'damage': 1, 'threat': 0.5"), 0.11);
        QCOMPARE(scoreOf(game, "'damage': 1"), 0.1);
    }

    void targetsCountsThoseHelpfullyTouched() {
        QCOMPARE(scoreOf(offering({{3, 1}, {4, 1}, {2, 0}}), "'targets': 1"), 2.0);
        QCOMPARE(scoreOf(offering({{3, 1}, {4, 1}, {2, 1}}), "'targets': 1"), 1.0);
    }

    void costsAndSummonsAreAsTheOptionStates() {
        OwnGame game;
        Option& option = game.offer({});
        option.cost = 0.25;
        option.itemsUsed = 2;
        option.distanceMoved = 6;
        option.summonWorth = 70;
        QCOMPARE(scoreOf(game, "'cost': -1"), -0.25);
        QCOMPARE(scoreOf(game, "'item_use': -1"), -2.0);
        QCOMPARE(scoreOf(game, "'item_use': -1", "'item_use': 3"), -6.0);
        QCOMPARE(scoreOf(game, "'distance': -0.5"), -3.0);
        QCOMPARE(scoreOf(game, "'summon': 1"), 0.7);
        QCOMPARE(scoreOf(game, "'summon': 1", "'summon': 2"), 1.4);
    }

    void costsShrinkWhenNoOptionMattersMuch() {
        // 5 HP is a fifth of the 25 at which costs count in full.
        OwnGame game;
        game.offer({{3, 5}}).cost = 1;
        QCOMPARE(scoreOf(game, "'cost': -0.1"), -0.02);
        QVERIFY(scoreOf(game, "'cost': -0.1, 'damage': 1") > 0);
        game.offer({{4, 10}});
        QCOMPARE(scoreOf(game, "'cost': -0.1"), -0.04);
    }

    void focusGoesToTheFoeThatCanBeKilledSoonest() {
        OwnGame game = offering({{3, 30}, {4, 10}});
        game.situation.find(3)->exposure = 20;
        game.situation.find(4)->exposure = 20;
        QCOMPARE(scoreOf(game, "'focus': 1"), 0.1);
        game.situation.find(3)->exposure = 40;
        QCOMPARE(scoreOf(game, "'focus': 1"), 0.3);
        QCOMPARE(scoreOf(game, "'focus': 1", "'focus': 2"), 0.6);
    }

    void protectCountsHelpForAHurtAllyAndHarmToItsAttacker() {
        QCOMPARE(scoreOf(offering({{.unit = 2, .healing = 40}}), "'protect': 1"), 0.3);
        QCOMPARE(scoreOf(offering({{.unit = 1, .healing = 40}}), "'protect': 1"), 0.0);
        OwnGame game = offering({{3, 20}, {4, 40}});
        game.situation.find(3)->memory.lastTarget = 2;
        QCOMPARE(scoreOf(game, "'protect': 1"), 0.15);
    }

    void retreatAppliesOnlyBelowItsShare() {
        const OwnGame game = offering({{.unit = 1, .averted = 10}});
        QCOMPARE(scoreOf(game, "'retreat': 2, 'retreat_below': 0.21"), 0.2);
        QCOMPARE(scoreOf(game, "'retreat': 2, 'retreat_below': 0.2"), 0.0);
    }

    void flatBonusesGoOnlyToUsefulOptions() {
        for (const double damage : {0.0, 5.0}) {
            OwnGame game;
            game.offer({{3, damage}}, ActionKind::Ability, {symbolOf("magical")});
            QCOMPARE(scoreOf(game, "'tags': {'magical': 3, 'physical': 7}"),
                     damage > 0 ? 3.0 : 0.0);
            QCOMPARE(scoreOf(game, "'persistence': 2"), 0.0);
            game.situation.find(1)->memory.lastOption = 1;
            QCOMPARE(scoreOf(game, "'persistence': 2"), damage > 0 ? 2.0 : 0.0);
        }
    }
};

FOE_TEST(TermsTest)
#include "terms_test.moc"
