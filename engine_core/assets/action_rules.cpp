#include "assets/action_rules.h"

#include "assets/table.h"

namespace foe {

using namespace table;

namespace {

Typed<TelegraphRules> telegraphsTable() {
    return Record<TelegraphRules>()
        .row(&TelegraphRules::light, "light", "Light", number(0, 60),
             "How long a light attack is shown before it lands.")
        .unit("s")
        .row(&TelegraphRules::heavy, "heavy", "Heavy", number(0, 60), "The same for a heavy one.")
        .unit("s")
        .row(&TelegraphRules::boss, "boss", "Boss", number(0, 60),
             "The same for a boss's. An ability's charge time makes any of them longer.")
        .unit("s")
        .row(&TelegraphRules::floor, "floor", "Never under", number(0.05, 60),
             "A shorter telegraph, from here or from the game, is stretched to this.")
        .unit("s");
}

Typed<Rates> ratesTable() {
    const Typed<double> optional = number(0, kTicksPerSecond).orZero("never");
    return Record<Rates>()
        .row(&Rates::think, "think", "Thinks", number(0.1, kTicksPerSecond),
             "How often a unit that is free makes a decision.")
        .unit("times a second")
        .row(&Rates::move, "move", "Moves", number(1, kTicksPerSecond),
             "How often its position is brought up to date. Its speed is the same.")
        .unit("times a second")
        .row(&Rates::slot, "slot", "Takes a slot", number(0, 5).orZero("never"),
             "How often its slot is brought up to date. With none, it makes straight for a foe.")
        .unit("times a second")
        .row(&Rates::react, "react", "Looks for telegraphs", optional,
             "How often it checks whether to dodge or block.")
        .unit("times a second")
        .row(&Rates::bark, "bark", "Barks at most", optional, "How often it may speak.")
        .unit("times a second");
}

Typed<DetailRules> detailTable() {
    return Record<DetailRules>()
        .row(&DetailRules::nearWithin, "near_within", "Near within", number(0, 100'000),
             "From its nearest foe, or from the viewer that the game gives.")
        .unit("m")
        .row(&DetailRules::middleWithin, "middle_within", "Middle within", number(0, 100'000),
             "Beyond this a unit is far.")
        .unit("m")
        .row(&DetailRules::unseen, "unseen", "Out of sight counts as", number(1, 100),
             "Multiplies the distance of a unit that is not seen.")
        .unit("times as far")
        .row(&DetailRules::nearRates, "near", "Near", ratesTable(), "The rates of a near unit.")
        .row(&DetailRules::middleRates, "middle", "Middle", ratesTable(),
             "The rates at a middle distance.")
        .row(&DetailRules::farRates, "far", "Far", ratesTable(), "The rates of a far unit.");
}

}  // namespace

double TelegraphRules::of(Heft heft) const {
    return std::max(floor, std::array{light, heavy, boss}[static_cast<std::size_t>(heft)]);
}

Typed<Heft> heftChoice() {
    return choice<Heft>({{"light", "Light"}, {"heavy", "Heavy"}, {"boss", "Boss"}});
}

Typed<ActionRules> actionRulesTable() {
    return Record<ActionRules>()
        .row(&ActionRules::runSpeed, "run_speed", "Running speed", number(0.01, 100),
             "A unit runs this many of its moves in the length of a turn.")
        .unit("moves a turn")
        .row(&ActionRules::circleSpeed, "circle_speed", "Circling speed", number(0.05, 1).asShare(),
             "The share of its running speed at which it circles or backs away.")
        .row(&ActionRules::recovery, "recovery", "Recovery", number(0, 60),
             "How long a unit stands open after an ability lands.")
        .unit("s")
        .row(&ActionRules::meleeArc, "melee_arc", "Melee hit zone", number(1, 360),
             "The angle that a melee attack on one unit sweeps.")
        .unit("degrees")
        .row(&ActionRules::lunge, "lunge", "Lunge", number(0, 100),
             "How far beyond its range the hit zone of an attack on one unit goes.")
        .unit("m")
        .row(&ActionRules::shotWidth, "shot_width", "Ranged hit zone", number(0, 100),
             "The width of the line of any other attack on one unit.")
        .unit("m")
        .row(&ActionRules::dodgeDistance, "dodge_distance", "Dodge distance",
             number(0, 100).orZero("no dodging"),
             "A dodge works only if it leaves the hit zone in time. A block takes the damage of "
             "guarding.")
        .unit("m")
        .row(&ActionRules::dodgeTime, "dodge_time", "Dodge time", number(0.05, 10),
             "How long a dodge takes to cover that.")
        .unit("s")
        .row(&ActionRules::reactionCooldown, "reaction_cooldown", "Between reactions",
             number(0, 600), "How long after a dodge or a block a unit can do neither.")
        .unit("s")
        .row(&ActionRules::barkTime, "bark_time", "Length of a bark", number(0, 60),
             "For this long, only a bark of higher priority follows another of its side.")
        .unit("s")
        .row(&ActionRules::points, "points", "Nearby points", integer(3, 64),
             "How many places around itself a unit considers, besides its slot and its target.")
        .row(&ActionRules::knownUnits, "known_units", "Units it considers", integer(2, 1024),
             "In a larger battle, a decision and its rules see only about this many, the nearest.")
        .row(&ActionRules::telegraphs, "telegraphs", "Telegraphs", telegraphsTable(),
             "How much warning an attack gives.")
        .row(&ActionRules::detail, "detail", "Level of detail", detailTable(),
             "Units that are far away or out of sight run their modules less often.");
}

}  // namespace foe
