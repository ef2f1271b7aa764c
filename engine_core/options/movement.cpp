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
    bodies_.clear();
    foes_.clear();
    for (const Combatant& other : field.situation().units) {
        const double apart = field.room(unit, other);
        if (other.id == unit.id || !other.standing() ||
            !flat::isWithin(unit.position, other.position, metres + apart + terrain.tileSize()))
            continue;
        bodies_.push_back({other.position, apart * apart});
        if (other.side != unit.side)
            foes_.push_back({other.position, kBrush * kBrush * apart * apart});
    }
}

PathSearch& Movement::search(bool avoidsHazards) {
    PathSearch& wanted = searches_[avoidsHazards ? 1 : 0];
    if (std::exchange(begun_[avoidsHazards ? 1 : 0], true)) return wanted;
    const Terrain& terrain = field_->terrain();
    wanted.begin(field_->board(),
                 {.limit = metres_ / terrain.tileSize(), .stopsAtHazards = avoidsHazards});
    for (const Body& foe : foes_) wanted.bar(terrain.idAt(foe.place));
    wanted.addSource(terrain.idAt(mover_->unit->position));
    return wanted;
}

std::optional<Movement::Route> Movement::routeTo(const Vec3& place) {
    taken_ = nullptr;
    bend_.reset();
    const Combatant& unit = *mover_->unit;
    const double straight = flat::distance(unit.position, place);
    if (straight < Battlefield::kRounding) return Route{};
    const auto isOn = [&](const Body& body) {
        return flat::squared(place, body.place) < body.apart;
    };
    if (!(straight <= metres_ + Battlefield::kRounding) || std::ranges::any_of(bodies_, isOn) ||
        !field_->fits(unit, place))
        return std::nullopt;
    if (const auto length = field_->isGrid() ? std::nullopt : directLength(place, straight))
        return *length <= metres_ + Battlefield::kRounding ? std::optional(Route{*length})
                                                           : std::nullopt;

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

std::optional<double> Movement::directLength(const Vec3& place, double straight) {
    const Vec3& from = mover_->unit->position;
    const Body* foe = foeAcross(from, place);
    if (foe == nullptr)
        return field_->board().isEvenBetween(from, place) ? std::optional(straight) : std::nullopt;
    // It passes on the side that the straight line does, as far out as their bodies need.
    const Vec3 heading = (place - from) * (1 / straight);
    const double side = flat::cross(heading, foe->place - from) > 0 ? -1 : 1;
    for (const double way : {side, -side}) {
        const Vec3 bend =
            foe->place + flat::turned(heading, {0, 0, way * std::sqrt(foe->apart) / kBrush});
        if (!field_->fits(*mover_->unit, bend) || foeAcross(from, bend, foe) != nullptr ||
            foeAcross(bend, place, foe) != nullptr || !field_->board().isEvenBetween(from, bend) ||
            !field_->board().isEvenBetween(bend, place))
            continue;
        bend_ = bend;
        return flat::distance(from, bend) + flat::distance(bend, place);
    }
    return std::nullopt;
}

const Movement::Body* Movement::foeAcross(const Vec3& from, const Vec3& to,
                                          const Body* except) const {
    const Vec3 way = to - from;
    const double length = flat::dot(way, way);
    for (const Body& foe : foes_) {
        const double along = flat::dot(way, foe.place - from);
        const double aside = flat::cross(way, foe.place - from);
        const bool isPassed = aside * aside < foe.apart * length && along > 0 && along < length;
        if ((isPassed || (except != nullptr && flat::squared(to, foe.place) < foe.apart)) &&
            &foe != except)
            return &foe;
    }
    return nullptr;
}

}  // namespace foe
