#include "world/self.h"

namespace foe {

bool Self::hasLineTo(const Vec3& place) const {
    return board().sees(terrain().nearestTile(body().position), terrain().nearestTile(place));
}

void Self::tell(Event event) const {
    event.unit = resident.unit;
    world.crowd.tell(event);
}

std::optional<Vec3> Self::targetPlace() const {
    const Contact* contact = resident.contactOf(resident.target);
    if (contact == nullptr) return std::nullopt;
    return contact->isSensed ? situation().find(contact->unit)->position : contact->place;
}

const Combatant* Self::leader() const {
    const auto standing = [&](UnitId id) {
        const Combatant* other = situation().find(id);
        return other != nullptr && other->standing() ? other : nullptr;
    };
    if (resident.leader != kNobody) return standing(resident.leader);
    for (const Resident& other : world.population.residents) {
        if (&other == &resident ||
            world.pack.archetype(other.archetypeIndex).states.use != Supply::Game)
            continue;
        const Combatant* player = standing(other.unit);
        if (player != nullptr && player->side == body().side) return player;
    }
    return nullptr;
}

const PatrolRoute* Self::route() const {
    const std::vector<PatrolRoute>& routes = terrain().arena().routes;
    const auto found = std::ranges::find(routes, resident.route, &PatrolRoute::id);
    return found != routes.end() && !found->points.empty() ? &*found : nullptr;
}

bool Self::hasTask(TaskKind kind) const {
    // With no tree, its only errand is to go home from beyond its leash.
    if (archetype.states.use == Supply::Off) return kind == TaskKind::StandDown && resident.errand;
    return std::ranges::any_of(resident.states, [&](const ActiveState& state) {
        const std::vector<StateTask>& tasks = world.pack.trees().states[state.index].spec->tasks;
        return std::ranges::find(tasks, kind, &StateTask::kind) != tasks.end();
    });
}

Vec3 confined(const Terrain& terrain, const Vec3& place) {
    const Vec3 centre = terrain.centreOf(terrain.nearestTile(place));
    return terrain.contains(place) ? Vec3{place.x, centre.y, place.z} : centre;
}

Vec3 outOfWalls(const Board& board, const Vec3& place) {
    const Terrain& terrain = board.terrain();
    const Vec3 within = confined(terrain, place);
    if (!board.blocksMovement(terrain.idAt(within))) return within;
    std::optional<Vec3> nearest;
    for (TileId tile = 0; tile < terrain.size(); ++tile) {
        const Vec3 centre = terrain.centreOf(terrain.tileOf(tile));
        if (!board.blocksMovement(tile) &&
            (!nearest || flat::squared(centre, within) < flat::squared(*nearest, within)))
            nearest = centre;
    }
    return nearest.value_or(within);
}

}  // namespace foe
