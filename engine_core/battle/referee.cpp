#include "battle/referee.h"

#include <algorithm>

#include "battle/pacts.h"
#include "options/strike.h"

namespace foe {

void Referee::begin(const Situation& opening, std::uint64_t battleSeed) {
    situation_ = opening;
    situation_.battleSeed = battleSeed;
    turnOpen_ = false;
    events_.clear();
}

void Referee::takeOver(const Referee& other, Situation carried) {
    situation_ = std::move(carried);
    turnOpen_ = other.turnOpen_;
    random_ = other.random_;
    timePassed_ = other.timePassed_;
    events_.clear();
    used_.clear();
    for (const Index ability : other.used_)
        used_.push_back(pack_.indexOf(Domain::Ability, other.pack_.abilities()[ability].id));
}

bool Referee::startTurn(UnitId id, std::uint64_t seed) {
    Combatant* unit = situation_.find(id);
    events_.clear();
    turnOpen_ = false;
    if (unit == nullptr || !unit->standing()) return false;
    situation_.actor = id;
    random_ = Random(seed);
    unit->guarding = unit->reacted = unit->yetToAct = false;
    situation_.allowance = {pack_.ruleset().actionsPerTurn};
    timePassed_ = false;
    used_.clear();

    actor_.measure(pack_, *unit);
    tickStatuses(*unit);
    if (isOnMap(situation_.mode) && unit->standing())
        hurtBy(pack_.terrain(situation_.arena).idAt(unit->position), *unit, actor_, kNobody);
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
    unit.charge->time.passTurn(ticksOfATurn());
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
        if (aim != nullptr)
            useAndBeCountered({pack_.abilities()[charge.ability], unit, unit.position, *aim,
                               charge.aim.value_or(aim->position)});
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

int Referee::ticksOfATurn() const {
    return situation_.mode == Mode::Atb ? 0 : pack_.common().ticksPerTurn;
}

// This comes before a turn's first action, so that a status which the turn gives runs in full.
void Referee::passTime(Combatant& unit) {
    if (std::exchange(timePassed_, true)) return;
    unit.stay.passTurn(ticksOfATurn());
    for (HeldStatus& held : unit.statuses) {
        held.time.passTurn(ticksOfATurn());
        if (held.endChance > 0 && random_.chance(held.endChance)) held.time.left = 0;
    }
}

void Referee::passTicks(int ticks) {
    events_.clear();
    situation_.tick += ticks;
    const auto pass = [&](Countdown& time) {
        if (time.inTicks) time.passTurn(ticks);
    };
    for (Combatant& unit : situation_.units) {
        if (!unit.standing()) continue;
        for (KnownAbility& known : unit.abilities) pass(known.cooldown);
        for (HeldStatus& held : unit.statuses) pass(held.time);
        pass(unit.taunt.time);
        pass(unit.stay);
        if (unit.charge) pass(unit.charge->time);
        dropEndedStatuses(unit);
    }
}

void Referee::dropEndedStatuses(Combatant& unit) {
    const auto ended = [](const HeldStatus& held) { return !held.time.running(); };
    for (const HeldStatus& held : unit.statuses) {
        if (!ended(held)) continue;
        events_.push_back({.kind = EventKind::LostStatus, .unit = unit.id, .subject = held.status});
    }
    std::erase_if(unit.statuses, ended);
}

void Referee::endTurn() {
    Combatant& unit = *situation_.find(situation_.actor);
    for (KnownAbility& known : unit.abilities) {
        if (known.cooldown.running() && std::ranges::count(used_, known.ability) == 0)
            known.cooldown.passTurn(ticksOfATurn());
    }
    unit.taunt.time.passTurn(ticksOfATurn());
    dropEndedStatuses(unit);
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
    situation_.allowance = {pack_.ruleset().actionsPerTurn};
    turnOpen_ = false;
}

}  // namespace foe
