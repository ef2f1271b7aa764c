#pragma once

#include "assets/profile.h"
#include "assets/rules.h"

/// Conditions, rules, scorers, phases and beats as the brain uses them. Each points to its asset,
/// which the pack owns, and adds what had to be looked up or compiled.
namespace foe {

struct CompiledCondition {
    const Condition* spec = nullptr;
    /// Of whichever resource, attribute, element, status or unit its kind reads.
    Index subject = kNoIndex;
    /// Of its `name`.
    Symbol symbol{};
    Formula formula;
    std::vector<CompiledCondition> inner;
};

struct CompiledRule {
    const Rule* spec = nullptr;
    std::vector<CompiledCondition> conditions;
    /// Whether a condition asks about the target, and so must be tried for each option.
    bool readsTarget = false;
    /// Of the abilities, the item or the tag that it names.
    std::vector<Symbol> names;
};

struct CompiledScorer {
    const Scorer* spec = nullptr;
    Index status = kNoIndex;
    Formula formula;
};

struct CompiledPhase {
    const Phase* spec = nullptr;
    Symbol symbol{};
    std::vector<CompiledCondition> conditions;
    /// In `Pack::scenes`.
    Index scene = kNoIndex;
    std::vector<CompiledRule> rules;
};

/// All that a profile has besides its numbers.
struct Tactics {
    std::vector<CompiledRule> rules;
    std::vector<CompiledScorer> scorers;
    std::vector<CompiledPhase> phases;
    /// In `Pack::barks`, where its own stand together.
    Index firstBark = 0;
};

struct CompiledBeat {
    const Beat* spec = nullptr;
    Index unit = kNoIndex;
    std::vector<CompiledCondition> conditions;
    /// In `Pack::scenes`.
    Index scene = kNoIndex;
};

/// A scene, with the phase or beat that it belongs to.
struct NamedScene {
    const Part* owner = nullptr;
    const Scene* scene = nullptr;
};

}  // namespace foe
