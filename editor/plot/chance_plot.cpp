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

struct Room {
    double height = 0;
    Scalar::Key middle;
};

/// The tallest box, `steps` wide, that fits in a band.
Room mostRoom(const std::vector<double>& chances, const std::vector<double>& tops,
              std::size_t steps) {
    Room most;
    for (std::size_t first = 0; first + steps < tops.size(); ++first) {
        double top = 1;
        double bottom = 0;
        for (std::size_t point = first; point <= first + steps; ++point) {
            top = std::min(top, tops[point]);
            bottom = std::max(bottom, tops[point] - chances[point]);
        }
        if (top - bottom > most.height)
            most = {top - bottom,
                    {intelligenceAt(2 * first + steps, tops.size()) / 2, (top + bottom) / 2}};
    }
    return most;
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

// A label lies wholly in its band, so that no two meet. It is shortened until it fits, or left to
// the tooltip.
void ChancePlot::addLabel(const ChanceLine& line, const std::vector<double>& tops) {
    constexpr double kLeastHeight = 11;
    constexpr int kLeastWidth = 48;
    constexpr int kPadding = 6;
    constexpr QSize kAxes{64, 44};
    const QSize area = (size() - kAxes).expandedTo({1, 1});
    const double step = area.width() * intelligenceAt(1, tops.size());
    const QFontMetrics metrics(plot().xAxis->labelFont());
    const QString text = qt(line.label);
    const int whole = metrics.horizontalAdvance(text) + 1;
    for (int width = whole; width >= std::min(whole, kLeastWidth); width = width * 5 / 6) {
        const Room room = mostRoom(line.chances, tops,
                                   static_cast<std::size_t>(std::ceil((width + kPadding) / step)));
        if (room.height * area.height() < kLeastHeight) continue;
        addText(metrics.elidedText(text, Qt::ElideMiddle, width), theme().text, room.middle,
                Qt::AlignCenter);
        return;
    }
}

}  // namespace foe
