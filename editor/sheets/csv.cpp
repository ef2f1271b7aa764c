#include "sheets/csv.h"

#include <fmt/format.h>

#include "io/failure.h"
#include "io/unicode.h"

namespace foe::sheets {
namespace {

class CsvReader {
public:
    CsvReader(std::string_view text, char separator) : text_(text), ends_{separator, '\n'} {}

    bool isDone() const { return text_.empty(); }

    GridRow nextRow() {
        GridRow row{++number_};
        budget_.spend(1, 0);
        for (bool goesOn = true; goesOn; ++row.width) {
            const std::string cell = nextCell(row.width);
            if (const std::string_view text = withoutSpaces(cell); !text.empty()) {
                budget_.spend(row.width + 1 - row.cells.size(), text.size());
                row.cells.resize(row.width + 1);
                row.cells.back().text = text;
            }
            goesOn = text_.starts_with(ends_.front());
            text_.remove_prefix(text_.empty() ? 0 : 1);
        }
        return row;
    }

private:
    std::string nextCell(std::size_t column) {
        const std::size_t start = text_.find_first_not_of(' ');
        if (start != std::string_view::npos && text_[start] == '"') {
            if (std::optional<std::string> cell = inQuotesFrom(start + 1, column)) return *cell;
        }
        const std::string_view cell = text_.substr(0, text_.find_first_of(ends_));
        text_.remove_prefix(cell.size());
        return std::string(cell);
    }

    /// Nothing if the quotes are only part of its text, as in `"Big" Tom`.
    std::optional<std::string> inQuotesFrom(std::size_t at, std::size_t column) {
        std::string cell;
        for (std::size_t quote = 0; (quote = text_.find('"', at)) != std::string_view::npos;) {
            cell += text_.substr(at, quote - at);
            at = quote + 2;
            if (text_.substr(quote).starts_with("\"\"")) {
                cell += '"';
                continue;
            }
            const std::size_t next =
                std::min(text_.find_first_not_of(' ', quote + 1), text_.size());
            if (next == text_.size() || ends_.find(text_[next]) != std::string::npos) {
                text_.remove_prefix(next);
                return cell;
            }
            if (cell.find('\n') == std::string::npos) return std::nullopt;
            break;
        }
        throw Failure(Problems{
            {.message = fmt::format("Row {}, column {}: a quote opens here and is never closed. "
                                    "Close it, or remove it.",
                                    number_, columnLetters(column)),
             .line = number_,
             .column = static_cast<int>(column) + 1}});
    }

    std::string_view text_;
    /// The separator, and then the end of a line.
    std::string ends_;
    int number_ = 0;
    CellBudget budget_;
};

/// How many of the first rows have the commonest width above one, and that width.
std::pair<int, std::size_t> evennessOf(std::string_view text, char separator) {
    constexpr int kRowsTried = 100;
    std::map<std::size_t, int> widths;
    CsvReader reader(text, separator);
    try {
        for (int rows = 0; rows < kRowsTried && !reader.isDone();) {
            const GridRow row = reader.nextRow();
            rows += row.cells.empty() ? 0 : 1;
            if (row.width > 1) ++widths[row.width];
        }
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch)
        // The rows so far still count. If this is the separator, the fault is reported later.
    }
    std::pair<int, std::size_t> best;
    for (const auto& [width, rows] : widths) best = std::max(best, {rows, width});
    return best;
}

std::string withLineFeeds(std::string_view text) {
    // DOS programs end a file with this.
    if (text.ends_with('\x1A')) text.remove_suffix(1);
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!text.substr(i).starts_with("\r\n")) plain += text[i] == '\r' ? '\n' : text[i];
    }
    return plain;
}

}  // namespace

Grid readCsv(std::string_view text, char separator) {
    const std::string plain = withLineFeeds(text);
    text = plain;
    // Excel's own way to name the separator, in a line that it does not show.
    if (separator == 0 && text.starts_with("sep=") && text.find('\n') == 5) {
        separator = text[4];
        text.remove_prefix(6);
    }
    if (separator == 0) {
        separator = std::ranges::max({',', '\t', ';'}, {},
                                     [&](char tried) { return evennessOf(text, tried); });
    }
    Grid grid{.separator = separator};
    for (CsvReader reader(text, separator); !reader.isDone();)
        grid.rows.push_back(reader.nextRow());
    return grid;
}

std::string writeCsv(const TextRows& rows, char separator) {
    const std::string special{separator, '"', '\n', '\r', ';', '\t'};
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != &row.front()) text += separator;
            if (cell.find_first_of(special) == std::string::npos) {
                text += cell;
                continue;
            }
            text += '"';
            for (const char character : cell) text.append(character == '"' ? 2 : 1, character);
            text += '"';
        }
        text += '\n';
    }
    return text;
}

}  // namespace foe::sheets
