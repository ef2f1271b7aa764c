#pragma once

#include "balance/batch.h"

namespace foe {

/// The share of battles that an even player wins.
inline constexpr double kEvenWinRate = 0.8;

/// A par, and the battles that it was taken from.
struct ParEstimate {
    /// In turns per enemy, to two decimals.
    double par = 0;
    /// Where the party came nearest to winning four battles in five.
    double intelligence = 0;
    double partyIntelligence = 0;
    double partyWinRate = 0;
    /// Of the party's wins there.
    double turnsPerEnemy = 0;
    /// Of all battles there, under this par. It is 0.5 unless no par can make it so.
    double meanScore = 0;
};

/// Ways to follow the search, under the terms of `BatchHooks`.
struct ParHooks {
    /// Given the battles played so far, of `kParBatches` times the batch's size.
    std::function<void(std::uint64_t played)> progress;
    std::stop_token stop;
};

struct IntelligenceLimits {
    double lowest = 0;
    double highest = 1;
};

/// How many batches `estimatePar` plays.
inline constexpr int kParBatches = 10;

/// The par under which an even player scores 0.5 on average. It finds that player by moving the
/// enemies' intelligence within `limits` and, past those, the party's. Nothing if the party never
/// wins, or if it is stopped.
std::optional<ParEstimate> estimatePar(const Fight& fight, const BatchSettings& settings,
                                       const ParHooks& hooks = {}, IntelligenceLimits limits = {});

}  // namespace foe
