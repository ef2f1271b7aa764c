#pragma once

#include "assets/assets.h"
#include "base/problem.h"

namespace foe {

/// Checks that an arena's rows are even and within the limit, that its legend explains them, and
/// that units can stand on its marked tiles.
void checkArena(const Assets& assets, const Arena& arena, Problems& problems);

/// Checks that an encounter has what its objective needs.
void checkObjective(const Assets& assets, const Encounter& encounter, Problems& problems);

}  // namespace foe
