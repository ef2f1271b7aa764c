#include "assets/status.h"

#include "assets/scopes.h"
#include "assets/table.h"

namespace foe {

using namespace table;

Typed<Status> statusTable() {
    const Typed<Modifier> modifier =
        Record<Modifier>()
            .row(&Modifier::attribute, "attribute", "Attribute", reference(Domain::Attribute),
                 "The attribute that changes.")
            .row(&Modifier::add, "add", "Add", number(-kLargest, kLargest),
                 "Added before any status multiplies.")
            .row(&Modifier::multiply, "multiply", "Multiply", number(0, 100),
                 "Applied after every status has added.")
            .unit("times");

    return Record<Status>()
        .mayBeReady()
        .row(&Status::duration, "duration", "Duration", duration().orZero("the whole battle"),
             "How long it lasts, in turns of the unit that has it.")
        .row(&Status::nature, "nature", "Cleansed as",
             choice<Nature>({{"harmful", "Harmful"}, {"helpful", "Helpful"}, {"fixed", "Never"}}),
             "An ally's cleanse lifts harmful statuses, and a foe's lifts helpful ones.")
        .row(&Status::disables, "disables", "Loses its turns", flag(),
             "The unit cannot act while it has this status.")
        .row(&Status::damageDealt, "damage_dealt", "Damage dealt", number(0, 100),
             "Multiplies the damage of the unit's abilities.")
        .unit("times")
        .row(&Status::damageTaken, "damage_taken", "Damage taken", number(0, 100),
             "Multiplies the damage of abilities that hit the unit.")
        .unit("times")
        .row(&Status::shield, "shield", "Shield", formula(scopes::unitValue()).orEmpty("None"),
             "The damage that it absorbs for the unit (a). It ends when that is used up.")
        .row(&Status::blocks, "blocks", "Blocks ability tags", listOf(name()),
             "The unit cannot use its abilities that have one of these tags, as in a silence.")
        .row(&Status::modifiers, "modifiers", "Attribute changes", listOf(modifier),
             "How it changes the unit's attributes.")
        .group("At the start of each turn")
        .row(&Status::tickDamage, "tick_damage", "Damage",
             formula(scopes::unitRoll()).orEmpty("None"), "HP that the unit (a) loses.")
        .row(&Status::element, "element", "Element", reference(Domain::Element).orEmpty("None"),
             "The element of that damage.")
        .row(&Status::tickHealing, "tick_healing", "Healing",
             formula(scopes::unitRoll()).orEmpty("None"), "HP that the unit (a) regains.");
}

}  // namespace foe
