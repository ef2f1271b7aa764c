#include "assets/tree_checks.h"

#include "assets/check_logic.h"
#include "assets/path.h"
#include "assets/state_words.h"
#include "assets/tactics_checks.h"
#include "assets/task_kinds.h"
#include "assets/tree_flow.h"
#include "base/limits.h"

namespace foe {
namespace {

std::string entryOf(const std::string& owner, const char* list, std::size_t position) {
    return childPath(childPath(owner, list), std::to_string(position));
}

void warnAt(Problems& problems, const std::string& path, std::string message) {
    problems.push_back(
        {.message = std::move(message), .path = path, .severity = Severity::Warning});
}

/// Whether it starts again a state whose tasks have nothing left to do when they are done.
bool redoesAtOnce(const TreeState& state, const Transition& transition) {
    const auto reachesAnEnd = [](const StateTask& task) {
        return task.kind == TaskKind::GoTo || task.kind == TaskKind::Fight ||
               task.kind == TaskKind::Flee;
    };
    const auto lasting = std::ranges::count(state.tasks, Lasting::AWhile, lastingOf);
    return transition.to == state.id && transition.on == Trigger::Done && transition.after == 0 &&
           transition.checks.empty() && state.kind == StateKind::Behaviour && lasting > 0 &&
           std::ranges::count_if(state.tasks, reachesAnEnd) == lasting;
}

class TreeChecker {
public:
    TreeChecker(const Assets& assets, const StateTree& tree, Problems& problems)
        : assets_(assets), tree_(tree), shape_(tree), flow_(tree, shape_), problems_(problems) {}

    void state(Index index) {
        const TreeState& state = tree_.states[index];
        const std::string at = entryOf("", "states", index);
        nesting(index, at);
        checks(state.checks, at);
        for (std::size_t i = 0; i < state.tasks.size(); ++i)
            task(state.tasks[i], entryOf(at, "tasks", i));
        for (std::size_t i = 0; i < state.transitions.size(); ++i)
            transition(index, state.transitions[i], entryOf(at, "transitions", i));
        if (state.kind != StateKind::Action) return;
        if (state.maxRange > 0 && state.minRange > state.maxRange)
            warnAt(problems_, childPath(at, "min_range"),
                   "No target is both beyond this and within the other range.");
        if (!state.tasks.empty() && !flow_.canEnd(index) && state.transitions.empty())
            warnAt(problems_, childPath(at, "tasks"),
                   "None of these ends, so the action never hands back. Add a wait.");
    }

    void flow() {
        const std::vector<bool> reached = flow_.reachable();
        for (Index i = 0; i < tree_.states.size(); ++i) {
            const Index parent = shape_.parentOf(i);
            if (reached[i] || (parent != kNoIndex && !reached[parent])) continue;
            warnAt(problems_, entryOf("", "states", i),
                   inQuotes(tree_.states[i].label()) +
                       " cannot be reached. Add a transition that leads to it.");
        }
        for (const TreeFlow::Loop& loop : flow_.loops()) {
            std::vector<std::string> names;
            names.reserve(loop.states.size() + 1);
            for (const Index state : loop.states) names.push_back(tree_.states[state].label());
            names.push_back(names.front());
            const std::string at = entryOf("", "states", loop.from);
            problems_.push_back(
                {"These transitions loop without end: " + join(names, " -> ") +
                     ". Give one a check that the others lack, or a time before which it waits.",
                 entryOf(at, "transitions", loop.transition)});
        }
    }

private:
    void nesting(Index index, const std::string& at) {
        const TreeState& state = tree_.states[index];
        const std::string path = childPath(at, "parent");
        checkPartId(tree_.states, state.parent, "state", path, problems_);
        const Index parent = shape_.parentOf(index);
        if (parent == kNoIndex && shape_.find(state.parent) != kNoIndex)
            problems_.push_back({"A state cannot lie within itself. Choose another.", path});
        if (parent != kNoIndex && tree_.states[parent].kind == StateKind::Action)
            problems_.push_back({"An action has no states within it. Choose a behaviour.", path});
        if (parent == kNoIndex && state.kind == StateKind::Action)
            problems_.push_back(
                {"An action needs a behaviour to hand back to. Put it within one.", path});
    }

    bool areOpposite(const StateCheck& one, const StateCheck& other) const {
        StateCheck opposite = one;
        opposite.negated = !opposite.negated;
        return one.kind != CheckKind::Battle &&
               checksText(tree_, {other}) == checksText(tree_, {opposite});
    }

    bool canHold(const std::vector<StateCheck>& list) const {
        constexpr std::size_t kMostWeighed = 32;
        if (list.size() > kMostWeighed) return true;
        return canAllHold(list) &&
               std::ranges::find_first_of(list, list,
                                          [this](const StateCheck& one, const StateCheck& other) {
                                              return areOpposite(one, other);
                                          }) == list.end();
    }

    /// Whether an earlier transition of a state is taken whenever a later one could be.
    bool preempts(Index from, const Transition& earlier, const Transition& later) const {
        const Index to = shape_.find(earlier.to);
        return earlier.on == later.on && earlier.signal == later.signal &&
               earlier.after <= later.after && to != kNoIndex && tree_.states[to].checks.empty() &&
               (earlier.on != Trigger::Condition ||
                (!shape_.isWithin(to, from) && !shape_.isWithin(from, to))) &&
               std::ranges::all_of(earlier.checks, [&](const StateCheck& check) {
                   return check.kind != CheckKind::Battle &&
                          std::ranges::any_of(later.checks, [&](const StateCheck& other) {
                              return checksText(tree_, {check}) == checksText(tree_, {other});
                          });
               });
    }

    /// Why a transition is never taken, or null.
    const char* obstacleTo(Index from, const Transition& one) const {
        const Index to = shape_.find(one.to);
        if (to == kNoIndex) return nullptr;
        if (one.on == Trigger::Condition && shape_.isWithin(from, to))
            return "It leads to a state that is active already. Choose another, or an event.";
        for (const Transition* earlier = tree_.states[from].transitions.data(); earlier != &one;
             ++earlier) {
            if (preempts(from, *earlier, one))
                return "An earlier one always comes first. Move it up, or give that one a check.";
        }
        std::vector<StateCheck> both = one.checks;
        both.insert(both.end(), tree_.states[to].checks.begin(), tree_.states[to].checks.end());
        return !canHold(both) && canHold(one.checks) && canHold(tree_.states[to].checks)
                   ? "Its checks contradict those of the state that it leads to."
                   : nullptr;
    }

    void checks(const std::vector<StateCheck>& list, const std::string& owner) {
        if (!canHold(list))
            warnAt(problems_, childPath(owner, "checks"),
                   "These can never all hold, so this cannot be reached. Change or remove one.");
        for (std::size_t i = 0; i < list.size(); ++i) {
            const std::string at = entryOf(owner, "checks", i);
            if (list[i].kind == CheckKind::Evaluator)
                checkPartId(tree_.evaluators, list[i].evaluator, "evaluator",
                            childPath(at, "evaluator"), problems_);
            if (list[i].kind == CheckKind::Battle)
                checkConditions(assets_, list[i].conditions, at, problems_);
            const bool isShare =
                list[i].kind == CheckKind::Measure &&
                (list[i].measure == Metric::Health || list[i].measure == Metric::Awareness);
            if (isShare && list[i].value > 1)
                warnAt(problems_, childPath(at, "value"),
                       "It is a share, from 0 to 1. For 25%, type 0.25.");
        }
    }

    void task(const StateTask& one, const std::string& at) {
        const Kind& kind = taskKinds()[static_cast<std::size_t>(one.kind)];
        if (kind.reads("point") && one.place == Whither::Point && one.point == 0)
            problems_.push_back({"Points count from 1, or back from -1.", childPath(at, "point")});
        if (one.kind == TaskKind::Say && one.line.empty())
            warnAt(problems_, childPath(at, "line"), "It says nothing. Type a line.");
    }

    void transition(Index from, const Transition& one, const std::string& at) {
        checkPartId(tree_.states, one.to, "state", childPath(at, "to"), problems_);
        checks(one.checks, at);
        if (const char* obstacle = obstacleTo(from, one))
            warnAt(problems_, at, std::string("This transition is never taken. ") + obstacle);
        if (redoesAtOnce(tree_.states[from], one))
            problems_.push_back(
                {"This transition loops without end: once " + inQuotes(tree_.states[from].label()) +
                     " is done, it is at once done again. Add a wait, or lead to another state.",
                 at});
        if ((one.on == Trigger::Done || one.on == Trigger::Failed) && !flow_.canEnd(from))
            warnAt(problems_, childPath(at, "on"),
                   inQuotes(tree_.states[from].label()) +
                       " never ends, since none of its tasks does. Add a wait, or choose another.");
    }

    const Assets& assets_;
    const StateTree& tree_;
    TreeShape shape_;
    TreeFlow flow_;
    Problems& problems_;
};

/// What a task cannot do without, if the archetype has that switched off.
const char* lackedModule(const Archetype& archetype, TaskKind kind) {
    using enum TaskKind;
    const bool moves =
        kind == GoTo || kind == Patrol || kind == Follow || kind == Flee || kind == KeepRange;
    if (moves && archetype.positioning.use == Supply::Off) return "positioning";
    if (kind == ReactToThreat && archetype.reactions.use == Supply::Off) return "reactions";
    return kind == RaiseAlarm && archetype.group.use == Supply::Off ? "group" : nullptr;
}

}  // namespace

void checkStateTree(const Assets& assets, const StateTree& tree, Problems& problems) {
    if (tree.states.empty()) warnAt(problems, "states", "It has no states. Add one.");
    if (tree.states.size() > limits::kStates) {
        problems.push_back(
            {"A tree is limited to " + std::to_string(limits::kStates) + " states.", "states"});
        return;
    }
    checkPartIds(tree.states, "states", problems);
    checkPartIds(tree.evaluators, "evaluators", problems);
    TreeChecker checker(assets, tree, problems);
    for (Index i = 0; i < tree.states.size(); ++i) checker.state(i);
    checker.flow();
}

void checkArchetype(const Assets& assets, const Archetype& archetype, Problems& problems) {
    if (archetype.states.use != Supply::On) return;
    if (archetype.states.tree.empty())
        warnAt(problems, "states.tree", "It does nothing. Choose a state tree.");
    const auto tree = assets.stateTrees.find(archetype.states.tree);
    if (tree == assets.stateTrees.end()) return;
    const auto unit = assets.units.find(archetype.unit);
    std::set<std::string> told;
    for (const TreeState& state : tree->second.states) {
        for (const StateTask& task : state.tasks) {
            const char* lacked = lackedModule(archetype, task.kind);
            if (lacked != nullptr && told.insert(lacked).second)
                warnAt(problems, childPath(lacked, "use"),
                       "The state " + inQuotes(state.label()) + " of its tree needs this module.");
            if (task.kind != TaskKind::UseAbility || task.ability.empty()) continue;
            if (unit == assets.units.end() ||
                std::ranges::count(unit->second.abilities, task.ability) == 0)
                warnAt(problems, "unit",
                       "The state " + inQuotes(state.label()) + " of its tree uses " +
                           inQuotes(task.ability) + ". Choose a unit that has that ability.");
        }
    }
}

}  // namespace foe
