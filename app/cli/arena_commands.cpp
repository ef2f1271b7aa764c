#include "assets/model_index.h"
#include "base/text.h"
#include "cli/commands.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "project/arena_edits.h"
#include "project/editing.h"
#include "props/baking.h"

namespace foe::cli {
namespace {

Vec3 pointFrom(std::string text, const Arena& arena) {
    std::erase(text, ' ');
    const std::size_t comma = text.find(',');
    const std::optional<double> x = parseNumber(text.substr(0, comma));
    const std::optional<double> y = parseNumber(text.substr(comma + 1));
    if (!x || !y || comma == std::string::npos)
        throw Failure(fmt::format("A place is a column and a row, such as 3,12 or 3.5,12, not {}.",
                                  inQuotes(text)));
    const Vec3 tiles{*x + 0.5, 0, *y + 0.5};
    if (std::min(tiles.x, tiles.z) < 0 || tiles.x > static_cast<double>(arena.tiles[0].size()) ||
        tiles.z > static_cast<double>(arena.tiles.size()))
        throw Failure(fmt::format("The place {} is outside the arena. Use 0,0 to {},{}.", text,
                                  arena.tiles[0].size() - 1, arena.tiles.size() - 1));
    return tiles * arena.tileSize;
}

/// The one that is named, or else all.
std::vector<std::string> arenasOf(const Project& project, const Arguments& arguments) {
    if (!arguments.asset.empty()) return {arguments.asset};
    std::vector<std::string> ids;
    for (const auto& [id, arena] : project.assets().arenas) ids.push_back(id);
    return ids;
}

Value toJson(const std::string& arena, const CombatArea& area, const AreaCheck& check) {
    const auto count = [](std::size_t number) { return Value(static_cast<std::uint64_t>(number)); };
    return Value::object({{"arena", arena},
                          {"id", area.id},
                          {"tiles", count(check.tiles)},
                          {"free", count(check.free)},
                          {"beside_cover", count(check.besideCover)},
                          {"cut_off", count(check.cutOff)},
                          {"blocked", count(check.blocked)},
                          {"hazards", count(check.hazards)},
                          {"clutter", listOf(check.clutter, [&](const Clutter& one) {
                               return Value::object(
                                   {{"name", one.name},
                                    {"prop", one.prop ? count(*one.prop) : Value()},
                                    {"tile", Value::list({one.tile.x, one.tile.y})}});
                           })}});
}

}  // namespace

Report runArenaPlace(const Arguments& arguments) {
    Project project(pathFrom(arguments.project));
    const Vec3 at = pointFrom(arguments.to, editableArena(project, arguments.asset));
    const ModelIndex index(project.assets().registries);
    valueOrThrow(index.roleOf(arguments.file));
    const auto [registry, model] = index.find(arguments.file).front();
    if (!arguments.value.empty()) project.require({AssetKind::CombatRole, arguments.value});
    const PlacedProp prop{*registry, model->file,    at.x, at.z, arguments.rotation.value_or(0),
                          1,         arguments.value};
    const ArenaEdit edit =
        editArena(project, arguments.asset, [&](Arena& arena) { arena.props.push_back(prop); });
    applyIfSound(project, edit.changes);
    project.save();

    const std::string path =
        fmt::format("props.{}", project.assets().arenas.at(arguments.asset).props.size() - 1);
    Report report;
    report.say("Placed {} as {}. It counts after: foecraft arena bake PROJECT {}", prop.model, path,
               arguments.asset);
    report.json =
        Value::object({{"path", path}, {"registry", prop.registry}, {"file", prop.model}});
    return report;
}

Report runArenaBake(const Arguments& arguments) {
    Project project(pathFrom(arguments.project));
    Report report;
    Value stale = Value::list();
    Value dropped = Value::list();
    for (const std::string& id : arenasOf(project, arguments)) {
        const Arena& arena = editableArena(project, id);
        if (!isBakeStale(project.assets(), arena)) continue;
        stale.items().emplace_back(id);
        if (arguments.check) {
            report.say("The bake of {} is stale. Run this again without --check.", id);
            report.exit = Exit::ProblemsFound;
            continue;
        }
        report.say("Baked {} into {}.", counted(arena.props.size(), "prop"), id);
        ArenaEdit edit = editArena(project, id, [&](Arena& one) { bake(project, one); });
        for (const std::string& what : edit.dropped) {
            report.say("{} no longer fits, and was removed.", what);
            dropped.items().emplace_back(Value::object({{"arena", id}, {"what", what}}));
        }
        project.apply(std::move(edit.changes));
    }
    project.save();
    if (stale.items().empty()) report.say("No bake is stale.");
    report.json = Value::object({{"stale", std::move(stale)}, {"dropped", std::move(dropped)}});
    return report;
}

Report runArenaCheck(const Arguments& arguments) {
    const Project project(pathFrom(arguments.project));
    Report report;
    Value areas = Value::list();
    Problems warnings;
    for (const std::string& id : arenasOf(project, arguments)) {
        const AssetKey key{AssetKind::Arena, id};
        project.require(key);
        const PackPtr pack = project.packFor({key});
        const Arena& arena = project.assets().arenas.at(id);
        std::ranges::copy(project.problemsOf(key), std::back_inserter(warnings));
        for (const CombatArea& area : arena.areas) {
            const AreaCheck check = checkArea(
                project.assets(), arena, pack->terrain(pack->indexOf(Domain::Arena, id)), area);
            report.say("{}, {}: {}", id, area.id, describe(check));
            for (const Clutter& one : check.clutter)
                report.say("  Clutter at {},{}: {}", one.tile.x, one.tile.y, one.name);
            if (check.free == 0 || !check.clutter.empty()) report.exit = Exit::ProblemsFound;
            areas.items().push_back(toJson(id, area, check));
        }
    }
    if (areas.items().empty())
        report.say(
            R"(There is no combat area. Add one with: foecraft set PROJECT arenas/ID areas.0 '{{"id": "yard", "x": 2, "y": 2, "width": 10, "height": 8}}')");
    sayProblems(warnings, report);
    if (std::ranges::count(warnings, "baked", &Problem::path) > 0)
        report.exit = Exit::ProblemsFound;
    report.json = Value::object({{"areas", std::move(areas)}, {"warnings", toJson(warnings)}});
    return report;
}

}  // namespace foe::cli
