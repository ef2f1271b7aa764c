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

inline std::vector<const char*> allStyles() {
    std::vector<const char*> styles(kReadyStyles.begin(), kReadyStyles.end());
    styles.insert(styles.end(), kBossStyles.begin(), kBossStyles.end());
    return styles;
}

/// The fight with every unit of one side given a profile, and so its abilities, at an intelligence.
inline Fight playedBy(Fight fight, std::uint8_t side, const std::string& profile,
                      double intelligence) {
    for (Combatant& unit : fight.opening.units) {
        if (unit.side != side) continue;
        unit.mind = mindOf(*fight.pack, profile, intelligence);
        for (const std::string& ability : fight.pack->profile(unit.mind.profile).abilities)
            learn(unit, fight.pack->indexOf(Domain::Ability, ability));
    }
    return fight;
}

}  // namespace foe::test
