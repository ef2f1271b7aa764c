#include "assets/archetype.h"

#include "assets/table.h"

namespace foe {

using namespace table;

namespace {

Typed<double> metresOut() {
    return number(0, 100'000);
}

Typed<double> secondsOn() {
    return number(0, 86'400);
}

/// A module's table starts with its switch.
template <class Module>
Record<Module> moduleOf(const char* help) {
    Record<Module> record;
    record.row(&Module::use, "use", "Module",
               choice<Supply>({{"on", "On"}, {"off", "Off"}, {"game", "The game's"}}), help);
    return record;
}

Typed<Sensing> sensingTable() {
    return moduleOf<Sensing>("The game's reports what the agent senses, with foe_sense.")
        .row(&Sensing::sightRange, "sight_range", "Sees", metresOut(), "The length of its cone.")
        .unit("m")
        .when("use", {"on"})
        .row(&Sensing::combatRange, "combat_range", "In combat", metresOut(),
             "The length of its cone while it searches or fights.")
        .unit("m")
        .when("use", {"on"})
        .row(&Sensing::sightWidth, "sight_width", "Cone width", number(0, 360),
             "From edge to edge.")
        .unit("°")
        .when("use", {"on"})
        .row(&Sensing::sightHeight, "sight_height", "Cone height", number(0, 180),
             "From top to bottom.")
        .unit("°")
        .when("use", {"on"})
        .row(&Sensing::proximity, "proximity", "Feels within", metresOut(),
             "It senses anyone this near, even behind it, but not through a wall.")
        .unit("m")
        .when("use", {"on"})
        .row(&Sensing::hearing, "hearing", "Hearing", number(0, 100),
             "Multiplies how far a noise carries to it. At 0 it is deaf.")
        .unit("times")
        .when("use", {"on"})
        .row(&Sensing::throughWalls, "through_walls", "Through walls", number(0, 1).asShare(),
             "How far a noise carries from out of sight.")
        .when("use", {"on"})
        .row(&Sensing::noticeTime, "notice_time", "Notices in", scalar(0, 600),
             "How long it must sense someone at the end of its cone to be sure. Nearer is up to "
             "three times as quick.")
        .unit("s")
        .when("use", {"on", "game"})
        .row(&Sensing::memory, "memory", "Remembers for", secondsOn(),
             "How long full awareness takes to fade to nothing.")
        .unit("s")
        .when("use", {"on", "game"});
}

Typed<Targeting> targetingTable() {
    const Typed<Interest> interest =
        Record<Interest>()
            .row(&Interest::kind, "kind", "As", interestChoice(),
                 "A threat or prey becomes its target. Something desirable only draws it.")
            .row(&Interest::among, "among", "Among",
                 choice<Among>({{"foes", "Foes"}, {"allies", "Allies"}, {"anyone", "Anyone"}}),
                 "Whom it looks at. Only a foe can be a target.")
            .row(&Interest::tag, "tag", "With the tag", name().orEmpty("Any"),
                 "One of a unit's tags.")
            .row(&Interest::within, "within", "Within", metresOut(), "It passes over any further.")
            .unit("m")
            .row(&Interest::needsPath, "needs_path", "Must be reachable", flag(),
                 "It passes over those that it has no path to. Otherwise they count half.")
            .row(&Interest::weight, "weight", "Weight", number(0, 1000),
                 "Multiplies its rank, which halves at 10 m.")
            .row(&Interest::interrupts, "interrupts", "Interrupts", flag(),
                 "When one comes to rank first, the tree gets the event \"Its analyzer "
                 "interrupts\".");
    return moduleOf<Targeting>("The game's names the target, with foe_set_target.")
        .row(&Targeting::suspicion, "suspicion", "Suspicious from", number(0.01, 1).asShare(),
             "The awareness at which it stops being calm.")
        .when("use", {"on", "game"})
        .row(&Targeting::loseAfter, "lose_after", "Loses a target in", secondsOn(),
             "How long it goes on fighting one that it no longer senses.")
        .unit("s")
        .when("use", {"on"})
        .row(&Targeting::searchTime, "search_time", "Searches for", secondsOn(),
             "After losing its target, or an alarm. It is then suspicious.")
        .unit("s")
        .when("use", {"on", "game"})
        .row(&Targeting::calmTime, "calm_time", "Calms down in", secondsOn(),
             "How long it stays suspicious once nothing more happens.")
        .unit("s")
        .when("use", {"on", "game"})
        .row(&Targeting::interests, "interests", "Interests", listOf(interest),
             "Whom its analyzer ranks. The first that fits a unit counts.")
        .when("use", {"on"});
}

Typed<Positioning> positioningTable() {
    return moduleOf<Positioning>(
               "Off, it never moves. The game's reads each move, and puts the body there itself.")
        .row(&Positioning::leash, "leash", "Leash", metresOut().orZero("none"),
             "How far from home it is \"past its leash\", which a tree can ask.")
        .unit("m")
        .when("use", {"on", "game"})
        .row(&Positioning::approach, "approach", "Goes",
             choice<Approach>(
                 {{"shortest", "The shortest way"}, {"straight", "Straight, until it is stuck"}}),
             "Going straight finds no path until one is needed.")
        .when("use", {"on", "game"})
        .row(&Positioning::patience, "patience", "Stuck after", number(0.1, 600),
             "How long it tries without getting nearer, before it tries another way.")
        .unit("s")
        .when("use", {"on", "game"})
        .row(&Positioning::jumps, "jumps", "Jumps", flag(), "Its paths may use jumps.")
        .when("use", {"on", "game"})
        .row(&Positioning::climbs, "climbs", "Climbs ladders", flag(), "And ladders.")
        .when("use", {"on", "game"})
        .row(&Positioning::opensDoors, "opens_doors", "Opens doors", flag(), "And shut doors.")
        .when("use", {"on", "game"});
}

}  // namespace

const Archetype& puppet() {
    static const Archetype made{.sensing = {Supply::Off},
                                .targeting = {Supply::Off},
                                .reactions = {Supply::Game},
                                .states = {Supply::Game},
                                .group = {Supply::Off},
                                .positioning = {.leash = 0}};
    return made;
}

Typed<Alert> alertChoice() {
    return choice<Alert>({{"calm", "Calm"},
                          {"suspicious", "Suspicious"},
                          {"searching", "Searching"},
                          {"fighting", "Fighting"}});
}

Typed<InterestKind> interestChoice() {
    return choice<InterestKind>(
        {{"threat", "A threat"}, {"prey", "Prey"}, {"desirable", "Something desirable"}});
}

Typed<Archetype> archetypeTable() {
    const Typed<PlainModule> threat = moduleOf<PlainModule>(
        "Its profile has the settings. With the game's, only foe_add_threat adds any.");
    const Typed<PlainModule> reactions = moduleOf<PlainModule>(
        "Its profile has the settings. With the game's, it notices telegraphs, and the game "
        "decides what it does.");
    const Typed<Scripting> states =
        moduleOf<Scripting>(
            "Off, it fights whenever it has a target, and then goes home. With the game's, the "
            "game commands it as it does a player.")
            .row(&Scripting::tree, "tree", "State tree",
                 reference(Domain::StateTree).orEmpty("None"), "What it does, and when.")
            .when("use", {"on"});
    const Typed<Grouping> group =
        moduleOf<Grouping>(
            "Off, it needs no tokens and heeds no alarm. With the game's, it raises one only "
            "when its tree or foe_raise_alarm says.")
            .row(&Grouping::alarmDelay, "alarm_delay", "Alarm after", secondsOn(),
                 "From the start of its fight. One that falls sooner raises none.")
            .unit("s")
            .when("use", {"on"})
            .row(&Grouping::alarmRadius, "alarm_radius", "Alarm reaches", metresOut(),
                 "Allies within this come searching.")
            .unit("m")
            .when("use", {"on", "game"});
    return Record<Archetype>()
        .row(&Archetype::unit, "unit", "Unit", reference(Domain::Unit).orEmpty("A plain body"),
             "Its stats, abilities and profile. A plain body has 100 HP and no abilities.")
        .row(&Archetype::turnSpeed, "turn_speed", "Turns", number(1, 100'000),
             "How quickly it turns to face something. Looking around is a third as quick.")
        .unit("° a second")
        .row(&Archetype::sensing, "sensing", "Sensing", sensingTable(),
             "Sight, proximity, hearing and being hit feed an awareness that fades.")
        .row(&Archetype::threat, "threat", "Threat", threat,
             "Whoever has hit it most is its target, in place of whoever ranks first.")
        .row(&Archetype::targeting, "targeting", "Target selection", targetingTable(),
             "The analyzer ranks those that it is sure of, and the alert level follows.")
        .row(&Archetype::reactions, "reactions", "Reactions", reactions,
             "While it fights, or a task says, it dodges and blocks the attacks of foes that it "
             "knows of.")
        .row(&Archetype::states, "states", "Scripted states", states,
             "A state tree runs everything around its fights.")
        .row(&Archetype::group, "group", "Group", group,
             "It shares attack tokens and alarms with its allies.")
        .row(&Archetype::positioning, "positioning", "Positioning", positioningTable(),
             "It goes straight or by a path, and tries another way when it is stuck.");
}

}  // namespace foe
