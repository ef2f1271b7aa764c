#pragma once

#include <span>

#include "assets/kind.h"

namespace foe {

class Judge;
struct Combatant;
struct CompiledCondition;
struct Condition;
struct Viewpoint;

/// All that a kind of condition may read.
struct Question {
    Judge& judge;
    const Viewpoint& view;
    const CompiledCondition& condition;
    /// Each unit that `who` stands for in turn; the unit itself for a kind without `who`.
    const Combatant& subject;
};

/// A new kind is a function and a row in `conditionKinds`. Its form and its schema follow.
struct ConditionKind : Kind {
    bool (*test)(const Question& question);
};

/// Every kind. The last is `any_of`.
std::span<const ConditionKind> conditionKinds();
const ConditionKind& kindOf(const Condition& condition);

/// Whether a condition's answer depends on the target.
bool readsTarget(const Condition& condition);

}  // namespace foe
