#include "base/text.h"
#include "brain/labels.h"
#include "cli/commands.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "log/opening_logs.h"

namespace foe::cli {
namespace {

Value toJson(const ScoredOption& option) {
    const auto term = [](const TermValue& one) {
        return Value::object(
            {{"name", one.name}, {"raw", one.raw}, {"weight", one.weight}, {"value", one.value()}});
    };
    const auto outcome = [](const Outcome& one) {
        return Value::object({{"unit_id", std::uint64_t{one.unit}},
                              {"damage", one.damage},
                              {"kill_chance", one.killChance},
                              {"healing", one.healing},
                              {"status_worth", one.statusWorth},
                              {"averted", one.averted},
                              {"absorbed", one.absorbed},
                              {"revived", one.revived},
                              {"combo_worth", one.comboWorth},
                              {"taunt_chance", one.tauntChance},
                              {"interrupt_chance", one.interruptChance}});
    };
    const Vec3& place = option.intent.position;
    return Value::object({{"id", hashText(option.id)},
                          {"label", option.label},
                          {"position", Value::list({place.x, place.y, place.z})},
                          {"score", option.score},
                          {"chance", option.chance},
                          {"terms", listOf(option.terms, term)},
                          {"predicted", listOf(option.outcomes, outcome)}});
}

std::string placeText(const Step& step, const Intent& intent) {
    const Situation& situation = step.record.situation;
    if (!isOnMap(situation.mode) || intent.position == situation.find(situation.actor)->position)
        return {};
    const Terrain& terrain = step.pack->terrain(situation.arena);
    // A game with its own rules may fight outside any arena.
    const Tile tile{
        static_cast<int>(std::clamp(std::floor(intent.position.x / terrain.tileSize()), -1e9, 1e9)),
        static_cast<int>(
            std::clamp(std::floor(intent.position.z / terrain.tileSize()), -1e9, 1e9))};
    return fmt::format("{} {},{}", intent.kind == ActionKind::Move ? " to" : ", from", tile.x,
                       tile.y);
}

void sayOption(const Step& step, const ScoredOption& option, bool chosen, Report& report) {
    report.say("{} {:>2}. {:<42} {:>7.3f}  {:>4.0f}%", chosen ? '>' : ' ', option.rank + 1,
               option.label + placeText(step, option.intent), option.score, option.chance * 100);
    for (const TermValue& term : option.terms) {
        if (term.weight == 0) continue;
        report.say("        {:<28} {:>7.3f} × {:>6.3f} {:>+8.3f}", termLabel(term), term.raw,
                   term.weight, term.value());
    }
}

constexpr std::array kChosenBy{"draw", "rule", "policy"};

Value sayLines(const char* heading, Value lines, Report& report) {
    if (!lines.items().empty()) report.say("\n{}", heading);
    for (const Value& line : lines.items()) report.say("  {}", line.text());
    return lines;
}

}  // namespace

Report runLogInfo(const Arguments& arguments) {
    const LogPtr log = openLog(pathFrom(arguments.log));
    const LogFacts facts = log->facts();
    Report report{
        .json = Value::object({{"battles", log->battleCount()},
                               {"decisions", log->decisionCount()},
                               {"dropped", facts.dropped},
                               {"game", facts.game},
                               {"build", facts.build},
                               {"note", facts.note},
                               {"pack_hash", facts.packHash},
                               {"warnings", toJson(warningsOf(log->warning(), arguments.log))}})};
    if (!log->warning().empty()) report.say("warning: {}: {}", arguments.log, log->warning());
    report.say("{}, {}, {} dropped.", counted(log->battleCount(), "battle"),
               counted(log->decisionCount(), "decision"), fmt::group_digits(facts.dropped));
    for (const auto& [label, text] : {std::pair{"Game", facts.game},
                                      {"Build", facts.build},
                                      {"Pack", facts.packHash},
                                      {"Note", facts.note}}) {
        if (!text.empty()) report.say("{:<7}{}", label, text);
    }
    return report;
}

Report runLogAgents(const Arguments& arguments) {
    const LogPtr log = openLog(pathFrom(arguments.log));
    Report report;
    Value worlds = Value::list();
    std::set<std::string> names;
    bool isAnyListed = false;
    for (const WorldSummary& world : log->worlds()) {
        const std::string name = log->battle(world.battle).name;
        report.say("Battle {}, {}: {} to {}", world.battle, name, clockText(world.firstTick),
                   clockText(world.lastTick));
        Value history = Value::list();
        for (const Happening& one : log->happenings(world.battle, 0, INT64_MAX)) {
            names.insert(one.name);
            if (!arguments.unit.empty() && lowerCase(arguments.unit) != lowerCase(one.name) &&
                arguments.unit != std::to_string(one.unit))
                continue;
            isAnyListed = true;
            report.say("  {:>7}  {} {}.", clockText(one.tick), one.name, one.text);
            Value& row =
                history.items().emplace_back(Value::object({{"tick", one.tick},
                                                            {"unit", one.name},
                                                            {"unit_id", std::uint64_t{one.unit}},
                                                            {"text", one.text}}));
            if (one.kind != EventKind::ChangedState) continue;
            row.set("state", one.subject);
            row.set("cause", one.cause);
        }
        worlds.items().push_back(Value::object(
            {{"battle", world.battle}, {"name", name}, {"history", std::move(history)}}));
    }
    if (worlds.items().empty()) report.say("The log has no world, and so no agents.");
    if (!isAnyListed && !arguments.unit.empty())
        throw Failure("No agent " + inQuotes(arguments.unit) + " has done anything." +
                          suggestion(arguments.unit, {names.begin(), names.end()}),
                      arguments.log);
    report.json = Value::object({{"worlds", std::move(worlds)}});
    return report;
}

Report runLogShow(const Arguments& arguments) {
    const Step step = openLog(pathFrom(arguments.log))->step(arguments.decision);
    const DecisionRecord& record = step.record;
    const Situation& situation = record.situation;
    const std::string unit = unitName(situation, situation.actor);
    const bool chose = record.chosen != kNoIndex;

    Report report;
    report.say("Decision {}, {}: {}, as {} at intelligence {}, had {}.\n", arguments.decision,
               situation.mode == Mode::Action
                   ? fmt::format("at {:.1f} s", secondsIn(situation.tick))
                   : fmt::format("round {}", situation.turn),
               unit, profileName(step), numberText(record.mind.intelligence),
               counted(record.optionCount, "option"));
    const auto told = [&](const auto& thing) { return narrate(step, thing); };
    for (const Event& event : step.earlier) report.say("  {}", told(event));
    if (!step.earlier.empty()) report.say("");
    report.say("      {:<42} {:>7}  {}", "Option, and its terms (raw × weight)", "Score", "Chance");
    for (std::size_t i = 0; i < record.options.size(); ++i) {
        sayOption(step, record.options[i], i == record.chosen, report);
    }

    sayLines("Rules and circumstances",
             listOf(record.notes, [](const Note& note) { return note.text; }), report);

    sayLines(
        "Not available",
        listOf(record.withheld,
               [](const WithheldOption& one) { return one.label + ": " + one.reasonText + "."; }),
        report);
    if (chose) sayLines("Predicted", listOf(record.options[record.chosen].outcomes, told), report);

    report.json = Value::object(
        {{"unit", unit},
         {"unit_id", std::uint64_t{situation.actor}},
         {"side", situation.find(situation.actor)->side == kPartySide ? "party" : "enemies"},
         {"battle", step.battle},
         {"battle_seed", std::to_string(situation.battleSeed)},
         {"round", situation.turn},
         {"profile", step.pack->ids(Domain::Profile)[record.mind.profile]},
         {"intelligence", record.mind.intelligence},
         {"brain_version", record.brainVersion},
         {"options_scored", std::uint64_t{record.optionCount}},
         {"chosen", chose ? Value(std::uint64_t{record.chosen}) : Value()},
         {"chosen_by",
          kChosenBy[std::min(static_cast<std::size_t>(record.chosenBy), kChosenBy.size() - 1)]},
         {"before", listOf(step.earlier, told)},
         {"notes", listOf(record.notes,
                          [](const Note& note) {
                              return Value::object({{"source", note.source}, {"text", note.text}});
                          })},
         {"options", listOf(record.options, [](const ScoredOption& one) { return toJson(one); })},
         {"withheld", listOf(record.withheld,
                             [](const WithheldOption& one) {
                                 return Value::object(
                                     {{"label", one.label}, {"reason", one.reasonText}});
                             })},
         {"result", sayLines("What happened", listOf(step.result, told), report)}});
    return report;
}

}  // namespace foe::cli
