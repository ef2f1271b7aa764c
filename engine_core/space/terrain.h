#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numbers>
#include <optional>
#include <span>
#include <vector>

#include "assets/arena.h"
#include "assets/rules.h"
#include "base/vec3.h"

namespace foe {

/// A tile as one number: its row times the arena's width, plus its column.
using TileId = std::uint32_t;
inline constexpr TileId kNoTile = kNoIndex;

/// A combat role, ready to run.
struct Ground {
    /// In the pack; `kNoIndex` for open ground.
    Index role = kNoIndex;
    bool blocksMovement = false;
    bool blocksSight = false;
    bool opens = false;
    bool keepsFightsAway = false;
    double cover = 0;
    double movementCost = 1;
    std::optional<Formula> damage;
};

/// One of the eight steps from a tile. The four straight ones come first.
struct Stride {
    int x;
    int y;
    double length;
};
inline constexpr std::array<Stride, 8> kStrides{{{1, 0, 1},
                                                 {-1, 0, 1},
                                                 {0, 1, 1},
                                                 {0, -1, 1},
                                                 {1, 1, std::numbers::sqrt2},
                                                 {-1, 1, std::numbers::sqrt2},
                                                 {1, -1, std::numbers::sqrt2},
                                                 {-1, -1, std::numbers::sqrt2}}};

/// One way through a link.
struct Crossing {
    TileId from;
    TileId to;
    const Link* link;
};

/// An arena, ready to run: all that never changes in a battle. Columns run along +X and rows along
/// +Z, from a corner at the origin.
class Terrain {
public:
    /// The arena must be valid. `grounds` has one entry for each of its legend's.
    Terrain(const Arena& arena, std::vector<Ground> grounds, bool heightCounts);

    const Arena& arena() const { return *arena_; }
    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t size() const { return cells_.size(); }
    /// In metres.
    double tileSize() const { return tileSize_; }
    bool hasHazards() const { return hasHazards_; }
    bool hasDoors() const { return hasDoors_; }

    bool contains(Tile tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height_;
    }
    bool contains(const Vec3& place) const {
        return place.x >= 0 && place.z >= 0 && place.x * perMetre_ < width_ &&
               place.z * perMetre_ < height_;
    }
    Tile nearestTile(const Vec3& place) const {
        return {static_cast<int>(std::clamp<double>(place.x * perMetre_, 0, width_ - 1)),
                static_cast<int>(std::clamp<double>(place.z * perMetre_, 0, height_ - 1))};
    }
    /// The arguments of the rest must be within the arena.
    TileId idOf(Tile tile) const { return static_cast<TileId>(tile.y * width_ + tile.x); }
    Tile tileOf(TileId id) const {
        return {static_cast<int>(id) % width_, static_cast<int>(id) / width_};
    }
    Tile tileAt(const Vec3& place) const {
        return {static_cast<int>(place.x * perMetre_), static_cast<int>(place.z * perMetre_)};
    }
    TileId idAt(const Vec3& place) const { return idOf(tileAt(place)); }
    /// On the ground.
    Vec3 centreOf(Tile tile) const {
        return {(tile.x + 0.5) * tileSize(), elevation(idOf(tile)), (tile.y + 0.5) * tileSize()};
    }

    /// As it is while shut, if it opens.
    const Ground& ground(TileId id) const { return grounds_[cells_[id].ground]; }
    /// From 0 to 9; always 0 if height does not count.
    int level(TileId id) const { return cells_[id].level; }
    double elevation(TileId id) const { return level(id) * tileSize() / 2; }
    /// A bit for each of `kStrides` that can be taken from a tile, were every door open.
    unsigned exits(TileId id) const { return cells_[id].exits; }
    /// The same for one step, to a tile beside another or to the tile itself.
    bool canStep(Tile from, Tile to) const;

    /// Those that start at a tile.
    std::span<const Crossing> crossingsFrom(TileId id) const;

    /// Whether a tile is level ground that blocks, costs, hurts and covers nothing.
    bool isPlain(TileId id) const { return cells_[id].isPlain; }
    /// Whether nothing in the rectangle between two tiles blocks sight.
    bool isClearBetween(Tile one, Tile other) const { return count(opaque_, one, other) == 0; }
    /// Whether all of that rectangle is plain.
    bool isPlainBetween(Tile one, Tile other) const { return count(rough_, one, other) == 0; }

private:
    struct Cell {
        std::uint8_t ground = 0;
        std::uint8_t level = 0;
        std::uint8_t exits = 0;
        bool isPlain = true;
    };

    bool isRough(Tile tile) const;
    std::uint32_t count(const std::vector<std::uint32_t>& sums, Tile one, Tile other) const {
        const auto at = [&](int x, int y) { return sums[y * (width_ + 1) + x]; };
        const auto [left, right] = std::minmax(one.x, other.x);
        const auto [top, bottom] = std::minmax(one.y, other.y);
        return at(right + 1, bottom + 1) + at(left, top) - at(left, bottom + 1) -
               at(right + 1, top);
    }

    const Arena* arena_;
    int width_;
    int height_;
    double tileSize_;
    double perMetre_;
    bool hasHazards_ = false;
    bool hasDoors_ = false;
    std::vector<Ground> grounds_;
    std::vector<Cell> cells_;
    /// By where they start.
    std::vector<Crossing> crossings_;
    /// How many such tiles lie above and to the left of each corner.
    std::vector<std::uint32_t> opaque_;
    std::vector<std::uint32_t> rough_;
};

}  // namespace foe
