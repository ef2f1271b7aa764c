#include "assets/ability.h"

#include "assets/scopes.h"
#include "assets/table.h"
#include "base/limits.h"

namespace foe {

using namespace table;

namespace {

Typed<Effect> effectTable() {
    const std::vector<std::string> onTarget{"damage", "heal", "status", "cleanse", "taunt", "push"};
    return Record<Effect>()
        .row(&Effect::kind, "kind", "Kind",
             choice<EffectKind>({{"damage", "Damage"},
                                 {"heal", "Heal"},
                                 {"status", "Status"},
                                 {"revive", "Revive"},
                                 {"cleanse", "Cleanse"},
                                 {"taunt", "Taunt"},
                                 {"summon", "Summon"},
                                 {"push", "Push"}}),
             "What it does. A cleanse lifts harmful statuses from an ally, and helpful ones from a "
             "foe. A taunted foe must attack the taunter if it can.")
        .row(&Effect::power, "power", "Power", number(-kLargest, kLargest),
             "The amount's formula reads this as power.")
        .when("kind", {"damage", "heal", "revive"})
        .row(&Effect::amount, "amount", "Amount",
             formula(scopes::amount()).orEmpty("The ruleset's formula"),
             "HP taken or restored, such as 2d6+3.")
        .when("kind", {"damage", "heal", "revive"})
        .row(&Effect::element, "element", "Element", reference(Domain::Element).orEmpty("None"),
             "Brings the target's weakness or resistance into play.")
        .when("kind", {"damage"})
        .row(&Effect::status, "status", "Status", reference(Domain::Status).orEmpty("None"),
             "The status that the target gains, or the only one that is cleansed.")
        .when("kind", {"status", "cleanse"})
        .row(&Effect::duration, "duration", "Duration", duration().orZero("the usual"),
             "How long it lasts. At 0, the status's own duration, or one turn for a taunt.")
        .when("kind", {"status", "taunt"})
        .row(&Effect::chance, "chance", "Chance", formula(scopes::chance()),
             "The chance, 0 to 1, that a hit has this effect.")
        .when("kind", {"status", "cleanse", "taunt", "push"})
        .row(&Effect::distance, "distance", "Distance", number(-100, 100),
             "How far a foe is pushed away on a map, until something stops it. Negative pulls. In "
             "rows it does nothing.")
        .unit("m")
        .when("kind", {"push"})
        .row(&Effect::onSave, "on_save", "If the target saves",
             choice<OnSave>({{"full", "It makes no difference"},
                             {"half", "Half the amount or chance"},
                             {"none", "Nothing happens"}}),
             "An effect that a save can lessen gains nothing from a critical hit.")
        .when("kind", onTarget)
        .row(&Effect::repeatSave, "repeat_save", "Saves again each turn", flag(),
             "The target repeats the save at the end of each of its turns, to end the status.")
        .when("kind", {"status"})
        .row(&Effect::combo, "combo", "Combo on", reference(Domain::Status).orEmpty("No combo"),
             "The effect happens only to a target that already has this status.")
        .when("kind", onTarget)
        .row(&Effect::consumes, "consumes", "If so, uses it up", flag(),
             "The target then loses that status.")
        .when("kind", onTarget)
        .row(&Effect::summon, "summon", "Summons", summonTable(),
             "They join the user's side once for each use, and act from the next round.")
        .when("kind", {"summon"});
}

}  // namespace

Typed<Ability> abilityTable() {
    const Typed<SequenceStep> step =
        Record<SequenceStep>()
            .row(&SequenceStep::ability, "ability", "Ability", reference(Domain::Ability),
                 "Gives its hits, chances and effects, but not its aim or its costs.")
            .row(&SequenceStep::count, "count", "Times", integer(1, limits::kHitsPerAction),
                 "How many times in a row.");

    return Record<Ability>()
        .mayBeReady()
        .row(&Ability::tags, "tags", "Tags", listOf(name()),
             "Words such as physical or magical, which a profile can give a weight.")
        .group("Aim")
        .row(&Ability::target, "target", "Target",
             choice<Aim>({{"foe", "A foe"},
                          {"ally", "An ally or itself"},
                          {"self", "Itself"},
                          {"fallen", "A fallen ally"}}),
             "Whom it is used on.")
        .row(&Ability::area, "area", "Area",
             choice<Area>({{"single", "One unit"},
                           {"row", "A row"},
                           {"side", "The whole side"},
                           {"circle", "A circle"},
                           {"line", "A line"},
                           {"cone", "A cone"}}),
             "Whom it touches. In rows, a circle or a cone covers a row, and a line those behind "
             "one another. On a map, a row is the target's side within the radius.")
        .when("target", {"foe", "ally", "fallen"})
        .row(&Ability::melee, "melee", "Melee", flag(),
             "It cannot reach the back row while anyone stands in the front. On a map it ignores "
             "cover, and its circle is centred on the user.")
        .when("target", {"foe"})
        .row(&Ability::range, "range", "Range", number(0, 10'000).orZero("the usual"),
             "How far it reaches on a map, and the length of a line or a cone. At 0, a neighbour "
             "for melee, and otherwise the ruleset's range.")
        .onMaps()
        .unit("m")
        .when("target", {"foe", "ally", "fallen"})
        .row(&Ability::radius, "radius", "Radius", number(0.1, 1000), "On a map.")
        .onMaps()
        .unit("m")
        .when("area", {"row", "circle"})
        .row(&Ability::width, "width", "Width", number(0.1, 1000), "On a map.")
        .onMaps()
        .unit("m")
        .when("area", {"line"})
        .row(&Ability::angle, "angle", "Angle", number(1, 360),
             "From one edge to the other, on a map.")
        .onMaps()
        .unit("degrees")
        .when("area", {"cone"})
        .row(&Ability::sparesAllies, "spares_allies", "Spares allies", flag(),
             "Otherwise an area that is aimed at foes on a map hits the user's side as well.")
        .onMaps()
        .when("area", {"circle", "line", "cone"})
        .row(&Ability::effects, "effects", "Effects", listOf(effectTable()), "What each hit does.")
        .group("Limits")
        .row(&Ability::cooldown, "cooldown", "Cooldown", duration(),
             "How long after a use it cannot be used again.")
        .row(&Ability::chargeTime, "charge_time", "Charge time", duration().orZero("at once"),
             "How long the unit charges before it lands. A status that disables the unit or blocks "
             "the ability interrupts it.")
        .row(&Ability::telegraph, "telegraph", "Telegraph", heftChoice(),
             "How much warning it gives in an action battle. The ruleset has the times.")
        .inAction()
        .row(&Ability::uses, "uses", "Uses a battle", integer(0, 9999).orZero("no limit"),
             "At 0 there is no limit.")
        .row(&Ability::recharge, "recharge", "Recharge chance", number(0, 1),
             "Once used, the chance at the start of each turn that it is ready again.")
        .row(&Ability::costs, "costs", "Resource costs",
             mapOf(reference(Domain::Resource), number(0, kLargest)), "What each use spends.")
        .group("Hits")
        .row(&Ability::hits, "hits", "Hits", integer(1, limits::kHitsPerAction),
             "How many times it strikes each target. Each hit is rolled on its own.")
        .row(&Ability::canMiss, "can_miss", "Rolls to hit", flag(),
             "Otherwise it always hits, and is never critical.")
        .when("target", {"foe"})
        .row(&Ability::accuracy, "accuracy", "Accuracy", number(-kLargest, kLargest),
             "Chance formulas read this as accuracy.")
        .row(&Ability::hitChance, "hit_chance", "Hit chance",
             formula(scopes::chance()).orEmpty("The ruleset's formula"),
             "The chance, 0 to 1, that it hits.")
        .when("target", {"foe"})
        .row(&Ability::criticalChance, "critical_chance", "Critical chance",
             formula(scopes::chance()).orEmpty("The ruleset's formula"),
             "The share of all its attacks that are critical hits.")
        .when("target", {"foe"})
        .row(&Ability::saveChance, "save_chance", "Save chance",
             formula(scopes::chance()).orEmpty("No saving throw"),
             "The chance that the target makes its saving throw against a hit.")

        .row(&Ability::sequence, "sequence", "Sequence", listOf(step),
             "Other abilities whose hits follow on the same targets, as in a multiattack.");
}

}  // namespace foe
