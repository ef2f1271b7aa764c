#pragma once

#include "assets/assets.h"
#include "base/problem.h"

/// An arena has two layers: the tiles that are painted, and those that its props were baked into.
namespace foe {

/// Of two roles on one tile, the one that ranks higher counts: a door, then what stops feet, what
/// stops sight, what gives cover, what hurts, what slows, and what keeps fights away.
double rankOf(const CombatRole& role);

/// The symbol that stands for a role in an arena. If there is none, one is added to its legend.
Result<char> symbolFor(Arena& arena, const std::string& id, const CombatRole& role);

/// Whether the role that a symbol stands for does.
bool blocksMovement(const Assets& assets, const Arena& arena, char symbol);

/// The two layers as one. Baked rows that do not match the painted ones in size are left out.
std::vector<std::string> mergedTiles(const Assets& assets, const Arena& arena);

}  // namespace foe
