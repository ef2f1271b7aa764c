#pragma once

#include <array>

#include "balance/batch.h"
#include "support/fixtures.h"

namespace foe::test {

inline constexpr std::array kReadyStyles{"balanced", "aggressive", "cautious",  "guardian",
                                         "hunter",   "support",    "trickster", "berserker",
                                         "assassin", "sniper",     "medic",     "summoner"};

inline constexpr std::array kBossStyles{"juggernaut",          "summoner-lord", "phase-shifter",
                                        "glass-cannon-caster", "enrage-timer",  "duelist"};

/// The fight with every unit of one side thinking by a profile, at an intelligence.
inline Fight playedBy(Fight fight, std::uint8_t side, const std::string& profile,
                      double intelligence) {
    for (Combatant& unit : fight.opening.units) {
        if (unit.side == side) unit.mind = mindOf(*fight.pack, profile, intelligence);
    }
    return fight;
}

}  // namespace foe::test
