#pragma once

#include "world/self.h"

/// What a state tree can ask about its agent.
namespace foe {

/// Brings the evaluators of its tree up to date, for the ticks that have passed.
void evaluate(const Self& self, Tick ticks);
bool allHold(const Self& self, std::span<const CompiledCheck> checks);
bool isPastLeash(const Self& self);

}  // namespace foe
