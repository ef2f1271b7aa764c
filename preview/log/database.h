#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace foe {

/// An SQLite connection. Every error is thrown as a `Failure` that names the file.
class Database {
public:
    /// `Mend` reads too, but may undo a write that a crash cut short.
    enum class Access : std::uint8_t { Read, Mend, Create };

    /// `shownAs` is the file's name in messages.
    Database(const std::filesystem::path& file, Access access, std::string shownAs);

    /// Runs statements that return nothing.
    void execute(const std::string& sql);
    /// The first column of a query's first row; 0 if there is none.
    std::int64_t wholeNumber(const char* sql) const;
    /// Replaces all that another holds.
    void copyTo(const Database& other) const;

    const std::string& name() const { return name_; }

private:
    friend class Statement;
    struct Close {
        void operator()(sqlite3* handle) const;
    };

    void check(int status) const;

    std::unique_ptr<sqlite3, Close> handle_;
    Access access_;
    std::string name_;
};

/// Bytes to bind as a blob, where a plain string would be text.
struct Blob {
    std::string_view bytes;
};

/// A prepared statement. It must not outlive its database.
class Statement {
public:
    Statement(const Database& database, const char* sql);

    /// Starts again with these parameters, and moves to the first row. False if there is none.
    template <class... Parameters>
    bool run(const Parameters&... parameters) {
        reset();
        [[maybe_unused]] int position = 0;
        (bind(++position, parameters), ...);
        return next();
    }
    bool next();

    /// Columns of the present row, from 0. Bytes last until the statement moves.
    std::uint64_t whole(int column) const;
    std::string_view bytes(int column) const;
    std::string text(int column) const { return std::string(bytes(column)); }

private:
    struct Finalise {
        void operator()(sqlite3_stmt* handle) const;
    };

    void reset();
    void bind(int position, std::uint64_t number);
    void bind(int position, std::string_view text);
    void bind(int position, Blob blob);

    const Database& database_;
    std::unique_ptr<sqlite3_stmt, Finalise> handle_;
};

}  // namespace foe
