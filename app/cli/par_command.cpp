#include <algorithm>
#include <cmath>

#include "assets/names.h"
#include "balance/par.h"
#include "cli/batch_report.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "project/editing.h"

namespace foe::cli {
namespace {

/// A mean score further than this from 0.5 is pointed out.
constexpr double kNearEven = 0.02;

ParEstimate estimate(const Project& project, const std::string& id, const BatchSettings& batch,
                     const ParHooks& hooks) {
    const Fight fight = prepareFight(project, {id});
    const Encounter& encounter = project.assets().encounters.at(id);
    const std::optional<ParEstimate> found =
        estimatePar(fight, batch, hooks, {encounter.minIntelligence, encounter.maxIntelligence});
    if (found) return *found;
    throw Failure(
        "The party never wins, so there is no par to measure. Weaken the enemies, or "
        "set a par by hand.",
        fileOf({AssetKind::Encounter, id}));
}

Value sayEstimate(const std::string& id, std::size_t width, const ParEstimate& found,
                  Report& report) {
    const double lead = found.meanScore - kEvenScore;
    const char* remark = lead > 0 ? "  too easy to score 0.5" : "  too hard to score 0.5";
    report.say("{:{}}{:>8.2f}{:>10.2f}{:>10.2f}{:>11.1f}%{:>12.2f}{}", id, width, found.par,
               found.intelligence, found.partyIntelligence, found.partyWinRate * 100,
               found.meanScore, std::abs(lead) > kNearEven ? remark : "");
    return Value::object({{"id", id},
                          {"par", found.par},
                          {"intelligence", found.intelligence},
                          {"party_intelligence", found.partyIntelligence},
                          {"party_win_rate", found.partyWinRate},
                          {"turns_per_enemy", found.turnsPerEnemy},
                          {"mean_score", found.meanScore}});
}

std::vector<std::string> encountersAsked(const Project& project, const std::string& named) {
    if (!named.empty()) return {named};
    std::vector<std::string> ids = idsIn(project.assets(), Domain::Encounter);
    if (!ids.empty()) return ids;
    throw Failure("The project has no encounters. Make one with: foecraft create");
}

}  // namespace

Report runPar(const Arguments& arguments) {
    const BatchSettings batch = arguments.batchOf(BatchSettings().battles);
    Project project = openProject(arguments);
    const std::vector<std::string> ids = encountersAsked(project, arguments.fight.encounter);
    std::size_t width = std::string_view("Encounter").size();
    for (const std::string& id : ids) width = std::max(width, id.size());

    Report report;
    report.say("{:{}}{:>8}{:>10}{:>10}{:>12}{:>12}", "Encounter", width, "Par", "Enemies", "Party",
               "Party wins", "Mean score");
    Value found = Value::list();
    Value skipped = Value::list();
    Problems warnings;
    Project::Changes changes;
    const std::uint64_t each = kParBatches * batch.battles;
    ProgressLine line(each * ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const AssetKey key{AssetKind::Encounter, ids[i]};
        try {
            const ParEstimate one =
                estimate(project, key.id, batch,
                         {[&](std::uint64_t played) { line.show(i * each + played); }});
            changes[key] = withValue(project, key, "par", one.par);
            found.items().push_back(sayEstimate(key.id, width, one, report));
            for (const Problem& warning : warningsOf(project, prepareFight(project, {key.id}))) {
                if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
            }
        } catch (const Failure& failure) {
            // Among many, one that cannot be measured does not hold up the rest.
            if (!arguments.fight.encounter.empty()) throw;
            report.say("{:{}}  skipped: {}", key.id, width, failure.what());
            skipped.items().push_back(Value::object({{"id", key.id}, {"why", failure.what()}}));
        }
    }
    report.say(
        "\nPar is in turns per enemy. Enemies and Party are the intelligences at which the "
        "party came\nnearest to winning four battles in five.");
    sayProblems(warnings, report);
    if (arguments.save) {
        applyIfSound(project, changes);
        project.save();
        report.say("Saved the par of {}.", counted(changes.size(), "encounter"));
    } else {
        report.say("Nothing was changed. To keep these, add --save.");
    }
    report.json = Value::object({{"encounters", found},
                                 {"skipped", skipped},
                                 {"written", arguments.save},
                                 {"warnings", toJson(warnings)}});
    if (!skipped.items().empty()) report.exit = Exit::ProblemsFound;
    return report;
}

}  // namespace foe::cli
