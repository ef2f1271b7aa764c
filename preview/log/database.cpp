#include "log/database.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include "io/failure.h"
#include "io/files.h"

namespace foe {

void Database::Close::operator()(sqlite3* handle) const {
    sqlite3_close_v2(handle);
}

Database::Database(const std::filesystem::path& file, Access access, std::string shownAs)
    : access_(access), name_(std::move(shownAs)) {
    constexpr std::array kFlags{SQLITE_OPEN_READONLY, SQLITE_OPEN_READWRITE,
                                SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE};
    // How long a recording and its readers wait for each other.
    constexpr int kPatienceMilliseconds = 30'000;
    const int flags = kFlags[static_cast<std::size_t>(access)];
    sqlite3* handle = nullptr;
    // An absolute path cannot be mistaken for one of SQLite's special names, such as ":memory:".
    const int status = sqlite3_open_v2(textOf(absolute(file)).c_str(), &handle, flags, nullptr);
    handle_.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, kPatienceMilliseconds);
}

void Database::check(int status) const {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
    const char* cause = sqlite3_errmsg(handle_.get());
    if (access_ == Access::Create)
        throw Failure(
            fmt::format("It cannot be written: {}. Check its permissions and the free space.",
                        cause),
            name_);
    throw Failure(fmt::format("It is damaged or cut short: {}.", cause), name_);
}

void Database::execute(const std::string& sql) {
    check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::wholeNumber(const char* sql) const {
    Statement query(*this, sql);
    return query.run() ? static_cast<std::int64_t>(query.whole(0)) : 0;
}

void Database::copyTo(const Database& other) const {
    sqlite3_backup* backup =
        sqlite3_backup_init(other.handle_.get(), "main", handle_.get(), "main");
    if (backup == nullptr) other.check(SQLITE_ERROR);
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    other.check(status);
}

void Statement::Finalise::operator()(sqlite3_stmt* handle) const {
    sqlite3_finalize(handle);
}

Statement::Statement(const Database& database, const char* sql) : database_(database) {
    sqlite3_stmt* handle = nullptr;
    database.check(sqlite3_prepare_v2(database.handle_.get(), sql, -1, &handle, nullptr));
    handle_.reset(handle);
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
}

bool Statement::next() {
    const int status = sqlite3_step(handle_.get());
    database_.check(status);
    return status == SQLITE_ROW;
}

void Statement::bind(int position, std::uint64_t number) {
    database_.check(
        sqlite3_bind_int64(handle_.get(), position, static_cast<sqlite3_int64>(number)));
}

void Statement::bind(int position, std::string_view text) {
    database_.check(sqlite3_bind_text64(handle_.get(), position, text.data(), text.size(),
                                        SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int position, Blob blob) {
    database_.check(sqlite3_bind_blob64(handle_.get(), position, blob.bytes.data(),
                                        blob.bytes.size(), SQLITE_TRANSIENT));
}

std::uint64_t Statement::whole(int column) const {
    return static_cast<std::uint64_t>(sqlite3_column_int64(handle_.get(), column));
}

std::string_view Statement::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

}  // namespace foe
