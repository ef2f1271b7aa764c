#include "log/log_writer.h"

#include <fmt/format.h>

#include "io/failure.h"
#include "log/log_format.h"
#include "trace/frames.h"

namespace foe {
namespace {

constexpr std::uint64_t kDecisionsPerBlock = 64;

// The file is moved into place only once it is complete, so it needs no journal of its own.
constexpr const char* kSchema = R"sql(
    PRAGMA page_size = 16384;
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    PRAGMA application_id = {};
    PRAGMA user_version = {};
    BEGIN;
    CREATE TABLE revisions (hash TEXT PRIMARY KEY, pack BLOB NOT NULL);
    CREATE TABLE blocks (number INTEGER PRIMARY KEY, revision TEXT NOT NULL, frames BLOB NOT NULL);
    CREATE TABLE battles (number INTEGER PRIMARY KEY, seed INTEGER, winner INTEGER, rounds INTEGER,
        first_decision INTEGER, decisions INTEGER, options_scored INTEGER, hash INTEGER,
        dropped INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE decisions (number INTEGER PRIMARY KEY, battle INTEGER, turn INTEGER, side INTEGER,
        unit TEXT, choice TEXT, is_best INTEGER, block INTEGER, position INTEGER);
)sql";

Database createLog(const std::filesystem::path& file, FileTransaction& transaction) {
    std::error_code error;
    if (is_regular_file(file, error) && file_size(file, error) > 0 && !looksLikeLog(file)) {
        throw Failure("It is not a Foecraft log, so it is not replaced. Choose another name.",
                      textOf(file));
    }
    Database database(transaction.stage(file), Database::Access::Create, textOf(file));
    database.execute(fmt::format(fmt::runtime(kSchema), kLogApplicationId, kLogFormat.current));
    return database;
}

}  // namespace

LogWriter::LogWriter(const std::filesystem::path& file, const Pack& pack)
    : database_(createLog(file, transaction_)),
      addBattle_(database_, "INSERT INTO battles VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)"),
      addDecision_(database_, "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      addBlock_(database_, "INSERT INTO blocks VALUES (?, ?, ?)") {
    const std::string bytes = pack.save();
    revision_ = hashText(Hasher().addText(bytes).value());
    Statement(database_, "INSERT INTO revisions VALUES (?, ?)")
        .run(revision_, Blob{compress(bytes)});
}

void LogWriter::add(const RecordedBattle& battle) {
    const BattleResult& result = battle.summary.result;
    addBattle_.run(++battles_, battle.summary.seed, static_cast<std::uint64_t>(result.winner),
                   result.rounds, decisions_ + 1, result.decisions, result.optionsScored,
                   result.hash);

    auto row = battle.rows.begin();
    for (std::string_view rest = battle.timeline; !rest.empty();) {
        const std::string_view start = rest;
        const std::optional<Frame> frame = takeFrame(rest);
        if (!frame) throw Failure("A decision is too large to record.", database_.name());
        if (frame->type == FrameType::Decision) {
            // A block ends only before a decision, so that each is stored with what came of it.
            if (decisionsInBlock_ == kDecisionsPerBlock) flushBlock();
            addDecision_.run(++decisions_, battles_, row->turn, row->side, row->unit, row->choice,
                             row->isBest, blocks_ + 1, decisionsInBlock_++);
            ++row;
        }
        block_ += start.substr(0, start.size() - rest.size());
    }
}

void LogWriter::flushBlock() {
    addBlock_.run(++blocks_, revision_, Blob{compress(block_)});
    block_.clear();
    decisionsInBlock_ = 0;
}

void LogWriter::finish() {
    if (!block_.empty()) flushBlock();
    database_.execute("COMMIT");
    transaction_.commit();
}

}  // namespace foe
