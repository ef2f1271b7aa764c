#pragma once

#include "world/spawning.h"

/// A world in a saved game: JSON, with ids in place of a pack's indexes, so that it outlasts edits
/// of the pack. Attacks that are under way, tokens and a director's progress are not kept.
namespace foe {

std::string saveWorld(const Pack& pack, const Situation& situation, const Population& population);

/// Spawners that the arena has gained get their agents, and a unit that now stands in a wall is put
/// beside it.
Result<WorldState> loadWorld(const Pack& pack, std::string_view text);

}  // namespace foe
