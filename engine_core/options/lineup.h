#pragma once

#include <span>
#include <vector>

#include "brain/situation.h"

namespace foe {

/// Who is measured against whom. That is everyone, until two sides are so large that the pairs
/// would take all of a decision's time. Each unit then has an even share of the others, of which
/// each stands for several. Units are given by their positions in the list that was taken.
class Lineup {
public:
    /// Every `stride`th of some units, from `first` on.
    struct Share {
        std::span<const std::uint32_t> units;
        std::size_t first = 0;
        std::size_t stride = 1;

        /// How many each stands for.
        double weight() const { return static_cast<double>(stride); }
        template <class Visit>
        void forEach(Visit visit) const {
            for (std::size_t i = first; i < units.size(); i += stride) visit(units[i]);
        }
    };

    /// The standing units, by rising id. They must outlive the calls that follow.
    void take(const Situation& situation, std::span<const Combatant* const> units);

    int sizeOf(std::uint8_t side) const { return static_cast<int>(sideOf(side).members.size()); }
    /// As `isSheltered`.
    bool shelters(const Combatant& unit) const {
        return unit.row == Row::Back && sideOf(unit.side).sheltersBackRow;
    }

    /// The unit need not be in the list, but one of its side must be.
    Share foesOf(const Combatant& unit) const {
        const Side& side = sideOf(unit.side);
        return {side.foes, side.stride == 1 ? 0 : rankOf(unit, side.members) % side.stride,
                side.stride};
    }
    Share alliesOf(const Combatant& unit) const;
    /// Visits those whose share a unit is in, each with how many it stands for.
    template <class Visit>
    void forEachAttackerOf(const Combatant& unit, Visit visit) const {
        for (const Side& side : std::span(sides_).first(sideCount_)) {
            if (&side == &sideOf(unit.side)) continue;
            const Share share{side.members,
                              side.stride == 1 ? 0 : rankOf(unit, side.foes) % side.stride,
                              side.stride};
            share.forEach([&](std::uint32_t attacker) { visit(attacker, share.weight()); });
        }
    }

private:
    struct Side {
        std::vector<std::uint32_t> members;
        std::vector<std::uint32_t> foes;
        std::size_t stride = 1;
        bool sheltersBackRow = false;
    };

    const Side& sideOf(std::uint8_t side) const { return sides_[slots_[side]]; }
    std::size_t rankOf(const Combatant& unit, std::span<const std::uint32_t> among) const;

    std::span<const Combatant* const> units_;
    /// Only the first `sideCount_` are in use; the rest keep their memory.
    std::vector<Side> sides_;
    std::size_t sideCount_ = 0;
    std::array<std::uint8_t, 256> slots_{};
};

}  // namespace foe
