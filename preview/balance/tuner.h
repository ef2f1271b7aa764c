#pragma once

#include "balance/batch.h"
#include "balance/statistics.h"

namespace foe {

/// A number of a profile that tuning may move, at each end of its range.
struct Dial {
    std::string path;
    std::string label;
    Scalar original;
    /// No key leaves these.
    double least = 0;
    double most = 1;
    /// A move that is large enough to tell. Distance from the original is counted in these.
    double stride = 1;

    /// With its ends moved by so many strides, and any keys between in proportion.
    Scalar moved(double atZero, double atOne) const;
};

/// The enemies' win rate that is wanted at an intelligence.
struct TuneTarget {
    double intelligence = 0;
    double winRate = 0;
};

struct TuneGoal {
    std::vector<TuneTarget> targets;
    std::vector<Dial> dials;
    /// How far from its target a win rate may end.
    double tolerance = 0.03;
    /// At each target in the check, from which the search takes its own sizes. At 0, enough for an
    /// interval of half the tolerance.
    std::uint64_t battles = 0;
    std::uint64_t seed = 1;
    unsigned threads = 0;
};

/// A target, and how the original and the result did there on seeds that the search never saw.
struct TunedPoint {
    TuneTarget target;
    Rate before;
    Rate after;
    bool isReached = false;
};

struct TuneResult {
    /// One for each dial. If the targets are out of reach, these came nearest.
    std::vector<Scalar> values;
    std::vector<TunedPoint> points;
    bool isReached = false;
    /// Of the check, at each point.
    std::uint64_t battles = 0;
    std::uint64_t checkSeed = 0;
    std::uint64_t battlesPlayed = 0;
};

/// The fight in which the enemies have these values, one for each dial.
using FightMaker = std::function<Fight(std::span<const Scalar>)>;

struct TuneHooks {
    /// Given a guess at the share that is done, and the nearest win rates so far.
    std::function<void(double share, std::span<const double> winRates)> progress;
    std::stop_token stop;
};

/// Finds values near the originals that give the wanted win rates. Nothing if it is stopped.
std::optional<TuneResult> tune(const TuneGoal& goal, const FightMaker& make,
                               const TuneHooks& hooks = {});

}  // namespace foe
