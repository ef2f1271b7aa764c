#pragma once

#include "options/stats.h"

/// What a unit may do in a battle of rows. The option builder offers by these rules, and the
/// referee validates by them.
namespace foe {

/// Why a unit cannot use one of its abilities now, whatever the target.
Refusal useRefusal(const AbilityRule& ability, const KnownAbility& known, const Combatant& actor);

/// Whether a unit is in the back row while someone of its side stands in the front.
bool isSheltered(const Situation& situation, const Combatant& unit);

/// Why an ability cannot touch a unit. `sheltered` is `isSheltered` of that unit.
Refusal targetRefusal(const AbilityRule& ability, const Combatant& actor, const Combatant& target,
                      bool sheltered);

/// Whether an ability aimed at `aim` also covers `other`, given that it may touch both.
bool areaCovers(const AbilityRule& ability, const Combatant& aim, const Combatant& other);

bool canGuard(const Pack& pack);

/// From 0 to 1. At 0 the unit may not try.
double fleeChance(const Pack& pack, const Stats& unit, int turn);

}  // namespace foe
