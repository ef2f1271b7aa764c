#include "support/action_game.h"

#include <fmt/format.h>

#include "battle/staging.h"
#include "support/plain_profile.h"

namespace foe::test {
namespace {

std::string andThen(const std::string& fields) {
    return fields.empty() ? "" : ", " + fields;
}

}  // namespace

PackPtr actionPack(const ActionSetup& setup) {
    Value conduct = json("{'reaction_spread': 0, 'aggression': 0, 'caution': 0, 'tempo': 0}");
    const Value changes = json("{" + setup.conduct + "}");
    for (const auto& [key, value] : changes.members()) conduct.set(key, value);
    return packOf(fmt::format(
        "'project': {{'default_profile': 'p'}},"
        "'rulesets': {{'rules': {{'seconds_per_turn': 3, 'guard_damage': 0.5, 'flank_damage': 1, "
        "'action': {{{}}}}}}},"
        "'profiles': {{'p': {}{}}},"
        "'roles': {{'wall': {{'blocks_movement': true, 'blocks_sight': true}}}},"
        "'statuses': {{'stunned': {{'duration': '1s', 'disables': true}}, 'burning': {{'duration': "
        "2, 'tick_damage': 5}}}},"
        "'arenas': {{'a': {{'tiles': ['{}'], 'legend': [{{'symbol': '#', 'role': 'wall'}}]{}}}}},"
        "'abilities': {{'strike': {{'melee': true, 'effects': [{{'power': 20}}]}},"
        "'shoot': {{'range': 8, 'effects': [{{'power': 10}}]}}{}}},"
        "'units': {{'fighter': {{'speed': 4.5, 'attributes': {{'hp': 100}}, 'abilities': "
        "['strike']}},"
        "'archer': {{'speed': 4.5, 'attributes': {{'hp': 100}}, 'abilities': ['shoot']}},"
        "'post': {{'speed': 0, 'profile': 'still', 'attributes': {{'hp': 1000000}}}}{}}},"
        "'encounters': {{'e': {{'mode': 'action', 'arena': '{}'{}}}}}",
        setup.rules,
        plainProfile("'action': " + writeJsonLine(conduct) + ", 'barks': [" + setup.barks + "]"),
        ", 'still': {'weights': {'evade': 0}}" + andThen(setup.profiles),
        join(setup.tiles.empty() ? std::vector(30, std::string(30, '.')) : setup.tiles, "', '"),
        andThen(setup.arena), andThen(setup.abilities), andThen(setup.units),
        setup.encounter.find("'enemies'") != std::string::npos ? "a" : "",
        andThen(setup.encounter)));
}

ActionBout::ActionBout(const ActionSetup& setup, std::uint64_t seed)
    : pack(actionPack(setup)), battle(*pack) {
    battle.begin(valueOrThrow(stage(*pack, pack->assets().encounters.at("e"), 0)), seed);
}

bool ActionBout::run(Tick ticks) {
    const Tick until = now() + ticks;
    while (battle.next(*this, until) != kNobody) battle.think(*this);
    return !battle.isOver();
}

std::vector<ActionBout::Timed> ActionBout::all(EventKind kind, UnitId id) const {
    std::vector<Timed> found;
    std::ranges::copy_if(events, std::back_inserter(found), [&](const Timed& one) {
        return one.kind == kind && (id == kNobody || one.unit == id);
    });
    return found;
}

void ActionBout::happened(const Situation& after, std::span<const Event> told) {
    for (const Event& event : told) events.push_back({event, after.tick});
}

PartsGame::PartsGame(const ActionSetup& setup, std::uint64_t seed) : CGame(*actionPack(setup)) {
    foe_battle_destroy(std::exchange(battle, nullptr));
    const auto def = sized(foe_battle_def{.seed = seed, .encounter = "e"});
    must(foe_battle_create(runtime, &def, &battle, &error));
    units.clear();
}

foe_unit& PartsGame::add(foe_unit_id id, double x, double z, const char* profile) {
    units.push_back(sized(foe_unit{.id = id,
                                   .side = id < 10 ? 0U : 1U,
                                   .profile = profile,
                                   .intelligence = 1,
                                   .hp = 100,
                                   .max_hp = 100,
                                   .position = {x, 0, z}}));
    setUnits();
    return units.back();
}

std::vector<foe_event> PartsGame::tick(std::uint32_t ticks) {
    setUnits();
    auto clock = sized<foe_clock>();
    must(foe_tick(battle, ticks, &clock, &error));
    std::vector<foe_event> events(foe_event_count(battle), sized<foe_event>());
    for (foe_index i = 0; i < events.size(); ++i)
        must(foe_get_event(battle, i, &events[i], &error));
    return events;
}

foe_agent PartsGame::agent(foe_unit_id id) {
    auto found = sized<foe_agent>();
    must(foe_get_agent(battle, id, &found, &error));
    return found;
}

bool PartsGame::claim(foe_unit_id id, foe_token token) {
    foe_bool granted = 0;
    must(foe_claim_token(battle, id, token, &granted, &error));
    return granted != 0;
}

}  // namespace foe::test
