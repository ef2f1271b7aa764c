#pragma once

#include <vector>

#include "assets/asset.h"
#include "assets/duration.h"

namespace foe {

struct Modifier {
    std::string attribute;
    double add = 0;
    double multiply = 1;
};

/// Which cleanse lifts a status.
enum class Nature : std::uint8_t { Harmful, Helpful, Fixed };

/// A lasting condition of a unit. Gaining it again renews it; it does not stack.
struct Status : Asset {
    Duration duration{3};
    bool disables = false;
    Nature nature = Nature::Harmful;
    std::string shield;
    std::vector<std::string> blocks;
    double damageDealt = 1;
    double damageTaken = 1;
    std::string tickDamage;
    std::string element;
    std::string tickHealing;
    std::vector<Modifier> modifiers;
};

table::Typed<Status> statusTable();

}  // namespace foe
