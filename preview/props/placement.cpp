#include "props/placement.h"

#include <numbers>

#include "assets/model_index.h"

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

/// The narrowest way between two boxes that is at least so wide, and has no other box in it.
std::optional<Box> gapAmong(const std::vector<Box>& boxes, double least) {
    std::optional<Box> best;
    double narrowest = HUGE_VAL;
    const auto consider = [&](const Box& gap, double width) {
        const auto isInIt = [&](const Box& box) {
            return box.left < gap.right && box.right > gap.left && box.top < gap.bottom &&
                   box.bottom > gap.top;
        };
        if (width >= least && width < narrowest && gap.shortSide() > 0 &&
            std::ranges::none_of(boxes, isInIt))
            std::tie(best, narrowest) = std::tuple(gap, width);
    };
    for (const Box& one : boxes) {
        for (const Box& next : boxes) {
            consider({one.right, std::max(one.top, next.top), next.left,
                      std::min(one.bottom, next.bottom)},
                     next.left - one.right);
            consider({std::max(one.left, next.left), one.bottom, std::min(one.right, next.right),
                      next.top},
                     next.top - one.bottom);
        }
    }
    return best;
}

}  // namespace

std::optional<Box> PropFinder::openingIn(const Model& model, double scale,
                                         const std::string& wall) {
    // In metres.
    constexpr double kLowestWall = 2;
    constexpr double kNarrowestWay = 0.6;
    constexpr double kUsualDoor = 1.2;
    if (model.size.size() != 3 || model.size[1] * scale < kLowestWall) return std::nullopt;
    if (auto gap = gapAmong(boxesOf(model, false), kNarrowestWay / scale)) return gap;

    // Its door is shut, so only the name can tell a wall with a door from a wide gate.
    if (!glossary_) glossary_.emplace(assets_.roles);
    const auto isWall = [&](const Glossary::Match& match) {
        return std::ranges::count(match.roles, wall) > 0;
    };
    Box box = boxesOf(model, true).front();
    if (std::ranges::none_of(glossary_->find(modelName(model.file)), isWall)) return std::nullopt;
    const double margin = std::max(0.0, box.longSide() - kUsualDoor / scale) / 2;
    const bool liesAlongX = box.width() > box.depth();
    (liesAlongX ? box.left : box.top) += margin;
    (liesAlongX ? box.right : box.bottom) -= margin;
    return box;
}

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
    const auto slabOf = [&](const Box& box) {
        return Slab{Vec3{prop.x, 0, prop.z} + flat::turned(box.centre() * scale, heading), heading,
                    box.width() * scale / 2, box.depth() * scale / 2};
    };
    const bool opens = standing.role != nullptr && standing.role->opens;
    const auto wall = std::ranges::find_if(assets_.roles, [](const auto& one) {
        return one.second.hints.shape == Silhouette::Tall && !one.second.opens;
    });
    if (opens && wall != assets_.roles.end()) {
        if (const std::optional<Box> opening = openingIn(*standing.model, scale, wall->first))
            std::tie(standing.opening, standing.wall) = std::tuple(slabOf(*opening), &wall->second);
    }
    // Any other door fills its frame, even if the model shows it open.
    for (const Box& box : boxesOf(*standing.model, opens && !standing.opening))
        standing.slabs.push_back(slabOf(box));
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
