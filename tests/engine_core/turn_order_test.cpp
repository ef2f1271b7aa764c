#include "balance/batch.h"
#include "balance/findings.h"
#include "support/map_game.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A battle in rows between units that cannot fall within it.
Fight contest(Mode mode, const std::string& ruleset, const std::vector<std::string>& party,
              const std::vector<std::string>& enemies) {
    const auto unit = [](const std::string& id, int speed, const std::string& abilities) {
        return "'" + id + "': {'speed': " + std::to_string(speed) +
               ", 'level': " + std::to_string(speed) +
               ", 'attributes': {'hp': 9999}, 'abilities': [" + abilities + "]}";
    };
    return mapFight({"........"}, party, enemies,
                    {.ruleset = "'seconds_per_turn': 1, " + ruleset,
                     .abilities = "'nova': {'charge_time': '2.5s', 'effects': [{'power': 500}]},"
                                  "'bash': {'cooldown': '2s', 'effects': [{'power': 30}, {'kind': "
                                  "'status', 'status': 'stunned', 'duration': '0.25s'}]}",
                     .units = join({unit("slow", 2, "'shoot'"), unit("middling", 4, "'shoot'"),
                                    unit("fast", 6, "'shoot'"), unit("mage", 4, "'nova'"),
                                    unit("basher", 4, "'shoot', 'bash'")},
                                   ","),
                     .mode = mode});
}

std::string actorsIn(const Fight& fight) {
    std::string order;
    for (const DecisionRecord& record : Chronicle(*fight.pack, fight.opening).records)
        order += std::to_string(record.situation.actor);
    return order;
}

/// The tick of each event of a kind.
struct Clock final : BattleObserver {
    std::map<EventKind, std::vector<std::int64_t>> ticks;

    explicit Clock(const Fight& fight) { Battle(*fight.pack).play(fight.opening, 1, *this); }
    void resolved(const Situation& after, std::span<const Event> events) override {
        happened(after, events);
    }
    void happened(const Situation& after, std::span<const Event> events) override {
        for (const Event& event : events) ticks[event.kind].push_back(after.tick);
    }
};

}  // namespace

class TurnOrderTest : public QObject {
    Q_OBJECT

private slots:
    void sideBySideTheSideThatWinsInitiativeGoesFirst() {
        const auto order = [](const std::string& ruleset) {
            return actorsIn(contest(Mode::Turn,
                                    "'initiative': 'a.level', 'max_rounds': 2" + ruleset,
                                    {"middling"}, {"slow", "fast"}));
        };
        QCOMPARE(order(""), "312312");
        QCOMPARE(order(", 'turn_order': 'sides'"), "321321");
        QCOMPARE(order(", 'actions_per_turn': 2"), "331122331122");
    }

    void severalActionsAreOneTurnToCooldownsAndToTheTurnCount() {
        const Fight fight =
            contest(Mode::Turn, "'max_rounds': 4, 'actions_per_turn': 2", {"basher"}, {"dummy"});
        std::string used;
        for (const DecisionRecord& record : Chronicle(*fight.pack, fight.opening).records) {
            if (record.situation.actor == 1)
                used += record.options[record.chosen].label[0] +
                        std::to_string(record.situation.find(1)->memory.turnsTaken);
        }
        QCOMPARE(used, "B0S0S1S1S2S2B3");
    }

    void gaugesFillBySpeed() {
        const std::string order =
            actorsIn(contest(Mode::Atb, "'max_rounds': 40", {"slow"}, {"middling", "fast"}));
        FOE_COMPARE_NEAR(static_cast<double>(std::ranges::count(order, '1')), 20, 1);
        FOE_COMPARE_NEAR(static_cast<double>(std::ranges::count(order, '2')), 40, 1);
        FOE_COMPARE_NEAR(static_cast<double>(std::ranges::count(order, '3')), 60, 1);
    }

    void theRulesetsFormulaBeatsTheUnitsSpeed() {
        const std::string order = actorsIn(contest(
            Mode::Atb, "'max_rounds': 10, 'gauge_speed': 'a.level == 2'", {"slow"}, {"fast"}));
        QCOMPARE(order, std::string(20, '1'));
        QVERIFY(
            actorsIn(contest(Mode::Atb, "'max_rounds': 10, 'gauge_speed': 0", {"slow"}, {"fast"}))
                .size() == 20);
    }

    void secondsRunOnTheClockInActiveTime() {
        Clock charging(contest(Mode::Atb, "'max_rounds': 8", {"mage"}, {"middling"}));
        const std::vector<std::int64_t>& began = charging.ticks[EventKind::BeganCharge];
        QCOMPARE(charging.ticks[EventKind::ReleasedCharge].at(0) - began.at(0), 150);
        FOE_COMPARE_NEAR(static_cast<double>(began.at(1) - began.at(0)), 150 + 60, 1);

        Clock stunning(contest(Mode::Atb, "'max_rounds': 3", {"basher"}, {"middling"}));
        QCOMPARE(stunning.ticks[EventKind::LostStatus].at(0) -
                     stunning.ticks[EventKind::GainedStatus].at(0),
                 15);
    }

    void aChargeCanBeInterruptedInActiveTime() {
        Clock clock(contest(Mode::Atb, "'max_rounds': 12", {"mage"}, {"basher"}));
        QVERIFY(clock.ticks[EventKind::Interrupted].size() >= 3);
        QVERIFY(clock.ticks[EventKind::ReleasedCharge].empty());
    }

    void unitsThatRegenerateFasterThanTheyHurtDrawAtTheCapInEveryMode() {
        for (const Mode mode : {Mode::Turn, Mode::Atb, Mode::Grid, Mode::Free}) {
            const PackPtr pack = packOf(
                "'rulesets': {'rules': {'max_rounds': 30}},"
                "'statuses': {'mending': {'duration': 0, 'tick_healing': 9}},"
                "'abilities': {'hit': {'melee': true, 'effects': [{'power': 5}]}},"
                "'units': {'troll': {'attributes': {'hp': 50}, 'abilities': ['hit']}}");
            Fight fight{pack, lineUp(*pack, {"troll"}, {"troll"}, mode)};
            for (Combatant& unit : fight.opening.units)
                unit.statuses.push_back({0, Countdown::endless()});
            const Tally tally = runBatch(fight, {.battles = 3});
            QVERIFY(tally.draws == 3 && tally.rounds.sum == 90 &&
                    tally.sides[kPartySide].damageDealt > 300);
            QCOMPARE(keyOf(findingsOf(fight, tally).at(0).kind), "stalemate");
        }
    }

    void twoLoneHealersSettleItBeforeTheCap() {
        const Fight fight = mapFight(
            {"12"}, {"monk"}, {"monk"},
            {.abilities = "'mend': {'target': 'ally', 'effects': [{'kind': 'heal', 'power': 30}]}",
             .units = "'monk': {'attributes': {'hp': 100}, 'abilities': ['shoot', 'mend']}",
             .mode = Mode::Turn});
        const Chronicle battle(*fight.pack, fight.opening);
        QVERIFY(battle.result.winner != Winner::Nobody && battle.result.rounds > 25);
        FOE_CONTAINS(noteOf(battle.records.back(), "patience"), "alone in a long battle");
    }
};

FOE_TEST(TurnOrderTest)
#include "turn_order_test.moc"
