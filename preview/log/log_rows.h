#pragma once

#include "trace/records.h"

/// What a log's tables hold, apart from the frames.
namespace foe {

struct BattleSummary {
    /// Within its batch or log, from 1.
    std::uint64_t number = 0;
    std::uint64_t seed = 0;
    /// Until it is over, this holds only the rounds and the decisions so far.
    BattleResult result;
    bool isOver = false;
    std::string name;
    /// Other battles' decisions may lie between the two. Both are 0 if it has none.
    std::uint64_t firstDecision = 0;
    std::uint64_t lastDecision = 0;
    /// The block that holds its opening, if it was simulated; else 0.
    std::uint64_t openingBlock = 0;
};

/// A battle that is a world.
struct WorldSummary {
    std::uint64_t battle = 0;
    /// What was seen of it.
    Tick firstTick = 0;
    Tick lastTick = 0;
};

/// A decision's row, whose `battle` is its number in the log.
struct LogRow : DecisionRow {
    /// Logs store these bits.
    enum Flag : std::uint8_t { Refused = 1, AfterPhase = 2, AfterBeat = 4 };

    std::uint64_t number = 0;
    std::uint64_t flags = 0;
};

/// Something between decisions that a timeline shows.
struct Mark {
    /// Logs store these numbers.
    enum class Kind : std::uint8_t { Phase, Beat, Skipped, Dropped, Reloaded };

    Kind kind = Kind::Phase;
    /// The number of the log's next decision.
    std::uint64_t decision = 0;
    int turn = 0;
    UnitId unit = kNobody;
    /// The phase's or the beat's name, why a turn was lost, or how many were dropped.
    std::string text;
};

/// Who made a log. All is empty for a simulation.
struct LogFacts {
    std::string game;
    std::string build;
    /// Of a rolling trace.
    std::string note;
    std::string packHash;
    /// Decisions that were made but could not be kept.
    std::uint64_t dropped = 0;
};

}  // namespace foe
