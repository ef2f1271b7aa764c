#include "props/baking.h"

#include <set>

#include <fmt/format.h>

#include "assets/arena_layers.h"
#include "base/text.h"
#include "io/failure.h"
#include "props/placement.h"

namespace foe {
namespace {

/// For each tile, row by row, the role that its props give it; null if there is none.
std::vector<const CombatRole*> bakedRoles(const Assets& assets, const Arena& arena) {
    const std::size_t width = arena.tiles.empty() ? 0 : arena.tiles.front().size();
    std::vector<const CombatRole*> roles(width * arena.tiles.size());
    PropFinder find(assets);
    // Of two that rank alike, a floor shows and a pebble on it does not, whichever came first.
    const auto rank = [](const CombatRole* role) {
        return std::tuple(rankOf(*role), role->hints.shape == Silhouette::Flat);
    };
    const auto lay = [&](std::span<const Slab> slabs, const CombatRole* role) {
        for (const Tile tile : tilesUnder(slabs, arena)) {
            const CombatRole*& there = roles[tile.y * width + tile.x];
            if (there == nullptr || rank(role) > rank(there)) there = role;
        }
    };
    for (const PlacedProp& prop : arena.props) {
        const StandingProp standing = find(prop);
        if (standing.role == nullptr) continue;
        lay(standing.slabs, standing.opening ? standing.wall : standing.role);
        if (standing.opening) lay({&*standing.opening, 1}, standing.role);
    }
    return roles;
}

}  // namespace

void bake(const Assets& assets, Arena& arena) {
    const std::vector<const CombatRole*> roles = bakedRoles(assets, arena);
    const std::set<const CombatRole*> used(roles.begin(), roles.end());
    std::map<const CombatRole*, char> symbols{{nullptr, kOpenGround}};
    for (const auto& [id, role] : assets.roles) {
        if (used.contains(&role)) symbols[&role] = valueOrThrow(symbolFor(arena, id, role));
    }
    arena.baked.clear();
    if (symbols.size() == 1) return;
    const std::size_t width = arena.tiles.front().size();
    arena.baked.assign(arena.tiles.size(), std::string(width, kOpenGround));
    for (std::size_t i = 0; i < roles.size(); ++i)
        arena.baked[i / width][i % width] = symbols[roles[i]];
}

bool isBakeStale(const Assets& assets, const Arena& arena) {
    if (arena.props.empty() && arena.baked.empty()) return false;
    std::array<const CombatRole*, 256> meant{};
    for (const TileSymbol& entry : arena.legend) {
        const auto role = assets.roles.find(entry.role);
        if (role != assets.roles.end())
            meant[static_cast<unsigned char>(entry.symbol[0])] = &role->second;
    }
    const std::vector<const CombatRole*> wanted = bakedRoles(assets, arena);
    std::vector<const CombatRole*> held;
    for (const std::string& row : arena.baked) {
        if (arena.baked.size() != arena.tiles.size()) return true;
        for (const char symbol : row) held.push_back(meant[static_cast<unsigned char>(symbol)]);
    }
    if (held.empty()) held.resize(wanted.size());
    return held != wanted;
}

void checkProps(const Assets& assets, const Arena& arena, Problems& problems) {
    const auto warn = [&](std::string message, std::string path) {
        problems.push_back({.message = std::move(message),
                            .path = std::move(path),
                            .severity = Severity::Warning});
    };
    PropFinder find(assets);
    std::set<std::pair<std::string, std::string>> told;
    for (std::size_t i = 0; i < arena.props.size(); ++i) {
        const PlacedProp& prop = arena.props[i];
        if (!assets.registries.contains(prop.registry)) continue;
        const StandingProp standing = find(prop);
        const char* fault =
            standing.model == nullptr  ? "is not in its registry, so its copies count for nothing"
            : standing.model->gone     ? "is gone from its folder"
            : standing.role == nullptr ? "has no role, so its copies count for nothing"
                                       : nullptr;
        if (fault != nullptr && told.emplace(prop.registry, prop.model).second)
            warn(fmt::format("The model {} {}.", inQuotes(prop.model), fault),
                 fmt::format("props.{}", i));
    }
    if (isBakeStale(assets, arena))
        warn(
            "The bake is stale: props or their roles have changed since, and fights still use the "
            "old tiles. Bake it again.",
            "baked");
}

}  // namespace foe
