#pragma once

#include <functional>
#include <span>
#include <stop_token>

#include "balance/statistics.h"
#include "balance/study.h"

namespace foe {

/// How one profile's fights go through its phases.
struct PhaseResults {
    std::uint64_t battles = 0;
    /// The mean turns of one of its units before the first.
    double openingTurns = 0;
    std::vector<PhaseStatistics> phases;

    /// By its id; null if the fight had no such phase.
    const PhaseStatistics* find(const std::string& phase) const;
};

/// A fight's results at every tenth of intelligence, with as many battles at each.
struct LiveCurve {
    Fight fight;
    std::array<Tally, kSweepSteps> points;

    static double intelligenceOf(std::size_t point) {
        return static_cast<double>(point) / (kSweepSteps - 1);
    }

    std::uint64_t battles() const { return points.front().battles * kSweepSteps; }
    /// The enemies' win rate, on the line between the two nearest points.
    Rate rateAt(double intelligence) const;
    const Tally& nearest(double intelligence) const;
    /// This and `firingShare` are of the nearest point.
    PhaseResults phasesOf(const std::string& profile, double intelligence) const;
    /// Whether any enemy that starts with the profile has one of some abilities.
    bool anyPlayerHas(const std::string& profile, const std::vector<std::string>& abilities) const;
    /// The share of a profile's decisions that one of its rules bore on; nothing if that is not
    /// known.
    std::optional<double> firingShare(const std::string& profile, const std::string& rule,
                                      double intelligence) const;
};

/// Given the curves so far, and whether they are final.
using CurveListener = std::function<void(std::span<const LiveCurve> curves, bool isDone)>;

/// Sweeps some fights on the same seeds, a few battles at every point at a time, so that whole
/// curves come at once and then sharpen. It leaves a core free, and ends at 2,000 battles a point,
/// or sooner where battles are slow. The final curves do not depend on time or threads.
void sharpenCurves(std::span<const Fight> fights, const CurveListener& listener,
                   const std::stop_token& stop);

/// How far one win rate is above another, in points, if by more than their 95% intervals allow.
std::optional<int> clearLead(const Rate& one, const Rate& other);

}  // namespace foe
