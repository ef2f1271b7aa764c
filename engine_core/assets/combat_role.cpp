#include "assets/combat_role.h"

#include "assets/scopes.h"
#include "assets/table.h"

namespace foe {

using namespace table;

Typed<CombatRole> combatRoleTable() {
    return Record<CombatRole>()
        .row(&CombatRole::blocksMovement, "blocks_movement", "Blocks movement", flag(),
             "No unit can enter it, or cut across its corner.")
        .row(&CombatRole::blocksSight, "blocks_sight", "Blocks sight", flag(),
             "No unit can see or aim past it.")
        .row(&CombatRole::opens, "opens", "Can be opened", flag(),
             "A unit beside it can spend an action to open it. It then blocks and covers nothing.")
        .row(&CombatRole::cover, "cover", "Cover", number(0, 1),
             "How well it shields a unit beside it from ranged attacks that come from its side.")
        .row(&CombatRole::movementCost, "movement_cost", "Movement cost", number(1, 100),
             "Multiplies the length of a step into it.")
        .unit("times")
        .row(&CombatRole::damage, "damage", "Damage", formula(scopes::unitValue()).orEmpty("None"),
             "HP that a unit (a) loses on entering it, and on starting a turn there.")
        .row(&CombatRole::keepsFightsAway, "keeps_fights_away", "Keeps fights away", flag(),
             "No unit is placed on it when a battle starts, or when one is summoned.");
}

}  // namespace foe
