#include "plot/rehearsal_plot.h"

#include <qcustomplot.h>

#include "look/widgets.h"
#include "plot/sweep_plot.h"

namespace foe {

RehearsalPlot::RehearsalPlot(Shows shows)
    : IntelligencePlot(shows == Shows::Intelligence ? "rehearsedIntelligence" : "rehearsedWins"),
      shows_(shows) {
    plot().xAxis->setLabel("Battle");
    if (shows == Shows::PartyWins) showPercentages(25);
}

void RehearsalPlot::setPlayers(std::vector<RehearsedPlayer> players) {
    players_ = std::move(players);
    redraw();
}

void RehearsalPlot::draw() {
    // One battle's wins say more of its encounter than of the player, so they are smoothed.
    constexpr std::size_t kSmoothing = 6;
    plot().clearItems();
    const std::size_t battles = players_.empty() ? 100 : players_.front().battles.size();
    plot().xAxis->setRange(0, static_cast<double>(battles) + 1);
    plot().yAxis->setRange(-0.03, 1.16);
    for (std::size_t p = 0; p < players_.size(); ++p) {
        const RehearsedPlayer& player = players_[p];
        QColor colour = colourOf(static_cast<ChartLine::Role>(p % 4));
        const auto add = [&](const std::function<double(std::size_t)>& value) {
            QCPGraph* graph = plot().addGraph();
            graph->setPen(Qt::NoPen);
            for (std::size_t i = 0; i < battles; ++i)
                graph->addData(static_cast<double>(i + 1), value(i));
            return graph;
        };
        QCPGraph* line = add([&](std::size_t i) {
            if (shows_ == Shows::Intelligence) return player.battles[i].intelligence.value;
            return player.over(i - std::min(i, kSmoothing), std::min(battles, i + kSmoothing + 1))
                .partyWinRate;
        });
        line->setObjectName(qt(player.key));
        line->setPen(QPen(colour, 2, static_cast<Qt::PenStyle>(p % 4 + 1)));
        addText(std::array{"—  ", "- -  ", "···  ", "-·-  "}[p % 4] + qt(player.label), colour,
                {static_cast<double>(battles * p) / static_cast<double>(players_.size()), 1.16},
                Qt::AlignLeft | Qt::AlignTop);
        if (shows_ != Shows::Intelligence) continue;
        colour.setAlpha(30);
        QCPGraph* high = add([&](std::size_t i) { return player.battles[i].intelligence.high; });
        high->setBrush(colour);
        high->setChannelFillGraph(
            add([&](std::size_t i) { return player.battles[i].intelligence.low; }));
    }
}

}  // namespace foe
