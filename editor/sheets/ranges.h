#pragma once

#include "base/value.h"
#include "sheets/spelling.h"

namespace foe::sheets {

/// A formula with each range, such as "8-12", as the even roll that a designer means by it. As
/// formulas, "8-12" would be -4 and "30/30" would be 1. Two numbers that make no roll are a
/// problem.
Result<Value> withRangesRolled(const std::string& formula, DecimalMark mark, bool mayRoll);

}  // namespace foe::sheets
