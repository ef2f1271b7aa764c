#pragma once

#include <span>

#include "assets/conduct.h"
#include "assets/pressure.h"
#include "brain/ids.h"

namespace foe {

/// One of the units of a side that go for one target.
struct Besieger {
    /// Its position among the battle's units.
    std::size_t unit = 0;
    Vec3 position;
    double size = 1;
    /// The metres from which it shoots; 0 if it fights in melee.
    double range = 0;
    /// From the target, in metres. One that is closing in to attack counts as nearest.
    double distance = 0;
    GroupRole wish = GroupRole::Any;
    /// Whether it is sharp enough to flank without being told to.
    bool mayFlank = true;
    /// The one that it had, and then the one that it is given.
    GroupRole role = GroupRole::Any;
    /// Only for `assignRoles`.
    bool isPlaced = false;
    /// Where it is to wait, if there is room.
    std::optional<Vec3> slot;
};

/// Gives each its role, within the caps. Wishes come first, a unit keeps a role that it has, and
/// flankers and taunters are found only once enough are left to attack from the front.
void assignRoles(const GroupRules& rules, std::span<Besieger> group);

}  // namespace foe
