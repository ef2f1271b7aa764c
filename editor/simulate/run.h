#pragma once

#include <QString>

#include "balance/batch.h"

namespace foe {

/// One press of Run: what was asked, and the results so far.
struct Run {
    enum class State : std::uint8_t { Running, Done, Cancelled };

    /// Counted from 1 since the project was opened.
    int number = 0;
    /// Who fought whom, and how well the party played.
    QString title;
    QString party;
    /// The last edit since the run before, if there was one.
    QString edit;
    double intelligence = 0;
    Fight fight;
    BatchSettings settings;
    Tally tally;
    State state = State::Running;
};

}  // namespace foe
