#pragma once

#include "world/self.h"

/// Turns an intent to get somewhere into steps. An agent goes straight or by a path, and each time
/// that it makes no headway, it tries the next strategy.
namespace foe {

/// Goes on toward a goal, which may have moved, for the ticks that have passed. It fails when the
/// agent is stuck, or as near as it can get.
Course travel(const Self& self, const Destination& errand, Tick ticks);
/// Ends its journey, if it is on one.
void endJourney(const Self& self);
/// Whether it is near enough to a place, with no wall between.
bool hasReached(const Self& self, const Vec3& place, double within);

Access accessTo(const Self& self, const Vec3& place);
/// The best place to which to get away from a danger, some metres or more. Nothing if it is
/// cornered.
std::optional<Vec3> refugeFrom(const Self& self, const Vec3& danger, double metres);

}  // namespace foe
