#pragma once

#include "plot/intelligence_plot.h"
#include "report/curves.h"

namespace foe {

/// The colour of a study's line, wherever it is shown.
QColor colourOf(ChartLine::Role role);

/// One quantity of a study over intelligence, with its 95% intervals. Its lines are named `own`,
/// `rival` and `playtest`, and the wanted band's upper edge `wanted`.
class SweepPlot : public IntelligencePlot {
    Q_OBJECT

public:
    explicit SweepPlot(const char* name = "sweepPlot");

    void setLines(std::vector<ChartLine> lines, Quantity quantity);

signals:
    /// It was clicked or dragged over.
    void intelligencePicked(double intelligence);

protected:
    void draw() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void drawLine(const ChartLine& line);
    void drawKey();

    std::vector<ChartLine> lines_;
    Quantity quantity_ = Quantity::WinRate;
};

}  // namespace foe
