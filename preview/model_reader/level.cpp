#include "model_reader/level.h"

#include <map>
#include <numbers>

#include "model_reader/drawing.h"
#include "model_reader/measuring.h"

namespace foe {
namespace {

/// In metres: a cell of a large model's slices, and how finely heights tell models apart.
constexpr double kFine = 0.25;
/// A copy may be this many times as large or small as its model.
constexpr double kLikeScale = 1.3;

/// The lowest surface that faces up, all over a level.
class Floors {
public:
    explicit Floors(const std::vector<SceneNode>& nodes) {
        Box plan;
        std::vector<double> bottoms;
        for (const SceneNode& node : nodes) {
            const Bounds bounds = boundsOf(node.triangles);
            plan.include(bounds.plan);
            bottoms.push_back(bounds.bottom);
        }
        std::ranges::sort(bottoms);
        usual_ = bottoms[bottoms.size() / 4];
        grid_ = {plan, kSide};
        for (const SceneNode& node : nodes) {
            for (const Triangle& triangle : node.triangles) {
                if (upwardness(triangle) < 0.5) continue;
                rasterise(triangle, grid_, [&](int column, int row, double y) {
                    double& lowest = heights_[row * kSide + column];
                    lowest = std::min(lowest, y);
                });
            }
        }
    }

    // Where no floor lies under a thing, the lowest surface is its own top.
    double under(const Bounds& bounds, double metre) const {
        const Vec3 middle = bounds.plan.centre();
        const double floor = heights_[grid_.rowAt(middle.z) * kSide + grid_.columnAt(middle.x)];
        if (floor <= bounds.bottom + std::max(kFine * metre, (bounds.top - bounds.bottom) / 2))
            return floor;
        return std::min(usual_, bounds.bottom);
    }

private:
    static constexpr int kSide = 1024;

    Patch grid_;
    std::vector<double> heights_ = std::vector<double>(std::size_t{kSide} * kSide, HUGE_VAL);
    double usual_ = 0;
};

/// In radians, about Y. It is that of the node's X axis, unless that stands nearly upright.
double turnOf(const SceneNode& node) {
    const Vec3& x = node.axes[0];
    const Vec3& z = node.axes[2];
    return flat::distance({}, x) > 0.1 * std::abs(x.y) ? std::atan2(-x.z, x.x)
                                                       : std::atan2(z.x, z.z);
}

}  // namespace

ModelReading readingOf(const Mesh& mesh, double ground, int side) {
    return {.shape = packed(measure(mesh, ground, side)),
            .thumbnail = packed(drawThumbnail(mesh, ground))};
}

Reading levelOf(const std::vector<SceneNode>& nodes, double metre) {
    const Floors floors(nodes);
    Reading level;
    // By meshes, by what is left of the axes without the turn and the scale, and by height.
    std::map<std::vector<long>, std::vector<std::pair<std::uint32_t, double>>> known;
    for (const SceneNode& node : nodes) {
        const double ground = floors.under(boundsOf(node.triangles), metre);
        const double turn = turnOf(node);
        const auto unturned = [back = Vec3{std::cos(turn), 0, std::sin(turn)}](const Vec3& point) {
            return flat::turned(point, back) + Vec3{0, point.y, 0};
        };
        double scale = 0;
        for (const Vec3& axis : node.axes) scale += distanceBetween({}, axis) / 3;
        if (!std::isnormal(scale)) continue;
        std::vector<long> key(node.meshes.begin(), node.meshes.end());
        key.push_back(std::lround((node.origin.y - ground) / (kFine * metre)));
        for (const Vec3& axis : node.axes) {
            const Vec3 rest = unturned(axis) * (100 / scale);
            key.insert(key.end(), {std::lround(rest.x), std::lround(rest.y), std::lround(rest.z)});
        }

        auto& alike = known[key];
        auto model = std::ranges::find_if(alike, [&](const auto& one) {
            return std::max(scale / one.second, one.second / scale) <= kLikeScale;
        });
        if (model == alike.end()) {
            Mesh own = node.triangles;
            for (Triangle& triangle : own) {
                for (Vec3& corner : triangle.corners)
                    corner = unturned(corner - Vec3{node.origin.x, ground, node.origin.z});
            }
            const double cells = boundsOf(own).plan.longSide() / (kFine * metre);
            model = alike.emplace(model, static_cast<std::uint32_t>(level.models.size()), scale);
            level.models.push_back(
                readingOf(own, 0.0, static_cast<int>(std::clamp(cells, 32.0, 512.0))));
            level.models.back().names = node.names;
        }
        level.nodes.push_back({model->first, node.origin.x, node.origin.z,
                               turn * 180 / std::numbers::pi, scale / model->second});
    }
    return level;
}

}  // namespace foe
