#include "balance/findings.h"
#include "base/json.h"
#include "support/fixtures.h"
#include "support/studies.h"
#include "support/test.h"
#include "tally/tally_document.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A duel of dice, in which the enemy takes what its profile thinks best of some abilities.
Fight duelWeighted(const std::string& weights, const std::string& abilities = "'hit'") {
    const PackPtr pack = packOf(
        "'rulesets': {'rules': {'max_rounds': 30}},"
        "'abilities': {'hit': {'effects': [{'amount': '1d6'}]},"
        "'poke': {'tags': ['feeble'], 'effects': [{'amount': 1}]},"
        "'tickle': {'effects': [{'amount': 0}]}, 'wink': {'effects': [{'amount': 0}]}},"
        "'profiles': {'foe': {'knobs': {'decision_quality': 1}, 'weights': {" +
        weights +
        "}}},"
        "'units': {'hero': {'abilities': ['hit']}, 'foe': {'profile': 'foe', 'abilities': [" +
        abilities + "]}}");
    return {pack, lineUp(*pack, {"hero"}, {"foe"})};
}

/// A sweep made up of unrelated tosses, with the enemies' chance at each point.
std::vector<SweepPoint> tossed(const std::vector<double>& chances, int battles,
                               std::uint64_t seed) {
    Random random(seed);
    std::vector<SweepPoint> points(chances.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].intelligence = static_cast<double>(i) / static_cast<double>(points.size() - 1);
        for (int battle = 0; battle < battles; ++battle) {
            points[i].enemyWins.push_back(random.chance(chances[i]));
            ++points[i].tally.battles;
            if (points[i].enemyWins.back()) ++points[i].tally.enemyWins;
        }
    }
    return points;
}

std::vector<Finding> findingsOver(const Fight& fight, std::vector<SweepPoint> points) {
    return findingsOf(Series{.fight = fight, .points = std::move(points)});
}

std::string kindsOf(const std::vector<Finding>& findings) {
    std::string kinds;
    for (const Finding& finding : findings)
        kinds += keyOf(finding.kind) + "@" + intelligenceText(*finding.intelligence) + " ";
    return kinds;
}

Winner winnerAt(const Fight& fight, double intelligence, std::uint64_t battle) {
    return replayBattle(withIntelligence(fight, kEnemySide, intelligence), 1, battle)
        .summary.result.winner;
}

}  // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void eachPointIsTheBatchAtItsIntelligenceOnTheSameSeeds() {
        const Fight fight = sampleFight();
        const std::vector<SweepPoint> points = sweepFight(fight, {40, 9, 2}, 3);
        QCOMPARE(points.size(), 3U);
        for (const auto& [index, intelligence] : {std::pair{0U, 0.0}, {1U, 0.5}, {2U, 1.0}}) {
            Fight alone = fight;
            for (Combatant& unit : std::span(alone.opening.units).last(4))
                unit.mind.intelligence = intelligence;
            QCOMPARE(points[index].intelligence, intelligence);
            QCOMPARE(points[index].tally.hash, runBatch(alone, {40, 9, 1}).hash);
        }
    }

    void wholeCurvesComeAtOnceAndSharpenToTheSameResults() {
        const Fight fight = sampleFight();
        Study study = planOf({fight}, {0, 0.5, 1}, {100});
        std::vector<double> margins;
        const auto grew = [&] {
            const Tally& last = study.series[0].points.back().tally;
            if (last.battles == study.series[0].points.front().tally.battles)
                margins.push_back(estimateOf(study.series[0].points[1].tally).margin());
        };
        QVERIFY(playStudy(study, 0, {.grew = grew}));
        QVERIFY(margins.size() > 2 && std::ranges::is_sorted(margins, std::greater()));
        const std::vector<SweepPoint> atOnce = sweepFight(fight, {100}, 3);
        for (std::size_t i = 0; i < atOnce.size(); ++i) {
            QVERIFY(toDocument(study.series[0].points[i].tally) == toDocument(atOnce[i].tally));
            QVERIFY(study.series[0].points[i].enemyWins == atOnce[i].enemyWins);
        }
    }

    void aStoppedSweepKeepsWhatItHasAndSaysNothingOfTheRest() {
        std::stop_source stop;
        Study study = planOf({duelWeighted("")}, {0, 0.5, 1}, {100});
        const auto progress = [&](double share) {
            if (share > 0.4) stop.request_stop();
        };
        QVERIFY(!playStudy(study, 1, {.progress = progress, .stop = stop.get_token()}));
        const std::vector<SweepPoint>& points = study.series[0].points;
        QVERIFY(points[0].tally.battles == 100 && points[1].tally.battles == 32 &&
                points[2].tally.battles == 0);
        QCOMPARE(kindsOf(findingsOf(study.series[0])), "");
    }

    void eachPointStopsAtTheWantedPrecisionOnAnyNumberOfThreads() {
        const auto play = [](unsigned threads) {
            Study study = planOf({duelWeighted("'tags': {'feeble': [0, 9]}", "'hit', 'poke'")},
                                 {0, 1}, {kMostForPrecision});
            study.precision = 0.03;
            playStudy(study, threads);
            return study.series[0].points;
        };
        const std::vector<SweepPoint> points = play(1);
        // An even fight needs 1.96 squared x 0.25 / 0.03 squared, or 1,067; a hopeless one far
        // fewer.
        QVERIFY(points[0].tally.battles > 1000 && points[0].tally.battles < 1150);
        QVERIFY(points[1].tally.battles < 300);
        for (const SweepPoint& point : points) QVERIFY(estimateOf(point.tally).margin() <= 0.03);
        QCOMPARE(play(8)[0].tally.hash, points[0].tally.hash);
    }

    void aMeansIntervalIsThatOnPaper() {
        Tally tally{.battles = 4};
        for (const double rounds : {2, 4, 4, 10}) tally.rounds.add(rounds);
        // The variance is (9 + 1 + 1 + 25) / 3, and the standard error the root of a quarter of
        // that.
        const Rate mean = estimateOf(tally, Quantity::Rounds);
        QCOMPARE(mean.value, 5);
        FOE_COMPARE_NEAR(mean.margin(), 1.96 * std::sqrt(3.0), 1e-3);
    }

    void aHarmfulHabitFromPointEightIsFoundThereWithABattleThatShowsIt() {
        const Fight fight = duelWeighted(
            "'tags': {'feeble': {'curve': 'steps', 'keys': [[0, 0], [0.8, 9]]}}", "'hit', 'poke'");
        const Finding finding = findingsOver(fight, sweepFight(fight, {.battles = 50})).front();
        QCOMPARE(kindsOf({finding}), "smarter_plays_worse@0.8 ");
        FOE_CONTAINS(finding.message(), "Smarter plays worse from 0.8");
        QVERIFY(winnerAt(fight, 0.7, finding.sighting.battle) == Winner::Enemies);
        QVERIFY(winnerAt(fight, 0.8, finding.sighting.battle) == Winner::Party);
    }

    void aProfileThatIgnoresIntelligenceIsFoundGivenEnoughBattles() {
        const Fight fight = duelWeighted("");
        QCOMPARE(kindsOf(findingsOver(fight, sweepFight(fight, {.battles = 100}))),
                 "intelligence_makes_no_difference@1 ");
        QCOMPARE(kindsOf(findingsOver(fight, sweepFight(fight, {.battles = 10}))), "");
    }

    void theSamplesCurveOnlyRises() {
        const Fight fight = sampleFight();
        const std::string kinds = kindsOf(findingsOver(
            fight, sweepFight(fight, {.battles = static_cast<std::uint64_t>(scaled(2000))}, 6)));
        QVERIFY2(kinds.find("smarter") == kinds.npos && kinds.find("intelligence") == kinds.npos,
                 kinds.c_str());
    }

    void noiseAloneSeldomPassesForAFall() {
        const Fight fight = duelWeighted("");
        const int sweeps = scaled(2000);
        int alarms = 0;
        for (int seed = 0; seed < sweeps; ++seed) {
            const auto points = tossed(std::vector(11, 0.5), 300, static_cast<std::uint64_t>(seed));
            if (kindsOf(findingsOver(fight, points)).starts_with("smarter")) ++alarms;
        }
        qInfo("%d false alarms in %d sweeps", alarms, sweeps);
        QVERIFY(alarms <= 0.05 * sweeps);
    }

    void aLongFallIsOneFindingAndASecondFallAnother() {
        const Fight fight = duelWeighted("");
        QCOMPARE(kindsOf(findingsOver(fight, tossed({0.9, 0.7, 0.5, 0.3, 0.1}, 1000, 1))),
                 "smarter_plays_worse@0.25 ");
        QCOMPARE(kindsOf(findingsOver(fight, tossed({0.5, 0.2, 0.7, 0.9, 0.6}, 1000, 1))),
                 "smarter_plays_worse@0.25 smarter_plays_worse@1 ");
    }

    void whatManyPointsFindIsSaidOnce() {
        const Fight fight = duelWeighted("", "'hit', 'tickle', 'wink'");
        std::vector<SweepPoint> points = sweepFight(fight, {.battles = 200});
        for (const std::size_t index : {2U, 3U, 4U, 5U, 9U}) points[index].tally.draws = 7;
        const std::vector<Finding> findings = findingsOver(fight, points);
        QCOMPARE(kindsOf(findings),
                 "intelligence_makes_no_difference@1 unused_ability@0 "
                 "unused_ability@0 stalemate@0.2 ");
        FOE_CONTAINS(findings[2].message(), "Wink");
        FOE_CONTAINS(findings[2].message(), "Wink is never used. Of ");
        FOE_CONTAINS(findings[3].message(), "7 of 200");
        FOE_CONTAINS(findings[3].message(), "at intelligence 0.2 to 0.5, 0.9.");
    }
};

FOE_TEST(SweepTest)
#include "sweep_test.moc"
