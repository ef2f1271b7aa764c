#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "props/shape.h"

namespace foe {

struct Triangle {
    std::array<Vec3, 3> corners;
    /// Red, green and blue, as a screen shows them.
    std::array<std::uint8_t, 3> colour{};

    /// As long as twice its area.
    Vec3 normal() const {
        const Vec3 one = corners[1] - corners[0];
        const Vec3 other = corners[2] - corners[0];
        return {one.y * other.z - one.z * other.y, one.z * other.x - one.x * other.z,
                one.x * other.y - one.y * other.x};
    }
};

using Mesh = std::vector<Triangle>;

struct Bounds {
    Box plan;
    double bottom = HUGE_VAL;
    double top = -HUGE_VAL;

    void include(const Vec3& point) {
        plan.include(point);
        bottom = std::min(bottom, point.y);
        top = std::max(top, point.y);
    }
};

inline Bounds boundsOf(const Mesh& mesh) {
    Bounds bounds;
    for (const Triangle& triangle : mesh) {
        for (const Vec3& corner : triangle.corners) bounds.include(corner);
    }
    return bounds;
}

/// The Y of a triangle's normal, from -1 to 1; 0 if it has no area.
inline double upwardness(const Triangle& triangle) {
    const Vec3 normal = triangle.normal();
    const double length = distanceBetween({}, normal);
    return length > 0 ? normal.y / length : 0;
}

/// Visits the cells of a square grid whose middles a triangle covers, with its Y there. Its X is in
/// columns and its Z in rows.
template <class Visit>
void rasterise(const std::array<Vec3, 3>& corners, int side, Visit visit) {
    const auto& [a, b, c] = corners;
    const double area = flat::cross(b - a, c - a);
    if (!std::isnormal(area)) return;
    const auto first = [&](double least) {
        return static_cast<int>(std::clamp<double>(std::ceil(least - 0.5), 0, side));
    };
    const auto last = [&](double most) {
        return static_cast<int>(std::clamp<double>(std::floor(most - 0.5), -1, side - 1));
    };
    const int left = first(std::min({a.x, b.x, c.x}));
    const int right = last(std::max({a.x, b.x, c.x}));
    const int bottom = last(std::max({a.z, b.z, c.z}));
    constexpr double kOnTheEdge = -1e-9;
    for (int row = first(std::min({a.z, b.z, c.z})); row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            const Vec3 point = Vec3{column + 0.5, 0, row + 0.5} - a;
            const double towardB = flat::cross(point, c - a) / area;
            const double towardC = flat::cross(b - a, point) / area;
            if (std::min({towardB, towardC, 1 - towardB - towardC}) >= kOnTheEdge)
                visit(column, row, a.y + towardB * (b.y - a.y) + towardC * (c.y - a.y));
        }
    }
}

/// The same for a triangle of the world, on the grid of a patch.
template <class Visit>
void rasterise(const Triangle& triangle, const Patch& grid, Visit visit) {
    if (grid.box.shortSide() <= 0) return;
    std::array<Vec3, 3> corners = triangle.corners;
    for (Vec3& corner : corners) {
        corner.x = (corner.x - grid.box.left) / grid.box.width() * grid.side;
        corner.z = (corner.z - grid.box.top) / grid.box.depth() * grid.side;
    }
    rasterise(corners, grid.side, visit);
}

}  // namespace foe
