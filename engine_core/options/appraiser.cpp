#include "options/appraiser.h"

#include <algorithm>
#include <cmath>

#include "options/legality.h"

namespace foe {
namespace {

bool canAttackWith(const AbilityRule& ability, const KnownAbility& known, const Stats& unit) {
    return ability.isAttack && useRefusal(ability, known, unit) == Refusal::None;
}

double turnsFor(const Pack& pack, const AbilityRule& ability) {
    return 1.0 + ability.chargeTime.turns(pack.common().ticksPerTurn);
}

}  // namespace

double Appraiser::bestAttack(const Stats& attacker, std::span<double> onFoe) {
    const Combatant& unit = *attacker.unit;
    double best = 0;
    for (const KnownAbility& known : unit.abilities) {
        const AbilityRule& ability = pack_.abilities()[known.ability];
        if (!canAttackWith(ability, known, attacker)) continue;
        double front = 0;
        double back = 0;
        for (std::size_t i = 0; i < count_; ++i) {
            const Appraised& foe = units_[i];
            if (targetRefusal(ability, unit, foe.unit(), foe.sheltered) != Refusal::None) continue;
            const double damage =
                forecaster_.forecast(known.ability, attacker, foe.stats, turn_).freshDamage /
                turnsFor(pack_, ability);
            if (!onFoe.empty()) onFoe[i] = std::max(onFoe[i], damage);
            double& row = foe.unit().row == Row::Front ? front : back;
            row = ability.area == Area::Single ? std::max(row, damage) : row + damage;
        }
        best = std::max(best, ability.area == Area::Side ? front + back : std::max(front, back));
    }
    return best;
}

void Appraiser::appraise(const Situation& situation, double actorIntelligence) {
    situation_ = &situation;
    turn_ = situation.turn;
    worths_.clear();
    order_.clear();
    fallen_.clear();
    for (const Combatant& unit : situation.units) {
        if (unit.standing()) order_.push_back(&unit);
        if (unit.fallen()) fallen_.push_back(&unit);
    }
    std::ranges::sort(order_, {}, &Combatant::id);
    std::ranges::sort(fallen_, {}, &Combatant::id);
    count_ = order_.size();
    if (units_.size() < count_) units_.resize(count_);

    for (std::size_t i = 0; i < count_; ++i) {
        const Combatant& unit = *order_[i];
        Appraised& entry = units_[i];
        entry.stats.measure(pack_, unit);
        entry.sheltered = isSheltered(situation, unit);
        entry.exposure = 0;
        entry.danger = 0;
        entry.chargeWorth = 0;
        entry.teamSize = static_cast<int>(std::ranges::count(order_, unit.side, &Combatant::side));
        if (unit.id != situation.actor) continue;
        actor_ = i;
        entry.stats.intelligence = actorIntelligence;
    }

    // A disabled unit keeps its threat: it is still the one to finish before it recovers.
    for (std::size_t i = 0; i < count_; ++i) {
        bestOnFoe_.assign(count_, 0);
        units_[i].threat = bestAttack(units_[i].stats, bestOnFoe_);
        appraiseCharge(units_[i]);
        for (std::size_t foe = 0; foe < count_; ++foe) units_[foe].exposure += bestOnFoe_[foe];
    }
    for (Appraised& entry : std::span(units_).first(count_)) {
        entry.committed = entry.danger;
        for (const Index status : entry.stats.formula.statuses) {
            entry.committed += forecaster_.tick(status, entry.stats, turn_).damage;
        }
        entry.committed = std::max(0.0, entry.committed - entry.stats.shield);
    }
    roundsLeft_ = estimateRoundsLeft();
}

void Appraiser::appraiseCharge(Appraised& charger) {
    const std::optional<Charge>& charge = charger.unit().charge;
    if (!charge || charge->ability == kNoIndex) return;
    const AbilityRule& ability = pack_.abilities()[charge->ability];
    const Combatant* aim = situation_->find(charge->target);
    const bool landsNext = charge->time.turns(pack_.common().ticksPerTurn) <= 1;
    for (Appraised& other : std::span(units_).first(aim == nullptr ? 0 : count_)) {
        const Combatant& unit = other.unit();
        if (!areaCovers(ability, *aim, unit) ||
            targetRefusal(ability, charger.unit(), unit, other.sheltered) != Refusal::None)
            continue;
        const Forecast& forecast =
            forecaster_.forecast(charge->ability, charger.stats, other.stats, turn_);
        const double damage = forecast.damage.mean();
        charger.chargeWorth +=
            std::min(damage, unit.hp) + forecast.healing.meanUpTo(unit.maxHp - unit.hp);
        if (landsNext) other.danger += damage;
    }
    // Statuses and summons are hard to price from the other side, but are worth the turns spent.
    if (!ability.isAttack)
        charger.chargeWorth =
            std::max(charger.chargeWorth, charger.threat * turnsFor(pack_, ability));
}

double Appraiser::bestHealing(const Stats& healer) {
    double best = 0;
    for (const KnownAbility& known : healer.unit->abilities) {
        const AbilityRule& ability = pack_.abilities()[known.ability];
        if (!ability.isHealing || useRefusal(ability, known, healer) != Refusal::None) continue;
        double total = 0;
        for (const Appraised& ally : units()) {
            const Combatant& unit = ally.unit();
            if (targetRefusal(ability, *healer.unit, unit, false) != Refusal::None) continue;
            const double healing = forecaster_.forecast(known.ability, healer, ally.stats, turn_)
                                       .healing.meanUpTo(unit.maxHp - unit.hp);
            total = ability.area == Area::Single ? std::max(total, healing) : total + healing;
        }
        best = std::max(best, total / turnsFor(pack_, ability));
    }
    return best;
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
    return std::clamp<double>(std::min(lasts(hp[0], threat[1]), lasts(hp[1], threat[0])), 1,
                              pack_.ruleset().maxRounds);
}

double Appraiser::bestAgainst(const Stats& attacker, const Stats& target, bool sheltered) {
    double best = 0;
    for (const KnownAbility& known : attacker.unit->abilities) {
        const AbilityRule& ability = pack_.abilities()[known.ability];
        if (canAttackWith(ability, known, attacker) &&
            targetRefusal(ability, *attacker.unit, *target.unit, sheltered) == Refusal::None) {
            best = std::max(
                best, forecaster_.forecast(known.ability, attacker, target, turn_).freshDamage /
                          turnsFor(pack_, ability));
        }
    }
    return best;
}

}  // namespace foe
