#pragma once

#include "options/recruiter.h"

namespace foe {

/// The situation in which an encounter begins. Units are numbered from 1, the party first, and have
/// names that tell them apart. The encounter need not be one of the pack's; the beats are those of
/// the pack's encounter `source`, if there is one.
Result<Situation> stage(const Pack& pack, const Encounter& encounter, Index source = kNoIndex);

/// Adds a unit to a battle, at a place or else at the end of its row, with a new id and a name that
/// tells it apart.
const Combatant& join(Situation& situation, const Combatant& unit, const std::optional<Vec3>& room);

}  // namespace foe
