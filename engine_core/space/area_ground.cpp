#include "space/area_ground.h"

namespace foe {

std::vector<std::vector<TileId>> groundOf(const Terrain& terrain, const CombatArea& area) {
    std::vector<std::vector<TileId>> groups;
    std::vector<bool> isSeen(terrain.size());
    const auto claim = [&](Tile tile) {
        if (!terrain.contains(tile) || !area.contains(tile)) return false;
        const TileId id = terrain.idOf(tile);
        const Ground& ground = terrain.ground(id);
        if (isSeen[id] || (ground.blocksMovement && !ground.opens)) return false;
        isSeen[id] = true;
        return true;
    };
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            if (!claim({x, y})) continue;
            std::vector<TileId>& group = groups.emplace_back(1, terrain.idOf({x, y}));
            for (std::size_t next = 0; next < group.size(); ++next) {
                const Tile from = terrain.tileOf(group[next]);
                for (const Stride& stride : kStrides) {
                    const Tile to{from.x + stride.x, from.y + stride.y};
                    if (terrain.canStep(from, to) && claim(to)) group.push_back(terrain.idOf(to));
                }
            }
            if (group.size() > groups.front().size()) group.swap(groups.front());
        }
    }
    return groups;
}

}  // namespace foe
