#pragma once

#include <cstdint>
#include <vector>

/// Statistics of two runs that were played on the same seeds.
namespace foe {

/// Whether the enemies won each battle of a run, in order.
using EnemyWins = std::vector<bool>;

/// Two runs, battle by battle. Only the battles that ended differently tell them apart.
struct Pairs {
    std::uint64_t battles = 0;
    /// The battles that the enemies won in only the first run, and in only the second.
    std::uint64_t onlyFirst = 0;
    std::uint64_t onlySecond = 0;
    /// The earliest of each of those, and the earliest that ended alike; from 1, and 0 for none.
    std::uint64_t onlyFirstExample = 0;
    std::uint64_t onlySecondExample = 0;
    std::uint64_t alikeExample = 0;

    bool operator==(const Pairs&) const = default;
};

/// Pairs the battles that both runs have.
Pairs pairUp(const EnemyWins& first, const EnemyWins& second);

/// The first run's enemy win rate less the second's, and its 95% interval.
struct Difference {
    double value = 0;
    double low = -1;
    double high = 1;

    /// Whether the interval leaves out 0.
    bool significant() const { return low > 0 || high < 0; }

    bool operator==(const Difference&) const = default;
};

/// Tango's score interval, which keeps a sound width when few battles differ, or none.
Difference differenceOf(const Pairs& pairs);

/// The chance of `heads` or more in `heads + tails` tosses of a fair coin: the exact sign test.
double chanceOfLead(std::uint64_t heads, std::uint64_t tails);

}  // namespace foe
