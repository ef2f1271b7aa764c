#pragma once

#include "assets/assets.h"
#include "base/problem.h"

namespace foe {

/// Turns an arena's props into its baked tiles, and adds to its legend what those need. Throws
/// `Failure` if the legend is full.
void bake(const Assets& assets, Arena& arena);

/// Whether baking would change what any tile is.
bool isBakeStale(const Assets& assets, const Arena& arena);

/// Warns of a stale bake, and of props whose models are missing, gone or without a role.
void checkProps(const Assets& assets, const Arena& arena, Problems& problems);

}  // namespace foe
