#pragma once

#include <deque>
#include <filesystem>
#include <fstream>

#include "trace/outlet.h"

namespace foe {

/// The bytes that start a `.foetrace` file.
std::string traceHeader();

/// Appends to a `.foetrace` file. Each frame reaches the system as it is put, so a crash can cut
/// only the last one short.
class TraceFile {
public:
    /// Replaces an earlier trace, but no other file. The path is UTF-8.
    static Result<TraceFile> create(const std::string& path);

    void put(const PackPtr& pack, std::string_view frames);
    /// Why some frames are not in the file, if any are not.
    std::optional<Problem> fault() const;

private:
    std::string path_;
    std::ofstream file_;
    Outlet outlet_;
};

/// The latest frames, in bounded memory.
class RollingTrace {
public:
    explicit RollingTrace(std::size_t mostBytes) : most_(mostBytes) {}

    void put(const PackPtr& pack, std::string_view frame);
    /// Writes a trace that is whole or not there: `first`, the frames that are kept, and `last`.
    std::optional<Problem> save(const std::string& path, std::string_view first,
                                const PackPtr& lastPack, std::string_view last) const;

private:
    std::size_t most_;
    std::size_t bytes_ = 0;
    std::deque<std::pair<PackPtr, std::string>> frames_;
};

}  // namespace foe
