#include "plot/history_plot.h"

#include <qcustomplot.h>

#include "look/theme.h"
#include "look/widgets.h"

namespace foe {

HistoryPlot::HistoryPlot() : IntelligencePlot("historyPlot") {
    plot().xAxis->setLabel("Battle");
    const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
    whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    plot().xAxis->setTicker(whole);
}

void HistoryPlot::setUpdates(std::vector<DifficultyUpdate> updates) {
    updates_ = std::move(updates);
    redraw();
}

void HistoryPlot::draw() {
    // Its axis is not intelligence, so the marker goes.
    plot().clearItems();
    const double battles = std::max(5.0, static_cast<double>(updates_.size()));
    plot().xAxis->setRange(0.5, battles + 0.5);
    plot().yAxis->setRange(-0.03, 1.12);
    QCPGraph* scores = plot().addGraph();
    scores->setLineStyle(QCPGraph::lsNone);
    scores->setScatterStyle({QCPScatterStyle::ssCircle, theme().party, 6});
    std::map<std::string, QCPGraph*> lines;
    for (std::size_t i = 0; i < updates_.size(); ++i) {
        const auto battle = static_cast<double>(i + 1);
        QCPGraph*& line = lines[stateKey(updates_[i].mode)];
        if (line == nullptr) {
            line = plot().addGraph();
            line->setObjectName(qt(stateKey(updates_[i].mode)));
            line->setPen(QPen(theme().accent, 2, static_cast<Qt::PenStyle>(lines.size())));
            line->setScatterStyle({QCPScatterStyle::ssDisc, theme().accent, 5});
        }
        line->addData(battle, updates_[i].intelligence);
        scores->addData(battle, updates_[i].score);
    }
    addText("● Intelligence", theme().accent, {0.5, 1.12}, Qt::AlignLeft | Qt::AlignTop);
    addText("○ The party's score", theme().party, {battles + 0.5, 1.12},
            Qt::AlignRight | Qt::AlignTop);
}

}  // namespace foe
