#include "options/lineup.h"

#include <algorithm>

#include "options/legality.h"

namespace foe {
namespace {

/// A share has at least this many, or else all.
constexpr std::size_t kSmallestShare = 32;

std::size_t strideFor(std::size_t count) {
    return std::max<std::size_t>(1, count / kSmallestShare);
}

}  // namespace

void Lineup::take(const Situation& situation, std::span<const Combatant* const> units) {
    units_ = units;
    sideCount_ = 0;
    for (std::uint32_t i = 0; i < units.size(); ++i) {
        std::uint8_t& slot = slots_[units[i]->side];
        if (slot >= sideCount_ || units[sides_[slot].members.front()]->side != units[i]->side) {
            slot = static_cast<std::uint8_t>(sideCount_++);
            if (sides_.size() < sideCount_) sides_.emplace_back();
            sides_[slot].members.clear();
        }
        sides_[slot].members.push_back(i);
    }
    for (Side& side : std::span(sides_).first(sideCount_)) {
        const Combatant* back = nullptr;
        side.foes.clear();
        for (std::uint32_t i = 0; i < units.size(); ++i) {
            if (&sideOf(units[i]->side) != &side) {
                side.foes.push_back(i);
            } else if (units[i]->row == Row::Back) {
                back = units[i];
            }
        }
        side.stride = strideFor(std::min(side.members.size(), side.foes.size()));
        side.sheltersBackRow = back != nullptr && isSheltered(situation, *back);
    }
}

Lineup::Share Lineup::alliesOf(const Combatant& unit) const {
    const std::span<const std::uint32_t> members = sideOf(unit.side).members;
    const std::size_t stride = strideFor(members.size());
    return {members, stride == 1 ? 0 : rankOf(unit, members) % stride, stride};
}

std::size_t Lineup::rankOf(const Combatant& unit, std::span<const std::uint32_t> among) const {
    const auto idOf = [&](std::uint32_t position) { return units_[position]->id; };
    return static_cast<std::size_t>(std::ranges::lower_bound(among, unit.id, {}, idOf) -
                                    among.begin());
}

}  // namespace foe
