#include <algorithm>

#include <fmt/format.h>

#include "balance/statistics.h"
#include "balance/sweep.h"
#include "base/text.h"

namespace foe {
namespace {

using Points = std::span<const SweepPoint>;

/// The most often that a curve which never falls is said to fall.
constexpr double kFalseAlarms = 0.05;
/// "No difference" needs enough battles to rule out one of this size in the win rate.
constexpr double kNegligible = 0.1;

double percentWon(const SweepPoint& point) {
    return 100 * rateOf(point.tally.enemyWins, point.tally.battles).value;
}

enum class Slope : std::uint8_t { Fall, Rise };

/// Tells a change between two points from noise. Any two may be compared, so the false alarms are
/// shared out among all pairs.
class Curve {
public:
    explicit Curve(Points points) : points_(points) {
        const auto count = static_cast<double>(points.size());
        level_ = kFalseAlarms / (count * (count - 1) / 2);
    }

    /// The point, from `first` on, from which the curve most surely slopes to `to`; null if none.
    const SweepPoint* origin(Slope slope, std::size_t first, std::size_t to) const {
        const SweepPoint* surest = nullptr;
        double least = level_;
        for (const SweepPoint& from : points_.subspan(first, to - first)) {
            Pairs pairs = pairUp(from.enemyWins, points_[to].enemyWins);
            if (slope == Slope::Rise) std::swap(pairs.onlyFirst, pairs.onlySecond);
            const double chance = chanceOfLead(pairs.onlyFirst, pairs.onlySecond);
            if (chance > least) continue;
            least = chance;
            surest = &from;
        }
        return surest;
    }

private:
    Points points_;
    double level_;
};

Finding fallFinding(const SweepPoint& from, const SweepPoint& to) {
    return {.kind = FindingKind::SmarterPlaysWorse,
            .message = fmt::format("Smarter plays worse from intelligence {}: the enemies win "
                                   "{:.1f}% there, and {:.1f}% at {}.",
                                   intelligenceText(to.intelligence), percentWon(to),
                                   percentWon(from), intelligenceText(from.intelligence)),
            .battle = pairUp(from.enemyWins, to.enemyWins).onlyFirstExample,
            .intelligence = to.intelligence};
}

/// One finding for each fall. A fall lasts until the curve has risen again.
void findFalls(Points points, std::vector<Finding>& findings) {
    const Curve curve(points);
    Slope awaited = Slope::Fall;
    std::size_t since = 0;
    for (std::size_t to = 1; to < points.size(); ++to) {
        const SweepPoint* from = curve.origin(awaited, since, to);
        if (from == nullptr) continue;
        if (awaited == Slope::Fall) findings.push_back(fallFinding(*from, points[to]));
        awaited = awaited == Slope::Fall ? Slope::Rise : Slope::Fall;
        since = to;
    }
}

/// For a whole sweep that has no fall.
void findFlatness(Points points, std::vector<Finding>& findings) {
    const Curve curve(points);
    for (std::size_t to = 1; to < points.size(); ++to) {
        if (curve.origin(Slope::Rise, 0, to) != nullptr) return;
    }
    const Pairs ends = pairUp(points.back().enemyWins, points.front().enemyWins);
    const Difference difference = differenceOf(ends);
    if (difference.low < -kNegligible || difference.high > kNegligible) return;
    findings.push_back(
        {.kind = FindingKind::IntelligenceMakesNoDifference,
         .message = fmt::format("Intelligence makes no difference to who wins: the enemies win "
                                "{:.1f}% at 0 and {:.1f}% at 1, and no two points differ beyond "
                                "noise.",
                                percentWon(points.front()), percentWon(points.back())),
         .battle = std::max<std::uint64_t>(ends.alikeExample, 1),
         .intelligence = points.back().intelligence});
}

/// "0.1 to 0.4, 0.9"
std::string stretchesText(Points points, std::span<const std::size_t> indexes) {
    std::vector<std::string> stretches;
    for (std::size_t i = 0; i < indexes.size(); ++i) {
        const std::string text = intelligenceText(points[indexes[i]].intelligence);
        if (i == 0 || indexes[i - 1] + 1 != indexes[i]) {
            stretches.push_back(text);
        } else if (i + 1 == indexes.size() || indexes[i] + 1 != indexes[i + 1]) {
            stretches.back() += " to " + text;
        }
    }
    return join(stretches, ", ");
}

void mergePointFindings(const Fight& fight, Points points, std::vector<Finding>& findings) {
    struct Merged {
        Finding first;
        std::vector<std::size_t> alsoAt;
    };
    std::vector<Merged> merged;
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (Finding& finding : findingsOf(fight, points[i].tally)) {
            const auto same = std::ranges::find_if(merged, [&](const Merged& one) {
                return one.first.kind == finding.kind && one.first.subject == finding.subject;
            });
            finding.intelligence = points[i].intelligence;
            if (same == merged.end()) {
                merged.push_back({std::move(finding)});
            } else {
                same->alsoAt.push_back(i);
            }
        }
    }
    findings.reserve(findings.size() + merged.size());
    for (auto& [finding, alsoAt] : merged) {
        finding.message = fmt::format(
            "At intelligence {}: {}{}", intelligenceText(*finding.intelligence), finding.message,
            alsoAt.empty() ? "" : " Likewise at " + stretchesText(points, alsoAt) + ".");
        findings.push_back(std::move(finding));
    }
}

}  // namespace

std::vector<Finding> findingsOf(const Fight& fight, Points points) {
    std::vector<Finding> findings;
    if (points.size() >= 2) {
        findFalls(points, findings);
        // A sweep that was stopped cannot speak for the whole range.
        if (findings.empty() && points.back().intelligence == 1) findFlatness(points, findings);
    }
    mergePointFindings(fight, points, findings);
    return findings;
}

}  // namespace foe
