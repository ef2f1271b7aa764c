#pragma once

#include "sheets/cell_reader.h"
#include "sheets/field_names.h"
#include "sheets/layout.h"

namespace foe::sheets {

/// What one column of a sheet is taken for.
struct Column {
    std::string header;
    /// Empty if it is left out, and then `why` says so.
    std::string path;
    std::string label;
    std::string why;
    /// By the user, now or at an earlier import.
    bool isChosen = false;
    /// Its header names both a field and an attribute, and its cells have told which.
    bool isAmbiguous = false;
    bool isPart = false;
    DecimalMark mark = DecimalMark::Unknown;
    /// What its numbers are in.
    std::string unit;

    CellReader reader(KnownNames& names) const { return {names, mark, unit}; }
};

/// One for each of the header's cells, by the mapping or else by its name.
std::vector<Column> matchColumns(const Layout& layout, const FieldNames& fields,
                                 Problems& problems);

/// Leaves out those that matched only by name, and most of whose cells say something else, such as
/// a size of "Large".
void dropMisfits(const Layout& layout, const FieldNames& fields, KnownNames& names,
                 std::vector<Column>& columns);

}  // namespace foe::sheets
