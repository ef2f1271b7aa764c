#pragma once

#include "model_reader/scene_file.h"
#include "props/readings.h"

namespace foe {

/// A mesh, measured and drawn.
ModelReading readingOf(const Mesh& mesh, double ground, int side = 32);

/// Sorts a level's nodes into models and their copies. Copies differ only in place, in a turn about
/// Y and somewhat in scale. Each model's ground is the surface under it. `metre` is in the level's
/// units.
Reading levelOf(const std::vector<SceneNode>& nodes, double metre);

}  // namespace foe
