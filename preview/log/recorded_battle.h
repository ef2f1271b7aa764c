#pragma once

#include "log/log_rows.h"

namespace foe {

class Pack;

/// One battle in full.
struct RecordedBattle {
    BattleSummary summary;
    /// Frames, as `trace/frames.h` writes them.
    std::string timeline;
};

/// Whether an opening that comes from outside has both sides, and can be played with a pack.
bool isSoundOpening(const Pack& pack, Situation opening);

/// Writes what it observes into a `RecordedBattle`, whose summary has its number and its seed.
class BattleRecorder final : public BattleObserver {
public:
    BattleRecorder(RecordedBattle& battle, const Situation& opening);
    /// For one that cannot be played again from its opening. It writes no beginning.
    explicit BattleRecorder(RecordedBattle& battle) : battle_(battle) {}

    bool wantsRecords() const override { return true; }
    void decided(const Situation& before, const Decision& decision,
                 const DecisionRecord* record) override;
    void resolved(const Situation& after, std::span<const Event> events) override;
    void happened(const Situation& after, std::span<const Event> events) override;
    void glimpsed(const Crowd& crowd) override;
    void ended(const BattleResult& result);

private:
    RecordedBattle& battle_;
    GlimpseFrame glimpse_;
};

}  // namespace foe
