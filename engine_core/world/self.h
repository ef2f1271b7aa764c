#pragma once

#include "battle/real_time.h"
#include "brain/judge.h"
#include "world/resident.h"

namespace foe {

/// All that the modules of a world's agents share.
struct Habitat {
    const Pack& pack;
    Referee& referee;
    Crowd& crowd;
    RealTime& realTime;
    Judge judge;
    Population population;
    PathSearch search;
};

/// One agent, as its modules see it. It is cheap to make, and lasts until another agent is added.
struct Self {
    Self(Habitat& habitat, Resident& own)
        : world(habitat),
          resident(own),
          unit(*habitat.crowd.find(own.unit)),
          archetype(habitat.pack.archetype(own.archetypeIndex)) {}

    Situation& situation() const { return world.referee.situation(); }
    Combatant& body() const { return situation().units[unit]; }
    const Terrain& terrain() const { return world.pack.terrain(situation().arena); }
    Board board() const { return Board(terrain(), situation().openDoors); }
    /// Along the ground, in metres.
    double distanceTo(const Vec3& place) const { return flat::distance(body().position, place); }
    /// Whether no wall hides a place from it, whichever way it faces.
    bool hasLineTo(const Vec3& place) const;
    /// The event is about the agent.
    void tell(Event event) const;

    /// Where it believes its target to be, if it has one.
    std::optional<Vec3> targetPlace() const;
    /// Null if it has none that stands.
    const Combatant* leader() const;
    /// Null if it has none with any points.
    const PatrolRoute* route() const;
    /// Whether a task of one of its active states is of a kind.
    bool hasTask(TaskKind kind) const;

    Habitat& world;
    Resident& resident;
    /// Its position among the situation's units.
    std::size_t unit;
    const Archetype& archetype;
};

/// The nearest place within an arena.
Vec3 confined(const Terrain& terrain, const Vec3& place);
/// The same, or if that blocks movement, the middle of the nearest tile that does not.
Vec3 outOfWalls(const Board& board, const Vec3& place);

}  // namespace foe
