#pragma once

#include <span>

#include "balance/comparison.h"
#include "balance/findings.h"

namespace foe {

/// The usual number of points in a sweep: every tenth.
inline constexpr int kSweepSteps = 11;

/// A batch at one intelligence of the enemies.
struct SweepPoint : PairableRun {
    double intelligence = 0;
};

/// Ways to follow a sweep, under the terms of `BatchHooks`.
struct SweepHooks {
    /// Given the points that are finished, and the results so far of the one being played.
    std::function<void(std::span<const SweepPoint> finished, double intelligence, const Tally&)>
        progress;
    std::stop_token stop;
};

/// Plays a fight at `steps` intelligences, 2 or more, spread evenly from 0 to 1, with the same
/// seeds at each. If stopped, it returns the points that were finished.
std::vector<SweepPoint> sweepFight(const Fight& fight, const BatchSettings& settings,
                                   int steps = kSweepSteps, const SweepHooks& hooks = {});

/// What the curve shows, and then what its points do, each said once. All have an intelligence.
std::vector<Finding> findingsOf(const Fight& fight, std::span<const SweepPoint> points);

/// A point's intelligence for people, to three digits: "0.333".
std::string intelligenceText(double intelligence);

}  // namespace foe
