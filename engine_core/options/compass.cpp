#include "options/compass.h"

namespace foe {
namespace {

constexpr std::size_t kTilesAStep = 256;

}  // namespace

void Compass::begin(const Battlefield& field, const Combatant& unit, std::span<const Vec3> goals) {
    field_ = &field;
    goals_ = goals;
    const Terrain& terrain = field.terrain();
    const Vec3 around{unit.speed, 0, unit.speed};
    Vec3 low = unit.position - around;
    Vec3 high = unit.position + around;
    for (const Vec3& goal : goals) {
        low = {std::min(low.x, goal.x), 0, std::min(low.z, goal.z)};
        high = {std::max(high.x, goal.x), 0, std::max(high.z, goal.z)};
    }
    isDirect_ = terrain.isPlainBetween(terrain.nearestTile(low), terrain.nearestTile(high));
    if (isDirect_) return;
    start_ = terrain.idAt(unit.position);
    // Opening a door ends a move, which on average loses half of one.
    search_.begin(field.board(), {.doorCost = 1 + unit.speed / terrain.tileSize() / 2,
                                  .hazardCost = kHazardDetour,
                                  .inward = true,
                                  .toward = terrain.tileOf(start_)});
    for (const Vec3& goal : goals) search_.addSource(terrain.idAt(goal));
}

bool Compass::step() {
    return isDirect_ || search_.searchUntil(start_, kTilesAStep);
}

double Compass::distanceFrom(const Vec3& place) {
    if (isDirect_) return straightFrom(place);
    const Terrain& terrain = field_->terrain();
    const TileId tile = terrain.idAt(place);
    const TileId next = nextFrom(tile);
    if (next == kNoTile) return straightFrom(place);
    const double walk = search_.cost(tile) * terrain.tileSize();
    if (field_->isGrid()) return walk;
    const Vec3 waypoint = terrain.centreOf(terrain.tileOf(next));
    return walk + flat::distance(place, waypoint) -
           flat::distance(terrain.centreOf(terrain.tileAt(place)), waypoint);
}

TileId Compass::nextFrom(TileId tile) {
    if (isDirect_) return kNoTile;
    search_.searchUntil(tile);
    return search_.cost(tile) == HUGE_VAL ? kNoTile : search_.previous(tile);
}

double Compass::straightFrom(const Vec3& place) const {
    double least = HUGE_VAL;
    for (const Vec3& goal : goals_) least = std::min(least, flat::squared(place, goal));
    return std::sqrt(least);
}

}  // namespace foe
