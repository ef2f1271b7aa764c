#include "assets/profile.h"

#include "assets/table.h"

namespace foe {

using namespace table;

namespace {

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
             "How much it values the damage that summoned units will deal and draw.")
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
             "Applies to each metre moved. Negative stays put.")
        .onMaps()
        .row(&Weights::chargeTime, "charge_time", "Charge time", weight(),
             "Applies to the turns spent charging. At -1 an ability is worth its score a turn.")
        .group("Position")
        .row(&Weights::danger, "danger", "Danger", weight(),
             "Applies to the damage that it sees coming, as far as Danger awareness lets it. "
             "Negative avoids it.")
        .row(&Weights::evade, "evade", "Dodge and block", weight(),
             "Applies to the damage that a dodge or a block escapes in an action battle.")
        .inAction()
        .row(&Weights::hazard, "hazard", "Hazards", weight(),
             "Applies to the HP that the ground takes on its way. Negative goes round.")
        .onMaps()
        .row(&Weights::cover, "cover", "Cover", weight(),
             "Applies to the cover that it has from its foes where it ends its turn.")
        .onMaps()
        .row(&Weights::flanking, "flanking", "Flanking", weight(),
             "A bonus for an attack from the flank. It has a gate.")
        .onMaps()
        .row(&Weights::keepDistance, "keep_distance", "Keep distance", weight(),
             "A bonus for ending its turn at its preferred distance from the nearest foe.")
        .onMaps()
        .row(&Weights::preferredDistance, "preferred_distance", "Preferred distance",
             scalar(0.1, 1000), "The distance that Keep distance is about.")
        .onMaps()
        .unit("m")
        .row(&Weights::approach, "approach", "Approach", weight(),
             "How much it wants to get to where its best attack can reach a foe, or in an action "
             "battle, to its slot.")
        .onMaps()
        .row(&Weights::objective, "objective", "Objective", weight(),
             "How much it wants to get nearer the place that its side must reach.")
        .onMaps()
        .group("Team")
        .row(&Weights::friendlyFire, "friendly_fire", "Friendly fire", weight(),
             "Applies to each ally that an option harms, on top of the harm itself. Negative "
             "spares them.")
        .onMaps()
        .row(&Weights::protect, "protect", "Protect allies", weight(),
             "How much it wants to shield hurt allies and strike whoever attacked them.")
        .row(&Weights::protectSupport, "protect_support", "Protect the support", weight(),
             "A bonus on help to a healer or a support under attack, and on harm to its attacker. "
             "It has a gate.")
        .row(&Weights::combo, "combo", "Combos", weight(),
             "How much it values the follow-up damage that a status opens up. It has a gate.")
        .row(&Weights::focus, "focus", "Focus fire", weight(),
             "A bonus on damage to the foe that the team can kill soonest. Negative spreads it.")
        .row(&Weights::retreat, "retreat", "Retreat", weight(),
             "How much it wants to guard, flee or mend itself once it is badly hurt.")
        .row(&Weights::retreatBelow, "retreat_below", "Retreat below", scalar(0, 1),
             "The share of its HP under which Retreat applies.")
        .row(&Weights::persistence, "persistence", "Keep to last choice", weight(),
             "A small bonus for doing again what it did last turn, while that is still useful.");
}

Typed<Knobs> knobsTable() {
    const Typed<Scalar> knob = scalar(0, 1);
    return Record<Knobs>()
        .row(&Knobs::decisionQuality, "decision_quality", "Decision quality", knob,
             "At 1 it always takes its best option; lower, it sometimes takes the second or third. "
             "The temperature method uses it.")
        .row(&Knobs::weaknessKnowledge, "weakness_knowledge", "Weakness knowledge", knob,
             "The share of its foes' weaknesses and resistances that it knows. It forgets the "
             "same ones all battle.")
        .row(&Knobs::dangerAwareness, "danger_awareness", "Danger awareness", knob,
             "How fully it weighs what can hit it next. It multiplies Danger.")
        .row(&Knobs::focusFire, "focus_fire", "Teamwork on focus", knob,
             "How fully it joins the team's focus target, and counts damage that is already on "
             "its way.")
        .row(&Knobs::vipFocus, "vip_focus", "VIP focus", knob,
             "How hard it goes for the other side's leader or escorted unit.")
        .row(&Knobs::pactAwareness, "pact_awareness", "Pact awareness", knob,
             "How hard it goes for a foe whose fall would break a pact.")
        .row(&Knobs::chargeInterrupt, "charge_interrupt", "Charge interrupt", knob,
             "How fully it values stopping a foe that is charging an ability.")
        .row(&Knobs::resourceManagement, "resource_management", "Resource management", knob,
             "How well it saves scarce resources and items for when they matter.");
}

Typed<Gates> gatesTable() {
    const Typed<double> gate = number(0, 1);
    return Record<Gates>()
        .row(&Gates::flanking, "flanking", "Flanking", gate,
             "Below this intelligence, the Flanking weight is off.")
        .onMaps()
        .unit("and up")
        .row(&Gates::protectSupport, "protect_support", "Protect the support", gate,
             "Below this intelligence, the Protect the support weight is off.")
        .unit("and up")
        .row(&Gates::combos, "combos", "Combos", gate,
             "Below this intelligence, the Combos weight is off.")
        .unit("and up");
}

Typed<TeamRole> roleTable() {
    return Record<TeamRole>()
        .row(&TeamRole::kind, "kind", "Role",
             choice<Role>({{"none", "None"},
                           {"striker", "Striker"},
                           {"tank", "Tank"},
                           {"healer", "Healer"},
                           {"support", "Support"},
                           {"controller", "Controller"},
                           {"skirmisher", "Skirmisher"}}),
             "Its job in the team. Each role brings weights of its own.")
        .row(&TeamRole::finish, "finish", "Finish the focus", weight(),
             "A bonus on damaging and killing the team's focus target.")
        .when("kind", {"striker"})
        .row(&TeamRole::taunt, "taunt", "Taunt", weight(),
             "A bonus on the threat that it draws to itself.")
        .when("kind", {"tank"})
        .row(&TeamRole::between, "between", "Stand between", weight(),
             "A bonus for standing between its most exposed ally and the foe nearest that ally.")
        .onMaps()
        .when("kind", {"tank"})
        .row(&TeamRole::triage, "triage", "Triage", weight(),
             "A bonus on healing the worst hurt of its side, and on reviving.")
        .when("kind", {"healer"})
        .row(&TeamRole::strengthen, "strengthen", "Strengthen the best", weight(),
             "A bonus on statuses that help the ally with the most threat.")
        .when("kind", {"support"})
        .row(&TeamRole::disable, "disable", "Disable the worst", weight(),
             "A bonus on statuses that hinder the foe with the most threat.")
        .when("kind", {"controller"})
        .row(&TeamRole::backLine, "back_line", "Reach the back line", weight(),
             "A bonus on damage to foes in the back row.")
        .when("kind", {"skirmisher"})
        .row(&TeamRole::getOut, "get_out", "Get out", weight(),
             "How much more it avoids danger than other roles do.")
        .when("kind", {"skirmisher"});
}

}  // namespace

Profile inheritedFrom(const Profile& base) {
    Profile profile = base;
    static_cast<Asset&>(profile) = {};
    profile.base.clear();

    return profile;
}

Typed<Profile> profileTable() {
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
        .mayBeReady()
        .row(&Profile::weights, "weights", "Weights", weightsTable(),
             "What it wants. Zero is indifference, and a negative weight is avoidance.")
        .row(&Profile::knobs, "knobs", "Sharpness", knobsTable(),
             "How well it goes after what it wants.")
        .row(&Profile::gates, "gates", "Gates", gatesTable(),
             "The intelligence from which each behaviour is on.")
        .row(&Profile::role, "role", "Team role", roleTable(), "Its job in the team.")
        .row(&Profile::choice, "choice", "Choice", choosing, "How it picks among scored options.")
        .row(&Profile::policy, "policy", "Policy", name().orEmpty("None"),
             "Code with the last word, by the name under which the game or an extension registers "
             "it.")
        .row(&Profile::rules, "rules", "Rules", ruleListTable(),
             "They are tried in order, and force, favour or forbid options.")
        .row(&Profile::scorers, "scorers", "Scorers", scorerListTable(),
             "Further terms for the score of abilities and items.")
        .row(&Profile::abilities, "abilities", "Abilities it brings",
             listOf(reference(Domain::Ability)),
             "Any unit with this profile has these as well as its own.")
        .row(&Profile::phases, "phases", "Boss phases", phaseListTable(),
             "They are entered in order, before the unit's decisions.")
        .row(&Profile::action, "action", "In action battles", conductTable(),
             "Its reactions, threat, place in a group and personality.")
        .inAction()
        .row(&Profile::barks, "barks", "Barks", barkListTable(),
             "Lines that announce what it is about in an action battle.")
        .inAction();
}

}  // namespace foe
