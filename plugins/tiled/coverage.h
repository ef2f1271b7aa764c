#pragma once

#include "tiled/tiled_map.h"

/// Which of an arena's tiles a map's layers and objects lie on.
namespace foe::tiled {

/// The map's tiles that the arena has: all of a finite map's, or those around what an infinite one
/// holds.
Result<Chunk> frameOf(const Map& map);

/// From the frame's corner. An object has those whose middles it covers, and at least a line or
/// one.
std::vector<Tile> tilesOf(const Object& object, const Layer& layer, const Map& map,
                          const Chunk& frame);
std::vector<Tile> tilesOf(const Layer& layer, const Map& map, const Chunk& frame);

}  // namespace foe::tiled
