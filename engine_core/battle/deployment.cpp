#include "battle/deployment.h"

#include "base/text.h"
#include "space/area_ground.h"

namespace foe {
namespace {

/// Without starting tiles, the metres from the middle to a front row, and on to the back row.
constexpr double kToTheFront = 5;
constexpr double kToTheBack = 2;
constexpr double kAbreast = 2;
/// The tiles around the middle that are looked at, for each unit and at least.
constexpr std::size_t kTilesAUnit = 16;
constexpr std::size_t kFewestTiles = 1024;

bool isRoom(const Battlefield& field, const Combatant& unit, TileId tile) {
    const Terrain& terrain = field.terrain();
    const Ground& ground = terrain.ground(tile);
    return !ground.damage && !ground.keepsFightsAway &&
           field.canStand(unit, terrain.centreOf(terrain.tileOf(tile)));
}

/// Tiles near the middle that are all joined, so that the two sides can meet. It passes over
/// pockets that are too small for them, and is empty if there are only those.
std::span<const TileId> middleGround(const Board& board, std::size_t units, PathSearch& search) {
    const Terrain& terrain = board.terrain();
    const Tile middle{terrain.width() / 2, terrain.height() / 2};
    std::vector<bool> tried(terrain.size());
    for (int ring = 0; ring <= std::max(middle.x, middle.y); ++ring) {
        for (int y = middle.y - ring; y <= middle.y + ring; ++y) {
            const int step = std::abs(y - middle.y) == ring ? 1 : 2 * ring;
            for (int x = middle.x - ring; x <= middle.x + ring; x += step) {
                if (!terrain.contains(Tile{x, y})) continue;
                const TileId id = terrain.idOf({x, y});
                if (tried[id] || board.blocksMovement(id)) continue;
                search.begin(board, {.doorCost = 0});
                search.addSource(id);
                search.searchUntil(kNoTile, std::max(kFewestTiles, units * kTilesAUnit));
                if (search.found().size() >= units) return search.found();
                for (const TileId tile : search.found()) tried[tile] = true;
            }
        }
    }
    return {};
}

/// Where a unit would stand in two rows that face each other across the middle of an area.
Vec3 inFormation(const Terrain& terrain, const CombatArea& area, bool isUpright,
                 const Situation& situation, const Combatant& unit) {
    double before = 0;
    double alike = 0;
    for (const Combatant& other : situation.units) {
        if (other.side != unit.side || other.row != unit.row) continue;
        ++alike;
        before += other.id < unit.id ? 1 : 0;
    }
    const Vec3 half = Vec3{static_cast<double>(area.width), 0, static_cast<double>(area.height)} *
                      (terrain.tileSize() / 2);
    const Vec3 middle = Vec3{area.x * terrain.tileSize(), 0, area.y * terrain.tileSize()} + half;
    const double depth = std::min(kToTheFront, (isUpright ? half.z : half.x) / 2) +
                         (unit.row == Row::Back ? kToTheBack : 0);
    const double along = unit.side == kPartySide ? -depth : depth;
    const double across = (before + (1 - alike) / 2) * kAbreast;
    return middle + (isUpright ? Vec3{across, 0, along} : Vec3{along, 0, across});
}

// Of two tiles as near, both sides take the one further from the other, so that neither gains.
std::optional<Vec3> nearestOf(const Battlefield& field, const Combatant& unit,
                              std::span<const TileId> tiles, const Vec3& wanted) {
    const Terrain& terrain = field.terrain();
    std::optional<Vec3> best;
    std::tuple<double, double, double> least{HUGE_VAL, 0, 0};
    for (const TileId tile : tiles) {
        const Vec3 place = terrain.centreOf(terrain.tileOf(tile));
        const std::tuple rank{std::round(flat::squared(place, wanted) / Battlefield::kRounding),
                              place.z, unit.side == kPartySide ? place.x : -place.x};
        if (rank >= least || !isRoom(field, unit, tile)) continue;
        least = rank;
        best = place;
    }
    return best;
}

}  // namespace

std::optional<Vec3> roomFor(const Battlefield& field, const Combatant& unit, const Vec3& near,
                            PathSearch& search) {
    const Terrain& terrain = field.terrain();
    search.begin(field.board(), {});
    search.addSource(terrain.idAt(near));
    for (std::size_t next = 0;; ++next) {
        while (next == search.found().size()) {
            if (search.searchUntil(kNoTile, 1) && next == search.found().size())
                return std::nullopt;
        }
        const TileId tile = search.found()[next];
        if (isRoom(field, unit, tile)) return terrain.centreOf(terrain.tileOf(tile));
    }
}

std::optional<Problem> deploy(const Pack& pack, Situation& situation, std::string_view areaId) {
    const Battlefield field(pack, situation);
    const Terrain& terrain = field.terrain();
    const Arena& arena = terrain.arena();
    // Until a unit has its place, it is far from everywhere.
    for (Combatant& unit : situation.units) unit.position = {-1e9, 0, -1e9};
    PathSearch middleSearch;
    PathSearch search;
    const CombatArea* area = arena.area(areaId);
    const CombatArea whole{.width = terrain.width(), .height = terrain.height()};
    std::vector<std::vector<TileId>> inArea;
    std::span<const TileId> middle;
    if (area != nullptr) {
        inArea = groundOf(terrain, *area);
        if (!inArea.empty()) middle = inArea.front();
    } else if (arena.partyStarts.empty() || arena.enemyStarts.empty()) {
        middle = middleGround(field.board(), situation.units.size(), middleSearch);
    }
    const bool isUpright = area != nullptr && area->height > area->width;
    std::array<std::size_t, 2> placed{};
    for (Combatant& unit : situation.units) {
        const std::vector<Tile>& starts =
            unit.side == kPartySide ? arena.partyStarts : arena.enemyStarts;
        const std::size_t turn = placed[unit.side]++;
        const std::optional<Vec3> place =
            starts.empty() || area != nullptr
                ? nearestOf(field, unit, middle,
                            inFormation(terrain, area != nullptr ? *area : whole, isUpright,
                                        situation, unit))
                : roomFor(field, unit, terrain.centreOf(starts[turn % starts.size()]), search);
        if (!place) {
            return Problem{"There is no room for " + unit.name + " in the " +
                           (area != nullptr ? "combat area " + inQuotes(area->id) : "arena") +
                           ". Choose a larger one, or fewer or smaller units."};
        }
        unit.position = *place;
    }
    for (Combatant& unit : situation.units) faceNearestFoe(situation, unit);
    return std::nullopt;
}

}  // namespace foe
