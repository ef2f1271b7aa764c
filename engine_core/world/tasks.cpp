#include "world/tasks.h"

#include <ranges>

#include "world/alert.h"
#include "world/combat_tasks.h"
#include "world/navigator.h"
#include "world/questions.h"
#include "world/roaming_tasks.h"

namespace foe {
namespace {

bool isOfCombat(TaskKind kind) {
    return kind >= TaskKind::Fight && kind <= TaskKind::KeepRange;
}

bool wantsBody(const Self& self, const StateTask& task) {
    using enum TaskKind;
    if (task.kind == Follow) return isBehindLeader(self, task);
    if (task.kind == KeepRange) return isOffRange(self, task);
    if (task.kind == ReactToThreat) return reactionDue(self).has_value();
    return task.kind != Wait && task.kind != Face && task.kind < StandDown;
}

Course useBody(const Self& self, const CompiledTask& task, TaskRun& run, Tick ticks) {
    const StateTask& spec = *task.spec;
    switch (spec.kind) {
        case TaskKind::GoTo:
        case TaskKind::Work: return goAndWork(self, spec, run, ticks);
        case TaskKind::Patrol: return patrol(self, spec, run, ticks);
        case TaskKind::LookAround: return lookAround(self, spec, run, ticks);
        case TaskKind::Follow: return follow(self, spec, ticks);
        case TaskKind::Flee: return flee(self, spec, run, ticks);
        case TaskKind::Fight: return fight(self, run, ticks);
        case TaskKind::PickBestAction: return pickBestAction(self, run);
        case TaskKind::Execute: return executePick(self, run);
        case TaskKind::UseAbility: return useAbility(self, task, run, ticks);
        case TaskKind::KeepRange: return keepRange(self, spec, run, ticks);
        default: self.world.realTime.perform(self.unit, *reactionDue(self));
    }
    return Course::Running;
}

Course runWithoutBody(const Self& self, Index index, TaskRun& run, Tick ticks) {
    const CompiledTask& task = self.world.pack.trees().tasks[index];
    switch (task.spec->kind) {
        case TaskKind::Wait:
            run.ticks += ticks;
            return isOver(*task.spec, run) ? Course::Done : Course::Running;
        case TaskKind::StandDown:
            if (!std::exchange(run.hasBegun, true)) standDown(self);
            return Course::Running;
        case TaskKind::RaiseAlarm: raiseAlarm(self); break;
        case TaskKind::Say:
            self.tell({.kind = EventKind::Said,
                       .amount = self.world.pack.ruleset().action.barkTime,
                       .subject = index});
            break;
        case TaskKind::Signal:
            self.tell(
                {.kind = EventKind::Signalled, .source = self.resident.target, .subject = index});
            break;
        case TaskKind::StartBattle:
            self.tell({.kind = EventKind::BattleDue,
                       .source = self.resident.target,
                       .subject = task.subject,
                       .place = self.body().position});
            break;
        default: return Course::Running;
    }
    return Course::Done;
}

bool isDelayed(const Self& self, const ActiveState& active) {
    const TreeState& state = *self.world.pack.trees().states[active.index].spec;
    return state.kind == StateKind::Action &&
           self.resident.clock < active.enteredAt + ticksIn(state.delay);
}

void giveBody(const Self& self, const StateTask* task) {
    if (self.resident.holder != task) freeBody(self);
    self.resident.holder = task;
}

}  // namespace

void freeBody(const Self& self) {
    if (std::exchange(self.resident.holder, nullptr) == nullptr) return;
    endJourney(self);
    self.world.crowd.modulesOf(self.unit).thinks = false;
    self.world.realTime.cancel(self.unit);
}

void runInstantTasks(const Self& self) {
    for (ActiveState& active : self.resident.states) {
        const std::vector<Index>& tasks = self.world.pack.trees().states[active.index].tasks;
        for (std::size_t i = 0; i < tasks.size() && !isDelayed(self, active); ++i) {
            TaskRun& run = active.runs[i];
            if (run.course == Course::Running) run.course = runWithoutBody(self, tasks[i], run, 0);
        }
    }
}

void runTasks(const Self& self, Tick ticks) {
    Resident& resident = self.resident;
    const Trees& trees = self.world.pack.trees();
    const bool isFree =
        self.world.realTime.isFree(self.unit) && !self.world.realTime.isGames(self.unit);
    const CompiledTask* first = nullptr;
    TaskRun* firstRun = nullptr;
    const StateTask* facing = nullptr;
    bool fights = false;
    for (ActiveState& active : std::views::reverse(resident.states)) {
        const CompiledState& state = trees.states[active.index];
        if (isDelayed(self, active)) continue;
        for (std::size_t i = 0; i < state.tasks.size(); ++i) {
            const CompiledTask& task = trees.tasks[state.tasks[i]];
            TaskRun& run = active.runs[i];
            fights = fights || isOfCombat(task.spec->kind);
            if (run.course == Course::Running)
                run.course = runWithoutBody(self, state.tasks[i], run, ticks);
            if (run.course != Course::Running) continue;
            if (facing == nullptr && task.spec->kind == TaskKind::Face) facing = task.spec;
            if (first != nullptr || !isFree || !wantsBody(self, *task.spec)) continue;
            first = &task;
            firstRun = &run;
        }
    }
    self.world.crowd.assign(self.unit, fights ? resident.target : kNobody);
    if (std::exchange(resident.fights, fights) && !fights)
        self.world.crowd.release(self.unit, TokenLoss::Unused);
    if (self.world.realTime.isGames(self.unit)) freeBody(self);
    if (!isFree) return;

    giveBody(self, first != nullptr ? first->spec : nullptr);
    if (first == nullptr) {
        if (facing != nullptr) face(self, *facing, ticks);
        return;
    }
    const Course course = useBody(self, *first, *firstRun, ticks);
    if (course == Course::Running || lastingOf(*first->spec) == Lasting::ForGood) return;
    firstRun->course = course;
    // Between one pick and the next, it keeps its token or its place in the queue.
    if (first->spec->kind == TaskKind::PickBestAction || first->spec->kind == TaskKind::Execute)
        resident.holder = nullptr;
    freeBody(self);
}

void runUnscripted(const Self& self, Tick ticks) {
    static const StateTask kFighting{TaskKind::Fight};
    Resident& resident = self.resident;
    self.world.crowd.assign(self.unit, resident.target);
    if (!self.world.realTime.isFree(self.unit)) return;
    if (self.world.realTime.isGames(self.unit)) {
        freeBody(self);
        if (resident.errand && travel(self, *resident.errand, ticks) != Course::Running)
            resident.errand.reset();
    } else if (self.archetype.states.use == Supply::Off) {
        const Destination home{resident.home};
        if (isPastLeash(self) && resident.target != kNobody) {
            resident.errand = home;
            standDown(self);
        }
        giveBody(self, resident.target != kNobody ? &kFighting : nullptr);
        if (TaskRun run; resident.holder != nullptr) {
            fight(self, run, ticks);
        } else if (travel(self, home, ticks) != Course::Running) {
            resident.errand.reset();
        }
    }
}

}  // namespace foe
