#pragma once

#include <map>
#include <vector>

#include "assets/action_rules.h"
#include "assets/summon.h"

namespace foe {

enum class Aim : std::uint8_t { Foe, Ally, Self, Fallen };
enum class Area : std::uint8_t { Single, Row, Side, Circle, Line, Cone };
enum class EffectKind : std::uint8_t { Damage, Heal, Status, Revive, Cleanse, Taunt, Summon, Push };
/// What is left of an effect when the target makes its saving throw.
enum class OnSave : std::uint8_t { Full, Half, None };

/// One thing that a hit does to its target.
struct Effect {
    EffectKind kind = EffectKind::Damage;
    double power = 1;
    std::string amount;
    std::string element;
    std::string status;
    Duration duration;
    std::string chance = "1";
    OnSave onSave = OnSave::Full;
    bool repeatSave = false;
    std::string combo;
    bool consumes = true;
    Summon summon;
    double distance = 2;
};

/// Part of a sequence: the hits of another ability, some number of times.
struct SequenceStep {
    std::string ability;
    int count = 1;
};

/// Something that a unit does with its turn.
struct Ability : Asset {
    std::vector<std::string> tags;
    Aim target = Aim::Foe;
    Area area = Area::Single;
    bool melee = false;
    double range = 0;
    double radius = 1.5;
    double width = 1;
    double angle = 90;
    bool sparesAllies = false;
    std::map<std::string, double> costs;
    Duration cooldown;
    Duration chargeTime;
    Heft telegraph = Heft::Light;
    int uses = 0;
    double recharge = 1;
    int hits = 1;
    bool canMiss = true;
    double accuracy = 0;
    std::string hitChance;
    std::string criticalChance;
    std::string saveChance;
    std::vector<Effect> effects;
    std::vector<SequenceStep> sequence;
};

table::Typed<Ability> abilityTable();

}  // namespace foe
