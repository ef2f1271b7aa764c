#pragma once

#include <cstdint>

#include "base/vec3.h"

namespace foe {

/// The ground that an attack will strike.
struct HitZone {
    /// Traces store these numbers.
    enum class Shape : std::uint8_t { Cone, Line, Circle, Everywhere };

    Shape shape = Shape::Cone;
    /// A cone or a line goes from the first toward the second. A circle is around the second.
    Vec3 from;
    Vec3 at;
    /// In metres: the length of a cone or a line, or the radius of a circle; and a line's width.
    double reach = 0;
    double width = 0;
    /// The cosine of half a cone's angle.
    double edge = 0;

    /// Whether it catches a body so many metres across. Walls do not count.
    bool catches(const Vec3& place, double size) const;

    bool operator==(const HitZone&) const = default;
};

}  // namespace foe
