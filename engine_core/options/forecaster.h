#pragma once

#include <unordered_map>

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
    std::vector<StatusForecast> statuses;
    Distribution revival;
    std::vector<CleanseForecast> cleanses;
    double tauntChance = 0;
    double tauntTurns = 0;
    /// The expected damage to the target at full health.
    double freshDamage = 0;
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
                             Weaknesses weaknesses = Weaknesses::Heeded);

    TickForecast tick(Index status, const Stats& holder, int turn);

private:
    double meanAmount(const Formula& formula, const FormulaInputs& inputs, double multiplier);

    const Pack& pack_;
    // These are only looked up, never walked, so their order cannot affect a result.
    std::unordered_map<std::uint64_t, Forecast> forecasts_;
    std::unordered_map<std::uint64_t, double> means_;
};

}  // namespace foe
