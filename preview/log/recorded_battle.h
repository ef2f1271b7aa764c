#pragma once

#include <string>
#include <vector>

#include "battle/battle_observer.h"

namespace foe {

struct BattleSummary {
    /// Within its batch, from 1.
    std::uint64_t number = 0;
    std::uint64_t seed = 0;
    BattleResult result;
    /// The number of its first decision within the log or source that holds it, from 1.
    std::uint64_t firstDecision = 1;
};

/// As much of a decision as a list shows.
struct DecisionRow {
    int turn = 0;
    std::uint8_t side = 0;
    std::string unit;
    std::string choice;
    bool isBest = true;
};

/// One battle in full.
struct RecordedBattle {
    BattleSummary summary;
    /// Frames, as `trace/frames.h` writes them.
    std::string timeline;
    /// For each decision frame.
    std::vector<DecisionRow> rows;
};

/// Writes what it observes into a `RecordedBattle`.
class BattleRecorder final : public BattleObserver {
public:
    explicit BattleRecorder(RecordedBattle& battle) : battle_(battle) {}

    bool wantsRecords() const override { return true; }
    void decided(const Situation& before, const Decision& decision,
                 const DecisionRecord* record) override;
    void resolved(const Situation& after, std::span<const Event> events) override;
    void happened(const Situation& after, std::span<const Event> events) override;

private:
    RecordedBattle& battle_;
    /// Goes before the next decision's choice, if a phase or a beat has just begun.
    std::string mark_;
};

}  // namespace foe
