#pragma once

#include <algorithm>

#include "brain/survey.h"

namespace foe {

/// The ways in which an option can change one unit. It also serves for what each is worth.
struct Change {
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

    double worthAt(const Change& price) const {
        return ((damage * price.damage + kill * price.kill) +
                (healing * price.healing + status * price.status)) +
               ((averted * price.averted + combo * price.combo) +
                (taunt * price.taunt + interrupt * price.interrupt));
    }
};

/// What the actor believes that an option does to one unit, reduced to real change and signed for
/// its side: harm to a foe and help to an ally are positive. Amounts are in mean full healths.
struct Touch : Change {
    const UnitFacts* facts = nullptr;

    static Touch from(const Outcome& outcome, const Survey& survey);

    /// Its damage, by the unit's importance, with its healing and statuses.
    double change() const { return damage * facts->importance + healing + status; }
    /// Positive if the option does the actor's side good through this unit.
    double gain() const {
        return (damage + kill) + (healing + status) + (combo + taunt + interrupt);
    }
};

// It runs for every outcome of every decision, so it is here to be inlined.
inline Touch Touch::from(const Outcome& outcome, const Survey& survey) {
    // This is max(value, 0) to the bit, without the branch that compilers make of that.
    const auto positive = [](double value) { return (value + std::abs(value)) / 2; };
    const auto upTo = [&](double most, double value) { return std::min(positive(value), most); };
    const UnitFacts* facts = survey.find(outcome.unit);
    assert(facts != nullptr);
    const UnitFacts::Bounds& unit = facts->bounds;
    if (unit.hp <= 0) {
        const double revived =
            facts->unit->fallen() ? upTo(facts->unit->maxHp, outcome.revived) : 0;
        const double good = facts->isFoe ? -1 : 1;
        return {{.kill = revived > 0 ? good : 0, .healing = good * survey.perHealth() * revived},
                facts};
    }

    const bool forgot = survey.forgets(outcome);
    // A game's own prediction may include overkill and overhealing, which count for nothing.
    const double lost = upTo(unit.losable, forgot ? outcome.plainDamage : outcome.damage);
    const double needed = std::min(lost, unit.needed);
    const double kills = upTo(1, forgot ? outcome.plainKillChance : outcome.killChance);
    return {{.damage =
                 -unit.help * (needed + (lost - needed) * kSpareShare + positive(outcome.absorbed)),
             .kill = unit.kill * kills,
             .healing = unit.help * upTo(unit.missing + lost, outcome.healing),
             .status = unit.help * outcome.statusWorth,
             .averted = unit.help * upTo(unit.hp, outcome.averted),
             .combo = -unit.help * outcome.comboWorth,
             .taunt = outcome.tauntChance > 0 ? unit.taunt * upTo(1, outcome.tauntChance) : 0,
             .interrupt = unit.interrupt == 0
                              ? 0
                              : unit.interrupt * upTo(1, outcome.interruptChance +
                                                             (unit.kill != 0 ? kills : 0))},
            facts};
}

}  // namespace foe
