#include "balance/pairs.h"

#include <algorithm>
#include <cmath>

#include "base/portable_math.h"

namespace foe {
namespace {

/// The square of the normal deviate that leaves 2.5% in each tail.
constexpr double kZSquared = 3.841458820694124;
constexpr int kHalvings = 60;

/// The highest true difference that the score test does not reject, where of `n` pairs `b` favour
/// the first run and `c` the second.
double upperLimit(double b, double c, double n) {
    double inside = (b - c) / n;
    double outside = 1;
    for (int i = 0; i < kHalvings; ++i) {
        const double delta = (inside + outside) / 2;
        // The likeliest share of pairs that favour the second run, were the difference `delta`.
        const double linear = (2 * n - b + c) * delta - b - c;
        const double square = linear * linear + 8 * n * c * delta * (1 - delta);
        const double share = (std::sqrt(std::max(square, 0.0)) - linear) / (4 * n);
        const double gap = b - c - n * delta;
        const double variance = n * (2 * share + delta * (1 - delta));
        (gap * gap <= kZSquared * variance ? inside : outside) = delta;
    }
    return inside;
}

}  // namespace

Pairs pairUp(const EnemyWins& first, const EnemyWins& second) {
    Pairs pairs{.battles = std::min(first.size(), second.size())};
    // From the last, so that each example ends as the earliest.
    for (std::uint64_t battle = pairs.battles; battle > 0; --battle) {
        if (first[battle - 1] == second[battle - 1]) {
            pairs.alikeExample = battle;
        } else if (first[battle - 1]) {
            ++pairs.onlyFirst;
            pairs.onlyFirstExample = battle;
        } else {
            ++pairs.onlySecond;
            pairs.onlySecondExample = battle;
        }
    }
    return pairs;
}

Difference differenceOf(const Pairs& pairs) {
    if (pairs.battles == 0) return {};
    const auto b = static_cast<double>(pairs.onlyFirst);
    const auto c = static_cast<double>(pairs.onlySecond);
    const auto n = static_cast<double>(pairs.battles);
    return {(b - c) / n, -upperLimit(c, b, n), upperLimit(b, c, n)};
}

double chanceOfLead(std::uint64_t heads, std::uint64_t tails) {
    if (heads == 0) return 1;
    // The sum below runs from its largest term outwards, which needs heads to lead.
    if (heads <= tails) return 1 - chanceOfLead(tails + 1, heads - 1);
    const auto tosses = static_cast<double>(heads + tails);
    double logChance = -tosses * portable::log(2);
    for (std::uint64_t i = 1; i <= tails; ++i) {
        logChance += portable::log(static_cast<double>(heads + i) / static_cast<double>(i));
    }
    double term = portable::exp(logChance);
    double chance = term;
    for (std::uint64_t left = tails; left > 0 && term > 0; --left) {
        term *= static_cast<double>(left) / (tosses - static_cast<double>(left) + 1);
        chance += term;
    }
    return chance;
}

}  // namespace foe
