#pragma once

#include "brain/situation.h"

namespace foe {

/// One part of a score.
struct TermValue {
    /// The path of its weight under a profile's `weights`: `damage`, `tags.magical`.
    std::string name;
    double raw = 0;
    /// At the decision's intelligence, times any multiplier of the project's.
    double weight = 0;

    double value() const { return raw * weight; }

    bool operator==(const TermValue&) const = default;
};

struct ScoredOption {
    OptionId id = 0;
    Intent intent;
    std::string label;
    /// Among all options; 0 is the best.
    std::uint32_t rank = 0;
    double score = 0;
    /// That the draw would fall on it.
    double chance = 0;
    std::vector<TermValue> terms;
    std::vector<Outcome> outcomes;

    bool operator==(const ScoredOption&) const = default;
};

struct WithheldOption {
    Intent intent;
    std::string label;
    Refusal reason = Refusal::ByGame;
    std::string reasonText;

    bool operator==(const WithheldOption&) const = default;
};

/// Why a unit did what it did. With its pack it is enough to make the decision again, and on its
/// own it is enough to show it. It depends on no other record.
struct DecisionRecord {
    static constexpr std::size_t kKeptOptions = 20;

    int brainVersion = 0;
    Situation situation;
    Mind mind;
    std::uint64_t seed = 0;

    /// How many options were scored.
    std::uint32_t optionCount = 0;
    /// The foe that the team could kill soonest.
    UnitId focus = kNobody;
    /// The best `kKeptOptions`, best first, then the chosen one if it is not among them.
    std::vector<ScoredOption> options;
    /// In `options`; `kNoIndex` if there were none.
    Index chosen = kNoIndex;
    std::vector<WithheldOption> withheld;

    bool operator==(const DecisionRecord&) const = default;
};

}  // namespace foe
