#include "balance/campaign.h"

#include "battle/battle.h"
#include "io/failure.h"

namespace foe {

std::vector<DifficultyUpdate> runCampaign(const Campaign& campaign, Difficulty& difficulty,
                                          const CampaignHooks& hooks) {
    const Encounter& encounter = campaign.encounter;
    Battle battle(*campaign.fight.pack, campaign.fight.callbacks);
    BattleObserver nobody;
    std::vector<DifficultyUpdate> updates;
    updates.reserve(campaign.battles);
    while (updates.size() < campaign.battles && !hooks.stop.stop_requested()) {
        const Fight fight = withIntelligence(campaign.fight, kEnemySide,
                                             difficulty.battleIntelligence(encounter).value);
        const auto before = static_cast<std::uint64_t>(difficulty.stateOf(encounter.mode).battles);
        const BattleResult result =
            battle.play(fight.opening, battleSeed(campaign.seed, before + 1), nobody);
        updates.push_back(valueOrThrow(difficulty.report(
            campaign.id, encounter, measuresOf(battle.situation(), result.rounds, result.winner))));
        if (hooks.progress) hooks.progress(updates.back());
    }
    return updates;
}

}  // namespace foe
