#include "log/log_writer.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "io/failure.h"
#include "log/log_format.h"
#include "log/narration.h"

namespace foe {
namespace {

constexpr std::uint64_t kDecisionsPerBlock = 64;
/// Large decisions end a block sooner, so that seeking stays quick.
constexpr std::size_t kBlockBytes = 2 * limits::kMebibyte;
/// A world may go on with no decision, and its open block is compressed anew at each commit.
constexpr std::size_t kWorldBlockBytes = limits::kMebibyte / 2;
/// A result that comes after so many later decisions without one is not kept.
constexpr std::size_t kMostAwaiting = 65536;

// A staged file is moved into place only once it is complete, so it needs no journal of its own.
constexpr const char* kSchema = R"sql(
    PRAGMA page_size = 16384;
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    PRAGMA application_id = {};
    PRAGMA user_version = {};
    BEGIN;
    CREATE TABLE facts (game TEXT, build TEXT, note TEXT, pack_hash TEXT, dropped INTEGER);
    INSERT INTO facts VALUES ('', '', '', '', 0);
    CREATE TABLE revisions (hash TEXT PRIMARY KEY, pack BLOB NOT NULL);
    CREATE TABLE blocks (number INTEGER PRIMARY KEY, revision TEXT NOT NULL, frames BLOB NOT NULL);
    CREATE TABLE battles (number INTEGER PRIMARY KEY, name TEXT, seed INTEGER, is_over INTEGER,
        winner INTEGER, rounds INTEGER, decisions INTEGER, options_scored INTEGER, hash INTEGER,
        first_decision INTEGER, last_decision INTEGER, opening_block INTEGER);
    CREATE TABLE decisions (number INTEGER PRIMARY KEY, battle INTEGER, turn INTEGER,
        unit_id INTEGER, side INTEGER, unit TEXT, choice TEXT, is_best INTEGER, chosen_by INTEGER,
        flags INTEGER, block INTEGER, position INTEGER);
    CREATE TABLE late_results (decision INTEGER PRIMARY KEY, frame BLOB NOT NULL);
    CREATE TABLE marks (decision INTEGER, battle INTEGER, kind INTEGER, turn INTEGER,
        unit_id INTEGER, text TEXT);
    CREATE INDEX marks_by_decision ON marks (decision);
    CREATE TABLE difficulty (number INTEGER PRIMARY KEY, frame BLOB NOT NULL);
    CREATE TABLE worlds (battle INTEGER PRIMARY KEY, first_tick INTEGER, last_tick INTEGER);
    CREATE TABLE world_blocks (battle INTEGER, tick INTEGER, block INTEGER, id_in_frames INTEGER,
        decisions_before INTEGER, PRIMARY KEY (battle, tick, block));
    CREATE TABLE happenings (battle INTEGER, tick INTEGER, unit_id INTEGER, kind INTEGER, unit TEXT,
        subject TEXT, cause TEXT, text TEXT);
    CREATE INDEX happenings_by_time ON happenings (battle, tick);
)sql";

Database createLog(const std::filesystem::path& file, FileTransaction& transaction,
                   LogWriter::Growth growth) {
    Database database(stageLog(transaction, file), Database::Access::Create, textOf(file));
    database.execute(fmt::format(fmt::runtime(kSchema), kLogApplicationId, kLogFormat.current));
    if (growth == LogWriter::Growth::AtOnce) return database;
    database.execute("COMMIT");
    commitLog(transaction, file);
    database = Database(file, Database::Access::Create, textOf(file));
    database.execute("PRAGMA synchronous = OFF; BEGIN");
    return database;
}

Index subjectIn(const Pack& to, const Pack& from, const Event& event) {
    if (isOfAWord(event.kind)) return event.subject;
    if (isOfAWorld(event.kind)) return kNoIndex;
    if (isOfAScene(event.kind) || event.kind == EventKind::Barked) return kNoIndex;
    const Domain domain = subjectDomainOf(event.kind);
    return event.subject < from.ids(domain).size()
               ? to.indexOf(domain, from.ids(domain)[event.subject])
               : kNoIndex;
}

}  // namespace

LogWriter::LogWriter(const std::filesystem::path& file, Growth growth)
    : file_(file),
      growth_(growth),
      database_(createLog(file, transaction_, growth)),
      putBattle_(database_, "REPLACE INTO battles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      putDecision_(database_, "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      putBlock_(database_, "REPLACE INTO blocks VALUES (?, ?, ?)"),
      putMark_(database_, "INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?)"),
      putResult_(database_, "REPLACE INTO late_results VALUES (?, ?)"),
      putHappening_(database_, "INSERT INTO happenings VALUES (?, ?, ?, ?, ?, ?, ?, ?)") {}

LogWriter::LogWriter(const std::filesystem::path& file, const PackPtr& pack)
    : LogWriter(file, Growth::AtOnce) {
    usePack(pack, pack->save());
}

void LogWriter::add(std::string_view timeline) {
    while (const std::optional<Frame> frame = takeFrame(timeline)) add(*frame);
}

void LogWriter::add(const Frame& frame) {
    if (frame.type == FrameType::Decision) {
        addDecision(frame);
    } else if (frame.type == FrameType::Glimpse) {
        addGlimpse(frame);
    } else if (auto result = readFrame<ResultFrame>(frame)) {
        addResult(frame, std::move(*result));
    } else if (const auto events = readFrame<EventsFrame>(frame)) {
        addEvents(frame, *events);
    } else if (const auto began = readFrame<BattleBegan>(frame)) {
        addBeginning(frame, *began);
    } else if (const auto ended = readFrame<BattleEnded>(frame)) {
        addEnding(*ended);
    } else if (const auto part = readFrame<RevisionPart>(frame)) {
        addRevisionPart(*part);
    } else if (const auto hello = readFrame<Hello>(frame)) {
        addHello(*hello);
    } else if (const auto dropped = readFrame<Dropped>(frame)) {
        drop(dropped->count);
    } else if (const auto remark = readFrame<Remark>(frame)) {
        facts_ = {facts_.game, remark->build, remark->note, remark->packHash, facts_.dropped};
    } else if (const auto update = readFrame<Adapted>(frame);
               update && update->serial > lastUpdate_) {
        lastUpdate_ = update->serial;
        Statement(database_, "INSERT INTO difficulty (frame) VALUES (?)").run(Blob{frame.bytes});
    }
}

// After a reconnection to the same run, its battles go on.
void LogWriter::addHello(const Hello& hello) {
    facts_.game = hello.game;
    facts_.build = hello.build;
    revisionParts_.clear();
    if (std::exchange(run_, hello.run) == hello.run) return;
    if (std::ranges::any_of(battles_, [](const auto& one) { return one.second.world.has_value(); }))
        closeBlock();
    writeAll();
    battles_.clear();
    awaiting_.clear();
    lastUpdate_ = 0;
}

void LogWriter::addRevisionPart(const RevisionPart& part) {
    if (part.offset == 0) revisionParts_.clear();
    if (part.offset != revisionParts_.size() || part.total > limits::kImportBytes)
        throw Failure(
            "The assets that came with the frames are damaged, or past the limit of 256 MiB.");
    revisionParts_ += part.bytes;
    if (revisionParts_.size() < part.total) return;
    const std::string bytes = std::exchange(revisionParts_, {});
    if (packHashOf(bytes) != revision_) usePack(valueOrThrow(Pack::load(bytes)), bytes);
}

void LogWriter::usePack(PackPtr pack, const std::string& bytes) {
    if (pack_) {
        closeBlock();
        addMark(0, {Mark::Kind::Reloaded});
    }
    pack_ = std::move(pack);
    revision_ = packHashOf(bytes);
    if (!Statement(database_, "SELECT 1 FROM revisions WHERE hash = ?").run(revision_))
        Statement(database_, "INSERT INTO revisions VALUES (?, ?)")
            .run(revision_, Blob{compress(bytes)});
}

LogWriter::OpenBattle& LogWriter::battleOf(BattleId id) {
    const auto [battle, isNew] = battles_.try_emplace(id);
    if (isNew) battle->second.summary.number = ++battleCount_;
    changed_.insert(id);
    return battle->second;
}

void LogWriter::addBeginning(const Frame& frame, const BattleBegan& began) {
    BattleSummary& battle = battleOf(began.battle).summary;
    battle.seed = began.seed;
    battle.name = began.name;
    if (!began.opening || !pack_) return;
    battle.openingBlock = blockNumber_;
    block_ += frame.bytes;
}

void LogWriter::addEnding(const BattleEnded& ended) {
    OpenBattle& open = battleOf(ended.battle);
    open.summary.result = ended.result;
    open.summary.isOver = true;
    writeBattle(open);
    battles_.erase(ended.battle);
    changed_.erase(ended.battle);
}

void LogWriter::addDecision(const Frame& frame) {
    const std::optional<DecisionRow> row = readFrame<DecisionRow>(frame);
    if (!row || !pack_) {
        drop(1);
        return;
    }
    // A block ends before a decision, so that each is stored with what came of it.
    if (decisionsInBlock_ == kDecisionsPerBlock || block_.size() > kBlockBytes) closeBlock();
    OpenBattle& open = battleOf(row->battle);
    BattleSummary& battle = open.summary;
    battle.lastDecision = ++decisionCount_;
    if (battle.result.decisions++ == 0) battle.firstDecision = decisionCount_;
    battle.result.rounds = row->turn;
    putDecision_.run(decisionCount_, battle.number, row->turn, row->unitId, row->side, row->unit,
                     row->choice, row->isBest, static_cast<std::uint64_t>(row->chosenBy),
                     std::exchange(open.flags, 0), blockNumber_, decisionsInBlock_++);
    block_ += frame.bytes;
    awaiting_[row->serial] = {decisionCount_, pack_};
    if (awaiting_.size() > kMostAwaiting) awaiting_.erase(awaiting_.begin());
}

void LogWriter::addResult(const Frame& frame, ResultFrame result) {
    const auto awaited = awaiting_.extract(result.serial);
    if (!awaited) return;
    const auto& [number, pack] = awaited.mapped();
    if (std::ranges::count(result.events, EventKind::Refused, &Event::kind) > 0)
        Statement(database_, "UPDATE decisions SET flags = flags | ? WHERE number = ?")
            .run(LogRow::Refused, number);
    if (number == decisionCount_ && decisionsInBlock_ > 0) {
        block_ += frame.bytes;
        return;
    }
    for (Event& event : result.events) event.subject = subjectIn(*pack, *pack_, event);
    putResult_.run(number, Blob{frameOf(result)});
}

void LogWriter::addBetweenDecisions(const Frame& frame) {
    if (!pack_) return;
    // A game that tells of much and seldom asks must not grow a block without bound.
    if (block_.size() > 2 * kBlockBytes) closeBlock();
    block_ += frame.bytes;
}

void LogWriter::addGlimpse(const Frame& frame) {
    const std::optional<GlimpseHead> head = readFrame<GlimpseHead>(frame);
    const std::optional<GlimpseFrame> seen =
        pack_ && head && head->isOfAWorld ? readFrame<GlimpseFrame>(frame) : std::nullopt;
    if (seen && block_.size() > kWorldBlockBytes) closeBlock();
    addBetweenDecisions(frame);
    if (!seen) return;
    OpenBattle& open = battleOf(seen->battle);
    const std::uint64_t number = open.summary.number;
    const Tick tick = seen->glimpse.tick;
    if (!open.world) open.world = {number, tick};
    open.world->lastTick = std::max(open.world->lastTick, tick);
    if (std::exchange(open.lastBlock, blockNumber_) != blockNumber_)
        Statement(database_, "INSERT INTO world_blocks VALUES (?, ?, ?, ?, ?)")
            .run(number, tick, blockNumber_, seen->battle, decisionCount_ - decisionsInBlock_);
    for (const Figure& figure : seen->glimpse.figures) open.names[figure.id] = figure.name;
    const Namer nameOf = [&](UnitId id) {
        const auto known = open.names.find(id);
        return known != open.names.end() ? known->second : fmt::format("Unit {}", id);
    };
    for (const auto& [pack, event] : std::exchange(open.untold, {})) {
        if (const std::optional<Happening> one = happeningOf(*pack, tick, event, nameOf))
            putHappening_.run(number, tick, one->unit, static_cast<std::uint64_t>(one->kind),
                              one->name, one->subject, one->cause, one->text);
    }
}

void LogWriter::addEvents(const Frame& frame, const EventsFrame& events) {
    if (!pack_) return;
    addBetweenDecisions(frame);
    for (const Event& event : events.events) {
        const auto known = battles_.find(events.battle);
        if (isOfAWorld(event.kind) || (known != battles_.end() && known->second.world)) {
            auto& untold = battleOf(events.battle).untold;
            if (untold.size() < kMostAwaiting) untold.emplace_back(pack_, event);
        }
        const bool isPhase = event.kind == EventKind::EnteredPhase;
        if (event.kind == EventKind::LostTurn) {
            addMark(battleOf(events.battle).summary.number,
                    {Mark::Kind::Skipped, 0, events.turn, event.unit,
                     whyTurnWasLost(*pack_, event, events.reason)});
        } else if ((isPhase || event.kind == EventKind::PlayedBeat) &&
                   event.subject < pack_->scenes().size()) {
            OpenBattle& battle = battleOf(events.battle);
            battle.flags |= isPhase ? LogRow::AfterPhase : LogRow::AfterBeat;
            addMark(battle.summary.number,
                    {isPhase ? Mark::Kind::Phase : Mark::Kind::Beat, 0, events.turn, event.unit,
                     pack_->scenes()[event.subject].owner->label()});
        }
    }
}

// A mark of battle 0 belongs to them all.
void LogWriter::addMark(std::uint64_t battle, const Mark& mark) {
    putMark_.run(decisionCount_ + 1, battle, static_cast<std::uint64_t>(mark.kind), mark.turn,
                 mark.unit, mark.text);
}

void LogWriter::drop(std::uint64_t count) {
    facts_.dropped += count;
    addMark(0, {.kind = Mark::Kind::Dropped, .text = std::to_string(count)});
}

void LogWriter::writeBattle(const OpenBattle& open) {
    if (open.world)
        Statement(database_, "REPLACE INTO worlds VALUES (?, ?, ?)")
            .run(open.world->battle, open.world->firstTick, open.world->lastTick);
    const BattleSummary& battle = open.summary;
    const BattleResult& result = battle.result;
    putBattle_.run(battle.number, battle.name, battle.seed, battle.isOver,
                   static_cast<std::uint64_t>(result.winner), result.rounds, result.decisions,
                   result.optionsScored, result.hash, battle.firstDecision, battle.lastDecision,
                   battle.openingBlock);
}

void LogWriter::writeBlock() {
    if (std::exchange(blockWritten_, block_.size()) != block_.size())
        putBlock_.run(blockNumber_, revision_, Blob{compress(block_)});
}

void LogWriter::closeBlock() {
    if (block_.empty()) return;
    writeBlock();
    ++blockNumber_;
    block_.clear();
    blockWritten_ = 0;
    decisionsInBlock_ = 0;
}

void LogWriter::writeAll() {
    writeBlock();
    for (const BattleId id : std::exchange(changed_, {})) writeBattle(battles_.at(id));
    Statement(database_,
              "UPDATE facts SET game = ?, build = ?, note = ?, pack_hash = ?, dropped = ?")
        .run(facts_.game, facts_.build, facts_.note, facts_.packHash, facts_.dropped);
}

void LogWriter::commit() {
    assert(growth_ == Growth::Live);
    writeAll();
    database_.execute("COMMIT; BEGIN");
}

void LogWriter::finish() {
    writeAll();
    database_.execute("COMMIT");
    if (growth_ == Growth::AtOnce) commitLog(transaction_, file_);
}

}  // namespace foe
