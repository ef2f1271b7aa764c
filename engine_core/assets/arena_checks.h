#pragma once

#include "assets/assets.h"
#include "base/problem.h"

namespace foe {

/// Checks that an arena's rows are even and within the limit, that its legend explains them, and
/// that units can stand on its marked tiles.
void checkArena(const Assets& assets, const Arena& arena, Problems& problems);

/// Checks that each model is listed once, and that its measures are whole.
void checkRegistry(const Registry& registry, Problems& problems);

/// Checks that an encounter's arena has its combat area, and what its objective needs.
void checkSetting(const Assets& assets, const Encounter& encounter, Problems& problems);

}  // namespace foe
