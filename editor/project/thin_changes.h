#pragma once

#include "base/value.h"

/// An undo step holds whole assets, and one of those can have 20,000 entries of which one changed.
namespace foe {

/// A copy of an asset's fields before a change. Both it and `after` are left without the entries
/// that their long lists have in common.
Value thinned(const Value& before, Value& after);

/// One side made whole again, from the other as a whole.
Value filled(Value thin, Value other);

}  // namespace foe
