#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/problem.h"

namespace foe {

/// Paths are UTF-8 wherever they are text.
std::filesystem::path pathFrom(std::string_view text);
std::string textOf(const std::filesystem::path& path);

/// Where the running program is; empty if that cannot be found out.
std::filesystem::path programFolder();

/// The folder within a project for what stays on one machine: kept runs and caches.
std::filesystem::path privateFolderOf(const std::filesystem::path& project);
/// Makes it, if need be, so that git ignores it. Throws `Failure`.
void makePrivateFolder(const std::filesystem::path& project);

/// A whole file, unless it is larger than `limit` bytes. The problem does not name the file.
Result<std::string> readFile(const std::filesystem::path& file, std::size_t limit);

/// Replaces files so that a crash or a full disk leaves each of them whole, old or new. All are
/// written beside their places first, and moved in only by `commit`. Throws `Failure`.
class FileTransaction {
public:
    FileTransaction() = default;
    FileTransaction(const FileTransaction&) = delete;
    FileTransaction& operator=(const FileTransaction&) = delete;
    /// Removes whatever was not committed.
    ~FileTransaction();

    void write(const std::filesystem::path& file, std::string_view bytes);
    /// A path at which the caller writes the file's new contents by its own means.
    std::filesystem::path stage(const std::filesystem::path& file);
    void commit();

private:
    struct Staged {
        std::filesystem::path temporary;
        std::filesystem::path file;
    };

    std::vector<Staged> staged_;
};

}  // namespace foe
