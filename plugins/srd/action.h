#pragma once

#include "assets/ability.h"
#include "srd/omissions.h"

namespace foe::srd {

/// An ability that has no id yet.
struct Move {
    Ability ability;
    /// Of a hit that is not saved against, in HP.
    double meanDamage = 0;
    /// It is meant for a distance, unlike a weapon that can also be thrown.
    bool ranged = false;
};

/// The abilities that one action comes to: one for each choice of damage, the first under the
/// action's own name. Usage is left to the caller. Gives none, and says why, if it does nothing
/// that can be represented.
std::vector<Move> readAction(const Value& action, const std::string& name, std::string_view text,
                             bool magicWeapons, Omissions& omissions);

}  // namespace foe::srd
