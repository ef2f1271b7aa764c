#pragma once

#include <atomic>
#include <mutex>
#include <stop_token>

#include "log/database.h"
#include "log/happening.h"
#include "log/log_rows.h"
#include "log/reel.h"
#include "log/step.h"

namespace foe {

/// Which decisions of a log to list.
struct DecisionFilter {
    enum class Kind : std::uint8_t { All, NotBest, NotDrawn, Refused, AfterPhase };

    Kind kind = Kind::All;
    /// Each of its words must be part of the unit's name or of the choice.
    std::string text;

    bool operator==(const DecisionFilter&) const = default;
};

/// Reads a `.foelog` file, which is also what a live game, a trace and a simulated battle are shown
/// from. It needs no project, holds little of the file in memory, and serves any thread. Battles
/// and decisions count from 1. Reading throws `Failure` for a number out of range or damaged data.
class LogSource {
public:
    /// Throws `Failure` for a file that is missing, not a log, too new, too old, or damaged from
    /// its start. `shownAs` names it in messages, and `warning` is what to say of it.
    explicit LogSource(const std::filesystem::path& file, const std::string& shownAs = {},
                       std::string warning = {});

    std::uint64_t battleCount() const { return battles_; }
    std::uint64_t decisionCount() const { return decisions_; }
    /// Takes in what a recording has added.
    void refresh() const;
    /// Empty unless only a part of it could be read.
    const std::string& warning() const { return warning_; }

    LogFacts facts() const;
    BattleSummary battle(std::uint64_t number) const;
    /// Those from one number to another: of one battle, or with 0, of all.
    std::vector<LogRow> rows(std::uint64_t first, std::uint64_t last,
                             std::uint64_t battle = 0) const;
    /// Those just before each of the same decisions.
    std::vector<Mark> marks(std::uint64_t first, std::uint64_t last, std::uint64_t battle) const;
    Step step(std::uint64_t decision) const;
    /// What was seen of the action battle of a decision, from about decision `first` to about
    /// `last`.
    Reel reel(std::uint64_t decision, std::uint64_t first, std::uint64_t last) const;
    /// The battles that are worlds.
    std::vector<WorldSummary> worlds() const;
    /// What was seen of a world for some time before and after a tick.
    Reel reelAround(std::uint64_t battle, Tick tick) const;
    /// The first so many in a world from a tick on, in order; or with `backwards`, the last so many
    /// up to it.
    std::vector<Happening> happenings(std::uint64_t battle, Tick tick, std::uint64_t most,
                                      bool backwards = false) const;
    /// The numbers that fit, from one to another. If stopped, only the first so many.
    std::vector<std::uint64_t> find(const DecisionFilter& filter, std::uint64_t first,
                                    std::uint64_t last, const std::stop_token& stop = {}) const;
    /// Much quicker than `step` for each. The steps have their records, but no events. It passes
    /// over those that are damaged, and says how many were.
    std::uint64_t forEachDecision(const std::function<void(const Step&)>& visit) const;
    /// Oldest first.
    std::vector<DifficultyUpdate> difficultyHistory() const;
    /// What a simulated battle began with; nothing for a game's.
    std::optional<std::pair<PackPtr, Situation>> opening(std::uint64_t battle) const;

    /// Writes a copy. It replaces an earlier log, but no other file.
    void saveAs(const std::filesystem::path& file) const;

private:
    struct Block {
        std::string revision;
        std::string frames;
    };

    void countWhatIsWhole();
    std::optional<Block> block(std::uint64_t number) const;
    PackPtr revision(const std::string& hash) const;
    [[noreturn]] void missing(const char* what, std::uint64_t number, std::uint64_t count) const;

    mutable std::recursive_mutex mutex_;
    Database database_;
    std::string warning_;
    bool isCutShort_ = false;
    mutable std::atomic<std::uint64_t> battles_ = 0;
    mutable std::atomic<std::uint64_t> decisions_ = 0;
    mutable std::map<std::string, PackPtr> revisions_;
};
using LogPtr = std::shared_ptr<const LogSource>;

}  // namespace foe
