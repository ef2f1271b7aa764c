#include "assets/combat_role.h"

#include "assets/scopes.h"
#include "assets/table.h"

namespace foe {

using namespace table;

Typed<CombatRole> combatRoleTable() {
    const Typed<RoleHints> hints =
        Record<RoleHints>()
            .row(&RoleHints::shape, "shape", "Shape",
                 choice<Silhouette>({{"any", "Any: only its name tells"},
                                     {"tall", "Hides a standing unit"},
                                     {"low", "Hides a crouching unit"},
                                     {"open", "In the way, but hides nobody"},
                                     {"gateway", "Tall or wide, and thin"},
                                     {"flat", "Can be walked on"},
                                     {"leafy", "Loose and leafy"},
                                     {"small", "Up to the knee"},
                                     {"tiny", "Tiny, or off the ground"}}),
                 "What such props look like.")
            .row(&RoleHints::words, "words", "Words", paragraph(),
                 "What they are called, with commas between. Plurals and any style of naming "
                 "match. Where several roles have a word, the shape decides.")
            .row(&RoleHints::heights, "heights", "Usual heights", mapOf(name(), number(0.01, 100)),
                 "How many metres high some of them usually are. A pack's scale is estimated from "
                 "these.");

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
             "No unit is placed on it when a battle starts, or when one is summoned.")
        .row(&CombatRole::hints, "hints", "How a scan knows it", hints,
             "The shape and the words for which this role is suggested.");
}

}  // namespace foe
