#pragma once

#include "options/recruiter.h"

namespace foe {

/// An encounter's mode, objective, flags, team values and beats, with no arena and no units.
Situation settingOf(const Encounter& encounter, Index source);

/// The situation in which an encounter begins. Units are numbered from 1, the party first, and have
/// names that tell them apart. The encounter need not be one of the pack's; the beats are those of
/// the pack's encounter `source`, if there is one.
Result<Situation> stage(const Pack& pack, const Encounter& encounter, Index source = kNoIndex);

/// Places and turns units as a battle in rows has them.
void lineUpInRows(std::vector<Combatant>& units);

/// Adds a unit to a battle, at a place or else at the end of its row, with a new id and a name that
/// tells it apart.
const Combatant& join(Situation& situation, const Combatant& unit, const std::optional<Vec3>& room);

}  // namespace foe
