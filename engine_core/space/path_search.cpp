#include "space/path_search.h"

#include <algorithm>
#include <bit>

namespace foe {
namespace {

constexpr double kClimbCost = 1;
/// Sums of diagonal steps are a hair off, which must not cost a unit the last step of its move.
constexpr double kHair = 1e-9;

// The order is total, so that every standard library's heap gives the same tile next.
constexpr auto kIsLater = [](const auto& one, const auto& other) {
    return one.estimate != other.estimate ? one.estimate > other.estimate : one.tile > other.tile;
};

double openDistance(Tile one, Tile other) {
    const int across = std::abs(one.x - other.x);
    const int down = std::abs(one.y - other.y);
    return std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down);
}

}  // namespace

void PathSearch::begin(const Board& board, const PathRules& rules) {
    board_ = board;
    rules_ = rules;
    if (nodes_.size() < board.terrain().size() || mark_ >= UINT32_MAX - 3) {
        nodes_.assign(board.terrain().size(), {});
        mark_ = 0;
    }
    mark_ += 2;
    heap_.clear();
    found_.clear();
}

void PathSearch::bar(TileId tile) {
    nodes_[tile] = {HUGE_VAL, kNoTile, mark_ + 1};
}

void PathSearch::addSource(TileId tile) {
    nodes_[tile].mark = 0;
    offer(tile, board_->terrain().tileOf(tile), 0, kNoTile);
}

void PathSearch::offer(TileId id, Tile tile, double cost, TileId previous) {
    Node& node = nodes_[id];
    if (node.mark == mark_ && node.cost <= cost + kHair) return;
    node = {cost, previous, mark_};
    heap_.push_back({rules_.toward ? cost + openDistance(tile, *rules_.toward) : cost, id});
    std::ranges::push_heap(heap_, kIsLater);
}

[[gnu::flatten]] bool PathSearch::searchUntil(TileId tile, std::size_t mostTiles) {
    while (!heap_.empty() && (tile == kNoTile || nodes_[tile].mark != mark_ + 1)) {
        if (mostTiles-- == 0) return false;
        std::ranges::pop_heap(heap_, kIsLater);
        const TileId next = heap_.back().tile;
        heap_.pop_back();
        if (nodes_[next].mark != mark_) continue;
        nodes_[next].mark = mark_ + 1;
        found_.push_back(next);
        expand(next);
        if (rules_.jumps || rules_.climbs) cross(next);
    }
    return true;
}

void PathSearch::expand(TileId id) {
    const Terrain& terrain = board_->terrain();
    const Node here = nodes_[id];
    if (rules_.stopsAtHazards && here.previous != kNoTile && terrain.ground(id).damage) return;
    const Tile tile = terrain.tileOf(id);
    for (unsigned exits = terrain.exits(id); exits != 0; exits &= exits - 1) {
        const Stride& stride = kStrides[std::countr_zero(exits)];
        const Tile beside{tile.x + stride.x, tile.y + stride.y};
        const TileId next = terrain.idOf(beside);
        if (nodes_[next].mark == mark_ + 1) continue;
        const double cost = here.cost + (rules_.inward ? entryCost(next, id, stride.length)
                                                       : entryCost(id, next, stride.length));
        if (cost < rules_.limit + kHair) offer(next, beside, cost, id);
    }
}

// No link costs less than the open way, so heading for a tile still finds the cheapest path.
[[gnu::noinline]] void PathSearch::cross(TileId id) {
    const Terrain& terrain = board_->terrain();
    for (const Crossing& way : terrain.crossingsFrom(id)) {
        if (!rules_.allows(*way.link) || nodes_[way.to].mark == mark_ + 1) continue;
        const Tile end = terrain.tileOf(way.to);
        const double cost = nodes_[id].cost + std::max(openDistance(terrain.tileOf(id), end),
                                                       way.link->seconds * rules_.secondCost);
        if (cost < rules_.limit + kHair) offer(way.to, end, cost, id);
    }
}

double PathSearch::entryCost(TileId from, TileId to, double length) const {
    const Terrain& terrain = board_->terrain();
    if (terrain.isPlain(to)) return length;
    const Ground& ground = terrain.ground(to);
    double cost = length * ground.movementCost;
    if (terrain.level(to) > terrain.level(from)) cost += kClimbCost;
    if (ground.damage) cost += rules_.hazardCost;
    return board_->blocksMovement(to) ? cost + rules_.doorCost : cost;
}

std::optional<TilePath> findPath(const Terrain& terrain, Tile from, Tile to, PathSearch& search) {
    const Ground& start = terrain.ground(terrain.idOf(from));
    if (start.blocksMovement && !start.opens) return std::nullopt;
    const TileId end = terrain.idOf(to);
    search.begin(Board(terrain), {.doorCost = 0, .toward = to});
    search.addSource(terrain.idOf(from));
    search.searchUntil(end);
    TilePath path{.cost = search.cost(end)};
    if (path.cost == HUGE_VAL) return std::nullopt;
    for (TileId at = end; at != kNoTile; at = search.previous(at)) {
        const Tile tile = terrain.tileOf(at);
        if (!path.tiles.empty()) path.length += openDistance(tile, path.tiles.back());
        path.tiles.push_back(tile);
    }
    std::ranges::reverse(path.tiles);
    return path;
}

}  // namespace foe
