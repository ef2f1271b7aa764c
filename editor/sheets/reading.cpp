#include "sheets/reading.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/path.h"
#include "io/unicode.h"
#include "project/editing.h"
#include "sheets/sheet_paths.h"

namespace foe::sheets {
namespace {

constexpr std::size_t kMostProblems = 100;

/// Whether two cells are what a comma makes of a number such as 1,200.
bool isSplitNumber(const Cell& first, const Cell& second) {
    return second.text.size() == 3 && spellingOf(first.text + "," + second.text).withPoint;
}

class RowReader {
public:
    RowReader(const Assets& assets, const Layout& layout)
        : assets_(assets),
          layout_(layout),
          domain_(static_cast<Domain>(layout.kind)),
          root_(*infoOf(layout.kind).type),
          fields_(assets, layout.kind),
          names_(assets),
          existing_(assets) {
        for (const auto& [key, name] : layout.options.promised)
            names_.add(static_cast<Domain>(key.kind), key.id, name);
    }

    Reading read() {
        made_.columns = matchColumns(layout_, fields_, made_.problems);
        if (!made_.problems.empty()) return std::move(made_);
        const bool hasEvenRow =
            std::ranges::count(layout_.grid.rows, layout_.header.width, &GridRow::width) > 0;
        std::vector<const GridRow*> rows;
        for (const GridRow& row : layout_.grid.rows) {
            if (made_.problems.size() < kMostProblems && fitsHeader(row, hasEvenRow) &&
                identify(row))
                rows.push_back(&row);
        }
        for (std::size_t at = 0; at < made_.columns.size(); ++at) addNamesOf(at, rows);
        dropMisfits(layout_, fields_, names_, made_.columns);
        for (std::size_t i = 0; i < rows.size() && made_.problems.size() < kMostProblems; ++i)
            fill(made_.entries[i], *rows[i]);
        for (std::size_t at = 0; at < made_.columns.size(); ++at) account(at);
        std::ranges::stable_sort(made_.problems, {}, &Problem::line);
        if (made_.entries.empty() && made_.problems.empty())
            made_.problems.push_back({fmt::format(
                "There are no rows under the header, which is row {}.", layout_.header.number)});
        return std::move(made_);
    }

private:
    bool refuse(const GridRow& row, std::size_t column, const std::string& cause) {
        made_.problems.push_back(layout_.problemAt(row.number, column, cause));
        return false;
    }

    std::size_t columnFor(const char* path) const {
        return static_cast<std::size_t>(std::ranges::find(made_.columns, path, &Column::path) -
                                        made_.columns.begin());
    }

    bool fitsHeader(const GridRow& row, bool hasEvenRow) {
        const std::size_t width = layout_.header.width;
        if (row.width <= width) return true;
        const auto split = layout_.grid.separator == ','
                               ? std::ranges::adjacent_find(row.cells, isSplitNumber)
                               : row.cells.end();
        if (row.cells.size() <= width && (!hasEvenRow || split == row.cells.end())) return true;
        return refuse(
            row,
            split != row.cells.end() ? static_cast<std::size_t>(split - row.cells.begin()) : width,
            fmt::format(
                "The row has {} cells, and the header {}. Put quotes around a cell that holds "
                "the separator, as in \"1,200\".",
                row.width, width));
    }

    /// A heading or a note between the rows, or a sum under them.
    bool isRemark(const GridRow& row, const std::string& given, bool isId) const {
        constexpr std::array kSums{"total", "totals", "sum", "average"};
        if (std::ranges::count(kSums, squeezed(given)) > 0) return true;
        return row.filled() == 1 && layout_.header.filled() > 2 &&
               (!isId || idFromName(given) != given);
    }

    /// Adds its entry, if it is an asset's row.
    bool identify(const GridRow& row) {
        const std::size_t idColumn = columnFor(kIdColumn);
        const std::size_t nameColumn = columnFor("name");
        const auto textIn = [&](std::size_t at) {
            return at < made_.columns.size() ? composed(row.at(at).text) : "";
        };
        const bool isId = !textIn(idColumn).empty();
        const std::size_t column =
            isId || nameColumn == made_.columns.size() ? idColumn : nameColumn;
        std::string given = textIn(column);
        if (given.starts_with("=\"")) given = idFromName(given);
        std::string id = isId && !idFault(given) ? given : idFromName(given);
        if (const auto same = existing_.withId(domain_, id)) {
            id = *same;
        } else if (isRemark(row, given, isId)) {
            made_.skipped.push_back(
                {"",
                 fmt::format(
                     "Row {}, {}", row.number,
                     inQuotes(row.cells[given.empty() ? row.cells.size() - 1 : column].text)),
                 "It looks like a heading, a note or a sum."});
            return false;
        } else if (const auto named = isId ? std::nullopt : existing_.withName(domain_, given)) {
            id = *named;
        }
        if (given.empty()) return refuse(row, column, "It is empty. Give the row an id or a name.");
        if (const auto fault = idFault(id))
            return refuse(row, column,
                          id.empty() ? inQuotes(given) + " has no letter or digit to make an id of."
                                     : *fault);
        const std::string folded =
            id.find('-') == std::string::npos ? foldedName(id) : lowerCase(id);
        if (const auto [first, isNew] = rowsById_.emplace(folded, row.number); !isNew)
            return refuse(row, column,
                          fmt::format("Row {} is {} too. Give each its own id.", first->second,
                                      inQuotes(id)));
        if (isReadyMade(assets_, {layout_.kind, id})) {
            made_.skipped.push_back(
                {id, fmt::format("Row {}", row.number),
                 "It came with Foecraft, and is read-only. Give the row another id."});
            return false;
        }
        names_.add(domain_, id, textIn(nameColumn));
        made_.entries.push_back({id, row.number});
        return true;
    }

    void addName(Domain domain, const std::string& id) {
        const Domain space = domain == Domain::Element ? domain : Domain::UnitAttribute;
        if (idFault(id) || names_.withId(space, id)) return;
        for (const Domain known : {domain, space}) names_.add(known, id, id);
        made_.newNames.push_back({domain, id});
    }

    void addNamesOf(std::size_t at, std::span<const GridRow* const> rows) {
        const Column& column = made_.columns[at];
        const Type* type = column.path.empty() ? nullptr : fields_.typeOf(column.path);
        if (type == nullptr) return;
        const std::size_t dot = column.path.rfind('.');
        const Type* holder =
            dot != std::string::npos ? fields_.typeOf(column.path.substr(0, dot)) : nullptr;
        if (holder != nullptr && holder->key && holder->key->kind == FieldKind::Reference &&
            !kindOf(holder->key->domain)) {
            const Domain domain = holder->key->domain;
            addName(domain == Domain::UnitAttribute ? Domain::Attribute : domain,
                    column.path.substr(dot + 1));
        }
        if (type->kind != FieldKind::Reference || type->domain != Domain::Element) return;
        for (const GridRow* row : rows) {
            const std::string text = composed(row->at(at).text);
            if (!text.starts_with('#') && !column.reader(names_).read(*type, row->at(at)))
                addName(Domain::Element, foldedName(text));
        }
    }

    void fill(Entry& entry, const GridRow& row) {
        for (std::size_t at = 0; at < made_.columns.size(); ++at) {
            const Column& column = made_.columns[at];
            if (column.path.empty() || column.path == kIdColumn) continue;
            Result<Value> value =
                column.reader(names_).read(*fields_.typeOf(column.path), row.at(at));
            if (value && column.path.ends_with(".amount") && row.at(at).text.ends_with('%'))
                value = Problem{
                    "A percentage is no amount. If it multiplies the ruleset's formula, map the "
                    "column to power."};
            if (!value) refuse(row, at, value.problems().front().message);
            if (value && !value->isNull())
                entry.cells.push_back({column.path, std::move(*value), at});
        }
        placeEffects(entry.cells);
        for (Placed& cell : entry.cells) {
            if (cell.path.empty() && cell.value == Value(0)) continue;
            if (cell.path.empty()) {
                made_.skipped.push_back({entry.id, inQuotes(made_.columns[cell.column].header),
                                         "The row has no effect that this is for."});
                continue;
            }
            Value earlier = storedAt(root_, entry.body, cell.path);
            if (earlier.isList()) {
                std::ranges::copy(cell.value.items(), std::back_inserter(earlier.items()));
                cell.value = std::move(earlier);
            }
            storeAt(root_, entry.body, cell.path, cell.value);
        }
        std::erase_if(entry.cells, [](const Placed& cell) { return cell.path.empty(); });
        closeGaps(root_, entry.body);
    }

    void account(std::size_t at) {
        const Column& column = made_.columns[at];
        const auto isFilled = [&](const GridRow& row) { return !row.at(at).text.empty(); };
        if (column.path.empty() && !column.isChosen &&
            std::ranges::any_of(layout_.grid.rows, isFilled))
            made_.skipped.push_back(
                {"",
                 "Column " + (column.header.empty() ? columnLetters(at) : inQuotes(column.header)),
                 column.why});
        if (column.path.empty() || column.path == kIdColumn) return;
        for (std::string& path : pathsOfColumn(column.path)) {
            if (std::ranges::count(made_.paths, path) == 0) made_.paths.push_back(std::move(path));
        }
    }

    const Assets& assets_;
    const Layout& layout_;
    Domain domain_;
    const Type& root_;
    FieldNames fields_;
    /// With the sheet's own, and without.
    KnownNames names_;
    KnownNames existing_;
    std::map<std::string, int> rowsById_;
    Reading made_;
};

}  // namespace

Reading readRows(const Assets& assets, const Layout& layout) {
    return RowReader(assets, layout).read();
}

}  // namespace foe::sheets
