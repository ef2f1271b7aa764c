#pragma once

#include "project/project.h"
#include "props/scan.h"

/// Scanning an asset pack into one of a project's registries, and giving its models their roles.
/// Nothing here changes the project; all throw `Failure`.
namespace foe {

struct ScanRequest {
    std::filesystem::path folder;
    /// In metres a unit. Without it, a scale that was given before stays, and any other is
    /// estimated.
    std::optional<double> scale;
    /// Estimate it even so.
    bool estimatesScale = false;
    Revisit revisit = Revisit::Unassigned;
    /// If empty, the registry that has this folder, or else a new one. If not, that registry, which
    /// then has this folder.
    std::string registry;
    ReaderSettings reader;
    /// Without it, as at the last scan.
    std::optional<bool> isObjZUp;
};

struct ScanPlan {
    AssetKey key;
    Registry registry;
    Project::Changes changes;
    /// How many models are new, and how many others have another role than before.
    std::size_t added = 0;
    std::size_t changed = 0;
};

ScanPlan planScan(const Project& project, const ScanRequest& request,
                  const ProgressHook& progress = {});

/// "Scanned 63 models: 63 new, 2 failed."
std::string summaryOf(const ScanPlan& plan);

/// A registry's folder or level, in full.
std::filesystem::path sourceOf(const Project& project, const Registry& registry);
/// As a registry keeps it: from the project's folder, with forward slashes.
std::string sourceText(const Project& project, const std::filesystem::path& source);
/// The registry that has a source, or else the key of a new one, named after it.
AssetKey registryFor(const Project& project, const std::filesystem::path& source);

/// Some entries of a project's registries, by position.
using ModelSelection = std::map<std::string, std::vector<std::size_t>>;

/// Gives models a role by hand. An empty one leaves them unassigned. The changes are `thinned`.
Project::Changes withRole(const Project& project, const ModelSelection& models,
                          const std::string& role);
/// Makes each model's suggestion its role, if it has one.
Project::Changes withSuggestionsAccepted(const Project& project, const ModelSelection& models);
/// Removes those of them that are gone.
Project::Changes withoutGone(const Project& project, const ModelSelection& models);

/// Which models a list shows.
struct ModelFilter {
    enum class State : std::uint8_t { Any, Unassigned, LowConfidence, Manual, Failed, Gone };

    /// Words that must all be in its path, in any case.
    std::string search;
    std::string role;
    State state = State::Any;

    bool admits(const Model& model) const;
};

/// "manual", "accepted", "suggested", "unassigned", "failed" or "gone".
std::string_view stateOf(const Model& model);

}  // namespace foe
