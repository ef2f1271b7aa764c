#pragma once

#include "balance/study.h"

namespace foe {

/// What a chart of a study draws, in the studio and in a report alike.
struct ChartLine {
    enum class Role : std::uint8_t { Own, Rival, Playtest, Wanted };

    struct Point {
        double intelligence = 0;
        Rate rate;
    };

    Role role = Role::Own;
    std::string label;
    std::vector<Point> points;
};

/// Back to front. A wanted band has only its `low` and `high`, and a log tells only who won and in
/// how many rounds.
std::vector<ChartLine> chartLinesOf(const Study& study, Quantity quantity);

/// A round number that no line goes above, and that divides well by four.
double chartTop(std::span<const ChartLine> lines, Quantity quantity);

}  // namespace foe
