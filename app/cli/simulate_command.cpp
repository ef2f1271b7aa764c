#include <cstdio>

#include <unistd.h>

#include "balance/findings.h"
#include "balance/statistics.h"
#include "base/text.h"
#include "cli/commands.h"
#include "io/files.h"
#include "log/log_writer.h"
#include "log/narration.h"

namespace foe::cli {
namespace {

/// A percentage on standard error that rewrites itself, where that is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(std::uint64_t total) : total_(total) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (shown_) std::fputs("\r\033[K", stderr);
    }

    void show(std::uint64_t done) {
        const std::uint64_t percent = done * 100 / total_;
        if (!isTerminal_ || percent == shown_) return;
        shown_ = percent;
        fmt::print(stderr, "\rSimulating: {}%", percent);
    }

private:
    std::uint64_t total_;
    bool isTerminal_ = isatty(fileno(stderr)) != 0;
    std::optional<std::uint64_t> shown_;
};

Tally play(const Fight& fight, const Arguments& arguments) {
    ProgressLine progress(arguments.batch.battles);
    BatchHooks hooks{.progress = [&](const Tally& tally) { progress.show(tally.battles); }};
    std::optional<LogWriter> log;
    if (!arguments.log.empty()) {
        log.emplace(pathFrom(arguments.log), *fight.pack);
        hooks.record = [&](const RecordedBattle& battle) { log->add(battle); };
    }
    Tally tally = runBatch(fight, arguments.batch, hooks);
    if (log) log->finish();
    return tally;
}

Value sayMeasures(const char* heading, const std::vector<Measure>& measures, Report& report) {
    Value json = Value::object();
    if (!measures.empty()) report.say("\n{}", heading);
    for (const Measure& measure : measures) {
        report.say("  {:<28}{:>8}", measure.label, measure.text());
        json.set(measure.key, measure.value);
    }
    return json;
}

void saySide(const char* heading, const Assets& assets, const std::vector<Member>& side,
             const std::string& profile, double intelligence, Report& report) {
    report.say(
        "{:<9}{}{}, at intelligence {}", heading, rosterText(assets, side),
        profile.empty() ? "" : ", all as " + displayName(assets, {AssetKind::Profile, profile}),
        numberText(intelligence));
}

}  // namespace

Report runSimulate(const Arguments& arguments) {
    const Project project(pathFrom(arguments.project));
    const Fight fight = prepareFight(project, arguments.fight);
    const Tally tally = play(fight, arguments);
    const Rate rate = rateOf(tally.enemyWins, tally.battles);
    const double rounds =
        ratio(static_cast<double>(tally.rounds), static_cast<double>(tally.battles));

    Report report;
    Problems warnings;
    for (const AssetKey& key : keysOf(fight.pack->assets())) {
        std::ranges::copy_if(project.problemsOf(key), std::back_inserter(warnings),
                             [](const Problem& one) { return one.severity == Severity::Warning; });
    }
    sayProblems(warnings, report);
    const Encounter encounter = encounterFor(project, arguments.fight);
    saySide("Party", project.assets(), encounter.party, arguments.fight.partyProfile,
            encounter.partyIntelligence, report);
    saySide("Enemies", project.assets(), encounter.enemies, arguments.fight.enemyProfile,
            encounter.intelligence, report);
    report.say("\nThe enemies win {:.1f}% of {} (95% interval: {:.1f}% to {:.1f}%).",
               rate.value * 100, counted(tally.battles, "battle"), rate.low * 100, rate.high * 100);
    report.say("{}, {}, {}; {:.1f} rounds a battle.", counted(tally.enemyWins, "enemy win"),
               counted(tally.partyWins, "party win"), counted(tally.draws, "draw"), rounds);

    report.json = Value::object({{"battles", tally.battles},
                                 {"party_wins", tally.partyWins},
                                 {"enemy_wins", tally.enemyWins},
                                 {"draws", tally.draws},
                                 {"enemy_win_rate", rate.value},
                                 {"enemy_win_interval", Value::list({rate.low, rate.high})},
                                 {"mean_rounds", rounds},
                                 {"decisions", tally.decisions},
                                 {"options_scored", tally.optionsScored},
                                 {"seed", arguments.batch.seed},
                                 {"hash", hashText(tally.hash)},
                                 {"warnings", toJson(warnings)}});
    report.json.set("enemy_behaviour",
                    sayMeasures("Enemy behaviour", behaviourOf(tally, kEnemySide), report));
    report.json.set(
        "enemy_ability_use",
        sayMeasures("Enemy ability use", abilityUseOf(*fight.pack, tally, kEnemySide), report));

    const std::vector<Finding> findings = findingsOf(fight, tally);
    if (!findings.empty()) report.say("\nFindings");
    report.json.set("findings", listOf(findings, [&](const Finding& finding) {
                        report.say("  {}", finding.message);
                        return Value::object({{"kind", keyOf(finding.kind)},
                                              {"message", finding.message},
                                              {"battle", finding.battle}});
                    }));

    report.say("\n{} among {}; seed {}, hash {}.", counted(tally.decisions, "decision"),
               counted(tally.optionsScored, "option"), arguments.batch.seed, hashText(tally.hash));
    if (!arguments.log.empty())
        report.say("To see a decision: foecraft log show {} 1", arguments.log);
    return report;
}

}  // namespace foe::cli
