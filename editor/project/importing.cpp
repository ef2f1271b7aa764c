#include "project/importing.h"

#include <algorithm>

#include <fmt/format.h>

#include "assets/value_io.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "project/level_import.h"
#include "sheets/grid.h"

namespace foe {
namespace {

const Importer& importerFor(const Plugins& plugins, const SourceFile& source,
                            const std::string& file) {
    std::vector<std::string> labels{"a spreadsheet (.csv, .tsv, .xlsx)"};
    for (const auto& importer : plugins.importers) {
        if (importer->recognises(source)) return *importer;
        labels.push_back(importer->label());
    }
    labels.emplace_back("a level as a glTF scene (.gltf, .glb)");
    throw Failure("Foecraft cannot import this file. It reads " + join(labels, "; ") + ".", file);
}

void refuseIf(bool isMistake, const char* message, const std::string& file) {
    if (isMistake) throw Failure(message, file);
}

}  // namespace

std::string summaryOf(const ImportPlan& plan) {
    const KindInfo& kind = infoOf(plan.kind);
    const bool isOne = plan.imported.size() == 1;
    const std::string support =
        plan.supporting.empty()
            ? ""
            : fmt::format(", with {} that {}", counted(plan.supporting.size(), "other asset"),
                          isOne ? "it needs" : "they need");
    return fmt::format("Imported {} {}{}.", plan.imported.size(),
                       isOne ? kind.singular : kind.row->key, support);
}

std::vector<std::pair<std::string, std::vector<const Skipped*>>> byReason(
    const std::vector<Skipped>& skipped) {
    std::map<std::string, std::vector<const Skipped*>> groups;
    for (const Skipped& one : skipped) groups[one.why].push_back(&one);
    std::vector<std::pair<std::string, std::vector<const Skipped*>>> sorted(groups.begin(),
                                                                            groups.end());
    std::ranges::stable_sort(sorted, std::greater<>(),
                             [](const auto& group) { return group.second.size(); });
    return sorted;
}

bool hasChoices(const Plugins& plugins, const std::filesystem::path& file) {
    constexpr std::size_t kQuickLook = 4 * limits::kMebibyte;
    const Result<std::string> bytes = readFile(file, kQuickLook);
    const SourceFile source{textOf(file.filename()), bytes ? *bytes : std::string_view()};
    return isLevel(file) || std::ranges::any_of(plugins.importers, [&](const auto& importer) {
               return importer->kind() == AssetKind::Arena && importer->recognises(source);
           });
}

bool isSpreadsheet(const Plugins& plugins, const std::filesystem::path& file) {
    return sheets::isSheetName(textOf(file.filename())) && !hasChoices(plugins, file);
}

ImportPlan planImport(const Project& project, const Plugins& plugins,
                      const std::filesystem::path& file, const ImportOptions& options,
                      const ProgressHook& progress) {
    const std::string name = textOf(file);
    constexpr const char* kNothingToMap = "It has no layers, so there is nothing to map.";
    if (isLevel(file)) {
        refuseIf(!options.mapping.empty(), kNothingToMap, name);
        return planLevelImport(project, file, options, progress);
    }
    refuseIf(options.scale.has_value(), "Only a level has a scale. A map has a tile size.", name);
    const std::string bytes = valueOrThrow(readFile(file, limits::kImportBytes), name);
    const SourceFile source{textOf(file.filename()), bytes, options.mapping, options.tileSize};
    const Importer& importer = importerFor(plugins, source, name);
    Import import = valueOrThrow(importer.read(source, project.assets()), name);
    refuseIf(!options.mapping.empty() && import.parts.empty(), kNothingToMap, name);
    refuseIf(options.tileSize && importer.kind() != AssetKind::Arena, "Only a map has a tile size.",
             name);

    ImportPlan plan{.kind = importer.kind(),
                    .skipped = std::move(import.skipped),
                    .parts = std::move(import.parts),
                    .uses = std::move(import.uses)};
    for (const AssetKey& key : keysOf(import.assets)) {
        if (key == settingsKey()) continue;
        // An id becomes a file's name, so no importer is trusted with it.
        if (const auto fault = idFault(key.id)) throw Failure(*fault, name);
        if (key.kind == plan.kind) {
            plan.imported.push_back(key.id);
        } else {
            plan.supporting.push_back(key);
        }

        const Value* old = project.folder().body(key);
        Value body = old != nullptr ? *old : Value::object();
        for (const Field& field : infoOf(key.kind).type->fields) {
            if (importer.supplies(key.kind, field.key)) body.erase(field.key);
        }
        Value fields = toSparseValue(*infoOf(key.kind).type, findAsset(import.assets, key));
        for (auto& [field, value] : fields.members()) body.set(field, std::move(value));
        if (old != nullptr && *old == body) continue;
        if (old != nullptr) plan.updated.push_back(key);
        plan.changes[key] = std::move(body);
    }
    return plan;
}

}  // namespace foe
