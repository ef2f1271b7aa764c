#include <algorithm>

#include "bundled_plugins.h"
#include "cli/commands.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "project/exporting.h"
#include "project/schemas.h"
#include "sheets/asset_table.h"
#include "sheets/layout.h"

namespace foe::cli {
namespace {

std::filesystem::path outFolder(const Arguments& arguments) {
    if (arguments.out.empty()) throw Failure("--out is empty. Name a folder, or . for this one.");
    return pathFrom(arguments.out);
}

std::string lineAbout(const std::string& path, PlannedFile::State state, bool isWritten) {
    using State = PlannedFile::State;
    if (state >= State::Same) return fmt::format("{} is {}.", path, describe(state));
    if (isWritten)
        return fmt::format("{} {}.", state == State::Obsolete ? "Removed" : "Wrote", path);
    if (state == State::InTheWay) return path + " is in the way: no export wrote it as it is.";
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

Report exportSheets(const Arguments& arguments) {
    const Project project(pathFrom(arguments.project));
    std::vector<ExportedFile> files;
    for (const AssetKind kind :
         arguments.kind.empty() ? sheets::sheetKinds() : std::vector{parseKind(arguments.kind)}) {
        std::string csv = kind < AssetKind::Sheet ? sheets::csvOf(project, kind) : "";
        if (!csv.empty()) files.push_back({infoOf(kind).row->key + ".csv", std::move(csv)});
    }
    if (files.empty()) throw Failure("The project has none of its own to put in a sheet.");
    Report report = deliver(planEditableFiles(files, outFolder(arguments), "csv"), arguments);
    for (const ExportedFile& file : std::span(files).first(arguments.check ? 0 : files.size()))
        sheets::keepExportedCopy(project, parseKind(file.path.substr(0, file.path.rfind('.'))),
                                 file.bytes);
    report.json.set("warnings", Value::list());
    return report;
}

}  // namespace

Report runExport(const Arguments& arguments) {
    if (arguments.target == "csv") return exportSheets(arguments);
    if (!arguments.kind.empty())
        throw Failure("--kind is only for --target csv. A game gets every kind.");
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
    const ExportPlan plan = planFiles(assetSchemas(), outFolder(arguments));
    if (!arguments.check) {
        for (const PlannedFile& planned : plan.files)
            requireReplaceable(plan.folder / pathFrom(planned.file.path), {"\"Foecraft "});
    }
    return deliver(plan, arguments);
}

}  // namespace foe::cli
