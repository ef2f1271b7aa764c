#include "options/legality.h"

#include <algorithm>

#include "base/limits.h"
#include "options/movement.h"

namespace foe {

bool isBlocked(const AbilityRule& ability, std::span<const Symbol> blockedTags) {
    return std::ranges::find_first_of(ability.tags, blockedTags) != ability.tags.end();
}

bool isSheltered(const Situation& situation, const Combatant& unit) {
    return unit.row == Row::Back && !isOnMap(situation.mode) &&
           std::ranges::any_of(situation.units, [&](const Combatant& other) {
               return other.side == unit.side && other.row == Row::Front && other.standing();
           });
}

bool areaCovers(const AbilityRule& ability, const Combatant& aim, const Combatant& other) {
    // Half the metres between neighbours in a row.
    constexpr double kFile = 1;
    switch (ability.area) {
        case Area::Single: return other.id == aim.id;
        case Area::Line: return std::abs(other.position.z - aim.position.z) <= kFile;
        case Area::Side: return true;
        default: return other.row == aim.row;
    }
}

Refusal aimRefusal(const Pack& pack, const Situation& situation, const AbilityRule& ability,
                   const Combatant& actor, const Combatant& aim) {
    if (lacksRoom(pack, situation, ability, actor)) return Refusal::NoRoom;
    const Combatant* taunter = bindingTaunter(pack, situation, ability, actor);
    return taunter != nullptr && !areaCovers(ability, aim, *taunter) ? Refusal::Taunted
                                                                     : Refusal::None;
}

bool lacksRoom(const Pack& pack, const Situation& situation, const AbilityRule& ability,
               const Combatant& actor) {
    return ability.strikes.empty() && !ability.summons.empty() &&
           summonRoom(pack, situation, actor.side) == 0;
}

const Combatant* bindingTaunter(const Pack& pack, const Situation& situation,
                                const AbilityRule& ability, const Combatant& actor) {
    if (ability.target != Aim::Foe) return nullptr;
    const Combatant* taunter = taunterOf(situation, actor);
    if (taunter == nullptr && situation.engagement) {
        const Combatant* target = situation.find(situation.engagement->target);
        return target != nullptr && target->standing() && target->side != actor.side ? target
                                                                                     : nullptr;
    }
    if (taunter == nullptr ||
        targetRefusal(ability, actor, *taunter, isSheltered(situation, *taunter)) != Refusal::None)
        return nullptr;
    if (!isOnMap(situation.mode)) return taunter;
    const double reach = Battlefield(pack, situation).reach(ability, actor, *taunter) +
                         movementLeft(situation, actor);
    return flat::distance(actor.position, taunter->position) <= reach ? taunter : nullptr;
}

Index reactionOf(const Pack& pack, const Stats& unit) {
    if (unit.disabled || unit.unit->reacted || unit.unit->charge) return kNoIndex;
    for (const KnownAbility& known : unit.unit->abilities) {
        const AbilityRule& ability = pack.abilities()[known.ability];
        const bool isFree = ability.costs.empty() && ability.uses == 0 && ability.recharge >= 1 &&
                            !ability.cooldown.running() && !ability.chargeTime.running();
        const bool isPlain =
            ability.area == Area::Single && ability.summons.empty() && ability.push == 0;
        if (ability.melee && ability.isAttack && isFree && isPlain &&
            !isBlocked(ability, unit.blocked))
            return known.ability;
    }
    return kNoIndex;
}

double chargeTurns(const Pack& pack, Mode mode, Countdown time) {
    const int ticks = pack.common().ticksPerTurn;
    return isTimed(mode) && time.inTicks ? static_cast<double>(time.left) / ticks
                                         : time.turns(ticks);
}

double gaugeSpeed(const Pack& pack, const Stats& unit, int turn) {
    const std::optional<Formula>& formula = pack.common().gaugeSpeed;
    return std::max(0.0, formula ? formula->evaluate(inputsFor(unit, turn)) : unit.unit->speed);
}

const Combatant* taunterOf(const Situation& situation, const Combatant& unit) {
    const Combatant* taunter = unit.taunt.time.running() ? situation.find(unit.taunt.by) : nullptr;
    return taunter != nullptr && taunter->standing() ? taunter : nullptr;
}

int summonRoom(const Pack& pack, const Situation& situation, std::uint8_t side) {
    const auto summoned = std::ranges::count_if(situation.units, [&](const Combatant& unit) {
        return unit.side == side && unit.summoner != kNobody && unit.summoner != unit.id &&
               unit.standing();
    });
    const int inBattle =
        static_cast<int>(limits::kUnits) - static_cast<int>(situation.units.size());
    return std::max(0, std::min(pack.ruleset().maxSummons - static_cast<int>(summoned), inBattle));
}

bool interrupts(const Pack& pack, Index status, const Charge& charge) {
    const StatusRule& rule = pack.statuses()[status];
    return rule.disables ||
           (charge.ability != kNoIndex && isBlocked(pack.abilities()[charge.ability], rule.blocks));
}

bool isLifted(const Pack& pack, const HeldStatus& held, Index only, bool byAlly) {
    if (held.bound) return false;
    if (only != kNoIndex) return held.status == only;
    return pack.statuses()[held.status].nature == (byAlly ? Nature::Harmful : Nature::Helpful);
}

bool canGuard(const Pack& pack) {
    return pack.ruleset().guardDamage < 1;
}

double fleeChance(const Pack& pack, const Stats& unit, int turn) {
    return std::clamp(pack.common().fleeChance.evaluate(inputsFor(unit, turn)), 0.0, 1.0);
}

}  // namespace foe
