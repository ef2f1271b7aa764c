#pragma once

#include "battle/battle_observer.h"
#include "difficulty/difficulty.h"
#include "realtime/glimpse.h"
#include "trace/decision_record.h"

/// All that a frame can hold. A trace, a log and the link carry the same records.
namespace foe {

/// Files and the link store these numbers.
enum class FrameType : std::uint8_t {
    Decision = 1,
    Result,
    Events,
    Hello,
    RevisionPart,
    BattleBegan,
    BattleEnded,
    Dropped,
    Adapted,
    Remark,
    Glimpse,
    /// On the link only, from the game.
    GameState = 32,
    Reply,
    BatchOffer,
    BatchResults,
    /// On the link only, from the studio.
    Greeting = 64,
    Control,
    Push,
    Override,
    Breakpoints,
    BatchOrder,
};

/// The versions of the link's protocol that this build speaks.
inline constexpr int kOldestLink = 1;
inline constexpr int kNewestLink = 1;
inline constexpr std::uint16_t kDefaultPort = 7741;
/// Starts a greeting and a hello, so that neither side takes a stranger for the other.
inline constexpr const char* kLinkMark = "foecraft.link";

/// Names a battle within one run of a game. Several may go on at once.
using BattleId = std::uint64_t;

/// As much of a decision as a list shows. It starts a decision's frame, and can be read alone.
struct DecisionRow {
    static constexpr FrameType kType = FrameType::Decision;

    BattleId battle = 0;
    /// Counts a game's decisions, dropped ones included, from 1. The simulator leaves it 0.
    std::uint64_t serial = 0;
    int turn = 0;
    UnitId unitId = kNobody;
    std::uint8_t side = 0;
    std::string unit;
    std::string choice;
    bool isBest = true;
    ChosenBy chosenBy = ChosenBy::Draw;

    bool operator==(const DecisionRow&) const = default;
};

struct DecisionFrame {
    static constexpr FrameType kType = FrameType::Decision;

    DecisionRow row;
    DecisionRecord record;
};

/// What happened between decisions.
struct EventsFrame {
    static constexpr FrameType kType = FrameType::Events;

    BattleId battle = 0;
    int turn = 0;
    std::vector<Event> events;
    /// A game's own reason for a turn that a unit lost.
    std::string reason;
};

/// How an action battle stands. The events before it happened since the last.
struct GlimpseFrame {
    static constexpr FrameType kType = FrameType::Glimpse;
    BattleId battle = 0;
    Glimpse glimpse;
};

/// The start of a glimpse's frame, which can be read alone.
struct GlimpseHead {
    static constexpr FrameType kType = FrameType::Glimpse;
    BattleId battle = 0;
    bool isOfAWorld = false;
};

/// What came of a decision.
struct ResultFrame {
    static constexpr FrameType kType = FrameType::Result;

    /// The decision's; 0 for the one just before.
    std::uint64_t serial = 0;
    std::vector<Event> events;
    /// A game's own reason for refusing it.
    std::string reason;
};

/// Who is recording. It starts a trace, and accepts a greeting.
struct Hello {
    static constexpr FrameType kType = FrameType::Hello;

    std::string mark = kLinkMark;
    int version = kNewestLink;
    std::string game;
    std::string build;
    /// Tells one run of the game from the next.
    std::uint64_t run = 0;
};

/// A piece of a `.foepack` file. Once all have come, the frames that follow refer to that pack.
struct RevisionPart {
    static constexpr FrameType kType = FrameType::RevisionPart;

    std::uint64_t offset = 0;
    std::uint64_t total = 0;
    std::string bytes;
};

struct BattleBegan {
    static constexpr FrameType kType = FrameType::BattleBegan;

    BattleId battle = 0;
    std::uint64_t seed = 0;
    std::string name;
    /// Only of a simulated battle, which can be played again from it.
    std::optional<Situation> opening;
};

struct BattleEnded {
    static constexpr FrameType kType = FrameType::BattleEnded;

    BattleId battle = 0;
    BattleResult result;
};

/// So many decisions were made here, and could not be kept.
struct Dropped {
    static constexpr FrameType kType = FrameType::Dropped;

    std::uint64_t count = 0;
};

struct Adapted {
    static constexpr FrameType kType = FrameType::Adapted;

    /// Counts a game's updates from 1. A late joiner may be sent one twice.
    std::uint64_t serial = 0;
    DifficultyUpdate update;
};

/// What a tester said when saving a rolling trace.
struct Remark {
    static constexpr FrameType kType = FrameType::Remark;

    std::string note;
    std::string build;
    std::string packHash;

    bool operator==(const Remark&) const = default;
};

struct GameState {
    static constexpr FrameType kType = FrameType::GameState;

    bool isPaused = false;
    /// The breakpoint that paused it, in words.
    std::string cause;
    std::optional<double> intelligence;

    bool operator==(const GameState&) const = default;
};

/// The game's answer to a push or to breakpoints, or its refusal of a greeting.
struct Reply {
    static constexpr FrameType kType = FrameType::Reply;

    FrameType to{};
    /// Empty if it was accepted.
    std::string refusal;
};

struct Greeting {
    static constexpr FrameType kType = FrameType::Greeting;

    std::string mark = kLinkMark;
    int oldest = kOldestLink;
    int newest = kNewestLink;
    std::string token;
};

struct Control {
    static constexpr FrameType kType = FrameType::Control;
    /// `Beat` only shows that the studio is still there.
    enum class Verb : std::uint8_t { Beat, Pause, Resume, Step };

    Verb verb = Verb::Beat;
};

struct Push {
    static constexpr FrameType kType = FrameType::Push;

    /// As `Pack::patched` takes it.
    std::string assets;
};

/// Sets the intelligence of every unit that is not of the party, or with nothing, lets it be.
struct Override {
    static constexpr FrameType kType = FrameType::Override;

    std::optional<double> intelligence;
};

struct Breakpoint {
    enum class Kind : std::uint8_t { Unit, Ability, Rule, Phase, Formula };

    Kind kind = Kind::Unit;
    /// A unit's name, number or asset; an id; or a formula.
    std::string text;

    bool operator==(const Breakpoint&) const = default;
};

/// Replaces them all.
struct Breakpoints {
    static constexpr FrameType kType = FrameType::Breakpoints;

    std::vector<Breakpoint> list;
};

/// What a game that referees batches can play. It is sent to a studio that joins.
struct BatchOffer {
    static constexpr FrameType kType = FrameType::BatchOffer;

    std::vector<std::string> encounters;
};

/// Gives some units of a side another profile.
struct ProfileSwap {
    bool isForParty = false;
    /// Their profile until now. If empty, it is for all but summons.
    std::string from;
    std::string to;
};

/// How the units of a game's encounter are to think.
struct Staging {
    double intelligence = 0.5;
    /// If absent, the game's own.
    std::optional<double> partyIntelligence;
    /// Applied in order.
    std::vector<ProfileSwap> swaps;
};

/// Asks a game to play some battles of a batch by its own rules.
struct BatchOrder {
    static constexpr FrameType kType = FrameType::BatchOrder;
    static constexpr std::uint64_t kMostBattles = 4096;

    std::uint64_t id = 0;
    /// A position in the offer.
    std::uint32_t encounter = 0;
    Staging staging;
    /// As `Pack::patched` takes it, for the pack that the studio was sent on joining.
    std::string assets;
    /// The batch's seed, and the battles' numbers, from 1.
    std::uint64_t seed = 0;
    std::uint64_t first = 1;
    std::uint64_t count = 1;
    /// Whether their decisions are to be sent too.
    bool isRecorded = false;
};

struct BatchResults {
    static constexpr FrameType kType = FrameType::BatchResults;

    std::uint64_t order = 0;
    /// Empty if it was played.
    std::string refusal;
    /// A letter for each battle: `p` if the party won, `e` if the enemies did, `d` for a draw.
    std::string winners;
    /// As `tally/tally_document.h` writes it.
    std::string tally;
    /// Of its first battle: how it stood at the first decision, and its id if it was recorded.
    Situation opening;
    BattleId battle = 0;
};

}  // namespace foe
