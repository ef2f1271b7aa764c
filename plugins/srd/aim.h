#pragma once

#include "srd/action.h"
#include "srd/prose.h"

namespace foe::srd {

/// Reads the words before `Hit:` into an attack's reach and tags. Returns where the hit begins.
std::size_t aimAttack(Prose& prose, Move& move, Omissions& omissions);

/// Sets the area of an action that makes no attack roll.
void aimArea(Prose& prose, Move& move, Omissions& omissions);

/// Whether an action works only on a target that is grappled, charmed or the like.
bool hasPrerequisite(const Prose& prose);

}  // namespace foe::srd
