#include "realtime/steering.h"

namespace foe {
namespace {

/// Turns of 30 to 150 degrees.
constexpr std::array<Vec3, 5> kSwerves{
    {{0.866, 0, 0.5}, {0.5, 0, 0.866}, {0, 0, 1}, {-0.5, 0, 0.866}, {-0.866, 0, 0.5}}};

}  // namespace

void Steering::survey(std::span<const Combatant> units) {
    if (bodies_.size() > units.size()) bodies_.clear();
    while (bodies_.size() < units.size()) bodies_.push_back({.unit = bodies_.size()});
    ranks_.resize(units.size());
    largest_ = 0;
    for (std::size_t rank = 0; rank < bodies_.size(); ++rank) {
        const std::size_t index = bodies_[rank].unit;
        const Combatant& unit = units[index];
        bodies_[rank] = {unit.position, unit.size, index, unit.standing()};
        ranks_[index] = rank;
        largest_ = std::max(largest_, unit.size);
        sift(rank, rank + 1);
    }
}

void Steering::moved(std::size_t unit, const Vec3& place) {
    bodies_[ranks_[unit]].place = place;
    sift(ranks_[unit], bodies_.size());
}

void Steering::sift(std::size_t rank, std::size_t end) {
    const auto trade = [&](std::size_t other) {
        std::swap(bodies_[rank], bodies_[other]);
        std::swap(ranks_[bodies_[rank].unit], ranks_[bodies_[other].unit]);
        rank = other;
    };
    while (rank > 0 && bodies_[rank - 1].place.x > bodies_[rank].place.x) trade(rank - 1);
    while (rank + 1 < end && bodies_[rank + 1].place.x < bodies_[rank].place.x) trade(rank + 1);
}

bool Steering::isClear(const Board& board, std::size_t rank, const Vec3& to) const {
    const Body& own = bodies_[rank];
    const Terrain& terrain = board.terrain();
    // One that the game has put against a wall may still walk away from it.
    if (!board.hasRoom(to, own.size) &&
        (board.hasRoom(own.place, own.size) || !board.hasRoom(to, 0)))
        return false;
    if (!terrain.canStep(terrain.tileAt(own.place), terrain.tileAt(to))) return false;
    return bodyInTheWay(rank, to) == nullptr;
}

const Steering::Body* Steering::bodyInTheWay(std::size_t rank, const Vec3& to) const {
    const Body& own = bodies_[rank];
    const auto isInTheWay = [&](const Body& other) {
        const double least = (own.size + other.size) / 2;
        const double squared = flat::squared(to, other.place);
        return squared < least * least && other.isSolid &&
               squared <= flat::squared(own.place, other.place);
    };
    const double span = (own.size + largest_) / 2;
    for (std::size_t i = rank; i > 0 && bodies_[i - 1].place.x > to.x - span; --i) {
        if (isInTheWay(bodies_[i - 1])) return &bodies_[i - 1];
    }
    for (std::size_t i = rank + 1; i < bodies_.size() && bodies_[i].place.x < to.x + span; ++i) {
        if (isInTheWay(bodies_[i])) return &bodies_[i];
    }
    return nullptr;
}

std::optional<std::size_t> Steering::blocker(std::size_t unit, const Vec3& to) const {
    const Body* body = bodyInTheWay(ranks_[unit], to);
    return body != nullptr ? std::optional(body->unit) : std::nullopt;
}

std::optional<Vec3> Steering::step(const Board& board, std::size_t unit, const Vec3& goal,
                                   double metres, int& hand) const {
    const std::size_t rank = ranks_[unit];
    const Vec3& from = bodies_[rank].place;
    const Vec3 stride = flat::direction(from, goal) * std::min(metres, flat::distance(from, goal));
    if (isClear(board, rank, from + stride)) return from + stride;
    if (hand == 0) return std::nullopt;
    const auto swerved = [&](const Vec3& swerve, int side) -> std::optional<Vec3> {
        const Vec3 to = from + flat::turned(stride, {swerve.x, 0, swerve.z * side});
        if (!isClear(board, rank, to)) return std::nullopt;
        hand = side;
        return to;
    };
    // A route only grazes walls, so it slides along one by the least turn.
    if (!board.hasRoom(from + stride, bodies_[rank].size)) {
        for (const Vec3& swerve : std::span(kSwerves).first(3)) {
            for (const int side : {hand, -hand}) {
                if (const std::optional<Vec3> to = swerved(swerve, side)) return to;
            }
        }
    }
    // Trying all of one side before the other keeps it from dithering among bodies.
    for (const std::span<const Vec3> swerves :
         {std::span<const Vec3>(kSwerves).first(4), std::span<const Vec3>(kSwerves).last(1)}) {
        for (const int side : {hand, -hand}) {
            for (const Vec3& swerve : swerves) {
                if (const std::optional<Vec3> to = swerved(swerve, side)) return to;
            }
        }
    }
    return std::nullopt;
}

}  // namespace foe
