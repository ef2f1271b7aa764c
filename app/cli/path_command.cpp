#include <charconv>

#include "base/text.h"
#include "cli/commands.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "space/path_search.h"

namespace foe::cli {
namespace {

Tile tileFrom(std::string text, const Terrain& terrain) {
    std::erase(text, ' ');
    Tile tile;
    const char* end = text.data() + text.size();
    const auto [comma, badX] = std::from_chars(text.data(), end, tile.x);
    const bool hasX = badX == std::errc{} && comma != end && *comma == ',';
    const auto [rest, badY] = std::from_chars(hasX ? comma + 1 : end, end, tile.y);
    if (badY != std::errc{} || rest != end) {
        throw Failure(
            fmt::format("A tile is a column and a row, such as 3,12, not {}.", inQuotes(text)));
    }
    if (terrain.contains(tile)) return tile;
    throw Failure(fmt::format("The tile {} is outside the arena. Use 0,0 to {},{}.", text,
                              terrain.width() - 1, terrain.height() - 1));
}

std::string whyNoPath(const Pack& pack, const Terrain& terrain, Tile from, Tile to) {
    for (const Tile tile : {from, to}) {
        const Ground& ground = terrain.ground(terrain.idOf(tile));
        if (!ground.blocksMovement || ground.opens) continue;
        return fmt::format("the tile {},{} is {}, which blocks movement", tile.x, tile.y,
                           inQuotes(pack.ids(Domain::CombatRole)[ground.role]));
    }
    return "nothing joins the two tiles";
}

}  // namespace

Report runPath(const Arguments& arguments) {
    const Project project(pathFrom(arguments.project));
    const AssetKey key{AssetKind::Arena, arguments.asset};
    project.require(key);
    const PackPtr pack = project.packFor({key});
    const Terrain& terrain = pack->terrain(pack->indexOf(Domain::Arena, key.id));
    const Tile from = tileFrom(arguments.from, terrain);
    const Tile to = tileFrom(arguments.to, terrain);
    PathSearch search;
    const std::optional<TilePath> path = findPath(terrain, from, to, search);

    Report report;
    if (!path) {
        const std::string reason = whyNoPath(*pack, terrain, from, to);
        report.say("There is no path: {}.", reason);
        report.json = Value::object({{"length", Value()}, {"reason", reason}});
        report.exit = Exit::ProblemsFound;
        return report;
    }
    const double metres = path->length * terrain.tileSize();
    report.say("The path is {:.8g} tiles long ({:.4g} m), and costs {:.8g}.", path->length, metres,
               path->cost);
    std::uint64_t doors = 0;
    std::uint64_t hazards = 0;
    for (const Tile tile : std::span(path->tiles).subspan(1)) {
        const Ground& ground = terrain.ground(terrain.idOf(tile));
        doors += ground.opens ? 1 : 0;
        hazards += ground.damage ? 1 : 0;
    }
    if (doors > 0)
        report.say("It goes through {}, each an action to open.", counted(doors, "door"));
    if (hazards > 0)
        report.say("It crosses {} that a unit would go round if it could.",
                   counted(hazards, "hazard"));
    std::vector<std::string> turns;
    for (std::size_t i = 0; i < path->tiles.size(); ++i) {
        const std::vector<Tile>& tiles = path->tiles;
        const bool goesStraight = i > 0 && i + 1 < tiles.size() &&
                                  tiles[i - 1].x + tiles[i + 1].x == 2 * tiles[i].x &&
                                  tiles[i - 1].y + tiles[i + 1].y == 2 * tiles[i].y;
        if (!goesStraight) turns.push_back(fmt::format("{},{}", tiles[i].x, tiles[i].y));
    }
    report.say("{}", join(turns, " → "));
    report.json = Value::object({{"length", path->length},
                                 {"metres", metres},
                                 {"cost", path->cost},
                                 {"doors", doors},
                                 {"hazards", hazards},
                                 {"tiles", listOf(path->tiles, [](Tile tile) {
                                      return listOf(std::array{tile.x, tile.y}, std::identity());
                                  })}});
    return report;
}

}  // namespace foe::cli
