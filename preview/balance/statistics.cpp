#include "balance/statistics.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace foe {

Rate rateOf(std::uint64_t successes, std::uint64_t trials) {
    if (trials == 0) return {};
    constexpr double kZ = 1.959963984540054;
    const auto n = static_cast<double>(trials);
    const double share = static_cast<double>(successes) / n;
    const double pull = kZ * kZ / n;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = kZ * std::sqrt((share * (1 - share) + pull / 4) / n) / (1 + pull);
    return {share, successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach};
}

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

std::string Measure::text() const {
    if (!isShare) return fmt::format("{:.1f}", value);
    return value > 0 && value < 0.005 ? "<1%" : fmt::format("{:.0f}%", value * 100);
}

std::vector<Measure> behaviourOf(const Tally& tally, std::uint8_t side) {
    const SideTally& own = tally.sides[side];
    const auto each = [&](double total) {
        return ratio(total, static_cast<double>(tally.battles));
    };
    return {
        {"best_option_share", "Took the best option", ratio(own.bestChoices, own.decisions), true},
        {"focus_share", "Aimed at the focus target", ratio(own.focusChoices, own.aimedChoices),
         true},
        {"back_row_share", "Aimed at the back row", ratio(own.backRowChoices, own.aimedChoices),
         true},
        {"overkill_share", "Damage lost to overkill",
         ratio(own.overkill, own.damageDealt + own.overkill), true},
        {"guard_share", "Turns spent guarding", ratio(own.guards, own.decisions), true},
        {"wait_share", "Turns spent waiting", ratio(own.waits, own.decisions), true},
        {"damage_per_battle", "Damage a battle", each(own.damageDealt)},
        {"healing_per_battle", "Healing a battle", each(own.healing)},
        {"statuses_per_battle", "Statuses given a battle", each(own.statusesGiven)},
        {"items_per_battle", "Items used a battle", each(own.itemsUsed)},
        {"kills_per_battle", "Foes felled a battle", each(tally.sides[1 - side].fallen)},
        {"fled_per_battle", "Units fled a battle", each(own.fled)},
    };
}

std::vector<Measure> abilityUseOf(const Pack& pack, const Tally& tally, std::uint8_t side) {
    const SideTally& own = tally.sides[side];
    std::vector<Measure> uses;
    for (const auto& [index, count] : own.abilityUses) {
        const AbilityRule& ability = pack.abilities()[index];
        uses.push_back({ability.id, ability.name, ratio(count, own.decisions), true});
    }
    std::ranges::stable_sort(uses, std::greater<>(), &Measure::value);
    return uses;
}

}  // namespace foe
