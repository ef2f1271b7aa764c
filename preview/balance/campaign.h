#pragma once

#include <functional>
#include <stop_token>

#include "balance/fight.h"
#include "difficulty/difficulty.h"

namespace foe {

/// The usual length of a campaign.
inline constexpr std::uint64_t kCampaignBattles = 50;

/// One encounter, played again and again by the party as the fight has it. A battle after a loss
/// is a retry.
struct Campaign {
    Fight fight;
    /// For its overrides, limits and par.
    Encounter encounter;
    /// If empty, no loss is a retry.
    std::string id;
    std::uint64_t battles = kCampaignBattles;
    std::uint64_t seed = 1;
};

/// Ways to follow a campaign.
struct CampaignHooks {
    std::function<void(const DifficultyUpdate&)> progress;
    std::stop_token stop;
};

/// Plays each battle at the intelligence that the controller gives, and reports it back. A battle's
/// seed comes from its number in the state, so a saved campaign goes on as if it had never stopped.
std::vector<DifficultyUpdate> runCampaign(const Campaign& campaign, Difficulty& difficulty,
                                          const CampaignHooks& hooks = {});

}  // namespace foe
