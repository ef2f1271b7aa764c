#pragma once

#include <span>

#include "assets/scalar.h"

/// The edits that a designer makes to a scalar. Each leaves it well formed.
namespace foe {

/// A computed number as someone would type it.
double tidy(double number);

/// In another shape, keeping what that shape can: a curve's keys, a range's ends, or the middle.
Scalar reshaped(const Scalar& scalar, Scalar::Shape shape);

/// The point on a curve in the middle of the widest stretch that has no key.
Scalar::Key widestGapIn(const Scalar& curve);
/// A curve with a new key there.
Scalar withKeyAdded(const Scalar& curve);

/// A curve with one key at another intelligence, which may take it past its neighbours.
Scalar withKeyMoved(Scalar curve, std::size_t key, double intelligence);

/// A scalar with one of its keys singled out.
struct KeyedScalar {
    Scalar scalar;
    std::size_t key = 0;
};

/// With a new key, which makes a constant or a range a smooth curve. A key at that very
/// intelligence takes the value instead.
KeyedScalar withKeyAt(const Scalar& scalar, Scalar::Key key);
/// With one key put elsewhere, within 0 to 1 and the values' limits. Only a curve's keys move
/// sideways.
KeyedScalar withKeyPlaced(Scalar scalar, std::size_t key, Scalar::Key place, double least,
                          double most);
/// Without one key, unless it is no curve or that is its last.
KeyedScalar withKeyRemoved(Scalar scalar, std::size_t key);

/// A ready shape, whose values run from 0 to 1.
struct CurvePreset {
    const char* label;
    Scalar shape;
};
std::span<const CurvePreset> curvePresets();
/// A preset stretched over the scalar's own values, or over 0 to its one value if it is level.
Scalar withPreset(const Scalar& scalar, const CurvePreset& preset, double least, double most);

}  // namespace foe
