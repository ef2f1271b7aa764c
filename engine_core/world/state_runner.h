#pragma once

#include "world/self.h"

/// Takes an agent through its state tree.
namespace foe {

/// Enters its first state, unless it is in one.
void startTree(const Self& self);
/// Runs its evaluators, its transitions and its tasks, for the ticks that have passed.
void runTree(const Self& self, Tick ticks);
/// Takes the first transition that waits for an event, at once. It gives the state that the
/// transition names, or `kNoIndex` if none applies.
Index answerAtOnce(const Self& self, Trigger event);
/// Puts it in a state of its tree, whatever the checks.
void enterState(const Self& self, Index state, Index cause);
/// Finds its archetype, its tree and its states in the pack. It leaves those that are gone.
void bindToPack(const Pack& pack, Resident& resident);

}  // namespace foe
