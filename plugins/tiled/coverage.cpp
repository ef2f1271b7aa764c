#include "tiled/coverage.h"

#include <algorithm>
#include <numbers>

#include "base/limits.h"

namespace foe::tiled {
namespace {

struct Span {
    Vec3 low{HUGE_VAL, 0, HUGE_VAL};
    Vec3 high{-HUGE_VAL, 0, -HUGE_VAL};

    void include(const Vec3& point) {
        low = {std::min(low.x, point.x), 0, std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), 0, std::max(high.z, point.z)};
    }
};

bool isIsometric(const Map& map) {
    return map.orientation == "isometric";
}

/// An isometric map measures objects along its own two axes, both in tile heights.
Vec3 inTiles(const Vec3& pixels, const Map& map) {
    return {pixels.x / (isIsometric(map) ? map.tile.z : map.tile.x), 0, pixels.z / map.tile.z};
}

/// On an isometric map, a layer is shifted only to look higher.
Vec3 offsetOf(const Layer& layer, const Map& map) {
    return isIsometric(map) ? Vec3() : inTiles(layer.offset, map);
}

std::vector<Vec3> ownOutline(const Object& object, const Map& map) {
    const auto [width, unused, height] = object.size;
    if (object.form == Object::Form::Polygon || object.form == Object::Form::Polyline)
        return object.points.empty() ? std::vector{Vec3()} : object.points;
    if (object.form == Object::Form::Picture && isIsometric(map))
        return {Vec3{-map.tile.z, 0, -map.tile.z} * 0.5};
    if (object.form == Object::Form::Ellipse) {
        std::vector<Vec3> points(24);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec3 round = headingOf(static_cast<double>(i) * std::numbers::pi / 12);
            points[i] = {(1 + round.x) * width / 2, 0, (1 + round.z) * height / 2};
        }
        return points;
    }
    // A picture stands on its place, where a rectangle hangs from it.
    const double top = object.form == Object::Form::Picture ? -height : 0;
    return {{0, 0, top}, {width, 0, top}, {width, 0, top + height}, {0, 0, top + height}};
}

/// In the map's tiles.
std::vector<Vec3> outlineOf(const Object& object, const Layer& layer, const Map& map) {
    std::vector<Vec3> points = ownOutline(object, map);
    const Vec3 turn = headingOf(-std::fmod(object.rotation, 360) * std::numbers::pi / 180);
    for (Vec3& point : points) {
        point = inTiles(object.at + flat::turned(point, turn), map) + offsetOf(layer, map);
        // Whatever is this far out is outside any arena.
        const auto tamed = [](double along) { return std::abs(along) < 1e9 ? along : 1e9; };
        point = {tamed(point.x), 0, tamed(point.z)};
    }
    return points;
}

bool encloses(const std::vector<Vec3>& outline, const Vec3& point) {
    bool isInside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec3& from = outline[i];
        const Vec3& to = outline[(i + 1) % outline.size()];
        if ((from.z > point.z) != (to.z > point.z) &&
            point.x < from.x + (to.x - from.x) * (point.z - from.z) / (to.z - from.z))
            isInside = !isInside;
    }
    return isInside;
}

/// The line that a thin object comes to, a little short of its ends; nothing for a thick one.
std::vector<Vec3> spineOf(const Object& object, const std::vector<Vec3>& outline) {
    if (object.form == Object::Form::Polyline) return outline;
    if (outline.size() != 4 || object.form == Object::Form::Polygon) return {};
    const bool isWide =
        flat::distance(outline[0], outline[1]) > flat::distance(outline[0], outline[3]);
    const Vec3 from = (outline[0] + outline[isWide ? 3 : 1]) * 0.5;
    const Vec3 to = (outline[2] + outline[isWide ? 1 : 3]) * 0.5;
    if (flat::distance(outline[0], from) >= 0.5) return {};
    const Vec3 trim = flat::direction(from, to) * std::min(0.5, flat::distance(from, to) / 2);
    return {from + trim, to - trim};
}

class TileList {
public:
    explicit TileList(const Chunk& frame) : frame_(frame) {}

    void add(const Vec3& point) {
        const double x = std::floor(point.x) - frame_.x;
        const double y = std::floor(point.z) - frame_.y;
        const bool isInside = x >= 0 && y >= 0 && x < frame_.width && y < frame_.height;
        if (!isInside) return;
        const Tile tile{static_cast<int>(x), static_cast<int>(y)};
        if (tiles.empty() || tiles.back() != tile) tiles.push_back(tile);
    }

    std::vector<Tile> tiles;

private:
    const Chunk& frame_;
};

template <class Visit>
void forEachMiddle(const Layer& layer, const Map& map, Visit visit) {
    for (const Chunk& chunk : layer.chunks) {
        for (int i = 0; i < std::ssize(chunk.taken); ++i) {
            const Tile tile{chunk.x + i % chunk.width, chunk.y + i / chunk.width};
            if (chunk.taken[i]) visit(Vec3{tile.x + 0.5, 0, tile.y + 0.5} + offsetOf(layer, map));
        }
    }
}

}  // namespace

Result<Chunk> frameOf(const Map& map) {
    if (!map.isInfinite) return chunkAt(0, 0, map.width, map.height);
    Span span;
    for (const Layer& layer : map.layers) {
        forEachMiddle(layer, map, [&](const Vec3& point) { span.include(point); });
        for (const Object& object : layer.objects) {
            for (const Vec3& point : outlineOf(object, layer, map)) span.include(point);
        }
    }
    if (span.high.x < span.low.x) return Problem{"The map is empty."};
    const Vec3 corner{std::floor(span.low.x), 0, std::floor(span.low.z)};
    return chunkAt(corner.x, corner.z, std::max(1.0, std::ceil(span.high.x) - corner.x),
                   std::max(1.0, std::ceil(span.high.z) - corner.z));
}

std::vector<Tile> tilesOf(const Object& object, const Layer& layer, const Map& map,
                          const Chunk& frame) {
    const std::vector<Vec3> outline = outlineOf(object, layer, map);
    const std::vector<Vec3> spine = spineOf(object, outline);
    TileList list(frame);
    for (std::size_t i = 1; i < spine.size(); ++i) {
        const auto steps = static_cast<int>(
            std::min(4 * flat::distance(spine[i - 1], spine[i]) + 1, 16.0 * limits::kArenaSide));
        for (int step = 0; step <= steps; ++step)
            list.add(spine[i - 1] +
                     (spine[i] - spine[i - 1]) * (static_cast<double>(step) / steps));
    }
    Span span;
    for (const Vec3& point : outline) span.include(point);
    const auto within = [](double along, int first, int count) {
        return static_cast<int>(std::clamp<double>(std::floor(along), first, first + count - 1));
    };
    for (int y = within(span.low.z, frame.y, frame.height);
         spine.empty() && y <= within(span.high.z, frame.y, frame.height); ++y) {
        for (int x = within(span.low.x, frame.x, frame.width);
             x <= within(span.high.x, frame.x, frame.width); ++x) {
            if (encloses(outline, {x + 0.5, 0, y + 0.5})) list.add({x + 0.5, 0, y + 0.5});
        }
    }
    if (list.tiles.empty()) list.add((span.low + span.high) * 0.5);
    return list.tiles;
}

std::vector<Tile> tilesOf(const Layer& layer, const Map& map, const Chunk& frame) {
    TileList list(frame);
    forEachMiddle(layer, map, [&](const Vec3& point) { list.add(point); });
    for (const Object& object : layer.objects)
        std::ranges::copy(tilesOf(object, layer, map, frame), std::back_inserter(list.tiles));
    return list.tiles;
}

}  // namespace foe::tiled
