#pragma once

#include "assets/pack.h"
#include "brain/callbacks.h"

namespace foe {

/// A fight that is ready to be played any number of times.
struct Fight {
    PackPtr pack;
    Situation opening;
    /// May be null.
    CallbacksPtr callbacks;
};

/// The fight with every unit of one side at an intelligence.
inline Fight withIntelligence(Fight fight, std::uint8_t side, double intelligence) {
    for (Combatant& unit : fight.opening.units) {
        if (unit.side == side) unit.mind.intelligence = intelligence;
    }
    if (side == kEnemySide) fight.opening.intelligenceSource = IntelligenceSource::Given;
    return fight;
}

/// The seed of a batch's battle, counted from 1. It does not depend on the batch's size or threads.
constexpr std::uint64_t battleSeed(std::uint64_t batchSeed, std::uint64_t battle) {
    return deriveSeed(batchSeed, battle);
}

}  // namespace foe
