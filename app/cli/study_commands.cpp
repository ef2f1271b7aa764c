// The commands that play studies, merge them, keep them and report on them.

#include <fmt/chrono.h>

#include "balance/run_store.h"
#include "balance/study_document.h"
#include "base/json.h"
#include "base/limits.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/study_report.h"
#include "io/failure.h"
#include "io/files.h"
#include "link/game_referee.h"
#include "log/log_writer.h"
#include "log/opening_logs.h"
#include "report/report_files.h"

namespace foe::cli {
namespace {

constexpr std::uint64_t kMatrixBattles = 400;
constexpr std::uint64_t kMatchupBattles = 100;

/// False if the command line names none.
bool addNamedRival(Study& study, const Project& project, FightRequest request,
                   const Arguments& arguments) {
    if (arguments.againstRun > 0) {
        if (arguments.against || !arguments.againstProject.empty() || arguments.againstSeed ||
            arguments.shard)
            throw Failure(
                "--against-run takes a run's results as they are, so it cannot go with "
                "--shard or with another --against flag.");
        addKeptRival(study, RunStore(project.folder().path()).load(arguments.againstRun),
                     arguments.againstRun);
        return true;
    }
    if (!arguments.against && arguments.againstProject.empty() && !arguments.againstSeed)
        return false;
    std::optional<Project> other;
    std::vector<std::string> label;
    if (!arguments.againstProject.empty()) {
        Arguments elsewhere = arguments;
        elsewhere.project = arguments.againstProject;
        other = openProject(elsewhere);
    }
    const Project& source = other ? *other : project;
    if (arguments.against) {
        if (arguments.against->empty())
            throw Failure("--against is empty. Name a profile, as in --against greedy.");
        request.enemyProfile = *arguments.against;
        label.push_back(displayName(source.assets(), {AssetKind::Profile, *arguments.against}));
    }
    if (other) label.push_back(arguments.againstProject);
    if (arguments.againstSeed) label.push_back(fmt::format("seed {}", *arguments.againstSeed));
    addRival(study, source, request, join(label, ", "),
             arguments.againstSeed.value_or(arguments.seed));
    return true;
}

void addPlaytests(Study& study, const Arguments& arguments) {
    const std::optional<GameFight>& game = study.series.front().fight.game;
    for (const std::string& file : arguments.files) {
        study.playtests.push_back(playtestOf(*openLog(pathFrom(file)),
                                             textOf(pathFrom(file).filename()),
                                             game ? game->encounter : arguments.fight.encounter));
    }
}

Study sweepOf(const Project& project, const FightRequest& request, const Arguments& arguments) {
    Study study = studyOf(project, request, arguments.steps > 0 ? arguments.steps : kSweepSteps,
                          arguments.seed);
    addNamedRival(study, project, request, arguments);
    addPlaytests(study, arguments);
    return study;
}

void play(Study& study, const Arguments& arguments, StudyHooks hooks = {}) {
    if (arguments.shard && (arguments.precision || arguments.keep))
        throw Failure(
            "A shard sees only its own battles, so --shard cannot go with --precision or "
            "--keep. Give --battles, and keep the run when you merge it.");
    const std::uint64_t usual = study.kind == Study::Kind::Matchups ? kMatchupBattles
                                : study.isHeatMap()                 ? kMatrixBattles
                                                                    : study.battles;
    study.battles = arguments.batchOf(arguments.precision ? kMostForPrecision : usual).battles;
    study.precision = arguments.precision.value_or(0);
    study.shard = arguments.shard.value_or(Shard());
    if (arguments.fight.intelligence && study.kind != Study::Kind::Batch &&
        study.kind != Study::Kind::Matchups)
        study.series.front().warnings.push_back(
            {.message = "--intelligence has no effect: a sweep plays from 0 to 1.",
             .severity = Severity::Warning});
    ProgressLine line;
    hooks.progress = [&](double share) { line.showShare(share); };
    playStudy(study, arguments.threads, hooks);
}

void keepIfAsked(const Study& study, const Arguments& arguments, Report& report) {
    if (!arguments.keep) return;
    try {
        const std::uint64_t number =
            RunStore(pathFrom(arguments.project)).keep(study, *arguments.keep);
        report.say("Kept as run {}.", number);
        report.json.set("run", number);
    } catch (const Failure& failure) {
        // The results may have taken long, so they are still told.
        const std::string error = "The run was not kept. " + describe(failure.problems());
        report.say("error: {}", error);
        report.json.set("error", error);
        report.exit = Exit::BadInput;
    }
}

Report playAndTell(Study study, const Arguments& arguments, const StudyHooks& hooks = {}) {
    play(study, arguments, hooks);
    Report report = studyReport(study);
    keepIfAsked(study, arguments, report);
    if (arguments.shard) {
        report.json.set("shard", toDocument(study));
        report.say("That is shard {}/{}.{}", study.shard.index, study.shard.count,
                   arguments.out.empty() ? " To merge it, save it with --out FILE or --json." : "");
    }
    if (!arguments.out.empty()) {
        requireReplaceable(pathFrom(arguments.out), {"\"enemy_win_rate\"", "\"shard\""});
        FileTransaction transaction;
        transaction.write(pathFrom(arguments.out), writeJson(report.json));
        transaction.commit();
    }
    return report;
}

void writeAndTell(std::span<const Study> studies, const std::string& place, Report& report) {
    report.json.set("files", listOf(writeReport(studies, pathFrom(place)), [&](const auto& file) {
                        report.say("Wrote {}.", textOf(file));
                        return textOf(file);
                    }));
}

}  // namespace

FightRequest fightRequestOf(const Arguments& arguments) {
    FightRequest request = arguments.fight;
    if (arguments.isGameReferee) request.game = std::make_shared<GameReferee>(arguments.game);
    return request;
}

Report runSimulate(const Arguments& arguments) {
    Study study = studyOf(openProject(arguments), fightRequestOf(arguments), 0, arguments.seed);
    if (arguments.log.empty()) return playAndTell(std::move(study), arguments);
    if (!arguments.out.empty() && absolute(pathFrom(arguments.log)).lexically_normal() ==
                                      absolute(pathFrom(arguments.out)).lexically_normal())
        throw Failure("It is given for both --log and --out. Choose two names.", arguments.log);
    LogWriter log(pathFrom(arguments.log), study.series.front().fight.pack);
    Report report =
        playAndTell(std::move(study), arguments,
                    {.record = [&](const RecordedBattle& one) { log.add(one.timeline); }});
    log.finish();
    report.say("To see a decision: foecraft log show {} 1", arguments.log);
    return report;
}

Report runSweep(const Arguments& arguments) {
    return playAndTell(sweepOf(openProject(arguments), fightRequestOf(arguments), arguments),
                       arguments);
}

Report runCompare(const Arguments& arguments) {
    const Project project = openProject(arguments);
    const FightRequest request = fightRequestOf(arguments);
    Study study = studyOf(project, request, 0, arguments.seed);
    if (!addNamedRival(study, project, request, arguments))
        throw Failure(
            "Say what to compare with: --against PROFILE, --against-run N or "
            "--against-project DIR. See: foecraft compare --help");
    return playAndTell(std::move(study), arguments);
}

Report runMatrix(const Arguments& arguments) {
    return playAndTell(
        matrixOf(openProject(arguments), fightRequestOf(arguments),
                 arguments.matrices.empty() ? MatrixRows::Styles : arguments.matrices[0],
                 arguments.steps > 0 ? arguments.steps : kMatrixSteps, arguments.seed),
        arguments);
}

Report runMerge(const Arguments& arguments) {
    if (arguments.keep && arguments.project.empty()) throw Failure("--keep needs --project.");
    if (arguments.keep) openProject(arguments);
    std::vector<ShardFile> shards;
    for (const std::string& file : arguments.files) {
        Value printed = valueOrThrow(
            parseJson(valueOrThrow(readFile(pathFrom(file), limits::kImportBytes), file)), file);
        if (printed.find("shard") == nullptr)
            throw Failure("It is no shard. Make one with --shard I/N and --out FILE.", file);
        shards.push_back({file, std::move(*printed.find("shard"))});
    }
    const Study study = mergeShards(shards);
    Report report = studyReport(study);
    keepIfAsked(study, arguments, report);
    if (!arguments.out.empty()) writeAndTell({&study, 1}, arguments.out, report);
    return report;
}

Report runReport(const Arguments& arguments) {
    const Project project = openProject(arguments);
    std::vector<Study> studies;
    if (arguments.run > 0) {
        const FightRequest& fight = arguments.fight;
        if (!fight.encounter.empty() || fight.party || fight.enemies || arguments.against ||
            arguments.againstRun > 0 || !arguments.matrices.empty() || arguments.keep)
            throw Failure(
                "--run reports on a run as it was kept, so it takes no fight, nothing to "
                "compare with and no matrix.");
        addPlaytests(studies.emplace_back(RunStore(project.folder().path()).load(arguments.run)),
                     arguments);
    } else {
        const FightRequest request = fightRequestOf(arguments);
        studies.push_back(sweepOf(project, request, arguments));
        for (const MatrixRows rows : arguments.matrices)
            studies.push_back(matrixOf(project, request, rows, kMatrixSteps, arguments.seed));
        for (Study& study : studies) play(study, arguments);
    }
    Report report = studyReport(studies.front());
    keepIfAsked(studies.front(), arguments, report);
    writeAndTell(studies, arguments.out, report);
    return report;
}

Report runRuns(const Arguments& arguments) {
    const RunStore store(openProject(arguments).folder().path());
    if (arguments.run > 0 && arguments.removedRun > 0)
        throw Failure("Give --show or --remove, not both.");
    if (arguments.run > 0) return studyReport(store.load(arguments.run));
    if (arguments.removedRun > 0) store.remove(arguments.removedRun);
    Report report;
    report.json.set(
        "runs", listOf(store.list(), [&](const KeptRun& run) {
            const auto time = static_cast<std::time_t>(run.time);
            report.say("{:>4}  {:%Y-%m-%d %H:%M}  {}: {}{}", run.number, fmt::localtime(time),
                       run.title, run.summary, run.note.empty() ? "" : " (" + run.note + ")");
            return Value::object({{"number", run.number},
                                  {"time", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time))},
                                  {"title", run.title},
                                  {"note", run.note},
                                  {"summary", run.summary}});
        }));
    if (report.text.empty())
        report.say("No runs are kept. Add --keep NOTE to a sweep, or run one in the studio.");
    return report;
}

}  // namespace foe::cli
