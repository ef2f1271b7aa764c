#include <set>

#include "io/files.h"
#include "report/report_files.h"

namespace foe {
namespace {

std::string textCell(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \n");
    const bool looksLikeFormula = start != std::string_view::npos &&
                                  std::string_view("=+-@\t\r").find(text[start]) != text.npos;
    std::string cell = looksLikeFormula ? "\"'" : "\"";
    for (const char character : text) cell.append(character == '"' ? 2 : 1, character);
    return cell + '"';
}

/// Columns come in the order in which rows first use them.
class Sheet {
public:
    void beginRow(const Study& study, const std::string& label, const char* source, double level,
                  const Tally& tally) {
        rows_.emplace_back();
        put("fight", textCell(study.cast.title));
        put("series", textCell(label));
        put("source", source);
        put("party", textCell(study.cast.party + ", " + study.cast.partyPlay));
        put("intelligence", level);
        for (const auto& [key, count] : {std::pair{"battles", tally.battles},
                                         {"party_wins", tally.partyWins},
                                         {"enemy_wins", tally.enemyWins},
                                         {"draws", tally.draws}})
            put(key, std::to_string(count));
    }
    void put(const std::string& column, const Rate& rate) {
        put(column, rate.value);
        put(column + "_low", rate.low);
        put(column + "_high", rate.high);
    }
    void put(const std::string& column, double number) {
        put(column, numberText(std::round(number * 1e6) / 1e6 + 0.0));
    }
    void put(const std::string& column, std::string cell) {
        if (known_.insert(column).second) columns_.push_back(column);
        rows_.back()[column] = std::move(cell);
    }

    std::string text() const {
        std::vector<std::string> cells;
        for (const std::string& column : columns_) {
            const bool isPlain = column.find_first_of(",\"\r\n") == std::string::npos;
            cells.push_back(isPlain ? column : textCell(column));
        }
        std::string csv = "\xEF\xBB\xBF" + join(cells, ",") + "\r\n";
        for (const auto& row : rows_) {
            for (std::size_t i = 0; i < cells.size(); ++i)
                cells[i] = row.contains(columns_[i]) ? row.at(columns_[i]) : "";
            csv += join(cells, ",") + "\r\n";
        }
        return csv;
    }

private:
    std::vector<std::string> columns_;
    std::set<std::string> known_;
    std::vector<std::map<std::string, std::string>> rows_;
};

void addRow(Sheet& sheet, const Study& study, const Series& series, const SweepPoint& point) {
    const Tally& tally = point.tally;
    sheet.beginRow(study, series.label, series.fight.game ? "game" : "simulation",
                   point.intelligence, tally);
    for (const Quantity quantity : kQuantities)
        sheet.put(keyOf(quantity), estimateOf(tally, quantity));
    if (const auto pairs = study.pairsAt(point.intelligence); pairs && &series != study.rival()) {
        const Difference difference = differenceOf(*pairs);
        sheet.put("difference", Rate{difference.value, difference.low, difference.high});
    }
    for (const Measure& one : behaviourOf(tally, kEnemySide)) sheet.put(one.key, one.value);
    for (const Measure& one : abilityUseOf(*series.fight.pack, tally))
        sheet.put("use." + one.key, one.value);
    for (const PhaseStatistics& one : phaseStatisticsOf(series.fight, tally)) {
        sheet.put("phase." + one.profile + "." + one.phase + ".reached", one.reached.value);
        sheet.put("phase." + one.profile + "." + one.phase + ".turns", one.turns);
    }
}

}  // namespace

std::string csvReportOf(std::span<const Study> studies) {
    Sheet sheet;
    for (const Study& study : studies) {
        for (const Series& series : study.series) {
            for (const SweepPoint& point : series.points) {
                if (point.tally.battles > 0) addRow(sheet, study, series, point);
            }
        }
        for (const Playtest& playtest : study.playtests) {
            for (const PlaytestPoint& point : playtest.points) {
                sheet.beginRow(study, playtest.label, "playtest", point.intelligence, point.tally);
                sheet.put("party", std::string());
                for (const Quantity quantity : {Quantity::WinRate, Quantity::Rounds})
                    sheet.put(keyOf(quantity), estimateOf(point.tally, quantity));
            }
        }
    }
    return sheet.text();
}

std::vector<std::filesystem::path> writeReport(std::span<const Study> studies,
                                               std::filesystem::path place) {
    const std::string ending = lowerCase(textOf(place.extension()));
    if (ending != ".html" && ending != ".htm" && ending != ".csv") place /= "report.html";
    std::vector files{place, place};
    if (ending == ".csv") {
        files[0].replace_extension(".html");
    } else {
        files[1].replace_extension(".csv");
    }
    requireReplaceable(files[0], {"Made by Foecraft"});
    requireReplaceable(files[1], {"fight,series,source"});
    FileTransaction transaction;
    transaction.write(files[0], htmlReportOf(studies));
    transaction.write(files[1], csvReportOf(studies));
    transaction.commit();
    return files;
}

}  // namespace foe
