#pragma once

#include "base/problem.h"
#include "battle/battle_observer.h"

namespace foe {

/// The score of a battle that was neither a struggle nor a walkover.
inline constexpr double kEvenScore = 0.5;

/// How a battle went for the party. A game with its own rules fills these in itself.
struct BattleMeasures {
    /// Anything else, a draw or a flight included, is a defeat.
    bool won = false;
    /// The party's HP left over its full HP, from 0 to 1.
    double hpShare = 0;
    /// The share of its units still standing, from 0 to 1.
    double standingShare = 0;
    /// How long it took, in the turns that par is counted in. Our own battles count rounds.
    double turns = 0;
    int enemies = 1;

    double turnsPerEnemy() const { return turns / enemies; }

    bool operator==(const BattleMeasures&) const = default;
};

/// The measures of a battle that ended in this situation. The party is `kPartySide`. If no
/// winner is given, it has won if it stands and no enemy does.
BattleMeasures measuresOf(const Situation& ending, double turns, std::optional<Winner> winner = {});

/// What is out of range in measures that come from outside, or nothing.
std::optional<Problem> measuresFault(const BattleMeasures& measures);

/// From 0 (struggled) to 1 (dominated). `par` is in turns per enemy, and above 0.
double battleScore(const BattleMeasures& measures, double par);

}  // namespace foe
