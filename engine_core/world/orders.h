#pragma once

#include "world/self.h"

namespace foe {

/// An order reaches the agent that it names, which answers it at once: whatever its old state was
/// doing has stopped when this returns.
OrderOutcome receiveOrder(const Self& self, const Order& order);

}  // namespace foe
