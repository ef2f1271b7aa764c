#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "balance/findings.h"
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

/// The rules of the enemies' profiles that start or stop between two points, as sentences. If one
/// starts, `shown` becomes the first decision that such a rule bore on.
std::string changesBetween(const Fight& fight, const SweepPoint& before, const SweepPoint& after,
                           std::optional<Sighting>& shown) {
    std::set<std::string> sentences;
    const auto look = [&](const std::vector<CompiledRule>& rules,
                          const std::map<Index, UseTally>& uses, bool isLater) {
        for (const auto& [position, use] : uses) {
            if (position >= rules.size() || use.uses == 0) continue;
            const Rule& rule = *rules[position].spec;
            if (isLater && rule.from > before.intelligence)
                shown = std::min(shown.value_or(use.firstUse), use.firstUse);
            if (isLater ? rule.from > before.intelligence : rule.to < after.intelligence)
                sentences.insert(fmt::format(" The rule {} {} at {}.", inQuotes(rule.label()),
                                             isLater ? "starts" : "ends",
                                             intelligenceText(isLater ? rule.from : rule.to)));
        }
    };
    for (const SweepPoint* point : {&before, &after}) {
        for (const auto& [profile, own] : point->tally.profiles) {
            const Tactics& tactics = fight.pack->tactics(profile);
            look(tactics.rules, own.rules, point == &after);
            for (const CompiledPhase& phase : tactics.phases) {
                if (point->tally.phases.contains(phase.scene))
                    look(phase.rules, point->tally.phases.at(phase.scene).rules, point == &after);
            }
        }
    }
    return join({sentences.begin(), sentences.end()}, "");
}

Finding fallFinding(const Fight& fight, const SweepPoint& from, const SweepPoint& to) {
    std::optional<Sighting> shown;
    const std::string changes = changesBetween(fight, from, to, shown);
    return {
        .kind = FindingKind::SmarterPlaysWorse,
        .title = "Smarter plays worse from " + intelligenceText(to.intelligence),
        .detail = fmt::format("The enemies win {:.1f}% there, and {:.1f}% at {}.{}", percentWon(to),
                              percentWon(from), intelligenceText(from.intelligence), changes),
        .sighting = shown.value_or(Sighting{pairUp(from.enemyWins, to.enemyWins).onlyFirstExample}),
        .intelligence = to.intelligence};
}

/// One finding for each fall. A fall lasts until the curve has risen again.
void findFalls(const Fight& fight, Points points, std::vector<Finding>& findings) {
    const Curve curve(points);
    Slope awaited = Slope::Fall;
    std::size_t since = 0;
    for (std::size_t to = 1; to < points.size(); ++to) {
        const SweepPoint* from = curve.origin(awaited, since, to);
        if (from == nullptr) continue;
        if (awaited == Slope::Fall) findings.push_back(fallFinding(fight, *from, points[to]));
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
         .title = "Intelligence makes no difference to who wins",
         .detail = fmt::format("The enemies win {:.1f}% at 0 and {:.1f}% at 1, and no two points "
                               "differ beyond noise.",
                               percentWon(points.front()), percentWon(points.back())),
         .sighting = {std::max<std::uint64_t>(ends.alikeExample, 1)},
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

/// Only where the whole interval is outside.
std::optional<Finding> bandFinding(const WantedBand& wanted, const SweepPoint& point) {
    const double level = point.intelligence;
    const Rate rate = estimateOf(point.tally);
    const bool isHard = rate.low > wanted.band.high.at(level);
    if (!wanted.holdsAt(level) || (!isHard && rate.high >= wanted.band.low.at(level)))
        return std::nullopt;
    const Winner winner = isHard ? Winner::Enemies : Winner::Party;
    return Finding{
        FindingKind::OutsideBand,
        isHard ? "The fight is harder than wanted" : "The fight is easier than wanted",
        fmt::format("The enemies win {}, where {} is wanted.", valueText(rate.value),
                    wanted.textAt(level)),
        {std::max<std::uint64_t>(point.tally.firstEnding[static_cast<std::size_t>(winner)], 1)},
        isHard ? "hard" : "easy"};
}

/// A rule or a phase is at fault only if no intelligence brings it about.
bool holdsThroughout(const Finding& finding, const std::vector<Finding>& overall) {
    return (finding.kind != FindingKind::RuleNeverFires &&
            finding.kind != FindingKind::PhaseNeverReached) ||
           std::ranges::any_of(overall, [&](const Finding& one) {
               return one.kind == finding.kind && one.subject == finding.subject;
           });
}

void mergePointFindings(const Series& series, Points points, std::vector<Finding>& findings) {
    struct Merged {
        Finding first;
        std::vector<std::size_t> seenAt;
    };
    std::vector<Merged> merged;
    Tally all;
    for (std::size_t i = 0; i < points.size(); ++i) {
        all.add(points[i].tally);
        std::vector<Finding> own = findingsOf(series.fight, points[i].tally);
        if (auto outside = series.band ? bandFinding(*series.band, points[i]) : std::nullopt)
            own.insert(own.begin(), std::move(*outside));
        for (Finding& finding : own) {
            auto same = std::ranges::find_if(merged, [&](const Merged& one) {
                return one.first.kind == finding.kind && one.first.subject == finding.subject;
            });
            finding.intelligence = points[i].intelligence;
            if (same == merged.end()) same = merged.insert(same, {std::move(finding)});
            same->seenAt.push_back(i);
        }
    }
    const std::vector<Finding> overall = findingsOf(series.fight, all);
    for (auto& [finding, seenAt] : merged) {
        if (!holdsThroughout(finding, overall)) continue;
        if (seenAt.size() < points.size())
            finding.title += " at intelligence " + stretchesText(points, seenAt);
        if (seenAt.size() > 1)
            finding.detail +=
                " (Measured at intelligence " + intelligenceText(*finding.intelligence) + ".)";
        findings.push_back(std::move(finding));
    }
}

}  // namespace

std::vector<Finding> findingsOf(const Series& series) {
    // A study that was stopped may not have come to its last points.
    const auto unplayed = std::ranges::find_if(
        series.points, [](const SweepPoint& point) { return point.tally.battles == 0; });
    const Points points(series.points.begin(), unplayed);
    std::vector<Finding> findings;
    if (points.size() >= 2) {
        findFalls(series.fight, points, findings);
        if (findings.empty() && points.back().intelligence == 1) findFlatness(points, findings);
    }
    mergePointFindings(series, points, findings);
    return findings;
}

}  // namespace foe
