#pragma once

#include "brain/situation.h"
#include "realtime/groups.h"
#include "space/board.h"

namespace foe {

/// Gives each of a group a place of its own around its target.
///
/// Attackers share a ring evenly, in the order in which they already stand around it, so that no
/// two have to cross. Each slot lies a little ahead of its unit, which keeps the ring turning.
/// Flankers and taunters take the next ring, behind and before the target, further attackers the
/// rings beyond, and shooters spread out at their own range.
class Slots {
public:
    struct Siege {
        const Combatant& target;
        /// Null if there are no walls and no edges.
        const Board* board;
        /// In metres, between the target's body and those of the first ring.
        double gap;
        /// Which way the rings turn now: 1 or -1.
        double turn;
        /// From -1 to 1 and back as the rings turn: how far flankers and taunters are to one side.
        double sway;
    };

    /// The group must have its roles. It is reordered.
    void arrange(const Siege& siege, std::span<Besieger> group);

private:
    /// `spacing` is in radians.
    void spread(const Siege& siege, std::span<Besieger> ring, double radius, double spacing);
    void fanOut(const Siege& siege, std::span<Besieger> some, double radius, double middle);
    /// At that bearing, or else as near it as walls and other slots allow.
    void place(const Siege& siege, Besieger& one, double radius, double bearing);

    std::vector<std::pair<double, Besieger*>> bearings_;
    /// Those that have been placed, if there are walls to crowd them together.
    std::vector<const Besieger*> placed_;
};

/// The next point on the way to a slot, which goes round the target and not through it.
Vec3 wayToSlot(const Vec3& from, const Vec3& target, const Vec3& slot);

}  // namespace foe
