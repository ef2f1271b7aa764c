#include "plot/intelligence_plot.h"

#include <qcustomplot.h>

#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

constexpr int kSamples = 200;

QFont smallOf(QFont font) {
    font.setPixelSize(11);
    return font;
}

void styleAxis(QCPAxis& axis, const QFont& font) {
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme().muted);
    axis.setTickLabelFont(font);
    axis.setLabelColor(theme().muted);
    axis.setLabelFont(font);
    axis.setLabelPadding(0);
    axis.setPadding(0);
    axis.grid()->setPen(QPen(theme().raised));
    axis.grid()->setZeroLinePen(QPen(theme().faint));
}

}  // namespace

IntelligencePlot::IntelligencePlot(const char* name) : plot_(new QCustomPlot) {
    setObjectName(name);
    setMinimumSize(200, 130);
    makeColumn(this)->addWidget(plot_);
    plot_->setLocale(QLocale::c());
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->xAxis->setLabel("Intelligence");
    plot_->xAxis->grid()->setVisible(false);
    plot_->axisRect()->setMinimumMargins({0, 8, 8, 0});
}

void IntelligencePlot::setIntelligence(double intelligence) {
    intelligence_ = intelligence;
    redraw();
}

std::optional<double> IntelligencePlot::plotted(const std::string& name,
                                                double intelligence) const {
    for (int i = 0; i < plot_->graphCount(); ++i) {
        const QCPGraph& graph = *plot_->graph(i);
        if (graph.objectName() == qt(name))
            return graph.data()->findBegin(intelligence, false)->value;
    }
    return std::nullopt;
}

std::vector<QRectF> IntelligencePlot::textBoxes() const {
    std::vector<QRectF> boxes;
    for (int i = 0; i < plot_->itemCount(); ++i) {
        if (const auto* text = qobject_cast<const QCPItemText*>(plot_->item(i)))
            boxes.push_back(
                QRectF(text->topLeft->pixelPosition(), text->bottomRight->pixelPosition()) -
                text->padding());
    }
    return boxes;
}

QPointF IntelligencePlot::pixelOf(Scalar::Key point) const {
    return {plot_->xAxis->coordToPixel(point.intelligence),
            plot_->yAxis->coordToPixel(point.value)};
}

Scalar::Key IntelligencePlot::pointAt(QPointF pixel) const {
    return {plot_->xAxis->pixelToCoord(pixel.x()), plot_->yAxis->pixelToCoord(pixel.y())};
}

void IntelligencePlot::redraw() {
    plot_->clearGraphs();
    plot_->clearItems();
    plot_->setBackground(theme().panel);
    plot_->setBufferDevicePixelRatio(devicePixelRatioF());
    styleAxis(*plot_->xAxis, smallOf(font()));
    styleAxis(*plot_->yAxis, smallOf(font()));
    plot_->xAxis->setRange(-0.02, 1.02);
    auto* marker = new QCPItemStraightLine(plot_);
    marker->setPen(QPen(theme().muted, 1.5, Qt::DotLine));
    marker->point1->setCoords(intelligence_, 0);
    marker->point2->setCoords(intelligence_, 1);
    draw();
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void IntelligencePlot::showPercentages(int step) {
    const auto percent = QSharedPointer<QCPAxisTickerText>::create();
    for (int share = 0; share <= 100; share += step)
        percent->addTick(share / 100.0, QString("%1%").arg(share));
    plot_->yAxis->setTicker(percent);
}

QCPGraph* IntelligencePlot::addLine(const Scalar& scalar, const QPen& pen,
                                    const std::string& name) {
    QCPGraph* graph = plot_->addGraph();
    graph->setObjectName(qt(name));
    graph->setPen(pen);
    graph->setAdaptiveSampling(false);
    for (int i = 0; i <= kSamples; ++i) {
        const double x = static_cast<double>(i) / kSamples;
        graph->addData(x, scalar.at(x));
    }
    return graph;
}

QCPItemText* IntelligencePlot::addText(const QString& text, const QColor& colour, Scalar::Key at,
                                       Qt::Alignment alignment) {
    auto* item = new QCPItemText(plot_);
    item->setClipToAxisRect(false);
    item->setPositionAlignment(alignment);
    item->setPadding({4, 2, 4, 2});
    item->position->setCoords(at.intelligence, at.value);
    item->setFont(smallOf(font()));
    item->setColor(colour);
    item->setText(text);
    return item;
}

void IntelligencePlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) redraw();
}

void IntelligencePlot::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

}  // namespace foe
