#include "model_reader/measuring.h"

#include <optional>

namespace foe {
namespace {

constexpr std::size_t kLayers = 32;
/// The least Y of the normal of a surface that is level, and of one that can be walked on.
constexpr double kLevel = 0.95;
constexpr double kGentle = 0.7;

using Segment = std::array<Vec3, 2>;

/// The highest surface in each cell of a model's outline.
struct TopView {
    struct Cell {
        double y = -HUGE_VAL;
        bool isLevel = false;
    };

    TopView(const Mesh& mesh, const Box& plan, int side)
        : outline(plan, side), cells(static_cast<std::size_t>(side) * side) {
        for (const Triangle& triangle : mesh) {
            const bool isLevel = std::abs(upwardness(triangle)) >= kLevel;
            rasterise(triangle, outline, [&](int column, int row, double y) {
                Cell& cell = cells[row * side + column];
                if (y > cell.y) cell = {y, isLevel};
                outline.set(column, row);
            });
        }
    }

    double heightAt(const Vec3& point) const {
        return cells[outline.rowAt(point.z) * outline.side + outline.columnAt(point.x)].y;
    }

    Patch outline;
    std::vector<Cell> cells;
};

std::optional<Segment> cut(const Triangle& triangle, double y) {
    Segment ends;
    std::size_t found = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3& from = triangle.corners[i];
        const Vec3& to = triangle.corners[(i + 1) % 3];
        if ((from.y < y) != (to.y < y))
            ends[found++] = from + (to - from) * ((y - from.y) / (to.y - from.y));
    }
    return found == 2 ? std::optional(ends) : std::nullopt;
}

/// How much of an axis some segments cover between them.
double coveredLength(const std::vector<Segment>& segments, double Vec3::* axis) {
    std::vector<std::pair<double, double>> spans;
    spans.reserve(segments.size());
    for (const auto& [from, to] : segments) spans.emplace_back(std::minmax(from.*axis, to.*axis));
    std::ranges::sort(spans);
    double length = 0;
    double reached = -HUGE_VAL;
    for (const auto& [start, end] : spans) {
        length += std::max(0.0, end - std::max(start, reached));
        reached = std::max(reached, end);
    }
    return length;
}

void draw(Patch& patch, const Segment& segment) {
    const auto& [from, to] = segment;
    const int steps = 1 + 2 * std::max(std::abs(patch.columnAt(to.x) - patch.columnAt(from.x)),
                                       std::abs(patch.rowAt(to.z) - patch.rowAt(from.z)));
    for (int step = 0; step <= steps; ++step) {
        const Vec3 point = from + (to - from) * (static_cast<double>(step) / steps);
        patch.set(patch.columnAt(point.x), patch.rowAt(point.z));
    }
}

/// The cells that are taken, or that can be reached from the patch's edge without crossing any.
Patch takenOrOutside(Patch patch) {
    std::vector<std::pair<int, int>> waiting;
    for (int i = 0; i < patch.side; ++i)
        waiting.insert(waiting.end(), {{i, 0}, {0, i}, {i, patch.side - 1}, {patch.side - 1, i}});
    while (!waiting.empty()) {
        const auto [x, z] = waiting.back();
        waiting.pop_back();
        if (std::min(x, z) < 0 || std::max(x, z) >= patch.side || patch.has(x, z)) continue;
        patch.set(x, z);
        waiting.insert(waiting.end(), {{x + 1, z}, {x - 1, z}, {x, z + 1}, {x, z - 1}});
    }
    return patch;
}

// What is closed all round is solid only if the model is above it too: a room is not a rock.
CrossSection sliceOf(const std::vector<Segment>& segments, double y, const TopView& top) {
    if (segments.empty()) return {};
    Box box;
    for (const Segment& segment : segments) {
        for (const Vec3& end : segment) box.include(end);
    }
    const int side = top.outline.side;
    CrossSection slice{
        {box, side}, coveredLength(segments, &Vec3::x), coveredLength(segments, &Vec3::z)};
    for (const Segment& segment : segments) draw(slice.taken, segment);
    const Patch notEnclosed = takenOrOutside(slice.taken);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (!notEnclosed.has(column, row) &&
                top.heightAt(slice.taken.centreOf(column, row)) > y)
                slice.taken.set(column, row);
            slice.filled += slice.taken.has(column, row) ? 1.0 / (side * side) : 0;
        }
    }
    return slice;
}

/// Along a line of cells: the share that is level, if it climbs in several steps and never far
/// back.
double steppedAlong(const TopView& top, std::size_t first, std::size_t stride) {
    const auto cell = [&](int i) { return top.cells[first + stride * i]; };
    const int last = top.outline.side - 2;
    const double rise = cell(last).y - cell(1).y;
    if (!std::isnormal(rise)) return 0;
    double level = 0;
    int steps = 0;
    for (int i = 1; i < last; ++i) {
        const double climb = (cell(i + 1).y - cell(i).y) / rise;
        const bool isEven = climb > -0.1 && climb < 0.55;
        if (!isEven) return 0;
        steps += climb > 0.03 ? 1 : 0;
        level += cell(i).isLevel ? 1 : 0;
    }
    return steps >= 2 ? level / (last - 1) : 0;
}

double steppedness(const TopView& top, double height) {
    const auto side = static_cast<std::size_t>(top.outline.side);
    double best = 0;
    for (const auto& [across, along] : {std::pair{side, std::size_t{1}}, {1, side}}) {
        double sum = 0;
        for (const std::size_t line : {3 * side / 8, side / 2, 5 * side / 8}) {
            const std::size_t first = line * across;
            const double rise =
                top.cells[first + (side - 2) * along].y - top.cells[first + along].y;
            if (std::abs(rise) > 0.4 * height) sum += steppedAlong(top, first, along) / 3;
        }
        best = std::max(best, sum);
    }
    return best;
}

double gentleShare(const Mesh& mesh) {
    double gentle = 0;
    double all = 0;
    for (const Triangle& triangle : mesh) {
        const double area = distanceBetween({}, triangle.normal());
        const double up = upwardness(triangle);
        gentle += up >= kGentle ? area : 0;
        all += up > -kGentle ? area : 0;
    }
    return all > 0 ? gentle / all : 1;
}

}  // namespace

double groundUnder(const Bounds& bounds) {
    const double height = bounds.top - bounds.bottom;
    // A root may reach a little below the ground, a floor lies under it, and a lamp hangs above it.
    const bool isRooted = -bounds.bottom < 0.35 * height;
    const bool isSunk = std::abs(bounds.top) < 0.25 * height && bounds.plan.shortSide() > height;
    const bool isFarAbove = bounds.bottom > 4 * std::max(height, bounds.plan.longSide());
    return (isRooted || isSunk) && !isFarAbove ? 0 : bounds.bottom;
}

Shape measure(const Mesh& mesh, double ground, int side) {
    const Bounds bounds = boundsOf(mesh);
    const TopView top(mesh, bounds.plan, side);
    const double height = bounds.top - bounds.bottom;
    Shape shape{.low = {bounds.plan.left, bounds.bottom, bounds.plan.top},
                .high = {bounds.plan.right, bounds.top, bounds.plan.bottom},
                .ground = ground,
                .outline = top.outline,
                .decks = std::vector<double>(kLayers),
                .gentle = gentleShare(mesh),
                .stepped = steppedness(top, height)};
    for (const TopView::Cell& cell : top.cells) {
        if (!cell.isLevel) continue;
        const double layer = height > 0 ? (cell.y - bounds.bottom) / height * kLayers : 0;
        shape.decks[static_cast<std::size_t>(std::clamp(layer, 0.0, kLayers - 1.0))] +=
            1.0 / (side * side);
    }
    std::vector<Segment> segments;
    for (std::size_t layer = 0; layer < kLayers && height > 0; ++layer) {
        const double y = ground + shape.heightOf(layer);
        segments.clear();
        for (const Triangle& triangle : mesh) {
            if (const std::optional<Segment> segment = cut(triangle, y))
                segments.push_back(*segment);
        }
        shape.slices.push_back(sliceOf(segments, y, top));
    }
    return shape;
}

}  // namespace foe
