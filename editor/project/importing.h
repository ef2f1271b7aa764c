#pragma once

#include "api/plugins.h"
#include "project/project.h"

namespace foe {

/// What importing a file would do.
struct ImportPlan {
    Project::Changes changes;
    /// The kind that the file's entries became, and their ids.
    AssetKind kind = AssetKind::Unit;
    std::vector<std::string> imported;
    /// The other assets that those need.
    std::vector<AssetKey> supporting;
    /// Those of both that were in the project already and now differ.
    std::vector<AssetKey> updated;
    std::vector<Skipped> skipped;
};

/// "Imported 12 units, with 30 other assets that they need."
std::string summaryOf(const ImportPlan& plan);

/// What was skipped, grouped by its reason, the commonest first.
std::vector<std::pair<std::string, std::vector<const Skipped*>>> byReason(
    const std::vector<Skipped>& skipped);

/// Reads a file with the importer that recognises it. An asset that exists is updated by id, and
/// keeps the fields that such files do not supply. Changes nothing; throws `Failure`.
ImportPlan planImport(const Project& project, const Plugins& plugins,
                      const std::filesystem::path& file);

}  // namespace foe
