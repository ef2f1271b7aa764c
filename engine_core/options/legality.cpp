#include "options/legality.h"

#include <algorithm>

#include "base/limits.h"

namespace foe {

namespace {

bool isBlocked(const AbilityRule& ability, std::span<const Symbol> blocked) {
    return std::ranges::find_first_of(ability.tags, blocked) != ability.tags.end();
}

bool isAimOf(Aim aim, const Combatant& actor, const Combatant& target) {
    switch (aim) {
        case Aim::Foe: return target.standing() && target.side != actor.side;
        case Aim::Ally: return target.standing() && target.side == actor.side;
        case Aim::Self: return target.standing() && target.id == actor.id;
        case Aim::Fallen: break;
    }
    return target.fallen() && target.side == actor.side && target.summoner == kNobody;
}

}  // namespace

Refusal useRefusal(const AbilityRule& ability, const KnownAbility& known, const Stats& actor) {
    if (isBlocked(ability, actor.blocked)) return Refusal::Blocked;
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

bool isSheltered(const Situation& situation, const Combatant& unit) {
    return unit.row == Row::Back &&
           std::ranges::any_of(situation.units, [&](const Combatant& other) {
               return other.side == unit.side && other.row == Row::Front && other.standing();
           });
}

Refusal targetRefusal(const AbilityRule& ability, const Combatant& actor, const Combatant& target,
                      bool sheltered) {
    if (!isAimOf(ability.target, actor, target)) return Refusal::BadTarget;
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

Refusal aimRefusal(const Pack& pack, const Situation& situation, const AbilityRule& ability,
                   const Combatant& actor, const Combatant& aim) {
    const bool onlySummons = ability.strikes.empty() && !ability.summons.empty();
    if (onlySummons && summonRoom(pack, situation, actor.side) == 0) return Refusal::NoRoom;
    const Combatant* taunter = ability.target == Aim::Foe ? taunterOf(situation, actor) : nullptr;
    const bool ignoresTaunt =
        taunter != nullptr && !areaCovers(ability, aim, *taunter) &&
        targetRefusal(ability, actor, *taunter, isSheltered(situation, *taunter)) == Refusal::None;
    return ignoresTaunt ? Refusal::Taunted : Refusal::None;
}

const Combatant* taunterOf(const Situation& situation, const Combatant& unit) {
    const Combatant* taunter = unit.taunt.time.running() ? situation.find(unit.taunt.by) : nullptr;
    return taunter != nullptr && taunter->standing() ? taunter : nullptr;
}

int summonRoom(const Pack& pack, const Situation& situation, std::uint8_t side) {
    const auto summoned = std::ranges::count_if(situation.units, [&](const Combatant& unit) {
        return unit.side == side && unit.summoner != kNobody && unit.standing();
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
