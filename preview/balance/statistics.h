#pragma once

#include <string>
#include <vector>

#include "balance/fight.h"
#include "balance/tally.h"

namespace foe {

/// A share, and the range that holds the true one 95 times in 100.
struct Rate {
    double value = 0;
    double low = 0;
    double high = 1;
};

/// The Wilson score interval, which stays sound near 0 and 1 and on few trials.
Rate rateOf(std::uint64_t successes, std::uint64_t trials);

/// `part / whole`, or 0 if the whole is.
double ratio(double part, double whole);

/// One figure about how a side fights.
struct Measure {
    /// Its name in JSON.
    std::string key;
    std::string label;
    double value = 0;
    /// From 0 to 1, and shown as a percentage.
    bool isShare = false;

    /// "42%" or "3.1".
    std::string text() const;
};

std::vector<Measure> behaviourOf(const Tally& tally, std::uint8_t side);
/// The same for any side or unit.
std::vector<Measure> behaviourOf(const SideTally& own, std::uint64_t battles);

/// How often and for how long a phase runs.
struct PhaseStatistics {
    /// The ids of the profile and of its phase.
    std::string profile;
    std::string phase;
    std::string label;
    /// The share of battles in which some unit entered it.
    Rate reached;
    /// The mean round in which it was first entered, and the mean turns that a unit took in it.
    double round = 0;
    double turns = 0;
};

/// Every phase of the opening's units, reached or not, and of any other profile that began on its
/// own.
std::vector<PhaseStatistics> phaseStatisticsOf(const Fight& fight, const Tally& tally);

/// The share of a side's turns that each ability took, the most used first. Keys are ability ids.
std::vector<Measure> abilityUseOf(const Pack& pack, const Tally& tally, std::uint8_t side);

}  // namespace foe
