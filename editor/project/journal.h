#pragma once

#include "project/project.h"

/// A project's unsaved edits as one document, from which they can be had back after a crash.
namespace foe {

/// Every asset that differs from its file.
Value journalOf(const ProjectFolder& folder);

struct Recovered {
    Project::Changes changes;
    /// Those of them whose files have changed since the edits were made.
    std::vector<AssetKey> overtaken;
};

/// The edits in a journal that the project does not have. Throws `Failure` if it is not a journal.
Recovered recoverFrom(std::string_view journal, const ProjectFolder& folder);

}  // namespace foe
