#include "sheets/sheet_import.h"

#include <fmt/format.h>

#include "assets/path.h"
#include "io/failure.h"
#include "io/files.h"
#include "io/unicode.h"
#include "project/editing.h"
#include "project/sentences.h"
#include "sheets/last_import.h"
#include "sheets/provisions.h"
#include "sheets/sheet_paths.h"
#include "versions/wording.h"

namespace foe::sheets {
namespace {

using State = CellChange::State;

/// Sets each row against its asset and against what the row was at the last import.
class RowMerger {
public:
    RowMerger(const Project& project, const Reading& reading, const LastImport& last,
              SheetPlan& plan)
        : project_(project),
          reading_(reading),
          last_(last),
          plan_(plan),
          options_(plan.layout.options),
          kind_(plan.layout.kind),
          root_(*infoOf(kind_).type) {}

    void merge(const Entry& entry) {
        const AssetKey key{kind_, entry.id};
        plan_.import.imported.push_back(entry.id);
        project_.requireReadable({{key, std::nullopt}});
        const Value* here = project_.folder().body(key);
        if (here == nullptr) {
            plan_.added.push_back(entry.id);
            plan_.import.changes[key] = entry.body;
            return;
        }
        Value body = *here;
        const Marks imported = last_.marksOf(entry.id);
        const Marks exported = last_.exportedMarksOf(entry.id);
        // An entry of a list goes once the sheet has emptied it, unless an edit here holds it.
        std::map<std::string, bool> emptied;
        for (const std::string& path : reading_.paths) {
            const std::optional<CellChange> change = compare(entry, path, imported, exported);
            if (!change) continue;
            const bool isTaken = change->winner == Prefer::Sheet;
            if (isTaken) storeAt(root_, body, path, storedAt(root_, entry.body, path));
            if (const std::string item = entryPathOf(root_, path);
                !item.empty() && storedAt(root_, entry.body, item).isNull())
                emptied.emplace(item, true).first->second &= isTaken;
            plan_.cells.push_back(*change);
        }
        for (const auto& [item, isGone] : emptied) {
            if (isGone) storeAt(root_, body, item, {});
        }
        closeGaps(root_, body);
        if (body == *here) return;
        plan_.import.updated.push_back(key);
        plan_.import.changes[key] = std::move(body);
    }

private:
    std::optional<CellChange> compare(const Entry& entry, const std::string& path,
                                      const Marks& imported, const Marks& exported) const {
        const AssetKey key{kind_, entry.id};
        const Type& type = *typeOfPath(root_, path);
        const Value theirs = storedAt(root_, entry.body, path);
        const Value own = storedAt(root_, *project_.folder().body(key), path);
        const std::string sheetMark = markOf(type, theirs);
        if (markOf(type, own) == sheetMark) return std::nullopt;
        // A default is as good as the same value written out. An inherited one may yet change.
        const Value inEffect = own.isNull() ? storedAt(root_, project_.effective(key), path) : own;
        const auto isHere = [&](const std::string& mark) {
            return mark == markOf(type, own) ||
                   (kind_ != AssetKind::Profile && mark == markOf(type, inEffect));
        };
        if (isHere(sheetMark)) return std::nullopt;

        const Assets& assets = project_.assets();
        CellChange change{entry.id, path, entry.row};
        // With no record of this cell, a value that the row did not bring was set here.
        const bool isSetHere =
            !imported.empty() && !own.isNull() && own != Value::list({kBasicAttack});
        change.state = theirs.isNull() ? State::Edited
                       : isSetHere     ? State::Conflict
                                       : State::Updated;
        for (const Marks* known : {&imported, &exported}) {
            const auto last = known->find(path);
            if (last == known->end()) continue;
            change.state = last->second == sheetMark ? State::Edited
                           : isHere(last->second)    ? State::Updated
                                                     : State::Conflict;
            if (change.state != State::Conflict) break;
        }
        change.winner = winnerOf(change);
        change.label = fieldTrail(assets, kind_, path);
        change.here = valueWords(assets, type, inEffect);
        change.sheet = theirs.isNull() ? "empty" : valueWords(assets, type, theirs);
        return change;
    }

    std::optional<Prefer> winnerOf(const CellChange& change) const {
        const auto chosen = options_.choices.find({change.id, change.path});
        if (chosen != options_.choices.end()) return chosen->second;
        if (options_.isForced || change.state == State::Updated) return Prefer::Sheet;
        return change.state == State::Edited ? Prefer::Here : options_.conflicts;
    }

    const Project& project_;
    const Reading& reading_;
    const LastImport& last_;
    SheetPlan& plan_;
    const SheetOptions& options_;
    AssetKind kind_;
    const Type& root_;
};

/// An error that the import would bring, as one of the cell that it comes from.
Problem traced(const Problem& error, const Entry& entry, const SheetPlan& plan) {
    const auto body = plan.import.changes.find({plan.layout.kind, entry.id});
    std::vector<std::string> steps = splitPath(error.path);
    if (body != plan.import.changes.end() && steps.size() > 1 && steps[0] == "effects")
        steps[1] = (*body->second)["effects"][steps[1]]["kind"].text();
    for (const Placed& cell : entry.cells) {
        if (!overlap(cell.path, error.path) && !overlap(cell.path, join(steps, "."))) continue;
        const bool isFormula = cell.value.isText() && error.message.starts_with("In the formula");
        return plan.layout.problemAt(
            entry.row, cell.column,
            isFormula && cell.value.text().find_first_of("+-*/(.") == std::string::npos
                ? inQuotes(cell.value.text()) + " is not a number."
                : error.message);
    }
    return {.message =
                fmt::format("Row {}: {}", entry.row, describe(Problem{error.message, error.path})),
            .line = entry.row};
}

void tryOut(const Project& project, const Reading& reading, SheetPlan& plan) {
    try {
        Project trial = project;
        applyIfSound(trial, plan.import.changes);
    } catch (const Failure& failure) {
        std::map<std::string, const Entry*> byFile;
        for (const Entry& entry : reading.entries)
            byFile[fileOf({plan.layout.kind, entry.id})] = &entry;
        for (const Problem& error : failure.problems()) {
            const auto entry = byFile.find(error.file);
            plan.problems.push_back(entry != byFile.end() ? traced(error, *entry->second, plan)
                                                          : error);
        }
        std::ranges::stable_sort(plan.problems, {}, &Problem::line);
    }
}

void planChanges(const Project& project, const std::string& file, const Reading& reading,
                 SheetPlan& plan) {
    const SheetOptions& options = plan.layout.options;
    const LastImport last(project, file, plan.layout, reading);
    RowMerger merger(project, reading, last, plan);
    for (const Entry& entry : reading.entries) merger.merge(entry);
    plan.gone = last.gone();
    std::vector<std::string> pending;
    for (const std::string& id : plan.gone) {
        const std::optional<Fate> fate =
            options.fates.contains(id) ? options.fates.at(id) : options.gone;
        if (!fate) pending.push_back(id);
        if (fate != Fate::Remove) continue;
        plan.removed.push_back(id);
        plan.import.changes[{plan.layout.kind, id}] = std::nullopt;
    }
    provide(project, reading, plan);
    if (!options.isPasted) {
        auto [key, record] = last.record(pending);
        if (record != project.folder().copyOf(key)) plan.import.changes[key] = std::move(record);
    }
    if (options.promised.empty()) tryOut(project, reading, plan);
}

Problems inFile(Problems problems, const std::filesystem::path& file) {
    for (Problem& problem : problems)
        problem.file = problem.file.empty() ? textOf(file) : problem.file;
    return problems;
}

/// A column that is wrong in every row is said so a few times only.
Problems abridged(const Problems& problems) {
    constexpr int kMostInAColumn = 5;
    std::map<int, int> counts;
    Problems kept;
    for (const Problem& problem : problems) {
        const int count = problem.column > 0 ? ++counts[problem.column] : 0;
        if (count <= kMostInAColumn) kept.push_back(problem);
        if (count == kMostInAColumn + 1)
            std::ranges::find(kept.rbegin(), kept.rend(), problem.column, &Problem::column)
                ->message +=
                " More rows of this column have problems. To leave it out, map it to skip.";
    }
    return kept;
}

}  // namespace

std::size_t SheetPlan::undecided() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(cells, [](const CellChange& cell) { return !cell.winner; }));
}

std::string SheetPlan::summary() const {
    const std::size_t rows = import.imported.size();
    const KindInfo& kind = infoOf(layout.kind);
    std::vector<std::string> parts;
    for (const auto& [count, what] : {std::pair{added.size(), "new"},
                                      {import.updated.size(), "changed"},
                                      {rows - added.size() - import.updated.size(), "unchanged"}}) {
        if (count > 0) parts.push_back(fmt::format("{} {}", count, what));
    }
    return fmt::format("{} {}: {}.", rows, rows == 1 ? kind.singular : lowerCase(kind.row->label),
                       join(parts, ", "));
}

Layout layoutOfFile(const Assets& assets, const std::filesystem::path& file, std::string_view bytes,
                    const SheetOptions& options) {
    try {
        return layoutOf(assets, composed(textOf(file.filename())), bytes, options);
    } catch (const Failure& failure) {
        throw Failure(inFile(failure.problems(), file));
    }
}

SheetPlan planSheetImport(const Project& project, const std::filesystem::path& file,
                          std::string_view bytes, const SheetOptions& options) {
    SheetPlan plan{.layout = layoutOfFile(project.assets(), file, bytes, options)};
    const Reading reading = readRows(project.assets(), plan.layout);
    plan.import = {.kind = plan.layout.kind, .skipped = reading.skipped};
    plan.columns = reading.columns;
    plan.newNames = reading.newNames;
    plan.problems = reading.problems;
    if (const std::string& encoding = plan.layout.grid.encoding;
        !encoding.empty() && !encoding.starts_with("UTF") && plan.layout.options.encoding.empty())
        plan.notes.push_back("It was read as " + encoding +
                             ". If its names look wrong, give its encoding.");
    if (plan.problems.empty())
        planChanges(project, composed(textOf(file.filename())), reading, plan);
    if (!plan.problems.empty()) plan.import.changes.clear();
    plan.problems = inFile(abridged(plan.problems), file);
    return plan;
}

}  // namespace foe::sheets
