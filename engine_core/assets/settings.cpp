#include "assets/settings.h"

#include "assets/table.h"

namespace foe {

using namespace table;

namespace {

Typed<OwnRules> ownRulesTable() {
    return Record<OwnRules>()
        .row(&OwnRules::enabled, "enabled", "Has its own rules", flag(),
             "The game lists its own options. The studio then greys out each weight that has no "
             "input.")
        .row(&OwnRules::danger, "danger", "Gives danger", flag(),
             "The damage that an option exposes the unit to, and the hazards on its way.")
        .row(&OwnRules::cover, "cover", "Gives cover", flag(), "The cover where an option ends.")
        .row(&OwnRules::flanking, "flanking", "Gives flanking", flag(),
             "How far an option strikes from the flank.")
        .row(&OwnRules::threat, "threat", "Gives threat", flag(), "Each unit's best damage a turn.")
        .row(&OwnRules::movement, "movement", "Gives positions", flag(),
             "Where an option ends, how far that is, and what it gets nearer to.")
        .row(&OwnRules::charges, "charges", "Gives charges", flag(),
             "How long an option charges, and the chance of interrupting a foe's charge.")
        .row(&OwnRules::weaknesses, "weaknesses", "Gives weaknesses", flag(),
             "What an option would do without the weakness that it rests on.")
        .row(&OwnRules::combos, "combos", "Gives combos", flag(),
             "The damage that an option sets up.")
        .row(&OwnRules::taunts, "taunts", "Gives taunts", flag(),
             "The chance that an option taunts.")
        .row(&OwnRules::summons, "summons", "Gives summons", flag(),
             "What the units that an option calls in are worth.");
}

}  // namespace

Typed<Settings> settingsTable() {
    const Typed<Tuning> tuning =
        Record<Tuning>()
            .row(&Tuning::temperatureLow, "temperature_low", "Temperature when dull",
                 number(0, 100),
                 "How evenly a unit of decision quality 0 draws among its top three.")
            .row(&Tuning::temperatureHigh, "temperature_high", "Temperature when sharp",
                 number(0, 100), "The same as quality nears 1. At 1 the best is always taken.")
            .row(&Tuning::focus, "focus", "Focus fire", number(0, 100),
                 "Multiplies every profile's focus weight.")
            .unit("times")
            .row(&Tuning::itemUse, "item_use", "Item use", number(0, 100),
                 "Multiplies every profile's item use weight.")
            .unit("times")
            .row(&Tuning::summon, "summon", "Summon value", number(0, 100),
                 "Multiplies every profile's summon weight.")
            .unit("times");

    const Typed<ModesInUse> modes =
        Record<ModesInUse>()
            .row(&ModesInUse::turn, "turn", "Turns", flag(),
                 "Battles in rows, in order of initiative.")
            .row(&ModesInUse::atb, "atb", "Active time", flag(), "Battles in rows, by gauges.")
            .row(&ModesInUse::grid, "grid", "Grid tactics", flag(),
                 "Battles on the tiles of an arena.")
            .row(&ModesInUse::free, "free", "Gridless tactics", flag(),
                 "Battles anywhere on an arena.")
            .row(&ModesInUse::action, "action", "Action", flag(),
                 "Battles in real time, with attack tokens and telegraphs.");

    return Record<Settings>()
        .row(&Settings::ruleset, "ruleset", "Ruleset", reference(Domain::Ruleset),
             "The attributes, resources, elements and default formulas of this game.")
        .row(&Settings::defaultProfile, "default_profile", "Default profile",
             reference(Domain::Profile), "The profile of a unit that names none.")
        .row(&Settings::party, "party", "Starting party", listOf(reference(Domain::Unit)),
             "Who fights when a simulation names no party.")
        .row(&Settings::testEnemies, "test_enemies", "Test enemies",
             listOf(reference(Domain::Unit)), "Who they fight when a simulation names no enemies.")
        .row(&Settings::modes, "modes", "Modes in use", modes,
             "The studio hides the other modes, and with no mode on a map, all that is about maps. "
             "The first is that of a fight against the test enemies.")
        .row(&Settings::tuning, "tuning", "Tuning", tuning, "Numbers that apply to every profile.")
        .row(&Settings::adaptation, "adaptation", "Adaptive difficulty", adaptationTable(),
             "How the enemies' intelligence follows the player's results.")
        .row(&Settings::zones, "zones", "Zones", listOf(zoneTable()),
             "Named groups of encounters that adapt in a way of their own.")
        .row(&Settings::ownRules, "own_rules", "A game's own rules", ownRulesTable(),
             "What a game that supplies its own options says about them.")
        .row(&Settings::extensions, "extensions", "Extensions", listOf(name()),
             "Shared libraries of scorers, conditions and policies, each by its file's name in the "
             "project's folder extensions, without the ending. None runs without your consent. The "
             "one called example comes with Foecraft.");
}

}  // namespace foe
