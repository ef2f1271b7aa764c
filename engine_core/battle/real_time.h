#pragma once

#include <bitset>

#include "battle/battle_observer.h"
#include "battle/referee.h"
#include "brain/brain.h"
#include "realtime/crowd.h"
#include "realtime/steering.h"

namespace foe {

/// Drives an action battle a tick at a time: units walk, wind up, strike, recover, dodge and block
/// as they were last told to. It says who is due to think, and leaves the thinking to others.
/// Units are given by their positions in the situation's list.
class RealTime {
public:
    /// The referee has the situation, and the crowd gets all the events.
    RealTime(const Pack& pack, Referee& referee, Crowd& crowd)
        : pack_(pack), referee_(referee), crowd_(crowd) {}

    /// After the referee has begun.
    void begin();
    /// After the referee has taken over.
    void takeOver(const RealTime& other);
    void tick();
    /// The next unit that is due to think in this tick, the game's included.
    std::optional<std::size_t> nextThinker();

    /// Whether it can take a command: it stands, and is neither disabled nor amid an action.
    bool isFree(std::size_t unit) const;
    /// Whether it is on its way to an action.
    bool isClosing(std::size_t unit) const { return performers_[unit].doing == Doing::Closing; }
    /// Why a command would be refused now.
    Refusal check(std::size_t unit, const Intent& intent);
    /// Sets a unit on a command. One that lacks only a token joins the queue for it.
    Refusal perform(std::size_t unit, const Intent& intent);
    /// Performs a decision, and commits it. A refusal is told as an event.
    Refusal accept(std::size_t unit, const Decision& decision);
    /// Whether it is on no move and no way to an action.
    bool isStill(std::size_t unit) const { return performers_[unit].doing == Doing::Nothing; }
    /// Sends a free unit straight at a point, in metres a second.
    void stride(std::size_t unit, const Vec3& point, double speed);
    /// Ends any move.
    void stand(std::size_t unit);
    /// Ends its move and its attack, with no recovery, and gives back its tokens.
    void cancel(std::size_t unit);
    /// The next point that it is going to, with its speed; nothing if it stands.
    std::optional<std::pair<Vec3, double>> headingOf(std::size_t unit) const;
    /// Breaks off what it is doing, and leaves it open for the time of a recovery.
    void interrupt(std::size_t unit, UnitId source);
    void despawn(std::size_t unit);
    /// Puts it somewhere in the arena at once, and ends any move.
    void place(std::size_t unit, const Vec3& position, double facing);
    /// Takes in the units that have been added to the situation.
    void welcome();
    /// Passes on what the referee has just done.
    void hearReferee();

    /// Whether the game's brain drives it, or a player, rather than ours.
    bool isGames(std::size_t unit) const {
        return performers_[unit].isGames || claimed_[unitAt(unit).side] ||
               crowd_.agent(unit).modules.isGames;
    }
    void setGames(std::size_t unit, bool isGames) { performers_[unit].isGames = isGames; }
    /// Gives the game all of a side, those that join later included.
    void claimSide(std::uint8_t side, bool isClaimed) { claimed_[side] = isClaimed; }
    /// For its next decision, or its next roll.
    std::uint64_t seedOf(std::size_t unit) const;

private:
    enum class Doing : std::uint8_t { Nothing, Moving, Closing, Dodging };

    /// What a unit is doing.
    struct Performer {
        Doing doing = Doing::Nothing;
        /// While it closes in, `aim` is from the target.
        Intent intent;
        /// The points still to pass, the last first.
        std::vector<Vec3> route;
        /// In metres a second.
        double speed = 0;
        bool facesTarget = false;
        int hand = 1;
        Tick movedAt = 0;
        Vec3 dodgedFrom;
        /// When it stops closing in, and until when it can do nothing.
        Tick givesUpAt = 0;
        Tick busyUntil = 0;
        bool mustThink = true;
        bool wasDisabled = false;
        bool hadToken = false;
        Tick gotTokenAt = 0;
        bool isGames = false;
        std::uint64_t deeds = 0;
    };

    const Combatant& unitAt(std::size_t unit) const { return referee_.situation().units[unit]; }
    Combatant& unitAt(std::size_t unit) { return referee_.situation().units[unit]; }
    Tick now() const { return referee_.situation().tick; }
    bool isDisabled(std::size_t unit) const;
    void land(std::size_t unit);
    void tellDefences(const Telegraph& telegraph, const Combatant& attacker);
    void breakOff(std::size_t unit, UnitId source);
    void sendSpawns(std::size_t firstNews);
    void stop(std::size_t unit);
    void pause(std::size_t unit, double seconds);

    void setOut(std::size_t unit, const Vec3& place, double speed);
    void beginMove(std::size_t unit, const Intent& intent);
    void beginDodge(std::size_t unit, const Vec3& toward);
    void beginBlock(std::size_t unit, const Intent& intent);
    /// Goes on with what the unit is doing, for a tick.
    void carryOn(std::size_t unit);
    /// False if it made no headway.
    bool walk(std::size_t unit);
    /// One that goes to attack nudges aside an ally whose turn is over, or comes after its own.
    void makeWayFor(std::size_t unit, const Board& board, double metres);
    void nudge(std::size_t holder, std::size_t mover, const Board& board, const Vec3& stride,
               int chain);
    void closeIn(std::size_t unit, bool isStuck);
    void beginAction(std::size_t unit, const Intent& intent);

    const Pack& pack_;
    Referee& referee_;
    Crowd& crowd_;
    /// One for each unit. Those beyond keep their memory for later battles.
    std::vector<Performer> performers_;
    std::size_t count_ = 0;
    std::size_t nextThinker_ = 0;
    std::bitset<256> claimed_;
    /// Where the enemies began, and so where a director's come in.
    std::vector<Vec3> entrances_;
    Steering steering_;
    PathSearch search_;
};

}  // namespace foe
