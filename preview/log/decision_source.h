#pragma once

#include "assets/pack.h"
#include "log/recorded_battle.h"
#include "trace/decision_record.h"

namespace foe {

/// A decision and what followed it.
struct Step {
    /// The assets that it was made with.
    PackPtr pack;
    DecisionRecord record;
    std::vector<Event> result;
    /// What else happened before the next decision.
    std::vector<Event> later;
    /// What happened since the decision before it, such as a phase beginning.
    std::vector<Event> earlier;
};

/// Where the debugger and `foecraft log` read from: a log file, or a simulated battle. Battles and
/// decisions count from 1. Reading throws `Failure` for a number out of range or damaged data.
class DecisionSource {
public:
    virtual ~DecisionSource() = default;

    virtual std::uint64_t battleCount() const = 0;
    virtual std::uint64_t decisionCount() const = 0;
    virtual BattleSummary battle(std::uint64_t number) const = 0;
    /// A battle's decisions, in order.
    virtual std::vector<DecisionRow> rows(std::uint64_t battle) const = 0;
    virtual Step step(std::uint64_t decision) const = 0;
};

/// The step that starts at a timeline's decision frame, counted from 0. Nothing if it is not there,
/// is damaged, or does not fit the pack.
std::optional<Step> readStep(std::string_view timeline, std::uint64_t position, PackPtr pack);

}  // namespace foe
