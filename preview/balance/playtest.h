#pragma once

#include <string>
#include <vector>

#include "io/progress.h"
#include "tally/tally.h"

namespace foe {

class LogSource;

/// The battles of a log that were fought near one intelligence.
struct PlaytestPoint {
    /// Their mean.
    double intelligence = 0;
    /// Only who won, and the rounds.
    Tally tally;
};

/// How real battles went, to set beside simulated ones.
struct Playtest {
    std::string label;
    std::vector<PlaytestPoint> points;
};

/// The finished battles of a log, grouped by the enemies' intelligence to the nearest tenth: those
/// of an encounter, by its id or its name, or all of them if none is. Throws `Failure` if there are
/// none at all.
Playtest playtestOf(const LogSource& log, const std::string& label, const std::string& encounter,
                    const ProgressHook& progress = {});

}  // namespace foe
