#pragma once

#include "space/terrain.h"

namespace foe {

/// The tiles of a combat area that a unit can enter, in groups that are joined within the area,
/// with doors open. The largest group is first.
std::vector<std::vector<TileId>> groundOf(const Terrain& terrain, const CombatArea& area);

}  // namespace foe
