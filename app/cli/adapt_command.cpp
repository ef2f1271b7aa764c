#include <algorithm>

#include "balance/campaign.h"
#include "base/limits.h"
#include "cli/batch_report.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "difficulty/overrides.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"

namespace foe::cli {
namespace {

/// A file that is not there yet is a new game.
void loadState(const std::string& file, Difficulty& difficulty) {
    std::error_code error;
    if (file.empty() || (!exists(pathFrom(file), error) && !error)) return;
    Problems problems =
        difficulty.load(valueOrThrow(readFile(pathFrom(file), limits::kAssetBytes), file));
    for (Problem& problem : problems) problem.file = file;
    if (!problems.empty()) throw Failure(std::move(problems));
}

void saveState(const std::string& file, const Difficulty& difficulty) {
    FileTransaction transaction;
    transaction.write(pathFrom(file), difficulty.save());
    transaction.commit();
}

std::vector<DifficultyUpdate> play(const Campaign& campaign, Difficulty& difficulty) {
    ProgressLine line(campaign.battles);
    std::uint64_t played = 0;
    return runCampaign(campaign, difficulty,
                       {[&](const DifficultyUpdate& /*update*/) { line.show(++played); }});
}

Value sayUpdate(const DifficultyUpdate& update, Report& report) {
    const BattleMeasures& measures = update.measures;
    const std::string source(describe(update.foughtAt.source));
    const bool isHeld = update.foughtAt.source != IntelligenceSource::Adaptive;
    report.say("{:>6}{:>11.3f}  {:<6}{:>7.0f}%{:>9.0f}%{:>7}{:>7.2f}{:>7.2f}{:>8.3f}{:>+9.4f}{}",
               update.battle, update.foughtAt.value, measures.won ? "won" : "lost",
               measures.hpShare * 100, measures.standingShare * 100, measures.turns, update.score,
               update.mean, update.weight, update.change, isHeld ? "  " + source : "");
    return Value::object({{"battle", update.battle},
                          {"fought_at", update.foughtAt.value},
                          {"source", source},
                          {"won", measures.won},
                          {"hp_share", measures.hpShare},
                          {"standing_share", measures.standingShare},
                          {"turns", measures.turns},
                          {"enemies", measures.enemies},
                          {"score", update.score},
                          {"mean", update.mean},
                          {"weight", update.weight},
                          {"change", update.change},
                          {"intelligence", update.intelligence}});
}

}  // namespace

Report runAdapt(const Arguments& arguments) {
    const Project project = openProject(arguments);
    const FightRequest& request = arguments.fight;
    const Campaign campaign{prepareFight(project, request), encounterFor(project, request),
                            request.encounter, arguments.batchOf(kCampaignBattles).battles,
                            arguments.seed};
    const Mode mode = campaign.encounter.mode;

    // A designer tries adaptation out before turning it on.
    Settings settings = project.assets().settings;
    settings.adaptation.enabled = true;
    const AdaptationInForce rules = adaptationAt(settings, campaign.encounter);
    if (!rules.enabled) {
        throw Failure(
            "This encounter, or its zone, turns adaptation off. Choose another, or set its "
            "adaptation.use to \"on\".",
            fileOf({AssetKind::Encounter, request.encounter}));
    }
    Difficulty difficulty(settings);
    loadState(arguments.state, difficulty);
    if (request.intelligence) {
        if (auto fault = difficulty.setIntelligence(mode, *request.intelligence))
            throw Failure(Problems{*fault});
    }
    const double start = difficulty.intelligence(mode);
    const std::vector<DifficultyUpdate> updates = play(campaign, difficulty);
    if (!arguments.state.empty()) saveState(arguments.state, difficulty);

    Problems warnings = warningsOf(project, campaign.fight);
    if (!adaptationAt(project.assets().settings, campaign.encounter).enabled)
        warnings.push_back(adaptationIsOff());
    Report report;
    sayProblems(warnings, report);
    sayCast(castOf(project, request, campaign.fight), fmt::format("{:.3f} to begin with", start),
            report);
    report.say(
        "\nBattle  Fought at  Result HP left  Standing  Turns  Score   Mean  Weight   Change");
    const Value rows =
        listOf(updates, [&](const DifficultyUpdate& update) { return sayUpdate(update, report); });
    const auto wins = static_cast<std::uint64_t>(std::ranges::count_if(
        updates, [](const DifficultyUpdate& update) { return update.measures.won; }));
    report.say(
        "\nThe party won {} of {}, against a par of {}. Intelligence went from {:.3f} to "
        "{:.3f}.",
        wins, counted(updates.size(), "battle"), rules.par, start, difficulty.intelligence(mode));
    if (!arguments.state.empty()) report.say("The state is saved in {}.", arguments.state);
    report.json = Value::object({{"start", start},
                                 {"intelligence", difficulty.intelligence(mode)},
                                 {"par", rules.par},
                                 {"battles", campaign.battles},
                                 {"party_wins", wins},
                                 {"updates", rows},
                                 {"warnings", toJson(warnings)}});
    return report;
}

}  // namespace foe::cli
