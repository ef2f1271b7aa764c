#pragma once

#include "balance/fight.h"
#include "log/decision_source.h"

namespace foe {

/// One battle of a batch, played again from its seed and held in memory.
class SimulatedSource final : public DecisionSource {
public:
    SimulatedSource(const Fight& fight, std::uint64_t batchSeed, std::uint64_t battle);

    std::uint64_t battleCount() const override { return 1; }
    std::uint64_t decisionCount() const override { return battle_.rows.size(); }
    BattleSummary battle(std::uint64_t /*number*/) const override { return battle_.summary; }
    std::vector<DecisionRow> rows(std::uint64_t /*battle*/) const override { return battle_.rows; }
    Step step(std::uint64_t decision) const override;

private:
    PackPtr pack_;
    RecordedBattle battle_;
};

}  // namespace foe
