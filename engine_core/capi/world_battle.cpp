// Worlds: their part of a game's battle, and the functions that make and save one.

#include "assets/names.h"
#include "capi/game_battle.h"
#include "world/saved_world.h"
#include "world/world.h"

namespace foe::capi {

void GameBattle::beginWorld(Population population) {
    kit_->battle.beginWorld(state_, std::move(population));
    hasBegun_ = true;
    takeNews();
}

World* GameBattle::world(Call& call) {
    if (!isWorld()) call.fail(FOE_WRONG_STATE, "That is only for a world. See foe_world_create.");
    return call.isOk() ? kit_->battle.world() : nullptr;
}

const std::string& GameBattle::saveWorld() {
    return saved_ = foe::saveWorld(pack(), state(), kit_->battle.world()->population());
}

namespace {

Result<WorldState> stageFrom(Call& call, const Pack& pack, const foe_world_def& given) {
    WorldSetting setting;
    if (given.arena != nullptr) setting.arena = call.indexOf(pack, Domain::Arena, given.arena);
    if (given.encounter != nullptr)
        setting.encounter = call.indexOf(pack, Domain::Encounter, given.encounter);
    Encounter encounter;
    if (setting.encounter != kNoIndex)
        encounter = pack.assets().encounters.at(pack.ids(Domain::Encounter)[setting.encounter]);
    encounter.mode = Mode::Action;
    const BattleIntelligence enemies = settleIntelligence(call, pack, given, encounter);
    if (!call.isOk()) return Problem{};
    setting.intelligence = encounter.intelligence;
    setting.partyIntelligence = encounter.partyIntelligence;
    Result<WorldState> world = stageWorld(pack, setting);
    if (!world) return world;
    world->situation.battleSeed = given.seed;
    world->situation.intelligenceSource = enemies.source;
    return world;
}

}  // namespace
}  // namespace foe::capi

using namespace foe;
using namespace foe::capi;

foe_status foe_world_create(foe_runtime* runtime, const foe_world_def* def, foe_battle** battle,
                            foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(static_cast<void*>(battle), "The place for the battle")) *battle = nullptr;
        const foe_world_def given = call.read(def, "the definition");
        if (!call.has(runtime, "The runtime")) return;
        Setup setup = runtime->shared->controls.setup();
        const Pack& pack = *setup.pack;
        Result<WorldState> world =
            given.saved != nullptr ? loadWorld(pack, given.saved) : stageFrom(call, pack, given);
        if (!world)
            call.fail(given.saved != nullptr ? FOE_BAD_DATA : FOE_BAD_ARGUMENT, world.problems());
        if (!call.isOk()) return;
        const Index arena = world->situation.arena;
        const std::string name = given.name != nullptr ? given.name
                                 : arena != kNoIndex   ? displayName(pack.assets(), Domain::Arena,
                                                                     pack.ids(Domain::Arena)[arena])
                                                       : "World";
        auto made = std::make_unique<foe_battle>(runtime->shared, std::move(setup),
                                                 std::move(world->situation), name, true);
        made->beginWorld(std::move(world->population));
        *battle = made.release();
    });
}

foe_status foe_save_world(foe_battle* battle, const char** text, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (call.has(static_cast<void*>(text), "The place for the text") &&
            fight.world(call) != nullptr)
            *text = fight.saveWorld().c_str();
    });
}
