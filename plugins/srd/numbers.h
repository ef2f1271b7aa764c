#pragma once

#include <optional>

#include "base/value.h"

namespace foe::srd {

/// No bonus, score, armour class or difficulty class is further from zero than this.
inline constexpr int kLargestStat = 1000;

/// A sum of dice and whole numbers.
struct Dice {
    /// Without spaces, and ready to be a formula: `2d6+3`.
    std::string formula;
    double mean = 0;
};

/// Reads `2d6 + 3`, `d8` or `4`. Gives nothing for other text, or past the limits of a formula.
std::optional<Dice> parseDice(std::string_view text);

/// A whole number within bounds, whether it is written as a number or as text.
std::optional<int> wholeNumber(const Value& value, int low, int high);

/// Reads the digits at `at` and moves past them. A very long number saturates.
std::optional<int> scanNumber(std::string_view text, std::size_t& at);

}  // namespace foe::srd
