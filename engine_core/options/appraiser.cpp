#include "options/appraiser.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "options/legality.h"

namespace foe {
namespace {

/// On a map, the share of an area's other possible victims that it is taken to catch.
constexpr double kBystanders = 0.25;

double usesATurn(const Pack& pack, Mode mode, const AbilityRule& ability) {
    if (ability.chargeTime.running()) return 1 / (1 + chargeTurns(pack, mode, ability.chargeTime));
    return ability.cooldown.running() || ability.recharge < 1 ? 1 : pack.ruleset().actionsPerTurn;
}

}  // namespace

void Appraiser::appraise(const Situation& situation, double actorIntelligence) {
    situation_ = &situation;
    field_.emplace(pack_, situation);
    onMap_ = isOnMap(situation.mode);
    turn_ = situation.turn;
    worths_.clear();
    order_.clear();
    fallen_.clear();
    for (const Combatant& unit : situation.units) {
        if (!unit.fled) (unit.hp > 0 ? order_ : fallen_).push_back(&unit);
    }
    for (std::vector<const Combatant*>* list : {&order_, &fallen_}) {
        if (!std::ranges::is_sorted(*list, {}, &Combatant::id))
            std::ranges::sort(*list, {}, &Combatant::id);
    }
    count_ = order_.size();
    if (units_.size() < count_) units_.resize(count_);
    bestOnFoe_.assign(count_, 0);
    lineup_.take(situation, order_);

    for (std::size_t i = 0; i < count_; ++i) {
        const Combatant& unit = *order_[i];
        Appraised& entry = units_[i];
        entry.stats.measure(pack_, unit);
        entry.side = unit.side;
        entry.row = unit.row;
        entry.sheltered = lineup_.shelters(unit);
        listAttacks(entry.stats, entry.attacks);
        entry.favourite = nullptr;
        entry.exposure = entry.impending = entry.danger = entry.chargeWorth = 0;
        entry.output = -1;
        entry.lastWorth = kNoIndex;
        entry.teamSize = lineup_.sizeOf(unit.side);
        if (unit.id != situation.actor) continue;
        actor_ = i;
        entry.stats.intelligence = actorIntelligence;
    }

    // A disabled unit keeps its threat: it is still the one to finish before it recovers.
    for (Appraised& entry : std::span(units_).first(count_)) {
        entry.threat = bestAttack(entry.stats, entry.attacks, &entry);
        if (entry.unit().charge) appraiseCharge(entry);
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

void Appraiser::listAttacks(const Stats& unit, std::vector<Attack>& attacks) const {
    attacks.clear();
    for (const KnownAbility& known : unit.unit->abilities) {
        const AbilityRule& ability = pack_.abilities()[known.ability];
        if (ability.isAttack && useRefusal(ability, known, unit) == Refusal::None)
            attacks.push_back(
                {known.ability, &ability, usesATurn(pack_, situation_->mode, ability)});
    }
}

double Appraiser::bestAttack(const Stats& attacker) {
    listAttacks(attacker, changedAttacks_);
    return bestAttack(attacker, changedAttacks_);
}

double Appraiser::bestAttack(const Stats& attacker, std::span<const Attack> attacks,
                             Appraised* appraised) {
    const Combatant& unit = *attacker.unit;
    const Lineup::Share foes = lineup_.foesOf(unit);
    double best = 0;
    double bestOnOne = 0;
    for (const Attack& attack : attacks) {
        const AbilityRule& ability = *attack.rule;
        double front = 0;
        double all = 0;
        double most = 0;
        foes.forEach([&](std::uint32_t i) {
            const Appraised& foe = units_[i];
            if (ability.melee && foe.sheltered) return;
            const double damage = damageATurn(attack, attacker, foe.stats);
            most = std::max(most, damage);
            front += foe.row == Row::Front ? damage : 0;
            all += damage;
            if (appraised == nullptr) return;
            const double soon = onMap_ ? damage * nearness(ability, unit, foe.unit()) : damage;
            bestOnFoe_[i] = std::max(bestOnFoe_[i], soon);
        });
        front *= foes.weight();
        all *= foes.weight();
        double total = most;
        if (ability.area == Area::Side) {
            total = all;
        } else if (ability.area != Area::Single) {
            total = onMap_ || ability.area == Area::Line ? most + kBystanders * (all - most)
                                                         : std::max(front, all - front);
        }
        best = std::max(best, total);
        if (appraised != nullptr && most > bestOnOne) appraised->favourite = &ability;
        bestOnOne = std::max(bestOnOne, most);
    }
    if (appraised == nullptr) return best;
    const bool isToAct =
        unit.yetToAct && !attacker.disabled && !unit.charge && appraised != &actor();
    foes.forEach([&](std::uint32_t i) {
        const double damage = std::exchange(bestOnFoe_[i], 0) * foes.weight();
        units_[i].exposure += damage;
        if (isToAct) units_[i].impending += damage;
    });
    return best;
}

double Appraiser::bestAgainst(const Appraised& attacker, const Stats& target, bool sheltered) {
    double best = 0;
    for (const Attack& attack : attacker.attacks) {
        if (attack.rule->melee && sheltered) continue;
        const double damage = damageATurn(attack, attacker.stats, target);
        best = std::max(
            best, onMap_ ? damage * nearness(*attack.rule, attacker.unit(), *target.unit) : damage);
    }
    return best;
}

inline double Appraiser::nearness(const AbilityRule& attack, const Combatant& attacker,
                                  const Combatant& target) const {
    const double reach = field_->reach(attack, attacker, target);
    const double squared = flat::squared(attacker.position, target.position);
    if (squared <= (reach + attacker.speed) * (reach + attacker.speed)) return 1;
    return 1 / std::ceil((std::sqrt(squared) - reach) / attacker.speed);
}

std::optional<Shot> Appraiser::shotOf(const Combatant& charger) const {
    const Charge& charge = *charger.charge;
    const Combatant* target = situation_->find(charge.target);
    if (charge.ability == kNoIndex || target == nullptr) return std::nullopt;
    return Shot{pack_.abilities()[charge.ability], charger, charger.position, *target,
                charge.aim.value_or(target->position)};
}

bool Appraiser::landsNext(const Charge& charge) const {
    return charge.time.turns(pack_.common().ticksPerTurn) <= 1;
}

void Appraiser::appraiseCharge(Appraised& charger) {
    const Charge& charge = *charger.unit().charge;
    if (charge.ability == kNoIndex) return;
    const std::optional<Shot> shot = shotOf(charger.unit());
    for (Appraised& other : std::span(units_).first(shot ? count_ : 0)) {
        const Combatant& unit = other.unit();
        if (!field_->catches(*shot, unit, unit.position)) continue;
        const Forecast& forecast =
            forecaster_.forecast(charge.ability, charger.stats, other.stats, turn_);
        const double damage = forecast.damage.mean();
        if (unit.side != charger.unit().side || !shot->ability.hitsAllies)
            charger.chargeWorth +=
                std::min(damage, unit.hp) + forecast.healing.meanUpTo(unit.maxHp - unit.hp);
        if (landsNext(charge)) other.danger += damage;
    }
    // Statuses and summons are hard to price from the other side, but are worth the turns spent.
    const AbilityRule& ability = pack_.abilities()[charge.ability];
    if (!ability.isAttack) {
        const double turns = 1 + chargeTurns(pack_, situation_->mode, ability.chargeTime);
        charger.chargeWorth = std::max(charger.chargeWorth, charger.threat * turns);
    }
}

double Appraiser::chargeOnActor(const Appraised& charger, const Vec3& place) {
    const Charge& charge = *charger.unit().charge;
    const std::optional<Shot> shot = shotOf(charger.unit());
    if (!shot || !landsNext(charge) || !field_->catches(*shot, actor().unit(), place)) return 0;
    return forecaster_.freshDamage(charge.ability, charger.stats, actor().stats, turn_);
}

double Appraiser::reactionDamage(const Appraised& foe) {
    const Index ability = reactionOf(pack_, foe.stats);
    return ability == kNoIndex ? 0
                               : forecaster_.freshDamage(ability, foe.stats, actor().stats, turn_);
}

double Appraiser::bestHealing(const Stats& healer) {
    double best = 0;
    for (const KnownAbility& known : healer.unit->abilities) {
        const AbilityRule& ability = pack_.abilities()[known.ability];
        if (!ability.isHealing || useRefusal(ability, known, healer) != Refusal::None) continue;
        double total = 0;
        const Lineup::Share allies = lineup_.alliesOf(*healer.unit);
        allies.forEach([&](std::uint32_t i) {
            const Appraised& ally = units_[i];
            const Combatant& unit = ally.unit();
            if (unit.hp == unit.maxHp ||
                targetRefusal(ability, *healer.unit, unit, false) != Refusal::None)
                return;
            const double healing = forecaster_.forecast(known.ability, healer, ally.stats, turn_)
                                       .healing.meanUpTo(unit.maxHp - unit.hp);
            total = ability.area == Area::Single ? std::max(total, healing)
                                                 : total + healing * allies.weight();
        });
        best = std::max(best, total * usesATurn(pack_, situation_->mode, ability));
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

}  // namespace foe
