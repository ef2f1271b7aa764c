#include "balance/study.h"

#include <fmt/format.h>

#include "balance/statistics.h"

namespace foe {
namespace {

constexpr std::uint64_t kFirstRound = 32;
constexpr std::uint64_t kLargestRound = 2048;
/// An interval that is narrow on fewer battles may be so by luck.
constexpr std::uint64_t kFewestForPrecision = 100;

/// The battles of each point that come before a shard's.
std::uint64_t battlesBefore(const Study& study, std::uint64_t index) {
    return study.battles * (index - 1) / study.shard.count;
}

/// How many battles a point will need, going by those that it has. The two fights of a comparison
/// stop together, once their difference is sharp too.
std::uint64_t battlesNeeded(const Study& study, const SweepPoint& point) {
    const std::uint64_t most =
        battlesBefore(study, study.shard.index + 1) - battlesBefore(study, study.shard.index);
    if (study.precision <= 0) return most;
    double margin = estimateOf(point.tally).margin();
    if (const auto pairs = study.pairsAt(point.intelligence); pairs && !study.rival()->isKept) {
        const Difference difference = differenceOf(*pairs);
        margin = (difference.high - difference.low) / 2;
        for (const Series& one : study.series)
            margin = std::max(margin, estimateOf(one.at(point.intelligence)->tally).margin());
    }
    const std::uint64_t played = point.tally.battles;
    if (margin <= study.precision) return std::min(most, std::max(played, kFewestForPrecision));
    const double growth = margin * margin / (study.precision * study.precision);
    const double needed = static_cast<double>(std::max(played, std::uint64_t{4})) * growth;
    return std::min(
        most, std::max(played + kFirstRound, static_cast<std::uint64_t>(std::min(needed, 1e18))));
}

struct Task {
    Series* series;
    SweepPoint* point;
    std::uint64_t battles;
};

/// A round is planned before any of it is played, so where it stops depends on the seeds alone.
std::vector<Task> nextRound(Study& study, bool isGradual) {
    std::vector<Task> round;
    for (Series& series : study.series) {
        for (SweepPoint& point : series.isKept ? std::span<SweepPoint>() : series.points) {
            const std::uint64_t played = point.tally.battles;
            std::uint64_t more = battlesNeeded(study, point) - played;
            if (isGradual) more = std::min(more, std::clamp(played, kFirstRound, kLargestRound));
            if (more > 0) round.push_back({&series, &point, more});
        }
    }
    return round;
}

std::uint64_t battlesLeft(const Study& study) {
    std::uint64_t left = 0;
    for (const Series& series : study.series) {
        for (const SweepPoint& point : series.points)
            left += series.isKept ? 0 : battlesNeeded(study, point) - point.tally.battles;
    }
    return left;
}

}  // namespace

const SweepPoint* Series::at(double intelligence) const {
    const auto found = std::ranges::find(points, intelligence, &SweepPoint::intelligence);
    return found != points.end() ? &*found : nullptr;
}

const SweepPoint& Series::nearest(double intelligence) const {
    return *std::ranges::min_element(points, {}, [&](const SweepPoint& point) {
        return std::abs(point.intelligence - intelligence);
    });
}

Fight Series::fightAt(double intelligence) const {
    return intelligenceOf(fight, kEnemySide) == intelligence
               ? fight
               : withIntelligence(fight, kEnemySide, intelligence);
}

std::optional<Pairs> Study::pairsAt(double intelligence) const {
    const SweepPoint* own = series.front().at(intelligence);
    const SweepPoint* other = rival() != nullptr ? rival()->at(intelligence) : nullptr;
    if (own == nullptr || other == nullptr || own->enemyWins.empty() || other->enemyWins.empty())
        return std::nullopt;
    return pairUp(own->enemyWins, other->enemyWins);
}

std::uint64_t Study::battlesPlayed() const {
    std::uint64_t played = 0;
    for (const Series& one : series) {
        for (const SweepPoint& point : one.points) played += one.isKept ? 0 : point.tally.battles;
    }
    return played;
}

double Study::progress() const {
    const auto played = static_cast<double>(battlesPlayed());
    return ratio(played, played + static_cast<double>(battlesLeft(*this)));
}

HeatMap heatMapOf(const Study& study) {
    if (study.kind == Study::Kind::Matchups) {
        HeatMap map{{"Against"}};
        map.titles.insert(map.titles.end(), study.columns.begin(), study.columns.end());
        auto series = study.series.begin();
        for (const std::string& label : study.rows) {
            HeatMap::Row& row = map.rows.emplace_back(HeatMap::Row{label});
            while (row.cells.size() < study.columns.size())
                row.cells.push_back(&series++->points.front());
        }
        return map;
    }
    HeatMap map{{"Intelligence"}};
    for (const SweepPoint& point : study.series.front().points)
        map.titles.push_back(intelligenceText(point.intelligence));
    for (const Series& series : study.series) {
        HeatMap::Row& row = map.rows.emplace_back(HeatMap::Row{series.label});
        for (const SweepPoint& point : series.points) row.cells.push_back(&point);
    }
    return map;
}

std::vector<SweepPoint> evenPoints(int steps) {
    assert(steps >= 2);
    std::vector<SweepPoint> points(static_cast<std::size_t>(steps));
    for (int step = 0; step < steps; ++step)
        points[step].intelligence = static_cast<double>(step) / (steps - 1);
    return points;
}

bool playStudy(Study& study, unsigned threads, const StudyHooks& hooks) {
    const bool isGradual = hooks.grew || study.precision > 0;
    const std::uint64_t before = battlesBefore(study, study.shard.index);
    while (true) {
        const std::vector<Task> round = nextRound(study, isGradual);
        if (round.empty()) return true;
        std::uint64_t played = study.battlesPlayed();
        const auto whole = static_cast<double>(played + battlesLeft(study));
        for (const Task& task : round) {
            SweepPoint& point = *task.point;
            const auto progress = [&](const Tally& tally) {
                if (hooks.progress)
                    hooks.progress(static_cast<double>(played + tally.battles) / whole);
            };
            const auto ended = [&](const BattleEnding& ending) {
                point.enemyWins.push_back(ending.winner == Winner::Enemies);
            };
            const Tally tally =
                runBatch(task.series->fightAt(point.intelligence),
                         {task.battles, task.series->seed, threads, before + point.tally.battles},
                         {progress, hooks.record, ended, hooks.stop});
            point.tally.add(tally);
            played += tally.battles;
            if (tally.battles < task.battles) return false;
            if (hooks.grew) hooks.grew();
        }
    }
}

std::string intelligenceText(double intelligence) {
    return fmt::format("{:.3g}", intelligence);
}

}  // namespace foe
