#pragma once

#include <set>

#include "assets/pack.h"
#include "io/files.h"
#include "log/database.h"
#include "log/happening.h"
#include "log/log_rows.h"
#include "trace/frames.h"

namespace foe {

/// Turns frames into a `.foelog` file. It replaces an earlier log, but no other file. Throws
/// `Failure`.
class LogWriter {
public:
    enum class Growth : std::uint8_t {
        /// The file appears, whole, only at `finish`.
        AtOnce,
        /// It is there from the start, can be read meanwhile, and outlives a crash up to the last
        /// `commit`.
        Live,
    };

    LogWriter(const std::filesystem::path& file, Growth growth);
    /// For battles that are simulated with one pack.
    LogWriter(const std::filesystem::path& file, const PackPtr& pack);

    /// Frames that it does not know are passed over. A decision that it cannot read is dropped.
    void add(const Frame& frame);
    void add(std::string_view timeline);
    void commit();
    void finish();

    /// That of the latest frames; null before the first.
    const PackPtr& pack() const { return pack_; }

private:
    struct OpenBattle {
        BattleSummary summary;
        /// Those of its next decision.
        std::uint64_t flags = 0;
        /// Of a world: what has happened since its last glimpse, which gives the time and the
        /// names.
        std::optional<WorldSummary> world;
        std::vector<std::pair<PackPtr, Event>> untold;
        std::map<UnitId, std::string> names;
        std::uint64_t lastBlock = 0;
    };
    /// A decision whose result may still come.
    struct Awaiting {
        std::uint64_t number = 0;
        PackPtr pack;
    };

    void addHello(const Hello& hello);
    void addRevisionPart(const RevisionPart& part);
    void usePack(PackPtr pack, const std::string& bytes);
    void addBeginning(const Frame& frame, const BattleBegan& began);
    void addEnding(const BattleEnded& ended);
    void addDecision(const Frame& frame);
    void addResult(const Frame& frame, ResultFrame result);
    void addBetweenDecisions(const Frame& frame);
    void addGlimpse(const Frame& frame);
    void addEvents(const Frame& frame, const EventsFrame& events);
    void addMark(std::uint64_t battle, const Mark& mark);
    void drop(std::uint64_t count);

    OpenBattle& battleOf(BattleId id);
    void writeBattle(const OpenBattle& open);
    void writeBlock();
    void closeBlock();
    void writeAll();

    std::filesystem::path file_;
    Growth growth_;
    FileTransaction transaction_;
    Database database_;
    Statement putBattle_;
    Statement putDecision_;
    Statement putBlock_;
    Statement putMark_;
    Statement putResult_;
    Statement putHappening_;

    LogFacts facts_;
    std::uint64_t run_ = 0;
    PackPtr pack_;
    std::string revision_;
    std::string revisionParts_;
    /// Of this run of the game.
    std::map<BattleId, OpenBattle> battles_;
    std::set<BattleId> changed_;
    std::map<std::uint64_t, Awaiting> awaiting_;
    std::uint64_t lastUpdate_ = 0;
    std::uint64_t battleCount_ = 0;
    std::uint64_t decisionCount_ = 0;

    std::uint64_t blockNumber_ = 1;
    std::string block_;
    std::size_t blockWritten_ = 0;
    std::uint64_t decisionsInBlock_ = 0;
};

}  // namespace foe
