#pragma once

#include <cmath>
#include <cstddef>

#include "space/board.h"

namespace foe {

/// How a search may go. Costs are in tiles: a straight step over open ground costs 1.
struct PathRules {
    double limit = HUGE_VAL;
    /// What entering a shut door, or a tile that hurts, costs on top.
    double doorCost = HUGE_VAL;
    double hazardCost = 0;
    /// A path may end on a tile that hurts, but not go on from it.
    bool stopsAtHazards = false;
    /// Paths lead to the sources, rather than from them.
    bool inward = false;
    /// The search heads for this tile first. That changes its speed, never a cost.
    std::optional<Tile> toward;
    /// The kinds of link that paths from the sources may take, and what a second on one costs.
    bool jumps = false;
    bool climbs = false;
    double secondCost = 0;

    bool allows(const Link& link) const { return link.kind == LinkKind::Jump ? jumps : climbs; }
};

/// Finds the cheapest paths between some tiles and all others, only as far as it is asked to. It
/// can stop and go on later, and reuses its memory.
class PathSearch {
public:
    /// What the board refers to must outlive the calls that follow.
    void begin(const Board& board, const PathRules& rules);
    /// No path enters this tile. Both come before the search goes on.
    void bar(TileId tile);
    void addSource(TileId tile);

    /// Goes on until the tile's cost is known, or it has looked at `mostTiles`. True if it is
    /// known, if only to be out of reach. With `kNoTile`, it goes on until every cost is.
    bool searchUntil(TileId tile, std::size_t mostTiles = SIZE_MAX);

    /// Infinite unless a path has been found.
    double cost(TileId tile) const {
        return nodes_[tile].mark == mark_ + 1 ? nodes_[tile].cost : HUGE_VAL;
    }
    /// The tile next to a found one that is a step nearer the source; `kNoTile` for a source.
    TileId previous(TileId tile) const { return nodes_[tile].previous; }
    /// The tiles whose paths have been found, in that order.
    std::span<const TileId> found() const { return found_; }

private:
    struct Node {
        double cost = 0;
        TileId previous = kNoTile;
        /// `mark_` while it waits, one more once it is done with, and less if it is untouched.
        std::uint32_t mark = 0;
    };
    struct Waiting {
        double estimate;
        TileId tile;
    };

    void offer(TileId id, Tile tile, double cost, TileId previous);
    void expand(TileId id);
    void cross(TileId id);
    double entryCost(TileId from, TileId to, double length) const;

    std::optional<Board> board_;
    PathRules rules_;
    std::uint32_t mark_ = 0;
    std::vector<Node> nodes_;
    std::vector<Waiting> heap_;
    std::vector<TileId> found_;
};

struct TilePath {
    /// From the start to the end, both included.
    std::vector<Tile> tiles;
    /// In tiles, a diagonal step being the square root of 2. `cost` adds rough ground and climbs.
    double length = 0;
    double cost = 0;
};

/// The cheapest path between two tiles of the arena, through any doors. Nothing if there is none.
std::optional<TilePath> findPath(const Terrain& terrain, Tile from, Tile to, PathSearch& search);

}  // namespace foe
