#pragma once

#include "assets/encounter.h"
#include "assets/settings.h"
#include "base/problem.h"

namespace foe {

/// Adds a problem for each minimum above its maximum, and for each zone id that is used twice.
void checkAdaptation(const Settings& settings, Problems& problems);

/// Adds a problem for a minimum above the maximum.
void checkAdaptation(const Encounter& encounter, Problems& problems);

}  // namespace foe
