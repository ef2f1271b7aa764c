#pragma once

#include "sheets/sheet_import.h"

namespace foe::sheets {

/// What importing all the sheets in a folder would do.
struct FolderPlan {
    /// Each one's file, and its plan, in the order in which they are taken.
    std::vector<std::pair<std::filesystem::path, SheetPlan>> sheets;
    /// Of them all.
    Project::Changes changes;
};

/// Its sheets may name each other's rows, as a unit names the ability that summons it. Changes
/// nothing. Throws `Failure` for any problem in any of them.
FolderPlan planFolderImport(const Project& project, const std::filesystem::path& folder,
                            const SheetOptions& options);

}  // namespace foe::sheets
