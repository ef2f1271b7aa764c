#include "log/log_source.h"

#include <fmt/format.h>

#include "io/failure.h"
#include "io/files.h"
#include "log/log_format.h"

namespace foe {
namespace {

Database openLog(const std::filesystem::path& file) {
    const std::string name = textOf(file);
    std::error_code error;
    if (!exists(file, error)) throw Failure("There is no such file.", name);
    if (!looksLikeLog(file)) {
        const bool empty = file_size(file, error) == 0;
        throw Failure(notOurs(kLogFormat) + (empty ? " It is empty." : "") +
                          " Make one with: foecraft simulate PROJECT --log FILE",
                      name);
    }
    Database database(file, Database::Access::Read, name);
    const auto version = static_cast<double>(database.wholeNumber("PRAGMA user_version"));
    if (const auto fault = versionFault(kLogFormat, version)) throw Failure(*fault, name);
    return database;
}

}  // namespace

LogSource::LogSource(const std::filesystem::path& file)
    : database_(openLog(file)),
      battles_(database_.wholeNumber("SELECT max(number) FROM battles")),
      decisions_(database_.wholeNumber("SELECT max(number) FROM decisions")) {}

std::uint64_t LogSource::droppedCount() const {
    return database_.wholeNumber("SELECT sum(dropped) FROM battles");
}

void LogSource::missing(const char* what, std::uint64_t number, std::uint64_t count) const {
    if (number >= 1 && number <= count) {
        throw Failure(fmt::format("It is damaged at {} {}.", what, number), database_.name());
    }
    throw Failure(
        fmt::format("There is no {} {}. The log has {}, counted from 1.", what, number, count),
        database_.name());
}

BattleSummary LogSource::battle(std::uint64_t number) const {
    Statement query(database_,
                    "SELECT seed, winner, rounds, decisions, options_scored, hash, first_decision "
                    "FROM battles WHERE number = ? AND winner BETWEEN 0 AND 2");
    if (!query.run(number)) missing("battle", number, battles_);
    return {number,
            query.whole(0),
            {static_cast<Winner>(query.whole(1)), static_cast<int>(query.whole(2)), query.whole(3),
             query.whole(4), query.whole(5)},
            query.whole(6)};
}

std::vector<DecisionRow> LogSource::rows(std::uint64_t battleNumber) const {
    const BattleSummary summary = battle(battleNumber);
    Statement query(database_,
                    "SELECT turn, side, unit, choice, is_best FROM decisions "
                    "WHERE number >= ? ORDER BY number LIMIT ?");
    std::vector<DecisionRow> found;
    for (bool more = query.run(summary.firstDecision, summary.result.decisions); more;
         more = query.next()) {
        found.push_back({static_cast<int>(query.whole(0)),
                         static_cast<std::uint8_t>(query.whole(1)), std::string(query.bytes(2)),
                         std::string(query.bytes(3)), query.whole(4) != 0});
    }
    return found;
}

Step LogSource::step(std::uint64_t decision) const {
    Statement query(database_,
                    "SELECT frames, revision, position FROM decisions "
                    "JOIN blocks ON blocks.number = decisions.block WHERE decisions.number = ?");
    const std::optional<std::string> frames =
        query.run(decision) ? decompress(query.bytes(0)) : std::nullopt;
    std::optional<Step> found;
    if (frames) found = readStep(*frames, query.whole(2), revision(std::string(query.bytes(1))));
    if (!found) missing("decision", decision, decisions_);
    return std::move(*found);
}

PackPtr LogSource::revision(const std::string& hash) const {
    PackPtr& pack = revisions_[hash];
    if (pack) return pack;
    Statement query(database_, "SELECT pack FROM revisions WHERE hash = ?");
    const std::optional<std::string> bytes =
        query.run(hash) ? decompress(query.bytes(0)) : std::nullopt;
    if (!bytes) throw Failure("It is damaged: its assets cannot be read.", database_.name());
    return pack = valueOrThrow(Pack::load(*bytes), database_.name());
}

}  // namespace foe
