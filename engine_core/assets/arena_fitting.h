#pragma once

#include "assets/assets.h"

/// Keeping what is on an arena in step with its tiles, for importers and editors.
namespace foe {

/// Moves its starting tiles, its goal and its combat areas.
void shiftContents(Arena& arena, Tile by);

/// Gives it another size, with its tiles, heights and contents moved by so many tiles. New tiles
/// are open ground. Its props stay, and its baked tiles go.
void resize(Arena& arena, int width, int height, Tile shift = {});

/// Removes the marked tiles that are outside it or blocked, cuts its combat areas down to it, and
/// drops heights and baked tiles of another size. It says what went, but for those baked tiles.
std::vector<std::string> dropStrays(const Assets& assets, Arena& arena);

/// An id, made from a name that may be empty, that none of its combat areas has.
std::string freeAreaId(const Arena& arena, std::string_view name);

}  // namespace foe
