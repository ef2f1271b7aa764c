#include "support/fixtures.h"
#include "support/studies.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Fight mirrorAt(double intelligence) {
    return withIntelligence(sampleFight(), kEnemySide, intelligence);
}

/// Each fight stays at its own intelligence.
Pairs pairsOf(const Fight& first, const Fight& second, const BatchSettings& settings,
              double level = 0.5) {
    Study study = planOf({first, second}, {level}, settings);
    study.series[1].points = {{intelligenceOf(second, kEnemySide)}};
    playStudy(study, settings.threads);
    return pairUp(study.series[0].points[0].enemyWins, study.series[1].points[0].enemyWins);
}

/// How often the interval holds the true difference, summed over every way that the pairs can fall.
double coverage(int battles, double onlyFirst, double onlySecond) {
    double covered = 0;
    for (int b = 0; b <= battles; ++b) {
        for (int c = 0; b + c <= battles; ++c) {
            const Difference found =
                differenceOf({static_cast<std::uint64_t>(battles), static_cast<std::uint64_t>(b),
                              static_cast<std::uint64_t>(c)});
            if (found.low > onlyFirst - onlySecond || found.high < onlyFirst - onlySecond) continue;
            const int alike = battles - b - c;
            covered += std::tgamma(battles + 1) / std::tgamma(b + 1) / std::tgamma(c + 1) /
                       std::tgamma(alike + 1) * std::pow(onlyFirst, b) * std::pow(onlySecond, c) *
                       std::pow(1 - onlyFirst - onlySecond, alike);
        }
    }
    return covered;
}

}  // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void battlesArePairedByTheirNumber() {
        QVERIFY(pairUp({true, false, true, true, false, true}, {true, true, false, false, false}) ==
                (Pairs{5, 2, 1, 3, 2, 1}));
    }

    void theIntervalIsTangos() {
        // These limits come from maximising the likelihood numerically, not from its closed form.
        const Difference found = differenceOf({50, 12, 2});
        QCOMPARE(found.value, 0.2);
        FOE_COMPARE_NEAR(found.low, 0.0611, 5e-5);
        FOE_COMPARE_NEAR(found.high, 0.3447, 5e-5);
        QVERIFY(found.significant() && differenceOf({50, 2, 12}).significant());
        QVERIFY(!differenceOf({50, 3, 0}).significant() && !differenceOf({}).significant());
    }

    void theIntervalStaysSoundWhenFewBattlesDiffer() {
        // With none, it is Wilson's limit for 0 of 20 on each side; with all, twice that wide.
        FOE_COMPARE_NEAR(differenceOf({20}).low, -0.1611, 5e-5);
        FOE_COMPARE_NEAR(differenceOf({20}).high, 0.1611, 5e-5);
        FOE_COMPARE_NEAR(differenceOf({20, 20}).low, 1 - 2 * 0.16113, 5e-5);
        QCOMPARE(differenceOf({20, 20}).high, 1);
        for (const auto& [first, second] : std::vector<std::pair<double, double>>{
                 {0.01, 0}, {0.02, 0.01}, {0.05, 0.05}, {0.3, 0.1}, {0.4, 0.4}}) {
            QVERIFY(coverage(100, first, second) > 0.92);
        }
        FOE_COMPARE_NEAR(coverage(100, 0.3, 0.1), 0.95, 0.01);
    }

    void theSignTestIsExact() {
        FOE_COMPARE_NEAR(chanceOfLead(5, 0), 1.0 / 32, 1e-12);
        FOE_COMPARE_NEAR(chanceOfLead(8, 2), (45.0 + 10 + 1) / 1024, 1e-12);
        FOE_COMPARE_NEAR(chanceOfLead(2, 2), 11.0 / 16, 1e-12);
        FOE_COMPARE_NEAR(chanceOfLead(1, 3), 15.0 / 16, 1e-12);
        QCOMPARE(chanceOfLead(0, 0), 1);
        // Summed in whole numbers.
        FOE_COMPARE_NEAR(chanceOfLead(1050, 950), 0.0134, 5e-5);
    }

    void aFightComparedWithItselfShowsNoDifference() {
        const Pairs same = pairsOf(mirrorAt(0.5), mirrorAt(0.5), {.battles = 100});
        QVERIFY(same.battles == 100 && same.onlyFirst == 0 && same.onlySecond == 0);
        QVERIFY(differenceOf(same).value == 0 && !differenceOf(same).significant());
    }

    void sharpEnemiesBeatClumsyOnesOnAnyNumberOfThreads() {
        const Pairs alone = pairsOf(mirrorAt(1), mirrorAt(0), {100, 7, 1}, 1);
        QVERIFY(differenceOf(alone).low > 0);
        const auto winsAt = [](double intelligence) {
            return static_cast<double>(runBatch(mirrorAt(intelligence), {100, 7}).enemyWins);
        };
        QCOMPARE(differenceOf(alone).value, (winsAt(1) - winsAt(0)) / 100);
        for (const unsigned threads : {2U, 8U})
            QVERIFY(pairsOf(mirrorAt(1), mirrorAt(0), {100, 7, threads}, 1) == alone);
    }

    void aStoppedComparisonPairsWhatBothHavePlayed() {
        std::stop_source stop;
        const auto progress = [&](double share) {
            if (share > 0.5) stop.request_stop();
        };
        Study study = planOf({sampleFight(), sampleFight("crypt")}, {0.5}, {64});
        QVERIFY(!playStudy(study, 1, {.progress = progress, .stop = stop.get_token()}));
        const Pairs pairs = study.pairsAt(0.5).value();
        QVERIFY(pairs.battles > 0 && pairs.battles < 64);
        QVERIFY(pairs == pairsOf(sampleFight(), sampleFight("crypt"), {pairs.battles}));
    }
};

FOE_TEST(ComparisonTest)
#include "comparison_test.moc"
