#pragma once

#include "assets/scalar.h"

/// The edits that a designer makes to a scalar. Each leaves it well formed.
namespace foe {

/// In another shape, keeping what that shape can: a curve's keys, a range's ends, or the middle.
Scalar reshaped(const Scalar& scalar, Scalar::Shape shape);

/// A curve with a new key on its line, in the middle of the widest stretch that has none.
Scalar withKeyAdded(Scalar curve);

/// A curve with one key at another intelligence, which may take it past its neighbours.
Scalar withKeyMoved(Scalar curve, std::size_t key, double intelligence);

}  // namespace foe
