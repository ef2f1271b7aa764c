#include "project/level_import.h"

#include <fmt/format.h>

#include "assets/arena_fitting.h"
#include "assets/model_index.h"
#include "base/json.h"
#include "base/limits.h"
#include "io/failure.h"
#include "io/files.h"
#include "project/editing.h"
#include "project/scanning.h"
#include "props/baking.h"
#include "props/placement.h"

namespace foe {
namespace {

/// `Barrel (2)`, `Barrel.002`, `Barrel_2` and `Barrel2` give `Barrel`.
std::string withoutCopyNumber(std::string_view name) {
    const std::size_t last = name.find_last_not_of("0123456789 ._-()");
    return std::string(last == std::string_view::npos ? name : name.substr(0, last + 1));
}

double toMillimetres(double metres) {
    return std::round(metres * 1000) / 1000 + 0.0;
}

/// Works out, for each of a level's models, the prop that a copy of it is.
class Casting {
public:
    Casting(const Project& project, const AssetKey& own, double scale)
        : assets_(project.assets()),
          known_(assets_.registries),
          suggester_(assets_.roles),
          own_(own.id),
          scale_(scale) {}

    PlacedProp cast(const ModelReading& model, const Shape& shape) {
        for (const std::string& name : model.names) {
            // Blender adds ".002" to a name that may end in a number of its own.
            for (const std::string& stem :
                 {name, name.substr(0, name.find_last_of(". ")), withoutCopyNumber(name)}) {
                if (std::optional<PlacedProp> copy = copyOfKnown(stem, shape)) return *copy;
            }
        }
        const std::string stem = nameOf(model);
        std::string file = stem;
        for (int number = 2; !files_.insert(file).second; ++number)
            file = fmt::format("{} {}", stem, number);
        found.push_back({.file = file, .shape = model.shape});
        return {.registry = own_, .model = file};
    }

    std::string nameOf(const ModelReading& model) const {
        auto name = std::ranges::find_if(model.names, [&](const std::string& one) {
            return isUtf8(one) && !suggester_.glossary().find(one).empty();
        });
        if (name == model.names.end())
            name = std::ranges::find_if(
                model.names, [](const std::string& one) { return isUtf8(one) && !one.empty(); });
        std::string plain = name == model.names.end() ? "Mesh" : withoutCopyNumber(*name);
        std::ranges::replace_if(
            plain,
            [](char one) {
                return one == '/' || one == '\\' || one == '.' || (one >= 0 && one < ' ');
            },
            '_');
        return plain;
    }

    const Suggester& suggester() const { return suggester_; }

    /// The models that no other registry has.
    std::vector<FoundModel> found;

private:
    /// It must have the same name and the same proportions.
    std::optional<PlacedProp> copyOfKnown(const std::string& name, const Shape& shape) const {
        for (const auto& [registry, model] : known_.find(name)) {
            if (*registry == own_ || model->size.size() != 3 || model->gone) continue;
            const Vec3 size{model->size[0], model->size[1], model->size[2]};
            const double length = distanceBetween({}, shape.size());
            const double ratio = length / distanceBetween({}, size);
            const double scale =
                toMillimetres(ratio * scale_ / assets_.registries.at(*registry).scale);
            if (distanceBetween(size * ratio, shape.size()) < 0.03 * length && scale > 0.01 &&
                scale < 100)
                return PlacedProp{.registry = *registry, .model = model->file, .scale = scale};
        }
        return std::nullopt;
    }

    const Assets& assets_;
    ModelIndex known_;
    Suggester suggester_;
    std::string own_;
    double scale_;
    std::set<std::string> files_;
};

Reading readLevel(const std::filesystem::path& file, double scale, const ProgressHook& progress) {
    Reading level;
    readInChildren(
        {&file, 1},
        {.arguments = {"level", numberText(scale)}, .patience = std::chrono::minutes(10)},
        [&](std::size_t /*index*/, Reading reading) { level = std::move(reading); }, progress);
    if (!level.models.front().failure.empty())
        throw Failure(level.models.front().failure, textOf(file));
    return level;
}

/// Gives an arena the tiles that its props need, which are in the level's metres until then. What
/// was painted or marked on it stays where it is in the level.
void fitAround(const Assets& assets, Arena& arena, bool keepsTiles, const std::string& file) {
    Box all;
    PropFinder find(assets);
    for (const PlacedProp& prop : arena.props) {
        for (const Slab& slab : find(prop).slabs) {
            for (const Vec3& corner : coreOf(slab, arena.tileSize).corners()) all.include(corner);
        }
    }
    const double left = std::floor(all.left);
    const double top = std::floor(all.top);
    const double width = std::floor(all.right) - left + 1;
    const double height = std::floor(all.bottom) - top + 1;
    if (!(std::max(width, height) <= limits::kArenaSide)) {
        throw Failure(
            fmt::format("It is {0:.0f} x {1:.0f} m, and an arena is limited to {2} x {2} "
                        "tiles. Give larger tiles, or another scale.",
                        width * arena.tileSize, height * arena.tileSize, limits::kArenaSide),
            file);
    }
    const GroundPoint before =
        std::exchange(arena.origin, {left * arena.tileSize + 0.0, top * arena.tileSize + 0.0});
    const Tile shift{static_cast<int>(std::lround(before.x / arena.tileSize - left)),
                     static_cast<int>(std::lround(before.z / arena.tileSize - top))};
    if (!keepsTiles) {
        arena.tiles.clear();
        arena.heights.clear();
    }
    resize(arena, static_cast<int>(width), static_cast<int>(height), shift);
    for (PlacedProp& prop : arena.props) {
        prop.x = toMillimetres(prop.x - arena.origin.x);
        prop.z = toMillimetres(prop.z - arena.origin.z);
    }
}

/// A copy that is where it was keeps the role that it was given.
void keepOverrides(const Arena& old, Arena& arena) {
    for (const PlacedProp& given : old.props) {
        if (given.role.empty()) continue;
        for (PlacedProp& prop : arena.props) {
            if (prop.model == given.model &&
                std::hypot(prop.x - given.x - old.origin.x, prop.z - given.z - old.origin.z) < 0.01)
                prop.role = given.role;
        }
    }
}

}  // namespace

bool isLevel(const std::filesystem::path& file) {
    const std::string extension = lowerCase(textOf(file.extension()));
    return extension == ".gltf" || extension == ".glb";
}

ImportPlan planLevelImport(const Project& project, const std::filesystem::path& file,
                           const ImportOptions& options, const ProgressHook& progress) {
    const AssetKey key{AssetKind::Arena,
                       valueOrThrow(SourceFile{textOf(file.filename())}.stemAsId(), textOf(file))};
    const AssetKey own = registryFor(project, file);
    project.requireReadable({{key, std::nullopt}});
    const bool isAgain = project.folder().contains(key);
    if (isAgain && !project.folder().contains(own))
        throw Failure("The project has an arena " + inQuotes(key.id) +
                          " that is not from this file. Rename the file, or that arena.",
                      textOf(file));

    Assets assets{.roles = project.assets().roles, .registries = project.assets().registries};
    Registry& registry = assets.registries[own.id];
    const double scaleBefore = registry.scale;
    registry.scale = options.scale.value_or(registry.scale);
    registry.source = sourceText(project, file);
    const std::filesystem::path source = sourceOf(project, registry);
    const Reading level = readLevel(source, registry.scale, progress);

    ImportPlan plan{.kind = AssetKind::Arena, .imported = {key.id}, .supporting = {own}};
    Casting casting(project, own, registry.scale);
    ModelCache cache(project.folder().path(), Database::Access::Create);
    std::vector<std::optional<PlacedProp>> props;
    for (const ModelReading& model : level.models) {
        const Shape shape = shapeFrom(model.shape).value();
        if (shape.low.y * registry.scale > kUnitHeight) {
            props.emplace_back();
            plan.skipped.push_back({key.id, casting.nameOf(model), "It is above a unit's head."});
            continue;
        }
        const PlacedProp& prop = *props.emplace_back(casting.cast(model, shape));
        if (prop.registry == own.id) cache.keep(source / pathFrom(prop.model), model);
    }
    assess(registry, casting.found, casting.suggester(), Revisit::Unassigned);
    std::erase_if(registry.models,
                  [](const Model& model) { return model.gone && !model.isManual(); });

    const Arena old = isAgain ? project.assets().arenas.at(key.id) : Arena();
    Arena arena = old;
    arena.tileSize = options.tileSize.value_or(old.tileSize);
    arena.props.clear();
    for (const LevelNode& node : level.nodes) {
        if (!props.at(node.model)) continue;
        PlacedProp& prop = arena.props.emplace_back(*props[node.model]);
        prop.x = node.x * registry.scale;
        prop.z = node.z * registry.scale;
        prop.rotation = std::round(node.rotation * 100) / 100 + 0.0;
        prop.scale = toMillimetres(prop.scale * node.scale);
    }
    if (arena.props.empty()) throw Failure("Nothing in it stands on the ground.", textOf(file));
    keepOverrides(old, arena);
    fitAround(assets, arena,
              isAgain && arena.tileSize == old.tileSize && registry.scale == scaleBefore,
              textOf(file));
    bake(assets, arena);
    for (std::string& what : dropStrays(assets, arena))
        plan.skipped.push_back(
            {key.id, std::move(what), "It does not fit the level as it is now."});

    for (const auto& [changed, asset] :
         {std::pair<AssetKey, const void*>{key, &arena}, {own, &registry}}) {
        Value body = withStruct(project, changed, asset);
        if (body == project.folder().copyOf(changed)) continue;
        if (project.folder().contains(changed)) plan.updated.push_back(changed);
        plan.changes[changed] = std::move(body);
    }
    return plan;
}

}  // namespace foe
