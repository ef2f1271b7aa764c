#include "options/candidates.h"

#include <ranges>

namespace foe {
namespace {

constexpr int kFewestOnARing = 6;
/// In an action battle, the share of its stride at which the points around a unit lie.
constexpr double kNearby = 0.7;
constexpr double kWholeTurn = 2 * std::numbers::pi;

int pointsOnRing(double radius, double spacing) {
    return std::max(kFewestOnARing, static_cast<int>(kWholeTurn * radius / spacing));
}

}  // namespace

std::span<Spot> Candidates::find(const Battlefield& field, const Appraiser& appraiser,
                                 std::span<Compass* const> compasses,
                                 const std::optional<Vec3>& slot) {
    field_ = &field;
    actor_ = &appraiser.actor().unit();
    metres_ = movementLeft(field.situation(), *actor_);
    spots_.clear();
    spots_.push_back({.place = actor_->position,
                      .tile = field.terrain().tileAt(actor_->position),
                      .isKey = true});
    if (metres_ <= 0) return spots_;
    movement_.begin(field, appraiser.actor().stats, metres_);
    const auto most = static_cast<std::size_t>(field.pack().ruleset().maxPositions);
    if (field.isGrid()) addTiles();
    if (slot) addStepToward(*slot);
    for (Compass* compass : compasses) addWayAhead(*compass);

    const Combatant* nearest = nullptr;
    double least = HUGE_VAL;
    for (const Appraised& other : appraiser.units()) {
        const Combatant& foe = other.unit();
        if (foe.side == actor_->side) continue;
        const double distance = flat::distance(actor_->position, foe.position);
        if (distance < least) nearest = &foe;
        least = std::min(least, distance);
        if (distance > metres_ + field.touch(*actor_, foe) || !mayClose(appraiser.actor(), foe))
            continue;
        if (!field.isGrid()) {
            const double beside = field.touch(*actor_, foe) - Battlefield::kArmsLength / 2;
            const Vec3 spoke = flat::direction(foe.position, actor_->position) * beside;
            const std::size_t before = spots_.size();
            addRing(foe.position, spoke, kFewestOnARing, true);
            if (spots_.size() == before && field.situation().engagement)
                addPress(foe.position, spoke);
        } else if (spots_.size() > most) {
            for (Spot& spot : spots_) spot.isKey |= field.touches(*actor_, spot.place, foe);
        }
    }
    if (nearest != nullptr) addPressToward(appraiser.actor(), *nearest);
    const Vec3& toward = nearest != nullptr ? nearest->position : actor_->position;
    if (field.isAction()) {
        addRing(actor_->position, flat::direction(actor_->position, toward) * (kNearby * metres_),
                field.pack().ruleset().action.points, false);
    } else if (!field.isGrid()) {
        addRings(toward, most);
    }
    thin(most);
    return spots_;
}

bool Candidates::add(const Vec3& place, bool isKey) {
    const std::optional<Movement::Route> route = movement_.routeTo(place);
    if (!route) return false;
    const Terrain& terrain = field_->terrain();
    const Tile tile = terrain.tileAt(place);
    const TileId id = terrain.idOf(tile);
    // The two sides count tiles from opposite ends, so that ties favour neither.
    const Tile mirrored{actor_->side == kPartySide ? tile.x : terrain.width() - 1 - tile.x, tile.y};
    spots_.push_back({.place = {place.x, terrain.elevation(id), place.z},
                      .tile = tile,
                      .code = field_->isGrid() ? terrain.idOf(mirrored) + 1
                                               : static_cast<std::uint32_t>(spots_.size()),
                      .route = *route,
                      .isKey = isKey});
    return true;
}

bool Candidates::mayClose(const Appraised& actor, const Combatant& foe) const {
    const std::optional<Engagement>& engagement = field_->situation().engagement;
    if (!engagement) return true;
    const auto isMelee = [](const Attack& attack) { return attack.rule->melee; };
    const bool isTarget =
        engagement->target == kNobody || engagement->target == foe.id || actor_->taunt.by == foe.id;
    return engagement->tokens.melee && isTarget && std::ranges::any_of(actor.attacks, isMelee);
}

// Bodies do not count, since those of its ring move on as it does.
void Candidates::addStepToward(const Vec3& slot) {
    const double length = std::min(metres_, flat::distance(actor_->position, slot));
    Vec3 place = actor_->position + flat::direction(actor_->position, slot) * length;
    const Terrain& terrain = field_->terrain();
    const Tile tile = terrain.nearestTile(place);
    place.y = terrain.elevation(terrain.idOf(tile));
    spots_.push_back({.place = place, .tile = tile, .code = 1, .route = {length}, .isKey = true});
}

// Allies that stand beside a foe, or on the way to it, would otherwise shut out the one whose turn
// it is.
void Candidates::addPress(const Vec3& centre, const Vec3& spoke) {
    const Terrain& terrain = field_->terrain();
    for (const double turn : {0.0, kWholeTurn / 8, -kWholeTurn / 8}) {
        Vec3 place = centre + flat::turned(spoke, headingOf(turn));
        const double length = flat::distance(actor_->position, place);
        if (length > metres_ || !field_->fits(*actor_, place) ||
            !field_->board().isEvenBetween(actor_->position, place))
            continue;
        place.y = terrain.elevation(terrain.idAt(place));
        spots_.push_back({.place = place,
                          .tile = terrain.tileAt(place),
                          .code = static_cast<std::uint32_t>(spots_.size()),
                          .route = {length},
                          .isKey = true});
        return;
    }
}

void Candidates::addPressToward(const Appraised& actor, const Combatant& nearest) {
    const std::optional<Engagement>& engagement = field_->situation().engagement;
    if (!engagement || !engagement->isMelee || engagement->slot) return;
    const Combatant* held = field_->situation().find(engagement->target);
    const Combatant& foe = held != nullptr ? *held : nearest;
    if (mayClose(actor, foe) && flat::distance(actor_->position, foe.position) > metres_)
        addPress(actor_->position,
                 flat::direction(actor_->position, foe.position) * (kNearby * metres_));
}

void Candidates::addTiles() {
    const Terrain& terrain = field_->terrain();
    for (const TileId tile : movement_.tiles().subspan(1))
        add(terrain.centreOf(terrain.tileOf(tile)), false);
}

// The rings begin on the side of the nearest foe, so that mirrored units get mirrored points.
void Candidates::addRings(const Vec3& toward, std::size_t most) {
    // Rings of this spacing hold about as many points as the cap allows.
    const double capped =
        metres_ / std::max(1.0, std::sqrt(static_cast<double>(most) / std::numbers::pi) - 0.5);
    const double spacing = std::max(actor_->size, capped);
    const int rings = std::max(1, static_cast<int>(metres_ / spacing + Battlefield::kRounding));
    const Vec3 heading = flat::direction(actor_->position, toward);
    for (int ring = 1; ring <= rings; ++ring) {
        const double radius = metres_ * ring / rings;
        addRing(actor_->position, heading * radius, pointsOnRing(radius, spacing), false);
    }
}

void Candidates::addRing(const Vec3& centre, Vec3 spoke, int count, bool isKey) {
    const auto points = static_cast<std::size_t>(count);
    while (turns_.size() <= points)
        turns_.push_back(headingOf(kWholeTurn / std::max(1.0, static_cast<double>(turns_.size()))));
    const Terrain& terrain = field_->terrain();
    Vec3 turn = turns_[points];
    if (actor_->side != kPartySide) turn.z = -turn.z;
    for (int i = 0; i < count; ++i, spoke = flat::turned(spoke, turn)) {
        const Vec3 place = centre + spoke;
        if (add(place, isKey) || !terrain.contains(place) || field_->fits(*actor_, place)) continue;
        // A point that only grazes a wall gives way to the middle of its tile.
        const Vec3 middle = terrain.centreOf(terrain.tileAt(place));
        if (field_->fits(*actor_, middle) && std::ranges::count(spots_, middle, &Spot::place) == 0)
            add(middle, isKey);
    }
}

void Candidates::addWayAhead(Compass& compass) {
    const Terrain& terrain = field_->terrain();
    const auto steps = static_cast<std::size_t>(metres_ / terrain.tileSize()) + 1;
    ahead_.clear();
    for (TileId at = terrain.idOf(spots_.front().tile); at != kNoTile && ahead_.size() <= steps;
         at = compass.nextFrom(at))
        ahead_.push_back(at);
    for (const TileId tile : std::views::reverse(ahead_)) {
        const Vec3 place = terrain.centreOf(terrain.tileOf(tile));
        const auto known = std::ranges::find(spots_, place, &Spot::place);
        if (known != spots_.end()) {
            known->isKey = true;
            return;
        }
        if (!field_->isGrid() && add(place, true)) return;
    }
}

// Each kind is thinned evenly, from the far end, so that near and far positions both remain.
void Candidates::thin(std::size_t most) {
    if (spots_.size() <= most) return;
    const std::span<Spot> others = std::span(spots_).subspan(1);
    const auto keys = static_cast<std::size_t>(std::ranges::count(others, true, &Spot::isKey));
    const std::size_t keptKeys = std::min(keys, most - 1);
    const std::array all{others.size() - keys, keys};
    const std::array kept{most - 1 - keptKeys, keptKeys};
    std::array<std::size_t, 2> owed{};
    std::size_t count = 1;
    for (const Spot& spot : others) {
        const std::size_t kind = spot.isKey ? 1 : 0;
        owed[kind] += kept[kind];
        if (owed[kind] < all[kind]) continue;
        owed[kind] -= all[kind];
        spots_[count++] = spot;
    }
    spots_.resize(count);
}

}  // namespace foe
