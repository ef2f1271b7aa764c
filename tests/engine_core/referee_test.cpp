#include "battle/referee.h"

#include "support/bout.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

PackPtr rules() {
    static const PackPtr pack = packOf(
        "'rulesets': {'rules': {'guard_damage': 0.5, 'seconds_per_turn': 2, 'flee_chance': "
        "'a.is(`coward`)',"
        "'attributes': [{'id': 'atk', 'default': 10}], 'elements': [{'id': 'fire'}], 'resources': "
        "[{'id': 'mp', 'regeneration': 1}]}},"
        "'statuses': {'burning': {'duration': 2, 'tick_damage': 3, 'element': 'fire'}, 'stunned': "
        "{'duration': 1, 'disables': true},"
        "'strong': {'duration': '4.5s', 'modifiers': [{'attribute': 'atk', 'add': 5, 'multiply': "
        "2}]}},"
        "'abilities': {'hit': {'melee': true, 'effects': [{'amount': 'a.atk'}]},"
        "'blast': {'area': 'row', 'costs': {'mp': 4}, 'effects': [{'power': 7}]},"
        "'slow': {'cooldown': 2, 'effects': [{}]}, 'timed': {'cooldown': '1.5s', 'effects': [{}]},"
        "'twice': {'uses': 2, 'effects': [{}]}, 'breath': {'recharge': 0.25, 'effects': [{'power': "
        "0}]},"
        "'ignite': {'effects': [{'kind': 'status', 'status': 'burning'}]},"
        "'stun': {'effects': [{'kind': 'status', 'status': 'stunned'}]},"
        "'hold': {'save_chance': 1, 'effects': [{'kind': 'status', 'status': 'stunned', "
        "'duration': 9, 'repeat_save': true}]},"
        "'flex': {'target': 'self', 'effects': [{'kind': 'status', 'status': 'strong'}]},"
        "'drink': {'target': 'ally', 'costs': {'mp': 99}, 'effects': [{'kind': 'heal', 'power': "
        "30}]}},"
        "'items': {'potion': {'ability': 'drink'}},"
        "'units': {'hero': {'attributes': {'hp': 100, 'mp': 6}, 'items': {'potion': 1},"
        "'abilities': ['hit', 'blast', 'slow', 'timed', 'twice', 'breath', 'ignite', 'stun', "
        "'hold', 'flex']},"
        "'orc': {'attributes': {'hp': 200}, 'weaknesses': {'fire': 2}, 'abilities': ['hit']},"
        "'scout': {'row': 'back', 'tags': ['coward'], 'attributes': {'hp': 50}}}");
    return pack;
}

/// The hero, 1, against the orcs 2 and 3 and the scout 4 behind them.
struct Table : Bout {
    Table() : Bout(rules(), {"hero"}, {"orc", "orc", "scout"}) {}

    Refusal use(const std::string& ability, UnitId target = 2) {
        return turn(1, useOf(*rules(), ability, target));
    }

    /// For each of so many turns, x if the hero could use the ability and a dot if not.
    std::string attempts(const std::string& ability, int turns) {
        std::string marks;
        while (turns-- > 0) marks += use(ability) == Refusal::None ? 'x' : '.';
        return marks;
    }
};

constexpr Intent kPotion{.kind = ActionKind::Item, .index = 0, .target = 1};

void expectRefusal(Table& table, UnitId id, const Intent& intent, Refusal reason) {
    const Situation before = table.referee.situation();
    QCOMPARE(std::string(describe(table.referee.perform(id, intent))),
             std::string(describe(reason)));
    QVERIFY(table.referee.situation() == before);
    QCOMPARE(table.referee.events().size(), 1U);
    QCOMPARE(table.referee.events()[0].refusal, reason);
}

}  // namespace

class RefereeTest : public QObject {
    Q_OBJECT

private slots:
    void aBadCommandIsRefusedAndChangesNothing() {
        Table table;
        const auto use = [](const char* ability, UnitId target) {
            return useOf(*rules(), ability, target);
        };
        expectRefusal(table, 1, {}, Refusal::NotItsTurn);
        table.referee.startTurn(1, 1);
        table.unit(3).hp = 0;
        expectRefusal(table, 2, use("hit", 1), Refusal::NotItsTurn);
        expectRefusal(table, 1, {ActionKind::Move}, Refusal::NotAllowed);
        expectRefusal(table, 1, {ActionKind::Flee}, Refusal::NotAllowed);
        expectRefusal(table, 1, use("drink", 1), Refusal::NotOwned);
        expectRefusal(table, 1, use("unheard_of", 2), Refusal::NotOwned);
        expectRefusal(table, 1, {.kind = ActionKind::Item, .index = 7, .target = 1},
                      Refusal::NotOwned);
        for (const UnitId target : {0, 1, 3, 99})
            expectRefusal(table, 1, use("hit", target), Refusal::BadTarget);
        expectRefusal(table, 1, use("flex", 2), Refusal::BadTarget);
        expectRefusal(table, 1, use("hit", 4), Refusal::OutOfReach);

        Combatant& hero = table.unit(1);
        hero.resources[0].left = 3;
        expectRefusal(table, 1, use("blast", 2), Refusal::CannotPay);
        hero.abilities[2].cooldown = {1};
        expectRefusal(table, 1, use("slow", 2), Refusal::OnCooldown);
        hero.abilities[4].timesUsed = 2;
        expectRefusal(table, 1, use("twice", 2), Refusal::NoUsesLeft);
        hero.abilities[5].spent = true;
        expectRefusal(table, 1, use("breath", 2), Refusal::NotRecharged);
        hero.items[0].count = 0;
        expectRefusal(table, 1, kPotion, Refusal::NoUsesLeft);

        QCOMPARE(table.referee.perform(1, use("hit", 2)), Refusal::None);
        expectRefusal(table, 1, use("hit", 2), Refusal::NotItsTurn);
    }

    void cooldownsAndUsesLimitAnAbility() {
        QCOMPARE(Table().attempts("slow", 7), "x..x..x");
        QCOMPARE(Table().attempts("timed", 5), "x.x.x");
        QCOMPARE(Table().attempts("twice", 5), "xx...");
    }

    void resourcesAreSpentAndReturnUpToTheirPool() {
        // Mana as each turn starts: 6, 3, 4, 1, 2, 3, 4.
        QCOMPARE(Table().attempts("blast", 7), "x.x...x");
    }

    void aSpentAbilityRechargesByItsChance() {
        const int turns = scaled(100'000);
        const auto used =
            static_cast<double>(std::ranges::count(Table().attempts("breath", turns), 'x'));
        FOE_COMPARE_NEAR(used / turns, 0.25, shareTolerance(0.25, turns));
    }

    void aStatusTicksOnItsHoldersTurnsAndRenewsWithoutStacking() {
        Table table;
        table.use("ignite");
        table.use("ignite");
        for (const double hp : {194, 188, 188}) {
            table.turn(2);
            QCOMPARE(table.unit(2).hp, hp);
        }
        QVERIFY(table.unit(2).statuses.empty());
    }

    void aTickCanKillBeforeTheUnitActs() {
        Table table;
        table.use("ignite");
        table.unit(2).hp = 4;
        QVERIFY(!table.referee.startTurn(2, 1));
        QCOMPARE(table.unit(2).hp, 0.0);
        QCOMPARE(table.referee.events().front().surplus, 2.0);
        QCOMPARE(table.referee.events().back().kind, EventKind::Fell);
    }

    void aDurationInSecondsRoundsUpToWholeTurns() {
        Table table;
        table.use("flex", 1);
        for (const double hp : {170, 140, 110, 100}) {
            table.use("hit");
            QCOMPARE(table.unit(2).hp, hp);
        }
    }

    void aDisabledUnitLosesItsTurnUntilTheStatusEndsOrItSaves() {
        for (const char* ability : {"stun", "hold"}) {
            Table table;
            table.use(ability);
            QCOMPARE(table.turn(2), Refusal::NotItsTurn);
            QCOMPARE(table.turn(2), Refusal::None);
        }
    }

    void anItemIsSpentInPlaceOfTheAbilitysCosts() {
        Table table;
        table.unit(1).hp = 80;
        QCOMPARE(table.turn(1, kPotion), Refusal::None);
        QCOMPARE(table.unit(1).hp, 100.0);
        QCOMPARE(table.unit(1).resources[0].left, 6.0);
        QCOMPARE(table.turn(1, kPotion), Refusal::NoUsesLeft);
    }

    void guardingLastsUntilTheUnitsNextTurn() {
        Table table;
        table.turn(2, {ActionKind::Guard});
        table.use("hit");
        QCOMPARE(table.unit(2).hp, 195.0);
        table.turn(2);
        table.use("hit");
        QCOMPARE(table.unit(2).hp, 185.0);
    }

    void anAreaCoversOnlyItsRow() {
        Table table;
        table.use("blast", 3);
        QVERIFY(table.unit(2).hp == 193 && table.unit(3).hp == 193 && table.unit(4).hp == 50);
    }

    void meleeReachesTheBackRowOnceTheFrontIsGone() {
        Table table;
        table.unit(2).hp = 0;
        QCOMPARE(table.use("hit", 4), Refusal::OutOfReach);
        table.unit(3).fled = true;
        QCOMPARE(table.use("hit", 4), Refusal::None);
    }

    void aUnitThatFleesIsOutOfTheFight() {
        Table table;
        QCOMPARE(table.turn(4, {ActionKind::Flee}), Refusal::None);
        QCOMPARE(table.use("slow", 4), Refusal::BadTarget);
        QVERIFY(!table.referee.startTurn(4, 1));
    }
};

FOE_TEST(RefereeTest)
#include "referee_test.moc"
