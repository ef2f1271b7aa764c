#include "assets/ruleset.h"

#include "assets/scopes.h"
#include "assets/table.h"

namespace foe {

using namespace table;

namespace {

template <class Spec>
Record<Spec> named(const char* idHelp) {
    return Record<Spec>()
        .row(&Spec::id, "id", "Id", name(), idHelp)
        .row(&Spec::name, "name", "Name", text(), "What people see. Empty uses the id.");
}

void addMapRows(Record<Ruleset>& record) {
    record.group("Maps")
        .row(&Ruleset::range, "range", "Usual range", number(0, 10'000),
             "The range of an ability that is not melee, and gives none.")
        .onMaps()
        .unit("m")
        .row(&Ruleset::coverMiss, "cover_miss", "Full cover stops", number(0, 1),
             "The share of ranged hits on one unit that full cover turns to misses. Less cover "
             "stops less.")
        .onMaps()
        .row(&Ruleset::flankDamage, "flank_damage", "Damage from the flank", number(0, 100),
             "Multiplies an attack on one unit that has another foe beside it on the far side.")
        .onMaps()
        .unit("times")
        .row(&Ruleset::facing, "facing", "Facing counts", flag(),
             "An attack from behind is from the flank as well.")
        .onMaps()
        .row(&Ruleset::height, "height", "Height counts", flag(),
             "A step climbs one level at most, and costs a tile more when it does.")
        .onMaps()
        .row(&Ruleset::heightDamage, "height_damage", "Damage from above", number(0, 100),
             "Multiplies an attack on one unit that stands lower, if height counts.")
        .onMaps()
        .unit("times")
        .row(&Ruleset::actBeforeMove, "act_before_move", "May act before moving", flag(),
             "A unit keeps the rest of its move after it acts. Otherwise acting ends its move.")
        .onMaps()
        .row(&Ruleset::opportunityAttacks, "opportunity_attacks", "Attacks of opportunity", flag(),
             "A unit strikes a neighbour that moves away, once between its turns, with its first "
             "free melee attack.")
        .onMaps()
        .row(&Ruleset::maxPositions, "max_positions", "Most positions", integer(4, 4096),
             "How many places a unit considers in one decision. Fewer is faster.")
        .onMaps()
        .row(&Ruleset::maxTargets, "max_targets", "Most targets", integer(1, 1024),
             "How many of the nearest units it considers for each ability.")
        .onMaps();
}

}  // namespace

Typed<Ruleset> rulesetTable() {
    const Typed<AttributeSpec> attribute =
        named<AttributeSpec>("Formulas read it as a.ID and b.ID.")
            .row(&AttributeSpec::fallback, "default", "Default", number(-kLargest, kLargest),
                 "The value for a unit that gives none.");
    const Typed<ResourceSpec> resource =
        named<ResourceSpec>("Formulas read what is left as a.ID and the full pool as a.max_ID.")
            .row(&ResourceSpec::regeneration, "regeneration", "Regeneration",
                 formula(scopes::unitValue()), "How much returns at the start of each turn.");
    const Typed<ElementSpec> element = named<ElementSpec>("How effects and weaknesses name it.");

    Record<Ruleset> record;
    record.group("Damage and healing")
        .row(&Ruleset::damage, "damage", "Damage", formula(scopes::amount()),
             "The damage of an effect that has no formula of its own.")
        .row(&Ruleset::healing, "healing", "Healing", formula(scopes::amount()),
             "The healing of an effect that has no formula of its own.")
        .row(&Ruleset::rounding, "rounding", "Rounding",
             choice<Rounding>({{"none", "None"}, {"down", "Down"}, {"nearest", "To nearest"}}),
             "How damage and healing become whole numbers.")
        .group("Hits")
        .row(&Ruleset::hitChance, "hit_chance", "Hit chance", formula(scopes::chance()),
             "The chance, 0 to 1, that an attack hits.")
        .row(&Ruleset::criticalChance, "critical_chance", "Critical chance",
             formula(scopes::chance()),
             "The share of all attacks that are critical hits. It never exceeds the hit chance.")
        .row(&Ruleset::criticalMultiplier, "critical_multiplier", "Critical damage", number(0, 100),
             "Multiplies the damage of a critical hit.")
        .unit("times")
        .row(&Ruleset::criticalDice, "critical_dice", "Critical dice", integer(1, 10),
             "How many times a critical hit rolls each damage die.")
        .unit("times")
        .group("Turns")
        .row(&Ruleset::turnOrder, "turn_order", "Order",
             choice<TurnOrder>({{"initiative", "By initiative"}, {"sides", "Side by side"}}),
             "Side by side, all of the side that wins initiative act before any of the other. "
             "Active time has gauges instead.")
        .row(&Ruleset::initiative, "initiative", "Initiative", formula(scopes::unitRoll()),
             "The highest acts first. A coin breaks ties.")
        .row(&Ruleset::rerollInitiative, "reroll_initiative", "Roll it every round", flag(),
             "Otherwise initiative is rolled once, as the battle starts.")
        .row(&Ruleset::gaugeSpeed, "gauge_speed", "Gauge speed",
             formula(scopes::unitValue()).orEmpty("The unit's speed"),
             "How fast a gauge fills in active time. A unit of the battle's mean speed acts once "
             "in the length of a turn.")
        .row(&Ruleset::actionsPerTurn, "actions_per_turn", "Actions a turn", integer(1, 10),
             "How many abilities, items or doors a unit may use in a turn.")
        .row(&Ruleset::counterattacks, "counterattacks", "Counterattacks", flag(),
             "A unit that survives a melee attack strikes back, once between its turns, with its "
             "first free melee attack.")
        .row(&Ruleset::guardDamage, "guard_damage", "Damage while guarding", number(0, 1),
             "The share of damage that a guarding unit takes. At 1, units cannot guard.")
        .unit("times")
        .row(&Ruleset::fleeChance, "flee_chance", "Flee chance", formula(scopes::unitValue()),
             "The chance that a try at fleeing works. At 0, units cannot flee.")
        .row(&Ruleset::secondsPerTurn, "seconds_per_turn", "Length of a turn", number(0.1, 3600),
             "How much of a duration given in seconds passes in one turn.")
        .unit("s")
        .row(&Ruleset::maxRounds, "max_rounds", "Longest battle", integer(1, 100'000),
             "A battle still undecided after this is a draw.")
        .unit("rounds")
        .row(&Ruleset::maxSummons, "max_summons", "Most summons", integer(0, 512),
             "How many summoned units may stand on a side at once.")
        .unit("units");
    addMapRows(record);
    record.group("Action")
        .row(&Ruleset::action, "action", "Action battles", actionRulesTable(),
             "Movement, telegraphs, reactions and level of detail in real time.")
        .inAction();
    return record.group("Names")
        .row(&Ruleset::attributes, "attributes", "Attributes", listOf(attribute),
             "The numbers that describe a unit, besides hp.")
        .row(&Ruleset::resources, "resources", "Resources", listOf(resource),
             "Pools that abilities spend. A unit's attribute of the same id is its full pool.")
        .row(&Ruleset::elements, "elements", "Elements", listOf(element),
             "Kinds of damage that a unit can resist or be weak to.")
        .row(&Ruleset::ownAbilities, "own_abilities", "The game's own abilities",
             listOf<OwnAbilitySpec>(
                 named<OwnAbilitySpec>("The name that the game gives its options.")),
             "For a game that supplies its own options: names for rules and phases to use.");
}

}  // namespace foe
