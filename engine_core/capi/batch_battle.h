#pragma once

#include "capi/runtime.h"
#include "tally/tally_keeper.h"

namespace foe::capi {

/// What a game's battle does besides when it is one of a batch: it is counted, and handed in.
class BatchBattle {
public:
    /// The runtime and the brain must outlive it.
    BatchBattle(Runtime& runtime, BatchSlip slip, const Brain& brain);
    BatchBattle(const BatchBattle&) = delete;
    BatchBattle& operator=(const BatchBattle&) = delete;
    /// Fails the order, unless the battle has ended.
    ~BatchBattle();

    void stage(Combatant& unit) const;
    void decided(const Situation& before, const Decision& decision);
    /// An event with no source is taken for `actor`'s doing.
    void happened(const Situation& state, std::span<const Event> events, UnitId actor);
    void glimpsed(const Crowd& crowd) { keeper_.glimpsed(crowd); }
    void ended(const Situation& ending, const BattleResult& result, BattleId battle);

private:
    Runtime& runtime_;
    BatchSlip slip_;
    Tally tally_;
    TallyKeeper keeper_;
    std::optional<Situation> opening_;
};

}  // namespace foe::capi
