#include "battle/reference.h"

#include "assets/format.h"
#include "assets/table.h"
#include "assets/validate.h"
#include "assets/value_io.h"
#include "base/json.h"
#include "battle/battle.h"
#include "battle/staging.h"
#include "brain/labels.h"
#include "foecraft/version.h"

namespace foe {
namespace {

constexpr std::size_t kMostProfiles = 64;
constexpr std::size_t kMostEncounters = 16;
constexpr std::size_t kDrillDecisions = 3;
constexpr std::size_t kOpeningDecisions = 24;

/// Some decisions that follow from these few values. How they follow is a part of the format.
struct Trial {
    /// One of the two is empty.
    std::string profile;
    std::string encounter;
    Mode mode = Mode::Turn;
    double intelligence = 0;
};

Value lineOf(const Pack& pack, const Situation& situation, const Decision& decision) {
    const Intent& intent = decision.intent;
    const std::string& action = actionId(pack, intent, nullptr);
    return Value::list({std::uint64_t{situation.actor},
                        action.empty() ? lowerCase(describe(intent.kind)) : action,
                        std::uint64_t{intent.target}, hashText(decision.option), decision.score});
}

/// Three against three, with an attack on each foe, healing for each ally, guarding and waiting.
Situation drillFor(Mind mind, Random& random) {
    Situation situation{.actor = 1, .options = OptionList{}};
    OptionList& list = *situation.options;
    for (UnitId id = 1; id <= 6; ++id) {
        const bool isFoe = id > 3;
        const double hp = random.die(100);
        situation.units.push_back({.id = id,
                                   .side = isFoe ? kPartySide : kEnemySide,
                                   .mind = mind,
                                   .hp = hp,
                                   .maxHp = 100,
                                   .threat = random.die(40)});
        const double amount = std::min<double>(random.die(50), isFoe ? hp : 100 - hp);
        list.add({id, {.kind = ActionKind::Ability, .target = id}}).cost = random.unit() / 4;
        list.addOutcome(isFoe ? Outcome{id, amount, amount == hp ? 0.9 : 0}
                              : Outcome{.unit = id, .healing = amount});
    }
    list.add({7, {.kind = ActionKind::Guard}});
    list.addOutcome({.unit = 1, .averted = static_cast<double>(random.die(20))});
    list.add({8, {.kind = ActionKind::Wait}});
    return situation;
}

class Scribe final : public BattleObserver {
public:
    explicit Scribe(const Pack& pack) : pack_(pack) {}
    void decided(const Situation& before, const Decision& decision,
                 const DecisionRecord* /*record*/) override {
        lines.push_back(lineOf(pack_, before, decision));
    }

    std::vector<Value> lines;

private:
    const Pack& pack_;
};

Result<std::vector<Value>> play(const Pack& pack, const Trial& trial, Battle& battle) {
    const Domain domain = trial.encounter.empty() ? Domain::Profile : Domain::Encounter;
    const std::string& id = trial.encounter.empty() ? trial.profile : trial.encounter;
    const Index index = pack.indexOf(domain, id);
    if (index == kNoIndex) return Problem{unknownId(pack.assets(), domain, id)};
    Random random(Hasher().addText(id).addNumber(trial.intelligence).value());
    Scribe scribe(pack);
    if (domain == Domain::Profile) {
        const Mind mind{index, trial.intelligence};
        while (scribe.lines.size() < kDrillDecisions) {
            const Situation drill = drillFor(mind, random);
            scribe.decided(drill, battle.brain().decide(drill, mind, random.next()), nullptr);
        }
        return std::move(scribe.lines);
    }
    Encounter encounter = pack.assets().encounters.at(pack.ids(domain)[index]);
    encounter.mode = trial.mode;
    encounter.intelligence = trial.intelligence;
    const Result<Situation> opening = stage(pack, encounter, index);
    if (!opening) return opening.problems();
    battle.begin(*opening, random.next());
    while (scribe.lines.size() < kOpeningDecisions && battle.next(scribe) != kNobody)
        battle.think(scribe);
    return std::move(scribe.lines);
}

std::vector<std::string> spreadOver(const std::vector<std::string>& ids, std::size_t most) {
    std::vector<std::string> some(std::min(ids.size(), most));
    for (std::size_t i = 0; i < some.size(); ++i) some[i] = ids[i * ids.size() / some.size()];
    return some;
}

std::vector<Trial> trialsFor(const Pack& pack) {
    std::vector<Trial> trials;
    for (const std::string& id : spreadOver(pack.ids(Domain::Profile), kMostProfiles)) {
        for (const double intelligence : {0.2, 0.9})
            trials.push_back({.profile = id, .intelligence = intelligence});
    }
    // Each in its own mode, and the first two in the others too.
    const std::vector<std::string> encounters =
        spreadOver(pack.ids(Domain::Encounter), kMostEncounters);
    for (std::size_t i = 0; i < encounters.size(); ++i) {
        for (std::size_t mode = 0; mode < modeChoice().choices.size(); ++mode) {
            if (i < 2 || static_cast<Mode>(mode) == pack.assets().encounters.at(encounters[i]).mode)
                trials.push_back({{}, encounters[i], static_cast<Mode>(mode), 0.6});
        }
    }
    return trials;
}

std::optional<std::string> referenceFault(const Pack& pack, const Value& document) {
    if (auto fault = formatFault(kReferenceFormat, document)) return fault;
    if (document["brain_version"] != Value(kBrainVersion)) {
        return "The reference decisions are those of brain version " +
               writeJsonLine(document["brain_version"]) + ", and this library has version " +
               std::to_string(kBrainVersion) +
               ". Export again, and use the library of that export.";
    }
    if (document["pack"].text() != packHashOf(pack.save()))
        return "The reference decisions were made with another pack. Export again.";
    return std::nullopt;
}

}  // namespace

std::string referenceOf(const Pack& pack) {
    Value document = formatHeader(kReferenceFormat);
    document.set("brain_version", kBrainVersion);
    document.set("pack", packHashOf(pack.save()));
    document.set("columns", Value::list({"unit", "action", "target", "option", "score"}));
    std::vector<Value>& entries = document.set("trials", Value::list()).items();
    Battle battle(pack);
    for (const Trial& trial : trialsFor(pack)) {
        Result<std::vector<Value>> lines = play(pack, trial, battle);
        // An encounter need not be playable in a mode that is not its own.
        if (!lines) continue;
        Value& entry = entries.emplace_back(
            trial.encounter.empty()
                ? Value::object({{"profile", trial.profile}})
                : Value::object({{"encounter", trial.encounter},
                                 {"mode", toValue(modeChoice(), &trial.mode)}}));
        entry.set("intelligence", trial.intelligence);
        entry.set("decisions", Value::list(std::move(*lines)));
    }
    return writeJson(document);
}

Result<std::uint32_t> checkReference(const Pack& pack, std::string_view reference) {
    const Result<Value> document = parseJson(reference);
    if (!document) {
        return Problem{"The reference decisions cannot be read: " + describe(document.problems())};
    }
    if (const auto fault = referenceFault(pack, *document)) return Problem{*fault};
    Battle battle(pack);
    std::uint32_t agreed = 0;
    for (const Value& entry : (*document)["trials"].items()) {
        const Trial trial{entry["profile"].text(), entry["encounter"].text(),
                          fromValue<Mode>(modeChoice(), entry["mode"]),
                          std::clamp(entry["intelligence"].number(), 0.0, 1.0)};
        Result<std::vector<Value>> lines = play(pack, trial, battle);
        if (!lines) return lines.problems();
        const std::vector<Value>& wanted = entry["decisions"].items();
        const auto [theirs, ours] = std::ranges::mismatch(wanted, *lines);
        if (theirs != wanted.end() || ours != lines->end()) {
            return Problem{"This library does not decide as the studio did. In the trial of " +
                           inQuotes(trial.profile + trial.encounter) + " at line " +
                           std::to_string(entry.line()) + ", decision " +
                           std::to_string(ours - lines->begin() + 1) + " should be " +
                           (theirs != wanted.end() ? writeJsonLine(*theirs) : "none") +
                           ", and is " + (ours != lines->end() ? writeJsonLine(*ours) : "none") +
                           ". Build it with no fast maths and no fused multiply-add."};
        }
        agreed += static_cast<std::uint32_t>(wanted.size());
    }
    if (agreed == 0) return Problem{"There are no reference decisions in it. Export again."};
    return agreed;
}

}  // namespace foe
