#pragma once

#include "assets/assets.h"
#include "base/problem.h"

/// Problems of rules, scorers, phases, beats and summons that no single field shows.
namespace foe {

void checkTactics(const Assets& assets, const Profile& profile, Problems& problems);
void checkBeats(const Encounter& encounter, Problems& problems);

/// Warns of a unit whose summons, or theirs in turn, call in another of its kind.
void checkSummonCycle(const Assets& assets, const std::string& unit, Problems& problems);

}  // namespace foe
