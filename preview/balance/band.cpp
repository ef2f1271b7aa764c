#include "balance/band.h"

#include <set>

#include <fmt/format.h>

#include "balance/study.h"
#include "log/narration.h"

namespace foe {
namespace {

BandPoint playCheckpoint(const Fight& fight, const WinRateBand& band, double level,
                         const BatchSettings& settings) {
    constexpr std::uint64_t kLeastBattles = 250;
    const double low = band.low.at(level);
    const double high = band.high.at(level);
    BandPoint point{level};
    for (bool isClear = false; !isClear && point.tally.battles < settings.battles;) {
        const std::uint64_t played = point.tally.battles;
        const std::uint64_t more =
            std::min(std::max(played, kLeastBattles), settings.battles - played);
        point.tally.add(runBatch(withIntelligence(fight, kEnemySide, level),
                                 {more, settings.seed, settings.threads, played}));
        const Rate rate = estimateOf(point.tally);
        const auto straddles = [&](double edge) { return rate.low < edge && edge < rate.high; };
        isClear = !straddles(low) && !straddles(high);
        point.holds = rate.value >= low && rate.value <= high;
    }
    return point;
}

}  // namespace

std::vector<double> WantedBand::checkpoints() const {
    if (!isShaped()) return {intelligence};
    std::set<double> levels{0, 0.25, 0.5, 0.75, 1};
    for (const Scalar* edge : {&band.low, &band.high}) {
        for (const Scalar::Key& key : edge->keys) levels.insert(key.intelligence);
    }
    return {levels.begin(), levels.end()};
}

std::string WantedBand::textAt(double level) const {
    return fmt::format("{:.3g}% to {:.3g}%", band.low.at(level) * 100, band.high.at(level) * 100);
}

std::optional<WantedBand> wantedBandOf(const Encounter& encounter) {
    if (encounter.winRate == WinRateBand()) return std::nullopt;
    return WantedBand{encounter.winRate, encounter.intelligence};
}

BandVerdict checkBand(const Fight& fight, const WantedBand& wanted, const BatchSettings& settings) {
    BandVerdict verdict;
    std::vector<std::string> inside;
    std::vector<std::string> outside;
    for (const double level : wanted.checkpoints()) {
        const BandPoint& point =
            verdict.points.emplace_back(playCheckpoint(fight, wanted.band, level, settings));
        const Rate rate = estimateOf(point.tally);
        inside.push_back(valueText(rate.value) + " at " + intelligenceText(level));
        if (point.holds) continue;
        outside.push_back(fmt::format(
            "At intelligence {} the enemies win {} of {} ({} to {}), outside the wanted {}.",
            intelligenceText(level), valueText(rate.value), counted(point.tally.battles, "battle"),
            valueText(rate.low), valueText(rate.high), wanted.textAt(level)));
    }
    verdict.holds = outside.empty();
    verdict.message = verdict.holds
                          ? "The enemies win " + join(inside, ", ") + ", within the wanted band."
                          : join(outside, " ");
    return verdict;
}

}  // namespace foe
