#pragma once

#include "model_reader/mesh.h"

namespace foe {

/// Draws a mesh, which must not be empty, as large as it fits. It needs no graphics card.
Thumbnail drawThumbnail(const Mesh& mesh, double ground);

}  // namespace foe
