#pragma once

#include "assets/asset.h"
#include "assets/scalar.h"

namespace foe {

/// A unit's job among those that go for one target. `Any` is only a preference.
enum class GroupRole : std::uint8_t { Any, Attacker, Flanker, Taunter, Shooter };

/// The part of a profile that is about action battles.
struct Conduct {
    Scalar reactionTime = Scalar::range(0.6, 0.12);
    double reactionSpread = 0.3;
    bool heedsThreat = true;
    double threatAHit = 20;
    double threatDecay = 0.03;
    double threatSwitch = 1.2;
    GroupRole groupRole = GroupRole::Any;
    int tokenPriority = 0;
    double aggressionSpread = 0.2;
    double cautionSpread = 0.2;
    double tempoSpread = 0.15;
};

enum class BarkCause : std::uint8_t {
    Attack,
    Help,
    Flank,
    Taunt,
    Dodge,
    Hurt,
    NewTarget,
    AllyFell,
    Arrive
};

/// A line that tells the player what a unit is about.
struct Bark {
    BarkCause on = BarkCause::Attack;
    std::string line;
    int priority = 0;
    double cooldown = 8;
};

table::Typed<Conduct> conductTable();
table::Typed<std::vector<Bark>> barkListTable();

}  // namespace foe
