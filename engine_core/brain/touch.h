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
    // What is on its way may yet miss or be healed, so doubling up on it keeps this share.
    constexpr double kSpareShare = 0.1;
    const auto upTo = [](double most, double value) {
        return std::min(std::max(value, 0.0), most);
    };

    const UnitFacts* facts = survey.find(outcome.unit);
    assert(facts != nullptr);
    const Combatant& unit = *facts->unit;
    const double harm = facts->isFoe ? 1 : -1;
    const double help = -harm * survey.perHealth();
    if (!unit.standing()) {
        const double revived = unit.fallen() ? upTo(unit.maxHp, outcome.revived) : 0;
        return {{.kill = revived > 0 ? -harm : 0, .healing = help * revived}, facts};
    }

    const bool forgot = survey.forgets(outcome);
    // A game's own prediction may include overkill and overhealing, which count for nothing.
    const double lost = upTo(unit.hp - facts->floor, forgot ? outcome.plainDamage : outcome.damage);
    const double needed = upTo(lost, unit.hp - facts->counted);
    const double kills =
        facts->floor > 0 ? 0 : upTo(1, forgot ? outcome.plainKillChance : outcome.killChance);
    return {{.damage =
                 -help * (needed + (lost - needed) * kSpareShare + std::max(0.0, outcome.absorbed)),
             .kill = harm * kills * (facts->counted >= unit.hp ? kSpareShare : 1),
             .healing = help * upTo(unit.maxHp - unit.hp + lost, outcome.healing),
             .status = help * outcome.statusWorth,
             .averted = help * upTo(unit.hp, outcome.averted),
             .combo = -help * outcome.comboWorth,
             .taunt = survey.isAlone() ? 0 : harm * upTo(1, outcome.tauntChance),
             .interrupt = unit.charge ? harm * upTo(1, outcome.interruptChance + kills) : 0},
            facts};
}

}  // namespace foe
