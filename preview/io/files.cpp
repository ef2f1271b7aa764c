#include "io/files.h"

#include <cerrno>
#include <fstream>
#include <random>
#include <set>

#include <fmt/format.h>
#include <uv.h>

#include "base/limits.h"
#include "io/failure.h"

namespace foe {

namespace fs = std::filesystem;

namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

[[noreturn]] void cannotWrite(const fs::path& file, std::error_code error) {
    throw Failure(fmt::format("It cannot be written: {}. Check the folder, its permissions and the "
                              "free space.",
                              error.message()),
                  textOf(file));
}

/// Without this, a power cut soon after the rename could leave an empty file under the old name.
std::error_code flushToDisk(const fs::path& file) {
    uv_fs_t request;
    // Windows flushes only what is open for writing.
    const int descriptor =
        uv_fs_open(nullptr, &request, textOf(file).c_str(), UV_FS_O_WRONLY, 0, nullptr);
    uv_fs_req_cleanup(&request);
    const int failure =
        descriptor < 0 ? descriptor : uv_fs_fsync(nullptr, &request, descriptor, nullptr);
    const std::error_code error(failure < 0 ? uv_fs_get_system_error(&request) : 0,
                                std::system_category());
    if (descriptor >= 0) uv_fs_close(nullptr, &request, descriptor, nullptr);
    return error;
}

/// Removes what a killed process left behind. No write that is still going on is a day old.
void removeAbandoned(const fs::path& folder) {
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code error;
    for (fs::directory_iterator at(folder.empty() ? "." : folder, error), end; !error && at != end;
         at.increment(error)) {
        const std::string name = textOf(at->path().filename());
        if (!name.starts_with(".foecraft-") || !name.ends_with(".tmp")) continue;
        std::error_code ignored;
        if (at->last_write_time(ignored) < longAgo) fs::remove(at->path(), ignored);
    }
}

}  // namespace

fs::path pathFrom(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string textOf(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

fs::path programFolder() {
    std::string program(4096, '\0');
    std::size_t size = program.size();
    if (uv_exepath(program.data(), &size) != 0) return {};
    return pathFrom(program.substr(0, size)).parent_path();
}

fs::path privateFolderOf(const fs::path& project) {
    return project / ".foecraft";
}

void makePrivateFolder(const fs::path& project) {
    const fs::path ignoring = privateFolderOf(project) / ".gitignore";
    std::error_code error;
    if (exists(ignoring, error)) return;
    FileTransaction transaction;
    transaction.write(ignoring, "*\n");
    transaction.commit();
}

Result<std::string> readFile(const fs::path& file, std::size_t limit) {
    std::error_code error;
    if (fs::is_directory(file, error)) return Problem{"It is a folder, not a file."};
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) return Problem{fmt::format("It cannot be read: {}.", error.message())};
    if (size > limit) {
        return Problem{fmt::format("A file of this kind is limited to {} MiB, and this is larger.",
                                   limit / limits::kMebibyte)};
    }
    std::string bytes(size, '\0');
    std::ifstream in(file, std::ios::binary);
    if (!in.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return Problem{fmt::format("It cannot be read: {}.", lastError().message())};
    }
    return bytes;
}

FileTransaction::~FileTransaction() {
    std::error_code ignored;
    for (const Staged& staged : staged_) fs::remove(staged.temporary, ignored);
}

fs::path FileTransaction::stage(const fs::path& file) {
    std::error_code error;
    if (fs::is_directory(file, error))
        cannotWrite(file, make_error_code(std::errc::is_a_directory));
    // Renaming over a device or a pipe, such as /dev/null, would destroy it.
    if (fs::is_other(file, error)) {
        throw Failure("It is not an ordinary file, so it is not replaced. Choose another name.",
                      textOf(file));
    }
    error.clear();
    if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
    if (error) cannotWrite(file, error);
    const std::string name =
        fmt::format(".foecraft-{:08x}-{}.tmp", std::random_device()(), staged_.size());
    staged_.push_back({file.parent_path() / name, file});
    return staged_.back().temporary;
}

void FileTransaction::write(const fs::path& file, std::string_view bytes) {
    std::ofstream out(stage(file), std::ios::binary);
    out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    if (!out) cannotWrite(file, lastError());
}

void FileTransaction::commit() {
    for (const Staged& staged : staged_) {
        if (const std::error_code error = flushToDisk(staged.temporary))
            cannotWrite(staged.file, error);
        std::error_code absent;
        const fs::file_status old = fs::status(staged.file, absent);
        if (!absent) fs::permissions(staged.temporary, old.permissions(), absent);
    }
    for (const Staged& staged : staged_) {
        std::error_code error;
        fs::rename(staged.temporary, staged.file, error);
        if (error) cannotWrite(staged.file, error);
    }
    std::set<fs::path> folders;
    for (const Staged& staged : staged_) folders.insert(staged.file.parent_path());
    staged_.clear();
    for (const fs::path& folder : folders) removeAbandoned(folder);
}

}  // namespace foe
