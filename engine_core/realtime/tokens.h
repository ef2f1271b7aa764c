#pragma once

#include "assets/pressure.h"
#include "battle/event.h"
#include "brain/engagement.h"

namespace foe {

/// One side's pools of attack tokens, and the units that wait for them. A unit holds at most one.
///
/// A token that comes free goes at once to the waiter that is due: one that has waited past the
/// longest wait, else the highest priority, and among equals the one that has waited longest. No
/// hold outlasts the timeout, the grace and one telegraph, so every waiter's turn comes.
///
/// A melee holder that timed out may have been shut out by allies who strike again and again. Its
/// next token has right of way: until it attacks, or for half the timeout, no other is handed out.
class Tokens {
public:
    /// Gains and losses are added to `events`, which must outlive it.
    explicit Tokens(std::vector<Event>& events) : events_(&events) {}

    void clear();
    /// Takes another's holders and waiters.
    void takeOver(const Tokens& other) { state_ = other.state_; }
    /// A pool that shrinks takes back no token, and hands out none until it is under its size.
    void setRules(const TokenRules& rules, double intelligence);
    /// Moves the clock on: tokens return and time out, and waiters that stopped asking lapse.
    void passTo(Tick now);

    /// Sets the clock alone, for what happens in a tick before it is passed to.
    void setNow(Tick now) { state_.now = now; }

    /// Whether `claim` would succeed.
    bool wouldGrant(UnitId unit, TokenKind kind, int priority) const;
    /// True if the unit now holds one, which it may have stolen, or swapped for one of the other
    /// kind that it had not used. Otherwise it waits.
    bool claim(UnitId unit, TokenKind kind, int priority);
    /// Joins the queue, or keeps its place there. Nothing changes if it holds one of that kind.
    void await(UnitId unit, TokenKind kind, int priority);
    /// Steps out of the queue, and gives back a token of that kind that it has not begun to use.
    /// Its place is kept for a while, or a stun or a step aside would send it to the back.
    void withdraw(UnitId unit, TokenKind kind);
    /// Its attack has begun, so it keeps the token until then, whatever anyone's priority.
    void commit(UnitId unit, Tick until);
    /// Its attack is broken off. It keeps the token for the grace.
    void interrupt(UnitId unit);
    /// Its attack has landed. A token that it was given meanwhile, and has not begun to use, stays.
    void finish(UnitId unit);
    void release(UnitId unit, TokenLoss why);
    /// It is out of the fight.
    void forget(UnitId unit);

    std::optional<TokenKind> heldBy(UnitId unit) const;
    bool isWaiting(UnitId unit) const;
    int size(TokenKind kind) const { return state_.sizes[static_cast<std::size_t>(kind)]; }
    int held(TokenKind kind) const;

private:
    struct Claim {
        UnitId unit = kNobody;
        TokenKind kind = TokenKind::Melee;
        int priority = 0;
        /// When it began to wait, which a robbed holder takes back to the queue.
        Tick since = 0;
        /// When a waiter stops counting as one, or a holder's time is up.
        Tick until = 0;
        bool isAside = false;
        /// Of a holder: when it timed out or will. A firm token, held or awaited, cannot be stolen.
        Tick limit = 0;
        bool isFirm = false;
        bool hasRightOfWay = false;
        bool isAttacking = false;
        bool wasInterrupted = false;
    };
    struct Returning {
        TokenKind kind;
        Tick at;
    };
    struct State {
        std::array<int, 2> sizes{};
        int returnTicks = 0;
        int timeout = 0;
        int grace = 0;
        int longestWait = 0;
        Tick now = 0;
        std::vector<Claim> holders;
        std::vector<Claim> waiters;
        std::vector<Returning> returning;
    };

    const Claim* holder(UnitId unit) const;
    Claim* holder(UnitId unit);
    bool hasFree(TokenKind kind) const;
    bool isWayKept(TokenKind kind) const;
    /// One that is busy with a token of the other kind cannot ask, and is taken to.
    bool isAsking(const Claim& waiter) const {
        return waiter.until > state_.now || (!waiter.isAside && holder(waiter.unit) != nullptr);
    }
    bool isStarving(const Claim& waiter) const {
        return state_.now - waiter.since >= state_.longestWait;
    }
    /// The holder that such a claim would rob, or null.
    const Claim* victimOf(TokenKind kind, int priority) const;
    Claim& enqueue(UnitId unit, TokenKind kind, int priority);
    void grant(Claim waiter);
    void grantFree();
    /// Takes a token back without passing it on.
    void take(Claim held, TokenLoss why, UnitId thief = kNobody);

    std::vector<Event>* events_;
    State state_;
};

}  // namespace foe
