#pragma once

#include "assets/archetype.h"
#include "assets/condition.h"

namespace foe {

/// A number that an agent can find out about itself.
enum class Metric : std::uint8_t {
    ToTarget,
    FromHome,
    ToLeader,
    Awareness,
    UnseenFor,
    FoesKnown,
    Health,
    TimeInState,
    Formula
};

/// Keeps a number up to date, whatever the state.
struct Evaluator : Part {
    Metric measure = Metric::ToTarget;
    std::string formula = "1";
    double smoothing = 0;
};

enum class CheckKind : std::uint8_t {
    HasTarget,
    SeesTarget,
    Alert,
    Interest,
    PastLeash,
    Measure,
    Evaluator,
    Battle
};

/// A question about an agent.
struct StateCheck {
    CheckKind kind = CheckKind::HasTarget;
    bool negated = false;
    InterestKind interest = InterestKind::Threat;
    Metric measure = Metric::ToTarget;
    std::string evaluator;
    Compare compare = Compare::AtLeast;
    Alert alert = Alert::Suspicious;
    double value = 1;
    std::vector<Condition> conditions;
};

/// What a transition waits for. All after `Failed` are events.
enum class Trigger : std::uint8_t {
    Condition,
    Done,
    Failed,
    Heard,
    Spotted,
    Hit,
    Alarm,
    Interrupt,
    LostTarget,
    Stuck,
    OrderFollow,
    OrderMove,
    OrderAttack,
    OrderCancel,
    Signal
};

struct Transition {
    Trigger on = Trigger::Condition;
    std::string signal;
    std::vector<StateCheck> checks;
    double after = 0;
    std::string to;
};

/// In the order of `taskKinds()`.
enum class TaskKind : std::uint8_t {
    Wait,
    GoTo,
    Patrol,
    LookAround,
    Face,
    Follow,
    Flee,
    Work,
    Fight,
    PickBestAction,
    Execute,
    UseAbility,
    KeepRange,
    ReactToThreat,
    StandDown,
    RaiseAlarm,
    Say,
    Signal,
    StartBattle
};

enum class Whither : std::uint8_t { Target, Spot, Home, Leader, Order, Point };

/// Something that an agent does while it is in a state. Each kind reads a few of these members.
struct StateTask {
    TaskKind kind = TaskKind::Wait;
    Whither place = Whither::Target;
    int point = 1;
    double within = 0.5;
    double distance = 5;
    double pace = 1;
    double seconds = 1;
    double angle = 120;
    std::string ability;
    std::string encounter;
    std::string signal;
    std::string line;
};

/// When a task is over.
enum class Lasting : std::uint8_t { Instant, AWhile, ForGood };

Lasting lastingOf(const StateTask& task);

enum class StateKind : std::uint8_t { Behaviour, Steps, Action };

struct TreeState : Part {
    std::string parent;
    StateKind kind = StateKind::Behaviour;
    bool resumes = false;
    double chance = 1;
    double delay = 0;
    double cooldown = 1;
    double minRange = 0;
    double maxRange = 0;
    std::vector<StateCheck> checks;
    std::vector<StateTask> tasks;
    std::vector<Transition> transitions;
};

/// What an agent does, and what makes it do something else. States nest by naming their parents.
struct StateTree : Asset {
    std::vector<TreeState> states;
    std::vector<Evaluator> evaluators;
};

table::Typed<StateTree> stateTreeTable();

}  // namespace foe
