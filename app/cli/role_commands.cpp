#include "assets/model_index.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"

namespace foe::cli {
namespace {

Value toJson(const std::string& registry, const Model& model) {
    return Value::object({{"file", model.file},
                          {"role", model.roleInEffect()},
                          {"confidence", model.confidence},
                          {"reason", model.reason},
                          {"size", listOf(model.size, std::identity())},
                          {"suggested", model.suggested},
                          {"state", std::string(stateOf(model))},
                          {"registry", registry}});
}

void sayModel(const Model& model, Report& report) {
    const std::string_view state = stateOf(model);
    const std::string note =
        state == "suggested" ? fmt::format("{:.0f}%", model.confidence * 100) : std::string(state);
    report.say("  {:<11} {:>10}  {}{}", model.roleInEffect(), note, model.file,
               state == "failed"      ? ": " + model.failure
               : state == "suggested" ? ": " + model.reason
                                      : "");
}

/// The models that the names fit, or without names, all; and of those, the ones that the filter
/// admits.
ModelSelection selected(const Project& project, const Arguments& arguments) {
    if (!arguments.models.role.empty())
        project.require({AssetKind::CombatRole, arguments.models.role});
    if (!arguments.scan.registry.empty())
        project.require({AssetKind::Registry, arguments.scan.registry});
    const ModelIndex index(project.assets().registries);
    std::set<const Model*> named;
    for (const std::string& name : arguments.files) {
        const std::vector<ModelIndex::Entry> found =
            index.find(arguments.scan.registry + "/" + name);
        if (found.empty()) throw Failure(index.roleOf(name).problems());
        for (const ModelIndex::Entry& entry : found) named.insert(entry.model);
    }
    ModelSelection selection;
    for (const auto& [id, registry] : project.assets().registries) {
        if (!arguments.scan.registry.empty() && id != arguments.scan.registry) continue;
        if (const AssetKey key{AssetKind::Registry, id}; project.folder().body(key) == nullptr)
            throw Failure(project.problemsOf(key));
        for (std::size_t i = 0; i < registry.models.size(); ++i) {
            const Model& model = registry.models[i];
            if ((named.empty() || named.contains(&model)) && arguments.models.admits(model))
                selection[id].push_back(i);
        }
    }
    return selection;
}

Report listed(const Project& project, const ModelSelection& selection) {
    Report report;
    Value props = Value::list();
    for (const auto& [id, positions] : selection) {
        report.say("{}:", id);
        for (const std::size_t at : positions) {
            const Model& model = project.assets().registries.at(id).models[at];
            sayModel(model, report);
            props.items().push_back(toJson(id, model));
        }
    }
    if (selection.empty())
        report.say("{}",
                   project.assets().registries.empty()
                       ? "There is no registry. Make one with: foecraft roles scan PROJECT FOLDER"
                       : "No model matches.");
    report.json = Value::object({{"props", std::move(props)}});
    return report;
}

/// Tells of the arenas that a change has left to be baked again.
void sayStale(const Project& project, Report& report) {
    Value stale = Value::list();
    for (const auto& [id, arena] : project.assets().arenas) {
        if (std::ranges::count(project.problemsOf({AssetKind::Arena, id}), "baked",
                               &Problem::path) == 0)
            continue;
        report.say("The arena {0} needs baking: foecraft arena bake PROJECT {0}", id);
        stale.items().emplace_back(id);
    }
    report.json.set("stale", std::move(stale));
}

Report changeRoles(
    const Arguments& arguments,
    const std::function<Project::Changes(const Project&, const ModelSelection&)>& change) {
    Project project(pathFrom(arguments.project));
    const ModelSelection selection = selected(project, arguments);
    project.apply(change(project, selection));
    project.save();
    Report report = listed(project, selection);
    sayStale(project, report);
    return report;
}

}  // namespace

Report runRolesScan(const Arguments& arguments) {
    Project project(pathFrom(arguments.project));
    ScanRequest request = arguments.scan;
    request.folder = pathFrom(arguments.file);
    request.reader.processes = arguments.threads;
    const ScanPlan plan = [&] {
        ProgressLine line(100, "Scanning");
        return planScan(project, request, [&](double share) { line.showShare(share); });
    }();
    project.apply(plan.changes);
    project.save();

    const Registry& registry = plan.registry;
    Report report;
    report.say("{} They are in {}.", summaryOf(plan), fileOf(plan.key));
    report.say("A unit of the pack is {} m. {}", numberText(registry.scale),
               registry.isScaleEstimated()
                   ? registry.estimate.reason + " If that is wrong, give --scale."
                   : "That was given.");
    Value props = Value::list();
    Value failed = Value::list();
    Value gone = Value::list();
    std::map<std::string, std::size_t> counts;
    for (const Model& model : registry.models) {
        if (model.gone) {
            gone.items().emplace_back(model.file);
        } else if (!model.failure.empty()) {
            failed.items().push_back(Value::object({{"file", model.file}, {"why", model.failure}}));
        } else {
            props.items().push_back(toJson(plan.key.id, model));
            ++counts[model.roleInEffect()];
        }
    }
    for (const auto& [role, count] : counts)
        report.say("{:7}  {}", count, role.empty() ? "(no role)" : role);
    for (const Model& model : registry.models) {
        if (arguments.verbose || model.gone || !model.failure.empty()) sayModel(model, report);
    }
    const auto doubtful = std::ranges::count_if(registry.models, [](const Model& model) {
        return ModelFilter{.state = ModelFilter::State::LowConfidence}.admits(model);
    });
    if (doubtful > 0)
        report.say(
            "To see the {} of low confidence: foecraft roles list PROJECT --show low_confidence",
            doubtful);
    report.json = Value::object({{"props", std::move(props)},
                                 {"failed", std::move(failed)},
                                 {"gone", std::move(gone)},
                                 {"registry", plan.key.id},
                                 {"scale", registry.scale},
                                 {"scale_is_estimated", registry.isScaleEstimated()}});
    sayStale(project, report);
    return report;
}

Report runRolesList(const Arguments& arguments) {
    const Project project(pathFrom(arguments.project));
    return listed(project, selected(project, arguments));
}

Report runRolesSet(const Arguments& arguments) {
    return changeRoles(arguments, [&](const Project& project, const ModelSelection& models) {
        const bool clears = arguments.value == "none" && !project.assets().roles.contains("none");
        return withRole(project, models, clears ? "" : arguments.value);
    });
}

Report runRolesAccept(const Arguments& arguments) {
    Arguments unassigned = arguments;
    // Without names, no choice of anyone's is replaced.
    if (arguments.files.empty()) unassigned.models.state = ModelFilter::State::Unassigned;
    return changeRoles(unassigned, withSuggestionsAccepted);
}

}  // namespace foe::cli
