#include "assets/profile.h"

#include "assets/table.h"

namespace foe {

using namespace table;

namespace {

Typed<Scalar> weight() {
    constexpr double kHeaviest = 1000;
    return scalar(-kHeaviest, kHeaviest);
}

Typed<Weights> weightsTable() {
    return Record<Weights>()
        .group("Outcome")
        .row(&Weights::damage, "damage", "Damage", weight(),
             "How much it wants to hurt foes. Overkill counts for nothing.")
        .row(&Weights::kill, "kill", "Kill", weight(), "How much it wants to finish a target.")
        .row(&Weights::healing, "healing", "Healing", weight(),
             "How much it wants to restore HP, above all to the badly hurt.")
        .row(&Weights::status, "status", "Status value", weight(),
             "How much it values the damage that a status adds or prevents.")
        .row(&Weights::summon, "summon", "Summon value", weight(),
             "How much it values the help that an option calls in, as a game's own options state "
             "it.")
        .row(&Weights::targets, "targets", "Number of targets", weight(),
             "A bonus for each unit that an option usefully touches.")
        .row(&Weights::threat, "threat", "Regard for threat", scalar(0, 1),
             "How far damage, kill and healing count for more on dangerous units. At 0 all are "
             "alike.")
        .row(&Weights::tags, "tags", "Ability tags", mapOf(name(), weight()),
             "A bonus for a useful option whose ability has the tag.")
        .group("Cost")
        .row(&Weights::cost, "cost", "Resource cost", weight(),
             "Applies to the share of a pool, or of limited uses, that is spent. Negative is "
             "thrifty.")
        .row(&Weights::itemUse, "item_use", "Item use", weight(),
             "Applies to each item used up. Negative is thrifty.")
        .row(&Weights::distance, "distance", "Distance moved", weight(),
             "Applies to each metre moved, as a game's own options state it. Negative stays put.")
        .group("Team")
        .row(&Weights::protect, "protect", "Protect allies", weight(),
             "How much it wants to shield hurt allies and strike whoever attacked them.")
        .row(&Weights::focus, "focus", "Focus fire", weight(),
             "A bonus on damage to the foe that the team can kill soonest. Negative spreads it.")
        .row(&Weights::retreat, "retreat", "Retreat", weight(),
             "How much it wants to guard, flee or mend itself once it is badly hurt.")
        .row(&Weights::retreatBelow, "retreat_below", "Retreat below", scalar(0, 1),
             "The share of its HP under which Retreat applies.")
        .row(&Weights::persistence, "persistence", "Keep to last choice", weight(),
             "A small bonus for doing again what it did last turn, while that is still useful.");
}

}  // namespace

Profile inheritedFrom(const Profile& base) {
    Profile profile = base;
    static_cast<Asset&>(profile) = {};
    profile.base.clear();
    profile.ready = false;
    return profile;
}

Typed<Profile> profileTable() {
    const Typed<Knobs> knobs = Record<Knobs>().row(
        &Knobs::decisionQuality, "decision_quality", "Decision quality", scalar(0, 1),
        "At 1 it always takes its best option; lower, it sometimes takes the second or third. "
        "The temperature method uses it.");
    const Typed<ChoiceSettings> choosing =
        Record<ChoiceSettings>()
            .row(&ChoiceSettings::method, "method", "Method",
                 choice<ChoiceMethod>(
                     {{"temperature", "Temperature"}, {"percentile", "Percentile"}}),
                 "Temperature makes plausible mistakes. Percentile draws evenly from the top.")
            .row(&ChoiceSettings::difficulty, "difficulty", "Difficulty", scalar(0, 100),
                 "It draws from the top (100 - difficulty)% of all options, and at least the best.")
            .when("method", {"percentile"})
            .row(&ChoiceSettings::variance, "variance", "Variance", scalar(0, 100),
                 "Before each draw, difficulty moves by up to this much either way.")
            .when("method", {"percentile"});

    return Record<Profile>()
        .row(&Profile::base, "base", "Based on", reference(Domain::Profile).orEmpty("Nothing"),
             "The profile that gives every value which this one does not set.")
        .row(&Profile::ready, "ready", "Ready style", flag(),
             "A style that came with Foecraft. The studio keeps it read-only.")
        .hidden()
        .row(&Profile::weights, "weights", "Weights", weightsTable(),
             "What it wants. Zero is indifference, and a negative weight is avoidance.")
        .row(&Profile::knobs, "knobs", "Sharpness", knobs, "How well it goes after what it wants.")
        .row(&Profile::choice, "choice", "Choice", choosing, "How it picks among scored options.");
}

}  // namespace foe
