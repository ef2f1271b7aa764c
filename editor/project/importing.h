#pragma once

#include "api/plugins.h"
#include "project/project.h"

namespace foe {

/// What a user can say of a file. It is a mistake to say what does not apply to it.
struct ImportOptions {
    Mapping mapping;
    /// In metres: a tile of a map or a level, and a unit of a level.
    std::optional<double> tileSize;
    std::optional<double> scale;
};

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
    /// As in `Import`.
    std::vector<MappedPart> parts;
    std::vector<Choice> uses;
};

/// "Imported 12 units, with 30 other assets that they need."
std::string summaryOf(const ImportPlan& plan);

/// What was skipped, grouped by its reason, the commonest first.
std::vector<std::pair<std::string, std::vector<const Skipped*>>> byReason(
    const std::vector<Skipped>& skipped);

/// Whether it looks like a map or a level, of which there is something to choose.
bool hasChoices(const Plugins& plugins, const std::filesystem::path& file);

/// Whether it is for `planSheetImport` instead.
bool isSpreadsheet(const Plugins& plugins, const std::filesystem::path& file);

/// Reads a file with the importer that recognises it. An asset that exists is updated by id, and
/// keeps the fields that such files do not supply. Changes nothing; throws `Failure`.
ImportPlan planImport(const Project& project, const Plugins& plugins,
                      const std::filesystem::path& file, const ImportOptions& options = {},
                      const ProgressHook& progress = {});

}  // namespace foe
