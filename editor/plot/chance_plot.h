#pragma once

#include "explain/dilemma.h"
#include "plot/intelligence_plot.h"

namespace foe {

/// Each option's chance over intelligence, stacked. A line is named by its option, and is the top
/// of its band.
class ChancePlot : public IntelligencePlot {
public:
    ChancePlot();

    void setLines(std::vector<ChanceLine> lines, double intelligence);

protected:
    void draw() override;

private:
    void addLabel(const ChanceLine& line, const std::vector<double>& tops);

    std::vector<ChanceLine> lines_;
};

}  // namespace foe
