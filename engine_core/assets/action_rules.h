#pragma once

#include "assets/asset.h"

namespace foe {

/// How much warning an attack gives in an action battle.
enum class Heft : std::uint8_t { Light, Heavy, Boss };

struct TelegraphRules {
    double light = 0.4;
    double heavy = 0.7;
    double boss = 1;
    double floor = 0.3;

    /// In seconds, and never under the floor.
    double of(Heft heft) const;
};

/// How often each of a unit's modules runs, in times a second.
struct Rates {
    double think = 5;
    double move = 60;
    double slot = 5;
    double react = 60;
    double bark = 1;
};

struct DetailRules {
    double nearWithin = 20;
    double middleWithin = 45;
    double unseen = 2;
    Rates nearRates;
    Rates middleRates{2, 20, 2, 5, 0.2};
    Rates farRates{0.5, 5, 0, 0, 0};
};

/// The part of a ruleset that is about action battles.
struct ActionRules {
    double runSpeed = 2;
    double circleSpeed = 0.4;
    double recovery = 0.5;
    TelegraphRules telegraphs;
    double meleeArc = 120;
    double lunge = 0.5;
    double shotWidth = 0.6;
    double dodgeDistance = 2;
    double dodgeTime = 0.2;
    double reactionCooldown = 3;
    double barkTime = 1.5;
    int points = 6;
    int knownUnits = 8;
    DetailRules detail;
};

table::Typed<Heft> heftChoice();
table::Typed<ActionRules> actionRulesTable();

}  // namespace foe
