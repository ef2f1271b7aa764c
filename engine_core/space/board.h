#pragma once

#include <algorithm>
#include <span>

#include "space/terrain.h"

namespace foe {

/// An arena at one moment, with some of its doors open. It refers to both, and is cheap to make.
class Board {
public:
    explicit Board(const Terrain& terrain, std::span<const TileId> openDoors = {})
        : terrain_(&terrain), openDoors_(openDoors) {}

    const Terrain& terrain() const { return *terrain_; }

    bool isOpen(TileId id) const {
        return terrain_->ground(id).opens && std::ranges::find(openDoors_, id) != openDoors_.end();
    }
    bool isShutDoor(TileId id) const { return terrain_->ground(id).opens && !isOpen(id); }
    bool blocksMovement(TileId id) const {
        return !terrain_->isPlain(id) && terrain_->ground(id).blocksMovement && !isOpen(id);
    }
    bool blocksSight(TileId id) const { return terrain_->ground(id).blocksSight && !isOpen(id); }

    /// Whether a body so many metres wide is within the arena and clear of what blocks movement.
    bool hasRoom(const Vec3& place, double width) const;

    /// Whether the line between two tiles' centres passes through no other tile that blocks sight,
    /// and between no two that touch at a corner. The answer is the same either way round.
    bool sees(Tile from, Tile to) const {
        return terrain_->isClearBetween(from, to) || isUnblocked(from, to);
    }

    /// From 0 to 1: the best cover among the tiles beside `target` on the side of `attacker`.
    /// There is none against a neighbour.
    double cover(Tile target, Tile attacker) const;
    /// Whether the straight way between two points of the arena crosses nothing that blocks, slows,
    /// hurts or climbs.
    bool isEvenBetween(const Vec3& from, const Vec3& to) const;
    /// Whether a body so wide can also take that way without a shoulder catching on anything.
    bool isWideOpen(const Vec3& from, const Vec3& to, double width) const;

private:
    bool isUnblocked(Tile from, Tile to) const;

    const Terrain* terrain_;
    std::span<const TileId> openDoors_;
};

}  // namespace foe
