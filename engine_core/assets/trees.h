#pragma once

#include "assets/state_tree.h"
#include "assets/tactics.h"

/// State trees as agents run them. The states, tasks and transitions of all of a pack's trees are
/// numbered together, so that an event can name one.
namespace foe {

class Pack;
class RuleCompiler;
class TacticsCompiler;

struct CompiledCheck {
    const StateCheck* spec = nullptr;
    /// Among its tree's.
    Index evaluator = kNoIndex;
    std::vector<CompiledCondition> conditions;
};

struct CompiledTransition {
    const Transition* spec = nullptr;
    Index to = kNoIndex;
    Symbol signal{};
    std::vector<CompiledCheck> checks;
    /// Its `causeText`.
    std::string cause;
};

struct CompiledTask {
    const StateTask* spec = nullptr;
    /// Its ability or its encounter.
    Index subject = kNoIndex;
};

struct CompiledState {
    const TreeState* spec = nullptr;
    Index tree = kNoIndex;
    Index parent = kNoIndex;
    std::vector<Index> children;
    std::vector<CompiledCheck> checks;
    std::vector<Index> tasks;
    std::vector<Index> transitions;
};

struct CompiledTree {
    const StateTree* spec = nullptr;
    /// Its states stand together from here, in the order of its list.
    Index first = 0;
    std::vector<Index> top;
    /// One for each evaluator.
    std::vector<Formula> formulas;
};

struct Trees {
    std::vector<CompiledTree> trees;
    std::vector<CompiledState> states;
    std::vector<CompiledTask> tasks;
    std::vector<CompiledTransition> transitions;

    /// `kNoIndex` if a tree has no such state, or is `kNoIndex` itself.
    Index stateOf(Index tree, std::string_view id) const;
};

Trees compileTrees(const Pack& pack, const RuleCompiler& formulas, const TacticsCompiler& tactics);

}  // namespace foe
