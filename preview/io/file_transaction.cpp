#include <cerrno>
#include <fstream>
#include <random>
#include <set>

#include <fmt/format.h>
#include <uv.h>

#include "assets/format.h"
#include "assets/pack.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/failure.h"
#include "io/files.h"

namespace foe {

namespace fs = std::filesystem;

namespace {

/// What a commit of several files is about to do. It is there only while that goes on.
constexpr const char* kIntentionsFile = ".foecraft-saving.json";
constexpr FileFormat kIntentionsFormat{"foecraft.saving", "record of a save", 1, 1};

bool isTemporary(const fs::path& file) {
    const std::string name = textOf(file.filename());
    return name.starts_with(".foecraft-") && name.ends_with(".tmp");
}

/// Empty if it is not there.
std::string fingerprintOf(const fs::path& file) {
    const Result<std::string> bytes = readFile(file, limits::kAssetBytes);
    return bytes ? packHashOf(*bytes) : "";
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
        if (!isTemporary(at->path())) continue;
        std::error_code ignored;
        if (at->last_write_time(ignored) < longAgo) fs::remove(at->path(), ignored);
    }
}

}  // namespace

FileTransaction::~FileTransaction() {
    std::error_code ignored;
    for (const Staged& staged : staged_) fs::remove(staged.temporary, ignored);
}

void FileTransaction::requireWithin(const fs::path& file) const {
    if (project_.empty() || isWithin(project_, file)) return;
    throw Failure(
        "It lies outside the project, so nothing was written. If its folder is a symbolic "
        "link, make that a plain folder.",
        textOf(file));
}

fs::path FileTransaction::stage(const fs::path& file) {
    requireWithin(file);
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
    if (!out) cannotWrite(file, {errno, std::generic_category()});
}

void FileTransaction::remove(const fs::path& file) {
    requireWithin(file);
    staged_.push_back({{}, file});
}

void FileTransaction::writeIntentions() const {
    Value document = formatHeader(kIntentionsFormat);
    Value& steps = document.set("steps", Value::list());
    for (const Staged& staged : staged_) {
        steps.items().push_back(
            Value::object({{"file", textOf(staged.file.lexically_relative(project_ / ""))},
                           {"old", fingerprintOf(staged.file)},
                           {"new", textOf(staged.temporary.filename())}}));
    }
    FileTransaction transaction;
    transaction.write(project_ / kIntentionsFile, writeJsonLine(document));
    transaction.commit();
}

// Once the intentions are on disk, any process that opens the project may take the same steps.
void FileTransaction::carryOut(const std::vector<Staged>& steps, bool isShared) {
    std::map<std::string, fs::path> written;
    for (const Staged& step : steps) {
        if (step.temporary.empty()) continue;
        std::error_code error;
        fs::rename(step.temporary, step.file, error);
        if (error && !(isShared && error == std::errc::no_such_file_or_directory))
            cannotWrite(step.file, error);
        written.emplace(lowerCase(textOf(step.file)), step.file);
    }
    for (const Staged& step : steps) {
        if (!step.temporary.empty()) continue;
        std::error_code error;
        // Where case does not count, a file that was renamed by case alone is the one just written.
        const auto twin = written.find(lowerCase(textOf(step.file)));
        if (twin != written.end() && fs::equivalent(step.file, twin->second, error)) {
            fs::rename(step.file, twin->second, error);
        } else {
            fs::remove(step.file, error);
        }
        if (error)
            throw Failure("It cannot be removed: " + error.message() + ".", textOf(step.file));
    }
}

void FileTransaction::commit() {
    std::set<fs::path> folders;
    for (const Staged& staged : staged_) {
        if (staged.temporary.empty()) continue;
        if (const std::error_code error = flushToDisk(staged.temporary))
            cannotWrite(staged.file, error);
        std::error_code absent;
        const fs::file_status old = fs::status(staged.file, absent);
        if (!absent) fs::permissions(staged.temporary, old.permissions(), absent);
        folders.insert(staged.file.parent_path());
    }
    const bool isShared = !project_.empty() && staged_.size() > 1;
    if (isShared) writeIntentions();
    const auto dropIntentions = [&] {
        std::error_code ignored;
        if (isShared) fs::remove(project_ / kIntentionsFile, ignored);
    };
    try {
        carryOut(staged_, isShared);
    } catch (const Failure&) {
        dropIntentions();
        throw;
    }
    dropIntentions();
    staged_.clear();
    for (const fs::path& folder : folders) removeAbandoned(folder);
}

void FileTransaction::finishInterrupted(const fs::path& project) {
    const fs::path record = project / kIntentionsFile;
    const Result<std::string> bytes = readFile(record, limits::kImportBytes);
    if (!bytes) return;
    const auto refuse = [&](const std::string& cause) {
        throw Failure("A save was cut short, and cannot be completed. " + cause +
                          " Remove this file to open the project as it is.",
                      textOf(record));
    };
    const Result<Value> document = parseJson(*bytes);
    if (!document) refuse(describe(document.problems()));
    if (const auto fault = formatFault(kIntentionsFormat, *document)) refuse(*fault);

    std::vector<Staged> steps;
    for (const Value& step : (*document)["steps"].items()) {
        const fs::path file = project / pathFrom(step["file"].text());
        const fs::path name = pathFrom(step["new"].text());
        if (!isWithin(project, file) || name.has_parent_path() ||
            !(name.empty() || isTemporary(name)))
            refuse(inQuotes(step["file"].text()) + " is not within the project.");
        if (fingerprintOf(file) == step["old"].text())
            steps.push_back({name.empty() ? name : file.parent_path() / name, file});
    }
    try {
        carryOut(steps, true);
    } catch (const Failure& failure) {
        refuse(failure.what());
    }
    std::error_code ignored;
    fs::remove(record, ignored);
}

}  // namespace foe
