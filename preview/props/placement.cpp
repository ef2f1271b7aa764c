#include "props/placement.h"

#include <numbers>

#include "props/shape.h"

namespace foe {
namespace {

Vec3 acrossOf(const Slab& slab) {
    return {-slab.heading.z, 0, slab.heading.x};
}

/// Exact at quarter turns, so that a wall on the edge of a tile stays on it.
Vec3 headingAt(double degrees) {
    const Vec3 heading = headingOf(degrees / 180 * std::numbers::pi);
    return std::fmod(degrees, 90) == 0 ? Vec3{std::round(heading.x), 0, std::round(heading.z)}
                                       : heading;
}

std::vector<Box> boxesOf(const Model& model, bool asOne) {
    std::vector<Box> boxes;
    for (const std::vector<double>& box : model.footprint) {
        if (box.size() != 4) continue;
        if (boxes.empty() || !asOne) boxes.emplace_back();
        boxes.back().include(Vec3{box[0], 0, box[1]});
        boxes.back().include(Vec3{box[2], 0, box[3]});
    }
    // A model that could not be read may still have been given a role.
    if (boxes.empty()) boxes.push_back({0, 0, 0, 0});
    return boxes;
}

}  // namespace

std::array<Vec3, 4> Slab::corners() const {
    const Vec3 along = heading * halfWidth;
    const Vec3 across = acrossOf(*this) * halfDepth;
    return {centre - along - across, centre + along - across, centre + along + across,
            centre - along + across};
}

bool Slab::contains(const Vec3& point, double margin) const {
    return std::abs(flat::dot(point - centre, heading)) <= halfWidth + margin &&
           std::abs(flat::dot(point - centre, acrossOf(*this))) <= halfDepth + margin;
}

StandingProp PropFinder::operator()(const PlacedProp& prop) {
    // One with no model is still somewhere, so that it can be found and removed.
    StandingProp standing{.slabs = {{{prop.x, 0, prop.z}}}};
    const auto registry = assets_.registries.find(prop.registry);
    if (registry == assets_.registries.end()) return standing;
    const auto [index, isNew] = byFile_.try_emplace(prop.registry);
    if (isNew) {
        index->second.reserve(registry->second.models.size());
        for (const Model& model : registry->second.models)
            index->second.emplace(model.file, &model);
    }
    const auto model = index->second.find(prop.model);
    if (model == index->second.end()) return standing;

    standing = {model->second};
    const auto role =
        assets_.roles.find(prop.role.empty() ? standing.model->roleInEffect() : prop.role);
    if (role != assets_.roles.end())
        std::tie(standing.roleId, standing.role) = std::tuple(role->first, &role->second);
    const double scale = registry->second.scale * prop.scale;
    const Vec3 heading = headingAt(prop.rotation);
    // A door fills its frame, even if the model shows it open.
    for (const Box& box :
         boxesOf(*standing.model, standing.role != nullptr && standing.role->opens)) {
        standing.slabs.push_back(
            {Vec3{prop.x, 0, prop.z} + flat::turned(box.centre() * scale, heading), heading,
             box.width() * scale / 2, box.depth() * scale / 2});
    }
    return standing;
}

Slab coreOf(const Slab& slab, double tileSize) {
    // On an edge exactly, it is the tile to the right or below.
    constexpr Vec3 kNudge{2e-3, 0, 1e-3};
    return {slab.centre * (1 / tileSize) + kNudge, slab.heading,
            std::max(0.0, slab.halfWidth / tileSize - 0.5),
            std::max(0.0, slab.halfDepth / tileSize - 0.5)};
}

std::vector<Tile> tilesUnder(std::span<const Slab> slabs, const Arena& arena) {
    std::vector<Tile> tiles;
    if (arena.tiles.empty()) return tiles;
    for (const Slab& slab : slabs) {
        const Slab core = coreOf(slab, arena.tileSize);
        Box reach;
        for (const Vec3& corner : core.corners()) reach.include(corner);
        if (!std::isfinite(reach.longSide() + reach.left + reach.top)) continue;
        const auto tileAt = [](double along, double least, std::size_t count) {
            return static_cast<int>(
                std::clamp(std::floor(along), least, least + static_cast<double>(count)));
        };
        const std::size_t width = arena.tiles.front().size();
        const double halfTile = (std::abs(core.heading.x) + std::abs(core.heading.z)) / 2;
        for (int y = tileAt(reach.top, 0, arena.tiles.size());
             y <= tileAt(reach.bottom, -1, arena.tiles.size()); ++y) {
            for (int x = tileAt(reach.left, 0, width); x <= tileAt(reach.right, -1, width); ++x) {
                if (core.contains({x + 0.5, 0, y + 0.5}, halfTile)) tiles.push_back({x, y});
            }
        }
    }
    return tiles;
}

}  // namespace foe
