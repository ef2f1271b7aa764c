#pragma once

#include "assets/pack.h"
#include "io/files.h"
#include "log/database.h"
#include "log/recorded_battle.h"

namespace foe {

/// Writes a `.foelog` file. The file appears, whole, only at `finish`. Throws `Failure`.
class LogWriter {
public:
    /// Replaces an earlier log, but refuses to replace any other file.
    LogWriter(const std::filesystem::path& file, const Pack& pack);

    /// Battles come in order.
    void add(const RecordedBattle& battle);
    void finish();

private:
    void flushBlock();

    FileTransaction transaction_;
    Database database_;
    Statement addBattle_;
    Statement addDecision_;
    Statement addBlock_;
    std::string revision_;
    std::uint64_t battles_ = 0;
    std::uint64_t decisions_ = 0;
    std::uint64_t blocks_ = 0;
    std::string block_;
    std::uint64_t decisionsInBlock_ = 0;
};

}  // namespace foe
