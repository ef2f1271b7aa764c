#pragma once

#include <cstdint>
#include <vector>

#include "assets/action_rules.h"

namespace foe {

/// The one attribute that every game has: full health.
inline constexpr const char* kHealthAttribute = "hp";

enum class Rounding : std::uint8_t { None, Down, Nearest };
enum class TurnOrder : std::uint8_t { Initiative, Sides };

struct AttributeSpec {
    std::string id;
    std::string name;
    double fallback = 0;
};

struct ResourceSpec {
    std::string id;
    std::string name;
    std::string regeneration = "0";
};

struct ElementSpec {
    std::string id;
    std::string name;
};

/// An ability that the game offers among its own options.
struct OwnAbilitySpec {
    std::string id;
    std::string name;
};

/// A game's names and its default formulas.
struct Ruleset : Asset {
    std::vector<AttributeSpec> attributes;
    std::vector<ResourceSpec> resources;
    std::vector<ElementSpec> elements;
    std::vector<OwnAbilitySpec> ownAbilities;
    std::string damage = "power";
    std::string healing = "power";
    Rounding rounding = Rounding::Down;
    std::string hitChance = "1";
    std::string criticalChance = "0";
    double criticalMultiplier = 1;
    int criticalDice = 1;
    std::string initiative = "0";
    bool rerollInitiative = false;
    double guardDamage = 1;
    std::string fleeChance = "0";
    double secondsPerTurn = 6;
    int maxRounds = 100;
    int maxSummons = 4;
    TurnOrder turnOrder = TurnOrder::Initiative;
    int actionsPerTurn = 1;
    bool counterattacks = false;
    std::string gaugeSpeed;
    double range = 8;
    double coverMiss = 0.5;
    double flankDamage = 1.25;
    bool actBeforeMove = false;
    bool height = false;
    double heightDamage = 1.25;
    bool facing = false;
    bool opportunityAttacks = false;
    int maxPositions = 96;
    int maxTargets = 12;
    ActionRules action;
};

table::Typed<Ruleset> rulesetTable();

}  // namespace foe
