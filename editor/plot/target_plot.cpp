#include "plot/target_plot.h"

#include <qcustomplot.h>

#include "look/theme.h"

namespace foe {

void TargetPlot::setTargets(std::vector<TuneTarget> targets) {
    targets_ = std::move(targets);
    redraw();
}

void TargetPlot::draw() {
    // No one intelligence is being previewed, so the marker goes.
    plot().clearItems();
    SweepPlot::draw();
    QCPGraph* graph = plot().addGraph();
    graph->setObjectName("target");
    graph->setPen(QPen(theme().text, 2));
    graph->setScatterStyle({QCPScatterStyle::ssCircle, QPen(theme().text, 2), Qt::NoBrush, 15});
    for (const TuneTarget& target : targets_) graph->addData(target.intelligence, target.winRate);
}

TuneTarget TargetPlot::targetAt(QPointF pixel) const {
    const Scalar::Key point = pointAt(pixel);
    return {std::clamp(std::round(point.intelligence * 20) / 20, 0.0, 1.0) + 0.0,
            std::clamp(std::round(point.value * 100) / 100, 0.0, 1.0) + 0.0};
}

void TargetPlot::mousePressEvent(QMouseEvent* event) {
    const double level = targetAt(event->position()).intelligence;
    const auto nearest = std::ranges::find_if(
        targets_, [&](const TuneTarget& one) { return std::abs(one.intelligence - level) < 0.03; });
    dragged_ = static_cast<std::size_t>(nearest - targets_.begin());
    mouseMoveEvent(event);
}

void TargetPlot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::LeftButton)
        emit targetPlaced(dragged_, targetAt(event->position()));
}

}  // namespace foe
