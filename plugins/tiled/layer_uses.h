#pragma once

#include "api/importer.h"
#include "tiled/tiled_map.h"

/// What each layer of a map is taken for: a combat role, or one of these.
namespace foe::tiled {

inline constexpr const char* kSkip = "skip";
inline constexpr const char* kPartyStarts = "party_starts";
inline constexpr const char* kEnemyStarts = "enemy_starts";
inline constexpr const char* kGoal = "goal";
inline constexpr const char* kAreas = "areas";

/// Stands for the tiles that no layer has anything on.
inline constexpr const char* kEmptyTiles = "(empty)";

std::vector<Choice> usesIn(const Assets& project);

/// Gives the objects whose class suggests another use than their layer's a layer of their own,
/// such as "Objects/PlayerStart".
void splitByClass(Map& map, const Assets& project);

/// One for each layer, and then one for `kEmptyTiles`. A use is the one given, or else the one from
/// the last import, or else a guess from the layer's hint or name.
Result<std::vector<MappedPart>> usesOf(const Map& map, const Mapping& given,
                                       const std::vector<LayerUse>& remembered,
                                       const Assets& project);

}  // namespace foe::tiled
