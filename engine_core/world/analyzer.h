#pragma once

#include "world/self.h"

namespace foe {

/// Ranks the units that an agent is sure of, and gives it its target and its alert level.
void analyze(const Self& self);

}  // namespace foe
