#pragma once

#include <map>

#include "log/database.h"
#include "log/decision_source.h"

namespace foe {

/// Reads a `.foelog` file, on one thread at a time. It needs no project, and never writes.
class LogSource final : public DecisionSource {
public:
    /// Throws `Failure` for a file that is missing, not a log, too new, too old or damaged.
    explicit LogSource(const std::filesystem::path& file);

    std::uint64_t battleCount() const override { return battles_; }
    std::uint64_t decisionCount() const override { return decisions_; }
    BattleSummary battle(std::uint64_t number) const override;
    std::vector<DecisionRow> rows(std::uint64_t battle) const override;
    Step step(std::uint64_t decision) const override;

    /// Decisions that were made but that the writer could not keep.
    std::uint64_t droppedCount() const;

private:
    PackPtr revision(const std::string& hash) const;
    [[noreturn]] void missing(const char* what, std::uint64_t number, std::uint64_t count) const;

    Database database_;
    std::uint64_t battles_ = 0;
    std::uint64_t decisions_ = 0;
    mutable std::map<std::string, PackPtr> revisions_;
};

}  // namespace foe
