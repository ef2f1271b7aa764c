#pragma once

#include "project/importing.h"
#include "sheets/reading.h"

namespace foe::sheets {

/// A cell that differs from what its asset has.
struct CellChange {
    enum class State : std::uint8_t {
        /// Only the sheet has changed.
        Updated,
        /// Only the asset has, or the cell is empty and was never imported.
        Edited,
        /// Both have, since the last import.
        Conflict
    };

    std::string id;
    std::string path;
    int row = 0;
    State state = State::Updated;
    /// Nothing for a conflict that nobody has decided.
    std::optional<Prefer> winner;
    /// For people: the field, and the two values.
    std::string label;
    std::string here;
    std::string sheet;
};

/// What importing a sheet would do, and all that a user needs to judge that.
struct SheetPlan {
    /// Its changes are empty while there are problems.
    ImportPlan import;
    Layout layout;
    std::vector<Column> columns;
    std::vector<std::string> added;
    std::vector<CellChange> cells;
    /// The assets whose rows have gone, and those of them that are removed.
    std::vector<std::string> gone;
    std::vector<std::string> removed;
    std::vector<NewName> newNames;
    /// What else was done or assumed, in sentences.
    std::vector<std::string> notes;
    /// Each names the file, and the row and column where it has them.
    Problems problems;

    std::size_t undecided() const;
    /// "12 units: 3 new, 2 changed, 7 as they are."
    std::string summary() const;
};

/// As `layoutOf`, with the file named in what it throws.
Layout layoutOfFile(const Assets& assets, const std::filesystem::path& file, std::string_view bytes,
                    const SheetOptions& options);

/// `file` is for messages, and its name is what the sheet is remembered by. It changes nothing, and
/// throws `Failure` only if there is no table to show.
SheetPlan planSheetImport(const Project& project, const std::filesystem::path& file,
                          std::string_view bytes, const SheetOptions& options);

}  // namespace foe::sheets
