#pragma once

#include "balance/rehearsal.h"
#include "plot/intelligence_plot.h"

namespace foe {

/// A line for each player of a rehearsal, battle by battle, named by its key.
class RehearsalPlot : public IntelligencePlot {
public:
    enum class Shows : std::uint8_t { Intelligence, PartyWins };

    explicit RehearsalPlot(Shows shows);

    void setPlayers(std::vector<RehearsedPlayer> players);

protected:
    void draw() override;

private:
    Shows shows_;
    std::vector<RehearsedPlayer> players_;
};

}  // namespace foe
