#pragma once

#include <filesystem>
#include <map>
#include <string>

#include <QTemporaryDir>

namespace foe::test {

/// A project made from a template, in a folder that is removed afterwards.
class ScratchProject {
public:
    explicit ScratchProject(const std::string& templateId = "sample");

    const std::filesystem::path& path() const { return path_; }
    /// A place beside the project, for logs and exports.
    std::filesystem::path beside(const std::string& name) const {
        return path_.parent_path() / name;
    }

    /// Files by their path within the project.
    std::string read(const std::string& file) const;
    void write(const std::string& file, const std::string& bytes) const;
    /// The bytes of every file, but for those in its private folder.
    std::map<std::string, std::string> snapshot() const;

private:
    QTemporaryDir folder_;
    std::filesystem::path path_;
};

/// The bytes of any file; empty if it cannot be read.
std::string contentsOf(const std::filesystem::path& file);

}  // namespace foe::test
