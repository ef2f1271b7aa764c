#pragma once

#include <vector>

#include "assets/asset.h"

namespace foe {

/// The symbol of a tile that has no role.
inline constexpr char kOpenGround = '.';

/// A tile by its column and its row, counted from 0 at the top left.
struct Tile {
    int x = 0;
    int y = 0;

    bool operator==(const Tile&) const = default;
};

/// What one character stands for in an arena's rows.
struct TileSymbol {
    std::string symbol;
    std::string role;
};

/// The ground that a battle on a map is fought on.
struct Arena : Asset {
    double tileSize = 1;
    std::vector<TileSymbol> legend;
    std::vector<std::string> tiles = std::vector<std::string>(12, std::string(16, kOpenGround));
    std::vector<std::string> heights;
    std::vector<Tile> partyStarts;
    std::vector<Tile> enemyStarts;
    std::vector<Tile> goal;
};

table::Typed<Arena> arenaTable();

}  // namespace foe
