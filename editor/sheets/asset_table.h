#pragma once

#include "project/project.h"
#include "sheets/csv.h"

/// Assets laid out as rows and columns, for a CSV file and for the studio's tables.
namespace foe::sheets {

struct TableColumn {
    std::string path;
    const Type* type = nullptr;
};

enum class Coverage : std::uint8_t {
    /// Only what some of the assets set, and all of that.
    Stored,
    /// Every field that forms offer.
    Offered
};

/// Records are spread over columns, and so are attributes, costs, weaknesses and effects.
std::vector<TableColumn> tableColumnsOf(const Project& project, std::span<const AssetKey> keys,
                                        AssetKind kind, Coverage coverage);

/// The assets of a kind as a CSV file that imports as the same assets, without the ready ones.
/// Empty if there are none. Throws `Failure` if one cannot be read.
std::string csvOf(const Project& project, AssetKind kind);

/// Keeps a copy of what has been exported, out of git, so that importing that file later undoes no
/// edit made meanwhile. In a folder that cannot be written, it does nothing.
void keepExportedCopy(const Project& project, AssetKind kind, std::string_view csv);
std::filesystem::path exportedCopyOf(const Project& project, AssetKind kind);

}  // namespace foe::sheets
