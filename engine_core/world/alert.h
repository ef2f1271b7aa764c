#pragma once

#include "world/self.h"

/// The alert ladder, and alarms.
namespace foe {

/// Something at a place makes the agent suspicious, or sets it searching, for a time.
void stir(const Self& self, Alert level, const Vec3& place);
/// Brings its alert level up to date, and raises an alarm that is due. `source` is who changed it.
void climbLadder(const Self& self, UnitId source);
/// Sets its allies nearby searching where it last noticed anything.
void raiseAlarm(const Self& self);
/// Forgets every foe, and is calm.
void standDown(const Self& self);

}  // namespace foe
