#include "sheets/layout.h"

#include <fmt/format.h>

#include "io/failure.h"
#include "io/unicode.h"
#include "sheets/field_names.h"
#include "sheets/known_names.h"

namespace foe::sheets {
namespace {

/// The first row that has a column for ids or names. Titles and notes above it are narrower.
std::optional<std::size_t> namedHeaderIn(const Grid& grid, const std::set<std::string>& names) {
    constexpr std::size_t kRowsTried = 50;
    const auto rows = std::span(grid.rows).first(std::min(grid.rows.size(), kRowsTried));
    const auto isNaming = [&](const Cell& cell) {
        return !cell.text.ends_with(':') && names.contains(squeezed(cell.text));
    };
    std::optional<std::size_t> widest;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (std::ranges::any_of(rows[i].cells, isNaming) &&
            (!widest || rows[i].filled() > rows[*widest].filled()))
            widest = i;
    }
    return widest;
}

/// Failing that, the first that is about as wide as those below it.
std::size_t wideHeaderIn(const Grid& grid) {
    const std::size_t widest = std::ranges::max(grid.rows, {}, &GridRow::filled).filled();
    const auto isWide = [&](const GridRow& row) { return row.filled() * 2 > widest; };
    return static_cast<std::size_t>(std::ranges::find_if(grid.rows, isWide) - grid.rows.begin());
}

/// Whether a file's or a tab's name says what it holds.
bool isCalledAfter(AssetKind kind, const std::string& name) {
    std::vector<std::string> words{idFromName(infoOf(kind).singular), infoOf(kind).row->key};
    if (kind == AssetKind::Unit)
        words.insert(words.end(), {"monsters", "enemies", "heroes", "bestiary"});
    if (kind == AssetKind::Ability)
        words.insert(words.end(), {"skills", "spells", "attacks", "moves"});
    const std::string folded = "_" + foldedName(name) + "_";
    return std::ranges::any_of(words, [&](const std::string& word) {
        return folded.find("_" + word + "_") != std::string::npos;
    });
}

AssetKind likeliestKind(const Assets& assets, const Layout& layout, const std::string& file) {
    const auto scoreOf = [&](AssetKind kind) {
        const FieldNames names(assets, kind);
        int score = (isCalledAfter(kind, layout.grid.tab) ? 2000 : 0) +
                    (isCalledAfter(kind, file) ? 1000 : 0);
        for (const Cell& cell : layout.header.cells) {
            const auto mapped = layout.options.mapping.find(cell.text);
            const auto match =
                names.match(mapped != layout.options.mapping.end() ? mapped->second : cell.text);
            if (match) score += match->path == "attributes.hp" ? 4 : 1;
        }
        return score;
    };
    return std::ranges::max(sheetKinds(), {}, scoreOf);
}

void chooseTab(std::vector<Grid>& grids, const std::set<std::string>& names, Layout& layout) {
    const SheetOptions& options = layout.options;
    const auto narrow = [&](auto isWanted) {
        if (std::ranges::any_of(grids, isWanted)) std::erase_if(grids, std::not_fn(isWanted));
    };
    if (!options.tab.empty()) {
        std::erase_if(
            grids, [&](const Grid& grid) { return squeezed(grid.tab) != squeezed(options.tab); });
        if (grids.empty())
            throw Failure("It has no tab " + inQuotes(options.tab) + "." +
                          suggestion(options.tab, layout.tabs));
    }
    narrow([&](const Grid& grid) { return grid.rows.size() > 1 && namedHeaderIn(grid, names); });
    narrow(
        [&](const Grid& grid) { return options.kind && isCalledAfter(*options.kind, grid.tab); });
    layout.isTabGuessed = grids.size() > 1;
    layout.grid = std::move(grids.front());
}

/// What was chosen for the earlier sheet that this is most like, under what is chosen now.
void recall(const Assets& assets, const std::string& file, Layout& layout) {
    SheetOptions& options = layout.options;
    const SheetRecord* best = nullptr;
    double most = 0.75;
    for (const auto& [id, record] : assets.sheets) {
        const bool isSame = record.file == file && record.tab == layout.grid.tab;
        const double likeness = likenessOf(layout.header, record) + (isSame ? 0.4 : 0);
        if (likeness <= most || (options.kind && infoOf(*options.kind).row->key != record.kind))
            continue;
        best = &record;
        most = likeness;
    }
    if (best == nullptr) return;
    for (const AssetKind kind : sheetKinds()) {
        if (infoOf(kind).row->key == best->kind) options.kind = kind;
    }
    if (options.decimal == DecimalMark::Unknown && best->file == file)
        options.decimal = decimalMarkCalled(best->decimal);
    for (const Cell& cell : layout.header.cells) {
        for (const SheetColumn& column : best->columns) {
            if (!column.field.empty() && squeezed(column.header) == squeezed(cell.text))
                options.mapping.emplace(cell.text, column.field);
        }
    }
}

/// With its keys spelt as the header spells them.
Mapping respelt(const Mapping& mapping, const GridRow& header) {
    std::vector<std::string> headers(header.cells.size());
    std::ranges::transform(header.cells, headers.begin(), &Cell::text);
    Mapping spelt;
    for (const auto& [name, field] : mapping) {
        auto found = std::ranges::find(headers, name);
        if (found == headers.end()) found = std::ranges::find(headers, squeezed(name), squeezed);
        if (found == headers.end())
            throw Failure(fmt::format("Row {}, the header, has no column {}.{}", header.number,
                                      inQuotes(name), suggestion(name, headers)));
        spelt[*found] = field;
    }
    return spelt;
}

}  // namespace

Problem Layout::problemAt(int row, std::size_t column, const std::string& cause) const {
    const std::string& title = header.at(column).text;
    return {.message = fmt::format("Row {}, column {}: {}", row,
                                   title.empty() ? columnLetters(column) : inQuotes(title), cause),
            .line = row,
            .column = static_cast<int>(column) + 1};
}

std::vector<AssetKind> sheetKinds() {
    std::vector<AssetKind> kinds{AssetKind::Unit, AssetKind::Ability};
    for (const KindInfo& info : assetKinds()) {
        if (info.kind < AssetKind::Sheet && std::ranges::count(kinds, info.kind) == 0)
            kinds.push_back(info.kind);
    }
    return kinds;
}

double likenessOf(const GridRow& header, const SheetRecord& record) {
    std::set<std::string> all;
    for (const Cell& cell : header.cells) {
        if (!cell.text.empty()) all.insert(squeezed(cell.text));
    }
    double shared = 0;
    for (const SheetColumn& column : record.columns)
        shared += all.insert(squeezed(column.header)).second ? 0 : 1;
    return shared / static_cast<double>(all.size());
}

Layout layoutOf(const Assets& assets, const std::string& file, std::string_view bytes,
                const SheetOptions& options) {
    Layout layout{.options = options};
    std::set<std::string> names{"id", "name"};
    for (const auto& [header, field] : options.mapping) {
        if (field == "id" || field == "name") names.insert(squeezed(header));
    }
    for (const auto& [id, record] : assets.sheets) {
        if (record.file != file) continue;
        if (options.encoding.empty()) layout.options.encoding = record.encoding;
        for (const SheetColumn& column : record.columns) {
            if (column.field == "id" || column.field == "name")
                names.insert(squeezed(column.header));
        }
    }
    std::vector<Grid> grids = readGrids(bytes, layout.options.encoding);
    if (grids.empty() || grids.front().rows.empty()) throw Failure("It is empty.");
    for (const Grid& grid : grids) {
        if (!grid.tab.empty()) layout.tabs.push_back(grid.tab);
    }
    chooseTab(grids, names, layout);

    std::vector<GridRow>& rows = layout.grid.rows;
    const std::size_t header =
        namedHeaderIn(layout.grid, names).value_or(wideHeaderIn(layout.grid));
    layout.header = std::move(rows[header]);
    constexpr std::size_t kMostColumns = 1000;
    if (layout.header.cells.size() > kMostColumns)
        throw Failure("A sheet is limited to 1,000 columns.");
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(header) + 1);
    std::erase_if(rows, [&](const GridRow& row) { return row.cells == layout.header.cells; });
    layout.options.mapping = respelt(options.mapping, layout.header);
    recall(assets, file, layout);
    layout.kind = layout.options.kind ? *layout.options.kind : likeliestKind(assets, layout, file);
    if (layout.kind >= AssetKind::Sheet)
        throw Failure("A sheet cannot hold " + infoOf(layout.kind).row->key + ".");
    return layout;
}

}  // namespace foe::sheets
