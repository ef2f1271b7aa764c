#include <algorithm>

#include "assets/path.h"
#include "base/json.h"
#include "cli/commands.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "project/editing.h"
#include "project/renaming.h"
#include "project/templates.h"

namespace foe::cli {
namespace {

/// VALUE is JSON. Where a field takes text, a bare word or formula is taken as that text, which
/// spares two layers of quotes in a shell.
Value parseValue(const std::string& text, const Type& type) {
    Result<Value> json = parseJson(text);
    const bool takesOnlyText = type.kind >= FieldKind::Text && type.kind <= FieldKind::Reference;
    if (json && takesOnlyText && json->isNumber()) return text;
    if (json) return std::move(*json);
    const bool takesText = type.kind >= FieldKind::Text && type.kind <= FieldKind::Duration &&
                           type.kind != FieldKind::Scalar;
    if (takesText && !text.starts_with('"')) return text;
    const Problem& problem = json.problems().front();
    throw Failure(fmt::format("VALUE, column {}: {}", problem.column, problem.message));
}

}  // namespace

Project openProject(const Arguments& arguments) {
    Project project(pathFrom(arguments.project));
    if (arguments.allowsExtensions) project.allowExtensions();
    return project;
}

Report runNew(const Arguments& arguments) {
    createProject(pathFrom(arguments.project), arguments.templateId);
    Report report{.json = Value::object(
                      {{"project", arguments.project}, {"template", arguments.templateId}})};
    report.say("Made {} from the {} template.", arguments.project, arguments.templateId);
    return report;
}

Report runValidate(const Arguments& arguments) {
    const Project project(pathFrom(arguments.project));
    const Problems problems = project.problems();
    const auto errors = static_cast<std::uint64_t>(
        std::ranges::count(problems, Severity::Error, &Problem::severity));
    Report report{.json = Value::object({{"problems", toJson(problems)}}),
                  .exit = errors > 0 ? Exit::ProblemsFound : Exit::Done};
    sayProblems(problems, report);
    const std::string files = counted(project.folder().keys().size(), "file");
    if (problems.empty()) {
        report.say("No problems in {}.", files);
    } else {
        report.say("{} and {} in {}.", counted(errors, "error"),
                   counted(problems.size() - errors, "warning"), files);
    }
    return report;
}

Report runList(const Arguments& arguments) {
    const AssetKind kind = parseKind(arguments.kind);
    const Project project(pathFrom(arguments.project));
    std::vector<AssetKey> keys = project.folder().keys();
    std::erase_if(keys, [&](const AssetKey& key) { return key.kind != kind; });
    std::size_t width = 0;
    for (const AssetKey& key : keys) width = std::max(width, key.id.size());

    Report report;
    report.json.set("items", listOf(keys, [&](const AssetKey& key) {
                        const std::string name = displayName(project.assets(), key);
                        report.say("{:{}}  {}{}", key.id, width, name,
                                   hasErrors(project.problemsOf(key)) ? " (has errors)" : "");
                        return Value::object({{"id", key.id}, {"name", name}});
                    }));
    if (keys.empty()) report.say("There are no {}.", infoOf(kind).row->key);
    return report;
}

Report runCreate(const Arguments& arguments) {
    const AssetKey key = parseKey(arguments.asset);
    Project project(pathFrom(arguments.project));
    const bool fromIsKey = arguments.from.find('/') != std::string::npos;
    const AssetKey source =
        fromIsKey ? parseKey(arguments.from) : AssetKey{key.kind, arguments.from};
    if (source.kind != key.kind) throw Failure("--from must name an asset of the same kind.");
    project.apply({{key, newAsset(project, key, source.id)}});
    project.save();

    Report report{.json =
                      Value::object({{"file", fileOf(key)}, {"value", project.effective(key)}})};
    report.say("Created {}.", fileOf(key));
    sayProblems(project.problemsOf(key), report);
    return report;
}

Report runRename(const Arguments& arguments) {
    const AssetKey key = parseKey(arguments.asset);
    Project project(pathFrom(arguments.project));
    const AssetKey moved = arguments.to.find('/') != std::string::npos
                               ? parseKey(arguments.to)
                               : AssetKey{key.kind, arguments.to};
    if (moved.kind != key.kind) throw Failure("NEW must be an id of the same kind of asset.");
    const Project::Changes changes = renamed(project, key, moved.id);
    project.apply(changes);
    project.save();

    std::vector<std::string> updated;
    for (const auto& [other, body] : changes) {
        if (other != key && other != moved) updated.push_back(fileOf(other));
    }
    Report report{.json = Value::object({{"file", fileOf(moved)},
                                         {"value", project.effective(moved)},
                                         {"updated", listOf(updated, std::identity())}})};
    if (changes.empty()) {
        report.say("{} has that id already.", fileOf(key));
    } else {
        report.say("Renamed {} to {}, and updated {}.", fileOf(key), fileOf(moved),
                   counted(updated.size(), "other file"));
    }
    for (const AssetKey& other : project.folder().keys()) {
        if (project.folder().damage(other) != nullptr)
            report.say("{} cannot be read, so it may still use the old id.", fileOf(other));
    }
    return report;
}

Report runGet(const Arguments& arguments) {
    const AssetKey key = parseKey(arguments.asset);
    const Project project(pathFrom(arguments.project));
    const Value value = valueOf(project, key, arguments.path);
    return {writeJson(value), Value::object({{"value", value}})};
}

Report runSet(const Arguments& arguments) {
    const AssetKey key = parseKey(arguments.asset);
    Project project(pathFrom(arguments.project));
    project.require(key);
    const Type& type = *valueOrThrow(typeAt(*infoOf(key.kind).type, arguments.path), fileOf(key));
    const Value body = withValue(project, key, arguments.path, parseValue(arguments.value, type));
    applyIfSound(project, {{key, body}});
    project.save();

    const Value whole = project.effective(key);
    const Value* now = valueAt(whole, arguments.path);
    Report report{.json = Value::object({{"value", now != nullptr ? *now : Value()}})};
    // A list or a record is echoed as the file has it, without all of its defaults.
    const Value* stored = type.kind >= FieldKind::Record ? valueAt(body, arguments.path) : nullptr;
    report.say("{}: {} is now {}", fileOf(key), arguments.path,
               now != nullptr ? writeJsonLine(stored != nullptr ? *stored : *now) : "removed");
    sayProblems(project.problemsOf(key), report);
    return report;
}

}  // namespace foe::cli
