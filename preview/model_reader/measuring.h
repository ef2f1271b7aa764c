#pragma once

#include "model_reader/mesh.h"

namespace foe {

/// The Y at which a model of a pack stands. That is 0, unless its origin is plainly not at its
/// foot.
double groundUnder(const Bounds& bounds);

/// Cuts a mesh, which must not be empty, into slices of `side` × `side` cells.
Shape measure(const Mesh& mesh, double ground, int side = 32);

}  // namespace foe
