#include <algorithm>

#include "bundled_plugins.h"
#include "cli/commands.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "project/editing.h"
#include "project/exporting.h"
#include "project/importing.h"
#include "project/schemas.h"

namespace foe::cli {
namespace {

void saySkipped(const std::vector<Skipped>& skipped, bool verbose, Report& report) {
    if (skipped.empty()) return;
    report.say("\n{} could not be represented in full:", counted(skipped.size(), "thing"));
    if (verbose) {
        for (const Skipped& one : skipped) report.say("  {}: {}. {}", one.id, one.what, one.why);
        return;
    }
    for (const auto& [why, group] : byReason(skipped)) report.say("{:6}  {}", group.size(), why);
    report.say("To see each one, add --verbose or --json.");
}

Report deliver(std::vector<ExportedFile> files, const Arguments& arguments) {
    if (arguments.out.empty()) throw Failure("--out is empty. Name a folder, or . for this one.");
    const std::filesystem::path folder = pathFrom(arguments.out);
    const std::vector<PlannedFile> plan = planExport(std::move(files), folder);
    if (!arguments.check) writeExport(plan, folder);

    Report report;
    Value paths = Value::list();
    Value stale = Value::list();
    for (const PlannedFile& planned : plan) {
        const std::string path = textOf(folder / pathFrom(planned.file.path));
        paths.items().emplace_back(path);
        if (planned.state == PlannedFile::State::Same) {
            report.say("{} is up to date.", path);
        } else if (arguments.check) {
            report.say("{} is {}. Run this again without --check.", path,
                       planned.state == PlannedFile::State::New ? "missing" : "stale");
            stale.items().emplace_back(path);
            report.exit = Exit::ProblemsFound;
        } else {
            report.say("Wrote {}.", path);
        }
    }
    report.json = Value::object({{"files", std::move(paths)}, {"stale", std::move(stale)}});
    return report;
}

}  // namespace

Report runImport(const Arguments& arguments) {
    Project project(pathFrom(arguments.project));
    const ImportPlan plan =
        planImport(project, bundledPlugins(), pathFrom(arguments.file), arguments.import);
    const KindInfo& kind = infoOf(plan.kind);
    if (!arguments.kind.empty() && parseKind(arguments.kind) != plan.kind) {
        throw Failure(fmt::format("It holds {}, not {}.", kind.row->key, arguments.kind),
                      arguments.file);
    }
    applyIfSound(project, plan.changes);
    project.save();

    Report report;
    report.say("{}", summaryOf(plan));
    for (const AssetKey& key : plan.updated) report.say("Updated {}.", fileOf(key));
    for (const MappedPart& part : plan.parts)
        report.say("  {}: {}, as {}{}", part.name, part.detail, part.use,
                   part.isGuess ? " (a guess)" : "");
    if (std::ranges::any_of(plan.parts, &MappedPart::isGuess))
        report.say("To choose otherwise, import it again with --map LAYER=ROLE.");
    saySkipped(plan.skipped, arguments.verbose, report);
    report.json = Value::object(
        {{"imported", listOf(plan.imported, std::identity())},
         {"supporting", listOf(plan.supporting, keyText)},
         {"updated", listOf(plan.updated, keyText)},
         {"mapping", listOf(plan.parts,
                            [](const MappedPart& part) {
                                return Value::object({{"name", part.name},
                                                      {"use", part.use},
                                                      {"guessed", part.isGuess}});
                            })},
         {"skipped", listOf(plan.skipped, [](const Skipped& one) {
              return Value::object({{"id", one.id}, {"what", one.what}, {"why", one.why}});
          })}});
    return report;
}

Report runExport(const Arguments& arguments) {
    const Plugins plugins = bundledPlugins();
    const Exporter& exporter = exporterFor(plugins, arguments.target);
    const Project project(pathFrom(arguments.project));
    Report report = deliver(exporter.files(*project.pack()), arguments);
    sayProblems(project.problems(), report);
    report.json.set("warnings", toJson(project.problems()));
    return report;
}

Report runSchemas(const Arguments& arguments) {
    return deliver(assetSchemas(), arguments);
}

}  // namespace foe::cli
