#pragma once

#include <filesystem>

#include "assets/pack.h"
#include "brain/callbacks.h"

namespace foe {

/// The file of an extension that comes with Foecraft, whether or not there is one of that name.
std::filesystem::path bundledExtension(const std::string& name);

/// The libraries that a project names. One in its own folder `extensions` runs only with consent.
/// Any other name is looked for among those that come with Foecraft.
struct Extensions {
    std::vector<std::string> names;
    bool hasConsent = false;
    /// Null if none is loaded.
    CallbacksPtr callbacks;
    /// The project's own files, loaded or not.
    std::vector<std::filesystem::path> ownFiles;
    /// Warnings, with their paths in the project's settings.
    Problems problems;

    Extensions() = default;
    Extensions(const std::filesystem::path& project, std::vector<std::string> wanted,
               bool consents);

    bool needsConsent() const { return !hasConsent && !ownFiles.empty(); }
};

/// What to say of a result that was computed with a pack: empty, or the callbacks that it lacked.
std::string callbackWarning(const Pack& pack, const Extensions& extensions);

}  // namespace foe
