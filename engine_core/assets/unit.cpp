#include "assets/unit.h"

#include "assets/scopes.h"
#include "assets/table.h"

namespace foe {

using namespace table;

Typed<Unit> unitTable() {
    const Typed<UnitPact> pact =
        Record<UnitPact>()
            .row(&UnitPact::with, "with", "With", reference(Domain::Unit),
                 "The other unit, on the same side.")
            .row(&UnitPact::status, "status", "Status", reference(Domain::Status),
                 "What both have while both stand.");

    return Record<Unit>()
        .mayBeReady()
        .row(&Unit::profile, "profile", "Profile",
             reference(Domain::Profile).orEmpty("The project's default"), "How it thinks.")
        .row(&Unit::level, "level", "Level", integer(1, kHighestLevel),
             "Its level unless an encounter gives another. Attribute formulas read it as level.")
        .row(&Unit::row, "row", "Row", rowChoice(),
             "Melee cannot reach the back row while anyone stands in the front.")
        .row(&Unit::size, "size", "Size", number(0.1, 100),
             "The width of its body in gridless tactics. On a grid, every unit takes one tile.")
        .onMaps()
        .unit("m")
        .row(&Unit::speed, "speed", "Move speed", number(0, 1000),
             "How far it moves in a turn on a map. It also fills its gauge in active time, unless "
             "the ruleset has a formula for that.")
        .unit("m a turn")
        .row(&Unit::tags, "tags", "Tags", listOf(name()),
             "Words that formulas can ask about, as in b.is(\"undead\").")
        .row(&Unit::attributes, "attributes", "Attributes",
             mapOf(reference(Domain::UnitAttribute), formula(scopes::attribute())),
             "Full HP, full resource pools and stats: a number, or a formula of level.")
        .row(&Unit::abilities, "abilities", "Abilities", listOf(reference(Domain::Ability)),
             "What it can do on its turn.")
        .row(&Unit::items, "items", "Items", mapOf(reference(Domain::Item), integer(0, 9999)),
             "How many of each item it brings to a battle.")
        .row(&Unit::weaknesses, "weaknesses", "Weaknesses and resistances",
             mapOf(reference(Domain::Element), number(0, 100)),
             "Multiplies damage of an element: 2 is weak, 0.5 resists, 0 is immune.")
        .unit("times")
        .row(&Unit::immunities, "immunities", "Status immunities",
             listOf(reference(Domain::Status)), "Statuses that never land on it.")
        .row(&Unit::equipment, "equipment", "Equipment", listOf(name()),
             "What it wears or wields, which conditions can ask about.")
        .row(&Unit::pacts, "pacts", "Pacts", listOf(pact),
             "Bonds that strengthen it and an ally while both stand.");
}

}  // namespace foe
