#pragma once

#include "assets/assets.h"
#include "base/problem.h"

/// Problems of rules, scorers, phases and beats that no single field shows.
namespace foe {

void checkTactics(const Assets& assets, const Profile& profile, Problems& problems);
void checkBeats(const Assets& assets, const Encounter& encounter, Problems& problems);

}  // namespace foe
