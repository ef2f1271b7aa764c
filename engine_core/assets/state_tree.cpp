#include "assets/state_tree.h"

#include "assets/scopes.h"
#include "assets/table.h"
#include "assets/task_kinds.h"

namespace foe {

using namespace table;

namespace {

constexpr double kLongestWait = 86'400;
constexpr double kFarthest = 100'000;

Typed<Metric> measureChoice(bool isOfEvaluator) {
    std::vector<Choice> choices{{"to_target", "Metres to its target"},
                                {"from_home", "Metres from home"},
                                {"to_leader", "Metres to its leader"},
                                {"awareness", "Awareness, from 0 to 1"},
                                {"unseen_for", "Seconds since it saw its target"},
                                {"foes_known", "Foes that it knows of"},
                                {"health", "Share of its HP, from 0 to 1"},
                                {"time_in_state", "Seconds in its state"}};
    if (isOfEvaluator) choices.push_back({"formula", "A formula"});
    return choice<Metric>(choices);
}

Typed<std::vector<StateCheck>> checkListTable() {
    return listOf<StateCheck>(
        Record<StateCheck>()
            .row(&StateCheck::kind, "kind", "Kind",
                 choice<CheckKind>({{"has_target", "It has a target"},
                                    {"sees_target", "It sees its target"},
                                    {"alert", "Its alert level"},
                                    {"interest", "What holds its interest"},
                                    {"past_leash", "It is past its leash"},
                                    {"measure", "A measure"},
                                    {"evaluator", "An evaluator"},
                                    {"battle", "Conditions of a battle"}}),
                 "What must be true of the agent.")
            .row(&StateCheck::negated, "not", "Not", flag(), "It holds when the answer is no.")
            .row(&StateCheck::interest, "interest", "Is", interestChoice(),
                 "The kind of what its analyzer ranks first.")
            .when("kind", {"interest"})
            .row(&StateCheck::measure, "measure", "Measure", measureChoice(false),
                 "With no target or no leader, nothing that is measured of them holds.")
            .when("kind", {"measure"})
            .row(&StateCheck::evaluator, "evaluator", "Evaluator", partOf("evaluators"),
                 "One of the tree's.")
            .when("kind", {"evaluator"})
            .row(&StateCheck::compare, "is", "Is",
                 choice<Compare>({{"below", "Below"},
                                  {"at_most", "At most"},
                                  {"equal", "Exactly"},
                                  {"at_least", "At least"},
                                  {"above", "Above"}}),
                 "How it must compare.")
            .when("kind", {"alert", "measure", "evaluator"})
            .row(&StateCheck::alert, "level", "Level", alertChoice(), "What it is compared with.")
            .when("kind", {"alert"})
            .row(&StateCheck::value, "value", "Value", number(-kLargest, kLargest),
                 "What it is compared with.")
            .when("kind", {"measure", "evaluator"})
            .row(&StateCheck::conditions, "conditions", "Conditions", conditionListTable(),
                 "As in a rule. All must hold, and the target is the agent's.")
            .when("kind", {"battle"}));
}

Typed<Transition> transitionTable() {
    return Record<Transition>()
        .row(&Transition::to, "to", "Go to", partOf("states"),
             "The state that it enters, if that one's own checks hold.")
        .row(&Transition::on, "on", "When",
             choice<Trigger>({{"condition", "Its checks hold"},
                              {"done", "The state is done"},
                              {"failed", "The state fails"},
                              {"heard", "It hears a noise"},
                              {"spotted", "It spots someone"},
                              {"hit", "It is hit"},
                              {"alarm", "An alarm reaches it"},
                              {"interrupt", "Its analyzer interrupts"},
                              {"lost_target", "It loses its target"},
                              {"stuck", "It is stuck"},
                              {"order_follow", "It is ordered to follow"},
                              {"order_move", "It is ordered to move"},
                              {"order_attack", "It is ordered to attack"},
                              {"order_cancel", "Its order is cancelled"},
                              {"signal", "The game signals"}}),
             "A condition, the end of the state's tasks, or an event.")
        .row(&Transition::signal, "signal", "Signal", name(), "The name that the game sends.")
        .when("on", {"signal"})
        .row(&Transition::after, "after", "Not before", number(0, kLongestWait),
             "The state must have lasted this long.")
        .unit("s")
        .row(&Transition::checks, "checks", "Only if", checkListTable(), "All must hold.");
}

Typed<StateTask> taskTable() {
    Record<StateTask> record;
    record
        .row(&StateTask::kind, "kind", "Task", choice<TaskKind>(choicesOf(taskKinds())),
             "What the agent does while it is in this state.")
        .row(&StateTask::place, "place", "Place",
             choice<Whither>({{"target", "Its target"},
                              {"spot", "What it last noticed"},
                              {"home", "Home"},
                              {"leader", "Its leader"},
                              {"order", "The order's marker"},
                              {"point", "A point of its route"}}),
             "With no such place, a task that goes there fails.")
        .row(&StateTask::point, "point", "Point", integer(-1000, 1000),
             "For a point of its route. They count from 1, or back from -1 for the last.")
        .row(&StateTask::within, "within", "Stops within", number(0.1, kFarthest),
             "How near counts as there.")
        .unit("m")
        .row(&StateTask::distance, "distance", "Distance",
             number(0, kFarthest).orZero("its profile's"),
             "A follower stops within it, and sets off again beyond it. One that flees is done "
             "once it is this far from the danger.")
        .unit("m")
        .row(&StateTask::pace, "pace", "Pace", number(0.05, 1).asShare(), "Of its running speed.")
        .row(&StateTask::seconds, "seconds", "For", number(0, kLongestWait),
             "How long it takes, or a patrol stays at each point. Waiting and looking around last "
             "for good at 0.")
        .unit("s")
        .row(&StateTask::angle, "angle", "Sweep", number(0, 360),
             "From side to side. At 360 it turns round and round.")
        .unit("°")
        .row(&StateTask::ability, "ability", "Ability",
             reference(Domain::Ability).orEmpty("Its first attack that is ready"),
             "One of its unit's. It goes at its target, or else at itself.")
        .row(&StateTask::encounter, "encounter", "Encounter", reference(Domain::Encounter),
             "The game is told to start it.")
        .row(&StateTask::signal, "signal", "Signal", name(), "The name that the game is sent.")
        .row(&StateTask::line, "line", "Line", text(), "What it says, or the key of a recording.");
    return record.shownByKind(1, taskKinds());
}

Typed<TreeState> stateTable() {
    return Record<TreeState>()
        .row(&TreeState::parent, "parent", "Within", partOf("states").orEmpty("The top"),
             "The state that it is nested in, which is active whenever it is.")
        .row(&TreeState::kind, "kind", "Kind",
             choice<StateKind>({{"behaviour", "Behaviour: it chooses"},
                                {"steps", "Steps: one after another"},
                                {"action", "Action: it acts, and hands back"}}),
             "A behaviour enters the first state within it whose checks hold, and takes an action "
             "within it whenever one is ready. Steps are entered in turn.")
        .row(&TreeState::resumes, "resumes", "Resumes", flag(),
             "Entered again, it goes on with the state within it that it was left in.")
        .when("kind", {"behaviour", "steps"})
        .row(&TreeState::chance, "chance", "Chance", number(0, 1).asShare(),
             "Of being taken when it is ready. A miss waits for the cooldown, or for 1 s.")
        .when("kind", {"action"})
        .row(&TreeState::delay, "delay", "Delay", number(0, kLongestWait),
             "Before its tasks begin.")
        .unit("s")
        .when("kind", {"action"})
        .row(&TreeState::cooldown, "cooldown", "Cooldown", number(0, kLongestWait),
             "From its end until it is ready again.")
        .unit("s")
        .when("kind", {"action"})
        .row(&TreeState::minRange, "min_range", "Target beyond", number(0, kFarthest),
             "The least distance to its target.")
        .unit("m")
        .when("kind", {"action"})
        .row(&TreeState::maxRange, "max_range", "Target within", number(0, kFarthest).orZero("any"),
             "The greatest distance to its target.")
        .unit("m")
        .when("kind", {"action"})
        .row(&TreeState::tasks, "tasks", "Tasks", listOf(taskTable()),
             "They run together, but the body does one thing at a time: the first that needs it, "
             "innermost state first. The state is done when all that can end have ended.")
        .row(&TreeState::transitions, "transitions", "Transitions", listOf(transitionTable()),
             "The first that applies is taken: innermost state first, and those that wait for a "
             "state to end last.")
        .row(&TreeState::checks, "checks", "Entered only if", checkListTable(), "All must hold.");
}

}  // namespace

std::span<const Kind> taskKinds() {
    static const std::vector<Kind> kinds{
        {"wait", "Wait", {"seconds"}},
        {"go_to", "Go to", {"place", "point", "within", "pace"}},
        {"patrol", "Patrol its route", {"pace", "seconds"}},
        {"look_around", "Look around", {"seconds", "angle"}},
        {"face", "Face", {"place", "point"}},
        {"follow", "Follow its leader", {"distance", "pace"}},
        {"flee", "Flee", {"distance", "pace"}},
        {"work", "Work at", {"place", "point", "within", "pace", "seconds"}},
        {"fight", "Fight, by its profile", {}},
        {"pick_best_action", "Pick the best action", {}},
        {"execute", "Execute its pick", {}},
        {"use_ability", "Use an ability", {"ability"}},
        {"keep_range", "Keep its range", {"distance", "pace"}},
        {"react_to_threat", "React to threat", {}},
        {"stand_down", "Stand down", {}},
        {"raise_alarm", "Raise the alarm", {}},
        {"say", "Say", {"line"}},
        {"signal", "Signal the game", {"signal"}},
        {"start_battle", "Start a battle", {"encounter"}}};
    return kinds;
}

Lasting lastingOf(const StateTask& task) {
    using enum TaskKind;
    if (task.kind >= RaiseAlarm) return Lasting::Instant;
    const bool isEndless = task.kind == Patrol || task.kind == Face || task.kind == Follow ||
                           task.kind >= KeepRange ||
                           ((task.kind == Wait || task.kind == LookAround) && task.seconds == 0);
    return isEndless ? Lasting::ForGood : Lasting::AWhile;
}

Typed<StateTree> stateTreeTable() {
    const Typed<Evaluator> evaluator =
        Record<Evaluator>()
            .row(&Evaluator::measure, "measure", "Measure", measureChoice(true),
                 "With no target or no leader to measure, it keeps its last value.")
            .row(&Evaluator::formula, "formula", "Formula", formula(scopes::question()),
                 "The agent is a, and its target is b, or with none, itself.")
            .when("measure", {"formula"})
            .row(&Evaluator::smoothing, "smoothing", "Smoothing", number(0, kLongestWait),
                 "About how long it takes to follow a change.")
            .unit("s");
    return Record<StateTree>()
        .mayBeReady()
        .row(&StateTree::states, "states", "States", listOf(stateTable()),
             "An agent starts in the first at the top whose checks hold.")
        .row(&StateTree::evaluators, "evaluators", "Evaluators", listOf(evaluator),
             "Numbers that are kept up to date in every state, for checks and for the game.");
}

}  // namespace foe
