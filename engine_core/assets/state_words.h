#pragma once

#include "assets/state_tree.h"

/// Checks and transitions in a designer's words.
namespace foe {

/// "it has a target, and its alert is at least searching"; empty for none.
std::string checksText(const StateTree& tree, const std::vector<StateCheck>& checks);

/// To follow "when" or "because": "it hears a noise, and it has no target".
std::string causeText(const StateTree& tree, const TreeState& from, const Transition& transition);

}  // namespace foe
