#include "cli/study_report.h"

#include "cli/batch_report.h"
#include "log/narration.h"

namespace foe::cli {
namespace {

/// A shard's few battles would give findings that the whole run has not.
std::vector<Finding> findingsIfWhole(const Study& study, const Series& series) {
    return study.shard.count == 1 ? findingsOf(series) : std::vector<Finding>();
}

Report pointReport(const Study& study, const Series& series, const SweepPoint& point) {
    Series alone = series;
    alone.points = {point};
    return batchReport(series, point.tally, findingsIfWhole(study, alone));
}

Value differenceJson(const Pairs& pairs) {
    const Difference difference = differenceOf(pairs);
    return Value::object({{"difference", difference.value},
                          {"interval", Value::list({difference.low, difference.high})},
                          {"significant", difference.significant()},
                          {"battles", pairs.battles},
                          {"won_only_as_given", pairs.onlyFirst},
                          {"won_only_against", pairs.onlySecond}});
}

void sayComparison(const Study& study, Report& report) {
    const Series& own = study.series.front();
    const Series& rival = *study.rival();
    const SweepPoint& given = own.points.front();
    const SweepPoint& against = *rival.at(given.intelligence);
    const Pairs pairs = pairUp(given.enemyWins, against.enemyWins);
    const Difference difference = differenceOf(pairs);
    const auto rateIn = [&](const SweepPoint& point) {
        const auto first = point.enemyWins.begin();
        const auto wins =
            std::count(first, first + static_cast<std::ptrdiff_t>(pairs.battles), true);
        return valueText(rateOf(static_cast<std::uint64_t>(wins), pairs.battles).value);
    };
    report.say("\nOver {}{}, the enemies win {} as given and {} as {}.",
               own.seed == rival.seed ? "the same " : "", counted(pairs.battles, "battle"),
               rateIn(given), rateIn(against), rival.label);
    report.say("They win {} only as given, and {} only as {}.", counted(pairs.onlyFirst, "battle"),
               counted(pairs.onlySecond, "battle"), rival.label);
    report.say("Difference: {:+.1f} points (95% interval: {:+.1f} to {:+.1f}).",
               difference.value * 100, difference.low * 100, difference.high * 100);
    if (difference.significant()) {
        report.say("The enemies are {} as given.", difference.value > 0 ? "stronger" : "weaker");
    } else if (given.tally.hash == against.tally.hash) {
        report.say("There is no difference: every decision was the same.");
    } else if (pairs.onlyFirst + pairs.onlySecond == 0) {
        report.say("There is no difference in who wins any of those battles.");
    } else if (rival.isKept && pairs.battles == against.tally.battles) {
        report.say("That may be chance. {} has no more battles to narrow the interval.",
                   rival.label);
    } else {
        report.say("That may be chance. More battles would narrow the interval.");
    }
    report.json = differenceJson(pairs);
    report.json.set("given", pointReport(study, own, given).json);
    report.json.set("against", pointReport(study, rival, against).json);
}

void sayTableHead(const std::string& last, Report& report) {
    report.say("{:>12}{:>9}{:>12}{:>17}{:>7}{:>8}{}", "Intelligence", "Battles", "Enemy wins",
               "95% interval", "Draws", "Rounds", last);
}

std::string rowOf(double intelligence, const Tally& tally) {
    const Rate rate = estimateOf(tally);
    return fmt::format("{:>12}{:>9}{:>11.1f}%{:>8.1f} to{:>6.1f}{:>7}{:>8.1f}",
                       intelligenceText(intelligence), tally.battles, rate.value * 100,
                       rate.low * 100, rate.high * 100, tally.draws,
                       estimateOf(tally, Quantity::Rounds).value);
}

Value sayPoint(const Study& study, const SweepPoint& point, Report& report) {
    constexpr double kBarLength = 20;
    Value json = pointReport(study, study.series.front(), point).json;
    json.members().insert(json.members().begin(), {"intelligence", point.intelligence});
    std::string last(
        static_cast<std::size_t>(std::lround(estimateOf(point.tally).value * kBarLength)), '#');
    if (study.rival() != nullptr) last = "not played there";
    if (const std::optional<Pairs> pairs = study.pairsAt(point.intelligence)) {
        const Difference difference = differenceOf(*pairs);
        last = fmt::format("{:+5.1f} ({:+.1f} to {:+.1f}){}", difference.value * 100,
                           difference.low * 100, difference.high * 100,
                           difference.significant() ? " *" : "");
        const Series& rival = *study.rival();
        json.set("comparison", differenceJson(*pairs))
            .set("against", pointReport(study, rival, *rival.at(point.intelligence)).json);
    }
    const auto mean = [&](Quantity one) {
        return valueText(estimateOf(point.tally, one).value, one);
    };
    report.say("{}{:>8}{:>8}{}", rowOf(point.intelligence, point.tally),
               mean(Quantity::PartyDamage), mean(Quantity::PartyFallen),
               last.empty() ? "" : "  " + last);
    return json;
}

Value sayPlaytest(const Playtest& playtest, Report& report) {
    report.say("\nPlaytest: {}", playtest.label);
    sayTableHead({}, report);
    return Value::object({{"label", playtest.label},
                          {"points", listOf(playtest.points, [&](const PlaytestPoint& point) {
                               report.say("{}", rowOf(point.intelligence, point.tally));
                               Value json = outcomesJson(point.tally);
                               json.members().insert(json.members().begin(),
                                                     {"intelligence", point.intelligence});
                               return json;
                           })}});
}

void saySweep(const Study& study, Report& report) {
    const Series& own = study.series.front();
    report.say("");
    sayTableHead(fmt::format("{:>8}{:>8}{}", "Damage", "Fallen",
                             study.rival() != nullptr ? "  Against " + study.rival()->label : ""),
                 report);
    report.json.set("points", listOf(own.points, [&](const SweepPoint& point) {
                        return sayPoint(study, point, report);
                    }));
    report.say("Damage and fallen are the party's, a battle.{}",
               study.rival() != nullptr ? " A * marks a difference beyond chance." : "");
    report.json.set("playtests", listOf(study.playtests, [&](const Playtest& playtest) {
                        return sayPlaytest(playtest, report);
                    }));
    report.json.set("findings", sayFindings(findingsIfWhole(study, own), report));
}

void sayMatrix(const Study& study, Report& report) {
    const HeatMap map = heatMapOf(study);
    const bool isOfUnits = study.kind == Study::Kind::Matchups;
    std::size_t width = 12;
    for (const HeatMap::Row& row : map.rows) width = std::max(width, row.label.size());
    std::string head = fmt::format("\nEnemy win rate\n{:{}}", map.titles.front(), width);
    // Names do not fit over columns, so those of units are numbered.
    std::vector<std::string> key;
    for (std::size_t column = 1; column < map.titles.size(); ++column) {
        head += fmt::format("{:>7}", isOfUnits ? std::to_string(column) : map.titles[column]);
        key.push_back(fmt::format("{} {}", column, map.titles[column]));
    }
    if (isOfUnits) report.say("Columns  {}", join(key, ", "));
    report.say("{}", head);
    report.json.set("rows", listOf(map.rows, [&](const HeatMap::Row& row) {
                        std::string line = fmt::format("{:{}}", row.label, width);
                        auto title = map.titles.begin();
                        Value points = listOf(row.cells, [&](const SweepPoint* point) {
                            line += fmt::format("{:>6.0f}%", estimateOf(point->tally).value * 100);
                            Value json = outcomesJson(point->tally);
                            json.members().insert(json.members().begin(),
                                                  {"intelligence", point->intelligence});
                            if (isOfUnits)
                                json.members().insert(json.members().begin(),
                                                      {"against", *++title});
                            json.set("hash", hashText(point->tally.hash));
                            return json;
                        });
                        report.say("{}", line);
                        return Value::object({{"label", row.label}, {"points", std::move(points)}});
                    }));
}

}  // namespace

Report studyReport(const Study& study) {
    Problems warnings;
    for (const Series& series : study.series) {
        for (const Problem& warning : series.isKept ? Problems() : series.warnings) {
            if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
        }
    }
    Report report;
    sayProblems(warnings, report);
    const bool isBatch = study.kind == Study::Kind::Batch;
    sayCast(
        study.cast,
        isBatch || study.kind == Study::Kind::Matchups ? study.cast.enemyIntelligence : "0 to 1",
        report);
    const Series& own = study.series.front();
    if (isBatch && study.rival() != nullptr) {
        sayComparison(study, report);
    } else if (isBatch) {
        Report results = pointReport(study, own, own.points.front());
        report.text += results.text;
        report.json = std::move(results.json);
    } else {
        (study.kind == Study::Kind::Sweep ? saySweep : sayMatrix)(study, report);
        report.json.set("warnings", toJson(warnings));
        report.say("\n{}; seed {}.", counted(study.battlesPlayed(), "battle"), own.seed);
    }
    return report;
}

}  // namespace foe::cli
