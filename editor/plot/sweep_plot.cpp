#include "plot/sweep_plot.h"

#include <ranges>

#include <qcustomplot.h>

#include "look/theme.h"
#include "look/widgets.h"

namespace foe {

QColor colourOf(ChartLine::Role role) {
    return std::array{theme().accent, QColor(theme().dark ? 0xe69f00 : 0xb36b00), QColor(0xcc79a7),
                      QColor(0x009e73)}[static_cast<std::size_t>(role)];
}

SweepPlot::SweepPlot(const char* name) : IntelligencePlot(name) {
    plot().setAttribute(Qt::WA_TransparentForMouseEvents);
}

void SweepPlot::setLines(std::vector<ChartLine> lines, Quantity quantity) {
    lines_ = std::move(lines);
    quantity_ = quantity;
    redraw();
}

void SweepPlot::draw() {
    const double top = chartTop(lines_, quantity_);
    plot().yAxis->setRange(-0.02 * top, 1.02 * top);
    if (quantity_ == Quantity::WinRate) {
        showPercentages(25);
    } else {
        const auto quarters = QSharedPointer<QCPAxisTickerFixed>::create();
        quarters->setTickStep(top / 4);
        plot().yAxis->setTicker(quarters);
    }
    for (const ChartLine& line : lines_) drawLine(line);
    drawKey();
}

void SweepPlot::drawLine(const ChartLine& line) {
    const QColor colour = colourOf(line.role);
    const char* name =
        std::array{"own", "rival", "playtest", "wanted"}[static_cast<std::size_t>(line.role)];
    const auto add = [&](double Rate::* part) {
        QCPGraph* graph = plot().addGraph();
        graph->setPen(Qt::NoPen);
        for (const auto& [level, rate] : line.points) graph->addData(level, rate.*part);
        return graph;
    };
    const bool isJoined = line.role != ChartLine::Role::Playtest && line.points.size() > 1;
    if (isJoined) {
        QColor band = colour;
        band.setAlpha(line.role == ChartLine::Role::Wanted ? 40 : 60);
        QCPGraph* high = add(&Rate::high);
        high->setBrush(band);
        high->setChannelFillGraph(add(&Rate::low));
        if (line.role == ChartLine::Role::Wanted) return high->setObjectName(name);
    }
    QCPGraph* graph = add(&Rate::value);
    graph->setObjectName(name);
    if (isJoined)
        return graph->setPen(
            QPen(colour, 2, line.role == ChartLine::Role::Rival ? Qt::DashLine : Qt::SolidLine));
    graph->setScatterStyle({QCPScatterStyle::ssDisc, colour, 8});
    for (const auto& [level, rate] : line.points) {
        auto* whisker = new QCPItemLine(&plot());
        whisker->setPen(QPen(colour, 1.5));
        whisker->start->setCoords(level, rate.low);
        whisker->end->setCoords(level, rate.high);
    }
}

// It stands in a row above the plot, where it hides no line and passes for no result.
void SweepPlot::drawKey() {
    constexpr int kKeyHeight = 24;
    const int widest =
        std::max(40, (width() - 60) / std::max(1, static_cast<int>(lines_.size())) - 30);
    plot().axisRect()->setMinimumMargins({0, kKeyHeight, 8, 0});
    double left = 0;
    for (const ChartLine& line : std::views::reverse(lines_)) {
        const char* mark =
            std::array{"—  ", "- -  ", "●  ", "■  "}[static_cast<std::size_t>(line.role)];
        QCPItemText* text = addText({}, colourOf(line.role), {}, Qt::AlignLeft | Qt::AlignTop);
        const QFontMetrics metrics(text->font());
        text->setText(mark + metrics.elidedText(qt(line.label), Qt::ElideRight, widest));
        text->position->setType(QCPItemPosition::ptAbsolute);
        text->position->setCoords(kKeyHeight + 12 + left, 0);
        left += metrics.horizontalAdvance(text->text()) + 16;
    }
}

void SweepPlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void SweepPlot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::LeftButton)
        emit intelligencePicked(
            std::clamp(std::round(pointAt(event->position()).intelligence * 10) / 10, 0.0, 1.0));
}

}  // namespace foe
