#include "assets/scene.h"

#include "assets/table.h"
#include "base/limits.h"

namespace foe {

using namespace table;

namespace {

constexpr int kLatestTurn = 100'000;

Typed<Scene> sceneTable() {
    const auto statuses = listOf(reference(Domain::Status));
    const auto abilities = listOf(reference(Domain::Action));
    return Record<Scene>()
        .row(&Scene::banner, "banner", "Banner", text(), "Words for the game to show.")
        .row(&Scene::line, "line", "Spoken line", text(), "Words for the unit to say.")
        .row(&Scene::cinematic, "cinematic", "Cinematic", text(),
             "The game's own name for a cinematic to play.")
        .row(&Scene::profile, "profile", "New profile",
             reference(Domain::Profile).orEmpty("No change"), "How it thinks from here on.")
        .row(&Scene::secondWind, "second_wind", "Second wind",
             number(0, 1).asShare().orZero("none"),
             "HP is restored to this share of full. It is never lowered.")
        .unit("of full HP")
        .row(&Scene::gainStatuses, "gain_statuses", "Gains statuses", statuses,
             "Each lasts for its own duration.")
        .row(&Scene::loseStatuses, "lose_statuses", "Loses statuses", statuses,
             "These go before any are gained.")
        .row(&Scene::gainAbilities, "gain_abilities", "Gains abilities", abilities,
             "They are ready at once.")
        .row(&Scene::loseAbilities, "lose_abilities", "Loses abilities", abilities,
             "These go before any are gained.")
        .row(&Scene::summons, "summons", "Units that join", listOf(summonTable()),
             "They join its side, and act from the next round.")
        .row(&Scene::flags, "flags", "Story flags", mapOf(name(), flag()),
             "Flags to raise or lower, which conditions can ask about.")
        .row(&Scene::teamValues, "team_values", "Team values",
             mapOf(name(), number(-kLargest, kLargest)),
             "Numbers to set for its side, which conditions can ask about.");
}

}  // namespace

Typed<std::vector<Phase>> phaseListTable() {
    return listOf<Phase>(
        Record<Phase>()
            .row(&Phase::unskippable, "unskippable", "Unskippable", flag(),
                 "Until this phase, a lethal hit leaves it standing, and begins the phase.")
            .group("Begins when any of these is so")
            .row(&Phase::hpBelow, "hp_below", "HP below",
                 number(0, 1).asShare().orZero("not by HP"),
                 "It begins once the boss's HP has fallen below this, even if healed since.")
            .unit("of full HP")
            .row(&Phase::turn, "turn", "Its own turn",
                 integer(0, kLatestTurn).orZero("not by turn"),
                 "It is about to take this turn, counted from 1.")
            .row(&Phase::alliesDown, "allies_down", "Allies down",
                 integer(0, static_cast<int>(limits::kUnits)).orZero("not by allies"),
                 "At least this many of its allies lie fallen.")
            .row(&Phase::conditions, "conditions", "Or if", conditionListTable(),
                 "There is at least one of these, and all hold.")
            .group("")
            .row(&Phase::then, "then", "Then", sceneTable(), "What happens as the phase begins.")
            .row(&Phase::rules, "rules", "Extra rules", ruleListTable(),
                 "They apply from this phase on, ahead of earlier phases' and the profile's."));
}

Typed<std::vector<Beat>> beatListTable() {
    return listOf<Beat>(
        Record<Beat>()
            .row(&Beat::round, "round", "From round", integer(1, kLatestTurn),
                 "It plays before the first decision, in this round or later, at which it is due.")
            .row(&Beat::side, "side", "Side",
                 choice<BeatSide>({{"enemies", "Enemies"}, {"party", "Party"}}),
                 "The side that it happens to.")
            .row(&Beat::unit, "unit", "Unit", reference(Domain::Unit).orEmpty("Any on that side"),
                 "It happens to each standing unit of this kind for which the conditions hold.")
            .row(&Beat::conditions, "conditions", "If", conditionListTable(),
                 "All must hold, as that unit sees them.")
            .row(&Beat::then, "then", "Then", sceneTable(),
                 "What happens. Words, summons and flags come once, from the first such unit."));
}

}  // namespace foe
