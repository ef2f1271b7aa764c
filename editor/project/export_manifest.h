#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace foe {

/// What exports have written into one folder, which is how a later one knows its own files.
struct ExportManifest {
    static constexpr const char* kFile = ".foecraft-export.json";

    /// From a path to the hash of what was written there.
    using Files = std::map<std::string, std::string>;
    /// By target and project, as in "godot/emberfall".
    std::map<std::string, Files> exports;

    /// Empty if the folder has none. Throws `Failure` if it cannot be read.
    static ExportManifest of(const std::filesystem::path& folder);

    bool lists(const std::string& path) const;
    std::string text() const;
};

}  // namespace foe
