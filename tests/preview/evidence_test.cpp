// Whether the balance lab's figures can be trusted, which takes many battles to tell.

#include "balance/findings.h"
#include "project/study_request.h"
#include "support/fixtures.h"
#include "support/studies.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

class EvidenceTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleHasNoFindings() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        for (const auto& [id, encounter] : project.assets().encounters) {
            Study study = studyOf(project, {id}, isOnMap(encounter.mode) ? 3 : kSweepSteps, 1);
            study.battles = scaled(1000);
            playStudy(study);
            for (const Finding& finding : findingsOf(study.series.front()))
                QFAIL((id + ": " + finding.message()).c_str());
        }
    }

    void fightsOfEqualStrengthOnOtherSeedsDifferOneTimeInTwenty() {
        const PackPtr pack = packOf(
            "'abilities': {'hit': {'effects': [{'amount': '1d6'}]}},"
            "'units': {'duellist': {'abilities': ['hit']}}");
        const Fight duel{pack, lineUp(*pack, {"duellist"}, {"duellist"})};
        for (const auto& [fight, battles, trials] :
             {std::tuple{duel, 200U, scaled(10'000)}, {sampleFight(), 100U, scaled(1000)}}) {
            int alarms = 0;
            for (std::uint64_t trial = 0; trial < static_cast<std::uint64_t>(trials); ++trial) {
                Study study = planOf({fight, fight}, {0.5}, {battles, 2 * trial});
                study.series[1].seed = 2 * trial + 1;
                playStudy(study);
                if (differenceOf(*study.pairsAt(0.5)).significant()) ++alarms;
            }
            qInfo("%d of %d comparisons of %u battles are called significant", alarms, trials,
                  battles);
            FOE_COMPARE_NEAR(static_cast<double>(alarms) / trials, 0.05,
                             shareTolerance(0.05, trials));
        }
    }

    void tuningMirrorReachesItsTargetsOnSeedsOfOurOwn() {
        // A tenth of the battles gives the root of ten times the tolerance.
        const double tolerance = 0.03 * std::sqrt(10.0 / scaled(10));
        const ScratchProject scratch;
        const Project project(scratch.path());
        const TuneResult result = tuneMirror(project, {.tolerance = tolerance});
        QVERIFY(result.isReached && result.checkSeed != 1);
        TuneDraft draft(project, {"mirror"}, "balanced", "tuned", dialsAt(project, "balanced", {}));
        const Fight tuned = draft.fightWith(result.values);
        for (const TunedPoint& point : result.points) {
            const Tally tally =
                runBatch(withIntelligence(tuned, kEnemySide, point.target.intelligence),
                         {static_cast<std::uint64_t>(scaled(20'000)), 777});
            qInfo("at %g: %.1f%%", point.target.intelligence, 100 * estimateOf(tally).value);
            FOE_COMPARE_NEAR(estimateOf(tally).value, point.target.winRate, tolerance);
        }
    }

    void aLooseToleranceDoesNotPutATargetOutOfReach() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        const TuneGoal goal{{{0, 0.3}}, dialsAt(project, "raider", {}), 0.08};
        TuneDraft draft(project, {}, "raider", "tuned", goal.dials);
        const TuneResult result = *tune(goal, std::bind_front(&TuneDraft::fightWith, &draft));
        QVERIFY(result.points[0].before.high < 0.22 && result.isReached);
    }

    void adaptationFollowsEachPlayerAndThrowingOneEncounterGainsLittle() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        Rehearsal rehearsal = rehearsalOf(project, encountersToRehearse(project));
        rehearsal.playthroughs = scaled(40);
        const std::vector<RehearsedPlayer> players = rehearse(rehearsal);
        const auto endOf = [&](std::size_t player) {
            return players[player].settled().intelligence.value;
        };
        for (std::size_t i = 0; i < players.size(); ++i)
            qInfo("%s ends at %.2f, winning %.0f%%", players[i].key.c_str(), endOf(i),
                  100 * players[i].settled().partyWinRate);
        QVERIFY(endOf(0) < 0.3 && endOf(2) > 0.7);
        QVERIFY(endOf(0) < endOf(1) && endOf(1) < endOf(2));
        QVERIFY(players[3].over(0, 100).partyWinRate < players[0].over(0, 100).partyWinRate &&
                endOf(3) > endOf(0) + 0.3);
    }
};

FOE_TEST(EvidenceTest)
#include "evidence_test.moc"
