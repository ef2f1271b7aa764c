#pragma once

#include <cstddef>

/// The work of baseline.cpp, a step at a time, so that it is timed as everything else is.
namespace foe::bench {

/// Makes one of its 384-option decisions.
int baselineDecision(std::size_t number);
/// Plays one of its battles, and returns the number of decisions.
int baselineBattle(std::size_t number);

}  // namespace foe::bench
