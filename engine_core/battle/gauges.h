#pragma once

#include "options/stats.h"

namespace foe {

/// Says whose turn it is in active time. A gauge stands still while its unit charges an ability
/// for a time in seconds; that lands as the time runs out.
class Gauges {
public:
    explicit Gauges(const Pack& pack) : pack_(pack) {}

    /// Starts each gauge somewhere below half.
    void begin(Situation& situation, std::uint64_t seed);
    void takeOver(const Gauges& other) { meanSpeed_ = other.meanSpeed_; }
    /// The unit that acts now, whose gauge it empties; nobody if none is due.
    UnitId takeDue(Situation& situation);
    /// Fills the gauges until a unit is due or a status runs out, for `mostTicks` at most. Returns
    /// the ticks that this takes, which are at least 1.
    int fill(Situation& situation, int mostTicks);

private:
    double speedOf(const Combatant& unit, int turn);

    const Pack& pack_;
    /// Of those who began the battle.
    double meanSpeed_ = 0;
    /// The share of each unit's gauge that a tick fills.
    std::vector<double> rates_;
    Stats stats_;
};

}  // namespace foe
