#include "realtime/slots.h"

#include <numbers>

#include "base/portable_math.h"

namespace foe {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;
/// The metres by which a slot lies ahead of its unit.
constexpr double kLead = 0.9;
/// In bodies: between neighbours on a ring, which lets a third pass, and between rings.
constexpr double kAlongRing = 2.05;
constexpr double kAcrossRings = 1.3;
/// The metres between shooters.
constexpr double kAmongShooters = 2.5;
/// A slot that is blocked tries this many bearings around the ring, and then further rings.
constexpr int kBearings = 24;
constexpr int kRingsTried = 4;

/// From -pi to pi.
double wrapped(double angle) {
    return angle - kFullTurn * std::floor(angle / kFullTurn + 0.5);
}

bool hasRoomAt(const Slots::Siege& siege, const Vec3& place, double size) {
    const Terrain& terrain = siege.board->terrain();
    return siege.board->hasRoom(place, size) && !terrain.ground(terrain.idAt(place)).damage &&
           siege.board->sees(terrain.tileAt(place), terrain.nearestTile(siege.target.position));
}

}  // namespace

void Slots::arrange(const Siege& siege, std::span<Besieger> group) {
    std::ranges::sort(group, {}, [](const Besieger& one) {
        return std::tuple(one.role, one.distance, one.unit);
    });
    const auto withRole = [&](GroupRole role) -> std::span<Besieger> {
        return std::ranges::equal_range(group, role, {}, &Besieger::role);
    };
    placed_.clear();
    double size = 0;
    for (const Besieger& one : group) size = std::max(size, one.range == 0 ? one.size : 0);

    double radius = (siege.target.size + size) / 2 + siege.gap;
    std::span<Besieger> attackers = withRole(GroupRole::Attacker);
    const auto fillRing = [&] {
        const auto room = static_cast<std::size_t>(kFullTurn * radius / (kAlongRing * size));
        const std::size_t count = std::min(attackers.size(), std::max<std::size_t>(room, 1));
        spread(siege, attackers.first(count), radius, kFullTurn / static_cast<double>(count));
        attackers = attackers.subspan(count);
        radius += kAcrossRings * size;
    };
    if (!attackers.empty()) fillRing();
    const std::span<Besieger> flankers = withRole(GroupRole::Flanker);
    const std::span<Besieger> taunters = withRole(GroupRole::Taunter);
    fanOut(siege, flankers, radius, siege.target.facing + std::numbers::pi);
    fanOut(siege, taunters, radius, siege.target.facing);
    if (!flankers.empty() || !taunters.empty()) radius += kAcrossRings * size;
    while (!attackers.empty()) fillRing();

    const std::span<Besieger> shooters = withRole(GroupRole::Shooter);
    if (shooters.empty()) return;
    const double range = std::ranges::min(shooters, {}, &Besieger::range).range;
    spread(siege, shooters, 0,
           std::min(kAmongShooters / range, kFullTurn / static_cast<double>(shooters.size())));
}

// At a radius of 0, each keeps to its own range.
void Slots::spread(const Siege& siege, std::span<Besieger> ring, double radius, double spacing) {
    Vec3 middle;
    for (const Besieger& one : ring)
        middle = middle + flat::direction(siege.target.position, one.position);
    const double front = facingToward({}, middle);
    bearings_.clear();
    double lean = 0;
    for (Besieger& one : ring) {
        const double bearing = wrapped(facingToward(siege.target.position, one.position) - front);
        bearings_.emplace_back(bearing, &one);
        lean += bearing / static_cast<double>(ring.size());
    }
    std::ranges::sort(bearings_);
    double bearing = front + lean - spacing * static_cast<double>(ring.size() - 1) / 2;
    for (const auto& [now, one] : bearings_) {
        const double own = radius > 0 ? radius : one->range;
        place(siege, *one, own,
              bearing + siege.turn * kLead / (radius > 0 ? radius : ring.front().range));
        bearing += spacing;
    }
}

void Slots::fanOut(const Siege& siege, std::span<Besieger> some, double radius, double middle) {
    constexpr double kSway = 0.6;
    bearings_.clear();
    for (Besieger& one : some)
        bearings_.emplace_back(wrapped(facingToward(siege.target.position, one.position) - middle),
                               &one);
    std::ranges::sort(bearings_);
    const double spacing =
        some.empty() ? 0 : std::min(1.0, std::numbers::pi / static_cast<double>(some.size()));
    double bearing =
        middle - spacing * (static_cast<double>(some.size()) - 1) / 2 + siege.sway * kSway;
    for (const auto& [now, one] : bearings_) {
        place(siege, *one, radius, bearing);
        bearing += spacing;
    }
}

void Slots::place(const Siege& siege, Besieger& one, double radius, double bearing) {
    const Vec3& centre = siege.target.position;
    const Vec3 spoke = headingOf(bearing) * radius;
    one.slot = centre + spoke;
    if (siege.board == nullptr) return;
    const auto isFree = [&](const Vec3& place) {
        const auto isThere = [&](const Besieger* other) {
            // Those that a wall crowds together must still let an attacker through.
            const bool isOnRing = std::abs(flat::distance(centre, *other->slot) -
                                           flat::distance(centre, place)) < one.size;
            return flat::isWithin(*other->slot, place,
                                  (one.size + other->size) * (isOnRing ? 1 : 0.55));
        };
        return hasRoomAt(siege, place, one.size) && std::ranges::none_of(placed_, isThere);
    };
    const Terrain& terrain = siege.board->terrain();
    const Vec3 corner{radius + one.size, 0, radius + one.size};
    if (terrain.contains(centre - corner) && terrain.contains(centre + corner) &&
        terrain.isPlainBetween(terrain.tileAt(centre - corner), terrain.tileAt(centre + corner)))
        return;

    static const Vec3 step = headingOf(kFullTurn / kBearings);
    for (int ring = 0; ring < (one.range > 0 ? 1 : kRingsTried); ++ring) {
        const Vec3 first = spoke * (1 + ring * kAcrossRings * one.size / radius);
        std::array spokes{first, first};
        for (int tried = 0; tried <= kBearings / 2; ++tried) {
            for (const Vec3& other : spokes) {
                if (!isFree(centre + other)) continue;
                one.slot = centre + other;
                placed_.push_back(&one);
                return;
            }
            spokes = {flat::turned(spokes[0], {step.x, 0, step.z * siege.turn}),
                      flat::turned(spokes[1], {step.x, 0, -step.z * siege.turn})};
        }
    }
    one.slot.reset();
}

Vec3 wayToSlot(const Vec3& from, const Vec3& target, const Vec3& slot) {
    // The cosine and sine of 50 degrees, and the metres by which it keeps outside the ring.
    constexpr Vec3 kLongestArc{0.6428, 0, 0.766};
    constexpr double kWide = 0.7;
    const Vec3 here = flat::direction(target, from);
    const Vec3 there = flat::direction(target, slot);
    if (flat::dot(here, there) >= kLongestArc.x) return slot;
    const Vec3 arc{kLongestArc.x, 0, std::copysign(kLongestArc.z, flat::cross(here, there))};
    return target + flat::turned(here, arc) * (flat::distance(target, slot) + kWide);
}

}  // namespace foe
