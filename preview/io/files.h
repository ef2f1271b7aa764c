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
/// Makes it, if need be, so that git ignores it, before `file` within it is written. Throws
/// `Failure`, also if a symbolic link would take that file elsewhere.
void makePrivateFolder(const std::filesystem::path& project, const std::filesystem::path& file);

/// A whole file, unless it is larger than `limit` bytes. The problem does not name the file.
Result<std::string> readFile(const std::filesystem::path& file, std::size_t limit);

/// Throws `Failure` if a file is there that is not empty, and has none of the marks by which an
/// earlier output of the same kind is known.
void requireReplaceable(const std::filesystem::path& file,
                        std::initializer_list<std::string_view> marks);

/// Whether a file's folder is `folder` or within it, once symbolic links have been followed.
bool isWithin(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Replaces files so that a crash or a full disk leaves each of them whole, old or new. All are
/// written beside their places first, and moved in only by `commit`. Throws `Failure`.
class FileTransaction {
public:
    FileTransaction() = default;
    /// For a project's files. It refuses any that lies outside the folder, and a crash leaves them
    /// all old, or with `finishInterrupted`, all new.
    explicit FileTransaction(std::filesystem::path project) : project_(std::move(project)) {}
    FileTransaction(const FileTransaction&) = delete;
    FileTransaction& operator=(const FileTransaction&) = delete;
    /// Removes whatever was not committed.
    ~FileTransaction();

    void write(const std::filesystem::path& file, std::string_view bytes);
    /// A path at which the caller writes the file's new contents by its own means.
    std::filesystem::path stage(const std::filesystem::path& file);
    /// It goes once the others have been moved in.
    void remove(const std::filesystem::path& file);
    void commit();

    /// Completes a commit that was killed, if there was one. A file that something else has changed
    /// since is left as it is.
    static void finishInterrupted(const std::filesystem::path& project);

private:
    struct Staged {
        /// Empty for a removal.
        std::filesystem::path temporary;
        std::filesystem::path file;
    };

    void requireWithin(const std::filesystem::path& file) const;
    void writeIntentions() const;
    static void carryOut(const std::vector<Staged>& steps, bool isShared);

    std::filesystem::path project_;
    std::vector<Staged> staged_;
};

}  // namespace foe
