#pragma once

#include "assets/asset.h"

namespace foe {

/// What a prop or a tile means in a fight.
struct CombatRole : Asset {
    bool blocksMovement = false;
    bool blocksSight = false;
    bool opens = false;
    double cover = 0;
    double movementCost = 1;
    std::string damage;
    bool keepsFightsAway = false;
};

table::Typed<CombatRole> combatRoleTable();

}  // namespace foe
