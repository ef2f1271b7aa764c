#pragma once

#include <map>

#include "assets/pack.h"
#include "brain/situation.h"

namespace foe {

/// A unit at full strength, made from the unit asset at `unit` in the pack. Its id, side, place and
/// intelligence are left for the caller. Level 0 and no profile stand for the asset's own.
Combatant makeCombatant(const Pack& pack, Index unit, int level = 0, Index profile = kNoIndex);

/// Gives a unit an ability, unless it has it. True if it did not.
bool learn(Combatant& unit, Index ability);

/// Makes summoned units, working out each kind's attributes only once.
class Recruiter {
public:
    explicit Recruiter(const Pack& pack) : pack_(pack) {}

    /// One of the units that a summons brings, without an id. It lasts until the next call.
    const Combatant& recruit(const SummonRule& summon, const Combatant& summoner);

private:
    const Pack& pack_;
    std::map<Index, Combatant> kinds_;
    Combatant made_;
};

}  // namespace foe
