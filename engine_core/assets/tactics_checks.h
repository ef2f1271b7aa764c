#pragma once

#include "assets/assets.h"
#include "base/problem.h"

/// Problems of rules, scorers, phases and beats that no single field shows.
namespace foe {

void checkTactics(const Assets& assets, const Profile& profile, Problems& problems);
/// Of the list `conditions` of what is at `owner`.
void checkConditions(const Assets& assets, const std::vector<Condition>& list,
                     const std::string& owner, Problems& problems);
void checkBeats(const Assets& assets, const Encounter& encounter, Problems& problems);

}  // namespace foe
