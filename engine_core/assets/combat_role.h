#pragma once

#include <cstdint>
#include <map>

#include "assets/asset.h"

namespace foe {

/// The kinds of shape that a scan tells apart.
enum class Silhouette : std::uint8_t { Any, Tall, Low, Open, Gateway, Flat, Leafy, Small, Tiny };

/// How a scan knows the props of a role.
struct RoleHints {
    Silhouette shape = Silhouette::Any;
    std::string words;
    std::map<std::string, double> heights;
};

/// What a prop or a tile means in a fight.
struct CombatRole : Asset {
    bool blocksMovement = false;
    bool blocksSight = false;
    bool opens = false;
    double cover = 0;
    double movementCost = 1;
    std::string damage;
    bool keepsFightsAway = false;
    RoleHints hints;
};

table::Typed<CombatRole> combatRoleTable();

}  // namespace foe
