#pragma once

#include "sheets/columns.h"
#include "sheets/loose_effects.h"

namespace foe::sheets {

/// One row, as an asset.
struct Entry {
    std::string id;
    int row = 0;
    Value body = Value::object();
    std::vector<Placed> cells;
};

/// An attribute, a resource or an element that the ruleset lacks.
struct NewName {
    Domain domain = Domain::Attribute;
    std::string id;
};

/// What a sheet says, before it is set against what the project has.
struct Reading {
    std::vector<Column> columns;
    std::vector<Entry> entries;
    /// The paths that the sheet holds, whether or not a row has anything there.
    std::vector<std::string> paths;
    std::vector<NewName> newNames;
    std::vector<Skipped> skipped;
    /// They do not name the file.
    Problems problems;
};

Reading readRows(const Assets& assets, const Layout& layout);

}  // namespace foe::sheets
