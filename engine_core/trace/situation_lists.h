#pragma once

#include "assets/field.h"
#include "brain/answer.h"

/// The members of a situation. These lists are the stored format: their order is that of traces and
/// logs, and their keys are those of pins. Changing one needs a new version of each, and a way to
/// read the old.
///
/// A domain after an index says what it points into. After a list of values it says that they
/// follow the ruleset's list, and with a member, that each entry is about one asset.
namespace foe {

template <class Io>
void transfer(Io& io, Vec3& v) {
    io("x", v.x)("y", v.y)("z", v.z);
}

template <class Io>
void transfer(Io& io, Countdown& v) {
    io("left", v.left)("in_ticks", v.inTicks);
}

template <class Io>
void transfer(Io& io, Intent& v) {
    io.choice("kind", v.kind,
              {"guard", "wait", "ability", "item", "move", "flee", "open", "dodge"});
    const bool isItem = v.kind == ActionKind::Item;
    io("action", v.action);
    io(isItem ? "item" : "ability", v.index, isItem ? Domain::Item : Domain::Ability);
    io("target", v.target)("position", v.position)("aim", v.aim);
}

template <class Io>
void transfer(Io& io, Outcome& v) {
    io("unit", v.unit)("damage", v.damage)("kill_chance", v.killChance)("healing", v.healing);
    io("status_worth", v.statusWorth)("averted", v.averted)("absorbed", v.absorbed);
    io("revived", v.revived)("combo_worth", v.comboWorth)("taunt_chance", v.tauntChance);
    io("interrupt_chance", v.interruptChance)("weakness", v.weakness);
    io("plain_damage", v.plainDamage)("plain_kill_chance", v.plainKillChance);
}

template <class Io>
void transfer(Io& io, Slice& v) {
    io("first", v.first)("count", v.count);
}

template <class Io>
void transfer(Io& io, Option& v) {
    io("id", v.id)("intent", v.intent)("cost", v.cost)("items_used", v.itemsUsed);
    io("distance_moved", v.distanceMoved)("summon_worth", v.summonWorth)("scarcity", v.scarcity);
    io("charge_turns", v.chargeTurns)("danger", v.danger)("hazard", v.hazard)("cover", v.cover);
    io("flanking", v.flanking)("approach", v.approach)("between", v.between);
    io("advance", v.advance)("outcomes", v.outcomes)("tags", v.tags)("label", v.label);
    io("given", v.given);
}

template <class Io>
void transfer(Io& io, Withheld& v) {
    io("intent", v.intent)("reason", v.reason)("label", v.label)("reason_text", v.reasonText);
}

template <class Io>
void transfer(Io& io, OwnAction& v) {
    io("symbol", v.symbol)("id", v.id);
}

template <class Io>
void transfer(Io& io, OptionList& v) {
    io("options", v.options)("outcomes", v.outcomes)("tags", v.tags)("withheld", v.withheld);
    io("labels", v.labels)("actions", v.actions);
}

template <class Io>
void transfer(Io& io, Mind& v) {
    io("profile", v.profile, Domain::Profile)("intelligence", v.intelligence);
}

template <class Io>
void transfer(Io& io, Memory& v) {
    io("last_option", v.lastOption)("last_action", v.lastAction)("last_target", v.lastTarget);
    io("team_focus", v.teamFocus)("turns_taken", v.turnsTaken)("held_back", v.heldBack);
}

template <class Io>
void transfer(Io& io, Progress& v) {
    io("profile", v.profile, Domain::Profile)("entered", v.entered)("lowest_hp", v.lowestHp);
}

template <class Io>
void transfer(Io& io, Charge& v) {
    io("ability", v.ability, Domain::Ability)("target", v.target)("time", v.time);
    io("worth", v.worth)("aim", v.aim);
}

template <class Io>
void transfer(Io& io, Taunt& v) {
    io("by", v.by)("time", v.time);
}

template <class Io>
void transfer(Io& io, Pact& v) {
    io("first", v.first)("second", v.second)("status", v.status, Domain::Status);
}

template <class Io>
void transfer(Io& io, TeamValue& v) {
    io("side", v.side)("name", v.name)("value", v.value);
}

template <class Io>
void transfer(Io& io, Pool& v) {
    io("left", v.left)("full", v.full);
}

template <class Io>
void transfer(Io& io, HeldStatus& v) {
    io.unnamed(v.status)("time", v.time)("end_chance", v.endChance)("shield", v.shield);
    io("bound", v.bound);
}

template <class Io>
void transfer(Io& io, KnownAbility& v) {
    io.unnamed(v.ability)("cooldown", v.cooldown)("times_used", v.timesUsed)("spent", v.spent);
}

template <class Io>
void transfer(Io& io, CarriedItem& v) {
    io.unnamed(v.item)("count", v.count);
}

// What seldom changes comes first and together, which compresses best.
template <class Io>
void transfer(Io& io, Combatant& v) {
    io("id", v.id)("name", v.name)("unit", v.unit, Domain::Unit)("side", v.side)("mind", v.mind);
    io("level", v.level)("max_hp", v.maxHp)("attributes", v.attributes, Domain::Attribute);
    io("weaknesses", v.weaknesses, Domain::Element)("immunities", v.immunities, Domain::Status);
    io("tags", v.tags)("equipment", v.equipment)("summoner", v.summoner);
    io.choice("vip", v.vip, {"none", "leader", "escorted"}).choice("row", v.row, {"front", "back"});
    io("size", v.size)("speed", v.speed)("items", v.items, Domain::Item, &CarriedItem::item);
    io("abilities", v.abilities, Domain::Ability, &KnownAbility::ability);
    io("threat", v.threat)("exposure", v.exposure)("committed", v.committed)("stay", v.stay);
    io("progress", v.progress)("charge", v.charge)("taunt", v.taunt)("guarding", v.guarding);
    io("fled", v.fled)("reacted", v.reacted)("yet_to_act", v.yetToAct);
    io("position", v.position)("facing", v.facing);
    io("statuses", v.statuses, Domain::Status, &HeldStatus::status);
    io("resources", v.resources, Domain::Resource)("memory", v.memory)("gauge", v.gauge);
    io("hp", v.hp);
}

template <class Io>
void transfer(Io& io, Engagement& v) {
    io("melee_token", v.tokens.melee)("ranged_token", v.tokens.ranged)("may_react", v.mayReact);
    io("target", v.target)("threat", v.threat)("slot", v.slot)("is_melee", v.isMelee);
    io.choice("manoeuvre", v.manoeuvre, {"circle", "flank", "taunt"});
    io("aggression", v.personality.aggression)("caution", v.personality.caution);
    io("tempo", v.personality.tempo);
}

template <class Io>
void transfer(Io& io, Situation& v) {
    io.choice("mode", v.mode, {"turn", "atb", "grid", "free", "action"});
    io("battle_seed", v.battleSeed)("tick", v.tick)("turn", v.turn)("actor", v.actor);
    io("units", v.units)("own_options", v.options)("pacts", v.pacts)("flags", v.flags);
    io("team_values", v.teamValues)("encounter", v.encounter, Domain::Encounter);
    io.unnamed(v.beatsPlayed);
    io.choice("intelligence_source", v.intelligenceSource,
              {"given", "override", "adaptive", "project_limits", "zone_limits", "encounter_limits",
               "encounter"});
    io("arena", v.arena, Domain::Arena)("open_doors", v.openDoors);
    io.choice("objective", v.objective, {"rout", "defeat_leader", "survive", "reach"});
    io("survive_rounds", v.surviveRounds)("actions_left", v.allowance.actions);
    io("movement_left", v.allowance.movement)("engagement", v.engagement);
}

template <class Io>
void transfer(Io& io, Answer& v) {
    io.choice("kind", v.kind, {"scorer", "condition", "policy"})("name", v.name);
    io.choice("state", v.state, {"given", "absent", "faulty"});
    io("value", v.value)("target", v.target)("question", v.question);
}

}  // namespace foe
