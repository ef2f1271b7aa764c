#include <fmt/format.h>

#include "balance/findings.h"
#include "foecraft/version.h"
#include "log/narration.h"
#include "report/markup.h"
#include "report/report_files.h"
#include "report/svg_chart.h"

namespace foe {
namespace {

// The colours are from the Okabe-Ito palette, which colour-blind people can tell apart.
constexpr const char* kPageStyle = R"css(
body { font: 14px/1.45 system-ui, sans-serif; color: #1c1f26; background: #fff; max-width: 980px;
       margin: 2em auto; padding: 0 1em }
h1 { margin-bottom: .3em } h2 { margin: 1.6em 0 .5em } h3 { margin: 0 0 .3em; font-size: 1em }
dl { display: grid; grid-template-columns: max-content auto; gap: .15em 1em } dd { margin: 0 }
dt, small, figcaption, footer { color: #5b6270 } footer { margin-top: 2.5em }
table { border-collapse: collapse } tr { break-inside: avoid }
th, td { padding: .25em .7em; text-align: right; border-bottom: 1px solid #e2e5ea }
th:first-child { text-align: left } tbody th { font-weight: normal } li { margin: .4em 0 }
.heat td { min-width: 4.5em; text-align: center; border: 2px solid #fff; print-color-adjust: exact }
.heat th { border: 0 } .heat thead th { text-align: center }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(380px, 1fr)); gap: 1.2em }
figure { margin: 0; break-inside: avoid } svg text { font-size: 11px; fill: #5b6270 }
.grid { stroke: #e2e5ea } circle { fill: currentColor } .band { fill: currentColor; opacity: .2 }
.line { fill: none; stroke: currentColor; stroke-width: 2 } .rival .line { stroke-dasharray: 6 3 }
.own { color: #0072b2 } .rival { color: #d55e00 } .playtest { color: #cc79a7 } .wanted { color: #009e73 }
)css";

/// Its cells are markup; a row's heading and the titles are plain text.
class HtmlTable {
public:
    explicit HtmlTable(const std::vector<std::string>& titles) {
        for (const std::string& title : titles) head_ += "<th>" + escaped(title) + "</th>";
    }
    void addRow(const std::string& heading) {
        body_ += (body_.empty() ? "" : "</tr>\n") + ("<tr><th>" + escaped(heading)) + "</th>";
    }
    void addCell(const std::string& markup, const std::string& attributes = {}) {
        body_ += "<td" + attributes + ">" + markup + "</td>";
    }
    std::string under(const std::string& heading, const char* style = "plain") const {
        if (body_.empty()) return {};
        return fmt::format(
            "<h2>{}</h2>\n<table "
            "class=\"{}\"><thead><tr>{}</tr></thead><tbody>\n{}</tr></tbody></table>\n",
            escaped(heading), style, head_, body_);
    }

private:
    std::string head_;
    std::string body_;
};

std::string estimateCell(const Tally& tally, Quantity quantity) {
    const Rate rate = estimateOf(tally, quantity);
    return fmt::format("{} <small>{} to {}</small>", valueText(rate.value, quantity),
                       valueText(rate.low, quantity), valueText(rate.high, quantity));
}

std::string castHtml(const Study& study) {
    const Cast& cast = study.cast;
    std::string html = "<dl>";
    const auto add = [&](const char* term, const std::string& text) {
        if (!text.empty()) html += fmt::format("<dt>{}</dt><dd>{}</dd>\n", term, escaped(text));
    };
    add("Party", cast.party + ", played by the brain, " + cast.partyPlay);
    add("Enemies", cast.enemies);
    add("Setting", cast.setting);
    if (study.rival() != nullptr) add("Compared with", study.rival()->label);
    add("Battles", fmt::format("{}, with seed {}", counted(study.battlesPlayed(), "battle"),
                               study.series.front().seed));
    if (study.progress() < 1) add("Warning", "The run was stopped before its end.");
    for (const Problem& warning : study.series.front().warnings) add("Warning", describe(warning));
    return html + "</dl>\n";
}

std::string findingsHtml(const Study& study) {
    std::string items;
    for (const Finding& finding : findingsOf(study.series.front())) {
        items += fmt::format(
            "<li><strong>{}.</strong> {} <small>Battle {} at intelligence {} shows "
            "it.</small></li>\n",
            escaped(finding.title), escaped(finding.detail), finding.sighting.battle,
            intelligenceText(*finding.intelligence));
    }
    return "<h2>Findings</h2>\n" + (items.empty() ? "<p>None.</p>\n" : "<ul>" + items + "</ul>\n");
}

std::string resultsHtml(const Study& study, const Series& series) {
    HtmlTable table({"Intelligence", "Battles", "Enemy win rate", "Draws", "Rounds", "Damage taken",
                     "Party fallen"});
    for (const SweepPoint& point : series.points) {
        if (point.tally.battles == 0) continue;
        table.addRow(intelligenceText(point.intelligence));
        table.addCell(std::to_string(point.tally.battles));
        table.addCell(estimateCell(point.tally, Quantity::WinRate));
        table.addCell(std::to_string(point.tally.draws));
        for (const Quantity one : {Quantity::Rounds, Quantity::PartyDamage, Quantity::PartyFallen})
            table.addCell(estimateCell(point.tally, one));
    }
    return table.under(study.rival() != nullptr ? "Results: " + series.label : "Results");
}

std::string differencesHtml(const Study& study) {
    HtmlTable table({"Intelligence", "Enemy win rate, in points", "95% interval", "Beyond chance"});
    for (const SweepPoint& point : study.series.front().points) {
        const std::optional<Pairs> pairs = study.pairsAt(point.intelligence);
        if (!pairs) continue;
        const Difference difference = differenceOf(*pairs);
        table.addRow(intelligenceText(point.intelligence));
        table.addCell(fmt::format("{:+.1f}", difference.value * 100));
        table.addCell(
            fmt::format("{:+.1f} to {:+.1f}", difference.low * 100, difference.high * 100));
        table.addCell(difference.significant() ? "<strong>yes</strong>" : "no");
    }
    return table.under("Against " + study.rival()->label);
}

/// A row for each measure, and a column for each fight at its lowest, middle and highest point.
std::string measuresHtml(const Study& study, const std::string& heading,
                         const std::function<std::vector<std::pair<std::string, std::string>>(
                             const Series&, const Tally&)>& measure) {
    std::vector<std::string> titles{""};
    std::vector<std::string> labels;
    std::vector<std::map<std::string, std::string>> columns;
    for (const Series& series : study.series) {
        const SweepPoint* last = nullptr;
        for (const double level : {0.0, 0.5, 1.0}) {
            const SweepPoint& point = series.nearest(level);
            if (std::exchange(last, &point) == &point || point.tally.battles == 0) continue;
            titles.push_back((study.rival() != nullptr ? series.label + " at " : "At ") +
                             intelligenceText(point.intelligence));
            columns.emplace_back();
            for (const auto& [label, text] : measure(series, point.tally)) {
                if (std::ranges::count(labels, label) == 0) labels.push_back(label);
                columns.back()[label] = text;
            }
        }
    }
    HtmlTable table(titles);
    for (const std::string& label : labels) {
        table.addRow(label);
        for (auto& column : columns) table.addCell(column.contains(label) ? column[label] : "–");
    }
    return table.under(heading);
}

std::string behaviourHtml(const Study& study) {
    using Rows = std::vector<std::pair<std::string, std::string>>;
    const auto rowsOf = [](const std::vector<Measure>& measures, bool keepsZero) {
        Rows rows;
        for (const Measure& one : measures) {
            if (keepsZero || one.value != 0) rows.emplace_back(one.label, escaped(one.text()));
        }
        return rows;
    };
    const auto behaviour = [&](const Series& /*series*/, const Tally& tally) {
        return rowsOf(behaviourOf(tally, kEnemySide), false);
    };
    const auto abilities = [&](const Series& series, const Tally& tally) {
        return rowsOf(abilityUseOf(*series.fight.pack, tally), true);
    };
    const auto phases = [](const Series& series, const Tally& tally) {
        Rows rows;
        for (const PhaseStatistics& one : phaseStatisticsOf(series.fight, tally))
            rows.emplace_back(one.label, fmt::format("{:.0f}% <small>{:.1f} turns</small>",
                                                     one.reached.value * 100, one.turns));
        return rows;
    };
    return measuresHtml(study, "Phases: battles that reach each, and its length", phases) +
           measuresHtml(study, "Ability use, as a share of enemy turns", abilities) +
           measuresHtml(study, "Enemy behaviour", behaviour);
}

std::string heatMapHtml(const Study& study) {
    const HeatMap map = heatMapOf(study);
    HtmlTable table(map.titles);
    for (const HeatMap::Row& row : map.rows) {
        table.addRow(row.label);
        for (const SweepPoint* point : row.cells) {
            const Rate rate = estimateOf(point->tally);
            table.addCell(
                point->tally.battles > 0 ? fmt::format("{:.0f}%", rate.value * 100) : "–",
                fmt::format(
                    R"( style="background: rgba(0, 114, 178, {:.2f}); color: {}" title="{} to {}")",
                    0.05 + 0.95 * rate.value, rate.value > 0.7 ? "#fff" : "#000",
                    valueText(rate.low), valueText(rate.high)));
        }
    }
    return table.under(study.cast.title + ": enemy win rate", "heat");
}

}  // namespace

std::string htmlReportOf(std::span<const Study> studies) {
    std::string body;
    for (const Study& study : studies) {
        if (study.isHeatMap()) {
            body += heatMapHtml(study) + castHtml(study);
            continue;
        }
        body += castHtml(study) + findingsHtml(study) +
                "<h2>Over intelligence, with 95% intervals</h2>\n<div class=\"charts\">\n";
        for (const Quantity quantity : std::span(kQuantities).first(4))
            body += chartFigureOf(study, quantity);
        body += "</div>\n";
        for (const Series& series : study.series) body += resultsHtml(study, series);
        if (study.rival() != nullptr) body += differencesHtml(study);
        body += behaviourHtml(study);
    }
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>{0}</title>\n<style>{1}</style></head>\n<body>\n<h1>{0}</h1>\n{2}"
        "<footer>Made by Foecraft {3}. Small figures are 95% intervals. A draw is a battle that "
        "the "
        "enemies did not win.</footer>\n</body>\n</html>\n",
        escaped("Balance report: " + studies.front().cast.title), kPageStyle, body, kVersion);
}

}  // namespace foe
