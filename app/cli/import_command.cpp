#include "assets/names.h"
#include "base/limits.h"
#include "bundled_plugins.h"
#include "cli/commands.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "project/editing.h"
#include "sheets/folder_import.h"

namespace foe::cli {
namespace {

using sheets::CellChange;
using sheets::SheetPlan;

void saySkipped(const std::vector<Skipped>& skipped, bool verbose, Report& report) {
    if (skipped.empty()) return;
    report.say("\n{} could not be represented in full:", counted(skipped.size(), "thing"));
    if (verbose) {
        for (const Skipped& one : skipped)
            report.say("  {}{}. {}", one.id.empty() ? "" : one.id + ": ", one.what, one.why);
        return;
    }
    for (const auto& [why, group] : byReason(skipped)) report.say("{:6}  {}", group.size(), why);
    report.say("To see each one, add --verbose or --json.");
}

Value importJson(const ImportPlan& plan, bool isWritten) {
    const auto partJson = [](const MappedPart& part) {
        return Value::object({{"name", part.name}, {"use", part.use}, {"guessed", part.isGuess}});
    };
    const auto skippedJson = [](const Skipped& one) {
        return Value::object({{"id", one.id}, {"what", one.what}, {"why", one.why}});
    };
    return Value::object({{"imported", listOf(plan.imported, std::identity())},
                          {"supporting", listOf(plan.supporting, keyText)},
                          {"updated", listOf(plan.updated, keyText)},
                          {"mapping", listOf(plan.parts, partJson)},
                          {"skipped", listOf(plan.skipped, skippedJson)},
                          {"written", isWritten}});
}

Value cellsJson(const SheetPlan& plan, CellChange::State state) {
    Value list = Value::list();
    for (const CellChange& cell : plan.cells) {
        if (cell.state != state) continue;
        const Value winner = !cell.winner                          ? Value()
                             : cell.winner == sheets::Prefer::Here ? "here"
                                                                   : "sheet";
        list.items().push_back(Value::object({{"id", cell.id},
                                              {"path", cell.path},
                                              {"row", cell.row},
                                              {"here", cell.here},
                                              {"sheet", cell.sheet},
                                              {"winner", winner}}));
    }
    return list;
}

Value sheetJson(const SheetPlan& plan, bool isWritten) {
    Value json = importJson(plan.import, isWritten);
    json.set("kind", infoOf(plan.layout.kind).row->key);
    json.set("added", listOf(plan.added, std::identity()));
    json.set("changed_cells", cellsJson(plan, CellChange::State::Updated));
    json.set("edited_here", cellsJson(plan, CellChange::State::Edited));
    json.set("conflicts", cellsJson(plan, CellChange::State::Conflict));
    json.set("gone", listOf(plan.gone, std::identity()));
    json.set("removed", listOf(plan.removed, std::identity()));
    for (const Domain domain : {Domain::Attribute, Domain::Resource, Domain::Element}) {
        Value& ids = json.set("new_" + singularOf(domain) + "s", Value::list());
        for (const sheets::NewName& name : plan.newNames) {
            if (name.domain == domain) ids.items().emplace_back(name.id);
        }
    }
    json.set("notes", listOf(plan.notes, std::identity()));
    return json;
}

void sayCells(const SheetPlan& plan, CellChange::State state, const char* heading, bool verbose,
              Report& report) {
    constexpr int kMostListed = 20;
    int count = 0;
    for (const CellChange& cell : plan.cells) {
        if (cell.state != state) continue;
        if (++count == 1) report.say("\n{}", heading);
        if (count > kMostListed && !verbose) continue;
        if (state == CellChange::State::Updated) {
            report.say("  {}, {}: {} → {}", cell.id, cell.label, cell.here, cell.sheet);
            continue;
        }
        report.say("  {}, {}: {} here, {} in row {}{}", cell.id, cell.label, cell.here, cell.sheet,
                   cell.row,
                   !cell.winner                          ? ""
                   : cell.winner == sheets::Prefer::Here ? " (kept)"
                                                         : " (replaced)");
    }
    if (count > kMostListed && !verbose)
        report.say("  and {} more, which --verbose lists", count - kMostListed);
}

void saySheet(const SheetPlan& plan, const Arguments& arguments, Report& report) {
    report.say("{}", plan.summary());
    for (const MappedPart& part : plan.import.parts) {
        if (part.use != sheets::kSkipColumn) report.say("  {} → {}", part.name, part.detail);
    }
    if (!plan.added.empty() && plan.added.size() < plan.import.imported.size())
        report.say("New: {}.", join(plan.added, ", "));
    for (const std::string& note : plan.notes) report.say("{}", note);
    saySkipped(plan.import.skipped, arguments.verbose || plan.import.skipped.size() <= 30, report);
    sayCells(plan, CellChange::State::Updated, "Changed in the sheet:", arguments.verbose, report);
    sayCells(plan, CellChange::State::Edited,
             "Set here, and not changed in the sheet (--force takes the sheet's):",
             arguments.verbose, report);
    sayCells(plan, CellChange::State::Conflict,
             "Changed both here and in the sheet:", arguments.verbose, report);
    if (plan.gone.empty()) return;
    report.say("\nNo longer in the sheet: {}.", join(plan.gone, ", "));
    report.say("{}", !plan.removed.empty()  ? "They are removed."
                     : arguments.sheet.gone ? "They stay, and will not be listed again."
                                            : "They stay. Add --gone remove to delete them, or "
                                              "--gone keep to hear no more of them.");
}

sheets::SheetOptions sheetOptionsOf(const Arguments& arguments) {
    if (arguments.import.tileSize || arguments.import.scale)
        throw Failure("A spreadsheet has no tile size and no scale.", arguments.file);
    sheets::SheetOptions options = arguments.sheet;
    options.mapping = arguments.import.mapping;
    options.isForced = arguments.force;
    if (!arguments.kind.empty()) options.kind = parseKind(arguments.kind);
    return options;
}

/// Writes them unless a conflict is open, and tells of each. Its JSON is a list of the sheets'.
Report carryOut(Project& project, sheets::FolderPlan all, const Arguments& arguments) {
    const bool isOpen = std::ranges::any_of(
        all.sheets, [](const auto& sheet) { return sheet.second.undecided() > 0; });
    const bool writes = !arguments.isDryRun && !isOpen;
    if (writes) {
        project.apply(std::move(all.changes));
        project.save();
    }
    Report report{.json = Value::list(), .exit = isOpen ? Exit::ProblemsFound : Exit::Done};
    for (auto& [file, plan] : all.sheets) {
        for (const sheets::Column& column : plan.columns)
            plan.import.parts.push_back({column.header,
                                         column.path.empty() ? sheets::kSkipColumn : column.path,
                                         !column.isChosen, column.label});
        report.json.items().emplace_back(sheetJson(plan, writes)).set("file", textOf(file));
        if (all.sheets.size() > 1)
            report.say("{}{}", report.text.empty() ? "" : "\n", textOf(file));
        saySheet(plan, arguments, report);
    }
    if (isOpen)
        report.say(
            "\nNothing was imported. Add --conflicts here or --conflicts sheet, or choose for each "
            "in the studio.");
    return report;
}

Report importSheet(Project& project, const Arguments& arguments) {
    const std::filesystem::path file = pathFrom(arguments.file);
    const std::string bytes = valueOrThrow(readFile(file, limits::kImportBytes), arguments.file);
    SheetPlan plan = planSheetImport(project, file, bytes, sheetOptionsOf(arguments));
    if (plan.layout.isTabGuessed)
        throw Failure(
            "It has several tabs. Choose one with --tab: " + join(plan.layout.tabs, ", ") + ".",
            arguments.file);
    if (!plan.problems.empty()) throw Failure(plan.problems);
    sheets::FolderPlan one{.changes = std::move(plan.import.changes)};
    one.sheets.emplace_back(file, std::move(plan));
    Report report = carryOut(project, std::move(one), arguments);
    report.json = Value(report.json.items().front());
    return report;
}

Report importFolder(Project& project, const Arguments& arguments) {
    const sheets::SheetOptions options = sheetOptionsOf(arguments);
    if (!options.mapping.empty() || !options.tab.empty() || options.kind)
        throw Failure(
            "--map, --tab and --kind are for one sheet. Import that by itself once, and they are "
            "remembered.",
            arguments.file);
    Report report =
        carryOut(project, planFolderImport(project, pathFrom(arguments.file), options), arguments);
    Value all = Value::object({{"imported", Value::list()}, {"skipped", Value::list()}});
    for (auto& [key, list] : all.members()) {
        for (const Value& sheet : report.json.items())
            std::ranges::copy(sheet[key].items(), std::back_inserter(list.items()));
    }
    all.set("written", report.json["0"]["written"]);
    all.set("sheets", std::move(report.json));
    report.json = std::move(all);
    return report;
}

Report importOther(Project& project, const Arguments& arguments) {
    const sheets::SheetOptions& sheet = arguments.sheet;
    if (!sheet.tab.empty() || !sheet.encoding.empty() ||
        sheet.decimal != sheets::DecimalMark::Unknown || sheet.conflicts || sheet.gone ||
        arguments.force)
        throw Failure(
            "Only a spreadsheet takes --tab, --encoding, --decimal, --conflicts, --gone and "
            "--force.",
            arguments.file);
    const ImportPlan plan =
        planImport(project, bundledPlugins(), pathFrom(arguments.file), arguments.import);
    if (!arguments.kind.empty() && parseKind(arguments.kind) != plan.kind)
        throw Failure(
            fmt::format("It holds {}, not {}.", infoOf(plan.kind).row->key, arguments.kind),
            arguments.file);
    applyIfSound(project, plan.changes);
    if (!arguments.isDryRun) project.save();

    Report report{.json = importJson(plan, !arguments.isDryRun)};
    report.say("{}", summaryOf(plan));
    for (const AssetKey& key : plan.updated) report.say("Updated {}.", fileOf(key));
    for (const MappedPart& part : plan.parts)
        report.say("  {}: {}, as {}{}", part.name, part.detail, part.use,
                   part.isGuess ? " (a guess)" : "");
    if (std::ranges::any_of(plan.parts, &MappedPart::isGuess))
        report.say("To choose otherwise, import it again with --map LAYER=ROLE.");
    saySkipped(plan.skipped, arguments.verbose, report);
    return report;
}

}  // namespace

Report runImport(const Arguments& arguments) {
    Project project(pathFrom(arguments.project));
    const std::filesystem::path file = pathFrom(arguments.file);
    std::error_code error;
    const auto take = is_directory(file, error)               ? importFolder
                      : isSpreadsheet(bundledPlugins(), file) ? importSheet
                                                              : importOther;
    Report report = take(project, arguments);
    if (arguments.isDryRun) report.say("\nThat was a dry run: nothing was written.");
    return report;
}

}  // namespace foe::cli
