#pragma once

#include "options/stats.h"

/// What a unit may do in a battle of rows. The option builder offers by these rules, and the
/// referee validates by them.
namespace foe {

/// Why a unit cannot use one of its abilities now, whatever the target.
Refusal useRefusal(const AbilityRule& ability, const KnownAbility& known, const Stats& actor);

/// Whether a unit is in the back row while someone of its side stands in the front.
bool isSheltered(const Situation& situation, const Combatant& unit);

/// Why an ability cannot touch a unit. `sheltered` is `isSheltered` of that unit.
Refusal targetRefusal(const AbilityRule& ability, const Combatant& actor, const Combatant& target,
                      bool sheltered);

/// Whether an ability aimed at `aim` also covers `other`, given that it may touch both.
bool areaCovers(const AbilityRule& ability, const Combatant& aim, const Combatant& other);

/// Why an ability cannot be aimed at a unit that it may touch: a taunt, or no room for its summons.
Refusal aimRefusal(const Pack& pack, const Situation& situation, const AbilityRule& ability,
                   const Combatant& actor, const Combatant& aim);

/// The standing foe that a unit must attack, or null.
const Combatant* taunterOf(const Situation& situation, const Combatant& unit);

/// How many more summoned units may join a side.
int summonRoom(const Pack& pack, const Situation& situation, std::uint8_t side);

/// Whether gaining a status stops a charge.
bool interrupts(const Pack& pack, Index status, const Charge& charge);

/// Whether a cleanse lifts a status. `only` is the one that it names, if it names one.
bool isLifted(const Pack& pack, const HeldStatus& held, Index only, bool byAlly);

bool canGuard(const Pack& pack);

/// From 0 to 1. At 0 the unit may not try.
double fleeChance(const Pack& pack, const Stats& unit, int turn);

}  // namespace foe
