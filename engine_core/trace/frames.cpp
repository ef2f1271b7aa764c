#include "trace/frames.h"

#include <array>

#include "assets/pack.h"
#include "base/limits.h"
#include "brain/labels.h"
#include "trace/binary_io.h"
#include "trace/situation_lists.h"

namespace foe {

// These lists are the stored format, with those of a situation. A member may be added at the end of
// a frame's own list; any other change needs a new version, and a way to read the old.

template <class Io, class... Members>
static void each(Io& io, Members&... members) {
    (io.unnamed(members), ...);
}

template <class Io>
static void transfer(Io& io, TermValue& v) {
    each(io, v.name, v.label, v.weight, v.raw);
}

template <class Io>
static void transfer(Io& io, ScoredOption& v) {
    each(io, v.id, v.intent, v.label, v.outcomes, v.terms, v.score, v.rank, v.chance);
}

template <class Io>
static void transfer(Io& io, WithheldOption& v) {
    each(io, v.intent, v.label, v.reason, v.reasonText);
}

template <class Io>
static void transfer(Io& io, Note& v) {
    each(io, v.kind, v.source, v.text);
}

template <class Io>
static void transferChosenBy(Io& io, ChosenBy& v) {
    io.choice("", v, {"draw", "rule", "policy"});
}

template <class Io>
static void transfer(Io& io, DecisionRecord& v) {
    each(io, v.brainVersion, v.situation, v.mind, v.seed, v.answers, v.optionCount, v.focus,
         v.options, v.chosen);
    transferChosenBy(io, v.chosenBy);
    each(io, v.withheld, v.notes);
}

template <class Io>
static void transfer(Io& io, Event& v) {
    each(io, v.kind, v.unit, v.source, v.amount, v.surplus, v.subject, v.critical, v.refusal,
         v.place, v.loss);
    if (isOfAWorld(v.kind)) each(io, v.cause);
}

template <class Io>
static void transfer(Io& io, Figure& v) {
    each(io, v.id, v.name, v.side, v.size, v.maxHp, v.isGuarding, v.statuses, v.token, v.isWaiting);
    io.choice("", v.role, {"any", "attacker", "flanker", "taunter", "shooter"});
    io.choice("", v.tier, {"near", "middle", "far"});
    each(io, v.target, v.threat, v.hp, v.position, v.facing, v.slot);
}

template <class Io>
static void transfer(Io& io, Telegraph& v) {
    HitZone& zone = v.zone;
    each(io, v.unit, v.target, v.ability, v.isSingle, v.began, v.lands);
    io.choice("", zone.shape, {"cone", "line", "circle", "everywhere"});
    each(io, zone.from, zone.at, zone.reach, zone.width, zone.edge);
}

template <class Io>
static void transfer(Io& io, Inkling& v) {
    each(io, v.unit, v.isSensed, v.awareness, v.place);
}

template <class Io>
static void transfer(Io& io, Likeness& v) {
    each(io, v.unit, v.archetype, v.home, v.state);
    io.choice("", v.alert, {"calm", "suspicious", "searching", "fighting"});
    each(io, v.target, v.spot, v.path, v.inklings, v.readings);
}

template <class Io>
static void transfer(Io& io, WorldGlimpse& v) {
    each(io, v.arena, v.openDoors, v.likenesses);
}

template <class Io>
static void transfer(Io& io, GlimpseFrame& v) {
    Glimpse& g = v.glimpse;
    each(io, v.battle, g.world, g.tick, g.figures, g.telegraphs, g.meleeTokens, g.rangedTokens,
         g.director, g.stress);
}

template <class Io>
static void transfer(Io& io, GlimpseHead& v) {
    each(io, v.battle, v.isOfAWorld);
}

template <class Io>
static void transfer(Io& io, DecisionRow& v) {
    each(io, v.battle, v.serial, v.turn, v.unitId, v.side, v.unit, v.choice, v.isBest);
    transferChosenBy(io, v.chosenBy);
}

template <class Io>
static void transfer(Io& io, DecisionFrame& v) {
    each(io, v.row, v.record);
}

template <class Io>
static void transfer(Io& io, EventsFrame& v) {
    each(io, v.battle, v.turn, v.events, v.reason);
}

template <class Io>
static void transfer(Io& io, ResultFrame& v) {
    each(io, v.serial, v.events, v.reason);
}

template <class Io>
static void transfer(Io& io, Hello& v) {
    each(io, v.mark, v.version, v.game, v.build, v.run);
}

template <class Io>
static void transfer(Io& io, RevisionPart& v) {
    each(io, v.offset, v.total, v.bytes);
}

template <class Io>
static void transfer(Io& io, BattleBegan& v) {
    each(io, v.battle, v.seed, v.name, v.opening);
}

template <class Io>
static void transfer(Io& io, BattleEnded& v) {
    io.unnamed(v.battle).choice("", v.result.winner, {"party", "enemies", "nobody"});
    each(io, v.result.rounds, v.result.decisions, v.result.optionsScored, v.result.hash);
}

template <class Io>
static void transfer(Io& io, Dropped& v) {
    each(io, v.count);
}

template <class Io>
static void transfer(Io& io, Adapted& v) {
    DifficultyUpdate& u = v.update;
    io.unnamed(v.serial).choice("", u.mode, {"turn", "atb", "grid", "free", "action"});
    each(io, u.battle, u.encounter, u.foughtAt.value, u.foughtAt.source, u.measures.won,
         u.measures.hpShare, u.measures.standingShare, u.measures.turns, u.measures.enemies, u.par,
         u.score, u.mean, u.weight, u.change, u.intelligence);
}

template <class Io>
static void transfer(Io& io, Remark& v) {
    each(io, v.note, v.build, v.packHash);
}

template <class Io>
static void transfer(Io& io, GameState& v) {
    each(io, v.isPaused, v.cause, v.intelligence);
}

template <class Io>
static void transfer(Io& io, Reply& v) {
    each(io, v.to, v.refusal);
}

template <class Io>
static void transfer(Io& io, Greeting& v) {
    each(io, v.mark, v.oldest, v.newest, v.token);
}

template <class Io>
static void transfer(Io& io, Control& v) {
    each(io, v.verb);
}

template <class Io>
static void transfer(Io& io, Push& v) {
    each(io, v.assets);
}

template <class Io>
static void transfer(Io& io, Override& v) {
    each(io, v.intelligence);
}

template <class Io>
static void transfer(Io& io, Breakpoint& v) {
    io.choice("", v.kind, {"unit", "ability", "rule", "phase", "formula"}).unnamed(v.text);
}

template <class Io>
static void transfer(Io& io, Breakpoints& v) {
    each(io, v.list);
}

template <class Io>
static void transfer(Io& io, BatchOffer& v) {
    each(io, v.encounters);
}

template <class Io>
static void transfer(Io& io, ProfileSwap& v) {
    each(io, v.isForParty, v.from, v.to);
}

template <class Io>
static void transfer(Io& io, BatchOrder& v) {
    each(io, v.id, v.encounter, v.staging.intelligence, v.staging.partyIntelligence,
         v.staging.swaps, v.assets, v.seed, v.first, v.count, v.isRecorded);
}

template <class Io>
static void transfer(Io& io, BatchResults& v) {
    each(io, v.order, v.refusal, v.winners, v.tally, v.opening, v.battle);
}

namespace {

/// A frame's length always takes this many bytes, so that it can be filled in afterwards.
constexpr std::size_t kLengthBytes = 4;

template <class... Parts>
bool append(std::string& timeline, FrameType type, const Parts&... parts) {
    const std::size_t before = timeline.size();
    BinaryWriter(timeline).unnamed(type);
    timeline.append(kLengthBytes, '\0');
    const std::size_t start = timeline.size();
    {
        BinaryWriter writer(timeline);
        // Writing never changes what it is given.
        each(writer, const_cast<Parts&>(parts)...);
    }
    const std::size_t size = timeline.size() - start;
    if (size > limits::kFrameBytes) {
        timeline.resize(before);
        return false;
    }
    for (std::size_t i = 0; i < kLengthBytes; ++i) {
        const std::size_t more = i + 1 < kLengthBytes ? 0x80U : 0;
        timeline[start - kLengthBytes + i] = static_cast<char>(((size >> (7 * i)) & 0x7FU) | more);
    }
    return true;
}

template <class Record>
bool isSound(const Record& /*record*/) {
    return true;
}

bool isSound(const GlimpseFrame& frame) {
    const Glimpse& glimpse = frame.glimpse;
    const auto areUsable = [](std::initializer_list<double> numbers) {
        return std::ranges::all_of(
            numbers, [](double number) { return std::abs(number) <= limits::kMagnitude; });
    };
    const auto isFigure = [&](const Figure& v) {
        const Vec3 slot = v.slot.value_or(Vec3{});
        return v.maxHp > 0 && v.token <= TokenKind::Ranged &&
               areUsable({v.size, v.maxHp, v.hp, v.position.x, v.position.z, v.facing, v.threat,
                          slot.x, slot.z});
    };
    const auto isTelegraph = [&](const Telegraph& v) {
        const HitZone& zone = v.zone;
        return v.began >= 0 && v.lands > v.began &&
               areUsable({zone.from.x, zone.from.z, zone.at.x, zone.at.z, zone.reach, zone.width,
                          zone.edge});
    };
    const auto isPlace = [&](const Vec3& v) { return areUsable({v.x, v.z}); };
    const auto isLikeness = [&](const Likeness& v) {
        return isPlace(v.home) && isPlace(v.spot.value_or(Vec3{})) &&
               std::ranges::all_of(v.path, isPlace) &&
               std::ranges::all_of(v.inklings, [&](const Inkling& one) {
                   return one.awareness >= 0 && one.awareness <= 1 && isPlace(one.place);
               });
    };
    if (glimpse.world && !std::ranges::all_of(glimpse.world->likenesses, isLikeness)) return false;
    return glimpse.tick >= 0 && glimpse.director <= DirectorState::Relax &&
           areUsable({static_cast<double>(glimpse.tick), glimpse.stress}) &&
           std::ranges::all_of(glimpse.figures, isFigure) &&
           std::ranges::all_of(glimpse.telegraphs, isTelegraph);
}

bool isSound(const DecisionFrame& frame) {
    const DecisionRecord& record = frame.record;
    return (record.chosen == kNoIndex || record.chosen < record.options.size()) &&
           std::ranges::all_of(record.answers, [](const Answer& answer) {
               return std::abs(answer.value) <= limits::kMagnitude;
           });
}

}  // namespace

template <class Record>
bool appendFrame(std::string& timeline, const Record& record) {
    return append(timeline, Record::kType, record);
}

bool appendDecision(std::string& timeline, BattleId battle, std::uint64_t serial,
                    const DecisionRecord& record, bool isBest) {
    const Situation& situation = record.situation;
    const DecisionRow row{battle,
                          serial,
                          situation.turn,
                          situation.actor,
                          situation.find(situation.actor)->side,
                          unitName(situation, situation.actor),
                          record.chosen == kNoIndex ? "Wait" : record.options[record.chosen].label,
                          isBest,
                          record.chosenBy};
    return append(timeline, FrameType::Decision, row, record);
}

void appendRevision(std::string& timeline, const Pack& pack) {
    const std::string bytes = pack.save();
    for (std::size_t offset = 0; offset < bytes.size(); offset += limits::kMebibyte)
        appendFrame(timeline,
                    RevisionPart{offset, bytes.size(), bytes.substr(offset, limits::kMebibyte)});
}

std::optional<Frame> takeFrame(std::string_view& timeline) {
    BinaryReader reader(timeline);
    const std::uint64_t type = reader.whole();
    const std::uint64_t size = reader.whole();
    if (reader.failed() || size > reader.rest().size() || size > limits::kFrameBytes)
        return std::nullopt;
    const std::size_t whole = timeline.size() - reader.rest().size() + size;
    const Frame frame{static_cast<FrameType>(type > UINT8_MAX ? 0 : type),
                      reader.rest().substr(0, size), timeline.substr(0, whole)};
    timeline.remove_prefix(whole);
    return frame;
}

bool isBeyondRepair(std::string_view timeline) {
    constexpr std::size_t kLongestHeader = 20;
    BinaryReader reader(timeline);
    reader.whole();
    const std::uint64_t size = reader.whole();
    return reader.failed() ? timeline.size() >= kLongestHeader : size > limits::kFrameBytes;
}

template <class Record>
std::optional<Record> readFrame(const Frame& frame) {
    if (frame.type != Record::kType) return std::nullopt;
    BinaryReader reader(frame.payload);
    Record record;
    reader.unnamed(record);
    if (reader.failed() || !isSound(record)) return std::nullopt;
    return record;
}

#define FOE_RECORD(Record)                                                                       \
    template bool appendFrame(std::string&, const Record&);                                      \
    template std::optional<Record> readFrame(const Frame&) /* NOLINT(bugprone-macro-parentheses) \
                                                            */

FOE_RECORD(DecisionRow);
FOE_RECORD(DecisionFrame);
FOE_RECORD(EventsFrame);
FOE_RECORD(ResultFrame);
FOE_RECORD(Hello);
FOE_RECORD(RevisionPart);
FOE_RECORD(BattleBegan);
FOE_RECORD(BattleEnded);
FOE_RECORD(Dropped);
FOE_RECORD(Adapted);
FOE_RECORD(Remark);
FOE_RECORD(GlimpseHead);
FOE_RECORD(GlimpseFrame);
FOE_RECORD(GameState);
FOE_RECORD(Reply);
FOE_RECORD(Greeting);
FOE_RECORD(Control);
FOE_RECORD(Push);
FOE_RECORD(Override);
FOE_RECORD(Breakpoints);
FOE_RECORD(BatchOffer);
FOE_RECORD(BatchOrder);
FOE_RECORD(BatchResults);

}  // namespace foe
