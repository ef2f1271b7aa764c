#include "balance/comparison.h"

namespace foe {

PairableRun runPairable(const Fight& fight, const BatchSettings& settings, BatchHooks hooks) {
    PairableRun run;
    hooks.ended = [&](const BattleEnding& ending) {
        run.enemyWins.push_back(ending.winner == Winner::Enemies);
    };
    run.tally = runBatch(fight, settings, hooks);
    return run;
}

Comparison compareFights(const Fight& first, const Fight& second, const BatchSettings& settings,
                         const ComparisonHooks& hooks) {
    const auto play = [&](const Fight& fight, std::uint64_t before) {
        const auto progress = [&](const Tally& tally) {
            if (hooks.progress) hooks.progress(before + tally.battles);
        };
        return runPairable(fight, settings, {.progress = progress, .stop = hooks.stop});
    };
    const PairableRun one = play(first, 0);
    const PairableRun other = play(second, settings.battles);
    const Pairs pairs = pairUp(one.enemyWins, other.enemyWins);
    return {one.tally, other.tally, pairs, differenceOf(pairs)};
}

}  // namespace foe
