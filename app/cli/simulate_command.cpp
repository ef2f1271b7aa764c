#include "cli/batch_report.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "io/files.h"
#include "log/log_writer.h"

namespace foe::cli {
namespace {

Tally play(const Fight& fight, const Arguments& arguments) {
    ProgressLine progress(arguments.batch.battles);
    BatchHooks hooks{.progress = [&](const Tally& tally) { progress.show(tally.battles); }};
    std::optional<LogWriter> log;
    if (!arguments.log.empty()) {
        log.emplace(pathFrom(arguments.log), fight.pack);
        hooks.record = [&](const RecordedBattle& battle) { log->add(battle.timeline); };
    }
    Tally tally = runBatch(fight, arguments.batch, hooks);
    if (log) log->finish();
    return tally;
}

}  // namespace

Report runSimulate(const Arguments& arguments) {
    const Project project = openProject(arguments);
    const Fight fight = prepareFight(project, arguments.fight);
    const Problems warnings = warningsOf(project, fight);
    const Report results =
        batchReport(fight, play(fight, arguments), arguments.batch.seed, warnings);

    Report report{.json = results.json};
    sayProblems(warnings, report);
    saySides(project, arguments.fight, report);
    report.text += results.text;
    if (!arguments.log.empty())
        report.say("To see a decision: foecraft log show {} 1", arguments.log);
    return report;
}

}  // namespace foe::cli
