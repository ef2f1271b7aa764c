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

/// A point on the ground, in metres.
struct GroundPoint {
    double x = 0;
    double z = 0;
};

/// A copy of a model that stands in an arena.
struct PlacedProp {
    std::string registry;
    std::string model;
    double x = 0;
    double z = 0;
    double rotation = 0;
    double scale = 1;
    std::string role;
};

/// A rectangle of tiles in which a fight is meant to take place.
struct CombatArea : Part {
    int x = 0;
    int y = 0;
    int width = 1;
    int height = 1;

    bool contains(Tile tile) const {
        return tile.x >= x && tile.y >= y && tile.x < x + width && tile.y < y + height;
    }
};

/// The tiles that an agent patrols, or works at.
struct PatrolRoute : Part {
    std::vector<Tile> points;
    bool loops = true;
};

enum class LinkKind : std::uint8_t { Jump, Ladder };

/// A way between two tiles that walking does not give.
struct Link {
    LinkKind kind = LinkKind::Jump;
    Tile from;
    Tile to;
    bool bothWays = true;
    double seconds = 1;
};

/// Where an agent comes into a world. Its id names the agent in a saved game.
struct Spawner : Part {
    std::string archetype;
    std::string unit;
    int side = 1;
    int x = 0;
    int y = 0;
    double facing = 0;
    std::string route;
};

/// What one layer of an imported map was taken for.
struct LayerUse {
    std::string layer;
    std::string use;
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
    std::vector<CombatArea> areas;
    std::vector<Spawner> spawners;
    std::vector<PatrolRoute> routes;
    std::vector<Link> links;
    std::vector<PlacedProp> props;
    std::vector<std::string> baked;
    GroundPoint origin;
    std::vector<LayerUse> layers;

    /// Null if it has none by that id.
    const CombatArea* area(std::string_view id) const;
};

table::Typed<Arena> arenaTable();

}  // namespace foe
