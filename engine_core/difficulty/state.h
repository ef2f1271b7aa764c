#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/problem.h"

namespace foe {

/// One place in a window.
struct WindowPlace {
    double score = 0;
    /// For a loss, the encounter whose further losses share this place, until it is won.
    std::string lostAt;

    bool operator==(const WindowPlace&) const = default;
};

/// What adaptation has learnt in one mode.
struct ModeState {
    double intelligence = 0.5;
    /// How many have been reported.
    int battles = 0;
    /// Oldest first. `kLongestWindow` are kept, since the window's length may differ by zone.
    std::vector<WindowPlace> window;
    /// The losses since the last win, by encounter id.
    std::map<std::string, int> retries;

    bool operator==(const ModeState&) const = default;
};

/// All that a save game holds of adaptive difficulty. A new game's is empty.
struct DifficultyState {
    /// By `stateKey`. A mode that is absent stands at the project's starting value.
    std::map<std::string, ModeState> modes;

    bool operator==(const DifficultyState&) const = default;
};

/// Versioned JSON, which reads back as exactly the same state.
std::string writeState(const DifficultyState& state);

/// Refuses text that is not ours, too new, too old, damaged or out of range.
Result<DifficultyState> readState(std::string_view bytes);

}  // namespace foe
