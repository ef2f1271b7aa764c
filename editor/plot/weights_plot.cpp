#include "plot/weights_plot.h"

#include <qcustomplot.h>

#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

constexpr int kLabelMargin = 168;

}  // namespace

WeightsPlot::WeightsPlot() : IntelligencePlot("weightsPlot") {
    setMinimumSize(300, 200);
    plot().axisRect()->setMinimumMargins({0, 10, kLabelMargin, 0});
    // Queued, since picking redraws, which deletes the thing that was clicked.
    const auto later = [this](const QObject* clicked) {
        if (clicked->objectName().isEmpty()) return;
        QMetaObject::invokeMethod(
            this, [this, path = clicked->objectName().toStdString()] { emit picked(path); },
            Qt::QueuedConnection);
    };
    connect(&plot(), &QCustomPlot::plottableClick, this, later);
    connect(&plot(), &QCustomPlot::itemClick, this, later);
}

void WeightsPlot::setScalars(std::vector<ProfileScalar> scalars) {
    scalars_ = std::move(scalars);
    redraw();
}

void WeightsPlot::highlight(const std::string& path) {
    if (std::exchange(highlighted_, path) != path) redraw();
}

void WeightsPlot::draw() {
    const auto chosen = std::ranges::find(scalars_, highlighted_, &ProfileScalar::path);
    std::vector<const ProfileScalar*> shown;
    for (const ProfileScalar& one : scalars_) {
        if (!one.isProminent || one.path == highlighted_) continue;
        QColor colour = termColour(one.term());
        if (chosen != scalars_.end()) colour.setAlphaF(0.4F);
        addLine(one.scalar, QPen(colour, 1.8), one.path);
        shown.push_back(&one);
    }
    if (chosen != scalars_.end()) {
        const QColor colour = termColour(chosen->term());
        if (chosen->inherited && *chosen->inherited != chosen->scalar)
            addLine(*chosen->inherited, QPen(colour, 1.2, Qt::DashLine));
        addLine(chosen->scalar, QPen(colour, 3), chosen->path);
        shown.push_back(&*chosen);
    }
    plot().yAxis->setRange(0, 0.1);
    for (int i = 0; i < plot().graphCount(); ++i) plot().graph(i)->rescaleValueAxis(true);
    plot().yAxis->scaleRange(1.12);
    addLabels(std::move(shown));
}

// Each label stands level with the end of its line, unless that would overlap its neighbour.
void WeightsPlot::addLabels(std::vector<const ProfileScalar*> shown) {
    std::ranges::stable_sort(shown, std::greater<>(),
                             [](const ProfileScalar* one) { return one->scalar.at(1); });
    const QCPRange range = plot().yAxis->range();
    const double gap = range.size() * fontMetrics().height() / std::max(height() - 50, 50);
    std::vector<double> levels;
    levels.reserve(shown.size());
    for (const ProfileScalar* one : shown)
        levels.push_back(
            std::min(one->scalar.at(1), levels.empty() ? range.upper : levels.back() - gap));
    double floor = range.lower;
    for (std::size_t i = shown.size(); i-- > 0;) {
        const ProfileScalar& one = *shown[i];
        const double level = std::max(levels[i], floor);
        floor = level + gap;
        QCPItemText* label =
            addText(qt(one.label) + QString("  %1").arg(one.scalar.at(intelligence()), 0, 'f', 2),
                    termColour(one.term()), {1.02, level}, Qt::AlignLeft | Qt::AlignVCenter);
        QFont labelFont = font();
        labelFont.setPixelSize(12);
        labelFont.setBold(one.path == highlighted_);
        label->setFont(labelFont);
        label->setObjectName(qt(one.path));
    }
}

}  // namespace foe
