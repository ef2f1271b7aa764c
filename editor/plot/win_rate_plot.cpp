#include "plot/win_rate_plot.h"

#include <qcustomplot.h>

#include "look/theme.h"

namespace foe {

WinRatePlot::WinRatePlot() : IntelligencePlot("winRatePlot") {
    plot().setAttribute(Qt::WA_TransparentForMouseEvents);
    showPercentages(25);
}

void WinRatePlot::setRates(std::vector<Rate> rates, std::vector<Rate> other,
                           const QString& otherLabel) {
    rates_ = std::move(rates);
    other_ = std::move(other);
    otherLabel_ = otherLabel;
    redraw();
}

QCPGraph* WinRatePlot::addSeries(const std::vector<Rate>& rates, double Rate::* part,
                                 const QPen& pen, const char* name) {
    QCPGraph* graph = plot().addGraph();
    graph->setObjectName(name);
    graph->setPen(pen);
    for (std::size_t i = 0; i < rates.size(); ++i)
        graph->addData(static_cast<double>(i) / static_cast<double>(rates.size() - 1),
                       rates[i].*part);
    return graph;
}

void WinRatePlot::draw() {
    plot().yAxis->setRange(-0.02, 1.02);
    if (rates_.empty()) return;
    QColor band = theme().accent;
    band.setAlpha(55);
    QCPGraph* high = addSeries(rates_, &Rate::high, Qt::NoPen, "");
    high->setBrush(band);
    high->setChannelFillGraph(addSeries(rates_, &Rate::low, Qt::NoPen, ""));
    if (!other_.empty()) {
        addSeries(other_, &Rate::value, QPen(theme().muted, 1.5, Qt::DashLine), "other");
        // The key goes in a corner that the lines leave free.
        const bool isLow = std::max(rates_[1].value, other_[1].value) < 0.6;
        addText("- -  " + otherLabel_, theme().muted, {0, isLow ? 1.0 : 0.0},
                Qt::AlignLeft | (isLow ? Qt::AlignTop : Qt::AlignBottom));
    }
    addSeries(rates_, &Rate::value, QPen(theme().accent, 2), "rate");
}

void WinRatePlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void WinRatePlot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::LeftButton)
        emit intelligencePicked(std::round(pointAt(event->position()).intelligence * 100) / 100);
}

}  // namespace foe
