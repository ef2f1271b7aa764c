#pragma once

#include <span>

#include "battle/event.h"

namespace foe {

class Crowd;
struct Decision;
struct DecisionRecord;
struct Situation;

enum class Winner : std::uint8_t { Party, Enemies, Nobody };

struct BattleResult {
    Winner winner = Winner::Nobody;
    int rounds = 0;
    std::uint64_t decisions = 0;
    std::uint64_t optionsScored = 0;
    /// Of every decision: who made it, what it chose, and the score to the last bit.
    std::uint64_t hash = 0;

    bool operator==(const BattleResult&) const = default;
};

/// Told of all that happens in a battle, in order. It only watches; by default it ignores it all.
class BattleObserver {
public:
    virtual ~BattleObserver() = default;

    /// Whether decisions should come with their reasons, which takes several times as long.
    virtual bool wantsRecords() const { return false; }
    /// `record` is null unless it was wanted.
    virtual void decided(const Situation& /*before*/, const Decision& /*decision*/,
                         const DecisionRecord* /*record*/) {}
    /// What came of the last decision.
    virtual void resolved(const Situation& /*after*/, std::span<const Event> /*events*/) {}
    /// What happened between decisions, such as a status ticking.
    virtual void happened(const Situation& /*after*/, std::span<const Event> /*events*/) {}
    /// How an action battle stands, every `kGlimpseTicks` and at its end.
    virtual void glimpsed(const Crowd& /*crowd*/) {}
};

}  // namespace foe
