#pragma once

#include <cstdint>

#include "base/vec3.h"

namespace foe {

/// Names a unit for a whole battle. The game chooses it; 0 is nobody.
using UnitId = std::uint32_t;
inline constexpr UnitId kNobody = 0;

/// Names an option from one decision to the next, and breaks ties: the lower id wins. 0 is none.
using OptionId = std::uint64_t;

}  // namespace foe
