#pragma once

#include <set>

#include "assets/assets.h"
#include "base/problem.h"

namespace foe {

/// Every kind of unit that one can call in, by its abilities and items and by those of its profiles
/// and phases.
std::set<std::string> summonsOf(const Assets& assets, const Unit& unit);

/// Warns of a unit whose summons, or theirs in turn, call in another of its kind.
void checkSummonCycle(const Assets& assets, const std::string& unit, Problems& problems);

}  // namespace foe
