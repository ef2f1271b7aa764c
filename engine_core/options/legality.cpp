#include "options/legality.h"

#include <algorithm>

namespace foe {

Refusal useRefusal(const AbilityRule& ability, const KnownAbility& known, const Combatant& actor) {
    if (ability.uses > 0 && known.timesUsed >= ability.uses) return Refusal::NoUsesLeft;
    if (known.cooldown.running()) return Refusal::OnCooldown;
    if (known.spent) return Refusal::NotRecharged;
    for (const CostRule& cost : ability.costs) {
        const bool hasPool = cost.resource < actor.resources.size();
        if (!hasPool || actor.resources[cost.resource].left < cost.amount)
            return Refusal::CannotPay;
    }
    return Refusal::None;
}

bool isSheltered(const Situation& situation, const Combatant& unit) {
    return unit.row == Row::Back &&
           std::ranges::any_of(situation.units, [&](const Combatant& other) {
               return other.side == unit.side && other.row == Row::Front && other.standing();
           });
}

Refusal targetRefusal(const AbilityRule& ability, const Combatant& actor, const Combatant& target,
                      bool sheltered) {
    const bool fits = ability.target == Aim::Self
                          ? target.id == actor.id
                          : (ability.target == Aim::Ally) == (target.side == actor.side);
    if (!fits || !target.standing()) return Refusal::BadTarget;
    return ability.melee && sheltered ? Refusal::OutOfReach : Refusal::None;
}

bool areaCovers(const AbilityRule& ability, const Combatant& aim, const Combatant& other) {
    switch (ability.area) {
        case Area::Single: return other.id == aim.id;
        case Area::Row: return other.row == aim.row;
        case Area::Side: break;
    }
    return true;
}

bool canGuard(const Pack& pack) {
    return pack.ruleset().guardDamage < 1;
}

double fleeChance(const Pack& pack, const Stats& unit, int turn) {
    return std::clamp(pack.common().fleeChance.evaluate(inputsFor(unit, turn)), 0.0, 1.0);
}

}  // namespace foe
