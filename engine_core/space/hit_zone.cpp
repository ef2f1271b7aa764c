#include "space/hit_zone.h"

namespace foe {

bool HitZone::catches(const Vec3& place, double size) const {
    constexpr double kRounding = 1e-6;
    if (shape == Shape::Everywhere) return true;
    if (shape == Shape::Circle) return flat::isWithin(at, place, reach + size / 2 + kRounding);
    if (!flat::isWithin(from, place, reach + kRounding)) return false;
    const Vec3 heading = flat::direction(from, at);
    const double along = flat::dot(heading, place - from);
    if (shape == Shape::Cone) return along >= (edge - kRounding) * flat::distance(from, place);
    return along > 0 &&
           std::abs(flat::cross(heading, place - from)) <= (width + size) / 2 + kRounding;
}

}  // namespace foe
