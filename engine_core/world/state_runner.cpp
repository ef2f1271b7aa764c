#include "world/state_runner.h"

#include "world/combat_tasks.h"
#include "world/questions.h"
#include "world/tasks.h"

namespace foe {
namespace {

/// So many changes of state in one tick at most, which bounds a loop that validation cannot see.
constexpr int kMostHops = 2;
/// A missed action is rolled for again, and a failed task that no transition answers is tried
/// again, after this.
constexpr Tick kRetryTicks = kTicksPerSecond;

constexpr Index causeOf(StateCause cause) {
    return static_cast<Index>(cause);
}

class Runner {
public:
    explicit Runner(const Self& self)
        : self_(self),
          resident_(self.resident),
          active_(resident_.states),
          trees_(self.world.pack.trees()) {}

    /// False if it stays as it is.
    bool hop() {
        const auto isDue = [&](const CompiledTransition& one, std::size_t /*depth*/) {
            const Trigger on = one.spec->on;
            if (on == Trigger::Condition)
                return std::ranges::count(active_, one.to, &ActiveState::index) == 0;
            return on == Trigger::Signal ? std::ranges::count(resident_.signalled, one.signal) > 0
                                         : resident_.has(on);
        };
        const auto hasEnded = [&](const CompiledTransition& one, std::size_t depth) {
            const Trigger on = one.spec->on;
            return (on == Trigger::Done || on == Trigger::Failed) &&
                   courseOf(depth) == (on == Trigger::Done ? Course::Done : Course::Failed);
        };
        return take(isDue) != kNoIndex || take(hasEnded) != kNoIndex || goOn() || settle() || act();
    }

    template <class Applies>
    Index take(const Applies& applies) {
        for (std::size_t depth = active_.size(); depth-- > 0;) {
            for (const Index index : stateAt(depth).transitions) {
                const CompiledTransition& one = trees_.transitions[index];
                if (!applies(one, depth) ||
                    resident_.clock < active_[depth].enteredAt + ticksIn(one.spec->after) ||
                    !allHold(self_, one.checks) || !allHold(self_, trees_.states[one.to].checks))
                    continue;
                resident_.lower(one.spec->on);
                if (one.spec->on == Trigger::Signal) std::erase(resident_.signalled, one.signal);
                enter(one.to, causeOf(StateCause::Transition) + index);
                return one.to;
            }
        }
        return kNoIndex;
    }

    void enter(Index state, Index cause) {
        const auto depthOf = [&](Index one) {
            return static_cast<std::size_t>(std::ranges::find(active_, one, &ActiveState::index) -
                                            active_.begin());
        };
        Index kept = trees_.states[state].parent;
        while (kept != kNoIndex && depthOf(kept) == active_.size())
            kept = trees_.states[kept].parent;
        leaveFrom(kept == kNoIndex ? 0 : depthOf(kept) + 1);
        activate(state, kept);
        descend();
        tell(cause);
    }

    /// Enters the states within the innermost, or with none the tree's first, if any will now have
    /// it.
    bool settle() {
        const bool isStart = active_.empty();
        if (!descend()) return false;
        tell(causeOf(isStart ? StateCause::Start : StateCause::Chosen));
        return true;
    }

    void retryFailures() {
        for (ActiveState& state : active_) {
            for (TaskRun& run : state.runs) {
                if (run.course != Course::Failed) continue;
                if (!run.failedAt) run.failedAt = resident_.clock;
                if (resident_.clock >= *run.failedAt + kRetryTicks) run = {};
            }
        }
    }

private:
    const CompiledState& stateAt(std::size_t depth) const {
        return trees_.states[active_[depth].index];
    }
    StateKind kindAt(std::size_t depth) const { return stateAt(depth).spec->kind; }
    bool isStep(std::size_t depth) const {
        return depth > 0 && kindAt(depth - 1) == StateKind::Steps;
    }

    StateNote& noteOf(const TreeState& state) {
        const auto found = std::ranges::find(resident_.notes, state.id, &StateNote::id);
        return found != resident_.notes.end() ? *found
                                              : resident_.notes.emplace_back(StateNote{state.id});
    }

    void tell(Index cause) const {
        self_.tell({.kind = EventKind::ChangedState,
                    .source = resident_.target,
                    .subject = active_.back().index,
                    .cause = cause});
    }

    void activate(Index state, Index below) {
        const CompiledState& own = trees_.states[state];
        if (own.parent != below) activate(own.parent, below);
        active_.push_back(
            {own.spec->id, resident_.clock, std::vector<TaskRun>(own.tasks.size()), state});
    }

    void leaveFrom(std::size_t depth) {
        for (std::size_t at = depth > 0 ? depth - 1 : 0; at + 1 < active_.size(); ++at) {
            if (!stateAt(at).spec->resumes ||
                (kindAt(at + 1) == StateKind::Action && !isStep(at + 1)))
                continue;
            std::string step = active_[at + 1].id;
            if (kindAt(at) == StateKind::Steps && courseOf(at + 1) == Course::Done) {
                const Index next = stepAfter(at + 1);
                step = next != kNoIndex ? trees_.states[next].spec->id : "";
            }
            noteOf(*stateAt(at).spec).resumesAt = std::move(step);
        }
        for (; active_.size() > depth; active_.pop_back()) {
            const TreeState& state = *stateAt(active_.size() - 1).spec;
            if (std::ranges::any_of(
                    state.tasks, [&](const StateTask& task) { return &task == resident_.holder; }))
                freeBody(self_);
            if (state.kind == StateKind::Action)
                noteOf(state).readyAt = resident_.clock + ticksIn(state.cooldown);
            if (state.id != resident_.orderState) continue;
            resident_.order.reset();
            resident_.orderState.clear();
        }
    }

    /// The state that the innermost one, or with none the tree, would enter now.
    Index choose() {
        const CompiledState* outer = active_.empty() ? nullptr : &stateAt(active_.size() - 1);
        const bool isSteps = outer != nullptr && outer->spec->kind == StateKind::Steps;
        const bool resumes = outer != nullptr && outer->spec->resumes && !outer->children.empty();
        Index first = kNoIndex;
        for (const Index child :
             outer != nullptr ? outer->children : trees_.trees[resident_.tree].top) {
            const CompiledState& inner = trees_.states[child];
            const bool wasLeft = resumes && noteOf(*outer->spec).resumesAt == inner.spec->id;
            if ((first != kNoIndex && !wasLeft) ||
                (!isSteps && inner.spec->kind == StateKind::Action) ||
                !allHold(self_, inner.checks))
                continue;
            first = child;
        }
        return first;
    }

    bool descend() {
        const std::size_t before = active_.size();
        for (Index child = choose(); child != kNoIndex; child = choose())
            activate(child, trees_.states[child].parent);
        return active_.size() > before;
    }

    Index stepAfter(std::size_t depth) const {
        const std::vector<Index>& steps = stateAt(depth - 1).children;
        const auto next =
            std::find_if(std::ranges::find(steps, active_[depth].index) + 1, steps.end(),
                         [&](Index step) { return allHold(self_, trees_.states[step].checks); });
        return next != steps.end() ? *next : kNoIndex;
    }

    Course courseOf(std::size_t depth) const {
        const TreeState& state = *stateAt(depth).spec;
        bool canEnd = state.kind == StateKind::Action && state.tasks.empty() &&
                      resident_.clock >= active_[depth].enteredAt + ticksIn(state.delay);
        bool isRunning = false;
        for (std::size_t i = 0; i < state.tasks.size(); ++i) {
            if (lastingOf(state.tasks[i]) == Lasting::ForGood) continue;
            if (active_[depth].runs[i].course == Course::Failed) return Course::Failed;
            canEnd = true;
            isRunning = isRunning || active_[depth].runs[i].course == Course::Running;
        }
        if (state.kind == StateKind::Steps && depth + 1 < active_.size()) {
            const Course step = courseOf(depth + 1);
            if (step != Course::Done) return step;
            canEnd = stepAfter(depth + 1) == kNoIndex;
        }
        return canEnd && !isRunning ? Course::Done : Course::Running;
    }

    /// From a step that is done to the next, or from an action that is over back to its behaviour.
    bool goOn() {
        for (std::size_t depth = active_.size(); depth-- > 1;) {
            const Course course = courseOf(depth);
            if (isStep(depth)) {
                const Index next = course == Course::Done ? stepAfter(depth) : kNoIndex;
                if (next == kNoIndex) continue;
                enter(next, causeOf(StateCause::NextStep));
                return true;
            }
            if (kindAt(depth) != StateKind::Action || course == Course::Running) continue;
            leaveFrom(depth);
            descend();
            tell(causeOf(course == Course::Done ? StateCause::ActionDone
                                                : StateCause::ActionFailed));
            return true;
        }
        return false;
    }

    bool isReady(const CompiledState& action) {
        const TreeState& spec = *action.spec;
        if (spec.kind != StateKind::Action || resident_.clock < noteOf(spec).readyAt) return false;
        if (spec.minRange > 0 || spec.maxRange > 0) {
            const std::optional<Vec3> place = self_.targetPlace();
            if (!place || self_.distanceTo(*place) < spec.minRange ||
                (spec.maxRange > 0 && self_.distanceTo(*place) > spec.maxRange))
                return false;
        }
        return allHold(self_, action.checks) && std::ranges::all_of(action.tasks, [&](Index index) {
                   const CompiledTask& task = trees_.tasks[index];
                   return task.spec->kind != TaskKind::UseAbility || canUseAbility(self_, task);
               });
    }

    bool act() {
        if (active_.empty() || kindAt(active_.size() - 1) == StateKind::Action ||
            !self_.world.realTime.isFree(self_.unit) ||
            self_.world.realTime.isClosing(self_.unit) || resident_.journey.crossed > 0)
            return false;
        for (std::size_t depth = active_.size(); depth-- > 0;) {
            if (kindAt(depth) != StateKind::Behaviour) continue;
            for (const Index child : stateAt(depth).children) {
                const TreeState& action = *trees_.states[child].spec;
                if (!isReady(trees_.states[child])) continue;
                const std::uint64_t seed =
                    deriveSeed(self_.world.crowd.agent(self_.unit).seed,
                               static_cast<std::uint64_t>(symbolOf(action.id)));
                if (Random(deriveSeed(seed, static_cast<std::uint64_t>(resident_.clock)))
                        .chance(action.chance)) {
                    enter(child, causeOf(StateCause::ActionReady));
                    return true;
                }
                noteOf(action).readyAt =
                    resident_.clock +
                    (action.cooldown > 0 ? ticksIn(action.cooldown) : kRetryTicks);
            }
        }
        return false;
    }

    const Self& self_;
    Resident& resident_;
    std::vector<ActiveState>& active_;
    const Trees& trees_;
};

}  // namespace

void startTree(const Self& self) {
    if (!self.resident.states.empty()) return;
    evaluate(self, 0);
    Runner(self).settle();
}

void runTree(const Self& self, Tick ticks) {
    evaluate(self, ticks);
    Runner runner(self);
    // A state that is left in the tick that enters it still says and signals what it has to.
    for (int hops = 0; hops < kMostHops && runner.hop(); ++hops) runInstantTasks(self);
    self.resident.triggers = 0;
    self.resident.signalled.clear();
    runner.retryFailures();
    runTasks(self, ticks);
}

Index answerAtOnce(const Self& self, Trigger event) {
    if (self.resident.tree == kNoIndex) return kNoIndex;
    return Runner(self).take([&](const CompiledTransition& one, std::size_t /*depth*/) {
        return one.spec->on == event;
    });
}

void enterState(const Self& self, Index state, Index cause) {
    Runner(self).enter(state, cause);
}

void bindToPack(const Pack& pack, Resident& resident) {
    resident.archetypeIndex = pack.indexOf(Domain::Archetype, resident.archetype);
    const Scripting& scripting = pack.archetype(resident.archetypeIndex).states;
    resident.tree =
        scripting.use == Supply::On ? pack.indexOf(Domain::StateTree, scripting.tree) : kNoIndex;
    resident.holder = nullptr;
    resident.journey = {};
    resident.pick.reset();

    const Trees& trees = pack.trees();
    Index outer = kNoIndex;
    std::size_t kept = 0;
    for (; kept < resident.states.size(); ++kept) {
        ActiveState& state = resident.states[kept];
        state.index = trees.stateOf(resident.tree, state.id);
        if (state.index == kNoIndex || trees.states[state.index].parent != outer) break;
        outer = state.index;
        if (state.runs.size() != trees.states[outer].tasks.size())
            state.runs.assign(trees.states[outer].tasks.size(), {});
    }
    resident.states.resize(kept);
    if (std::ranges::count(resident.states, resident.orderState, &ActiveState::id) == 0)
        resident.order.reset();

    const std::vector<Readout> before = std::exchange(resident.readings, {});
    if (resident.tree == kNoIndex) return;
    for (const Evaluator& evaluator : trees.trees[resident.tree].spec->evaluators) {
        const auto old = std::ranges::find(before, evaluator.id, &Readout::id);
        resident.readings.push_back(old != before.end() ? *old : Readout{evaluator.id});
    }
}

}  // namespace foe
