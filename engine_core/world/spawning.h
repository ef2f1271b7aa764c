#pragma once

#include "base/problem.h"
#include "world/resident.h"

/// Brings agents into a world.
namespace foe {

/// A world at one moment.
struct WorldState {
    Situation situation;
    Population population;
};

struct WorldSetting {
    /// In the pack. With no arena, it is an open field. An encounter gives its tokens, groups,
    /// director, flags and beats, but none of its units.
    Index arena = kNoIndex;
    Index encounter = kNoIndex;
    double intelligence = 0.5;
    double partyIntelligence = 0.5;
};

/// Who comes into a world, and where. Its spawner's column and row are not read.
struct Arrival {
    Spawner spawner;
    Vec3 position;
    UnitId leader = kNobody;
};

Arrival arrivalOf(const Terrain& terrain, const Spawner& spawner);
/// Where the party starts, or else the middle.
Vec3 playersStart(const Terrain& terrain);

/// A world in which each of the arena's spawners has its agent.
Result<WorldState> stageWorld(const Pack& pack, const WorldSetting& setting);

/// Adds an agent as near its position as there is room, or makes the one with its id anew. It gives
/// the agent's position among the residents.
Result<std::size_t> admit(const Pack& pack, Situation& situation, Population& population,
                          const Arrival& arrival);

/// Adds those of the arena's spawners that have no agent yet.
std::optional<Problem> admitNewcomers(const Pack& pack, WorldState& world);

}  // namespace foe
