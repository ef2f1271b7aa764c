#include "sheets/grid.h"

#include "base/limits.h"
#include "base/text.h"
#include "io/failure.h"
#include "io/unicode.h"
#include "sheets/csv.h"
#include "sheets/workbook.h"

namespace foe::sheets {

const Cell& GridRow::at(std::size_t column) const {
    static const Cell none;
    return column < cells.size() ? cells[column] : none;
}

std::size_t GridRow::filled() const {
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, "", &Cell::text));
}

void CellBudget::spend(std::size_t cells, std::size_t bytes) {
    constexpr std::size_t kMostCells = 5'000'000;
    cells_ += cells;
    bytes_ += bytes;
    if (cells_ > kMostCells || bytes_ > limits::kImportBytes)
        throw Failure("A spreadsheet is limited to 5 million cells and 256 MiB of text. Split it.");
}

std::string columnLetters(std::size_t column) {
    return (column < 26 ? "" : columnLetters(column / 26 - 1)) +
           static_cast<char>('A' + column % 26);
}

bool isSheetName(std::string_view file) {
    constexpr std::array kEndings{".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"};
    const std::string name = lowerCase(file);
    return std::ranges::any_of(kEndings,
                               [&](const char* ending) { return name.ends_with(ending); });
}

std::vector<Grid> readGrids(std::string_view bytes, const std::string& encoding) {
    if (bytes.starts_with("PK\x03\x04")) return readWorkbook(bytes);
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw Failure(
            "It is an old Excel workbook, or has a password. Save it as .xlsx or CSV, without "
            "one.");
    const DecodedText decoded =
        valueOrThrow(decodeText(bytes, encoding.empty() ? "Windows-1252" : encoding));
    if (decoded.text.find('\0') != std::string::npos)
        throw Failure("It is neither text nor an .xlsx workbook. Save it as one of those.");
    std::vector<Grid> grids;
    Grid& grid = grids.emplace_back(readCsv(decoded.text));
    grid.encoding = decoded.encoding;
    std::erase_if(grid.rows, [](const GridRow& row) { return row.cells.empty(); });
    return grids;
}

}  // namespace foe::sheets
