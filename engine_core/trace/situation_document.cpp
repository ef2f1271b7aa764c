#include "trace/situation_document.h"

#include "assets/rule_compiler.h"
#include "assets/value_io.h"
#include "base/limits.h"
#include "options/recruiter.h"
#include "trace/json_io.h"

namespace foe {
namespace {

using Names = std::map<Symbol, std::string>;

/// Marks an ability or an item that the unit's asset does not give it. Any other entry only holds
/// the state of one that it does, and goes when that does.
constexpr const char* kGained = "gained";
constexpr std::array kBelongings{"abilities", "items"};

void collectNames(const Value& value, Names& names) {
    if (value.isText()) names.emplace(symbolOf(value.text()), value.text());
    for (const Value& item : value.items()) collectNames(item, names);
    for (const auto& [key, member] : value.members()) {
        names.emplace(symbolOf(key), key);
        collectNames(member, names);
    }
}

Value usualUnit(const Pack& pack, JsonWriter& writer, Index asset, int level) {
    return writer.write(asset == kNoIndex ? Combatant() : makeCombatant(pack, asset, level));
}

Value writeUnit(const Pack& pack, JsonWriter& writer, const Combatant& unit) {
    const Value full = writer.write(unit);
    Value usual = usualUnit(pack, writer, unit.unit, unit.level);
    usual.erase("unit");
    if (unit.unit != kNoIndex && unit.level != makeCombatant(pack, unit.unit).level)
        usual.erase("level");
    Value changes = differences(full, usual);
    for (const char* key : kBelongings) {
        Value* entries = changes.find(key);
        if (entries == nullptr) continue;
        for (auto& [id, entry] : entries->members()) {
            if (usual[key].find(id) == nullptr) entry.set(kGained, true);
        }
    }
    if (unit.progress.entered > 0)
        changes.find("progress")
            ->set("phase", phasesOf(pack, unit)[unit.progress.entered - 1].spec->id);
    return changes;
}

/// With each entry under the id that its asset has now.
Value belongingsOf(const Pack& pack, Domain domain, const Value& entries, const Value& usual) {
    Value kept = Value::object();
    for (const auto& [id, entry] : entries.members()) {
        const Index index = pack.indexOf(domain, id);
        if (index == kNoIndex) continue;
        const std::string& now = pack.ids(domain)[index];
        if (entry[kGained].flag() || usual.find(now) != nullptr) kept.set(now, entry);
    }
    return kept;
}

Combatant readUnit(const Pack& pack, Value changes, const std::string& path, Problems& problems) {
    const Names none;
    JsonWriter writer(pack, none);
    const double level = std::clamp(changes["level"].number(), 0.0, 1e6);
    const Value usual = usualUnit(pack, writer, pack.indexOf(Domain::Unit, changes["unit"].text()),
                                  static_cast<int>(level));
    for (const auto& [key, domain] :
         {std::pair{kBelongings[0], Domain::Ability}, {kBelongings[1], Domain::Item}}) {
        if (changes[key].isObject())
            changes.set(key, belongingsOf(pack, domain, changes[key], usual[key]));
    }
    Combatant unit;
    JsonReader(pack, merged(usual, changes), path, problems).read(unit);
    unit.hp = std::min(unit.hp, unit.maxHp);
    for (Pool& pool : unit.resources) {
        if (pool.full > 0) pool.left = std::min(pool.left, pool.full);
    }
    const std::span<const CompiledPhase> phases = phasesOf(pack, unit);
    const auto phase = std::ranges::find(phases, symbolOf(changes["progress"]["phase"].text()),
                                         &CompiledPhase::symbol);
    unit.progress.entered =
        phase != phases.end()
            ? static_cast<std::uint32_t>(phase - phases.begin() + 1)
            : std::min(unit.progress.entered, static_cast<std::uint32_t>(phases.size()));
    return unit;
}

Value write(const Pack& pack, const Moment& moment, const Names& names) {
    JsonWriter writer(pack, names);
    Situation rest = moment.situation;
    rest.units.clear();
    Value document = writer.sparse(rest);
    Value& units = document.set("units", Value::list());
    for (const Combatant& unit : moment.situation.units)
        units.items().push_back(writeUnit(pack, writer, unit));
    if (rest.encounter != kNoIndex) {
        Value& played = document.set("beats_played", Value::list());
        for (const Index beat : rest.beatsPlayed) {
            if (beat < pack.beats(rest.encounter).size())
                played.items().emplace_back(pack.beats(rest.encounter)[beat].spec->id);
        }
    }
    if (!moment.answers.empty()) document.set("answers", writer.write(moment.answers));
    return document;
}

bool haveSameParts(const Pack& one, const Pack& other) {
    const auto idOf = [](const NamedScene& scene) { return scene.owner->id; };
    if (!std::ranges::equal(one.scenes(), other.scenes(), {}, idOf, idOf)) return false;
    for (Index i = 0; i < one.ids(Domain::Profile).size(); ++i) {
        if (one.tactics(i).phases.size() != other.tactics(i).phases.size()) return false;
    }
    for (Index i = 0; i < one.ids(Domain::Unit).size(); ++i) {
        if (makeCombatant(one, i) != makeCombatant(other, i)) return false;
        const std::string& id = one.ids(Domain::Unit)[i];
        if (one.assets().units.at(id).attributes != other.assets().units.at(id).attributes)
            return false;
    }
    return true;
}

bool areAlike(const Pack& one, const Pack& other) {
    if (&one == &other) return true;
    for (int domain = 0; domain <= static_cast<int>(Domain::Element); ++domain) {
        if (one.ids(static_cast<Domain>(domain)) != other.ids(static_cast<Domain>(domain)))
            return false;
    }
    return haveSameParts(one, other);
}

}  // namespace

Value toDocument(const Pack& pack, const Moment& moment) {
    Names names;
    collectNames(toValue(assetsTable(), &pack.assets()), names);
    if (moment.situation.options) {
        for (const OwnAction& action : moment.situation.options->actions)
            names.emplace(symbolOf(action.id), action.id);
    }
    return write(pack, moment, names);
}

Result<Moment> fromDocument(const Pack& pack, const Value& document, const std::string& path) {
    Problems problems;
    Moment moment;
    Situation& situation = moment.situation;
    Value rest = document;
    rest.erase("units");
    JsonReader reader(pack, rest, path, problems);
    reader.read(situation);
    reader("answers", moment.answers);
    const std::vector<Value>& units = document["units"].items();
    for (std::size_t i = 0; i < std::min(units.size(), limits::kUnits + 1); ++i)
        situation.units.push_back(
            readUnit(pack, units[i], childPath(path, "units." + std::to_string(i)), problems));
    if (!problems.empty()) return problems;
    for (Answer& answer : moment.answers)
        answer.value = std::clamp(answer.value, -limits::kMagnitude, limits::kMagnitude);

    if (situation.encounter == kNoIndex) return moment;
    const std::vector<CompiledBeat>& beats = pack.beats(situation.encounter);
    for (Index i = 0; i < beats.size(); ++i) {
        if (std::ranges::count(document["beats_played"].items(), Value(beats[i].spec->id)) > 0)
            situation.beatsPlayed.push_back(i);
    }
    return moment;
}

Carrier::Carrier(const Pack& from, const Pack& to)
    : from_(from), to_(to), isAlike_(areAlike(from, to)) {}

Result<Situation> Carrier::carry(const Situation& situation) const {
    if (isAlike_) return situation;
    Result<Moment> moment = fromDocument(to_, write(from_, {situation}, {}), {});
    if (!moment) return moment.problems();
    return std::move(moment->situation);
}

}  // namespace foe
