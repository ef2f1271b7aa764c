#pragma once

#include "brain/survey.h"

namespace foe {

/// What the actor believes that an option does to one unit, reduced to real change and signed for
/// its side: harm to a foe and help to an ally are positive. Amounts are in mean full healths.
struct Touch {
    const UnitFacts* facts = nullptr;
    double damage = 0;
    /// A chance. Bringing an ally back counts as killing a foe does.
    double kill = 0;
    double healing = 0;
    double status = 0;
    double averted = 0;
    double combo = 0;
    /// Chances.
    double taunt = 0;
    double interrupt = 0;

    static Touch from(const Outcome& outcome, const Survey& survey);

    /// Its damage, by the unit's importance, with its healing and statuses.
    double change() const { return damage * facts->importance + healing + status; }
    /// Positive if the option does the actor's side good through this unit.
    double gain() const { return damage + kill + healing + status + combo + taunt + interrupt; }
};

}  // namespace foe
