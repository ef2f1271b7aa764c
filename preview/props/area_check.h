#pragma once

#include "assets/assets.h"
#include "space/terrain.h"

namespace foe {

/// Something in a combat area that keeps fights away.
struct Clutter {
    /// Its place in the arena's props; nothing for a painted tile.
    std::optional<std::size_t> prop;
    /// Its model's name, or "Painted".
    std::string name;
    Tile tile;
};

/// Whether a combat area has room for a fight. The counts are of tiles.
struct AreaCheck {
    std::size_t tiles = 0;
    /// Where a unit could start: nothing there blocks, hurts, or keeps fights away.
    std::size_t free = 0;
    /// Those of them that no way within the area joins to its largest part.
    std::size_t cutOff = 0;
    /// Those of them that are beside cover.
    std::size_t besideCover = 0;
    std::size_t blocked = 0;
    std::size_t hazards = 0;
    std::vector<Clutter> clutter;
};

/// `terrain` is the arena as it is baked; clutter is listed by the props as they are now.
AreaCheck checkArea(const Assets& assets, const Arena& arena, const Terrain& terrain,
                    const CombatArea& area);

/// "Free: 84 of 96 tiles, with 20 beside cover. Blocked: 12."
std::string describe(const AreaCheck& check);

}  // namespace foe
