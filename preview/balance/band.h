#pragma once

#include "assets/encounter.h"
#include "balance/batch.h"
#include "balance/statistics.h"

namespace foe {

/// An encounter's band of enemy win rates, and where it holds.
struct WantedBand {
    WinRateBand band;
    /// The encounter's own, which is the only one at which two constants hold.
    double intelligence = 0.5;

    bool isShaped() const {
        return band.low.shape != Scalar::Shape::Constant ||
               band.high.shape != Scalar::Shape::Constant;
    }
    bool holdsAt(double level) const { return isShaped() || level == intelligence; }
    /// Where it is checked: its own intelligence, or else each quarter and each key.
    std::vector<double> checkpoints() const;
    /// "40% to 60%"
    std::string textAt(double level) const;
};

/// Nothing if the encounter wants none.
std::optional<WantedBand> wantedBandOf(const Encounter& encounter);

struct BandPoint {
    double intelligence = 0;
    Tally tally;
    bool holds = false;
};

struct BandVerdict {
    std::vector<BandPoint> points;
    bool holds = true;
    std::string message;
};

/// Plays each checkpoint until its interval is clear of the band's edges, or `settings.battles`
/// are played, and then goes by the measured rate.
BandVerdict checkBand(const Fight& fight, const WantedBand& wanted, const BatchSettings& settings);

}  // namespace foe
