#include "assets/value_io.h"
#include "cli/batch_report.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "io/failure.h"
#include "log/narration.h"
#include "project/editing.h"
#include "project/tune_draft.h"

namespace foe::cli {
namespace {

std::string profileToTune(const Fight& fight, const std::string& named) {
    const std::vector<std::string> played = enemyProfilesOf(fight);
    if (named.empty()) return played.front();
    if (std::ranges::count(played, named) == 0)
        throw Failure(
            fmt::format("No enemy in this fight has the profile {}. They have: {}. To give "
                        "it to them all, use --profile.",
                        inQuotes(named), join(played, ", ")));
    return named;
}

std::vector<TuneTarget> inOrder(std::vector<TuneTarget> targets) {
    std::ranges::sort(targets, {}, &TuneTarget::intelligence);
    const auto twice = std::ranges::adjacent_find(targets, {}, &TuneTarget::intelligence);
    if (twice != targets.end())
        throw Failure("--target names the intelligence " + numberText(twice->intelligence) +
                      " twice.");
    return targets;
}

Value sayChanges(const TuneGoal& goal, const TuneResult& result, Report& report) {
    Value changes = Value::list();
    for (std::size_t i = 0; i < goal.dials.size(); ++i) {
        const Dial& dial = goal.dials[i];
        if (result.values[i] == dial.original) continue;
        report.say("  {:<28}{:>14}  ->  {}", dial.path, dialText(dial.original),
                   dialText(result.values[i]));
        changes.items().push_back(Value::object({{"path", dial.path},
                                                 {"from", toValue(dial.original)},
                                                 {"value", toValue(result.values[i])}}));
    }
    if (changes.items().empty()) report.say("  None.");
    return changes;
}

Value sayTunedPoints(const TuneResult& result, Report& report) {
    report.say("\n{:>12}{:>9}{:>9}{:>9}{:>17}", "Intelligence", "Wanted", "Before", "After",
               "95% interval");
    return listOf(result.points, [&](const TunedPoint& point) {
        report.say("{:>12}{:>9}{:>9}{:>9}{:>8.1f} to{:>6.1f}{}",
                   intelligenceText(point.target.intelligence), valueText(point.target.winRate),
                   valueText(point.before.value), valueText(point.after.value),
                   point.after.low * 100, point.after.high * 100,
                   point.isReached ? "" : "  not reached");
        return Value::object({{"intelligence", point.target.intelligence},
                              {"target", point.target.winRate},
                              {"before", point.before.value},
                              {"enemy_win_rate", point.after.value},
                              {"enemy_win_interval", intervalJson(point.after)},
                              {"battles", result.battles},
                              {"reached", point.isReached}});
    });
}

}  // namespace

Report runTune(const Arguments& arguments) {
    Project project = openProject(arguments);
    const FightRequest request = fightRequestOf(arguments);
    const Fight fight = prepareFight(project, request);
    const Cast cast = castOf(project, request, fight);
    const std::string profile = profileToTune(fight, arguments.from);
    const TuneGoal goal{
        inOrder(arguments.targets),
        dialsAt(project, profile, arguments.ids.value_or(std::vector<std::string>())),
        arguments.precision.value_or(TuneGoal().tolerance),
        arguments.battles,
        arguments.seed,
        arguments.threads};
    const std::string id = arguments.name.empty()
                               ? freeId(project, AssetKind::Profile, profile + " tuned")
                               : arguments.name;
    TuneDraft draft(project, request, profile, id, goal.dials);
    const TuneResult result = [&] {
        ProgressLine line(100, "Tuning");
        return *tune(
            goal, std::bind_front(&TuneDraft::fightWith, &draft),
            {[&](double share, std::span<const double> /*rates*/) { line.showShare(share); }});
    }();

    Report report{.exit = result.isReached ? Exit::Done : Exit::ProblemsFound};
    const Problems warnings = warningsOf(project, fight);
    sayProblems(warnings, report);
    sayCast(cast, "0 to 1", report);
    report.json.set("reached", result.isReached);
    report.json.set("points", sayTunedPoints(result, report));
    report.say("Checked on fresh dice: {} at each point, with seed {}.",
               counted(result.battles, "battle"), result.checkSeed);
    report.say("\nChanges to {}", displayName(project.assets(), {AssetKind::Profile, profile}));
    report.json.set("changes", sayChanges(goal, result, report));
    if (result.isReached) {
        report.say("\nEvery target is reached, within {:g} points.", goal.tolerance * 100);
    } else {
        report.say(
            "\nThe target is out of reach with these weights, and this is the nearest. Let "
            "others move with --weights, or change the units.");
    }
    report.json.set("profile", profile);
    report.json.set("check_seed", std::to_string(result.checkSeed));
    report.json.set("battles", result.battlesPlayed);
    report.json.set("warnings", toJson(warnings));
    report.json.set("file", {});
    if (arguments.name.empty()) {
        if (!report.json["changes"].items().empty())
            report.say("Nothing was saved. To accept it, run this again with --save-as ID.");
        return report;
    }
    applyIfSound(project, draft.changesIn(project, result.values));
    project.save();
    const std::string file = fileOf({AssetKind::Profile, id});
    report.json.set("file", file);
    report.say("Saved as {}. Give it to the enemies that have {} now.", file, profile);
    return report;
}

}  // namespace foe::cli
