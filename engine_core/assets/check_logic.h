#pragma once

#include <span>

#include "assets/state_tree.h"

/// What can be told of the checks that compare a number, without knowing that number.
namespace foe {

/// Every set of these checks that holds together for some value of one number that they ask about.
std::vector<std::vector<StateCheck>> casesAmong(std::span<const StateCheck> checks);

/// False if they ask of some number what none of its values can be.
bool canAllHold(std::span<const StateCheck> checks);

}  // namespace foe
