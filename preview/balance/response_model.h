#pragma once

#include <span>
#include <vector>

#include "balance/tuner.h"

namespace foe {

/// How far each dial is from its original, in strides: at intelligence 0 and at 1, dial by dial.
using Offsets = std::vector<double>;

/// A dial's offset at an intelligence, which is all that the win rate there depends on.
double offsetAt(std::span<const double> offsets, std::size_t dial, double intelligence);

/// The win rates at the targets, with the dials at some offsets.
struct Probe {
    Offsets offsets;
    std::vector<double> winRates;
    /// At each target.
    double battles = 0;
};

/// How the win rates answer to the dials near one probe: for each target, the log odds as a
/// parabola in each dial. Simulated win rates are too rough to search on directly, since any change
/// reshuffles some battles; this is smooth, and costs nothing to ask.
class ResponseModel {
public:
    /// `around` holds two probes for each dial, with that one moved down and moved up.
    ResponseModel(std::span<const TuneTarget> targets, Probe centre, std::span<const Probe> around);

    /// Makes it agree with a better measurement, and keeps its slopes.
    void anchor(const Probe& probe);
    double winRate(std::size_t target, std::span<const double> offsets) const;

    /// By NLopt: the offsets within a box that best meet the targets while staying near `home`.
    Offsets solve(const Offsets& start, const Offsets& least, const Offsets& most,
                  const Offsets& home, double tolerance) const;

private:
    struct Parabola {
        double slope = 0;
        double bend = 0;
    };
    struct Response {
        TuneTarget target;
        double level = 0;
        std::vector<Parabola> dials;
    };

    double logOdds(const Response& response, std::span<const double> offsets) const;

    Offsets centre_;
    std::vector<Response> responses_;
};

}  // namespace foe
