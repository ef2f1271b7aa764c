#pragma once

#include <functional>
#include <map>

#include "brain/situation.h"

namespace foe {

/// An option that no rule forbids.
struct Candidate {
    const Option& option;
    std::span<const Outcome> outcomes;
    double score = 0;
};

/// What a policy sees. None of it outlives the call.
struct PolicyQuestion {
    const Situation& situation;
    /// Best first.
    std::span<const Candidate> options;
    /// The one that the brain drew.
    std::size_t pick = 0;
};

struct PolicyAnswer {
    /// A position in the question's options.
    std::size_t pick = 0;
    /// If set, that action is aimed at this unit instead, provided that such an option was scored.
    UnitId target = kNobody;
};

/// Code with the last word on any choice that no rule forced. For decisions to replay, it must
/// depend on its question alone.
using Policy = std::function<PolicyAnswer(const PolicyQuestion&)>;
/// By the name that profiles give.
using Policies = std::map<std::string, Policy>;

/// Those that every brain starts with. `royal_guard` will not harm the other side's leader while a
/// unit tagged `queen` stands.
const Policies& bundledPolicies();

}  // namespace foe
