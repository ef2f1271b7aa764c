#include "assets/tree_flow.h"

#include <set>

#include "assets/check_logic.h"
#include "assets/state_words.h"
#include "assets/table.h"
#include "assets/value_io.h"
#include "base/json.h"

namespace foe {
namespace {

/// Loops are looked for under so many sets of checks at most.
constexpr std::size_t kMostCases = 64;

bool isAtOnce(const Transition& transition) {
    return transition.on == Trigger::Condition && transition.after == 0 &&
           transition.checks.empty();
}

}  // namespace

bool TreeFlow::canEnd(Index state) const {
    const TreeState& own = tree_.states[state];
    const auto ends = [](const StateTask& task) { return lastingOf(task) != Lasting::ForGood; };
    return std::ranges::any_of(own.tasks, ends) ||
           (own.kind == StateKind::Action && own.tasks.empty()) ||
           (own.kind == StateKind::Steps &&
            std::ranges::any_of(shape_.childrenOf(state),
                                [&](Index step) { return canEnd(step); }));
}

std::vector<bool> TreeFlow::reachable() const {
    std::vector<bool> entered(tree_.states.size());
    std::vector<bool> reached(tree_.states.size());
    enter(kNoIndex, entered, reached);
    return reached;
}

// A state that a transition passes through is active, but does not choose among those within it.
void TreeFlow::enter(Index state, std::vector<bool>& entered, std::vector<bool>& reached) const {
    if (state != kNoIndex) {
        if (entered[state]) return;
        entered[state] = true;
        activate(state, entered, reached);
    }
    const bool isSteps = state != kNoIndex && tree_.states[state].kind == StateKind::Steps;
    for (const Index child : shape_.childrenOf(state)) {
        if (!isSteps && tree_.states[child].kind == StateKind::Action) continue;
        enter(child, entered, reached);
        if (tree_.states[child].checks.empty()) break;
    }
}

void TreeFlow::activate(Index state, std::vector<bool>& entered, std::vector<bool>& reached) const {
    if (state == kNoIndex || reached[state]) return;
    reached[state] = true;
    const TreeState& own = tree_.states[state];
    const Index parent = shape_.parentOf(state);
    activate(parent, entered, reached);
    for (const Index child : shape_.childrenOf(state)) {
        const TreeState& inner = tree_.states[child];
        if (own.kind == StateKind::Behaviour && inner.kind == StateKind::Action && inner.chance > 0)
            enter(child, entered, reached);
    }
    if (parent != kNoIndex && tree_.states[parent].kind == StateKind::Steps && canEnd(state)) {
        const std::vector<Index>& steps = shape_.childrenOf(parent);
        for (auto step = std::ranges::find(steps, state) + 1; step != steps.end(); ++step) {
            enter(*step, entered, reached);
            if (tree_.states[*step].checks.empty()) break;
        }
    }
    for (const Transition& transition : own.transitions) {
        const Index to = shape_.find(transition.to);
        const bool needsEnd = transition.on == Trigger::Done || transition.on == Trigger::Failed;
        if (to == kNoIndex || (needsEnd && !canEnd(state))) continue;
        enter(to, entered, reached);
        if (isAtOnce(transition) && tree_.states[to].checks.empty() &&
            !shape_.isWithin(to, state) && !shape_.isWithin(state, to))
            break;
    }
}

TreeFlow::Facts TreeFlow::factsOf(const std::vector<StateCheck>& checks) const {
    static const Type conditions = conditionListTable();
    Facts facts;
    facts.reserve(checks.size());
    for (const StateCheck& check : checks) {
        // Each hop starts that clock again.
        if (check.kind == CheckKind::Measure && check.measure == Metric::TimeInState) continue;
        facts.push_back(checksText(tree_, {check}));
        if (check.kind == CheckKind::Battle)
            facts.back() += writeJsonLine(toSparseValue(conditions, &check.conditions));
    }
    return facts;
}

bool TreeFlow::follows(const std::vector<StateCheck>& checks, const Facts& facts) const {
    if (checks.empty() || facts.empty()) return checks.empty();
    const Facts needed = factsOf(checks);
    return needed.size() == checks.size() &&
           std::ranges::all_of(
               needed, [&](const std::string& one) { return std::ranges::count(facts, one) > 0; });
}

bool TreeFlow::isInstant(Index state) const {
    const TreeState& own = tree_.states[state];
    return canEnd(state) && (own.kind != StateKind::Action || own.delay == 0) &&
           std::ranges::count(own.tasks, Lasting::AWhile, lastingOf) == 0 &&
           (own.kind != StateKind::Steps ||
            std::ranges::all_of(shape_.childrenOf(state),
                                [&](Index step) { return isInstant(step); }));
}

Index TreeFlow::innermost(Index state, const Facts& facts) const {
    for (const Index child : shape_.childrenOf(state)) {
        const TreeState& inner = tree_.states[child];
        if ((inner.kind != StateKind::Action || tree_.states[state].kind == StateKind::Steps) &&
            follows(inner.checks, facts))
            return innermost(child, facts);
    }
    return state;
}

TreeFlow::Hop TreeFlow::firstHop(Index from, Trigger on, Index leaf, const Facts& facts) const {
    const std::vector<Transition>& transitions = tree_.states[from].transitions;
    for (std::size_t i = 0; i < transitions.size(); ++i) {
        const Transition& one = transitions[i];
        const Index to = shape_.find(one.to);
        if (one.on != on || one.after > 0 || to == kNoIndex ||
            (on == Trigger::Condition && shape_.isWithin(leaf, to)))
            continue;
        if (follows(one.checks, facts) && follows(tree_.states[to].checks, facts))
            return {innermost(to, facts), from, i};
    }
    return {};
}

TreeFlow::Hop TreeFlow::next(Index leaf, const Facts& facts) const {
    for (const Trigger on : {Trigger::Condition, Trigger::Done}) {
        for (Index from = leaf; from != kNoIndex; from = shape_.parentOf(from)) {
            if (on == Trigger::Done && !isInstant(from)) continue;
            if (const Hop hop = firstHop(from, on, leaf, facts); hop.to != kNoIndex) return hop;
        }
    }
    return {};
}

// Nothing changes between two hops, so whatever checks hold for one go on holding for the next.
std::vector<TreeFlow::Loop> TreeFlow::loops() const {
    std::set<Facts> cases{{}};
    std::vector<StateCheck> asked;
    for (const TreeState& state : tree_.states) {
        for (const Transition& transition : state.transitions) {
            if (transition.on <= Trigger::Done && cases.size() < kMostCases)
                cases.insert(factsOf(transition.checks));
            if (transition.on <= Trigger::Done &&
                asked.size() + transition.checks.size() <= kMostCases)
                asked.insert(asked.end(), transition.checks.begin(), transition.checks.end());
        }
    }
    // Ranges that overlap, such as health below a half and above a third, hold together too.
    for (const std::vector<StateCheck>& together : casesAmong(asked)) {
        if (together.size() > 1) cases.insert(factsOf(together));
    }
    std::vector<Loop> found;
    std::vector<bool> isTold(tree_.states.size());
    for (const Facts& facts : cases) {
        std::vector<bool> isTried(tree_.states.size());
        for (Index start = 0; start < tree_.states.size(); ++start) {
            std::vector<Index> trail;
            Index at = innermost(start, facts);
            for (; at != kNoIndex && !isTried[at]; at = next(at, facts).to) {
                isTried[at] = true;
                trail.push_back(at);
            }
            trail.erase(trail.begin(), std::ranges::find(trail, at));
            if (trail.empty() || std::ranges::any_of(trail, [&](Index one) { return isTold[one]; }))
                continue;
            for (const Index one : trail) isTold[one] = true;
            const Hop closing = next(trail.back(), facts);
            found.push_back({std::move(trail), closing.from, closing.transition});
        }
    }
    return found;
}

}  // namespace foe
