#include "balance/batch.h"

#include "balance/findings.h"
#include "balance/statistics.h"
#include "io/failure.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Every figure of a tally, to the last bit.
std::string figuresOf(const Tally& tally) {
    Value all = Value::list({tally.battles, tally.partyWins, tally.enemyWins, tally.draws,
                             static_cast<double>(tally.rounds.sum), tally.decisions,
                             tally.optionsScored, hashText(tally.hash)});
    for (const std::uint64_t first : tally.firstEnding) all.items().emplace_back(first);
    for (const std::uint8_t side : {kPartySide, kEnemySide}) {
        for (const Measure& measure : behaviourOf(tally, side))
            all.items().emplace_back(measure.value);
    }
    for (const auto& [symbol, ability] : tally.abilities) all.items().emplace_back(ability.uses);
    return writeJsonLine(all);
}

Fight duel(const std::string& hero, const std::string& enemy) {
    const PackPtr pack = packOf(
        "'rulesets': {'rules': {'max_rounds': 25, 'initiative': 'a.level'}},"
        "'statuses': {'mending': {'duration': 99, 'tick_healing': 9}},"
        "'abilities': {'hit': {'effects': [{'power': 4}]}, 'tickle': {'effects': [{'power': 0}]}},"
        "'units': {'slow': {'abilities': ['hit']}, 'quick': {'level': 2, 'abilities': ['hit', "
        "'tickle']}}");
    return {pack, lineUp(*pack, {hero}, {enemy})};
}

}  // namespace

class BatchTest : public QObject {
    Q_OBJECT

private slots:
    void aDuelWithoutLuckIsCountedAsOnPaper() {
        // The enemy strikes first, and its third blow of 4 takes the last 2 of 10 HP.
        const Tally tally = runBatch(duel("slow", "quick"), {.battles = 20});
        QVERIFY(tally.enemyWins == 20 && tally.partyWins == 0 && tally.draws == 0);
        QVERIFY(tally.rounds.sum == 60 && tally.decisions == 100);
        const SideTally& enemies = tally.sides[kEnemySide];
        QVERIFY(enemies.damageDealt == 200 && enemies.overkill == 40 && enemies.fallen == 0);
        QVERIFY(tally.sides[kPartySide].damageDealt == 160 && tally.sides[kPartySide].fallen == 20);
        const Rate taken = estimateOf(tally, Quantity::PartyDamage);
        QVERIFY(taken.value == 10 && taken.margin() == 0);
        QVERIFY(tally.partyFallen.sum == 20 && tally.enemiesFallen.sum == 0);
    }

    void aCoinBreaksTiesOfInitiative() {
        const Tally tally = runBatch(duel("slow", "slow"), {.battles = 2000});
        FOE_COMPARE_NEAR(static_cast<double>(tally.enemyWins) / 2000, 0.5,
                         shareTolerance(0.5, 2000));
    }

    void regeneratingUnitsDrawAtTheCapWithAFinding() {
        Fight fight = duel("slow", "slow");
        for (Combatant& unit : fight.opening.units) unit.statuses = {{0, {99}}};
        const Tally tally = runBatch(fight, {.battles = 4});
        QVERIFY(tally.draws == 4 && tally.rounds.sum == 100);
        const std::vector<Finding> findings = findingsOf(fight, tally);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(keyOf(findings[0].kind), "stalemate");
        FOE_CONTAINS(findings[0].message(), "25 rounds");
    }

    void anAbilityThatIsNeverChosenIsAFinding() {
        const Fight fight = duel("slow", "quick");
        QVERIFY(findingsOf(fight, runBatch(fight, {.battles = 5})).empty());
        const std::vector<Finding> findings = findingsOf(fight, runBatch(fight, {.battles = 100}));
        QCOMPARE(findings.size(), 1U);
        FOE_CONTAINS(findings[0].message(), "Tickle");
    }

    void mirrorFavoursNeitherSide() {
        const Tally tally =
            runBatch(sampleFight(), {.battles = static_cast<std::uint64_t>(scaled(20'000))});
        const auto decided = static_cast<double>(tally.enemyWins + tally.partyWins);
        FOE_COMPARE_NEAR(static_cast<double>(tally.enemyWins) / decided, 0.5,
                         shareTolerance(0.5, decided));
    }

    void aSummonsThatFellsTheLastFoeInItsLastTurnWins() {
        // The caller summons, the hero kills it, and the imp has one turn, in which it kills him.
        const PackPtr pack = packOf(
            "'rulesets': {'rules': {'initiative': 'a.level'}}, 'abilities': {'hit': {'effects': "
            "[{'power': 99}]},"
            "'call': {'target': 'self', 'effects': [{'kind': 'summon', 'summon': {'unit': 'imp', "
            "'duration': 1}}]}},"
            "'profiles': {'caller': {'rules': [{'id': 'r', 'abilities': ['call']}]}, 'hero': "
            "{'rules': [{'id': 'r', 'abilities': ['hit'], 'conditions': [{'kind': 'identity', "
            "'who': 'target', 'unit': 'caller'}]}]}},"
            "'units': {'hero': {'level': 2, 'profile': 'hero', 'abilities': ['hit']}, 'imp': "
            "{'level': 3, 'abilities': ['hit']},"
            "'caller': {'level': 3, 'profile': 'caller', 'abilities': ['call']}}");
        const Tally tally = runBatch({pack, lineUp(*pack, {"hero"}, {"caller"})}, {.battles = 1});
        QVERIFY(tally.enemyWins == 1 && tally.rounds.sum == 2 &&
                tally.sides[kEnemySide].fallen == 1);
    }

    // These must hold on every compiler and platform. If a change to the brain is meant to move
    // them, raise kBrainVersion too; a change to the sample's heroes or to `balanced` also moves
    // them.
    void mirrorHasItsKnownHashInEachMode() {
        std::string hashes;
        for (const Mode mode : {Mode::Turn, Mode::Atb, Mode::Grid, Mode::Free, Mode::Action})
            hashes += hashText(runBatch(sampleFight("mirror", mode), {.battles = 50}).hash) + " ";
        QCOMPARE(hashes,
                 "c1583277fe012c54 f9b82631bd89df38 455e864213e4d0ce 3082fe1db0d89b4d "
                 "12a9f03c6becb8cc ");
    }

    void threadsNeverChangeTheResultAndTheSeedDoes() {
        const Fight fight = sampleFight();
        const Tally alone = runBatch(fight, {150, 7, 1});
        QCOMPARE(alone.battles, 150U);
        for (const unsigned threads : {2U, 8U})
            QCOMPARE(figuresOf(runBatch(fight, {150, 7, threads})), figuresOf(alone));
        QVERIFY(runBatch(fight, {150, 8, 1}).hash != alone.hash);
    }

    void aStoppedBatchGivesItsFirstBattles() {
        const Fight fight = sampleFight();
        std::stop_source stop;
        const BatchHooks hooks{.progress = [&](const Tally&) { stop.request_stop(); },
                               .stop = stop.get_token()};
        const Tally tally = runBatch(fight, {1'000'000, 1, 4}, hooks);
        QVERIFY(tally.battles > 0 && tally.battles < 1'000'000);
        QCOMPARE(figuresOf(tally), figuresOf(runBatch(fight, {tally.battles, 1, 1})));
    }

    void whatAHookThrowsEndsTheBatch() {
        const BatchHooks hooks{
            .record = [](const RecordedBattle&) { throw Failure("The disk is full."); }};
        QCOMPARE(failureOf([&] { runBatch(sampleFight(), {1'000'000, 1, 4}, hooks); }),
                 "The disk is full.");
    }

    void theIntervalIsWilsons() {
        // From Newcombe (1998), "Two-sided confidence intervals for the single proportion".
        FOE_COMPARE_NEAR(rateOf(81, 263).low, 0.2553, 5e-5);
        FOE_COMPARE_NEAR(rateOf(81, 263).high, 0.3662, 5e-5);
        FOE_COMPARE_NEAR(rateOf(0, 20).high, 0.1611, 5e-5);
        QVERIFY(rateOf(0, 20).low == 0 && rateOf(20, 20).high == 1);
        QVERIFY(rateOf(0, 0).low == 0 && rateOf(0, 0).high == 1);
    }
};

FOE_TEST(BatchTest)
#include "batch_test.moc"
