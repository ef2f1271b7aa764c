#include "support/world_game.h"

#include <numbers>

#include "assets/value_io.h"
#include "base/text.h"
#include "trace/json_io.h"

namespace foe::test {

PackPtr WorldGame::packOf(const WorldSetup& setup) {
    const Value archetype =
        merged(json("{'unit': 'fighter', 'sensing': {'notice_time': 0}, 'states': {'tree': 't'}}"),
               json("{" + setup.archetype + "}"));
    const Value changes = json(
        "{'state_trees': {'t': {'states': [" + setup.states + "]" +
        (setup.tree.empty() ? "" : ", ") + setup.tree +
        "}}, 'roles': {'door': {'blocks_movement': true, 'blocks_sight': true, 'opens': true}}}");
    Assets assets = actionPack({.arena = ""})->assets();
    Value all = merged(toSparseValue(assetsTable(), &assets), changes);
    all.set("archetypes", Value::object({{"a", archetype}}));
    all.find("rulesets")->find("rules")->set("height", true);
    all.set("encounters", json("{'e': {'mode': 'action', 'party': [{'unit': 'fighter'}], "
                               "'enemies': [{'unit': 'fighter'}]}}"));
    const std::vector<std::string> tiles =
        setup.tiles.empty() ? std::vector(30, std::string(30, '.')) : setup.tiles;
    all.set(
        "arenas",
        json("{'a': {'tiles': ['" + join(tiles, "', '") +
             "'], 'legend': [{'symbol': '#', 'role': 'wall'}, {'symbol': 'D', 'role': 'door'}]" +
             (setup.arena.empty() ? "" : ", ") + setup.arena + "}}"));
    const std::string text = writeJsonLine(all);
    return test::packOf(text.substr(1, text.size() - 2));
}

WorldGame::WorldGame(const WorldSetup& setup) : CGame(*packOf(setup)) {
    foe_battle_destroy(std::exchange(battle, nullptr));
    const auto def = sized(
        foe_world_def{.seed = 1, .arena = "a", .flags = FOE_HAS_INTELLIGENCE, .intelligence = 1});
    must(foe_world_create(runtime, &def, &battle, &error));
}

foe_unit_id WorldGame::addAgent(double x, double z, double degrees, const char* route) {
    const std::string id = "agent_" + std::to_string(++spawned);
    const auto def = sized(foe_spawn_def{.id = id.c_str(),
                                         .archetype = "a",
                                         .route = route,
                                         .side = 1,
                                         .facing = degrees * std::numbers::pi / 180,
                                         .flags = FOE_HAS_POSITION,
                                         .position = {x, 0, z}});
    foe_unit_id unit = 0;
    must(foe_spawn(battle, &def, &unit, &error));
    return unit;
}

foe_unit_id WorldGame::addPlayer(double x, double z) {
    const std::string id = "player_" + std::to_string(++spawned);
    const auto def = sized(foe_spawn_def{
        .id = id.c_str(), .unit = "post", .flags = FOE_HAS_POSITION, .position = {x, 0, z}});
    foe_unit_id unit = 0;
    must(foe_spawn(battle, &def, &unit, &error));
    return unit;
}

void WorldGame::put(foe_unit_id unit, double x, double z) {
    const foe_vec3 place{x, 0, z};
    must(foe_place_unit(battle, unit, &place, body(unit).facing, &error));
}

void WorldGame::run(double seconds) {
    for (int left = ticksIn(seconds); left > 0; --left) {
        auto clock = sized<foe_clock>();
        must(foe_tick(battle, 1, &clock, &error));
        for (std::uint32_t i = 0; i < foe_event_count(battle); ++i) {
            auto event = sized<foe_event>();
            must(foe_get_event(battle, i, &event, &error));
            told.push_back({clock.tick, event.kind, event.unit, event.subject, event.text});
        }
    }
}

foe_status WorldGame::load(const std::string& saved) {
    const auto def = sized(foe_world_def{.saved = saved.c_str()});
    foe_battle* loaded = nullptr;
    const foe_status status = foe_world_create(runtime, &def, &loaded, &error);
    if (status == FOE_OK) foe_battle_destroy(std::exchange(battle, loaded));
    return status;
}

std::string WorldGame::save() {
    const char* text = nullptr;
    must(foe_save_world(battle, &text, &error));
    return text;
}

foe_resident WorldGame::resident(foe_unit_id unit) {
    auto found = sized<foe_resident>();
    must(foe_get_resident(battle, unit, &found, &error));
    return found;
}

foe_unit_state WorldGame::body(foe_unit_id unit) {
    auto found = sized<foe_unit_state>();
    must(foe_view_unit(foe_battle_view(battle), unit, &found, &error));
    return found;
}

foe_agent WorldGame::parts(foe_unit_id unit) {
    auto found = sized<foe_agent>();
    must(foe_get_agent(battle, unit, &found, &error));
    return found;
}

std::vector<WorldGame::Told> WorldGame::all(foe_event_kind kind) const {
    std::vector<Told> found;
    std::ranges::copy_if(told, std::back_inserter(found),
                         [&](const Told& one) { return one.kind == kind; });
    return found;
}

std::string WorldGame::subjects(foe_event_kind kind, foe_unit_id unit) const {
    std::vector<std::string> found;
    for (const Told& one : all(kind)) {
        if (one.unit == unit) found.push_back(one.subject);
    }
    return join(found, " ");
}

}  // namespace foe::test
