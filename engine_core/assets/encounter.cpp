#include "assets/encounter.h"

#include "assets/table.h"
#include "assets/unit.h"
#include "base/limits.h"

namespace foe {

using namespace table;

Typed<Encounter> encounterTable() {
    const Typed<Member> member =
        Record<Member>()
            .row(&Member::unit, "unit", "Unit", reference(Domain::Unit), "Who fights.")
            .row(&Member::count, "count", "How many", integer(1, static_cast<int>(limits::kUnits)),
                 "How many of them.")
            .row(&Member::level, "level", "Level",
                 integer(0, kHighestLevel).orZero("the unit's own"), "At 0, the unit's own level.")
            .row(&Member::row, "row", "Row",
                 choice<Placement>(
                     {{"usual", "The unit's own"}, {"front", "Front"}, {"back", "Back"}}),
                 "Where they stand in this fight.")
            .row(&Member::profile, "profile", "Profile",
                 reference(Domain::Profile).orEmpty("The unit's own"),
                 "How they think in this fight.")
            .row(&Member::vip, "vip", "VIP",
                 choice<Vip>({{"none", "No"}, {"leader", "Leader"}, {"escorted", "Escorted"}}),
                 "Foes go for a leader or an escorted unit, as far as their VIP focus has them.");
    const Typed<WinRateBand> band =
        Record<WinRateBand>()
            .row(&WinRateBand::low, "low", "At least", scalar(0, 1),
                 "The least share of battles that the enemies should win, from 0 to 1.")
            .row(&WinRateBand::high, "high", "At most", scalar(0, 1),
                 "The greatest share of battles that they should win.");
    const auto values = mapOf(name(), number(-kLargest, kLargest));

    return Record<Encounter>()
        .row(&Encounter::mode, "mode", "Mode", modeChoice(),
             "Turns and active time are fought in front and back rows; the others on the arena.")
        .row(&Encounter::arena, "arena", "Arena", reference(Domain::Arena).orEmpty("An open field"),
             "Where it is fought, unless that is in rows.")
        .onMaps()
        .row(&Encounter::area, "area", "Combat area", name().orEmpty("The arena's starting tiles"),
             "The id of one of the arena's combat areas. The two sides start at its ends.")
        .onMaps()
        .row(&Encounter::objective, "objective", "Objective",
             choice<Objective>({{"rout", "Beat every enemy"},
                                {"defeat_leader", "Defeat the leader"},
                                {"survive", "Survive"},
                                {"reach", "Reach a place"}}),
             "How the party wins. With any but the first, it loses if its own leader or escorted "
             "unit is gone.")
        .row(&Encounter::surviveRounds, "survive_rounds", "Survive for", integer(1, 100'000),
             "The party wins when this round is over.")
        .unit("rounds")
        .when("objective", {"survive"})
        .row(&Encounter::intelligence, "intelligence", "Enemy intelligence", number(0, 1),
             "How well the enemies play, from 0 (clumsy) to 1 (sharp).")
        .row(&Encounter::partyIntelligence, "party_intelligence", "Party intelligence",
             number(0, 1), "How well the party plays when it is simulated.")
        .row(&Encounter::party, "party", "Party", listOf(member), "The player's side.")
        .row(&Encounter::enemies, "enemies", "Enemies", listOf(member), "The other side.")
        .row(&Encounter::beats, "beats", "Scripted beats", beatListTable(),
             "Moments that play once each, in order, when they are due.")
        .row(&Encounter::flags, "flags", "Story flags", listOf(name()),
             "Those that are raised when a simulated battle begins. A game gives its own.")
        .row(&Encounter::partyValues, "party_values", "Party's team values", values,
             "Numbers that conditions can ask about, as the battle begins.")
        .row(&Encounter::enemyValues, "enemy_values", "Enemies' team values", values,
             "The same for the enemies.")
        .group("Action")
        .row(&Encounter::action, "action", "In the action mode", pressureTable(),
             "How hard the enemies press in real time.")
        .inAction()
        .group("Balance")
        .row(
            &Encounter::winRate, "win_rate", "Wanted enemy win rate", band,
            "The band that it should stay in, which foecraft check enforces. Two constants hold at "
            "the encounter's own intelligence; with a range or a curve, it holds from 0 to 1.")
        .group("Adaptive difficulty")
        .row(&Encounter::zone, "zone", "Zone", reference(Domain::Zone).orEmpty("None"),
             "One of the project's zones, whose settings it takes.")
        .row(&Encounter::minIntelligence, "min_intelligence", "Lowest intelligence", number(0, 1),
             "With adaptation on, the enemies play at least this well.")
        .row(&Encounter::maxIntelligence, "max_intelligence", "Highest intelligence", number(0, 1),
             "With adaptation on, the enemies play at most this well.")
        .row(&Encounter::par, "par", "Par", number(0, kGreatestPar).orZero("the default"),
             "A win that takes this long scores 0.5 for speed. At 0, the default par.")
        .unit("turns per enemy")
        .row(&Encounter::adaptation, "adaptation", "Adaptation here", encounterAdaptationTable(),
             "Overrides the zone's and the project's settings.");
}

}  // namespace foe
