#include "balance/statistics.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "io/files.h"
#include "log/narration.h"
#include "versions/project_diff.h"

namespace foe::cli {
namespace {

const char* wordFor(AssetChange::How how) {
    return std::array{"added", "removed", "renamed", "changed",
                      "unreadable"}[static_cast<std::size_t>(how)];
}

void sayChange(const AssetChange& change, bool verbose, Report& report) {
    using How = AssetChange::How;
    constexpr std::size_t kMostListed = 20;
    std::string what = std::string(": ") + wordFor(change.how);
    if (change.how == How::Renamed)
        what = fmt::format(": renamed from {} to {}", change.oldId, change.key.id);
    if (change.how == How::Unreadable)
        what = ": its file differs, and cannot be read in one of the copies";
    report.say("{}{}", change.title, change.how == How::Changed ? "" : what);
    const std::size_t listed =
        verbose ? change.lines.size() : std::min(change.lines.size(), kMostListed);
    for (const AssetChange::Line& line : std::span(change.lines).first(listed))
        report.say("  {}", line.text);
    if (listed < change.lines.size())
        report.say("  and {} more, which --verbose lists", change.lines.size() - listed);
}

void sayShift(const WinRateShift& one, Report& report) {
    const auto rate = [](const std::optional<double>& share) {
        return share ? valueText(*share) : "-";
    };
    std::string verdict = !one.fault.empty() ? one.fault : one.before ? "removed" : "new";
    if (one.shift && *one.shift == Difference{0, 0, 0}) {
        verdict = "untouched";
    } else if (one.shift) {
        verdict = fmt::format("{:+.1f} points ({:+.1f} to {:+.1f}): {}", 100 * one.shift->value,
                              100 * one.shift->low, 100 * one.shift->high,
                              !one.shift->significant() ? "within chance"
                              : one.shift->value > 0    ? "harder"
                                                        : "easier");
    }
    report.say("  {:<24} {:>6} → {:>6}  {}", one.name, rate(one.before), rate(one.after), verdict);
}

Value changeJson(const AssetChange& change) {
    const auto lineJson = [](const AssetChange::Line& line) {
        const FieldDifference& difference = line.difference;
        return Value::object({{"path", difference.path},
                              {"label", difference.label},
                              {"old", difference.first},
                              {"new", difference.second},
                              {"message", line.text}});
    };
    return Value::object({{"asset", keyText(change.key)},
                          {"change", wordFor(change.how)},
                          {"old_id", change.oldId.empty() ? Value() : change.oldId},
                          {"fields", listOf(change.lines, lineJson)}});
}

Value shiftJson(const WinRateShift& one) {
    const auto rate = [](const std::optional<double>& share) {
        return share ? Value(*share) : Value();
    };
    return Value::object(
        {{"id", one.id},
         {"name", one.name},
         {"old_enemy_win_rate", rate(one.before)},
         {"new_enemy_win_rate", rate(one.after)},
         {"difference", one.shift ? Value(one.shift->value) : Value()},
         {"interval", one.shift ? Value::list({one.shift->low, one.shift->high}) : Value()},
         {"significant", one.shift && one.shift->significant()},
         {"error", one.fault.empty() ? Value() : one.fault}});
}

}  // namespace

Report runDiff(const Arguments& arguments) {
    Project older(pathFrom(arguments.againstProject));
    if (arguments.allowsExtensions) older.allowExtensions();
    const Project newer = openProject(arguments);
    const std::vector<AssetChange> changes = assetChangesOf(older, newer);
    const BatchSettings batch = arguments.batchOf(400);
    std::vector<WinRateShift> shifts;
    if (!arguments.playsNoBattles) {
        ProgressLine line;
        shifts = winRateShiftsOf(older, newer, batch, [&](double share) { line.showShare(share); });
    }

    Report report{.json = Value::object({{"changes", listOf(changes, changeJson)},
                                         {"encounters", listOf(shifts, shiftJson)}})};
    if (changes.empty()) report.say("Nothing has changed.");
    for (const AssetChange& change : changes) sayChange(change, arguments.verbose, report);
    if (shifts.empty()) return report;
    report.say("\nHow often the enemies win, in {} on the same dice (95% intervals):",
               counted(batch.battles, "battle"));
    for (const WinRateShift& shift : shifts) sayShift(shift, report);
    if (newer.extensions().needsConsent())
        report.say("These leave out the project's own extensions.{}", kConsentFlagAdvice);
    return report;
}

}  // namespace foe::cli
