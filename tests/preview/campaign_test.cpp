#include "balance/campaign.h"

#include "balance/par.h"
#include "balance/statistics.h"
#include "project/fight_request.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Settings startingAt(double intelligence) {
    Settings settings;
    settings.adaptation.enabled = true;
    settings.adaptation.start = intelligence;
    return settings;
}

/// A good player on `mirror`, and the enemies' intelligence at which it wins four in five.
const ParEstimate& evenPoint() {
    static const ParEstimate found = *estimatePar(
        withIntelligence(sampleFight(), kPartySide, 0.8),
        {.battles = static_cast<std::uint64_t>(std::max(1000, scaled(4000))), .seed = 77});
    return found;
}

Campaign campaignOf(double partyIntelligence) {
    Campaign campaign{withIntelligence(sampleFight(), kPartySide, partyIntelligence), {}, "mirror"};
    campaign.encounter.par = evenPoint().par;
    return campaign;
}

/// How far some campaigns take intelligence from the even point.
struct Drift {
    double mean = 0;
    double standardError = 0;
};

Drift driftOf(Campaign campaign, int runs) {
    const Settings settings = startingAt(evenPoint().intelligence);
    double sum = 0;
    double squares = 0;
    for (campaign.seed = 1; std::cmp_less_equal(campaign.seed, runs); ++campaign.seed) {
        Difficulty difficulty(settings);
        const double drift =
            runCampaign(campaign, difficulty).back().intelligence - evenPoint().intelligence;
        sum += drift;
        squares += drift * drift;
    }
    const double mean = sum / runs;
    const Drift drift{mean, std::sqrt((squares / runs - mean * mean) / (runs - 1))};
    qInfo("drift %+.4f, standard error %.4f", drift.mean, drift.standardError);
    return drift;
}

/// The hero, who acts first, needs 5 rounds to win and takes 4 blows on the way.
Fight duelAgainst(int blow) {
    const PackPtr pack = packOf(
        "'rulesets': {'rules': {'initiative': 'a.level'}}, 'abilities': {'hit': {'effects': "
        "[{'power': 2}]}, 'blow': {'effects': [{'power': " +
        std::to_string(blow) +
        "}]}},"
        "'units': {'hero': {'level': 2, 'attributes': {'hp': 100}, 'abilities': ['hit']},"
        "'brute': {'abilities': ['blow']}}");
    return {pack, lineUp(*pack, {"hero"}, {"brute"})};
}

}  // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    void theParOfADuelWithoutLuckIsAsOnPaper() {
        // 20% of HP and everyone standing leave 0.3 for speed, so 5 rounds are 1.2 pars.
        const ParEstimate found = *estimatePar(duelAgainst(20), {.battles = 4});
        QVERIFY(found.partyWinRate == 1 && found.turnsPerEnemy == 5);
        QCOMPARE(found.par, 4.17);
        FOE_COMPARE_NEAR(found.meanScore, 0.5, 0.001);
    }

    void aWalkoverSaysThatNoParMakesItEvenAndAHopelessFightHasNone() {
        const ParEstimate found = *estimatePar(duelAgainst(1), {.battles = 4});
        QCOMPARE(found.par, 3.33);
        FOE_COMPARE_NEAR(found.meanScore, (0.96 + 1 + 0) / 3, 1e-9);
        QVERIFY(!estimatePar(duelAgainst(50), {.battles = 4}));
    }

    void underItsParAnEvenPlayerScoresAHalfOnOtherSeeds() {
        const ParEstimate& even = evenPoint();
        double sum = 0;
        const auto add = [&](const BattleEnding& one) {
            sum += battleScore(one.measures, even.par);
        };
        const Tally tally =
            runBatch(withIntelligence(campaignOf(even.partyIntelligence).fight, kEnemySide,
                                      even.intelligence),
                     {.battles = static_cast<std::uint64_t>(scaled(10'000))}, {.ended = add});
        const auto battles = static_cast<double>(tally.battles);
        const double winRate = rateOf(tally.partyWins, tally.battles).value;
        qInfo("at %.3f, par %.2f: wins %.4f, mean score %.4f", even.intelligence, even.par, winRate,
              sum / battles);
        // Both this batch and the search's, of 1,000 battles or more, are samples.
        const double tolerance = shareTolerance(0.8, 1 / (1 / battles + 1 / 1000.0));
        FOE_COMPARE_NEAR(winRate, 0.8, tolerance);
        // A win scores about 0.625, so the score varies that much less than the win rate.
        FOE_COMPARE_NEAR(sum / battles, 0.5, 0.625 * tolerance);
    }

    void aWeakPlayerBringsIntelligenceDown() {
        const Drift drift = driftOf(campaignOf(0), scaled(100));
        QVERIFY(drift.mean + 4 * drift.standardError < -0.1);
    }

    void aStrongPlayerTakesItUp() {
        const Drift drift = driftOf(campaignOf(1), scaled(100));
        QVERIFY(drift.mean - 4 * drift.standardError > 0.1);
    }

    void anEvenPlayerStaysOnAverageWithinOneBattlesChange() {
        Campaign campaign = campaignOf(evenPoint().partyIntelligence);
        const Drift retrying = driftOf(campaign, scaled(600));
        campaign.id.clear();
        // Without retries, whose losses count for less and so pull a little upwards.
        const Drift movingOn = driftOf(campaign, scaled(600));
        FOE_COMPARE_NEAR(movingOn.mean, 0, 0.05);
        FOE_COMPARE_NEAR(retrying.mean, 0, 0.05);
    }

    void losingOnPurposeGainsNoMoreThanTwoLossesDo() {
        const ScratchProject scratch;
        Project project(scratch.path());
        project.apply(
            {{{AssetKind::Profile, "quitter"},
              json("{'weights': {'damage': -1, 'kill': -1, 'healing': -1, 'status': -1}}")}});
        Campaign campaign{prepareFight(project, {.encounter = "mirror",
                                                 .partyProfile = "quitter",
                                                 .partyIntelligence = 1}),
                          {},
                          "mirror",
                          30};
        const Settings settings = startingAt(0.5);
        Difficulty difficulty(settings);
        for (const DifficultyUpdate& update : runCampaign(campaign, difficulty))
            QVERIFY(!update.measures.won);
        // 0.05 x (1 + 1/2 + 1/4 + ...)
        FOE_COMPARE_NEAR(difficulty.intelligence(Mode::Turn), 0.4, 1e-9);

        // The same losses, each at an encounter of its own, go all the way.
        campaign.id.clear();
        difficulty.reset();
        QCOMPARE(runCampaign(campaign, difficulty).back().intelligence, 0);
    }

    void aCampaignSavedAfterAnyBattleGoesOnAsIfUnbroken() {
        Campaign campaign{sampleFight(), {}, "mirror", 40};
        const Settings settings = startingAt(0.7);
        Difficulty unbroken(settings);
        const std::vector<DifficultyUpdate> whole = runCampaign(campaign, unbroken);
        QVERIFY(std::ranges::count(whole, 0.5, &DifficultyUpdate::weight) > 0);

        campaign.battles = 1;
        std::string saved = Difficulty(settings).save();
        for (const DifficultyUpdate& expected : whole) {
            Difficulty resumed(settings);
            QCOMPARE(describe(resumed.load(saved)), "");
            QVERIFY(runCampaign(campaign, resumed).front() == expected);
            saved = resumed.save();
        }
        QCOMPARE(saved, unbroken.save());
    }

    void aCampaignAndASearchForParCanBeStopped() {
        const Settings settings = startingAt(0.5);
        Difficulty difficulty(settings);
        std::stop_source stop;
        const auto progress = [&](const DifficultyUpdate& update) {
            if (update.battle == 3) stop.request_stop();
        };
        QCOMPARE(runCampaign({sampleFight()}, difficulty, {progress, stop.get_token()}).size(), 3U);
        QVERIFY(!estimatePar(sampleFight(), {}, {.stop = stop.get_token()}));
    }
};

FOE_TEST(CampaignTest)
#include "campaign_test.moc"
