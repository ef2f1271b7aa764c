#include "assets/arena_fitting.h"

#include <algorithm>

#include "assets/arena_layers.h"
#include "base/text.h"

namespace foe {

void shiftContents(Arena& arena, Tile by) {
    const auto shift = [&](auto& placed) {
        placed.x += by.x;
        placed.y += by.y;
    };
    for (std::vector<Tile>* marks : {&arena.partyStarts, &arena.enemyStarts, &arena.goal})
        std::ranges::for_each(*marks, shift);
    std::ranges::for_each(arena.areas, shift);
    std::ranges::for_each(arena.spawners, shift);
    for (PatrolRoute& route : arena.routes) std::ranges::for_each(route.points, shift);
    for (Link& link : arena.links) {
        shift(link.from);
        shift(link.to);
    }
}

void resize(Arena& arena, int width, int height, Tile shift) {
    const CombatArea whole{.width = width, .height = height};
    const auto refit = [&](std::vector<std::string>& rows) {
        std::vector<std::string> fitted(height, std::string(width, kOpenGround));
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < std::ssize(rows[y]); ++x) {
                if (whole.contains({x + shift.x, y + shift.y}))
                    fitted[y + shift.y][x + shift.x] = rows[y][x];
            }
        }
        rows = std::move(fitted);
    };
    refit(arena.tiles);
    if (!arena.heights.empty()) refit(arena.heights);
    arena.baked.clear();
    shiftContents(arena, shift);
}

std::vector<std::string> dropStrays(const Assets& assets, Arena& arena) {
    std::vector<std::string> dropped;
    const CombatArea whole{.width = static_cast<int>(arena.tiles.front().size()),
                           .height = static_cast<int>(arena.tiles.size())};
    const auto fits = [&](const std::vector<std::string>& rows) {
        return rows.empty() ||
               (std::ssize(rows) == whole.height && std::ssize(rows[0]) == whole.width);
    };
    if (!fits(arena.baked)) arena.baked.clear();
    if (!fits(arena.heights)) {
        arena.heights.clear();
        dropped.emplace_back("The heights");
    }
    const std::vector<std::string> tiles = mergedTiles(assets, arena);
    const auto drops = [&](Tile tile, const std::string& noun) {
        const bool isStray =
            !whole.contains(tile) || blocksMovement(assets, arena, tiles[tile.y][tile.x]);
        if (isStray)
            dropped.push_back(noun + " at " + std::to_string(tile.x) + "," +
                              std::to_string(tile.y));
        return isStray;
    };
    std::erase_if(arena.spawners, [&](const Spawner& one) {
        return drops({one.x, one.y}, "The spawner " + inQuotes(one.label()));
    });
    for (PatrolRoute& route : arena.routes)
        std::erase_if(route.points, [&](Tile tile) { return drops(tile, "A route's point"); });
    std::erase_if(arena.links, [&](const Link& link) {
        const char* noun = link.kind == LinkKind::Jump ? "The jump" : "The ladder";
        return drops(link.from, noun) || drops(link.to, noun);
    });
    for (const auto& [marks, noun] : {std::pair{&arena.partyStarts, "The party's start"},
                                      {&arena.enemyStarts, "The enemies' start"},
                                      {&arena.goal, "The place to reach"}}) {
        std::erase_if(*marks, [&, name = noun](Tile tile) { return drops(tile, name); });
    }
    for (CombatArea& area : arena.areas) {
        area.width = std::min(area.x + area.width, whole.width) - std::max(area.x, 0);
        area.height = std::min(area.y + area.height, whole.height) - std::max(area.y, 0);
        area.x = std::max(area.x, 0);
        area.y = std::max(area.y, 0);
    }
    std::erase_if(arena.areas, [&](const CombatArea& area) {
        const bool isStray = std::min(area.width, area.height) < 1;
        if (isStray) dropped.push_back("The combat area " + inQuotes(area.label()));
        return isStray;
    });
    return dropped;
}

std::string freeAreaId(const Arena& arena, std::string_view name) {
    const bool isNamed = !idFault(idFromName(name)) && !idFault(idFromName(name) + "_1000");
    const std::string stem = isNamed ? idFromName(name) : "area";
    std::string id = isNamed ? stem : stem + "_1";
    for (int number = 2; arena.area(id) != nullptr; ++number)
        id = stem + "_" + std::to_string(number);
    return id;
}

}  // namespace foe
