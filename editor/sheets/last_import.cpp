#include "sheets/last_import.h"

#include <sstream>

#include "assets/value_io.h"
#include "base/json.h"
#include "base/limits.h"
#include "io/failure.h"
#include "io/files.h"
#include "io/unicode.h"
#include "project/editing.h"
#include "sheets/asset_table.h"
#include "sheets/sheet_paths.h"

namespace foe::sheets {
namespace {

/// For a path of which nothing is known.
constexpr const char* kNoMark = "?";

bool hasColumn(const GridRow& header, const SheetColumn& column) {
    return std::ranges::any_of(header.cells, [name = squeezed(column.header)](const Cell& cell) {
        return squeezed(cell.text) == name;
    });
}

bool hasChosenColumns(const GridRow& header, const SheetRecord& record) {
    return std::ranges::all_of(record.columns, [&](const SheetColumn& column) {
        return column.field.empty() || hasColumn(header, column);
    });
}

}  // namespace

std::string markOf(const Type& type, const Value& value) {
    constexpr std::size_t kLength = 8;
    if (value.isNull()) return "-";
    const std::shared_ptr<void> object = type.make();
    Problems problems;
    readValue(type, value, object.get(), {}, problems);
    Value plain = problems.empty() ? toSparseValue(type, object.get()) : value;
    putInOrder(type, plain);
    return hashText(Hasher().addText(writeJsonLine(plain)).value()).substr(0, kLength);
}

LastImport::LastImport(const Project& project, const std::string& file, const Layout& layout,
                       const Reading& reading)
    : project_(project), file_(file), layout_(layout), reading_(reading) {
    if (layout.options.isPasted) return;
    readExport();
    KnownNames names(project.assets());
    std::tuple<double, std::size_t> most{-1, 0};
    for (const auto& [id, record] : project.assets().sheets) {
        if (record.kind != infoOf(layout.kind).row->key) continue;
        std::map<std::string, const std::string*> rows;
        for (const auto& [old, marks] : record.rows) {
            if (const auto now = names.withId(static_cast<Domain>(layout.kind), old))
                rows[*now] = &marks;
        }
        const auto shared = static_cast<std::size_t>(std::ranges::count_if(
            reading.entries, [&](const Entry& entry) { return rows.contains(entry.id); }));
        const bool isSameFile = record.file == file && record.tab == layout.grid.tab;
        const double likeness = likenessOf(layout.header, record);
        const bool isAlike = likeness > 0.75;
        const bool isSame =
            isSameFile ? shared > 0 || rows.empty() : isAlike && shared * 2 > rows.size();
        // An export is often named like the sheet that its assets came from, and is not that sheet.
        const bool isAnother =
            !exported_.empty() && !(isAlike && hasChosenColumns(layout.header, record));
        const std::tuple score{isSameFile ? 1 + likeness : 0, shared};
        if (!isSame || isAnother || score <= most) continue;
        most = score;
        id_ = id;
        earlier_ = &record;
        rows_ = std::move(rows);
    }
}

void LastImport::readExport() {
    const Result<std::string> bytes =
        readFile(exportedCopyOf(project_, layout_.kind), limits::kImportBytes);
    if (!bytes) return;
    try {
        const Layout old = layoutOf({}, {}, *bytes, {.kind = layout_.kind});
        const auto isKept = [&](const Cell& cell) {
            return std::ranges::count(layout_.header.cells, cell) > 0;
        };
        if (!std::ranges::all_of(old.header.cells, isKept)) return;
        for (Entry& entry : readRows(project_.assets(), old).entries)
            exported_[entry.id] = std::move(entry.body);
    } catch (const Failure&) {
        // It is only a help, and the import must not hang on it.
        exported_.clear();
    }
}

Marks LastImport::exportedMarksOf(const std::string& id) const {
    Marks marks;
    const auto row = exported_.find(id);
    if (row == exported_.end()) return marks;
    const Type& root = *infoOf(layout_.kind).type;
    for (const std::string& path : reading_.paths)
        marks[path] = markOf(*typeOfPath(root, path), storedAt(root, row->second, path));
    return marks;
}

Marks LastImport::marksOf(const std::string& id) const {
    Marks marks;
    const auto row = rows_.find(id);
    if (row == rows_.end()) return marks;
    std::istringstream words(*row->second);
    for (const std::string& path : earlier_->fields) {
        if (std::string mark; words >> mark && mark != kNoMark) marks[path] = std::move(mark);
    }
    return marks;
}

std::vector<std::string> LastImport::gone() const {
    auto left = rows_;
    for (const Entry& entry : reading_.entries) left.erase(entry.id);
    std::vector<std::string> ids;
    ids.reserve(left.size());
    for (const auto& [id, marks] : left) ids.push_back(id);
    return ids;
}

std::pair<AssetKey, Value> LastImport::record(const std::vector<std::string>& pending) const {
    const Type& root = *infoOf(layout_.kind).type;
    const std::string& tab = layout_.grid.tab;
    SheetRecord record = earlier_ != nullptr ? *earlier_ : SheetRecord();
    const std::string title =
        file_.substr(0, file_.rfind('.')) + (layout_.tabs.size() > 1 ? " " + tab : "");
    record.file = file_;
    record.tab = tab;
    record.kind = infoOf(layout_.kind).row->key;
    record.encoding = layout_.options.encoding;
    record.decimal = wordFor(layout_.options.decimal);
    // A column that is left out for a while is known again when it comes back.
    std::erase_if(record.columns, [&](const SheetColumn& old) {
        return old.field.empty() || hasColumn(layout_.header, old);
    });
    for (const Column& column : reading_.columns) {
        const std::string field = column.path.empty() ? kSkipColumn : column.path;
        const bool isSettled = column.isChosen || (column.isAmbiguous && !column.path.empty());
        if (!column.header.empty())
            record.columns.push_back({column.header, isSettled ? field : ""});
    }
    for (const std::string& path : reading_.paths) {
        if (std::ranges::count(record.fields, path) == 0) record.fields.push_back(path);
    }
    record.rows.clear();
    const auto list = [&](const std::string& id, const Marks& known) {
        std::string& row = record.rows[id];
        for (const std::string& path : record.fields)
            row += (row.empty() ? "" : " ") + (known.contains(path) ? known.at(path) : kNoMark);
    };
    for (const Entry& entry : reading_.entries) {
        Marks marks = marksOf(entry.id);
        for (const std::string& path : reading_.paths)
            marks[path] = markOf(*typeOfPath(root, path), storedAt(root, entry.body, path));
        list(entry.id, marks);
    }
    for (const std::string& id : pending) list(id, marksOf(id));
    const AssetKey key{AssetKind::Sheet,
                       id_.empty() ? freeId(project_, AssetKind::Sheet, title) : id_};
    return {key, withStruct(project_, key, &record)};
}

}  // namespace foe::sheets
