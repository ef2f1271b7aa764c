#pragma once

#include "sheets/asset_table.h"

namespace foe::sheets {

/// What was typed or pasted into one cell of a table of assets.
struct CellEdit {
    AssetKey key;
    TableColumn column;
    /// As a sheet's cell has it; empty resets the field. `+= 5`, `-= 10%`, `*= 1.1` and `/= 2`
    /// change a number, and `+=` and `-=` also add to a list of ids and take from it.
    std::string text;
};

/// The changes that make all of them. Throws `Failure`, which names each cell that cannot be taken.
Project::Changes changesFor(const Project& project, std::span<const CellEdit> edits);

/// What a cell shows: the value that takes effect, or null if the asset has no such entry, or no
/// use for that field.
Value shownAt(const Project& project, const AssetKey& key, const Value& effective,
              const std::string& path);

}  // namespace foe::sheets
