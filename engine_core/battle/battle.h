#pragma once

#include "battle/battle_observer.h"
#include "battle/gauges.h"
#include "battle/real_time.h"
#include "battle/referee.h"
#include "battle/round_order.h"
#include "brain/brain.h"
#include "realtime/horizon.h"

namespace foe {

class World;
struct Population;

/// Runs battles of any mode, whole or a command at a time. Reuse one for many on one thread.
class Battle {
public:
    explicit Battle(const Pack& pack, const CallbacksPtr& callbacks = {});
    Battle(const Battle&) = delete;
    Battle& operator=(const Battle&) = delete;
    ~Battle();

    /// Plays with the brain on both sides, until one has won or the ruleset's last round is over.
    BattleResult play(const Situation& opening, std::uint64_t seed, BattleObserver& observer);

    void begin(const Situation& opening, std::uint64_t seed);
    /// Begins an action battle that never ends, in which agents live.
    void beginWorld(const Situation& opening, Population population);
    /// Goes on from where a battle under another pack stands. `carried` is its situation, with this
    /// pack's indexes.
    void takeOver(const Battle& other, Situation carried);
    /// Runs until a command is awaited, and says whose; nobody once the battle is over. In an
    /// action battle, it awaits only the brain's units, and also stops with nobody at the tick
    /// `until`.
    UnitId next(BattleObserver& observer, Tick until = kNever);
    bool isOver() const { return clock_.winner.has_value(); }
    /// The unit whose command is awaited, if any is.
    UnitId awaited() const { return clock_.isAwaiting ? situation().actor : kNobody; }
    /// The seed with which the brain makes the awaited decision.
    std::uint64_t decisionSeed() const;
    /// The situation in which a unit decides, which in an action battle is not the whole.
    void describe(UnitId unit, bool seesAll, Situation& into);
    /// Lets the brain make the awaited decision, and carries it out. `answers` is as in `Manner`.
    void think(BattleObserver& observer, const std::vector<Answer>* answers = nullptr);
    /// Carries out the awaited unit's decision, and commits it. If it is refused, the turn is lost.
    /// In an action battle, these three may be for any unit that is free.
    Refusal accept(UnitId unit, const Decision& decision, BattleObserver& observer);
    /// Carries out a player's command for the awaited unit. If it is refused, another is awaited.
    Refusal command(UnitId unit, const Intent& intent, BattleObserver& observer);
    Refusal check(UnitId unit, const Intent& intent);
    /// These two are for an action battle, at any time.
    void despawn(UnitId unit, BattleObserver& observer);
    void interrupt(UnitId unit, BattleObserver& observer);
    /// Passes on what the crowd has to tell.
    void spreadNews(BattleObserver& observer);
    /// Plays the rest with the brain on both sides.
    BattleResult finish(BattleObserver& observer);

    /// So far. It has a winner only once the battle is over.
    BattleResult result() const;
    const Situation& situation() const { return referee_.situation(); }
    Referee& referee() { return referee_; }
    Brain& brain() { return brain_; }
    Crowd& crowd() { return crowd_; }
    const Crowd& crowd() const { return crowd_; }
    RealTime& realTime() { return realTime_; }
    const RealTime& realTime() const { return realTime_; }
    /// Null unless it is one.
    World* world() const { return world_.get(); }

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
        /// In an action battle: whether the present tick has been seen through.
        bool isTickClosed = false;
        BattleResult result;
        std::optional<Winner> winner;
        Hasher hash;
    };

    /// False if the battle is over instead.
    bool beginRound();
    /// False if the round is over instead.
    bool beginTurn(BattleObserver& observer);
    UnitId nextInActiveTime(BattleObserver& observer);
    UnitId nextInRealTime(BattleObserver& observer, Tick until);
    void closeTick(BattleObserver& observer);
    bool isInAction() const { return situation().mode == Mode::Action; }
    Refusal acceptInRealTime(UnitId unit, const Decision& decision, BattleObserver& observer);
    Refusal performInRealTime(UnitId unit, const Intent& intent);
    void populate(Population population);
    void runScript(BattleObserver& observer);
    /// Whether the battle is over. It keeps the winner.
    bool isOver(int roundsOver);

    const Pack& pack_;
    CallbacksPtr callbacks_;
    Brain brain_;
    Script script_;
    Referee referee_;
    RoundOrder order_;
    Gauges gauges_;
    Crowd crowd_;
    RealTime realTime_;
    std::unique_ptr<World> world_;
    Horizon horizon_;
    Situation known_;
    DecisionRecord record_;
    Clock clock_;
};

}  // namespace foe
