#pragma once

#include "balance/batch.h"
#include "balance/pairs.h"

namespace foe {

/// A batch's results, with what it takes to pair it with another on the same seeds.
struct PairableRun {
    Tally tally;
    EnemyWins enemyWins;
};

/// As `runBatch`, but keeps who won each battle. It sets `hooks.ended` itself.
PairableRun runPairable(const Fight& fight, const BatchSettings& settings, BatchHooks hooks = {});

/// Two fights on the same seeds.
struct Comparison {
    Tally first;
    Tally second;
    Pairs pairs;
    /// In the enemies' win rate: the first fight's less the second's.
    Difference difference;
};

/// Ways to follow a comparison, under the terms of `BatchHooks`.
struct ComparisonHooks {
    /// Given the battles played so far, of twice the batch's size.
    std::function<void(std::uint64_t played)> progress;
    std::stop_token stop;
};

/// Plays one fight, then the other. If stopped, it pairs the battles that both have had.
Comparison compareFights(const Fight& first, const Fight& second, const BatchSettings& settings,
                         const ComparisonHooks& hooks = {});

}  // namespace foe
