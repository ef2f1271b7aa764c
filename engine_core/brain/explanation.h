#pragma once

#include "brain/chooser.h"
#include "brain/score_sheet.h"

namespace foe {

/// What came of asking a profile's policy.
enum class PolicyOutcome : std::uint8_t { NotAsked, Answered, BadPick, BadAim };

/// The brain's workings, just after a decision.
struct Workings {
    const Pack& pack;
    Judge& judge;
    const Situation& situation;
    const Mindset& mindset;
    const Viewpoint& view;
    const OptionList& list;
    const Survey& survey;
    const RuleBook& rules;
    const ScoreSheet& sheet;
    /// The allowed options, best first.
    std::span<const Chooser::Ranked> ranking;
    /// Ranks: the one drawn or forced, and the one taken after the policy.
    std::size_t drawn = 0;
    std::size_t chosen = 0;
    PolicyOutcome policy = PolicyOutcome::NotAsked;
};

/// Fills in a record's options, what was withheld, and its notes.
void explain(const Workings& workings, DecisionRecord& record);

}  // namespace foe
