#include "assets/trees.h"

#include "assets/scopes.h"
#include "assets/state_words.h"
#include "assets/tactics_compiler.h"
#include "assets/tree_shape.h"

namespace foe {
namespace {

std::vector<CompiledCheck> compileChecks(const StateTree& tree,
                                         const std::vector<StateCheck>& checks,
                                         const TacticsCompiler& tactics) {
    std::vector<CompiledCheck> compiled(checks.size());
    for (std::size_t i = 0; i < checks.size(); ++i) {
        compiled[i].spec = &checks[i];
        compiled[i].evaluator = static_cast<Index>(
            std::ranges::find(tree.evaluators, checks[i].evaluator, &Evaluator::id) -
            tree.evaluators.begin());
        if (checks[i].kind == CheckKind::Battle)
            compiled[i].conditions = tactics.conditions(checks[i].conditions);
    }
    return compiled;
}

}  // namespace

Index Trees::stateOf(Index tree, std::string_view id) const {
    if (tree == kNoIndex) return kNoIndex;
    const std::vector<TreeState>& own = trees[tree].spec->states;
    const auto found = std::ranges::find(own, id, &TreeState::id);
    return found == own.end() ? kNoIndex
                              : trees[tree].first + static_cast<Index>(found - own.begin());
}

Trees compileTrees(const Pack& pack, const RuleCompiler& formulas, const TacticsCompiler& tactics) {
    Trees all;
    for (const auto& [id, tree] : pack.assets().stateTrees) {
        const TreeShape shape(tree);
        const auto first = static_cast<Index>(all.states.size());
        const auto childrenOf = [&](Index state) {
            std::vector<Index> children = shape.childrenOf(state);
            for (Index& child : children) child += first;
            return children;
        };
        for (Index i = 0; i < tree.states.size(); ++i) {
            const TreeState& spec = tree.states[i];
            const Index parent = shape.parentOf(i);
            CompiledState& state = all.states.emplace_back(
                CompiledState{&spec, static_cast<Index>(all.trees.size()),
                              parent == kNoIndex ? kNoIndex : first + parent, childrenOf(i),
                              compileChecks(tree, spec.checks, tactics)});
            for (const StateTask& task : spec.tasks) {
                state.tasks.push_back(static_cast<Index>(all.tasks.size()));
                all.tasks.push_back({&task, task.kind == TaskKind::StartBattle
                                                ? pack.indexOf(Domain::Encounter, task.encounter)
                                                : pack.indexOf(Domain::Ability, task.ability)});
            }
            for (const Transition& one : spec.transitions) {
                state.transitions.push_back(static_cast<Index>(all.transitions.size()));
                all.transitions.push_back({&one, first + shape.find(one.to), symbolOf(one.signal),
                                           compileChecks(tree, one.checks, tactics),
                                           causeText(tree, spec, one)});
            }
        }
        CompiledTree& made =
            all.trees.emplace_back(CompiledTree{&tree, first, childrenOf(kNoIndex)});
        for (const Evaluator& evaluator : tree.evaluators)
            made.formulas.push_back(formulas.compile(evaluator.formula, scopes::question()));
    }
    return all;
}

}  // namespace foe
