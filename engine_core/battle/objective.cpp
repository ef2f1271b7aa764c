#include "battle/objective.h"

namespace foe {
namespace {

// If the party escorts anyone, it is all of those who must arrive; otherwise any one unit will do.
bool hasArrived(const Terrain& terrain, const Situation& situation) {
    bool anyIsThere = false;
    for (const Combatant& unit : situation.units) {
        if (unit.side != kPartySide || !unit.standing() || unit.summoner != kNobody) continue;
        const bool isThere =
            std::ranges::count(terrain.arena().goal, terrain.tileAt(unit.position)) > 0;
        if (unit.vip == Vip::Escorted && !isThere) return false;
        anyIsThere = anyIsThere || isThere;
    }
    return anyIsThere;
}

}  // namespace

std::optional<Winner> winnerOf(const Pack& pack, const Situation& situation, int roundsOver,
                               bool moreWillCome) {
    bool partyStands = false;
    bool enemiesStand = moreWillCome;
    bool partyLostVip = false;
    bool leaderStands = false;
    for (const Combatant& unit : situation.units) {
        const bool isParty = unit.side == kPartySide;
        if (unit.standing()) {
            (isParty ? partyStands : enemiesStand) = true;
            leaderStands = leaderStands || (!isParty && unit.vip == Vip::Leader);
        } else if (isParty && unit.vip != Vip::None) {
            partyLostVip = true;
        }
    }
    const Objective objective = situation.objective;
    const bool partyLoses = !partyStands || (partyLostVip && objective != Objective::Rout);
    const bool enemiesLose =
        !enemiesStand || (objective == Objective::DefeatLeader && !leaderStands);
    if (partyLoses) return enemiesLose ? Winner::Nobody : Winner::Enemies;
    const bool isMet =
        (objective == Objective::Survive && roundsOver >= situation.surviveRounds) ||
        (objective == Objective::Reach && hasArrived(pack.terrain(situation.arena), situation));
    return enemiesLose || isMet ? std::optional(Winner::Party) : std::nullopt;
}

}  // namespace foe
