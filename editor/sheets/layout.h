#pragma once

#include "sheets/sheet_options.h"

namespace foe::sheets {

/// Where a file's table is, and what it is of.
struct Layout {
    /// Its rows are those under the header.
    Grid grid;
    GridRow header;
    AssetKind kind = AssetKind::Unit;
    /// Every tab of a workbook.
    std::vector<std::string> tabs;
    /// It is one of several that could be meant.
    bool isTabGuessed = false;
    /// With what was remembered of this sheet, or of one like it.
    SheetOptions options;

    /// For a message: `Row 4, column "HP"`.
    Problem problemAt(int row, std::size_t column, const std::string& cause) const;
};

/// `file` is its name without a folder. Throws `Failure`, which does not name the file.
Layout layoutOf(const Assets& assets, const std::string& file, std::string_view bytes,
                const SheetOptions& options);

/// The share of their headers that a sheet and an earlier one have in common.
double likenessOf(const GridRow& header, const SheetRecord& record);

/// The kinds of asset that a sheet can hold.
std::vector<AssetKind> sheetKinds();

}  // namespace foe::sheets
