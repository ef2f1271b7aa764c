#include "options/forecaster.h"

#include <algorithm>

#include "base/portable_math.h"
#include "options/strike.h"

namespace foe {
namespace {

/// Past this many entries a cache starts again, which bounds its memory.
constexpr std::size_t kMostRemembered = 8192;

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

/// The total of one kind of effect over one attempt, misses included.
Distribution oneAttempt(const StrikeRule& rule, const Strike& strike, EffectKind kind) {
    std::vector<Distribution::Point> mixture{{0, 1 - strike.hitChance()}};
    for (const Way& way : waysOf(strike)) {
        if (way.chance <= 0) continue;
        Distribution total;
        for (const EffectRule& effect : rule.effects) {
            if (effect.kind != kind) continue;
            const Distribution rolled =
                effect.amount.distribution(strike.amountInputs(effect, way.landing));
            total = total.plus(
                rolled.mapped([&](double one) { return strike.settle(effect, way.landing, one); }));
        }
        total.addShareTo(mixture, way.chance);
    }
    return Distribution(std::move(mixture));
}

double expectedTurns(int turns, double endChance) {
    return endChance > 0 ? (1 - portable::pow(1 - endChance, turns)) / endChance : turns;
}

void addStatus(const StatusForecast& added, std::vector<StatusForecast>& statuses) {
    if (added.chance <= 0) return;
    const auto known = std::ranges::find(statuses, added.status, &StatusForecast::status);
    if (known == statuses.end()) {
        statuses.push_back(added);
        return;
    }
    known->chance = 1 - (1 - known->chance) * (1 - added.chance);
    known->turns = std::max(known->turns, added.turns);
}

Forecast compute(const Pack& pack, const AbilityRule& ability, const Stats& actor,
                 const Stats& target, int turn) {
    Forecast forecast;
    for (const StrikeRule& rule : ability.strikes) {
        const Strike strike(pack.ruleset(), rule, actor, target, turn);
        const auto add = [&](EffectKind kind, Distribution& total) {
            if (std::ranges::count(rule.effects, kind, &EffectRule::kind) == 0) return;
            total = total.plus(oneAttempt(rule, strike, kind).repeated(rule.count));
        };
        add(EffectKind::Damage, forecast.damage);
        add(EffectKind::Heal, forecast.healing);

        for (const EffectRule& effect : rule.effects) {
            if (effect.kind != EffectKind::Status) continue;
            double once = 0;
            for (const Way& way : waysOf(strike)) {
                once += way.chance * strike.statusChance(effect, way.landing);
            }
            const int turns = effect.duration.turns(pack.common().ticksPerTurn);
            addStatus({effect.status, 1 - portable::pow(1 - once, rule.count),
                       expectedTurns(turns, strike.endChance(effect))},
                      forecast.statuses);
        }
    }
    forecast.freshDamage = forecast.damage.meanUpTo(target.unit->maxHp);
    return forecast;
}

template <class Cache, class Make>
const auto& remembered(Cache& cache, std::uint64_t key, Make make) {
    const auto found = cache.find(key);
    if (found != cache.end()) return found->second;
    if (cache.size() >= kMostRemembered) cache.clear();
    return cache.emplace(key, make()).first->second;
}

}  // namespace

const Forecast& Forecaster::forecast(Index ability, const Stats& actor, const Stats& target,
                                     int turn) {
    const AbilityRule& rule = pack_.abilities()[ability];
    Hasher key;
    key.add(ability).add(actor.actorSignature).add(target.targetSignature);
    if (!rule.changingReads.empty()) {
        const FormulaInputs inputs = inputsFor(actor, target, turn);
        for (const Formula::Step& step : rule.changingReads) {
            key.addNumber(Formula::read(step, inputs));
        }
    }
    return remembered(forecasts_, key.value(),
                      [&] { return compute(pack_, rule, actor, target, turn); });
}

TickForecast Forecaster::tick(Index status, const Stats& holder, int turn) {
    const StatusRule& rule = pack_.statuses()[status];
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
    return remembered(means_, key.value(), [&] {
        const auto settle = [&](double one) {
            return settleAmount(pack_.ruleset(), one, multiplier);
        };
        return formula.distribution(inputs).mapped(settle).mean();
    });
}

}  // namespace foe
