#pragma once

#include "options/stats.h"

/// What a unit may do, apart from what `Battlefield` says of ranges and shapes. The option builders
/// offer by these rules, and the referee validates by them.
namespace foe {

bool isBlocked(const AbilityRule& ability, std::span<const Symbol> blockedTags);

/// Why a unit cannot use one of its abilities now, whatever the target.
inline Refusal useRefusal(const AbilityRule& ability, const KnownAbility& known,
                          const Stats& actor) {
    if (!actor.blocked.empty() && isBlocked(ability, actor.blocked)) return Refusal::Blocked;
    if (ability.uses > 0 && known.timesUsed >= ability.uses) return Refusal::NoUsesLeft;
    if (known.cooldown.running()) return Refusal::OnCooldown;
    if (known.spent) return Refusal::NotRecharged;
    for (const CostRule& cost : ability.costs) {
        const std::vector<Pool>& pools = actor.unit->resources;
        if (cost.resource >= pools.size() || pools[cost.resource].left < cost.amount)
            return Refusal::CannotPay;
    }
    return Refusal::None;
}

/// Whether a unit is in the back row while someone of its side stands in the front. Never on a map.
bool isSheltered(const Situation& situation, const Combatant& unit);

/// Why an ability cannot be aimed at a unit. `sheltered` is `isSheltered` of that unit.
inline Refusal targetRefusal(const AbilityRule& ability, const Combatant& actor,
                             const Combatant& target, bool sheltered) {
    const bool isAlly = target.side == actor.side;
    bool fits = target.standing() && isAlly != (ability.target == Aim::Foe);
    if (ability.target == Aim::Self) fits = fits && target.id == actor.id;
    if (ability.target == Aim::Fallen)
        fits = target.fallen() && isAlly && target.summoner == kNobody;
    if (!fits) return Refusal::BadTarget;
    return ability.melee && sheltered ? Refusal::OutOfReach : Refusal::None;
}

/// Whether an ability on a map affects a unit that is within its area.
inline bool mayTouch(const AbilityRule& ability, const Combatant& actor, const Combatant& unit) {
    return ability.hitsAllies ? unit.standing()
                              : targetRefusal(ability, actor, unit, false) == Refusal::None;
}

/// In rows: whether an ability aimed at `aim` also covers `other`, given that it may touch both.
bool areaCovers(const AbilityRule& ability, const Combatant& aim, const Combatant& other);

/// In rows: why an ability cannot be aimed at a unit that it may touch.
Refusal aimRefusal(const Pack& pack, const Situation& situation, const AbilityRule& ability,
                   const Combatant& actor, const Combatant& aim);

/// Whether an ability does nothing but summon, and no more may join.
bool lacksRoom(const Pack& pack, const Situation& situation, const AbilityRule& ability,
               const Combatant& actor);

/// The standing foe that has taunted a unit, or null.
const Combatant* taunterOf(const Situation& situation, const Combatant& unit);
/// The same, if the ability could reach it this turn, and therefore must. With no taunter, it is
/// the foe that threat holds it to.
const Combatant* bindingTaunter(const Pack& pack, const Situation& situation,
                                const AbilityRule& ability, const Combatant& actor);

/// The ability with which a unit would strike out of turn now: its first melee attack on one unit
/// that costs nothing and has no limits. `kNoIndex` if it has none, or may not.
Index reactionOf(const Pack& pack, const Stats& unit);

/// In an action battle nothing strikes without a telegraph.
inline bool provokesCounter(const Pack& pack, Mode mode, const AbilityRule& ability) {
    return pack.ruleset().counterattacks && mode != Mode::Action && ability.melee &&
           ability.isAttack;
}

/// The further turns that a charge takes. In active time, one in seconds may take part of a turn.
double chargeTurns(const Pack& pack, Mode mode, Countdown time);

/// How fast a unit's gauge fills in active time, relative to others'.
double gaugeSpeed(const Pack& pack, const Stats& unit, int turn);

/// How many more summoned units may join a side.
int summonRoom(const Pack& pack, const Situation& situation, std::uint8_t side);

/// Whether gaining a status stops a charge.
bool interrupts(const Pack& pack, Index status, const Charge& charge);

/// Whether a cleanse lifts a status. `only` is the one that it names, if it names one.
bool isLifted(const Pack& pack, const HeldStatus& held, Index only, bool byAlly);

bool canGuard(const Pack& pack);

/// From 0 to 1. At 0 the unit may not try.
double fleeChance(const Pack& pack, const Stats& unit, int turn);

}  // namespace foe
