#include "sheets/folder_import.h"

#include "base/limits.h"
#include "io/failure.h"
#include "io/files.h"
#include "project/editing.h"

namespace foe::sheets {
namespace {

struct FoundSheet {
    std::filesystem::path file;
    std::string bytes;
    AssetKind kind = AssetKind::Unit;
};

std::vector<FoundSheet> sheetsIn(const std::filesystem::path& folder) {
    std::vector<FoundSheet> found;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end;
         at.increment(error)) {
        // Notes, and what a spreadsheet leaves beside a file that it has open, are no sheets.
        const std::string name = textOf(at->path().filename());
        if (isSheetName(name) && !name.starts_with('.') && !name.starts_with("~$") &&
            !lowerCase(name).ends_with(".txt"))
            found.push_back({*at, valueOrThrow(readFile(*at, limits::kImportBytes), textOf(*at))});
    }
    if (found.empty()) throw Failure("The folder has no .csv, .tsv or .xlsx file.", textOf(folder));
    return found;
}

}  // namespace

FolderPlan planFolderImport(const Project& project, const std::filesystem::path& folder,
                            const SheetOptions& options) {
    std::vector<FoundSheet> found = sheetsIn(folder);
    SheetOptions together = options;
    for (FoundSheet& sheet : found) {
        const Layout layout = layoutOfFile(project.assets(), sheet.file, sheet.bytes, options);
        if (layout.isTabGuessed)
            throw Failure("It has several tabs. Import it by itself, a tab at a time.",
                          textOf(sheet.file));
        sheet.kind = layout.kind;
        const Reading reading = readRows(project.assets(), layout);
        if (std::ranges::all_of(reading.columns, [](const Column& column) {
                return column.path.empty() || column.path == "name";
            }))
            throw Failure(
                "None of its columns gives a field. Move it out of the folder, or import it by "
                "itself.",
                textOf(sheet.file));
        for (const Entry& entry : reading.entries)
            together.promised[{layout.kind, entry.id}] = entry.body["name"].text();
    }
    // A ruleset's sheet replaces its names, and so comes before those that add to them. Abilities
    // come before units, since a cost makes a resource of what would else be an attribute.
    std::ranges::sort(found, {}, [](const FoundSheet& sheet) {
        return std::tuple(sheet.kind != AssetKind::Ruleset, sheet.kind != AssetKind::Ability,
                          sheet.file);
    });
    FolderPlan made;
    Project trial = project;
    for (const FoundSheet& sheet : found) {
        SheetPlan plan = planSheetImport(trial, sheet.file, sheet.bytes, together);
        if (!plan.problems.empty()) throw Failure(plan.problems);
        trial.apply(plan.import.changes);
        for (const auto& [key, body] : plan.import.changes) made.changes[key] = body;
        made.sheets.emplace_back(sheet.file, std::move(plan));
    }
    trial = project;
    applyIfSound(trial, made.changes);
    return made;
}

}  // namespace foe::sheets
