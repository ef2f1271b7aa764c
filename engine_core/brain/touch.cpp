#include "brain/touch.h"

#include <algorithm>
#include <cassert>

namespace foe {
namespace {

/// What is on its way may yet miss or be healed, so doubling up on it keeps this share of its
/// worth.
constexpr double kSpareShare = 0.1;

double chance(double value) {
    return std::clamp(value, 0.0, 1.0);
}

}  // namespace

Touch Touch::from(const Outcome& outcome, const Survey& survey) {
    const UnitFacts* facts = survey.find(outcome.unit);
    assert(facts != nullptr);
    const Combatant& unit = *facts->unit;
    const double harm = facts->isFoe ? 1 : -1;
    const double help = -harm / survey.meanHealth();
    if (!unit.standing()) {
        const double revived = unit.fallen() ? std::clamp(outcome.revived, 0.0, unit.maxHp) : 0;
        return {.facts = facts, .kill = revived > 0 ? -harm : 0, .healing = help * revived};
    }

    const bool forgot = survey.forgets(outcome);
    // A game's own prediction may include overkill and overhealing, which count for nothing.
    const double lost =
        std::clamp(forgot ? outcome.plainDamage : outcome.damage, 0.0, unit.hp - facts->floor);
    const double restored = std::clamp(outcome.healing, 0.0, unit.maxHp - unit.hp + lost);
    const double needed = std::clamp(unit.hp - facts->counted, 0.0, lost);
    const double kills =
        facts->floor > 0 ? 0 : chance(forgot ? outcome.plainKillChance : outcome.killChance);
    return {.facts = facts,
            .damage =
                -help * (needed + (lost - needed) * kSpareShare + std::max(0.0, outcome.absorbed)),
            .kill = harm * kills * (facts->counted >= unit.hp ? kSpareShare : 1),
            .healing = help * restored,
            .status = help * outcome.statusWorth,
            .averted = help * std::clamp(outcome.averted, 0.0, unit.hp),
            .combo = -help * outcome.comboWorth,
            .taunt = survey.isAlone() ? 0 : harm * chance(outcome.tauntChance),
            .interrupt = unit.charge ? harm * chance(outcome.interruptChance + kills) : 0};
}

}  // namespace foe
