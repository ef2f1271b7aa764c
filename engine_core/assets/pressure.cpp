#include "assets/pressure.h"

#include "assets/table.h"
#include "assets/unit.h"
#include "base/limits.h"

namespace foe {

using namespace table;

namespace {

constexpr int kMostUnits = static_cast<int>(limits::kUnits);

Typed<TokenRules> tokensTable() {
    return Record<TokenRules>()
        .row(&TokenRules::melee, "melee", "Melee tokens", scalar(1, kMostUnits),
             "How many may attack in melee at once, rounded to the nearest.")
        .row(&TokenRules::ranged, "ranged", "Ranged tokens", scalar(1, kMostUnits),
             "The same for every other ability that is aimed at foes.")
        .row(&TokenRules::returnTime, "return_time", "Return time", scalar(0, 600),
             "How long a token is out of the pool after an attack.")
        .unit("s")
        .row(&TokenRules::timeout, "timeout", "Timeout", number(0.5, 600),
             "A holder that has not begun its attack by then loses its token.")
        .unit("s")
        .row(&TokenRules::grace, "grace", "Kept when interrupted", number(0, 600),
             "How long an interrupted holder has to try again.")
        .unit("s")
        .row(&TokenRules::longestWait, "longest_wait", "Goes first after", number(0, 600),
             "A unit that has waited this long goes before any priority, and cannot be robbed.")
        .unit("s");
}

Typed<GroupRules> groupsTable() {
    return Record<GroupRules>()
        .row(&GroupRules::flankers, "flankers", "Most flankers", integer(0, 6),
             "How many of those that go for one target wait behind it.")
        .row(&GroupRules::taunters, "taunters", "Most taunters", integer(0, 4),
             "How many of them hang back in front of it, and jeer.")
        .row(&GroupRules::gap, "gap", "Slots' distance", number(0.1, 100),
             "Between a target's body and those of the nearest ring that waits around it.")
        .unit("m");
}

Typed<DirectorRules> directorTable() {
    const Typed<Reinforcement> spawn =
        Record<Reinforcement>()
            .row(&Reinforcement::unit, "unit", "Unit", reference(Domain::Unit), "Who joins.")
            .row(&Reinforcement::level, "level", "Level",
                 integer(0, kHighestLevel).orZero("the unit's own"), "At 0, the unit's own level.")
            .row(&Reinforcement::weight, "weight", "Weight", number(0.001, 1000),
                 "How often it is drawn, against the others.");
    const Typed<double> stress = number(0, 1).asShare();
    return Record<DirectorRules>()
        .row(&DirectorRules::spawns, "spawns", "Sends in", listOf(spawn),
             "With none, there is no director.")
        .row(&DirectorRules::total, "total", "In all", integer(1, kMostUnits),
             "The party has not beaten every enemy until this many have come.")
        .unit("units")
        .row(&DirectorRules::mostAlive, "most_alive", "Most at once", scalar(1, kMostUnits),
             "It sends nobody while this many enemies stand.")
        .row(&DirectorRules::interval, "interval", "Between spawns", scalar(0, 600),
             "While it builds and sustains.")
        .unit("s")
        .row(&DirectorRules::hurtStress, "hurt_stress", "Stress from harm", number(0, 100),
             "A hero's stress, from 0 to 1, rises by this times the share of its HP that it loses.")
        .unit("times")
        .row(&DirectorRules::killStress, "kill_stress", "Stress from a kill", stress,
             "It also rises by this when the hero fells a foe.")
        .row(&DirectorRules::stressDecay, "stress_decay", "Stress lost a second",
             number(0.001, 1).asShare(), "It falls by this all the time.")
        .row(&DirectorRules::peak, "peak", "Builds until", stress,
             "Once any hero's stress reaches this, it sustains.")
        .row(&DirectorRules::sustainTime, "sustain_time", "Sustains for", number(0, 3600),
             "How long it goes on sending units at the peak, before it fades.")
        .unit("s")
        .row(&DirectorRules::calm, "calm", "Fades until", stress,
             "It sends nobody until every hero's stress is down to this, and then relaxes.")
        .row(&DirectorRules::relaxTime, "relax_time", "Relaxes for", number(0, 3600),
             "How much longer it sends nobody, before it builds again.")
        .unit("s");
}

}  // namespace

Typed<Pressure> pressureTable() {
    return Record<Pressure>()
        .row(&Pressure::bindsParty, "binds_party", "The party is bound too", flag(),
             "It has token pools of its own, and heeds threat and level of detail, so that "
             "neither side is favoured. Otherwise those are for enemies alone.")
        .row(&Pressure::tokens, "tokens", "Attack tokens", tokensTable(),
             "An enemy claims one before it attacks, which limits how many do so at once.")
        .row(&Pressure::groups, "groups", "Slots and groups", groupsTable(),
             "Where those without a token wait.")
        .row(&Pressure::director, "director", "Director", directorTable(),
             "It paces further enemies by the party's stress. It never changes stats.");
}

}  // namespace foe
