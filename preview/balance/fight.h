#pragma once

#include "assets/pack.h"
#include "brain/callbacks.h"
#include "trace/records.h"

namespace foe {

class GameReferee;

/// What a fight needs besides when a game plays it by its own rules.
struct GameFight {
    /// Null in a run that was read back, until a game is connected.
    std::shared_ptr<GameReferee> referee;
    /// The game's own id for it.
    std::string encounter;
    Staging staging;
};

/// A fight that is ready to be played any number of times.
struct Fight {
    PackPtr pack;
    Situation opening;
    /// May be null.
    CallbacksPtr callbacks;
    /// With this, the opening only tells who is there.
    std::optional<GameFight> game;
};

/// That of a side's first unit.
inline double intelligenceOf(const Fight& fight, std::uint8_t side) {
    const auto first = std::ranges::find(fight.opening.units, side, &Combatant::side);
    return first != fight.opening.units.end() ? first->mind.intelligence : 0;
}

/// The fight with every unit of one side at an intelligence.
inline Fight withIntelligence(Fight fight, std::uint8_t side, double intelligence) {
    for (Combatant& unit : fight.opening.units) {
        if (unit.side == side) unit.mind.intelligence = intelligence;
    }
    if (side == kEnemySide) fight.opening.intelligenceSource = IntelligenceSource::Given;
    if (fight.game && side == kEnemySide) fight.game->staging.intelligence = intelligence;
    if (fight.game && side == kPartySide) fight.game->staging.partyIntelligence = intelligence;
    return fight;
}

/// The seed of a batch's battle, counted from 1. It does not depend on the batch's size or threads.
constexpr std::uint64_t battleSeed(std::uint64_t batchSeed, std::uint64_t battle) {
    return deriveSeed(batchSeed, battle);
}

}  // namespace foe
