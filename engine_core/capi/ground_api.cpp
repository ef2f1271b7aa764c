#include "base/limits.h"
#include "capi/game_battle.h"
#include "capi/runtime.h"

using namespace foe;
using namespace foe::capi;

namespace {

static_assert(limits::kIdBytes < FOE_ID_SIZE);

foe_role roleFor(const Pack& pack, Index index) {
    if (index == kNoIndex) return {.movement_cost = 1};
    const std::string& id = pack.ids(Domain::CombatRole)[index];
    const CombatRole& role = pack.assets().roles.at(id);
    foe_role told{.blocks_movement = role.blocksMovement,
                  .blocks_sight = role.blocksSight,
                  .opens = role.opens,
                  .hurts = !role.damage.empty(),
                  .keeps_fights_away = role.keepsFightsAway,
                  .cover = role.cover,
                  .movement_cost = role.movementCost};
    id.copy(told.id, limits::kIdBytes);
    return told;
}

using GroundQuestion = std::function<void(Call&, const Pack&, const Board&)>;

foe_status onGround(const foe_ground* ground, foe_error* error, const GroundQuestion& ask) {
    return run(error, [&](Call& call) {
        const foe_ground given = call.read(ground, "the ground");
        if (!call.check(given.battle != nullptr
                            ? given.runtime == nullptr && given.arena == nullptr
                            : given.runtime != nullptr && given.arena != nullptr,
                        "Give the ground either a runtime and an arena, or a battle."))
            return;
        if (given.battle != nullptr) {
            if (!call.has(given.battle, "The battle")) return;
            const Situation& state = given.battle->state();
            const Pack& pack = given.battle->pack();
            if (isOnMap(state.mode)) {
                ask(call, pack, Board(pack.terrain(state.arena), state.openDoors));
            } else {
                call.fail(FOE_WRONG_STATE, "A battle in rows has no ground.");
            }
            return;
        }
        if (!call.has(given.runtime, "The runtime")) return;
        const PackPtr pack = given.runtime->shared->controls.pack();
        const Index arena = call.indexOf(*pack, Domain::Arena, given.arena);
        if (call.isOk()) ask(call, *pack, Board(pack->terrain(arena)));
    });
}

}  // namespace

foe_status foe_model_role(const foe_runtime* runtime, const char* model, foe_role* role,
                          foe_error* error) {
    return run(error, [&](Call& call) {
        if (!call.has(runtime, "The runtime") || !call.has(model, "The model") ||
            !call.fits(role, "the role"))
            return;
        const PackPtr pack = runtime->shared->controls.pack();
        if (const Result<std::string> id = pack->models().roleOf(model)) {
            Call::write(role, roleFor(*pack, pack->indexOf(Domain::CombatRole, *id)));
        } else {
            call.fail(FOE_BAD_ARGUMENT, id.problems());
        }
    });
}

foe_status foe_ground_extent(const foe_ground* ground, foe_extent* extent, foe_error* error) {
    return onGround(ground, error, [&](Call& call, const Pack& /*pack*/, const Board& board) {
        if (!call.fits(extent, "the extent")) return;
        const Terrain& terrain = board.terrain();
        const GroundPoint& origin = terrain.arena().origin;
        Call::write(extent, {.columns = static_cast<std::uint32_t>(terrain.width()),
                             .rows = static_cast<std::uint32_t>(terrain.height()),
                             .tile_size = terrain.tileSize(),
                             .origin = {origin.x, 0, origin.z}});
    });
}

foe_status foe_ground_at(const foe_ground* ground, const foe_vec3* point, double diameter,
                         foe_spot* spot, foe_role* role, foe_error* error) {
    return onGround(ground, error, [&](Call& call, const Pack& pack, const Board& board) {
        if (!call.isPoint(point, "The point") ||
            !call.isIn(diameter, 0, limits::kMagnitude, "diameter") ||
            !call.fits(spot, "the spot") || (role != nullptr && !call.fits(role, "the role")))
            return;
        const Terrain& terrain = board.terrain();
        const Vec3 place = fromC(*point);
        foe_spot found{.is_inside = terrain.contains(place)};
        Index here = kNoIndex;
        if (terrain.contains(place)) {
            here = terrain.ground(terrain.idAt(place)).role;
            found.can_stand = board.hasRoom(place, diameter);
            const std::vector<CombatArea>& areas = terrain.arena().areas;
            const auto area = std::ranges::find_if(
                areas, [&](const CombatArea& one) { return one.contains(terrain.tileAt(place)); });
            found.is_in_combat_area = area != areas.end();
            if (area != areas.end()) area->id.copy(found.combat_area, limits::kIdBytes);
        }
        Call::write(spot, found);
        if (role != nullptr) Call::write(role, roleFor(pack, here));
    });
}

foe_status foe_cover_between(const foe_ground* ground, const foe_vec3* attacker,
                             const foe_vec3* target, foe_cover* cover, foe_error* error) {
    return onGround(ground, error, [&](Call& call, const Pack& /*pack*/, const Board& board) {
        const Terrain& terrain = board.terrain();
        if (!call.isPoint(attacker, "The attacker") || !call.isPoint(target, "The target") ||
            !call.fits(cover, "the cover") ||
            !call.check(terrain.contains(fromC(*attacker)), "The attacker is outside the arena.") ||
            !call.check(terrain.contains(fromC(*target)), "The target is outside the arena."))
            return;
        const Tile from = terrain.tileAt(fromC(*attacker));
        const Tile to = terrain.tileAt(fromC(*target));
        const bool sees = board.sees(from, to);
        Call::write(cover, {.is_in_sight = sees, .cover = sees ? board.cover(to, from) : 1});
    });
}
