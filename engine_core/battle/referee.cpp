#include "battle/referee.h"

#include <algorithm>

#include "battle/pacts.h"
#include "brain/labels.h"
#include "options/legality.h"
#include "options/strike.h"

namespace foe {

void Referee::begin(const Situation& opening, std::uint64_t battleSeed) {
    situation_ = opening;
    situation_.battleSeed = battleSeed;
    turnOpen_ = false;
    events_.clear();
}

bool Referee::startTurn(UnitId id, std::uint64_t seed) {
    Combatant* unit = situation_.find(id);
    events_.clear();
    turnOpen_ = false;
    if (unit == nullptr || !unit->standing()) return false;
    situation_.actor = id;
    random_ = Random(seed);
    unit->guarding = false;

    actor_.measure(pack_, *unit);
    tickStatuses(*unit);
    if (!unit->standing()) {
        endTurn();
        return false;
    }
    recover(*unit);

    if (endTurnIfDisabled(*unit)) return false;
    turnOpen_ = !unit->charge;
    if (unit->charge) goOnCharging(*unit);
    return turnOpen_;
}

bool Referee::endTurnIfDisabled(Combatant& unit) {
    for (const HeldStatus& held : unit.statuses) {
        if (!pack_.statuses()[held.status].disables) continue;
        loseTurn(unit, EventKind::LostTurn, held.status);
        endTurn();
        return true;
    }
    return false;
}

void Referee::loseTurn(Combatant& unit, EventKind why, Index subject) {
    events_.push_back({.kind = why, .unit = unit.id, .subject = subject});
    ++unit.memory.turnsTaken;
    passTime(unit);
}

void Referee::goOnCharging(Combatant& unit) {
    unit.charge->time.passTurn(pack_.common().ticksPerTurn);
    const Charge charge = *unit.charge;
    actor_.measure(pack_, unit);
    loseTurn(unit, charge.time.running() ? EventKind::KeptCharging : EventKind::ReleasedCharge,
             charge.ability);
    if (!charge.time.running()) unit.charge.reset();
    if (!unit.charge && charge.ability != kNoIndex) {
        // An area lands where it was aimed, even if the unit that stood for it has fallen.
        const Combatant* aim = situation_.find(charge.target);
        targets_.clear();
        const UnitId id = unit.id;
        if (aim != nullptr) use(pack_.abilities()[charge.ability], unit, *aim);
        if (targets_.empty())
            events_.push_back(
                {.kind = EventKind::LostTarget, .unit = id, .subject = charge.ability});
    }
    endTurn();
}

void Referee::tickStatuses(Combatant& unit) {
    const FormulaInputs inputs = inputsFor(actor_, situation_.turn);
    for (const Index index : actor_.formula.statuses) {
        const StatusRule& status = pack_.statuses()[index];
        const auto tick = [&](const Formula& formula, double multiplier) {
            const double amount =
                settleAmount(pack_.ruleset(), formula.roll(inputs, random_), multiplier);
            return Event{.amount = amount, .subject = index};
        };
        if (status.tickDamage && unit.standing()) {
            damage(unit, tick(*status.tickDamage, actor_.weakness(status.element)));
        }
        if (status.tickHealing && unit.standing()) heal(unit, tick(*status.tickHealing, 1));
    }
}

void Referee::recover(Combatant& unit) {
    const FormulaInputs inputs = inputsFor(actor_, situation_.turn);
    const std::vector<Formula>& regeneration = pack_.common().regeneration;
    for (std::size_t i = 0; i < std::min(unit.resources.size(), regeneration.size()); ++i) {
        Pool& pool = unit.resources[i];
        pool.left =
            std::max(0.0, std::min(pool.left + regeneration[i].evaluate(inputs), pool.full));
    }
    for (KnownAbility& known : unit.abilities) {
        if (!known.spent || !random_.chance(pack_.abilities()[known.ability].recharge)) continue;
        known.spent = false;
        events_.push_back(
            {.kind = EventKind::Recharged, .unit = unit.id, .subject = known.ability});
    }
}

void Referee::passTime(Combatant& unit) {
    const int ticks = pack_.common().ticksPerTurn;
    for (KnownAbility& known : unit.abilities) known.cooldown.passTurn(ticks);
    unit.taunt.time.passTurn(ticks);
    unit.stay.passTurn(ticks);
    for (HeldStatus& held : unit.statuses) {
        held.time.passTurn(ticks);
        if (held.endChance > 0 && random_.chance(held.endChance)) held.time.left = 0;
    }
}

void Referee::endTurn() {
    Combatant& unit = *situation_.find(situation_.actor);
    const auto ended = [](const HeldStatus& held) { return !held.time.running(); };
    for (const HeldStatus& held : unit.statuses) {
        if (!ended(held)) continue;
        events_.push_back({.kind = EventKind::LostStatus, .unit = unit.id, .subject = held.status});
    }
    std::erase_if(unit.statuses, ended);
    // One that fells the last foe in its last turn stays, or its side's win would be a draw.
    const auto isStandingFoe = [&](const Combatant& other) {
        return other.side != unit.side && other.standing();
    };
    if (unit.summoner != kNobody && unit.standing() && !unit.stay.running() &&
        std::ranges::any_of(situation_.units, isStandingFoe)) {
        unit.fled = true;
        unit.charge.reset();
        events_.push_back({EventKind::Left, unit.id});
    }
    keepPacts(pack_, situation_, events_);
    turnOpen_ = false;
}

Refusal Referee::check(UnitId id, const Intent& intent) {
    if (!turnOpen_ || id != situation_.actor) return Refusal::NotItsTurn;
    const Combatant& actor = *situation_.find(id);
    actor_.measure(pack_, actor);
    const auto allowedIf = [](bool allowed) {
        return allowed ? Refusal::None : Refusal::NotAllowed;
    };
    switch (intent.kind) {
        case ActionKind::Wait: return Refusal::None;
        case ActionKind::Guard: return allowedIf(canGuard(pack_));
        case ActionKind::Flee: return allowedIf(fleeChance(pack_, actor_, situation_.turn) > 0);
        case ActionKind::Ability:
        case ActionKind::Item: return abilityRefusal(actor, intent);
        case ActionKind::Move: break;
    }
    return Refusal::NotAllowed;
}

Refusal Referee::abilityRefusal(const Combatant& actor, const Intent& intent) const {
    const AbilityRule* ability = abilityOf(pack_, intent);
    if (ability == nullptr) return Refusal::NotOwned;
    if (intent.kind == ActionKind::Item) {
        const auto carried = std::ranges::find(actor.items, intent.index, &CarriedItem::item);
        if (carried == actor.items.end()) return Refusal::NotOwned;
        if (carried->count <= 0) return Refusal::NoUsesLeft;
    } else {
        const auto known = std::ranges::find(actor.abilities, intent.index, &KnownAbility::ability);
        if (known == actor.abilities.end()) return Refusal::NotOwned;
        const Refusal refusal = useRefusal(*ability, *known, actor_);
        if (refusal != Refusal::None) return refusal;
    }
    const Combatant* target = situation_.find(intent.target);
    if (target == nullptr) return Refusal::BadTarget;
    const Refusal refusal =
        targetRefusal(*ability, actor, *target, isSheltered(situation_, *target));
    return refusal != Refusal::None ? refusal
                                    : aimRefusal(pack_, situation_, *ability, actor, *target);
}

Refusal Referee::perform(UnitId id, const Intent& intent) {
    events_.clear();
    if (const Refusal refusal = check(id, intent); refusal != Refusal::None) {
        events_.push_back({.kind = EventKind::Refused, .unit = id, .refusal = refusal});
        return refusal;
    }
    Combatant& actor = *situation_.find(id);
    // Time passes first, so that a status or a cooldown that this action starts runs in full.
    passTime(actor);
    switch (intent.kind) {
        case ActionKind::Ability:
        case ActionKind::Item:
            pay(actor, intent);
            start(*abilityOf(pack_, intent), actor, *situation_.find(intent.target));
            break;
        case ActionKind::Guard:
            actor.guarding = true;
            events_.push_back({EventKind::Guarded, id});
            break;
        case ActionKind::Flee:
            actor.fled = random_.chance(fleeChance(pack_, actor_, situation_.turn));
            events_.push_back({actor.fled ? EventKind::Fled : EventKind::FailedToFlee, id});
            break;
        default: events_.push_back({EventKind::Waited, id});
    }
    endTurn();
    return Refusal::None;
}

void Referee::start(const AbilityRule& ability, Combatant& actor, const Combatant& aim) {
    if (!ability.chargeTime.running()) {
        use(ability, actor, aim);
        return;
    }
    const auto index = static_cast<Index>(&ability - pack_.abilities().data());
    actor.charge = {index, aim.id, ability.chargeTime};
    events_.push_back({.kind = EventKind::BeganCharge, .unit = actor.id, .subject = index});
}

void Referee::pay(Combatant& actor, const Intent& intent) {
    if (intent.kind == ActionKind::Item) {
        --std::ranges::find(actor.items, intent.index, &CarriedItem::item)->count;
        return;
    }
    const AbilityRule& ability = pack_.abilities()[intent.index];
    KnownAbility& known = *std::ranges::find(actor.abilities, intent.index, &KnownAbility::ability);
    for (const CostRule& cost : ability.costs) actor.resources[cost.resource].left -= cost.amount;
    known.cooldown = ability.cooldown;
    known.spent = ability.recharge < 1;
    ++known.timesUsed;
}

}  // namespace foe
