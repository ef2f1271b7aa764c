#pragma once

#include "srd/omissions.h"

namespace foe::srd {

/// What a monster's special abilities mean for its actions.
struct Traits {
    bool magicWeapons = false;
    /// All their descriptions, in lower case.
    std::string text;
};

/// Turns a monster's actions into abilities, gives them to its unit, which must be among the
/// assets, and chooses its row.
void addRepertoire(const Value& monster, const std::string& id, const Traits& traits,
                   Assets& assets, Omissions& omissions);

}  // namespace foe::srd
