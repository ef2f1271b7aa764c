#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Spreadsheets: reading them as people save them, and turning their rows into assets and back.
namespace foe::sheets {

struct Cell {
    /// Only a workbook knows more of a cell than its text.
    enum class Kind : std::uint8_t { Text, Number, Date, Uncomputed };

    /// Without the spaces around it.
    std::string text;
    Kind kind = Kind::Text;

    bool operator==(const Cell&) const = default;
};

struct GridRow {
    /// As a spreadsheet numbers it, from 1.
    int number = 0;
    /// Up to the last that holds something.
    std::vector<Cell> cells;
    /// In a text file, how many it has, the empty ones included.
    std::size_t width = 0;

    /// An empty one past the last.
    const Cell& at(std::size_t column) const;
    std::size_t filled() const;
};

/// One sheet, with no meaning given to it yet.
struct Grid {
    /// Of a workbook.
    std::string tab;
    /// Of a text file.
    char separator = 0;
    std::string encoding;
    std::vector<GridRow> rows;
};

/// Counts what a file has come to, so that a small one cannot fill the memory.
class CellBudget {
public:
    /// Throws `Failure` past the limits.
    void spend(std::size_t cells, std::size_t bytes);

private:
    std::size_t cells_ = 0;
    std::size_t bytes_ = 0;
};

/// "A" for 0, "AB" for 27.
std::string columnLetters(std::size_t column);

/// Whether its name ends as a spreadsheet's does.
bool isSheetName(std::string_view file);

/// The sheets of a CSV, TSV or .xlsx file, without their empty rows. `encoding` is for text that
/// is not Unicode; empty is Windows-1252. Throws `Failure`, which does not name the file.
std::vector<Grid> readGrids(std::string_view bytes, const std::string& encoding = {});

}  // namespace foe::sheets
