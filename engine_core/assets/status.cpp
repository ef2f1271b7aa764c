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
        .row(&Status::duration, "duration", "Duration", duration(),
             "How long it lasts, in turns of the unit that has it.")
        .row(&Status::disables, "disables", "Loses its turns", flag(),
             "The unit cannot act while it has this status.")
        .row(&Status::damageDealt, "damage_dealt", "Damage dealt", number(0, 100),
             "Multiplies the damage of the unit's abilities.")
        .unit("times")
        .row(&Status::damageTaken, "damage_taken", "Damage taken", number(0, 100),
             "Multiplies the damage of abilities that hit the unit.")
        .unit("times")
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
