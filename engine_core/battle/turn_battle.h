#pragma once

#include "battle/battle_observer.h"
#include "battle/referee.h"
#include "brain/brain.h"

namespace foe {

/// Plays `turn` battles, with the brain on both sides. Reuse one for many battles on one thread.
class TurnBattle {
public:
    explicit TurnBattle(const Pack& pack)
        : pack_(pack), brain_(pack), script_(pack), referee_(pack) {}

    /// Plays until one side is gone or the ruleset's last round is over.
    BattleResult play(const Situation& opening, std::uint64_t seed, BattleObserver& observer);

    /// How the last battle ended.
    const Situation& situation() const { return referee_.situation(); }

private:
    struct Place {
        double initiative;
        std::uint64_t coin;
        UnitId unit;
    };

    /// Rolls for each unit that has no place in the order yet.
    void rollInitiative(std::uint64_t seed);
    void runScript(BattleObserver& observer);
    void takeTurn(UnitId unit, std::uint64_t seed, BattleObserver& observer);
    std::optional<Winner> winner() const;

    const Pack& pack_;
    Brain brain_;
    Script script_;
    Referee referee_;
    std::vector<Place> order_;
    Stats stats_;
    DecisionRecord record_;
    BattleResult result_;
    Hasher hash_;
};

}  // namespace foe
