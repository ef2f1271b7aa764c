#include "options/movement.h"

namespace foe {
namespace {

/// A unit may brush past a foe at this share of the distance at which their bodies meet.
constexpr double kBrush = 0.7;

}  // namespace

void Movement::begin(const Battlefield& field, const Stats& mover, double metres) {
    field_ = &field;
    mover_ = &mover;
    metres_ = metres;
    begun_ = {};
    const Combatant& unit = *mover.unit;
    const Terrain& terrain = field.terrain();
    const Vec3 around{metres, 0, metres};
    isPlain_ = terrain.isPlainBetween(terrain.nearestTile(unit.position - around),
                                      terrain.nearestTile(unit.position + around));
    foes_.clear();
    for (const Combatant& other : field.situation().units) {
        const double near = metres + unit.size + other.size + terrain.tileSize();
        if (other.side != unit.side && other.standing() &&
            flat::squared(unit.position, other.position) <= near * near)
            foes_.push_back(&other);
    }
}

PathSearch& Movement::search(bool avoidsHazards) {
    PathSearch& wanted = searches_[avoidsHazards ? 1 : 0];
    if (std::exchange(begun_[avoidsHazards ? 1 : 0], true)) return wanted;
    const Terrain& terrain = field_->terrain();
    wanted.begin(field_->board(),
                 {.limit = metres_ / terrain.tileSize(), .stopsAtHazards = avoidsHazards});
    for (const Combatant* foe : foes_) wanted.bar(terrain.idAt(foe->position));
    wanted.addSource(terrain.idAt(mover_->unit->position));
    return wanted;
}

std::optional<Movement::Route> Movement::routeTo(const Vec3& place) {
    taken_ = nullptr;
    const Combatant& unit = *mover_->unit;
    const double straight = flat::distance(unit.position, place);
    if (straight < Battlefield::kRounding) return Route{};
    if (!(straight <= metres_ + Battlefield::kRounding) || !field_->canStand(unit, place))
        return std::nullopt;
    if (!field_->isGrid() && goesStraight(place)) return Route{straight};

    const Terrain& terrain = field_->terrain();
    end_ = terrain.idAt(place);
    for (const bool avoidsHazards : {true, false}) {
        if (avoidsHazards && !terrain.hasHazards()) continue;
        PathSearch& paths = search(avoidsHazards);
        paths.searchUntil(end_);
        if (paths.cost(end_) == HUGE_VAL) continue;
        taken_ = &paths;
        Route route{std::max(straight, paths.cost(end_) * terrain.tileSize())};
        if (!terrain.hasHazards()) return route;
        for (const TileId tile : entered()) route.harm += field_->harm(tile, *mover_);
        return route;
    }
    return std::nullopt;
}

std::span<const TileId> Movement::entered() {
    entered_.clear();
    if (taken_ == nullptr) return entered_;
    for (TileId at = end_; taken_->previous(at) != kNoTile; at = taken_->previous(at))
        entered_.push_back(at);
    std::ranges::reverse(entered_);
    return entered_;
}

std::span<const TileId> Movement::tiles() {
    PathSearch& paths = search(false);
    paths.searchUntil(kNoTile);
    return paths.found();
}

bool Movement::goesStraight(const Vec3& place) const {
    const Combatant& unit = *mover_->unit;
    const Vec3 way = place - unit.position;
    const double length = flat::dot(way, way);
    for (const Combatant* foe : foes_) {
        const Vec3 toFoe = foe->position - unit.position;
        const double along = flat::dot(way, toFoe);
        const double aside = flat::cross(way, toFoe);
        const double least = kBrush * (unit.size + foe->size) / 2;
        if (along > 0 && along < length && aside * aside < least * least * length) return false;
    }
    const Terrain& terrain = field_->terrain();
    Tile at = terrain.tileAt(unit.position);
    if (isPlain_ || terrain.isPlainBetween(at, terrain.tileAt(place))) return true;

    const int samples = 1 + static_cast<int>(4 * std::sqrt(length) / terrain.tileSize());
    const Vec3 step = way * (1.0 / samples);
    for (int i = 1; i <= samples; ++i) {
        const Tile next = terrain.tileAt(i < samples ? unit.position + step * i : place);
        if (next == at) continue;
        const TileId id = terrain.idOf(next);
        const Ground& ground = terrain.ground(id);
        if (!terrain.canStep(at, next) || field_->board().blocksMovement(id) || ground.damage ||
            ground.movementCost != 1 || terrain.level(id) > terrain.level(terrain.idOf(at)))
            return false;
        at = next;
    }
    return true;
}

}  // namespace foe
