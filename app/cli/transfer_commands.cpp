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

std::filesystem::path outFolder(const Arguments& arguments) {
    if (arguments.out.empty()) throw Failure("--out is empty. Name a folder, or . for this one.");
    return pathFrom(arguments.out);
}

std::string lineAbout(const std::string& path, PlannedFile::State state, bool isWritten) {
    using State = PlannedFile::State;
    if (state >= State::Same) return fmt::format("{} is {}.", path, describe(state));
    if (isWritten)
        return fmt::format("{} {}.", state == State::Obsolete ? "Removed" : "Wrote", path);
    if (state == State::InTheWay) return path + " is in the way: no export wrote it.";
    if (state == State::Obsolete) return path + " is no longer exported.";
    return path + (state == State::New ? " is missing." : " is stale.");
}

Report deliver(const ExportPlan& plan, const Arguments& arguments) {
    constexpr std::size_t kMostListed = 12;
    if (!arguments.check) writeExport(plan, arguments.force);

    Report report;
    Value paths = Value::list();
    Value stale = Value::list();
    const std::size_t due = plan.due();
    for (const PlannedFile& planned : plan.files) {
        const std::string path = textOf(plan.folder / pathFrom(planned.file.path));
        if (planned.state != PlannedFile::State::Obsolete) paths.items().emplace_back(path);
        if (planned.isDue() && arguments.check) stale.items().emplace_back(path);
        if (arguments.verbose || (planned.isDue() && due <= kMostListed))
            report.say("{}", lineAbout(path, planned.state, !arguments.check));
    }
    if (due == 0) {
        report.say("{} is up to date.", textOf(plan.folder));
    } else if (arguments.check) {
        report.say("{} is stale in {}. Run this again without --check.", textOf(plan.folder),
                   counted(due, "file"));
        report.exit = Exit::ProblemsFound;
    } else {
        if (due > kMostListed) report.say("{}", summaryOf(plan, true));
        if (!plan.nextSteps.empty()) report.say("{}", plan.nextSteps);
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
    const ExportPlan plan = planExport(project, exporter, outFolder(arguments));
    Report report = deliver(plan, arguments);
    Problems warnings = project.problems();
    for (const std::string& warning : plan.warnings) {
        Problem& added = warnings.emplace_back(Problem{.message = warning, .file = arguments.out});
        added.severity = Severity::Warning;
    }
    sayProblems(warnings, report);
    report.json.set("warnings", toJson(warnings));
    return report;
}

Report runSchemas(const Arguments& arguments) {
    return deliver(planFiles(assetSchemas(), outFolder(arguments)), arguments);
}

}  // namespace foe::cli
