#include "difficulty/score.h"

#include <algorithm>
#include <cmath>

#include "brain/situation.h"

namespace foe {

BattleMeasures measuresOf(const Situation& ending, double turns, std::optional<Winner> winner) {
    double hp = 0;
    double fullHp = 0;
    double members = 0;
    double standing = 0;
    int enemies = 0;
    bool enemyStands = false;
    bool partyStands = false;
    for (const Combatant& unit : ending.units) {
        enemyStands = enemyStands || (unit.side != kPartySide && unit.standing());
        partyStands = partyStands || (unit.side == kPartySide && unit.standing());
        // Summons come and go, and par is set for those who were there from the start.
        if (unit.summoner != kNobody) continue;
        if (unit.side != kPartySide) {
            ++enemies;
            continue;
        }
        hp += std::max(0.0, std::min(unit.hp, unit.maxHp));
        fullHp += unit.maxHp;
        ++members;
        if (unit.standing()) ++standing;
    }
    return {.won = winner ? winner == Winner::Party : partyStands && !enemyStands,
            .hpShare = fullHp > 0 ? hp / fullHp : 0,
            .standingShare = members > 0 ? standing / members : 0,
            .turns = turns,
            .enemies = std::max(enemies, 1)};
}

std::optional<Problem> measuresFault(const BattleMeasures& measures) {
    const auto isShare = [](double value) { return value >= 0 && value <= 1; };
    if (!isShare(measures.hpShare)) return Problem{"The share of HP left must be from 0 to 1."};
    if (!isShare(measures.standingShare)) {
        return Problem{"The share of units standing must be from 0 to 1."};
    }
    if (!std::isfinite(measures.turns) || measures.turns < 0) {
        return Problem{"The number of turns must be 0 or more."};
    }
    if (measures.enemies < 1) return Problem{"The number of enemies must be 1 or more."};
    return std::nullopt;
}

double battleScore(const BattleMeasures& measures, double par) {
    assert(par > 0);
    if (!measures.won) return 0;
    const double speed = std::clamp(1.5 - measures.turnsPerEnemy() / par, 0.0, 1.0);
    return (measures.hpShare + measures.standingShare + speed) / 3;
}

}  // namespace foe
