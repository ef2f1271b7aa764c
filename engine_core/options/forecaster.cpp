#include "options/forecaster.h"

#include <algorithm>

#include "base/portable_math.h"
#include "options/strike.h"

namespace foe {
namespace {

using PointMemory = Pooled<Distribution::Point>;

struct Way {
    Landing landing;
    double chance;
};

/// The four ways in which a hit can land.
std::array<Way, 4> waysOf(const Strike& strike) {
    const double plain = strike.hitChance() - strike.criticalChance();
    const double save = strike.saveChance();
    return {{{{false, false}, plain * (1 - save)},
             {{false, true}, plain * save},
             {{true, false}, strike.criticalChance() * (1 - save)},
             {{true, true}, strike.criticalChance() * save}}};
}

/// The chance that a hit which lands in some way does not give a status.
double escapeChance(const StrikeRule& rule, const Strike& strike, Landing landing, Index status) {
    double chance = 1;
    for (const EffectRule& effect : rule.effects) {
        if (effect.kind != EffectKind::Status || effect.status != status) continue;
        chance *= 1 - strike.statusChance(effect, landing);
    }
    return chance;
}

/// The total of one kind of effect over all of a rule's attempts, where each lands in one of `ways`
/// or else misses.
Distribution totalOf(const StrikeRule& rule, const Strike& strike, EffectKind kind,
                     const std::array<Way, 4>& ways, double missChance, PointMemory memory) {
    Distribution::Points mixture({{0, missChance}}, memory);
    for (const Way& way : ways) {
        if (way.chance <= 0) continue;
        Distribution total;
        for (const EffectRule& effect : rule.effects) {
            if (effect.kind != kind) continue;
            const Distribution rolled =
                effect.amount.distribution(strike.amountInputs(effect, way.landing), memory);
            total = total.plus(
                rolled.mapped([&](double one) { return strike.settle(effect, way.landing, one); }));
        }
        total.addShareTo(mixture, way.chance);
    }
    return Distribution(std::move(mixture)).repeated(rule.count);
}

double expectedTurns(int turns, double endChance) {
    return endChance > 0 ? (1 - portable::pow(1 - endChance, turns)) / endChance : turns;
}

/// Lists each status that a rule's hits may give, with the longest that it may last.
void listStatuses(const Pack& pack, const StrikeRule& rule, const Strike& strike,
                  PooledVector<StatusForecast>& statuses) {
    for (const EffectRule& effect : rule.effects) {
        const auto gives = [&](const Way& way) {
            return way.chance * strike.statusChance(effect, way.landing) > 0;
        };
        if (effect.kind != EffectKind::Status || std::ranges::none_of(waysOf(strike), gives))
            continue;
        auto known = std::ranges::find(statuses, effect.status, &StatusForecast::status);
        if (known == statuses.end())
            known = statuses.insert(known, {effect.status, 0, 0, Distribution()});
        const int turns = effect.duration.turns(pack.common().ticksPerTurn);
        known->turns = std::max(known->turns, expectedTurns(turns, strike.endChance(effect)));
    }
}

/// Adds a rule's attempts to a status's chance, and to the damage that is dealt without it.
void addAttempts(const StrikeRule& rule, const Strike& strike, StatusForecast& status,
                 PointMemory memory) {
    const double miss = 1 - strike.hitChance();
    double escapes = miss;
    std::array<Way, 4> ways = waysOf(strike);
    for (Way& way : ways) {
        way.chance *= escapeChance(rule, strike, way.landing, status.status);
        escapes += way.chance;
    }
    status.chance = 1 - (1 - status.chance) * portable::pow(escapes, rule.count);
    if (escapes <= 0) return;
    for (Way& way : ways) way.chance /= escapes;
    status.damageWithout = status.damageWithout.plus(
        totalOf(rule, strike, EffectKind::Damage, ways, miss / escapes, memory));
}

/// Adds a rule's cleanses, taunts and pushes, each with the chance that some attempt takes hold.
void addChancedEffects(const Pack& pack, const StrikeRule& rule, const Strike& strike,
                       Forecast& forecast) {
    for (const EffectRule& effect : rule.effects) {
        if (!effect.isChanced() || effect.kind == EffectKind::Status) continue;
        double once = 0;
        for (const Way& way : waysOf(strike))
            once += way.chance * strike.statusChance(effect, way.landing);
        const auto raise = [&](double& chance) {
            chance = 1 - (1 - chance) * portable::pow(std::max(0.0, 1 - once), rule.count);
        };
        if (effect.kind == EffectKind::Push) {
            raise(forecast.pushChance);
            continue;
        }
        if (effect.kind == EffectKind::Taunt) {
            raise(forecast.tauntChance);
            forecast.tauntTurns = std::max<double>(
                forecast.tauntTurns, effect.duration.turns(pack.common().ticksPerTurn));
            continue;
        }
        auto known = std::ranges::find(forecast.cleanses, effect.status, &CleanseForecast::only);
        if (known == forecast.cleanses.end())
            known = forecast.cleanses.insert(known, {effect.status});
        raise(known->chance);
    }
}

Forecast compute(const Pack& pack, const AbilityRule& ability, const Stats& actor,
                 const Stats& target, int turn, const Vantage& vantage, PointMemory memory) {
    Forecast forecast;
    forecast.statuses = PooledVector<StatusForecast>(memory);
    forecast.cleanses = PooledVector<CleanseForecast>(memory);
    for (const StrikeRule& rule : ability.strikes) {
        const Strike strike(pack.ruleset(), rule, actor, target, turn, vantage);
        const auto add = [&](EffectKind kind, Distribution& total) {
            if (std::ranges::count(rule.effects, kind, &EffectRule::kind) == 0) return;
            total = total.plus(
                totalOf(rule, strike, kind, waysOf(strike), 1 - strike.hitChance(), memory));
        };
        add(EffectKind::Damage, forecast.damage);
        add(EffectKind::Heal, forecast.healing);
        add(EffectKind::Revive, forecast.revival);
        addChancedEffects(pack, rule, strike, forecast);
        listStatuses(pack, rule, strike, forecast.statuses);
    }
    for (StatusForecast& status : forecast.statuses) {
        for (const StrikeRule& rule : ability.strikes) {
            addAttempts(rule, Strike(pack.ruleset(), rule, actor, target, turn, vantage), status,
                        memory);
        }
    }

    return forecast;
}

}  // namespace

std::uint64_t Forecaster::withReads(std::uint64_t key, const AbilityRule& rule,
                                    const FormulaInputs& inputs) {
    Hasher hash;
    hash.add(key);
    for (const Formula::Step& step : rule.changingReads)
        hash.addNumber(Formula::read(step, inputs));
    return hash.value();
}

const Forecast& Forecaster::forecast(Index ability, const Stats& actor, const Stats& target,
                                     int turn, const Vantage& vantage, Weaknesses weaknesses) {
    const std::uint64_t flags = (vantage.flanking ? 1U : 0U) | (vantage.above ? 2U : 0U) |
                                (weaknesses == Weaknesses::Ignored ? 4U : 0U);
    std::uint64_t key = keyOf(ability, actor, target, turn, vantage);
    if (flags != 0 || vantage.cover != 0)
        key = Hasher().add(key).add(flags).addNumber(vantage.cover).value();
    if (const Forecast* const* known = forecasts_.find(key)) return **known;
    if (forecasts_.isFull()) store_.clear();
    seen_ = target;
    seen_.ignoresWeaknesses = weaknesses == Weaknesses::Ignored;
    store_.push_back(
        compute(pack_, pack_.abilities()[ability], actor, seen_, turn, vantage, &memory_));
    return *forecasts_.add(key, &store_.back());
}

double Forecaster::learnFreshDamage(std::uint64_t key, Index ability, const Stats& actor,
                                    const Stats& target, int turn) {
    return freshDamages_.add(
        key, forecast(ability, actor, target, turn).damage.meanUpTo(target.unit->maxHp));
}

TickForecast Forecaster::tick(Index status, const Stats& holder, int turn) {
    const StatusRule& rule = pack_.statuses()[status];
    if (!rule.tickDamage && !rule.tickHealing) return {};
    const FormulaInputs inputs = inputsFor(holder, turn);
    return {
        rule.tickDamage ? meanAmount(*rule.tickDamage, inputs, holder.weakness(rule.element)) : 0,
        rule.tickHealing ? meanAmount(*rule.tickHealing, inputs, 1) : 0};
}

double Forecaster::meanAmount(const Formula& formula, const FormulaInputs& inputs,
                              double multiplier) {
    Hasher key;
    key.addNumber(multiplier);
    for (const Formula::Step& step : formula.steps()) {
        key.add(static_cast<std::uint64_t>(step.operation)).add(step.index);
        key.addNumber(Formula::read(step, inputs));
    }
    if (const double* known = means_.find(key.value())) return *known;
    const auto settle = [&](double one) { return settleAmount(pack_.ruleset(), one, multiplier); };
    return means_.add(key.value(), formula.distribution(inputs, &memory_).mapped(settle).mean());
}

}  // namespace foe
