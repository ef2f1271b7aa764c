#include "trace/frames.h"

#include "base/limits.h"
#include "trace/archive.h"

namespace foe {

// These lists are the stored format. Changing one needs a new log version and a way to read the
// old.

static void transfer(Archive& io, Vec3& v) {
    io(v.x, v.y, v.z);
}

static void transfer(Archive& io, Countdown& v) {
    io(v.left, v.inTicks);
}

static void transfer(Archive& io, Intent& v) {
    io(v.kind, v.action, v.index, v.target, v.position, v.aim);
}

static void transfer(Archive& io, Outcome& v) {
    io(v.unit, v.damage, v.killChance, v.healing, v.statusWorth, v.averted, v.absorbed, v.revived,
       v.comboWorth, v.tauntChance, v.interruptChance, v.weakness, v.plainDamage,
       v.plainKillChance);
}

static void transfer(Archive& io, Slice& v) {
    io(v.first, v.count);
}

static void transfer(Archive& io, Option& v) {
    io(v.id, v.intent, v.cost, v.itemsUsed, v.distanceMoved, v.summonWorth, v.scarcity,
       v.chargeTurns, v.danger, v.hazard, v.cover, v.flanking, v.approach, v.between, v.advance,
       v.outcomes, v.tags, v.label);
}

static void transfer(Archive& io, Withheld& v) {
    io(v.intent, v.reason, v.label, v.reasonText);
}

static void transfer(Archive& io, OptionList& v) {
    io(v.options, v.outcomes, v.tags, v.withheld, v.labels);
}

static void transfer(Archive& io, Mind& v) {
    io(v.profile, v.intelligence);
}

static void transfer(Archive& io, Memory& v) {
    io(v.lastOption, v.lastAction, v.lastTarget, v.teamFocus, v.turnsTaken, v.heldBack);
}

static void transfer(Archive& io, Progress& v) {
    io(v.profile, v.entered, v.lowestHp);
}

static void transfer(Archive& io, Charge& v) {
    io(v.ability, v.target, v.time, v.worth, v.aim);
}

static void transfer(Archive& io, Taunt& v) {
    io(v.by, v.time);
}

static void transfer(Archive& io, Pact& v) {
    io(v.first, v.second, v.status);
}

static void transfer(Archive& io, TeamValue& v) {
    io(v.side, v.name, v.value);
}

static void transfer(Archive& io, Pool& v) {
    io(v.left, v.full);
}

static void transfer(Archive& io, HeldStatus& v) {
    io(v.status, v.time, v.endChance, v.shield, v.bound);
}

static void transfer(Archive& io, KnownAbility& v) {
    io(v.ability, v.cooldown, v.timesUsed, v.spent);
}

static void transfer(Archive& io, CarriedItem& v) {
    io(v.item, v.count);
}

// What seldom changes comes first and together, which compresses best.
static void transfer(Archive& io, Combatant& v) {
    io(v.id, v.name, v.unit, v.side, v.mind, v.level, v.maxHp, v.attributes, v.weaknesses,
       v.immunities, v.tags, v.equipment, v.vip, v.summoner, v.row, v.size, v.speed, v.items,
       v.abilities);
    io(v.threat, v.exposure, v.committed, v.stay, v.progress, v.charge, v.taunt, v.guarding, v.fled,
       v.reacted, v.yetToAct, v.position, v.facing, v.statuses, v.resources, v.memory, v.gauge,
       v.hp);
}

static void transfer(Archive& io, Situation& v) {
    io(v.mode, v.battleSeed, v.tick, v.turn, v.actor, v.units, v.options);
    io(v.pacts, v.flags, v.teamValues, v.encounter, v.beatsPlayed, v.intelligenceSource);
    io(v.arena, v.openDoors, v.objective, v.surviveRounds, v.allowance.actions,
       v.allowance.movement);
}

static void transfer(Archive& io, TermValue& v) {
    io(v.name, v.label, v.weight, v.raw);
}

static void transfer(Archive& io, ScoredOption& v) {
    io(v.id, v.intent, v.label, v.outcomes, v.terms, v.score, v.rank, v.chance);
}

static void transfer(Archive& io, WithheldOption& v) {
    io(v.intent, v.label, v.reason, v.reasonText);
}

static void transfer(Archive& io, Note& v) {
    io(v.kind, v.source, v.text);
}

static void transfer(Archive& io, DecisionRecord& v) {
    io(v.brainVersion, v.situation, v.mind, v.seed, v.optionCount, v.focus, v.options, v.chosen,
       v.chosenBy, v.withheld, v.notes);
}

static void transfer(Archive& io, Event& v) {
    io(v.kind, v.unit, v.source, v.amount, v.surplus, v.subject, v.critical, v.refusal, v.place);
}

namespace {

template <class T>
void append(std::string& timeline, FrameType type, const T& content) {
    std::string payload;
    // Writing never changes what it is given.
    Archive::writing(payload)(const_cast<T&>(content));
    Archive::writing(timeline)(type, payload);
}

template <class T>
std::optional<T> read(std::string_view payload) {
    Archive archive = Archive::reading(payload);
    T content;
    archive(content);
    if (archive.failed()) return std::nullopt;
    return content;
}

}  // namespace

void appendFrame(std::string& timeline, const DecisionRecord& record) {
    append(timeline, FrameType::Decision, record);
}

void appendFrame(std::string& timeline, FrameType type, std::span<const Event> events) {
    append(timeline, type, std::vector(events.begin(), events.end()));
}

std::optional<Frame> takeFrame(std::string_view& timeline) {
    Archive archive = Archive::reading(timeline);
    FrameType type{};
    archive(type);
    const std::size_t size = archive.count(0);
    if (archive.failed() || size > limits::kFrameBytes) return std::nullopt;
    timeline = archive.rest().substr(size);
    return Frame{type, archive.rest().substr(0, size)};
}

std::optional<DecisionRecord> readDecision(std::string_view payload) {
    std::optional<DecisionRecord> record = read<DecisionRecord>(payload);
    if (record && record->chosen != kNoIndex && record->chosen >= record->options.size()) {
        return std::nullopt;
    }
    return record;
}

std::optional<std::vector<Event>> readEvents(std::string_view payload) {
    return read<std::vector<Event>>(payload);
}

}  // namespace foe
