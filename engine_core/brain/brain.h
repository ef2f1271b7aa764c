#pragma once

#include "brain/explanation.h"
#include "brain/policy.h"
#include "options/appraiser.h"

namespace foe {

/// What the brain wants done, and what to remember if it is.
struct Decision {
    Intent intent;
    /// 0 if there was no option at all, or rules forbade them all; the intent is then to wait.
    OptionId option = 0;
    Memory memory;
    double score = 0;
    /// Whether no allowed option scored higher.
    bool isBest = true;
    std::uint32_t optionCount = 0;
    ChosenBy chosenBy = ChosenBy::Draw;

    bool operator==(const Decision&) const = default;
};

/// Makes decisions with one pack. It holds only caches and scratch space, so a decision is a pure
/// function of its arguments. Give each thread a brain of its own; the pack must outlive it.
class Brain {
public:
    explicit Brain(const Pack& pack)
        : pack_(pack), appraiser_(pack), judge_(pack), rules_(judge_), sheet_(judge_) {}
    Brain(const Brain&) = delete;
    Brain& operator=(const Brain&) = delete;

    /// Gives the profiles that name it their policy, in place of any by that name.
    void setPolicy(const std::string& name, Policy policy) { policies_[name] = std::move(policy); }

    /// Decides for the situation's actor, which must pass `situationFault`. Fills in `record`, if
    /// there is one, with the reasons.
    Decision decide(const Situation& situation, Mind mind, std::uint64_t seed,
                    DecisionRecord* record = nullptr);

    /// The options that the described rules give the actor. They last until the next call.
    const OptionList& describeOptions(const Situation& situation, double intelligence);

private:
    void askPolicy(Workings& workings);

    const Pack& pack_;
    Policies policies_ = bundledPolicies();
    Appraiser appraiser_;
    OptionList described_;
    Survey survey_;
    Judge judge_;
    RuleBook rules_;
    ScoreSheet sheet_;
    Chooser chooser_;
    std::vector<Candidate> candidates_;
};

/// Makes the actor remember a decision that it has acted on, and shares its focus with its team.
void commit(Situation& situation, const Decision& decision);

}  // namespace foe
