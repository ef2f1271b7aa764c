#include "tiled/tiled_importer.h"

#include <set>

#include <fmt/core.h>

#include "assets/arena_fitting.h"
#include "assets/arena_layers.h"
#include "base/text.h"
#include "tiled/coverage.h"
#include "tiled/layer_uses.h"

namespace foe {
namespace {

using namespace tiled;

/// Lays a map's layers onto an arena, from the bottom up.
class Layering {
public:
    Layering(const Map& map, const Chunk& frame, const Assets& project, Arena& arena)
        : map_(map),
          frame_(frame),
          project_(project),
          arena_(arena),
          roles_(static_cast<std::size_t>(frame.width) * frame.height),
          isCovered_(roles_.size()) {
        arena.tiles.assign(frame.height, std::string(frame.width, kOpenGround));
    }

    std::vector<Tile> cover(const Layer& layer) {
        std::vector<Tile> tiles = tilesOf(layer, map_, frame_);
        for (const Tile tile : layer.holdsObjects ? std::span<Tile>() : std::span(tiles))
            isCovered_[indexOf(tile)] = true;
        return tiles;
    }

    std::vector<Tile> uncovered() const {
        std::vector<Tile> tiles;
        for (int i = 0; i < std::ssize(roles_); ++i) {
            if (!isCovered_[i] && roles_[i] == nullptr)
                tiles.push_back({i % frame_.width, i / frame_.width});
        }
        return tiles;
    }

    /// `layer` is null for the empty tiles.
    std::optional<Problem> lay(const Layer* layer, const std::vector<Tile>& tiles,
                               const std::string& use) {
        if (project_.roles.contains(use)) return paint(tiles, use);
        const bool isFirst = replaced_.insert(use).second;
        if (use == kAreas) {
            if (isFirst) arena_.areas.clear();
            if (layer == nullptr || !layer->holdsObjects) addArea({}, tiles);
            for (const Object& object :
                 layer != nullptr ? std::span(layer->objects) : std::span<const Object>())
                addArea(object.name, tilesOf(object, *layer, map_, frame_));
        } else if (use != kSkip) {
            std::vector<Tile>& marks = use == kGoal          ? arena_.goal
                                       : use == kPartyStarts ? arena_.partyStarts
                                                             : arena_.enemyStarts;
            if (isFirst) marks.clear();
            marks.insert(marks.end(), tiles.begin(), tiles.end());
        }
        return std::nullopt;
    }

private:
    std::size_t indexOf(Tile tile) const { return tile.y * frame_.width + tile.x; }

    // A floor is a bridge over water or fire, but no carpet removes a wall.
    std::optional<Problem> paint(const std::vector<Tile>& tiles, const std::string& id) {
        if (tiles.empty()) return std::nullopt;
        const CombatRole& role = project_.roles.at(id);
        const Result<char> symbol = symbolFor(arena_, id, role);
        if (!symbol) return symbol.problems().front();
        for (const Tile tile : tiles) {
            const CombatRole*& there = roles_[indexOf(tile)];
            const bool wins =
                there == nullptr || rankOf(role) > rankOf(*there) ||
                (role.hints.shape == Silhouette::Flat && !there->blocksSight && there->cover == 0);
            if (!wins) continue;
            there = &role;
            arena_.tiles[tile.y][tile.x] = *symbol;
        }
        return std::nullopt;
    }

    void addArea(const std::string& name, const std::vector<Tile>& tiles) {
        if (tiles.empty()) return;
        const auto [left, right] = std::ranges::minmax(tiles, {}, &Tile::x);
        const auto [top, bottom] = std::ranges::minmax(tiles, {}, &Tile::y);
        arena_.areas.push_back({{freeAreaId(arena_, name), name},
                                left.x,
                                top.y,
                                right.x - left.x + 1,
                                bottom.y - top.y + 1});
    }

    const Map& map_;
    const Chunk& frame_;
    const Assets& project_;
    Arena& arena_;
    std::vector<const CombatRole*> roles_;
    std::vector<bool> isCovered_;
    /// The lists that a layer has filled, in place of what the arena had.
    std::set<std::string> replaced_;
};

Result<Map> mapIn(const SourceFile& file) {
    const std::size_t start = file.bytes.find_first_of("<{");
    const bool isJson = start != std::string_view::npos ? file.bytes[start] == '{'
                                                        : !lowerCase(file.name).ends_with(".tmx");
    Result<Map> map = isJson ? readTmj(file.bytes) : readTmx(file.bytes);
    if (!map) return map;
    if (!map->orientation.empty() && map->orientation != "orthogonal" &&
        map->orientation != "isometric")
        return Problem{"The map is " + inQuotes(map->orientation) +
                       ", and an arena's tiles are square. Use an orthogonal or an isometric map."};
    if (map->tile.x <= 0 || map->tile.z <= 0)
        return Problem{"The map must give a tilewidth and a tileheight above 0."};
    if (map->layers.empty()) return Problem{"The map has no layer of tiles or of objects."};
    return map;
}

}  // namespace

bool TiledImporter::recognises(const SourceFile& file) const {
    const std::string name = lowerCase(file.name);
    return name.ends_with(".tmx") || name.ends_with(".tmj") ||
           (file.bytes.find("tilewidth") != std::string_view::npos &&
            file.bytes.find("orientation") != std::string_view::npos &&
            file.bytes.find("layer") != std::string_view::npos);
}

Result<Import> TiledImporter::read(const SourceFile& file, const Assets& project) const {
    Result<Map> map = mapIn(file);
    if (!map) return map.problems();
    splitByClass(*map, project);
    const Result<Chunk> frame = frameOf(*map);
    if (!frame) return frame.problems();
    const Result<std::string> id = file.stemAsId();
    if (!id) return id.problems();

    Import import{.uses = usesIn(project)};
    Arena& arena = import.assets.arenas[*id];
    if (const auto old = project.arenas.find(*id); old != project.arenas.end()) {
        if (old->second.layers.empty())
            return Problem{"The project has an arena " + inQuotes(*id) +
                           " that is not from Tiled. Rename the file, or that arena."};
        arena = old->second;
    }
    Result<std::vector<MappedPart>> parts = usesOf(*map, file.mapping, arena.layers, project);
    if (!parts) return parts.problems();
    import.parts = std::move(*parts);
    arena.tileSize = file.tileSize.value_or(arena.tileSize);
    const GroundPoint before =
        std::exchange(arena.origin, {frame->x * arena.tileSize, frame->y * arena.tileSize});
    shiftContents(arena,
                  {static_cast<int>(std::lround((before.x - arena.origin.x) / arena.tileSize)),
                   static_cast<int>(std::lround((before.z - arena.origin.z) / arena.tileSize))});
    arena.layers.clear();

    Layering layering(*map, *frame, project, arena);
    for (std::size_t i = 0; i < import.parts.size(); ++i) {
        MappedPart& part = import.parts[i];
        const Layer* layer = i < map->layers.size() ? &map->layers[i] : nullptr;
        const std::vector<Tile> tiles =
            layer != nullptr ? layering.cover(*layer) : layering.uncovered();
        if (auto problem = layering.lay(layer, tiles, part.use)) return *problem;
        part.detail = fmt::format("{} tile{}", tiles.size(), tiles.size() == 1 ? "" : "s");
        arena.layers.push_back({part.name, part.use});
        if (part.isGuess && part.use == kSkip && layer != nullptr && !tiles.empty())
            import.skipped.push_back(
                {*id, "The layer " + inQuotes(part.name),
                 "Its name suggests no role. Import the map again, and give it one."});
    }
    for (std::string& what : dropStrays(project, arena))
        import.skipped.push_back({*id, std::move(what), "It does not fit the map's tiles."});
    return import;
}

}  // namespace foe
