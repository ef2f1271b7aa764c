#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "base/vec3.h"

/// What is kept of a model once it has been read. It is all in the model's own units, since a
/// pack's scale is known only when every model has been.
namespace foe {

/// A rectangle on the ground. It starts empty.
struct Box {
    double left = HUGE_VAL;
    double top = HUGE_VAL;
    double right = -HUGE_VAL;
    double bottom = -HUGE_VAL;

    bool isEmpty() const { return right < left; }
    double width() const { return std::max(right - left, 0.0); }
    double depth() const { return std::max(bottom - top, 0.0); }
    double longSide() const { return std::max(width(), depth()); }
    double shortSide() const { return std::min(width(), depth()); }
    Vec3 centre() const { return {(left + right) / 2, 0, (top + bottom) / 2}; }

    void include(const Vec3& point) { include(Box{point.x, point.z, point.x, point.z}); }
    void include(const Box& other) {
        *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                 std::max(bottom, other.bottom)};
    }
};

/// Which parts of a box are taken, on a grid of `side` × `side` cells.
struct Patch {
    Box box;
    int side = 0;
    std::string bits;

    Patch() = default;
    Patch(const Box& bounds, int cells)
        : box(bounds), side(cells), bits(static_cast<std::size_t>(cells * cells + 7) / 8, '\0') {}

    bool has(int column, int row) const {
        const int cell = row * side + column;
        return (bits[cell / 8] >> (cell % 8) & 1) != 0;
    }
    void set(int column, int row) {
        const int cell = row * side + column;
        bits[cell / 8] = static_cast<char>(bits[cell / 8] | 1 << (cell % 8));
    }
    /// Of the cell that holds a point, or of the nearest.
    int columnAt(double x) const { return cellAt(x - box.left, box.width()); }
    int rowAt(double z) const { return cellAt(z - box.top, box.depth()); }
    Vec3 centreOf(int column, int row) const {
        return {box.left + (column + 0.5) * box.width() / side, 0,
                box.top + (row + 0.5) * box.depth() / side};
    }

private:
    int cellAt(double offset, double length) const {
        return length > 0 ? static_cast<int>(std::clamp(offset / length * side, 0.0, side - 1.0))
                          : 0;
    }
};

/// A level cut through a model.
struct CrossSection {
    Patch taken;
    /// How much of its width, and of its depth, stops a look from the side.
    double screenX = 0;
    double screenZ = 0;
    /// The share of its box that lies inside the model.
    double filled = 0;
};

struct Shape {
    Vec3 low;
    Vec3 high;
    /// The Y of the ground that it stands on.
    double ground = 0;
    /// From `low` to `high`, each through the middle of an equal layer. None if it has no height.
    std::vector<CrossSection> slices;
    /// As it is seen from above.
    Patch outline;
    /// For each of those layers, the share of its box in which it has a level top there.
    std::vector<double> decks;
    /// The share of its surface, undersides apart, that is gentle enough to walk on.
    double gentle = 0;
    /// From 0 to 1: how much it rises in even, level steps from one end to the other.
    double stepped = 0;

    Vec3 size() const { return high - low; }
    double height() const { return high.y - ground; }
    /// Of a slice, above the ground.
    double heightOf(std::size_t layer) const {
        return low.y - ground +
               (static_cast<double>(layer) + 0.5) * size().y / static_cast<double>(decks.size());
    }
};

/// A picture of a model from above and to one side.
struct Thumbnail {
    static constexpr int kSide = 128;

    /// Red, green, blue and alpha, premultiplied, row by row.
    std::string pixels;
    /// How many of the model's units an upright line has for each pixel.
    double unitsAPixel = 1;
    /// The row at which the ground is, under the model's middle.
    double groundRow = kSide;
};

}  // namespace foe
