#pragma once

#include "project/project.h"

/// What the state tree editor does to a tree. States are given by their positions in its list.
namespace foe {

/// The tree's fields once a copy of it has been edited. Throws `Failure` if it is absent or broken.
Value withTreeEdited(const Project& project, const std::string& id,
                     const std::function<void(StateTree&)>& edit);

/// Adds a state as the last within another, or with `kNoIndex`, at the top. It gives its position.
Index addState(StateTree& tree, Index parent);
/// With the states within it, and the transitions that lead to any of them.
void removeState(StateTree& tree, Index state);
/// Swaps it with the state before or after it within the same one. It gives its new position.
Index moveState(StateTree& tree, Index state, bool isEarlier);
/// An id that was never chosen follows the name.
void nameState(StateTree& tree, Index state, const std::string& name);
/// All that refers to it follows. Throws `Failure` if the id is taken or cannot be one.
void setStateId(StateTree& tree, Index state, const std::string& id);

/// "Go to home", "Wait 2 s".
std::string taskText(const Assets& assets, const StateTask& task);

}  // namespace foe
