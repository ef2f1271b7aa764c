#include "space/terrain.h"

#include <algorithm>

namespace foe {
namespace {

/// Each of the four lines through a tile, as two places in `kStrides`.
constexpr auto kOpposites = [] {
    std::array<std::pair<unsigned, unsigned>, kStrides.size() / 2> pairs{};
    std::size_t found = 0;
    for (unsigned i = 0; i < kStrides.size(); ++i) {
        for (unsigned j = 0; j < i; ++j) {
            if (kStrides[i].x == -kStrides[j].x && kStrides[i].y == -kStrides[j].y)
                pairs[found++] = {j, i};
        }
    }
    return pairs;
}();

template <class Counts>
std::vector<std::uint32_t> runningSums(int width, int height, Counts counts) {
    const std::size_t stride = static_cast<std::size_t>(width) + 1;
    std::vector<std::uint32_t> sums(stride * (height + 1));
    for (int y = 0; y < height; ++y) {
        std::uint32_t inRow = 0;
        for (int x = 0; x < width; ++x) {
            inRow += counts(Tile{x, y}) ? 1 : 0;
            sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + inRow;
        }
    }
    return sums;
}

}  // namespace

Terrain::Terrain(const Arena& arena, std::vector<Ground> grounds, bool heightCounts)
    : arena_(&arena),
      width_(static_cast<int>(arena.tiles.front().size())),
      height_(static_cast<int>(arena.tiles.size())),
      tileSize_(arena.tileSize),
      perMetre_(1 / arena.tileSize),
      grounds_(std::move(grounds)),
      cells_(static_cast<std::size_t>(width_) * height_) {
    std::array<std::uint8_t, 128> groundOf{};
    groundOf[kOpenGround] = static_cast<std::uint8_t>(grounds_.size());
    grounds_.emplace_back();
    for (std::size_t i = 0; i < arena.legend.size(); ++i)
        groundOf[static_cast<unsigned char>(arena.legend[i].symbol[0])] =
            static_cast<std::uint8_t>(i);

    for (TileId id = 0; id < size(); ++id) {
        const auto [x, y] = tileOf(id);
        const char level = heightCounts && !arena.heights.empty() ? arena.heights[y][x] : '0';
        cells_[id] = {groundOf[static_cast<unsigned char>(arena.tiles[y][x])],
                      static_cast<std::uint8_t>(level == kOpenGround ? 0 : level - '0')};
    }
    for (TileId id = 0; id < size(); ++id) {
        hasHazards_ = hasHazards_ || ground(id).damage;
        hasDoors_ = hasDoors_ || ground(id).opens;
        const Tile tile = tileOf(id);
        for (const auto& [there, back] : kOpposites) {
            const Tile to{tile.x + kStrides[there].x, tile.y + kStrides[there].y};
            if (!canStep(tile, to)) continue;
            cells_[id].exits |= static_cast<std::uint8_t>(1U << there);
            cells_[idOf(to)].exits |= static_cast<std::uint8_t>(1U << back);
        }
        cells_[id].isPlain = !isRough(tile);
    }
    opaque_ =
        runningSums(width_, height_, [&](Tile tile) { return ground(idOf(tile)).blocksSight; });
    rough_ = runningSums(width_, height_, [&](Tile tile) { return !isPlain(idOf(tile)); });
    for (const Link& link : arena.links) {
        crossings_.push_back({idOf(link.from), idOf(link.to), &link});
        if (link.bothWays) crossings_.push_back({idOf(link.to), idOf(link.from), &link});
    }
    std::ranges::sort(crossings_, {},
                      [](const Crossing& one) { return std::pair(one.from, one.link); });
}

std::span<const Crossing> Terrain::crossingsFrom(TileId id) const {
    return std::ranges::equal_range(crossings_, id, {}, &Crossing::from);
}

// A door's frame stays when it opens, so its corners are never cut. Every step can be taken back.
bool Terrain::canStep(Tile from, Tile to) const {
    if (!contains(to)) return false;
    const int low = std::min(level(idOf(from)), level(idOf(to)));
    const int high = std::max(level(idOf(from)), level(idOf(to)));
    const auto isWall = [&](Tile tile) {
        return ground(idOf(tile)).blocksMovement && !ground(idOf(tile)).opens;
    };
    const auto isCorner = [&](Tile tile) {
        return ground(idOf(tile)).blocksMovement || level(idOf(tile)) > high + 1;
    };
    if (isWall(from) || isWall(to) || high - low > 1) return false;
    return from.x == to.x || from.y == to.y ||
           (!isCorner({to.x, from.y}) && !isCorner({from.x, to.y}));
}

bool Terrain::isRough(Tile tile) const {
    const Ground& here = ground(idOf(tile));
    return here.blocksMovement || here.cover > 0 || here.movementCost != 1 || here.damage ||
           level(idOf(tile)) != 0;
}

}  // namespace foe
