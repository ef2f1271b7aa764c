#include "assets/arena_layers.h"

#include <algorithm>
#include <array>

namespace foe {

double rankOf(const CombatRole& role) {
    double rank = 0;
    for (const double trait :
         {role.opens ? 1.0 : 0, role.blocksMovement ? 1.0 : 0, role.blocksSight ? 1.0 : 0,
          role.cover, role.damage.empty() ? 0 : 1.0, 1 - 1 / role.movementCost,
          role.keepsFightsAway ? 1.0 : 0})
        rank = rank * 100 + trait;
    return rank;
}

Result<char> symbolFor(Arena& arena, const std::string& id, const CombatRole& role) {
    const auto known = std::ranges::find_if(arena.legend, [&](const TileSymbol& entry) {
        return entry.role == id && entry.symbol.size() == 1 && entry.symbol[0] != kOpenGround;
    });
    if (known != arena.legend.end()) return known->symbol[0];
    // First a sign that looks the part, then the id's own letters, then any that JSON need not
    // escape.
    std::string choices = role.opens              ? "+"
                          : !role.damage.empty()  ? "^"
                          : role.blocksSight      ? "#"
                          : role.cover > 0        ? "o"
                          : role.blocksMovement   ? "~"
                          : role.movementCost > 1 ? "*"
                          : role.keepsFightsAway  ? ","
                                                  : "_";
    choices += id;
    for (char symbol = '!'; symbol <= '~'; ++symbol) choices += symbol;
    for (const char symbol : choices) {
        const std::string text(1, symbol);
        if (symbol <= ' ' || symbol > '~' || symbol == kOpenGround || symbol == '"' ||
            symbol == '\\' || std::ranges::count(arena.legend, text, &TileSymbol::symbol) > 0)
            continue;
        arena.legend.push_back({text, id});
        return symbol;
    }
    return Problem{"The legend has no symbol left for another role. Remove one from it.", "legend"};
}

bool blocksMovement(const Assets& assets, const Arena& arena, char symbol) {
    const auto entry = std::ranges::find(arena.legend, std::string(1, symbol), &TileSymbol::symbol);
    if (entry == arena.legend.end()) return false;
    const auto role = assets.roles.find(entry->role);
    return role != assets.roles.end() && role->second.blocksMovement;
}

std::vector<std::string> mergedTiles(const Assets& assets, const Arena& arena) {
    std::vector<std::string> tiles = arena.tiles;
    if (arena.baked.size() != tiles.size()) return tiles;
    std::array<double, 256> ranks{};
    ranks[kOpenGround] = -1;
    for (const TileSymbol& entry : arena.legend) {
        const auto role = assets.roles.find(entry.role);
        if (entry.symbol.size() == 1 && role != assets.roles.end())
            ranks[static_cast<unsigned char>(entry.symbol[0])] = rankOf(role->second);
    }
    const auto rank = [&](char symbol) { return ranks[static_cast<unsigned char>(symbol)]; };
    for (std::size_t y = 0; y < tiles.size(); ++y) {
        const std::string& baked = arena.baked[y];
        if (baked.size() != tiles[y].size()) continue;
        for (std::size_t x = 0; x < baked.size(); ++x) {
            if (baked[x] != kOpenGround && rank(baked[x]) > rank(tiles[y][x]))
                tiles[y][x] = baked[x];
        }
    }
    return tiles;
}

}  // namespace foe
