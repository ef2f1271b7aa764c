#pragma once

#include "battle/battle_observer.h"
#include "battle/gauges.h"
#include "battle/referee.h"
#include "battle/round_order.h"
#include "brain/brain.h"

namespace foe {

/// Plays battles of any mode, with the brain on both sides. Reuse one for many on one thread.
class Battle {
public:
    explicit Battle(const Pack& pack)
        : pack_(pack), brain_(pack), script_(pack), referee_(pack), order_(pack), gauges_(pack) {}

    /// Plays until a side has won or the ruleset's last round is over.
    BattleResult play(const Situation& opening, std::uint64_t seed, BattleObserver& observer);

    /// How the last battle ended.
    const Situation& situation() const { return referee_.situation(); }

private:
    void playRound(std::uint64_t seed, BattleObserver& observer);
    void playActiveRound(std::uint64_t seed, BattleObserver& observer);
    void takeTurn(UnitId unit, std::uint64_t seed, BattleObserver& observer);
    void runScript(BattleObserver& observer);
    /// Whether the battle is over. It keeps the winner.
    bool isOver(int roundsOver);

    const Pack& pack_;
    Brain brain_;
    Script script_;
    Referee referee_;
    RoundOrder order_;
    Gauges gauges_;
    DecisionRecord record_;
    BattleResult result_;
    std::optional<Winner> winner_;
    Hasher hash_;
};

}  // namespace foe
