#pragma once

#include "log/step.h"

/// What it takes to show a decision being carried out.
namespace foe {

/// The step's situation once its result has happened, as far as that can be seen: places, HP,
/// statuses and doors.
Situation situationAfter(const Step& step);

/// The points through which the actor walks to an intent's position, from where it stands.
std::vector<Vec3> routeOf(const Step& step, const Intent& intent);

/// The point that lies a share of the way along a route.
Vec3 pointAlong(std::span<const Vec3> route, double share);

/// What a step's result did to a unit, in a few characters: "-12", "+30", "miss". Empty if nothing.
std::string tollOn(const Step& step, UnitId unit);

}  // namespace foe
