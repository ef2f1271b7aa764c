#include "space/board.h"

#include <cstdlib>

namespace foe {
namespace {

/// A body keeps at most this share of a tile from a wall, so that any unit fits through a door.
constexpr double kMostClearance = 0.35;

int signOf(int number) {
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

}  // namespace

bool Board::hasRoom(const Vec3& place, double width) const {
    const Terrain& ground = *terrain_;
    const double clear = std::min(width / 2, kMostClearance * ground.tileSize());
    const Vec3 low = place - Vec3{clear, 0, clear};
    const Vec3 high = place + Vec3{clear, 0, clear};
    if (!ground.contains(low) || !ground.contains(high)) return false;
    const Tile first = ground.tileAt(low);
    const Tile last = ground.tileAt(high);
    if (ground.isPlainBetween(first, last)) return true;
    return std::ranges::none_of(
        std::array{first, last, Tile{first.x, last.y}, Tile{last.x, first.y}},
        [&](Tile tile) { return blocksMovement(ground.idOf(tile)); });
}

// Whole numbers say exactly which edge the line crosses next, so that both directions agree.
bool Board::isUnblocked(Tile from, Tile to) const {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    const int stepX = signOf(to.x - from.x);
    const int stepY = signOf(to.y - from.y) * terrain_->width();
    const TileId end = terrain_->idOf(to);
    int lead = across - down;
    for (TileId at = terrain_->idOf(from); at != end;) {
        const bool crossesX = lead >= 0;
        const bool crossesY = lead <= 0;
        if (crossesX && crossesY && blocksSight(at + stepX) && blocksSight(at + stepY))
            return false;
        if (crossesX) {
            at += stepX;
            lead -= 2 * down;
        }
        if (crossesY) {
            at += stepY;
            lead += 2 * across;
        }
        if (at != end && blocksSight(at)) return false;
    }
    return true;
}

bool Board::isEvenBetween(const Vec3& from, const Vec3& to) const {
    const Terrain& terrain = *terrain_;
    Tile at = terrain.tileAt(from);
    if (terrain.isPlainBetween(at, terrain.tileAt(to))) return true;

    const Vec3 way = to - from;
    const int samples = 1 + static_cast<int>(4 * flat::distance(from, to) / terrain.tileSize());
    const Vec3 step = way * (1.0 / samples);
    for (int i = 1; i <= samples; ++i) {
        const Tile next = terrain.tileAt(i < samples ? from + step * i : to);
        if (next == at) continue;
        const TileId id = terrain.idOf(next);
        const Ground& ground = terrain.ground(id);
        if (!terrain.canStep(at, next) || blocksMovement(id) || ground.damage ||
            ground.movementCost != 1 || terrain.level(id) > terrain.level(terrain.idOf(at)))
            return false;
        at = next;
    }
    return true;
}

bool Board::isWideOpen(const Vec3& from, const Vec3& to, double width) const {
    if (!isEvenBetween(from, to)) return false;
    const double length = flat::distance(from, to);
    const Vec3 way = flat::direction(from, to);
    const int steps = static_cast<int>(2 * length / terrain_->tileSize());
    for (int step = 1; step <= steps; ++step) {
        if (!hasRoom(from + way * (length * step / (steps + 1)), width)) return false;
    }
    return true;
}

double Board::cover(Tile target, Tile attacker) const {
    const int across = std::abs(attacker.x - target.x);
    const int down = std::abs(attacker.y - target.y);
    if (across <= 1 && down <= 1) return 0;
    // A side counts while the attack comes from within about 63 degrees of straight on.
    const int x = 2 * across >= down ? signOf(attacker.x - target.x) : 0;
    const int y = 2 * down >= across ? signOf(attacker.y - target.y) : 0;
    const auto beside = [&](int stepX, int stepY) {
        const TileId id = terrain_->idOf({target.x + stepX, target.y + stepY});
        return isOpen(id) ? 0 : terrain_->ground(id).cover;
    };
    return x != 0 && y != 0 ? std::max({beside(x, y), beside(x, 0), beside(0, y)}) : beside(x, y);
}

}  // namespace foe
