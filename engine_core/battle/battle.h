#pragma once

#include "battle/battle_observer.h"
#include "battle/gauges.h"
#include "battle/referee.h"
#include "battle/round_order.h"
#include "brain/brain.h"

namespace foe {

/// Runs battles of any mode, whole or a command at a time. Reuse one for many on one thread.
class Battle {
public:
    explicit Battle(const Pack& pack, const CallbacksPtr& callbacks = {})
        : pack_(pack),
          brain_(pack, callbacks),
          script_(pack, callbacks),
          referee_(pack),
          order_(pack),
          gauges_(pack) {}

    /// Plays with the brain on both sides, until one has won or the ruleset's last round is over.
    BattleResult play(const Situation& opening, std::uint64_t seed, BattleObserver& observer);

    void begin(const Situation& opening, std::uint64_t seed);
    /// Goes on from where a battle under another pack stands. `carried` is its situation, with this
    /// pack's indexes.
    void takeOver(const Battle& other, Situation carried);
    /// Runs until a command is awaited, and says whose; nobody once the battle is over.
    UnitId next(BattleObserver& observer);
    /// The unit whose command is awaited, if any is.
    UnitId awaited() const { return clock_.isAwaiting ? situation().actor : kNobody; }
    /// The seed with which the brain makes the awaited decision.
    std::uint64_t decisionSeed() const { return deriveSeed(clock_.turnSeed, clock_.action); }
    /// Lets the brain make the awaited decision, and carries it out. `answers` is as in `Manner`.
    void think(BattleObserver& observer, const std::vector<Answer>* answers = nullptr);
    /// Carries out the awaited unit's decision, and commits it. If it is refused, the turn is lost.
    Refusal accept(const Decision& decision, BattleObserver& observer);
    /// Carries out a player's command for the awaited unit. If it is refused, another is awaited.
    Refusal command(const Intent& intent, BattleObserver& observer);
    /// Plays the rest with the brain on both sides.
    BattleResult finish(BattleObserver& observer);

    /// So far. It has a winner only once the battle is over.
    BattleResult result() const;
    const Situation& situation() const { return referee_.situation(); }
    Referee& referee() { return referee_; }
    Brain& brain() { return brain_; }

private:
    /// How far the battle has got, apart from its situation.
    struct Clock {
        std::uint64_t seed = 0;
        std::uint64_t roundSeed = 0;
        std::uint64_t turnSeed = 0;
        /// Within the turn, from 1.
        std::uint64_t action = 0;
        bool isInRound = false;
        bool isInTurn = false;
        bool isAwaiting = false;
        BattleResult result;
        std::optional<Winner> winner;
        Hasher hash;
    };

    /// False if the battle is over instead.
    bool beginRound();
    /// False if the round is over instead.
    bool beginTurn(BattleObserver& observer);
    UnitId nextInActiveTime(BattleObserver& observer);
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
    Clock clock_;
};

}  // namespace foe
