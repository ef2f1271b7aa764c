#include "cli/commands.h"
#include "cli/progress_line.h"
#include "log/narration.h"

namespace foe::cli {
namespace {

Value rehearsedJson(const RehearsedBattle& battle) {
    const Rate& level = battle.intelligence;
    return Value::object({{"intelligence", level.value},
                          {"intelligence_range", Value::list({level.low, level.high})},
                          {"fought_at", battle.foughtAt},
                          {"party_win_rate", battle.partyWinRate},
                          {"score", battle.score}});
}

void sayStretches(const std::vector<RehearsedPlayer>& players, std::size_t battles,
                  Report& report) {
    constexpr std::size_t kMostRows = 10;
    std::string head = fmt::format(
        "\nThe adaptive intelligence, and the battles that the party wins\n{:>12}", "Battles");
    for (const RehearsedPlayer& player : players) head += fmt::format("{:>18}", player.label);
    report.say("{}", head);
    const std::size_t rows = std::min(battles, kMostRows);
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t first = battles * row / rows;
        const std::size_t end = battles * (row + 1) / rows;
        std::string line = fmt::format("{:>12}", fmt::format("{} to {}", first + 1, end));
        for (const RehearsedPlayer& player : players) {
            const RehearsedBattle mean = player.over(first, end);
            line +=
                fmt::format("{:>12.2f}{:>5.0f}%", mean.intelligence.value, mean.partyWinRate * 100);
        }
        report.say("{}", line);
    }
}

}  // namespace

Report runRehearse(const Arguments& arguments) {
    const Project project = openProject(arguments);
    const std::vector<std::string> ids = arguments.ids.value_or(encountersToRehearse(project));
    Rehearsal rehearsal = rehearsalOf(project, ids);
    rehearsal.battles = arguments.batchOf(rehearsal.battles).battles;
    if (arguments.playthroughs > 0) rehearsal.playthroughs = arguments.playthroughs;
    rehearsal.seed = arguments.seed;
    const std::vector<RehearsedPlayer> players = [&] {
        ProgressLine line;
        return rehearse(rehearsal, [&](double share) { line.showShare(share); });
    }();

    Report report;
    const Problems warnings = warningsOf(project, rehearsal);
    sayProblems(warnings, report);
    report.say("Each player has {} of {}, through {}.",
               counted(rehearsal.playthroughs, "playthrough"), counted(rehearsal.battles, "battle"),
               join(ids, ", "));
    report.json.set("encounters", listOf(ids, [](const std::string& id) { return id; }));
    report.json.set("players", listOf(players, [&](const RehearsedPlayer& player) {
                        report.say("  {:<18}{}", player.label, player.description);
                        return Value::object({{"player", player.key},
                                              {"settled", rehearsedJson(player.settled())},
                                              {"history", listOf(player.battles, rehearsedJson)}});
                    }));
    report.json.set("warnings", toJson(warnings));
    sayStretches(players, rehearsal.battles, report);
    return report;
}

}  // namespace foe::cli
