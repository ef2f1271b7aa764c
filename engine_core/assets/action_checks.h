#pragma once

#include "assets/assets.h"
#include "base/problem.h"

/// Settings of action battles that are in range, but do not do what they seem to.
namespace foe {

void checkActionRules(const ActionRules& rules, Problems& problems);
void checkDirector(const DirectorRules& director, bool isInAction, Problems& problems);
void checkBarks(const std::vector<Bark>& barks, Problems& problems);

}  // namespace foe
