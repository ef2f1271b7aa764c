#pragma once

#include <functional>
#include <map>
#include <memory>

#include "brain/situation.h"

/// Code of a game's own that profiles name. For decisions to replay, each must depend on its
/// question alone. Nothing in a question outlives the call.
namespace foe {

/// An option that no rule forbids.
struct Candidate {
    const Option& option;
    std::span<const Outcome> outcomes;
    double score = 0;
};

/// What every callback may read.
struct Inquiry {
    const Pack& pack;
    const Situation& situation;
    /// The unit on whose behalf it is asked.
    UnitId asker = kNobody;
    /// For a scorer, the one to score. For a policy, all of them, best first.
    std::span<const Candidate> options;
    /// The list that those are in; null for a condition.
    const OptionList* list = nullptr;
};

struct PolicyAnswer {
    /// A position in the question's options.
    std::size_t pick = 0;
    /// If set, that action is aimed at this unit instead, provided that such an option was scored.
    UnitId target = kNobody;
};

/// Gives an ability's or an item's raw value.
using CustomScorer = std::function<double(const Inquiry&)>;
using CustomCondition = std::function<bool(const Inquiry&, UnitId subject)>;
/// Has the last word on any choice that no rule forced. `pick` is the one that the brain drew.
using CustomPolicy = std::function<PolicyAnswer(const Inquiry&, std::size_t pick)>;

/// By the names that profiles give.
struct Callbacks {
    std::map<std::string, CustomScorer> scorers;
    std::map<std::string, CustomCondition> conditions;
    std::map<std::string, CustomPolicy> policies;
};
using CallbacksPtr = std::shared_ptr<const Callbacks>;

/// Logs store these numbers.
enum class CallbackKind : std::uint8_t { Scorer, Condition, Policy };

struct CallbackName {
    CallbackKind kind = CallbackKind::Scorer;
    std::string name;

    auto operator<=>(const CallbackName&) const = default;
};

/// `the policy "royal_guard"`
std::string describe(const CallbackName& callback);

/// Those that a pack's profiles and beats name, and that are not among `callbacks`, which may be
/// null.
std::vector<CallbackName> missingCallbacks(const Pack& pack, const Callbacks* callbacks);

}  // namespace foe
