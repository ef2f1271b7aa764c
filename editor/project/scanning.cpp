#include "project/scanning.h"

#include <fmt/format.h>

#include "assets/value_io.h"
#include "base/json.h"
#include "base/limits.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "project/editing.h"
#include "project/thin_changes.h"

namespace foe {

namespace fs = std::filesystem;

namespace {

fs::path inFull(const fs::path& path) {
    std::error_code error;
    const fs::path full = weakly_canonical(absolute(path, error), error).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

ProgressHook partOf(const ProgressHook& progress, double from, double to) {
    if (!progress) return {};
    return [&progress, from, to](double share) { progress(from + share * (to - from)); };
}

// A registry can have tens of thousands of entries, so only those that change are rewritten.
Project::Changes withEntries(const Project& project, const ModelSelection& models,
                             const std::function<void(const Model&, Value&)>& edit) {
    Project::Changes changes;
    for (const auto& [id, positions] : models) {
        const AssetKey key{AssetKind::Registry, id};
        project.requireReadable({{key, std::nullopt}});
        if (positions.empty()) continue;
        const std::vector<Model>& all = project.assets().registries.at(id).models;
        changes[key] = withEdited(*project.folder().body(key), "models", positions,
                                  [&](std::size_t at, Value& entry) { edit(all.at(at), entry); });
    }
    return changes;
}

}  // namespace

fs::path sourceOf(const Project& project, const Registry& registry) {
    return inFull(project.folder().path() / pathFrom(registry.source));
}

std::string sourceText(const Project& project, const fs::path& source) {
    const std::u8string text =
        inFull(source).lexically_proximate(inFull(project.folder().path())).generic_u8string();
    return {text.begin(), text.end()};
}

AssetKey registryFor(const Project& project, const fs::path& source) {
    for (const auto& [id, registry] : project.assets().registries) {
        if (!registry.source.empty() && sourceOf(project, registry) == inFull(source))
            return {AssetKind::Registry, id};
    }
    const std::string name = textOf(inFull(source).stem());
    // A registry that cannot be read may be this folder's, with manual choices in it.
    const AssetKey namesake{AssetKind::Registry, idFromName(name)};
    project.requireReadable({{namesake, std::nullopt}});
    return {AssetKind::Registry, freeId(project, AssetKind::Registry, name)};
}

ScanPlan planScan(const Project& project, const ScanRequest& request,
                  const ProgressHook& progress) {
    if (request.folder.empty()) throw Failure("Name the folder that holds the models.");
    ScanPlan plan{request.registry.empty() ? registryFor(project, request.folder)
                                           : AssetKey{AssetKind::Registry, request.registry}};
    project.requireReadable({{plan.key, std::nullopt}});
    const auto old = project.assets().registries.find(plan.key.id);
    const bool isNew = old == project.assets().registries.end();
    if (isNew) requireFreeId(project, plan.key);
    Registry& registry = plan.registry = isNew ? Registry() : old->second;
    registry.source = sourceText(project, request.folder);
    if (!isUtf8(registry.source)) throw Failure("The folder's path is not UTF-8 text. Rename it.");

    registry.isObjZUp = request.isObjZUp.value_or(registry.isObjZUp);
    ReaderSettings reader = request.reader;
    if (registry.isObjZUp) reader.arguments = {"z-up-models"};
    ModelCache cache(project.folder().path(), Database::Access::Create);
    const std::vector<FoundModel> found =
        readFolder(inFull(request.folder), cache, reader, partOf(progress, 0, 0.9));
    if (found.empty() && registry.models.empty())
        throw Failure("It has no model. A scan reads .gltf, .glb, .obj and .fbx files.",
                      textOf(request.folder));

    const Suggester suggester(project.assets().roles);
    if (request.scale) {
        registry.scale = *request.scale;
        registry.estimate = {};
    } else if (!found.empty() &&
               (registry.models.empty() || request.estimatesScale || registry.isScaleEstimated())) {
        ScaleEstimate estimate = scaleOf(found, suggester);
        registry.scale = std::clamp(estimate.scale, limits::kLeastScale, limits::kMostScale);
        registry.estimate = {registry.scale, std::move(estimate.reason)};
    }
    std::map<std::string, std::string> before;
    for (const Model& model : registry.models) before[model.file] = model.roleInEffect();
    assess(registry, found, suggester, request.revisit, partOf(progress, 0.9, 1));
    for (const Model& model : registry.models) {
        const auto known = before.find(model.file);
        plan.added += known == before.end() ? 1 : 0;
        plan.changed += known != before.end() && known->second != model.roleInEffect() ? 1 : 0;
    }

    Value body = withStruct(project, plan.key, &registry);
    if (writeJson(body).size() > limits::kAssetBytes * 7 / 8) {
        throw Failure(fmt::format("Its {} are too many for one registry, whose file is limited to "
                                  "16 MiB. Scan the folders in it one by one.",
                                  counted(found.size(), "model")),
                      textOf(request.folder));
    }
    if (isNew || body != *project.folder().body(plan.key)) plan.changes[plan.key] = std::move(body);
    return plan;
}

std::string summaryOf(const ScanPlan& plan) {
    const auto count = [&](std::string_view state) {
        return static_cast<std::size_t>(std::ranges::count(plan.registry.models, state, stateOf));
    };
    std::vector<std::string> news;
    for (const auto& [number, what] : {std::pair{plan.added, "new"},
                                       {plan.changed, "with another role"},
                                       {count("failed"), "failed"},
                                       {count("gone"), "gone"}}) {
        if (number > 0) news.push_back(fmt::format("{} {}", fmt::group_digits(number), what));
    }
    return fmt::format("Scanned {}: {}.",
                       counted(plan.registry.models.size() - count("gone"), "model"),
                       news.empty() ? "no role has changed" : join(news, ", "));
}

Project::Changes withRole(const Project& project, const ModelSelection& models,
                          const std::string& role) {
    if (!role.empty()) project.require({AssetKind::CombatRole, role});
    return withEntries(project, models, [&](const Model& /*model*/, Value& entry) {
        entry.erase("accepted");
        entry.set("role", role);
        if (role.empty()) entry.erase("role");
    });
}

Project::Changes withSuggestionsAccepted(const Project& project, const ModelSelection& models) {
    return withEntries(project, models, [](const Model& model, Value& entry) {
        if (model.suggested.empty()) return;
        entry.set("role", model.suggested);
        entry.set("accepted", true);
    });
}

Project::Changes withoutGone(const Project& project, const ModelSelection& models) {
    Project::Changes changes = withEntries(project, models, [](const Model& model, Value& entry) {
        if (model.gone) entry = {};
    });
    for (auto& [key, body] : changes) {
        body = filled(std::move(*body), *project.folder().body(key));
        std::erase_if(body->find("models")->items(),
                      [](const Value& entry) { return entry.isNull(); });
    }
    return changes;
}

bool ModelFilter::admits(const Model& model) const {
    if (!role.empty() && model.roleInEffect() != role) return false;
    const std::array isOfState{
        true,
        model.role.empty(),
        model.role.empty() && model.confidence < kLowConfidence && model.failure.empty(),
        model.isManual(),
        !model.failure.empty() && !model.gone,
        model.gone};
    if (!isOfState[static_cast<std::size_t>(state)]) return false;
    if (search.empty()) return true;
    const std::string path = lowerCase(model.file);
    for (std::size_t from = 0, to = 0; from < search.size(); from = to + 1) {
        to = std::min(search.find(' ', from), search.size());
        if (path.find(lowerCase(std::string_view(search).substr(from, to - from))) ==
            std::string::npos)
            return false;
    }
    return true;
}

std::string_view stateOf(const Model& model) {
    if (model.gone) return "gone";
    if (!model.failure.empty()) return "failed";
    if (!model.role.empty()) return model.isManual() ? "manual" : "accepted";
    return model.suggested.empty() ? "unassigned" : "suggested";
}

}  // namespace foe
