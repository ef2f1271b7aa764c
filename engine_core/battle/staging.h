#pragma once

#include "assets/pack.h"
#include "brain/situation.h"

namespace foe {

/// A unit at full strength, made from the unit asset at `unit` in the pack. Its id, side, place and
/// intelligence are left for the caller. At level 0 it has the asset's own.
Combatant makeCombatant(const Pack& pack, Index unit, int level = 0);

/// The situation in which an encounter begins. Units are numbered from 1, the party first, and have
/// names that tell them apart. The encounter need not be one of the pack's.
Result<Situation> stage(const Pack& pack, const Encounter& encounter);

}  // namespace foe
