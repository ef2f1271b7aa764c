#pragma once

#include <cmath>

namespace foe {

/// Metres, Y up, right-handed.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vec3&) const = default;
};

constexpr Vec3 operator+(const Vec3& one, const Vec3& other) {
    return {one.x + other.x, one.y + other.y, one.z + other.z};
}
constexpr Vec3 operator-(const Vec3& one, const Vec3& other) {
    return {one.x - other.x, one.y - other.y, one.z - other.z};
}
constexpr Vec3 operator*(const Vec3& one, double factor) {
    return {one.x * factor, one.y * factor, one.z * factor};
}

/// In metres.
inline double distanceBetween(const Vec3& from, const Vec3& to) {
    const Vec3 apart = to - from;
    return std::sqrt(apart.x * apart.x + apart.y * apart.y + apart.z * apart.z);
}

/// Measures along the ground, which leave Y out. Ranges and areas are measured so.
namespace flat {

constexpr double dot(const Vec3& one, const Vec3& other) {
    return one.x * other.x + one.z * other.z;
}
constexpr double cross(const Vec3& one, const Vec3& other) {
    return one.x * other.z - one.z * other.x;
}
constexpr double squared(const Vec3& from, const Vec3& to) {
    return dot(to - from, to - from);
}
constexpr bool isWithin(const Vec3& from, const Vec3& to, double metres) {
    return squared(from, to) <= metres * metres;
}
inline double distance(const Vec3& from, const Vec3& to) {
    return std::sqrt(squared(from, to));
}

/// One metre long; along +X if the two points are the same.
inline Vec3 direction(const Vec3& from, const Vec3& to) {
    const double length = distance(from, to);
    return length > 0 ? Vec3{(to.x - from.x) / length, 0, (to.z - from.z) / length} : Vec3{1, 0, 0};
}

/// `heading`, turned as far as `turn` is from +X.
constexpr Vec3 turned(const Vec3& heading, const Vec3& turn) {
    return {heading.x * turn.x - heading.z * turn.z, 0, heading.x * turn.z + heading.z * turn.x};
}

}  // namespace flat

/// The direction of a facing: 0 looks along +X, and a quarter turn along -Z.
Vec3 headingOf(double facing);
/// The facing, in radians from -pi to pi, that looks from one point toward another.
double facingToward(const Vec3& from, const Vec3& to);

}  // namespace foe
