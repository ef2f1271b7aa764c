#pragma once

#include <string>
#include <vector>

#include "balance/fight.h"
#include "tally/tally.h"

namespace foe {

/// A share or a mean, and the range that holds the true one 95 times in 100.
struct Rate {
    double value = 0;
    double low = 0;
    double high = 1;

    /// Half of the range's width.
    double margin() const { return (high - low) / 2; }
};

/// The Wilson score interval, which stays sound near 0 and 1 and on few trials.
Rate rateOf(std::uint64_t successes, std::uint64_t trials);

/// What a sweep plots over intelligence.
enum class Quantity : std::uint8_t { WinRate, Rounds, PartyDamage, PartyFallen, EnemiesFallen };
inline constexpr std::array kQuantities{Quantity::WinRate, Quantity::Rounds, Quantity::PartyDamage,
                                        Quantity::PartyFallen, Quantity::EnemiesFallen};
/// "rounds", and "Fight length, in rounds".
std::string keyOf(Quantity quantity);
std::string labelOf(Quantity quantity);
/// The enemies' win rate, or a mean over the battles with its normal interval.
Rate estimateOf(const Tally& tally, Quantity quantity = Quantity::WinRate);
/// "54.2%" or "10.7".
std::string valueText(double value, Quantity quantity = Quantity::WinRate);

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

/// The share of the enemies' turns that each of their abilities took, the most used first. Keys
/// are ability ids.
std::vector<Measure> abilityUseOf(const Pack& pack, const Tally& tally);

}  // namespace foe
