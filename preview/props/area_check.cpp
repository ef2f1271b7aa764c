#include "props/area_check.h"

#include <fmt/format.h>

#include "assets/model_index.h"
#include "log/narration.h"
#include "props/placement.h"
#include "space/area_ground.h"

namespace foe {
namespace {

std::vector<Clutter> clutterIn(const Assets& assets, const Arena& arena, const CombatArea& area) {
    std::vector<Clutter> found;
    PropFinder find(assets);
    for (std::size_t i = 0; i < arena.props.size(); ++i) {
        const StandingProp standing = find(arena.props[i]);
        if (standing.role == nullptr || !standing.role->keepsFightsAway) continue;
        const std::vector<Tile> tiles = tilesUnder(standing.slabs, arena);
        const auto inside =
            std::ranges::find_if(tiles, [&](Tile tile) { return area.contains(tile); });
        if (inside != tiles.end())
            found.push_back({i, std::string(modelName(standing.model->file)), *inside});
    }
    std::string symbols;
    for (const TileSymbol& entry : arena.legend) {
        if (assets.roles.at(entry.role).keepsFightsAway) symbols += entry.symbol;
    }
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            if (symbols.find(arena.tiles[y][x]) != std::string::npos)
                found.push_back({.name = "Painted", .tile = {x, y}});
        }
    }
    return found;
}

}  // namespace

AreaCheck checkArea(const Assets& assets, const Arena& arena, const Terrain& terrain,
                    const CombatArea& area) {
    AreaCheck check{.tiles = static_cast<std::size_t>(area.width) * area.height,
                    .clutter = clutterIn(assets, arena, area)};
    check.blocked = check.tiles;
    const std::vector<std::vector<TileId>> groups = groundOf(terrain, area);
    for (const std::vector<TileId>& group : groups) {
        for (const TileId id : group) {
            const Ground& ground = terrain.ground(id);
            if (ground.blocksMovement) continue;
            --check.blocked;
            check.hazards += ground.damage ? 1 : 0;
            if (ground.damage || ground.keepsFightsAway) continue;
            ++check.free;
            check.cutOff += &group == groups.data() ? 0 : 1;
            const Tile tile = terrain.tileOf(id);
            check.besideCover += std::ranges::any_of(kStrides, [&](const Stride& stride) {
                const Tile beside{tile.x + stride.x, tile.y + stride.y};
                return terrain.contains(beside) && terrain.ground(terrain.idOf(beside)).cover > 0;
            });
        }
    }
    return check;
}

std::string describe(const AreaCheck& check) {
    std::string text =
        fmt::format("Free: {} of {}, with {} beside cover. Blocked: {}.",
                    fmt::group_digits(check.free), counted(check.tiles, "tile"),
                    fmt::group_digits(check.besideCover), fmt::group_digits(check.blocked));
    if (check.hazards > 0) text += fmt::format(" Hazards: {}.", check.hazards);
    if (check.cutOff > 0)
        text += fmt::format(" Cut off from the rest: {}.", counted(check.cutOff, "free tile"));
    return text;
}

}  // namespace foe
