#pragma once

#include <map>

#include "assets/pack.h"
#include "trace/frames.h"

namespace foe {

/// A decision and what followed it.
struct Step {
    /// The assets that it was made with.
    PackPtr pack;
    DecisionRecord record;
    /// Within its log, each from 1.
    std::uint64_t number = 0;
    std::uint64_t battle = 0;

    /// False while the game has not said what came of it.
    bool hasResult = false;
    /// In an action battle, it goes on until the ability has landed.
    std::vector<Event> result;
    /// What else happened in its battle before the next decision.
    std::vector<Event> later;
    /// What happened there since the decision before it, such as a phase beginning.
    std::vector<Event> earlier;
    /// A game's own words for refusing it, and for the turns that units lost before and after it.
    std::string refusal;
    std::map<UnitId, std::string> skipReasons;

    /// In an action battle, those of the units that the actor did not consider.
    std::map<UnitId, std::string> names;

    /// Also of a unit that is not in its situation.
    std::string nameOf(UnitId unit) const;
    /// Null if there was nothing to choose from.
    const ScoredOption* chosen() const {
        return record.chosen == kNoIndex ? nullptr : &record.options[record.chosen];
    }
    bool isRefused() const {
        return std::ranges::count(result, EventKind::Refused, &Event::kind) > 0;
    }
    void take(ResultFrame frame);
};

/// A decision frame's record. Nothing if it is damaged, or does not fit the pack.
std::optional<DecisionRecord> readRecord(const Frame& frame, const Pack& pack);

/// The step that starts at a timeline's decision frame, counted from 0. Nothing if it is not there,
/// or is not sound. `before` holds the frames that came before the timeline, and `after` gives
/// those that follow it.
std::optional<Step> readStep(std::string_view timeline, std::uint64_t position, PackPtr pack,
                             std::string_view before = {},
                             const std::function<std::string()>& after = {});

}  // namespace foe
