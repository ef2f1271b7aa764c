#pragma once

#include <functional>
#include <stop_token>

#include "balance/fight.h"
#include "difficulty/score.h"
#include "log/recorded_battle.h"
#include "tally/tally.h"

namespace foe {

struct BatchSettings {
    std::uint64_t battles = 1000;
    std::uint64_t seed = 1;
    /// 0 uses every core. It never changes the result.
    unsigned threads = 0;
    /// How many battles come before these, when a batch is played in parts.
    std::uint64_t skipped = 0;
};

/// How one battle of a batch ended.
struct BattleEnding {
    Winner winner = Winner::Nobody;
    /// A game does not give these.
    BattleMeasures measures;
};

/// Ways to follow a batch. The functions are called one at a time, in the order of the battles,
/// from any of the batch's threads. What they throw ends the batch and comes out of `runBatch`.
struct BatchHooks {
    /// Given the results so far.
    std::function<void(const Tally&)> progress;
    /// If set, every battle is recorded in full and given to it.
    std::function<void(const RecordedBattle&)> record;
    /// Given each battle that the results count.
    std::function<void(const BattleEnding&)> ended;
    std::stop_token stop;
};

/// Plays a fight many times. If stopped, it returns the results of the first so many battles.
Tally runBatch(const Fight& fight, const BatchSettings& settings, const BatchHooks& hooks = {});

/// Plays one battle of a batch again, counted from 1, and records it.
RecordedBattle replayBattle(const Fight& fight, std::uint64_t batchSeed, std::uint64_t battle);

}  // namespace foe
