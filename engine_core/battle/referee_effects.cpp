// The part of the referee that rolls an ability's hits and applies their effects.
//
// A whole action is resolved against the units as they were when it began: its own damage and
// statuses do not change its later hits. That is what lets the forecast of an action be exact.

#include <algorithm>

#include "assets/names.h"
#include "battle/deployment.h"
#include "battle/referee.h"
#include "options/legality.h"
#include "options/strike.h"

namespace foe {

void Referee::use(const Shot& shot) {
    const Battlefield field(pack_, situation_);
    const AbilityRule& ability = shot.ability;
    targets_.clear();
    for (const Combatant& unit : situation_.units) {
        if (field.catches(shot, unit, unit.position)) targets_.push_back(unit.id);
    }
    std::ranges::sort(targets_);

    for (const UnitId id : targets_) {
        Combatant& target = *situation_.find(id);
        const bool itself = &target == &shot.actor;
        if (!itself) target_.measure(pack_, target);
        const Vantage vantage = field.vantage(ability, shot.actor, shot.from, target);
        pending_.clear();
        combos_.clear();
        for (const StrikeRule& rule : ability.strikes)
            strike(rule, target, itself ? actor_ : target_, vantage);
        settle(target);
        const auto isPush = [](const Pending& pending) {
            return pending.effect->kind == EffectKind::Push;
        };
        if (!itself && std::ranges::any_of(pending_, isPush))
            push(target, shot.actor, ability.push);
    }
    const UnitId summoner = shot.actor.id;
    for (const SummonRule& rule : ability.summons) summon(rule, summoner);
}

/// Applies all but the damage, which has been dealt.
void Referee::settle(Combatant& target) {
    const Combatant& actor = *actor_.unit;
    double revived = 0;
    for (const Pending& pending : pending_)
        revived += pending.effect->kind == EffectKind::Revive ? pending.amount : 0;
    if (revived > 0 && target.fallen()) {
        // Someone may be standing where it fell.
        const Battlefield field(pack_, situation_);
        if (field.onMap() && !field.canStand(target, target.position)) {
            const std::optional<Vec3> room = roomFor(field, target, target.position, search_);
            if (!room) return;
            target.position = *room;
        }
        target.hp = std::min(revived, target.maxHp);
        target.progress.lowestHp.reset();
        events_.push_back({.kind = EventKind::Revived,
                           .unit = target.id,
                           .source = actor.id,
                           .amount = target.hp,
                           .place = target.position});
    }
    if (!target.standing()) return;
    // Statuses go before any are gained, so that an ability never undoes its own.
    for (const EffectRule* combo : combos_) {
        if (combo->consumes) lift(target, combo->combo, false, kNobody);
    }
    for (const auto& [effect, amount] : pending_) {
        if (effect->kind == EffectKind::Cleanse)
            lift(target, effect->status, target.side == actor.side, actor.id);
    }
    for (const auto& [effect, amount] : pending_) {
        if (effect->kind == EffectKind::Heal) {
            heal(target, {.source = actor.id, .amount = amount});
        } else if (effect->kind == EffectKind::Status) {
            giveStatus(target, {effect->status, effect->duration, amount}, actor.id);
        } else if (effect->kind == EffectKind::Taunt) {
            target.taunt = {actor.id, effect->duration};
            events_.push_back({EventKind::Taunted, target.id, actor.id});
        }
    }
}

void Referee::strike(const StrikeRule& rule, Combatant& target, const Stats& targetStats,
                     const Vantage& vantage) {
    const Strike odds(pack_.ruleset(), rule, actor_, targetStats, situation_.turn, vantage);
    const UnitId source = actor_.unit->id;
    // Hits left over when a target falls are lost, but a revival is meant for the fallen.
    const bool wasStanding = targetStats.formula.values[slot::kHp] > 0;
    for (int hit = 0; hit < rule.count && target.standing() == wasStanding; ++hit) {
        const double roll = random_.unit();
        if (roll >= odds.hitChance()) {
            events_.push_back({EventKind::Missed, target.id, source});
            continue;
        }
        const Landing landing{roll < odds.criticalChance(), random_.chance(odds.saveChance())};
        if (landing.saved) events_.push_back({EventKind::Saved, target.id, source});

        for (const EffectRule& effect : rule.effects) {
            if (!odds.applies(effect)) continue;
            const bool isSavedFrom = landing.saved && effect.onSave == OnSave::None;
            if (effect.combo != kNoIndex && !isSavedFrom) {
                const auto isSame = [&](const EffectRule* one) {
                    return one->combo == effect.combo;
                };
                if (std::ranges::none_of(combos_, isSame))
                    events_.push_back({.kind = EventKind::Combo,
                                       .unit = target.id,
                                       .source = source,
                                       .subject = effect.combo});
                combos_.push_back(&effect);
            }
            if (effect.isChanced()) {
                const bool takes = random_.chance(odds.statusChance(effect, landing));
                if (takes) pending_.push_back({&effect, odds.endChance(effect)});
                continue;
            }
            if (isSavedFrom) continue;
            const double rolled = effect.amount.roll(odds.amountInputs(effect, landing), random_);
            const double amount = odds.settle(effect, landing, rolled);
            if (effect.kind != EffectKind::Damage) {
                pending_.push_back({&effect, amount});
            } else if (target.standing()) {
                damage(target, {.source = source, .amount = amount, .critical = landing.critical});
            }
        }
    }
}

/// Returns the damage that the unit's shields take.
double Referee::absorb(Combatant& unit, const Event& hit) {
    double absorbed = 0;
    for (auto held = unit.statuses.begin(); held != unit.statuses.end();) {
        const double taken = std::min(held->shield, hit.amount - absorbed);
        if (taken > 0) {
            absorbed += taken;
            held->shield -= taken;
            events_.push_back({.kind = EventKind::Absorbed,
                               .unit = unit.id,
                               .source = hit.source,
                               .amount = taken,
                               .subject = held->status});
        }
        const bool broke = taken > 0 && held->shield <= 0 && !held->bound;
        if (broke)
            events_.push_back(
                {.kind = EventKind::LostStatus, .unit = unit.id, .subject = held->status});
        held = broke ? unit.statuses.erase(held) : held + 1;
    }
    return absorbed;
}

void Referee::damage(Combatant& unit, Event event) {
    const double absorbed = absorb(unit, event);
    event.amount -= absorbed;
    if (absorbed > 0 && event.amount <= 0) return;
    const double floor = hpFloor(pack_, unit);
    const double lost = std::min(event.amount, unit.hp - floor);
    event.kind = EventKind::Damaged;
    event.unit = unit.id;
    event.surplus = event.amount - lost;
    event.amount = lost;
    events_.push_back(event);
    unit.hp = event.surplus > 0 ? floor : std::max(floor, unit.hp - lost);
    if (unit.progress.entered < phasesOf(pack_, unit).size()) {
        unit.progress.lowestHp = std::min(unit.hp, unit.progress.lowestHp.value_or(unit.hp));
    }
    if (unit.hp > 0) return;
    unit.statuses.clear();
    unit.guarding = false;
    unit.charge.reset();
    unit.taunt = {};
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

void Referee::giveStatus(Combatant& unit, HeldStatus gained, UnitId source) {
    if (const StatusRule& rule = pack_.statuses()[gained.status]; rule.shield) {
        holder_.measure(pack_, unit);
        gained.shield = shieldOf(rule, holder_, situation_.turn);
    }
    const int ticks = pack_.common().ticksPerTurn;
    const auto held = std::ranges::find(unit.statuses, gained.status, &HeldStatus::status);
    if (held == unit.statuses.end()) {
        unit.statuses.push_back(gained);
    } else if (!held->bound && held->time.turns(ticks) <= gained.time.turns(ticks)) {
        *held = gained;
    }
    events_.push_back({.kind = EventKind::GainedStatus,
                       .unit = unit.id,
                       .source = source,
                       .subject = gained.status});
    if (unit.charge && interrupts(pack_, gained.status, *unit.charge)) {
        events_.push_back({.kind = EventKind::Interrupted,
                           .unit = unit.id,
                           .source = source,
                           .subject = unit.charge->ability});
        unit.charge.reset();
    }
}

void Referee::lift(Combatant& unit, Index only, bool byAlly, UnitId source) {
    const auto lifted = [&](const HeldStatus& held) { return isLifted(pack_, held, only, byAlly); };
    for (const HeldStatus& held : unit.statuses) {
        if (!lifted(held)) continue;
        events_.push_back({.kind = EventKind::LostStatus,
                           .unit = unit.id,
                           .source = source,
                           .subject = held.status});
    }
    std::erase_if(unit.statuses, lifted);
}

}  // namespace foe
