#pragma once

#include <limits>
#include <optional>

#include "assets/ability.h"
#include "assets/ruleset.h"
#include "assets/status.h"
#include "formula/formula.h"

/// Assets as the brain and the referee use them: formulas compiled, and names turned to indexes.
namespace foe {

/// A position in one of a pack's lists, or in one of its ruleset's.
using Index = std::uint32_t;
inline constexpr Index kNoIndex = std::numeric_limits<Index>::max();

struct EffectRule {
    EffectKind kind = EffectKind::Damage;
    OnSave onSave = OnSave::Full;
    double power = 0;
    Formula amount;
    Index element = kNoIndex;
    Index status = kNoIndex;
    Countdown duration;
    Formula chance;
    bool repeatSave = false;
    /// The status that the target must have.
    Index combo = kNoIndex;
    bool consumes = false;
    /// Of a push, in metres.
    double distance = 0;

    /// Whether it has a chance of taking hold, rather than an amount.
    bool isChanced() const {
        return kind == EffectKind::Status || kind == EffectKind::Cleanse ||
               kind == EffectKind::Taunt || kind == EffectKind::Push;
    }
};

struct SummonRule {
    Index unit = kNoIndex;
    int count = 1;
    Countdown stay;
    /// Its full HP as a share of the summoner's; 0 keeps its own.
    double health = 0;
};

/// A number of like hits on each target. An ability has one, and one for each step of its sequence.
struct StrikeRule {
    int count = 1;
    double accuracy = 0;
    bool canMiss = false;
    Formula hitChance;
    Formula criticalChance;
    std::optional<Formula> saveChance;
    std::vector<EffectRule> effects;
};

struct CostRule {
    Index resource = kNoIndex;
    double amount = 0;
};

struct AbilityRule {
    std::string id;
    std::string name;
    Symbol symbol{};
    std::vector<Symbol> tags;
    Aim target = Aim::Foe;
    Area area = Area::Single;
    bool melee = false;
    /// In metres. Neighbours are always in range.
    double range = 0;
    double radius = 0;
    double width = 0;
    /// The cosine of half a cone's angle.
    double coneEdge = 0;
    bool hitsAllies = false;
    std::vector<CostRule> costs;
    Countdown cooldown;
    Countdown chargeTime;
    /// In an action battle: the ticks from beginning it until it lands.
    int windUp = 0;
    int uses = 0;
    double recharge = 1;
    std::vector<StrikeRule> strikes;
    /// Whether it is aimed at foes and has a damage effect.
    bool isAttack = false;
    /// Whether it heals or revives allies.
    bool isHealing = false;
    std::vector<SummonRule> summons;
    /// The elements of its damage, and the statuses that its combos need. Both are sorted.
    std::vector<Index> elements;
    std::vector<Index> combos;
    /// The steps of its formulas that read what changes from turn to turn: HP, resources,
    /// distance, the turn and intelligence. A cached forecast holds while these stay the same.
    std::vector<Formula::Step> changingReads;
    bool readsDistance = false;
    /// The first push among its effects, in metres; 0 if it has none.
    double push = 0;

    /// Whether it covers a shape on a map, rather than units by who they are.
    bool isShaped() const { return area >= Area::Circle; }
};

struct ModifierRule {
    Index attribute = kNoIndex;
    double add = 0;
    double multiply = 1;
};

struct StatusRule {
    std::string id;
    std::string name;
    bool disables = false;
    Nature nature = Nature::Harmful;
    Countdown duration;
    std::optional<Formula> shield;
    std::vector<Symbol> blocks;
    double damageDealt = 1;
    double damageTaken = 1;
    std::vector<ModifierRule> modifiers;
    std::optional<Formula> tickDamage;
    Index element = kNoIndex;
    std::optional<Formula> tickHealing;
};

struct ItemRule {
    std::string id;
    std::string name;
    Symbol symbol{};
    Index ability = kNoIndex;
};

/// What some ability's formulas read of a unit, apart from its HP and what is left of its
/// resources. Both lists are sorted.
struct LastingReads {
    std::vector<Index> values;
    std::vector<Index> statuses;
};

/// What applies to all units.
struct CommonRules {
    Formula initiative;
    Formula fleeChance;
    std::optional<Formula> gaugeSpeed;
    /// For each resource.
    std::vector<Formula> regeneration;
    /// `symbolOf` each element.
    std::vector<Symbol> elements;
    int ticksPerTurn = 1;
    /// The cosine of half the angle of a melee attack in an action battle.
    double meleeEdge = 0;
    LastingReads ofActor;
    LastingReads ofTarget;
    /// The statuses that some combo needs, sorted.
    std::vector<Index> combos;
};

}  // namespace foe
