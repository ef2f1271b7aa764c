#include "world/spawning.h"

#include <numbers>

#include "assets/validate.h"
#include "base/limits.h"
#include "battle/deployment.h"
#include "battle/staging.h"
#include "world/self.h"
#include "world/state_runner.h"

namespace foe {
namespace {

constexpr double kPlainHp = 100;

Result<Combatant> bodyFor(const Pack& pack, const Spawner& spawner) {
    const Index archetype = pack.indexOf(Domain::Archetype, spawner.archetype);
    if (archetype == kNoIndex && !spawner.archetype.empty())
        return Problem{unknownId(pack.assets(), Domain::Archetype, spawner.archetype)};
    const std::vector<std::string>& party = pack.assets().settings.party;
    std::string id = spawner.unit.empty() ? pack.archetype(archetype).unit : spawner.unit;
    if (id.empty() && archetype == kNoIndex && !party.empty()) id = party.front();
    if (id.empty()) {
        return Combatant{
            .mind = {pack.indexOf(Domain::Profile, pack.assets().settings.defaultProfile)},
            .speed = Unit().speed,
            .hp = kPlainHp,
            .maxHp = kPlainHp};
    }
    const Index unit = pack.indexOf(Domain::Unit, id);
    if (unit == kNoIndex) return Problem{unknownId(pack.assets(), Domain::Unit, id)};
    Combatant body = makeCombatant(pack, unit);
    if (body.maxHp <= 0) return Problem{inQuotes(id) + " has no HP."};
    return body;
}

}  // namespace

Arrival arrivalOf(const Terrain& terrain, const Spawner& spawner) {
    return {spawner, terrain.centreOf({spawner.x, spawner.y})};
}

Vec3 playersStart(const Terrain& terrain) {
    const std::vector<Tile>& starts = terrain.arena().partyStarts;
    return terrain.centreOf(starts.empty() ? Tile{terrain.width() / 2, terrain.height() / 2}
                                           : starts.front());
}

Result<std::size_t> admit(const Pack& pack, Situation& situation, Population& population,
                          const Arrival& arrival) {
    const Spawner& spawner = arrival.spawner;
    const Battlefield field(pack, situation);
    std::vector<Resident>& residents = population.residents;
    const auto old = std::ranges::find(residents, spawner.id, &Resident::id);
    if (old == residents.end() && situation.units.size() >= limits::kUnits)
        return Problem{"A world is limited to " + std::to_string(limits::kUnits) + " units."};
    if (!spawner.route.empty() &&
        std::ranges::count(field.terrain().arena().routes, spawner.route, &PatrolRoute::id) == 0)
        return Problem{"The arena has no route " + inQuotes(spawner.route) + "."};
    if (!field.terrain().contains(arrival.position))
        return Problem{"The position is outside the arena."};
    Result<Combatant> body = bodyFor(pack, spawner);
    if (!body) return body.problems();

    body->id = old != residents.end() ? old->unit : kNobody;
    PathSearch search;
    const Vec3 wanted = outOfWalls(field.board(), arrival.position);
    const std::optional<Vec3> room =
        field.canStand(*body, wanted) ? wanted : roomFor(field, *body, wanted, search);
    if (!room) return Problem{"There is no room for " + inQuotes(spawner.label()) + " there."};
    body->position = *room;
    body->side = static_cast<std::uint8_t>(spawner.side);
    body->facing = std::remainder(spawner.facing, 360) * std::numbers::pi / 180;
    body->mind.intelligence =
        body->side == kPartySide ? population.partyIntelligence : population.intelligence;
    if (body->id == kNobody) body->id = join(situation, *body, room).id;
    body->name = spawner.label();
    *situation.find(body->id) = *body;

    const auto position = static_cast<std::size_t>(old - residents.begin());
    if (old == residents.end()) residents.emplace_back();
    residents[position] = {.id = spawner.id,
                           .unit = body->id,
                           .archetype = spawner.archetype,
                           .route = spawner.route,
                           .home = *room,
                           .homeFacing = body->facing,
                           .leader = arrival.leader};
    bindToPack(pack, residents[position]);
    return position;
}

std::optional<Problem> admitNewcomers(const Pack& pack, WorldState& world) {
    const Terrain& terrain = pack.terrain(world.situation.arena);
    for (const Spawner& spawner : terrain.arena().spawners) {
        if (std::ranges::count(world.population.residents, spawner.id, &Resident::id) > 0) continue;
        const Result<std::size_t> added =
            admit(pack, world.situation, world.population, arrivalOf(terrain, spawner));
        if (!added) return added.problems().front();
    }
    return std::nullopt;
}

Result<WorldState> stageWorld(const Pack& pack, const WorldSetting& setting) {
    WorldState world{.population = {.intelligence = setting.intelligence,
                                    .partyIntelligence = setting.partyIntelligence}};
    if (setting.encounter != kNoIndex) {
        const std::string& id = pack.ids(Domain::Encounter)[setting.encounter];
        world.situation = settingOf(pack.assets().encounters.at(id), setting.encounter);
    }
    world.situation.mode = Mode::Action;
    world.situation.objective = Objective::Rout;
    world.situation.arena = setting.arena;
    if (std::optional<Problem> problem = admitNewcomers(pack, world)) return *problem;
    return world;
}

}  // namespace foe
