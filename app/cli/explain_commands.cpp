// Why not, what if, and pins.

#include "base/json.h"
#include "brain/labels.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "explain/why_not.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "log/opening_logs.h"
#include "project/debugging.h"
#include "project/editing.h"

namespace foe::cli {
namespace {

Report reportOn(const WhyNot& why, const Arguments& arguments, Report report) {
    constexpr std::size_t kMostSaid = 5;
    report.say("{}", why.reason);
    if (!why.remedy.empty()) report.say("{}", why.remedy);
    if (!why.flips.empty()) report.say("\nAny one of these does it:");
    for (const Flip& flip : std::span(why.flips).first(std::min(why.flips.size(), kMostSaid))) {
        report.say("  {}\n    foecraft set {} profiles/{} {} -- '{}'", describe(flip),
                   arguments.project.empty() ? "PROJECT" : arguments.project, why.profile,
                   flip.path, writeJsonLine(flip.value));
    }
    report.json.set("cause", keyOf(why.cause));
    report.json.set("reason", why.reason);
    report.json.set("profile", why.profile);
    report.json.set(
        "flips", listOf(why.flips, [](const Flip& flip) {
            return Value::object(
                {{"path", flip.path}, {"value", flip.value}, {"from", flip.from}, {"to", flip.to}});
        }));
    return report;
}

}  // namespace

Report runLogWhyNot(const Arguments& arguments) {
    const LogPtr log = openLog(pathFrom(arguments.log));
    Step step = log->step(arguments.decision);
    if (!arguments.unit.empty()) {
        const auto turn = turnOf(*log, step, parseUnit(step, arguments.unit));
        if (const auto* why = std::get_if<WhyNot>(&turn))
            return reportOn(*why, arguments, {.json = Value::object({{"decision", {}}})});
        step = log->step(std::get<std::uint64_t>(turn));
    }
    const Wish wish = parseWish(step, arguments.ability, arguments.target);
    std::optional<Dilemma> edited;
    if (!arguments.project.empty()) edited = dilemmaIn(openProject(arguments), step);

    const Situation& situation = step.record.situation;
    Report report{.json = Value::object({{"decision", step.number}})};
    report.say("Decision {}, {}: why not {}?", step.number, unitName(situation, situation.actor),
               describe(wish, *step.pack, situation));
    return reportOn(
        whyNot(step, wish, edited ? edited->callbacks : nullptr, edited ? &*edited : nullptr),
        arguments, std::move(report));
}

Report runLogRescore(const Arguments& arguments) {
    constexpr std::size_t kMostSaid = 30;
    const LogPtr log = openLog(pathFrom(arguments.log));
    std::optional<Project> project;
    if (!arguments.project.empty()) project = openProject(arguments);
    ProgressLine progress(100, "Rescoring");
    const Rescoring found = rescore(*log, project ? editOf(*project) : Edit(),
                                    [&](double share) { progress.showShare(share); });
    Report report{
        .json = Value::object(
            {{"decisions", found.decisions},
             {"changed", found.changed},
             {"changed_by_brain", found.changedByBrain},
             {"unanswerable", found.unanswerable},
             {"damaged", found.damaged},
             {"warnings", toJson(warningsOf(log->warning(), arguments.log))},
             {"left_out", listOf(found.leftOut, [](const std::string& one) { return one; })},
             {"changes", listOf(found.changes, [](const ChangedDecision& one) {
                  return Value::object({{"decision", one.number},
                                        {"unit", one.unit},
                                        {"old", one.was},
                                        {"new", one.now}});
              })}})};
    if (!log->warning().empty()) report.say("warning: {}", log->warning());
    report.say("{}", describe(found));
    for (const ChangedDecision& one :
         std::span(found.changes).first(std::min(found.changes.size(), kMostSaid)))
        report.say("{:>8}  {}: {}, in place of {}", one.number, one.unit, one.now, one.was);
    if (found.changes.size() > kMostSaid) report.say("--json lists more.");
    return report;
}

Report runLogPlayOn(const Arguments& arguments) {
    const LogPtr log = openLog(pathFrom(arguments.log));
    const Project project = openProject(arguments);
    std::error_code absent;
    if (equivalent(pathFrom(arguments.log), pathFrom(arguments.out), absent))
        throw Failure(
            "It is the log that is being read, so it is not replaced. Choose another name.",
            arguments.out);
    const BattleSummary was = log->battle(log->step(arguments.decision).battle);
    const PlayedOn played = playOn(*log, arguments.decision, editOf(project));
    played.log->saveAs(pathFrom(arguments.out));
    const BattleResult result = played.log->battle(1).result;
    constexpr std::array kWinners{"party", "enemies", "nobody"};
    const std::string warning =
        callbackWarning(*played.log->step(played.from).pack, project.extensions());
    Report report{.json =
                      Value::object({{"decision", played.from},
                                     {"decisions", result.decisions},
                                     {"rounds", result.rounds},
                                     {"winner", kWinners[static_cast<std::size_t>(result.winner)]},
                                     {"warnings", toJson(warningsOf(warning))}})};
    if (!warning.empty()) report.say("warning: {}", warning);
    report.say("Before: {}.\nNow:    {}.", narrate(was), narrate(result));
    if (result.hash == was.result.hash) report.say("Every decision is as it was.");
    report.say("To read on: foecraft log show {} {}", arguments.out, played.from);
    return report;
}

Report runLogPin(const Arguments& arguments) {
    const Step step = openLog(pathFrom(arguments.log))->step(arguments.decision);
    if (arguments.ability.empty() && !arguments.target.empty())
        throw Failure("--target needs --ability.");
    const Wish wish =
        !arguments.ability.empty()
            ? parseWish(step, arguments.ability, arguments.target)
            : wishOf(step, step.chosen() != nullptr ? step.chosen()->intent : Intent());
    Project project = openProject(arguments);
    applyIfSound(project, withPin(project, arguments.name,
                                  pinOf(step, wish,
                                        arguments.never ? Expectation::Never : Expectation::Must)));
    project.save();
    const std::vector<PinTrial> trials = pinTrialsOf(project);
    const PinVerdict verdict = std::ranges::find(trials, arguments.name, &PinTrial::id)->run();
    const std::string file = fileOf({AssetKind::Pin, arguments.name});
    Report report{.json = Value::object({{"id", arguments.name},
                                         {"file", file},
                                         {"holds", verdict.holds},
                                         {"message", verdict.message}})};
    report.say("Pinned in {}. It {}: {}", file, verdict.holds ? "holds" : "is broken for now",
               verdict.message);
    return report;
}

}  // namespace foe::cli
