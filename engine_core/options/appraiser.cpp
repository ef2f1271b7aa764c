#include "options/appraiser.h"

#include <algorithm>
#include <cmath>

#include "options/legality.h"

namespace foe {
namespace {

bool canAttackWith(const AbilityRule& ability, const KnownAbility& known, const Combatant& unit) {
    return ability.isAttack && useRefusal(ability, known, unit) == Refusal::None;
}

}  // namespace

template <class OnFoe>
double Appraiser::bestAttack(const Stats& attacker, OnFoe onFoe) {
    const Combatant& unit = *attacker.unit;
    double best = 0;
    for (const KnownAbility& known : unit.abilities) {
        const AbilityRule& ability = pack_.abilities()[known.ability];
        if (!canAttackWith(ability, known, unit)) continue;
        double front = 0;
        double back = 0;
        for (std::size_t i = 0; i < count_; ++i) {
            const Appraised& foe = units_[i];
            if (targetRefusal(ability, unit, foe.unit(), foe.sheltered) != Refusal::None) continue;
            const double damage =
                forecaster_.forecast(known.ability, attacker, foe.stats, turn_).freshDamage;
            onFoe(i, damage);
            double& row = foe.unit().row == Row::Front ? front : back;
            row = ability.area == Area::Single ? std::max(row, damage) : row + damage;
        }
        best = std::max(best, ability.area == Area::Side ? front + back : std::max(front, back));
    }
    return best;
}

void Appraiser::appraise(const Situation& situation, double actorIntelligence) {
    turn_ = situation.turn;
    worths_.clear();
    order_.clear();
    for (const Combatant& unit : situation.units) {
        if (unit.standing()) order_.push_back(&unit);
    }
    std::ranges::sort(order_, {}, &Combatant::id);
    count_ = order_.size();
    if (units_.size() < count_) units_.resize(count_);

    for (std::size_t i = 0; i < count_; ++i) {
        const Combatant& unit = *order_[i];
        Appraised& entry = units_[i];
        entry.stats.measure(pack_, unit);
        entry.sheltered = isSheltered(situation, unit);
        entry.exposure = 0;
        entry.teamSize = static_cast<int>(std::ranges::count(order_, unit.side, &Combatant::side));
        if (unit.id != situation.actor) continue;
        actor_ = i;
        entry.stats.intelligence = actorIntelligence;
    }

    // A disabled unit keeps its threat: it is still the one to finish before it recovers.
    for (std::size_t i = 0; i < count_; ++i) {
        bestOnFoe_.assign(count_, 0);
        units_[i].threat = bestAttack(units_[i].stats, [&](std::size_t foe, double damage) {
            bestOnFoe_[foe] = std::max(bestOnFoe_[foe], damage);
        });
        for (std::size_t foe = 0; foe < count_; ++foe) units_[foe].exposure += bestOnFoe_[foe];
    }
    roundsLeft_ = estimateRoundsLeft();
}

double Appraiser::estimateRoundsLeft() const {
    std::array<double, 2> hp{};
    std::array<double, 2> threat{};
    for (const Appraised& entry : units()) {
        const std::size_t side = entry.unit().side == actor().unit().side ? 0 : 1;
        hp[side] += entry.unit().hp;
        threat[side] += entry.threat;
    }
    const auto lasts = [](double health, double damage) {
        return damage > 0 ? health / damage : HUGE_VAL;
    };
    return std::max(1.0, std::min(lasts(hp[0], threat[1]), lasts(hp[1], threat[0])));
}

double Appraiser::bestAgainst(const Stats& attacker, const Stats& target, bool sheltered) {
    double best = 0;
    for (const KnownAbility& known : attacker.unit->abilities) {
        const AbilityRule& ability = pack_.abilities()[known.ability];
        if (canAttackWith(ability, known, *attacker.unit) &&
            targetRefusal(ability, *attacker.unit, *target.unit, sheltered) == Refusal::None) {
            best = std::max(
                best, forecaster_.forecast(known.ability, attacker, target, turn_).freshDamage);
        }
    }
    return best;
}

// The fight is appraised again as if the holder had the status. That values any status by what it
// does, including one that matters only because some formula asks about it.
double Appraiser::fightingWorth(const Appraised& holder, Index status) {
    for (const KnownWorth& known : worths_) {
        if (known.unit == holder.unit().id && known.status == status) return known.perTurn;
    }
    changed_.measure(pack_, holder.unit(), status);
    changed_.intelligence = holder.stats.intelligence;

    const double dealtBefore = holder.stats.disabled ? 0 : holder.threat;
    const double dealt = changed_.disabled ? 0 : bestAttack(changed_, [](std::size_t, double) {});
    double exposure = 0;
    for (const Appraised& foe : units()) {
        if (foe.unit().side == holder.unit().side) continue;
        exposure += bestAgainst(foe.stats, changed_, holder.sheltered);
    }
    // Its foes are taken to share their attention evenly over its side.
    const double perTurn = dealt - dealtBefore - (exposure - holder.exposure) / holder.teamSize;
    worths_.push_back({holder.unit().id, status, perTurn});
    return perTurn;
}

double Appraiser::statusWorth(const Appraised& holder, const GivenStatus& status, double hpAfter) {
    const double turns = std::min(status.turns, roundsLeft_);
    const TickForecast tick = forecaster_.tick(status.status, holder.stats, turn_);
    return fightingWorth(holder, status.status) * turns - std::min(tick.damage * turns, hpAfter) +
           std::min(tick.healing * turns, holder.unit().maxHp - hpAfter);
}

Outcome Appraiser::predict(Index ability, const Appraised& target) {
    const Combatant& unit = target.unit();
    const Forecast& forecast = forecaster_.forecast(ability, actor().stats, target.stats, turn_);
    Outcome outcome{.unit = unit.id,
                    .damage = forecast.damage.meanUpTo(unit.hp),
                    .killChance = forecast.damage.chanceOfAtLeast(unit.hp)};
    const double survives = 1 - outcome.killChance;
    outcome.healing = survives * forecast.healing.meanUpTo(unit.maxHp - unit.hp + outcome.damage);

    // Valuing a status asks for more forecasts, which ends the life of this one.
    statuses_.clear();
    for (const StatusForecast& status : forecast.statuses) {
        if (target.stats.has(status.status)) continue;
        const double survivesWithout =
            (1 - status.chance) * (1 - status.damageWithout.chanceOfAtLeast(unit.hp));
        statuses_.push_back(
            {status.status, std::max(0.0, survives - survivesWithout), status.turns});
    }
    const double hpAfter = std::clamp(unit.hp - outcome.damage + outcome.healing, 0.0, unit.maxHp);
    for (const GivenStatus& status : statuses_) {
        outcome.statusWorth += status.chance * statusWorth(target, status, hpAfter);
    }
    return outcome;
}

}  // namespace foe
