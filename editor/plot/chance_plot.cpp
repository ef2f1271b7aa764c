#include "plot/chance_plot.h"

#include <qcustomplot.h>

#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

double intelligenceAt(std::size_t point, std::size_t points) {
    return static_cast<double>(point) / static_cast<double>(points - 1);
}

/// As if it lay thinly on the panel. An opaque colour is several times as quick to fill with.
QColor tintOf(const QColor& colour) {
    const float share = theme().dark ? 0.51F : 0.41F;
    const QColor& panel = theme().panel;
    return QColor::fromRgbF(std::lerp(panel.redF(), colour.redF(), share),
                            std::lerp(panel.greenF(), colour.greenF(), share),
                            std::lerp(panel.blueF(), colour.blueF(), share));
}

}  // namespace

ChancePlot::ChancePlot() : IntelligencePlot("chancePlot") {
    setMinimumHeight(90);
    showPercentages(50);
}

void ChancePlot::setLines(std::vector<ChanceLine> lines, double intelligence) {
    lines_ = std::move(lines);
    setIntelligence(intelligence);
}

void ChancePlot::draw() {
    constexpr std::array kColoursOf{"damage", "healing", "kill", "cost", "protect", ""};
    plot().yAxis->setRange(0, 1);
    QCPGraph* below = nullptr;
    std::vector<double> tops(lines_.empty() ? 0 : lines_.front().chances.size());
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const QColor colour = tintOf(termColour(kColoursOf[std::min(i, kColoursOf.size() - 1)]));
        QCPGraph* band = plot().addGraph();
        band->setObjectName(qt(lines_[i].label));
        band->setLayer("grid");
        band->setPen(Qt::NoPen);
        band->setBrush(colour);
        for (std::size_t point = 0; point < tops.size(); ++point)
            band->addData(intelligenceAt(point, tops.size()),
                          tops[point] += lines_[i].chances[point]);
        band->setChannelFillGraph(std::exchange(below, band));
        addLabel(lines_[i], tops);
    }
    QStringList all;
    for (const ChanceLine& line : lines_) all.prepend(qt(line.label));
    setToolTip(tipOf("From the top: " + all.join("; ") + "."));
}

// It goes where its band is thickest, if there is room for it there.
void ChancePlot::addLabel(const ChanceLine& line, const std::vector<double>& tops) {
    constexpr double kLeastPixels = 11;
    constexpr int kAxisPixels = 44;
    const std::size_t margin = tops.size() / 7;
    const auto thickest =
        std::ranges::max_element(line.chances.begin() + static_cast<std::ptrdiff_t>(margin),
                                 line.chances.end() - static_cast<std::ptrdiff_t>(margin));
    if (*thickest * (height() - kAxisPixels) < kLeastPixels) return;
    const auto point = static_cast<std::size_t>(thickest - line.chances.begin());
    addText(qt(line.label), theme().text,
            {intelligenceAt(point, tops.size()), tops[point] - *thickest / 2}, Qt::AlignCenter);
}

}  // namespace foe
