#include <algorithm>
#include <cmath>

#include "balance/statistics.h"
#include "balance/sweep.h"
#include "cli/batch_report.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"

namespace foe::cli {
namespace {

std::vector<SweepPoint> playSweep(const Fight& fight, const Arguments& arguments) {
    const std::uint64_t battles = arguments.batch.battles;
    ProgressLine line(battles * static_cast<std::uint64_t>(arguments.steps));
    const auto progress = [&](std::span<const SweepPoint> finished, double /*intelligence*/,
                              const Tally& tally) {
        line.show(finished.size() * battles + tally.battles);
    };
    return sweepFight(fight, arguments.batch, arguments.steps, {progress});
}

void sayPoint(const SweepPoint& point, Report& report) {
    constexpr double kBarLength = 20;
    const Tally& tally = point.tally;
    const Rate rate = rateOf(tally.enemyWins, tally.battles);
    const std::string bar(static_cast<std::size_t>(std::lround(rate.value * kBarLength)), '#');
    report.say("{:>12}{:>11.1f}%{:>8.1f} to{:>6.1f}{:>7}{:>8.1f}{}",
               intelligenceText(point.intelligence), rate.value * 100, rate.low * 100,
               rate.high * 100, tally.draws,
               ratio(static_cast<double>(tally.rounds), static_cast<double>(tally.battles)),
               bar.empty() ? "" : "  " + bar);
}

Comparison playComparison(const Fight& given, const Fight& against, const BatchSettings& batch) {
    ProgressLine line(2 * batch.battles);
    return compareFights(given, against, batch, {[&](std::uint64_t played) { line.show(played); }});
}

void sayComparison(const Comparison& comparison, const std::string& against, Report& report) {
    const auto percentWon = [](const Tally& tally) {
        return 100 * rateOf(tally.enemyWins, tally.battles).value;
    };
    const Difference& difference = comparison.difference;
    const Pairs& pairs = comparison.pairs;
    report.say("\nOver the same {}, the enemies win {:.1f}% as given and {:.1f}% as {}.",
               counted(pairs.battles, "battle"), percentWon(comparison.first),
               percentWon(comparison.second), against);
    report.say("They win {} only as given, and {} only as {}.", counted(pairs.onlyFirst, "battle"),
               counted(pairs.onlySecond, "battle"), against);
    report.say("Difference: {:+.1f} points (95% interval: {:+.1f} to {:+.1f}).",
               difference.value * 100, difference.low * 100, difference.high * 100);
    if (difference.significant()) {
        report.say("The enemies are {} as given.", difference.value > 0 ? "stronger" : "weaker");
    } else if (comparison.first.hash == comparison.second.hash) {
        report.say("There is no difference: every decision was the same.");
    } else {
        report.say("That may be chance. More battles would narrow the interval.");
    }
}

}  // namespace

Report runSweep(const Arguments& arguments) {
    const Project project = openProject(arguments);
    const Fight fight = prepareFight(project, arguments.fight);
    const std::vector<SweepPoint> points = playSweep(fight, arguments);
    const Problems assetWarnings = warningsOf(project, fight);
    Problems warnings = assetWarnings;
    if (arguments.fight.intelligence) {
        warnings.push_back({.message = "--intelligence has no effect: a sweep plays from 0 to 1.",
                            .severity = Severity::Warning});
    }

    Report report;
    sayProblems(warnings, report);
    saySides(project, arguments.fight, report, "0 to 1");
    report.say("\n{:>12}{:>12}{:>17}{:>7}{:>8}", "Intelligence", "Enemy wins", "95% interval",
               "Draws", "Rounds");
    report.json.set(
        "points", listOf(points, [&](const SweepPoint& point) {
            sayPoint(point, report);
            Value json = batchReport(fight, point.tally, arguments.batch.seed, assetWarnings).json;
            json.members().insert(json.members().begin(), {"intelligence", point.intelligence});
            return json;
        }));
    report.json.set("findings", sayFindings(findingsOf(fight, points), report));
    report.json.set("warnings", toJson(warnings));
    report.say("\n{} at each point; seed {}.", counted(arguments.batch.battles, "battle"),
               arguments.batch.seed);
    return report;
}

Report runCompare(const Arguments& arguments) {
    if (arguments.against.empty()) {
        throw Failure("--against is empty. Name a profile, as in --against greedy.");
    }
    const Project project = openProject(arguments);
    FightRequest request = arguments.fight;
    request.enemyProfile = arguments.against;
    const Fight given = prepareFight(project, arguments.fight);
    const Fight against = prepareFight(project, request);
    const Comparison comparison = playComparison(given, against, arguments.batch);

    Report report;
    const Problems givenWarnings = warningsOf(project, given);
    const Problems againstWarnings = warningsOf(project, against);
    sayProblems(givenWarnings, report);
    for (const Problem& warning : againstWarnings) {
        if (std::ranges::count(givenWarnings, warning) == 0) sayProblems({warning}, report);
    }
    saySides(project, arguments.fight, report);
    sayComparison(comparison,
                  displayName(project.assets(), {AssetKind::Profile, arguments.against}), report);

    const Difference& difference = comparison.difference;
    const std::uint64_t seed = arguments.batch.seed;
    report.json = Value::object(
        {{"difference", difference.value},
         {"interval", Value::list({difference.low, difference.high})},
         {"significant", difference.significant()},
         {"battles", comparison.pairs.battles},
         {"won_only_as_given", comparison.pairs.onlyFirst},
         {"won_only_against", comparison.pairs.onlySecond},
         {"given", batchReport(given, comparison.first, seed, givenWarnings).json},
         {"against", batchReport(against, comparison.second, seed, againstWarnings).json}});
    return report;
}

}  // namespace foe::cli
