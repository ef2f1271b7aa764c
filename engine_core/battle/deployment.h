#pragma once

#include "base/problem.h"
#include "options/battlefield.h"
#include "space/path_search.h"

namespace foe {

/// Puts every unit on the situation's arena, facing the other side: at its side's starting tiles or
/// as near as it can stand, and without those, on its side of the middle of the arena. Given
/// one of its combat areas, they stand at the two ends of that instead.
std::optional<Problem> deploy(const Pack& pack, Situation& situation, std::string_view areaId = {});

/// The nearest place, by walking from `near`, where a unit can stand and that neither hurts nor
/// keeps fights away. Nothing if there is none.
std::optional<Vec3> roomFor(const Battlefield& field, const Combatant& unit, const Vec3& near,
                            PathSearch& search);

}  // namespace foe
