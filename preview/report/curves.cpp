#include "report/curves.h"

namespace foe {
namespace {

ChartLine wantedLine(const WantedBand& wanted) {
    constexpr int kSamples = 50;
    /// Two constants hold at one intelligence, which is drawn this wide each way.
    constexpr double kHalfWidth = 0.025;
    const double from = wanted.isShaped() ? 0 : std::max(0.0, wanted.intelligence - kHalfWidth);
    const double to = wanted.isShaped() ? 1 : std::min(1.0, wanted.intelligence + kHalfWidth);
    ChartLine line{ChartLine::Role::Wanted, "Wanted"};
    for (int i = 0; i <= kSamples; ++i) {
        const double level = std::lerp(from, to, static_cast<double>(i) / kSamples);
        line.points.push_back({level, {0, wanted.band.low.at(level), wanted.band.high.at(level)}});
    }
    return line;
}

}  // namespace

std::vector<ChartLine> chartLinesOf(const Study& study, Quantity quantity) {
    std::vector<ChartLine> lines;
    const auto add = [&](ChartLine::Role role, const auto& source) {
        ChartLine& line = lines.emplace_back(ChartLine{role, source.label});
        for (const auto& point : source.points) {
            if (point.tally.battles > 0)
                line.points.push_back({point.intelligence, estimateOf(point.tally, quantity)});
        }
    };
    const Series& own = study.series.front();
    if (own.band && quantity == Quantity::WinRate) lines.push_back(wantedLine(*own.band));
    if (study.rival() != nullptr) add(ChartLine::Role::Rival, *study.rival());
    add(ChartLine::Role::Own, own);
    for (const Playtest& playtest : study.playtests) {
        if (quantity <= Quantity::Rounds) add(ChartLine::Role::Playtest, playtest);
    }
    return lines;
}

double chartTop(std::span<const ChartLine> lines, Quantity quantity) {
    if (quantity == Quantity::WinRate) return 1;
    double highest = 1;
    for (const ChartLine& line : lines) {
        for (const ChartLine::Point& point : line.points)
            highest = std::max(highest, point.rate.high);
    }
    for (double decade = 1;; decade *= 10) {
        for (const double top : {1, 2, 4, 6, 8}) {
            if (top * decade >= highest) return top * decade;
        }
    }
}

}  // namespace foe
