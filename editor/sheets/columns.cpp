#include "sheets/columns.h"

#include <fmt/format.h>

#include "assets/path.h"
#include "io/unicode.h"
#include "sheets/sheet_paths.h"

namespace foe::sheets {
namespace {

using Rank = FieldNames::Rank;

bool holdsNumbers(const Type& type) {
    constexpr std::array kNumeric{FieldKind::Integer, FieldKind::Number, FieldKind::Formula,
                                  FieldKind::Scalar, FieldKind::Duration};
    return std::ranges::count(kNumeric, type.kind) > 0;
}

/// Most of it is numbers, or formulas of level. The rest are then mistakes, and are reported.
bool isMostlyNumbers(const Layout& layout, std::size_t column) {
    int lead = 0;
    bool hasAny = false;
    for (const GridRow& row : layout.grid.rows) {
        const Cell& cell = row.at(column);
        if (isBlank(cell.text)) continue;
        const bool isFormula = cell.text.find("level") != std::string::npos &&
                               cell.text.find_first_of("+*/") != std::string::npos;
        const bool isNumber =
            cell.kind != Cell::Kind::Date && (isFormula || spellingOf(cell.text).isNumber());
        hasAny |= isNumber;
        lead += isNumber ? 1 : -1;
    }
    return hasAny && lead >= 0;
}

/// Where a column of numbers goes that no field has a name for.
std::optional<std::string> newPathFor(AssetKind kind, const std::string& header) {
    std::string id = foldedName(withoutUnit(header).first);
    if (kind == AssetKind::Ability && id.ends_with("_cost"))
        return "costs." + id.substr(0, id.rfind('_'));
    // Windows reserves "con", so no id is that.
    if (idFault(id) && !idFault(id + "_value") && !id.empty()) id += "_value";
    if (kind != AssetKind::Unit || idFault(id)) return std::nullopt;
    // Formulas must be able to read it.
    if ((id.front() >= '0' && id.front() <= '9') || id == "has" || id == "is") id.insert(0, "n_");
    return "attributes." + id;
}

class ColumnMatcher {
public:
    ColumnMatcher(const Layout& layout, const FieldNames& fields, Problems& problems)
        : layout_(layout), fields_(fields), problems_(problems) {}

    std::vector<Column> match() {
        for (const Cell& cell : layout_.header.cells) add(cell.text);
        for (std::size_t i = 0; i < columns_.size(); ++i) settleRivalsOf(i);
        guessNames();
        tightenEffects();
        learnMarks();
        for (std::size_t at = 0; at < columns_.size(); ++at) learnPercent(at);
        for (Column& column : columns_)
            column.label = column.path.empty() ? "" : fields_.labelOf(column.path);
        return std::move(columns_);
    }

private:
    /// Ranks before and after those that a header can have.
    static constexpr int kChosen = -1;
    static constexpr int kMadeUp = static_cast<int>(Rank::Hint) + 1;

    void refuse(std::size_t column, const std::string& cause) {
        problems_.push_back(layout_.problemAt(layout_.header.number, column, cause));
    }

    void add(const std::string& header) {
        const std::size_t at = columns_.size();
        const auto mapped = layout_.options.mapping.find(header);
        const bool isChosen = mapped != layout_.options.mapping.end() && !mapped->second.empty();
        const std::string& name = isChosen ? mapped->second : header;
        Column& column = columns_.emplace_back(
            Column{.header = header, .isChosen = isChosen, .unit = withoutUnit(header).second});
        int& rank = ranks_.emplace_back(isChosen ? kChosen : kMadeUp);
        const auto own = fields_.attributeCalled(name);
        column.isAmbiguous = own.has_value();
        if (isChosen && name == kSkipColumn) {
            column.why = "It was chosen to be left out.";
        } else if (own &&
                   (isChosen ? fields_.typeOf(name) == nullptr : isMostlyNumbers(layout_, at))) {
            column.path = own->path;
            rank = isChosen ? kChosen : static_cast<int>(own->rank);
        } else if (const auto match = fields_.match(name)) {
            column.path = match->path;
            column.isPart = match->isPart || (isChosen && match->path != kIdColumn &&
                                              fields_.typeOf(match->path)->kind == FieldKind::List);
            rank = isChosen ? kChosen : static_cast<int>(match->rank);
        } else if (const auto path = newPathFor(layout_.kind, name);
                   path && isMostlyNumbers(layout_, at) &&
                   (!isChosen || name.find('.') == std::string::npos)) {
            column.path = *path;
        } else if (isChosen) {
            std::vector<std::string> paths;
            for (const Choice& choice : fields_.offered()) paths.push_back(choice.key);
            refuse(at, fmt::format("It is mapped to {}, which is no field of {}.{}", inQuotes(name),
                                   infoOf(layout_.kind).row->key, suggestion(name, paths)));
        } else {
            column.why = header.empty() ? "It has no header." : "No field has that name.";
        }
    }

    void settleRivalsOf(std::size_t at) {
        for (std::size_t other = 0; other < at && !columns_[at].path.empty(); ++other) {
            if (columns_[other].path.empty() || !overlap(columns_[other].path, columns_[at].path) ||
                (columns_[at].path == columns_[other].path &&
                 (columns_[at].isPart || columns_[other].isPart)))
                continue;
            const auto [winner, loser] =
                ranks_[at] < ranks_[other] ? std::pair(at, other) : std::pair(other, at);
            if (ranks_[at] == ranks_[other])
                refuse(at,
                       fmt::format(
                           "It gives {}, and so does column {}, {}. Rename one, or map it to skip.",
                           fields_.labelOf(columns_[at].path), columnLetters(other),
                           inQuotes(columns_[other].header)));
            columns_[loser].path.clear();
            columns_[loser].why =
                "The column " + inQuotes(columns_[winner].header) + " gives that field.";
        }
    }

    /// With no header for them, the names are in the first column that is left, if that can be so.
    void guessNames() {
        const auto names = [](const Column& column) {
            return column.path == "name" || column.path == kIdColumn;
        };
        if (std::ranges::any_of(columns_, names)) return;
        for (std::size_t at = 0; at < columns_.size(); ++at) {
            if (!columns_[at].path.empty() || columns_[at].isChosen || columns_[at].header.empty())
                continue;
            std::set<std::string> seen;
            for (const GridRow& row : layout_.grid.rows) seen.insert(row.at(at).text);
            if (seen.size() != layout_.grid.rows.size() || seen.contains("")) break;
            columns_[at] = {.header = columns_[at].header, .path = "name"};
            return;
        }
        problems_.push_back(
            {.message = fmt::format("Row {}, the header, has no column for ids or names. Call one "
                                    "\"name\", or map it (--map COLUMN=name).",
                                    layout_.header.number),
             .line = layout_.header.number});
    }

    /// Beside "Effect 2 power", a plain "Power" is the first effect's.
    void tightenEffects() {
        if (std::ranges::none_of(
                columns_, [](const Column& one) { return one.path.starts_with("effects.1."); }))
            return;
        for (Column& column : columns_) {
            if (column.path.starts_with(kLooseEffect))
                column.path.replace(0, kLooseEffect.size(), "effects.0.");
        }
    }

    /// Chances that are all between 1 and 100, or 0, are percentages without their sign.
    void learnPercent(std::size_t at) {
        Column& column = columns_[at];
        if (!column.path.ends_with("chance") || column.path.starts_with("attributes.") ||
            !column.unit.empty())
            return;
        const GridRow* over = nullptr;
        bool hasShare = false;
        for (const GridRow& row : layout_.grid.rows) {
            const Result<double> number = numberIn(row.at(at).text, column.mark);
            if (!number || row.at(at).text.ends_with('%')) continue;
            if (*number > 1 && over == nullptr) over = &row;
            hasShare |= *number > 0 && *number < 1;
        }
        if (over == nullptr) return;
        column.unit = "%";
        if (hasShare)
            problems_.push_back(layout_.problemAt(
                over->number, at,
                inQuotes(over->at(at).text) + " is over 1, and other rows give a chance from 0 to "
                                              "1. If it is a percentage, add the %."));
    }

    void learnMarks() {
        MarkTally whole;
        std::vector<MarkTally> tallies(columns_.size());
        for (std::size_t at = 0; at < columns_.size(); ++at) {
            const Type* type =
                columns_[at].path.empty() ? nullptr : fields_.typeOf(columns_[at].path);
            if (type == nullptr || !holdsNumbers(*type)) continue;
            for (const GridRow& row : layout_.grid.rows) {
                whole.add(row.at(at));
                tallies[at].add(row.at(at));
            }
        }
        // Where decimals have commas, programs put semicolons between the cells.
        const DecimalMark usual =
            whole.mark(layout_.grid.separator == ',' ? DecimalMark::Point : DecimalMark::Unknown);
        const DecimalMark given = layout_.options.decimal;
        for (std::size_t at = 0; at < columns_.size(); ++at)
            columns_[at].mark = given != DecimalMark::Unknown ? given : tallies[at].mark(usual);
    }

    const Layout& layout_;
    const FieldNames& fields_;
    Problems& problems_;
    std::vector<Column> columns_;
    std::vector<int> ranks_;
};

}  // namespace

std::vector<Column> matchColumns(const Layout& layout, const FieldNames& fields,
                                 Problems& problems) {
    return ColumnMatcher(layout, fields, problems).match();
}

void dropMisfits(const Layout& layout, const FieldNames& fields, KnownNames& names,
                 std::vector<Column>& columns) {
    constexpr int kFewestToJudge = 3;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        Column& column = columns[at];
        // These can mean nothing else, and may name what is only not imported yet.
        const std::string name = squeezed(column.header);
        if (column.isChosen || column.path.empty() || column.path == kIdColumn ||
            name.starts_with("abilit") || name.starts_with("effect") || name == "status")
            continue;
        const Type& type = *fields.typeOf(column.path);
        int fits = 0;
        int misfits = 0;
        std::string example;
        for (const GridRow& row : layout.grid.rows) {
            const Cell& cell = row.at(at);
            if (isBlank(cell.text)) continue;
            const Result<Value> value = column.reader(names).read(type, cell);
            const bool isOfItsKind = value || cell.kind > Cell::Kind::Number ||
                                     (holdsNumbers(type) && spellingOf(cell.text).isNumber());
            ++(isOfItsKind ? fits : misfits);
            if (!isOfItsKind && example.empty())
                example = fmt::format("row {}: {}", row.number, value.problems().front().message);
        }
        if (misfits < kFewestToJudge || misfits < 3 * fits) continue;
        column.why = fmt::format("Its cells do not suit {}, as in {}", column.label, example);
        column.path.clear();
        column.label.clear();
    }
}

}  // namespace foe::sheets
