#include "props/model_cache.h"

#include <fmt/format.h>

#include "base/text.h"
#include "io/failure.h"
#include "io/files.h"

namespace foe {
namespace {

/// Goes up whenever a shape or a thumbnail would come out otherwise.
constexpr int kCacheVersion = 1;
constexpr int kModelsACommit = 256;

constexpr const char* kCacheSchema = R"sql(
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS models (path TEXT PRIMARY KEY, files TEXT, stamp TEXT, shape BLOB,
        thumbnail BLOB);
)sql";

/// Of some files, a line each: it changes when one of them does, comes or goes.
std::string stampOf(std::string_view files) {
    std::string stamp;
    for (std::size_t from = 0, to = 0; from < files.size(); from = to + 1) {
        to = std::min(files.find('\n', from), files.size());
        const std::filesystem::path file = pathFrom(files.substr(from, to - from));
        std::error_code absent;
        stamp += fmt::format("{} {};", file_size(file, absent),
                             last_write_time(file, absent).time_since_epoch().count());
    }
    return stamp;
}

}  // namespace

template <class Work>
void ModelCache::attempt(Work work) {
    try {
        if (database_) work();
    } catch (const Failure&) {
        database_.reset();
        std::error_code ignored;
        if (writes_) remove(file_, ignored);
    }
}

ModelCache::ModelCache(const std::filesystem::path& project, Database::Access access)
    : file_(privateFolderOf(project) / fmt::format("models-{}.sqlite", kCacheVersion)),
      writes_(access == Database::Access::Create) {
    // The second try is with a new file, if the first found it damaged.
    for (int tries = writes_ ? 2 : 1; tries > 0 && !database_; --tries) {
        try {
            if (writes_) makePrivateFolder(project, file_);
            database_.emplace(file_, access, textOf(file_));
        } catch (const Failure&) {
            return;
        }
        if (writes_) attempt([&] { database_->execute(kCacheSchema); });
    }
}

ModelCache::~ModelCache() {
    commit();
}

void ModelCache::commit() {
    if (std::exchange(uncommitted_, 0) > 0) attempt([&] { database_->execute("COMMIT"); });
}

std::optional<std::string> ModelCache::shape(const std::filesystem::path& model,
                                             const std::string& manner) {
    std::optional<std::string> found;
    attempt([&] {
        Statement row(*database_, "SELECT files, stamp, shape FROM models WHERE path = ?");
        if (row.run(textOf(model)) && stampOf(row.bytes(0)) + manner == row.bytes(1))
            found = row.text(2);
    });
    return found;
}

std::optional<Thumbnail> ModelCache::thumbnail(const std::filesystem::path& model) {
    std::optional<Thumbnail> found;
    attempt([&] {
        Statement row(*database_, "SELECT thumbnail FROM models WHERE path = ?");
        if (row.run(textOf(model))) found = thumbnailFrom(row.bytes(0));
    });
    return found;
}

void ModelCache::keep(const std::filesystem::path& model, const ModelReading& reading,
                      const std::string& manner) {
    attempt([&] {
        if (uncommitted_++ == 0) database_->execute("BEGIN IMMEDIATE");
        const std::string files = join(reading.files, "\n");
        Statement(*database_, "REPLACE INTO models VALUES (?, ?, ?, ?, ?)")
            .run(textOf(model), files, stampOf(files) + manner, Blob{reading.shape},
                 Blob{reading.thumbnail});
    });
    if (uncommitted_ == kModelsACommit) commit();
}

}  // namespace foe
