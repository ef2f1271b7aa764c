#pragma once

#include "difficulty/difficulty.h"
#include "plot/intelligence_plot.h"

namespace foe {

/// The enemies' intelligence after each battle, a line for each mode, over the party's scores.
class HistoryPlot : public IntelligencePlot {
public:
    HistoryPlot();

    void setUpdates(std::vector<DifficultyUpdate> updates);

protected:
    void draw() override;

private:
    std::vector<DifficultyUpdate> updates_;
};

}  // namespace foe
