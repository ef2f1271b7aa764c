#pragma once

#include "balance/tuner.h"
#include "plot/sweep_plot.h"

namespace foe {

/// Where a designer draws the win rate that they want: a click adds a point, and a drag moves one.
/// Measured lines lie under it. Its own is named `target`.
class TargetPlot : public SweepPlot {
    Q_OBJECT

public:
    TargetPlot() : SweepPlot("targetPlot") {}

    void setTargets(std::vector<TuneTarget> targets);

signals:
    /// A position just past the last is a new one.
    void targetPlaced(std::size_t position, foe::TuneTarget target);

protected:
    void draw() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    TuneTarget targetAt(QPointF pixel) const;

    std::vector<TuneTarget> targets_;
    std::size_t dragged_ = 0;
};

}  // namespace foe
