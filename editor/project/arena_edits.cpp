#include "project/arena_edits.h"

#include "assets/arena_fitting.h"
#include "assets/arena_layers.h"
#include "io/failure.h"
#include "project/editing.h"
#include "props/baking.h"
#include "props/placement.h"

namespace foe {
namespace {

bool isWithin(const Arena& arena, Tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.y < std::ssize(arena.tiles) &&
           tile.x < std::ssize(arena.tiles[tile.y]);
}

}  // namespace

const Arena& editableArena(const Project& project, const std::string& id) {
    const AssetKey key{AssetKind::Arena, id};
    project.require(key);
    Problems faults = project.problemsOf(key);
    std::erase_if(faults, [](const Problem& problem) {
        constexpr std::array kMendable{"party_starts", "enemy_starts", "goal",   "areas", "props",
                                       "baked",        "spawners",     "routes", "links"};
        return problem.severity != Severity::Error ||
               std::ranges::any_of(
                   kMendable, [&](const char* list) { return problem.path.starts_with(list); });
    });
    if (!faults.empty()) throw Failure(std::move(faults));
    return project.assets().arenas.at(id);
}

PackPtr groundPack(const Project& project, const std::string& id) {
    const Arena& arena = editableArena(project, id);
    std::set<AssetKey> roles;
    for (const TileSymbol& entry : arena.legend) roles.insert({AssetKind::CombatRole, entry.role});
    Assets assets = project.packFor(roles)->assets();
    assets.arenas = {{id,
                      {.tileSize = arena.tileSize,
                       .legend = arena.legend,
                       .tiles = mergedTiles(assets, arena),
                       .heights = arena.heights}}};
    return valueOrThrow(Pack::build(std::move(assets)));
}

ArenaEdit editArena(const Project& project, const std::string& id,
                    const std::function<void(Arena&)>& edit) {
    const AssetKey key{AssetKind::Arena, id};
    Arena arena = editableArena(project, id);
    edit(arena);
    ArenaEdit made{.dropped = dropStrays(project.assets(), arena)};
    Value body = withStruct(project, key, &arena);
    if (body != *project.folder().body(key)) made.changes[key] = std::move(body);
    return made;
}

void bake(const Project& project, Arena& arena) {
    for (const PlacedProp& prop : arena.props) {
        const AssetKey key{AssetKind::Registry, prop.registry};
        project.require(key);
        if (project.folder().body(key) == nullptr) throw Failure(project.problemsOf(key));
    }
    bake(project.assets(), arena);
}

void paintRole(const Assets& assets, Arena& arena, std::span<const Tile> tiles,
               const std::string& role) {
    if (std::ranges::none_of(tiles, [&](Tile tile) { return isWithin(arena, tile); })) return;
    const char symbol =
        role.empty() ? kOpenGround : valueOrThrow(symbolFor(arena, role, assets.roles.at(role)));
    for (const Tile tile : tiles) {
        if (isWithin(arena, tile)) arena.tiles[tile.y][tile.x] = symbol;
    }
}

void paintLevel(Arena& arena, std::span<const Tile> tiles, int level) {
    if (arena.heights.empty())
        arena.heights.assign(arena.tiles.size(),
                             std::string(arena.tiles.front().size(), kOpenGround));
    for (const Tile tile : tiles) {
        if (isWithin(arena, tile))
            arena.heights[tile.y][tile.x] =
                level == 0 ? kOpenGround : static_cast<char>('0' + level);
    }
    const auto isLevel = [](const std::string& row) {
        return row.find_first_not_of("0.") == std::string::npos;
    };
    if (std::ranges::all_of(arena.heights, isLevel)) arena.heights.clear();
}

void toggleMarks(Arena& arena, std::span<const Tile> tiles, TileMark mark) {
    std::vector<Tile>& marks = mark == TileMark::Goal    ? arena.goal
                               : mark == TileMark::Party ? arena.partyStarts
                                                         : arena.enemyStarts;
    const bool removes = !tiles.empty() && std::ranges::count(marks, tiles.front()) > 0;
    for (const Tile tile : tiles) {
        if (removes) {
            std::erase(marks, tile);
        } else if (isWithin(arena, tile) && std::ranges::count(marks, tile) == 0) {
            marks.push_back(tile);
        }
    }
}

std::optional<std::size_t> propAt(const Assets& assets, const Arena& arena, const Vec3& point,
                                  double margin) {
    std::optional<std::size_t> best;
    double smallest = HUGE_VAL;
    PropFinder find(assets);
    for (std::size_t i = 0; i < arena.props.size(); ++i) {
        StandingProp standing = find(arena.props[i]);
        if (standing.opening) standing.slabs.push_back(*standing.opening);
        for (const Slab& slab : standing.slabs) {
            const double size = slab.halfWidth * slab.halfDepth;
            if (size > smallest || !slab.contains(point, margin)) continue;
            smallest = size;
            best = i;
        }
    }
    return best;
}

double turnedBy(double rotation, double degrees) {
    return std::fmod(std::fmod(rotation + degrees, 360) + 360, 360);
}

std::vector<Tile> lineOf(Tile from, Tile to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Tile> line{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int start, int end) {
            return start +
                   static_cast<int>(std::lround(static_cast<double>(end - start) * step / steps));
        };
        line.push_back({along(from.x, to.x), along(from.y, to.y)});
    }
    return line;
}

CombatArea areaBetween(Tile one, Tile other) {
    return {.x = std::min(one.x, other.x),
            .y = std::min(one.y, other.y),
            .width = std::abs(one.x - other.x) + 1,
            .height = std::abs(one.y - other.y) + 1};
}

std::vector<Tile> tilesIn(const CombatArea& area) {
    std::vector<Tile> tiles(static_cast<std::size_t>(area.width) * area.height);
    for (int i = 0; i < std::ssize(tiles); ++i)
        tiles[i] = {area.x + i % area.width, area.y + i / area.width};
    return tiles;
}

}  // namespace foe
