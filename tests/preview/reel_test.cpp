#include "explain/why_not.h"
#include "log/narration.h"
#include "support/logs.h"
#include "support/refereed_game.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Reel wholeReel(const LogSource& log, std::uint64_t battle) {
    const BattleSummary summary = log.battle(battle);
    return log.reel(summary.firstDecision, summary.firstDecision, summary.lastDecision);
}

std::vector<Glimpse> glimpsesOf(const Reel& reel) {
    std::vector<Glimpse> all;
    std::ranges::transform(reel.stills, std::back_inserter(all), &Still::glimpse);
    return all;
}

}  // namespace

class ReelTest : public QObject {
    Q_OBJECT

private slots:
    void aReelHasItsOwnBattleFromStartToEndAndAgreesWithItsDecisions() {
        const LogPtr log = simulatedLog(sampleFight("goblin_rush"), 3);
        const Reel reel = wholeReel(*log, 2);
        for (std::size_t i = 0; i + 1 < reel.stills.size(); ++i)
            QCOMPARE(reel.stills[i].glimpse.tick, static_cast<Tick>(6 * i));
        QCOMPARE(reel.stills.back().decision, log->battle(2).lastDecision);
        for (std::uint64_t number = log->battle(2).firstDecision;
             number < log->battle(2).lastDecision; number += 17) {
            const Situation decided = log->step(number).record.situation;
            const Instant instant = reel.at(static_cast<double>(decided.tick));
            // Half of what a dodge covers between two glimpses.
            QVERIFY(flat::distance(situationAt(instant, decided).find(decided.actor)->position,
                                   decided.find(decided.actor)->position) < 0.5);
        }
    }

    void twoBattlesThatAGameRunsAtOnceHaveAReelEach() {
        const Fight fight = sampleFight("goblin_rush");
        RefereedGame game(*fight.pack, "goblin_rush", battleSeed(1, 1));
        const LogPtr log = logOfPlay(game, [&] {
            foe_battle* other = nullptr;
            const auto def = sized(foe_referee_def{.mode = FOE_MODE_ACTION, .encounter = "mirror"});
            game.must(foe_referee_create(game.runtime, &def, &other, &game.error));
            for (auto clock = sized<foe_clock>(); clock.is_over == 0;) {
                game.must(foe_tick(other, 10, &clock, &game.error));
                game.must(foe_tick(game.battle, 10, &clock, &game.error));
            }
            foe_battle_destroy(other);
        });
        QVERIFY(glimpsesOf(wholeReel(*log, 1)) == glimpsesOf(wholeReel(*simulatedLog(fight), 1)));
        QCOMPARE(wholeReel(*log, 2).stills.front().glimpse.figures.size(), 8U);
    }

    void anAttacksResultIsWhatItDidWhenItLandedAndWhyNotNamesTheToken() {
        const LogPtr log = simulatedLog(sampleFight("goblin_rush"));
        int hits = 0;
        int tokenless = 0;
        for (std::uint64_t number = 1; number <= log->decisionCount(); ++number) {
            const Step step = log->step(number);
            const UnitId actor = step.record.situation.actor;
            for (const Event& event : step.result) {
                QVERIFY(narrate(step, event).find("Unit ") == std::string::npos &&
                        narrate(step, event).find("does not know") == std::string::npos);
                if (event.kind != EventKind::Damaged) continue;
                QCOMPARE(event.source, actor);
                ++hits;
            }
            if (actor == 3 && !step.record.situation.engagement->tokens.melee) {
                QCOMPARE(keyOf(whyNot(step, {ActionKind::Ability, "strike"}).cause), "token");
                ++tokenless;
            }
        }
        int allHits = 0;
        for (const Still& still : wholeReel(*log, 1).stills)
            allHits += static_cast<int>(std::ranges::count_if(still.events, [](const Event& one) {
                return one.kind == EventKind::Damaged && one.source != kNobody;
            }));
        QVERIFY(hits == allHits && hits > 20 && tokenless > 5);
    }
};

FOE_TEST(ReelTest)
#include "reel_test.moc"
