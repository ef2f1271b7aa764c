#pragma once

#include "project/project.h"

/// A project's unsaved edits as one document, from which they can be had back after a crash.
namespace foe {

/// An asset that differs from its file.
struct UnsavedEdit {
    AssetKey key;
    /// The hash of the file that it was made on, if there was one.
    Value madeOn;
    std::optional<Value> body;
};

/// Copies, so that another thread can write them out.
std::vector<UnsavedEdit> unsavedEditsOf(const ProjectFolder& folder);

Value journalOf(std::vector<UnsavedEdit> unsaved);

struct Recovered {
    Project::Changes changes;
    /// Those of them whose files have changed since the edits were made.
    std::vector<AssetKey> overtaken;
};

/// The edits in a journal that the project does not have. Throws `Failure` if it is not a journal.
Recovered recoverFrom(std::string_view journal, const ProjectFolder& folder);

}  // namespace foe
