#pragma once

#include "world/self.h"

/// What the tasks of a state tree do. A body does one thing at a time, so one task has it.
namespace foe {

/// Runs the tasks of an agent's active states, for the ticks that have passed.
void runTasks(const Self& self, Tick ticks);
/// Runs only those that take no time.
void runInstantTasks(const Self& self);
/// What an agent with no tree does: it goes where the game sent it; or it fights, and goes home.
void runUnscripted(const Self& self, Tick ticks);
/// Takes the body from the task that has it, and cancels its move, its attack and its tokens.
void freeBody(const Self& self);

}  // namespace foe
