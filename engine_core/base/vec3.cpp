#include "base/vec3.h"

#include "base/portable_math.h"

namespace foe {

Vec3 headingOf(double facing) {
    return {portable::cos(facing), 0, -portable::sin(facing)};
}

double facingToward(const Vec3& from, const Vec3& to) {
    return portable::atan2(from.z - to.z, to.x - from.x);
}

}  // namespace foe
