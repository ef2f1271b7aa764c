#pragma once

#include <deque>

#include "base/memo.h"
#include "options/stats.h"

namespace foe {

struct StatusForecast {
    Index status = kNoIndex;
    /// That some hit gives it, whether or not the target lives.
    double chance = 0;
    /// How many of the target's turns it is then expected to last.
    double turns = 0;
    /// The damage, given that no hit gives the status. The hit that gives it is often the one that
    /// kills, so the two chances cannot simply be multiplied.
    Distribution damageWithout;
};

struct CleanseForecast {
    /// The one status that it lifts, if it names one.
    Index only = kNoIndex;
    double chance = 0;
};

enum class Weaknesses : std::uint8_t { Heeded, Ignored };

/// Every way that one use of an ability on one unit can go, before that unit's HP caps it.
struct Forecast {
    Distribution damage;
    Distribution healing;
    PooledVector<StatusForecast> statuses;
    Distribution revival;
    PooledVector<CleanseForecast> cleanses;
    double tauntChance = 0;
    double tauntTurns = 0;
    double pushChance = 0;
};

/// The HP that a status is expected to take and to restore each turn.
struct TickForecast {
    double damage = 0;
    double healing = 0;
};

/// Works out forecasts and remembers them. What it remembers changes its speed, never its answers.
class Forecaster {
public:
    explicit Forecaster(const Pack& pack) : pack_(pack) {}

    /// The reference lasts until the next call.
    const Forecast& forecast(Index ability, const Stats& actor, const Stats& target, int turn,
                             const Vantage& vantage = {},
                             Weaknesses weaknesses = Weaknesses::Heeded);

    /// The expected damage to the target at full health, with no advantage of position.
    double freshDamage(Index ability, const Stats& actor, const Stats& target, int turn) {
        const std::uint64_t key = keyOf(ability, actor, target, turn, {});
        const double* known = freshDamages_.find(key);
        return known != nullptr ? *known : learnFreshDamage(key, ability, actor, target, turn);
    }

    TickForecast tick(Index status, const Stats& holder, int turn);

private:
    std::uint64_t keyOf(Index ability, const Stats& actor, const Stats& target, int turn,
                        const Vantage& vantage) const {
        // The signatures are scrambled already, so one product mixes them well enough.
        const std::uint64_t key =
            (actor.actorSignature + ability) * 0x9E3779B97F4A7C15ULL ^ target.targetSignature;
        const AbilityRule& rule = pack_.abilities()[ability];
        return rule.changingReads.empty()
                   ? key
                   : withReads(key, rule, inputsFor(actor, target, turn, vantage));
    }
    static std::uint64_t withReads(std::uint64_t key, const AbilityRule& rule,
                                   const FormulaInputs& inputs);
    double learnFreshDamage(std::uint64_t key, Index ability, const Stats& actor,
                            const Stats& target, int turn);
    double meanAmount(const Formula& formula, const FormulaInputs& inputs, double multiplier);

    const Pack& pack_;
    /// Every forecast is worked out and kept in this, so that a new one seldom touches the heap.
    std::pmr::unsynchronized_pool_resource memory_{{.largest_required_pool_block = 1U << 16U}};
    std::pmr::deque<Forecast> store_{&memory_};
    Stats seen_;
    Memo<const Forecast*> forecasts_;
    Memo<double> freshDamages_;
    Memo<double> means_;
};

}  // namespace foe
