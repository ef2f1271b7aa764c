#include "log/log_source.h"

#include <sstream>

#include <fmt/format.h>

#include "io/failure.h"
#include "io/files.h"
#include "log/log_format.h"
#include "log/recorded_battle.h"

namespace foe {
namespace {

Database openFile(const std::filesystem::path& file, const std::string& name) {
    std::error_code error;
    if (!exists(file, error)) throw Failure("There is no such file.", name);
    if (!looksLikeLog(file)) {
        const bool empty = file_size(file, error) == 0;
        throw Failure(notOurs(kLogFormat) + (empty ? " It is empty." : "") +
                          " Make one with: foecraft simulate PROJECT --log FILE",
                      name);
    }
    // A recording that was killed has left a journal, by which its last step is undone.
    Database database(
        file, exists(journalOf(file), error) ? Database::Access::Mend : Database::Access::Read,
        name);
    // With this, SQLite reads the pages that a file has, even if its header counts more.
    database.execute("PRAGMA writable_schema = ON");
    const auto version = static_cast<double>(database.wholeNumber("PRAGMA user_version"));
    if (const auto fault = versionFault(kLogFormat, version)) throw Failure(*fault, name);
    return database;
}

/// The highest number up to which `read` throws nothing.
std::uint64_t lastThatReads(const std::function<void(std::uint64_t)>& read) {
    std::uint64_t last = 0;
    for (std::uint64_t stride = std::uint64_t{1} << 40U; stride > 0; stride /= 2) {
        try {
            read(last + stride);
            last += stride;
        } catch (const Failure&) {
            continue;
        }
    }
    return last;
}

/// What a log that is cut short may have lost, and can do without.
template <class Read>
void unlessLost(bool isCutShort, Read read) {
    try {
        read();
    } catch (const Failure&) {
        if (!isCutShort) throw;
    }
}

std::string conditionOf(DecisionFilter::Kind kind) {
    switch (kind) {
        case DecisionFilter::Kind::NotBest: return "NOT is_best AND chosen_by = 0";
        case DecisionFilter::Kind::NotDrawn: return "chosen_by != 0";
        case DecisionFilter::Kind::Refused: return fmt::format("flags & {}", +LogRow::Refused);
        case DecisionFilter::Kind::AfterPhase:
            return fmt::format("flags & {}", LogRow::AfterPhase | LogRow::AfterBeat);
        case DecisionFilter::Kind::All: break;
    }
    return "1";
}

}  // namespace

LogSource::LogSource(const std::filesystem::path& file, const std::string& shownAs,
                     std::string warning)
    : database_(openFile(file, shownAs.empty() ? textOf(file) : shownAs)),
      warning_(std::move(warning)) {
    isCutShort_ = isCutShort(file);
    if (isCutShort_) countWhatIsWhole();
    refresh();
}

void LogSource::countWhatIsWhole() {
    decisions_ = INT64_MAX;
    decisions_ = lastThatReads([this](std::uint64_t number) { step(number); });
    if (decisions_ == 0)
        throw Failure("It is cut short, before the end of its first decision.", database_.name());
    battles_ = step(decisions_).battle;
    warning_ =
        fmt::format("It is cut short. Its first {} decisions are whole, and the rest are lost.",
                    fmt::group_digits(decisions_.load()));
}

void LogSource::refresh() const {
    const std::scoped_lock lock(mutex_);
    if (isCutShort_) return;
    // In this order, every decision that is counted has its battle counted too.
    const auto decisions =
        static_cast<std::uint64_t>(database_.wholeNumber("SELECT max(number) FROM decisions"));
    battles_ = static_cast<std::uint64_t>(database_.wholeNumber("SELECT max(number) FROM battles"));
    decisions_ = decisions;
}

LogFacts LogSource::facts() const {
    const std::scoped_lock lock(mutex_);
    Statement query(database_, "SELECT game, build, note, pack_hash, dropped FROM facts");
    if (!query.run()) return {};
    return {query.text(0), query.text(1), query.text(2), query.text(3), query.whole(4)};
}

void LogSource::missing(const char* what, std::uint64_t number, std::uint64_t count) const {
    if (number >= 1 && number <= count) {
        throw Failure(fmt::format("It is damaged at {} {}.", what, number), database_.name());
    }
    throw Failure(fmt::format("There is no {} {}. The log has {}, counted from 1.{}", what, number,
                              count, warning_.empty() ? "" : " " + warning_),
                  database_.name());
}

BattleSummary LogSource::battle(std::uint64_t number) const {
    const std::scoped_lock lock(mutex_);
    std::optional<BattleSummary> found;
    unlessLost(isCutShort_, [&] {
        Statement query(database_,
                        "SELECT seed, winner, rounds, decisions, options_scored, hash, is_over, "
                        "name, first_decision, last_decision, opening_block "
                        "FROM battles WHERE number = ? AND winner BETWEEN 0 AND 2");
        if (!query.run(number)) return;
        found = {number,
                 query.whole(0),
                 {static_cast<Winner>(query.whole(1)), static_cast<int>(query.whole(2)),
                  query.whole(3), query.whole(4), query.whole(5)},
                 query.whole(6) != 0,
                 query.text(7),
                 query.whole(8),
                 query.whole(9),
                 query.whole(10)};
    });
    if (!found || number > battles_) missing("battle", number, battles_);
    found->lastDecision = std::min<std::uint64_t>(found->lastDecision, decisions_);
    return *found;
}

std::vector<LogRow> LogSource::rows(std::uint64_t first, std::uint64_t last,
                                    std::uint64_t battle) const {
    const std::scoped_lock lock(mutex_);
    Statement query(
        database_,
        "SELECT battle, turn, unit_id, side, unit, choice, is_best, chosen_by, number, flags "
        "FROM decisions WHERE number BETWEEN ? AND ? AND ?3 IN (0, battle) ORDER BY number");
    std::vector<LogRow> found;
    unlessLost(isCutShort_, [&] {
        for (bool more = query.run(first, std::min<std::uint64_t>(last, decisions_), battle); more;
             more = query.next()) {
            found.push_back(
                {{query.whole(0), 0, static_cast<int>(query.whole(1)),
                  static_cast<UnitId>(query.whole(2)), static_cast<std::uint8_t>(query.whole(3)),
                  query.text(4), query.text(5), query.whole(6) != 0,
                  static_cast<ChosenBy>(query.whole(7))},
                 query.whole(8),
                 query.whole(9)});
        }
    });
    return found;
}

std::vector<Mark> LogSource::marks(std::uint64_t first, std::uint64_t last,
                                   std::uint64_t battle) const {
    const std::scoped_lock lock(mutex_);
    Statement query(database_,
                    "SELECT kind, decision, turn, unit_id, text FROM marks "
                    "WHERE decision BETWEEN ? AND ? AND battle IN (0, ?) ORDER BY decision, rowid");
    std::vector<Mark> found;
    unlessLost(isCutShort_, [&] {
        for (bool more = query.run(first, last, battle); more; more = query.next())
            found.push_back({static_cast<Mark::Kind>(query.whole(0)), query.whole(1),
                             static_cast<int>(query.whole(2)), static_cast<UnitId>(query.whole(3)),
                             query.text(4)});
    });
    return found;
}

std::optional<LogSource::Block> LogSource::block(std::uint64_t number) const {
    const std::scoped_lock lock(mutex_);
    Statement query(database_, "SELECT revision, frames FROM blocks WHERE number = ?");
    std::optional<std::string> frames =
        query.run(number) ? decompress(query.bytes(1)) : std::nullopt;
    if (!frames) return std::nullopt;
    return Block{query.text(0), std::move(*frames)};
}

Step LogSource::step(std::uint64_t decision) const {
    const std::scoped_lock lock(mutex_);
    Statement place(database_, "SELECT block, position, battle FROM decisions WHERE number = ?");
    const std::optional<Block> own =
        decision <= decisions_ && place.run(decision) ? block(place.whole(0)) : std::nullopt;
    if (!own) missing("decision", decision, decisions_);
    std::optional<Block> before = place.whole(1) == 0 ? block(place.whole(0) - 1) : std::nullopt;
    if (!before || before->revision != own->revision) before.emplace();
    std::optional<Step> found =
        readStep(own->frames, place.whole(1), revision(own->revision), before->frames, [&] {
            std::optional<Block> next;
            unlessLost(isCutShort_, [&] { next = block(place.whole(0) + 1); });
            return next && next->revision == own->revision ? std::move(next->frames)
                                                           : std::string();
        });
    if (!found) missing("decision", decision, decisions_);
    found->number = decision;
    found->battle = place.whole(2);
    unlessLost(isCutShort_, [&] {
        Statement late(database_, "SELECT frame FROM late_results WHERE decision = ?");
        if (found->hasResult || !late.run(decision)) return;
        if (auto result = readOnlyFrame<ResultFrame>(late.bytes(0)))
            found->take(std::move(*result));
    });
    return std::move(*found);
}

Reel LogSource::reel(std::uint64_t decision, std::uint64_t first, std::uint64_t last) const {
    const std::scoped_lock lock(mutex_);
    Statement from(database_, "SELECT block, position FROM decisions WHERE number = ?");
    Statement to(database_, "SELECT block FROM decisions WHERE number = ?");
    if (!from.run(first) || !to.run(last)) missing("decision", first, decisions_);
    ReelMaker maker(decision, first - from.whole(1) - 1);
    // What follows a block's last decision may have spilt into the next.
    for (std::uint64_t number = from.whole(0); number <= to.whole(0) + 1; ++number) {
        unlessLost(isCutShort_, [&] {
            if (const std::optional<Block> next = block(number))
                maker.add(next->frames, revision(next->revision));
        });
    }
    return maker.finish();
}

std::vector<WorldSummary> LogSource::worlds() const {
    const std::scoped_lock lock(mutex_);
    std::vector<WorldSummary> found;
    unlessLost(isCutShort_, [&] {
        Statement query(database_,
                        "SELECT battle, first_tick, last_tick FROM worlds WHERE battle <= ? AND "
                        "first_tick BETWEEN 0 AND last_tick ORDER BY battle");
        for (bool more = query.run(battles_.load()); more; more = query.next())
            found.push_back({query.whole(0), static_cast<Tick>(query.whole(1)),
                             static_cast<Tick>(query.whole(2))});
    });
    return found;
}

Reel LogSource::reelAround(std::uint64_t battle, Tick tick) const {
    const std::scoped_lock lock(mutex_);
    std::optional<ReelMaker> maker;
    unlessLost(isCutShort_, [&] {
        Statement query(
            database_,
            "SELECT block, id_in_frames, decisions_before FROM world_blocks WHERE battle = ?1 AND "
            "tick >= "
            "coalesce((SELECT max(tick) FROM world_blocks WHERE battle = ?1 AND tick <= ?2), 0) "
            "ORDER BY tick, block LIMIT 2");
        std::uint64_t number = 0;
        for (bool more = query.run(battle, tick); more; more = query.next()) {
            // Decisions are counted through every block, so it stops at one that is not the next.
            if (maker && query.whole(0) != number + 1) break;
            if (!maker) maker.emplace(0, query.whole(2)).follow(query.whole(1));
            number = query.whole(0);
            if (const std::optional<Block> next = block(number))
                maker->add(next->frames, revision(next->revision));
        }
    });
    return maker ? maker->finish() : Reel();
}

std::vector<Happening> LogSource::happenings(std::uint64_t battle, Tick tick, std::uint64_t most,
                                             bool backwards) const {
    const std::scoped_lock lock(mutex_);
    std::vector<Happening> found;
    unlessLost(isCutShort_, [&] {
        const std::string sql = fmt::format(
            "SELECT tick, unit_id, kind, unit, subject, cause, text FROM happenings "
            "WHERE battle = ? AND tick {0} ? ORDER BY tick {1}, rowid {1} LIMIT ?",
            backwards ? "<=" : ">=", backwards ? "DESC" : "ASC");
        Statement query(database_, sql.c_str());
        for (bool more = query.run(battle, tick, most); more; more = query.next())
            found.push_back({static_cast<Tick>(query.whole(0)), static_cast<UnitId>(query.whole(1)),
                             static_cast<EventKind>(query.whole(2)), query.text(3), query.text(4),
                             query.text(5), query.text(6)});
    });
    if (backwards) std::ranges::reverse(found);
    return found;
}

// It reads a stretch at a time, so that neither a recording nor another reader waits for long.
std::vector<std::uint64_t> LogSource::find(const DecisionFilter& filter, std::uint64_t first,
                                           std::uint64_t last, const std::stop_token& stop) const {
    constexpr std::uint64_t kStretch = 10'000;
    std::vector<std::string> words;
    std::istringstream typed(lowerCase(filter.text));
    for (std::string word; typed >> word;) words.push_back(word);
    const std::string sql =
        "SELECT number, unit || ' ' || choice FROM decisions WHERE number BETWEEN ? AND ? AND " +
        conditionOf(filter.kind);
    std::vector<std::uint64_t> found;
    for (; first <= last && !stop.stop_requested(); first += kStretch) {
        const std::scoped_lock lock(mutex_);
        Statement query(database_, sql.c_str());
        unlessLost(isCutShort_, [&] {
            for (bool more = query.run(first, std::min(last, first + kStretch - 1)); more;
                 more = query.next()) {
                const std::string text = lowerCase(query.bytes(1));
                const auto isThere = [&](const std::string& word) {
                    return text.find(word) != std::string::npos;
                };
                if (std::ranges::all_of(words, isThere)) found.push_back(query.whole(0));
            }
        });
    }
    return found;
}

std::uint64_t LogSource::forEachDecision(const std::function<void(const Step&)>& visit) const {
    const std::uint64_t count = decisions_;
    std::uint64_t damaged = 0;
    std::uint64_t lastTried = 0;
    const auto nextBlock = [&](std::uint64_t decision) -> std::optional<Block> {
        const std::scoped_lock lock(mutex_);
        try {
            Statement place(database_,
                            "SELECT block FROM decisions WHERE number = ? AND position = 0");
            if (place.run(decision) && std::exchange(lastTried, place.whole(0)) != place.whole(0))
                return block(lastTried);
        } catch (const Failure&) {
            return std::nullopt;
        }
        return std::nullopt;
    };
    Step step;
    while (step.number < count) {
        const std::optional<Block> next = nextBlock(step.number + 1);
        if (!next) {
            ++step.number;
            ++damaged;
            continue;
        }
        step.pack = revision(next->revision);
        std::string_view frames = next->frames;
        while (const std::optional<Frame> frame = takeFrame(frames)) {
            if (frame->type != FrameType::Decision || step.number == count) continue;
            ++step.number;
            std::optional<DecisionRecord> record = readRecord(*frame, *step.pack);
            damaged += record ? 0 : 1;
            if (!record) continue;
            step.record = std::move(*record);
            visit(step);
        }
    }
    return damaged;
}

std::vector<DifficultyUpdate> LogSource::difficultyHistory() const {
    const std::scoped_lock lock(mutex_);
    Statement query(database_, "SELECT frame FROM difficulty ORDER BY number");
    std::vector<DifficultyUpdate> found;
    unlessLost(isCutShort_, [&] {
        for (bool more = query.run(); more; more = query.next()) {
            if (auto adapted = readOnlyFrame<Adapted>(query.bytes(0)))
                found.push_back(std::move(adapted->update));
        }
    });
    return found;
}

std::optional<std::pair<PackPtr, Situation>> LogSource::opening(std::uint64_t battleNumber) const {
    const BattleSummary summary = battle(battleNumber);
    const std::optional<Block> first = block(summary.openingBlock);
    if (!first) return std::nullopt;
    const PackPtr pack = revision(first->revision);
    std::string_view frames = first->frames;
    while (const std::optional<Frame> frame = takeFrame(frames)) {
        std::optional<BattleBegan> began = readFrame<BattleBegan>(*frame);
        if (!began || began->seed != summary.seed || !began->opening) continue;
        if (!isSoundOpening(*pack, *began->opening)) missing("battle", battleNumber, battles_);
        return std::pair{pack, std::move(*began->opening)};
    }
    return std::nullopt;
}

PackPtr LogSource::revision(const std::string& hash) const {
    constexpr std::size_t kMostKept = 16;
    const std::scoped_lock lock(mutex_);
    if (const auto kept = revisions_.find(hash); kept != revisions_.end()) return kept->second;
    Statement query(database_, "SELECT pack FROM revisions WHERE hash = ?");
    const std::optional<std::string> bytes =
        query.run(hash) ? decompress(query.bytes(0)) : std::nullopt;
    if (!bytes) throw Failure("It is damaged: its assets cannot be read.", database_.name());
    if (revisions_.size() == kMostKept) revisions_.clear();
    return revisions_[hash] = valueOrThrow(Pack::load(*bytes), database_.name());
}

void LogSource::saveAs(const std::filesystem::path& file) const {
    const std::scoped_lock lock(mutex_);
    FileTransaction transaction;
    database_.copyTo(Database(stageLog(transaction, file), Database::Access::Create, textOf(file)));
    commitLog(transaction, file);
}

}  // namespace foe
