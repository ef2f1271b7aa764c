// The half of the referee that rolls an ability's hits and applies their effects.
//
// A whole action is resolved against the units as they were when it began: its own damage and
// statuses do not change its later hits. That is what lets the forecast of an action be exact.

#include <algorithm>

#include "battle/referee.h"
#include "options/legality.h"
#include "options/strike.h"

namespace foe {

void Referee::use(const AbilityRule& ability, const Combatant& actor, const Combatant& aim) {
    targets_.clear();
    for (Combatant& unit : situation_.units) {
        if (areaCovers(ability, aim, unit) &&
            targetRefusal(ability, actor, unit, isSheltered(situation_, unit)) == Refusal::None) {
            targets_.push_back(&unit);
        }
    }
    std::ranges::sort(targets_, {}, &Combatant::id);

    for (Combatant* target : targets_) {
        const bool itself = target == &actor;
        if (!itself) target_.measure(pack_, *target);
        pending_.clear();
        for (const StrikeRule& rule : ability.strikes)
            strike(rule, *target, itself ? actor_ : target_);
        if (!target->standing()) continue;
        for (const Pending& pending : pending_) {
            if (pending.effect->kind == EffectKind::Heal) {
                heal(*target, {.source = actor.id, .amount = pending.amount});
            } else {
                giveStatus(*target, *pending.effect, pending.amount);
            }
        }
    }
}

void Referee::strike(const StrikeRule& rule, Combatant& target, const Stats& targetStats) {
    const Strike odds(pack_.ruleset(), rule, actor_, targetStats, situation_.turn);
    const UnitId source = actor_.unit->id;
    for (int hit = 0; hit < rule.count && target.standing(); ++hit) {
        const double roll = random_.unit();
        if (roll >= odds.hitChance()) {
            events_.push_back({EventKind::Missed, target.id, source});
            continue;
        }
        const Landing landing{roll < odds.criticalChance(), random_.chance(odds.saveChance())};
        if (landing.saved) events_.push_back({EventKind::Saved, target.id, source});

        for (const EffectRule& effect : rule.effects) {
            if (effect.kind == EffectKind::Status) {
                const bool takes = random_.chance(odds.statusChance(effect, landing));
                if (takes) pending_.push_back({&effect, odds.endChance(effect)});
                continue;
            }
            if (landing.saved && effect.onSave == OnSave::None) continue;
            const double rolled = effect.amount.roll(odds.amountInputs(effect, landing), random_);
            const double amount = odds.settle(effect, landing, rolled);
            if (effect.kind == EffectKind::Heal) {
                pending_.push_back({&effect, amount});
            } else if (target.standing()) {
                damage(target, {.source = source, .amount = amount, .critical = landing.critical});
            }
        }
    }
}

void Referee::damage(Combatant& unit, Event event) {
    const double lost = std::min(event.amount, unit.hp);
    event.kind = EventKind::Damaged;
    event.unit = unit.id;
    event.surplus = event.amount - lost;
    event.amount = lost;
    events_.push_back(event);
    unit.hp -= lost;
    if (unit.hp > 0) return;
    unit.statuses.clear();
    unit.guarding = false;
    events_.push_back({EventKind::Fell, unit.id, event.source});
}

void Referee::heal(Combatant& unit, Event event) {
    const double restored = std::min(event.amount, unit.maxHp - unit.hp);
    event.kind = EventKind::Healed;
    event.unit = unit.id;
    event.surplus = event.amount - restored;
    event.amount = restored;
    events_.push_back(event);
    unit.hp = std::min(unit.hp + restored, unit.maxHp);
}

void Referee::giveStatus(Combatant& unit, const EffectRule& effect, double endChance) {
    const HeldStatus gained{effect.status, effect.duration, endChance};
    const int ticks = pack_.common().ticksPerTurn;
    const auto held = std::ranges::find(unit.statuses, effect.status, &HeldStatus::status);
    if (held == unit.statuses.end()) {
        unit.statuses.push_back(gained);
    } else if (held->time.turns(ticks) <= gained.time.turns(ticks)) {
        *held = gained;
    }
    events_.push_back({.kind = EventKind::GainedStatus,
                       .unit = unit.id,
                       .source = actor_.unit->id,
                       .subject = effect.status});
}

}  // namespace foe
