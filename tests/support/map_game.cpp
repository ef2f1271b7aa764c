#include "support/map_game.h"

#include <fmt/format.h>

#include "battle/staging.h"
#include "io/failure.h"
#include "support/plain_profile.h"

namespace foe::test {
namespace {

constexpr const char* kRoles =
    "'wall': {'blocks_movement': true, 'blocks_sight': true, 'cover': 1},"
    "'crate': {'blocks_movement': true, 'cover': 0.5}, 'rail': {'blocks_movement': true},"
    "'mud': {'movement_cost': 2}, 'spikes': {'damage': 10}, 'junk': {'keeps_fights_away': true},"
    "'door': {'blocks_movement': true, 'blocks_sight': true, 'opens': true}";
constexpr const char* kLegend =
    "{'symbol': '#', 'role': 'wall'}, {'symbol': 'o', 'role': 'crate'},"
    "{'symbol': '~', 'role': 'rail'}, {'symbol': '*', 'role': 'mud'},"
    "{'symbol': '^', 'role': 'spikes'}, {'symbol': ',', 'role': 'junk'},"
    "{'symbol': '+', 'role': 'door'}";

std::string following(const std::string& fields) {
    return fields.empty() ? "" : ", " + fields;
}

std::string rowsText(const std::vector<std::string>& rows) {
    return "['" + join(rows, "', '") + "']";
}

}  // namespace

Fight mapFight(const std::vector<std::string>& rows, const std::vector<std::string>& party,
               const std::vector<std::string>& enemies, const MapRules& rules) {
    std::vector<std::string> tiles = rows;
    std::map<char, std::string> marked;
    for (std::size_t y = 0; y < tiles.size(); ++y) {
        for (std::size_t x = 0; x < tiles[y].size(); ++x) {
            if (tiles[y][x] < '1' || tiles[y][x] > '9') continue;
            marked[std::exchange(tiles[y][x], '.')] = fmt::format("{{'x': {}, 'y': {}}}", x, y);
        }
    }
    std::array<std::vector<std::string>, 2> starts;
    for (const auto& [id, tile] : marked)
        starts[starts[0].size() < party.size() ? 0 : 1].push_back(tile);

    const PackPtr pack = packOf(fmt::format(
        "'project': {{'default_profile': 'p'}}, 'rulesets': {{'rules': {{{}}}}},"
        "'profiles': {{'p': {}}}, 'roles': {{{}}},"
        "'statuses': {{'stunned': {{'duration': 1, 'disables': true}}}},"
        "'arenas': {{'a': {{'tiles': {}, 'legend': [{}], 'party_starts': [{}], 'enemy_starts': "
        "[{}]{}}}}},"
        "'abilities': {{'strike': {{'melee': true, 'effects': [{{'power': 20}}]}},"
        "'shoot': {{'range': 6, 'effects': [{{'power': 10}}]}}{}}},"
        "'units': {{'fighter': {{'attributes': {{'hp': 100}}, 'abilities': ['strike']}},"
        "'archer': {{'attributes': {{'hp': 100}}, 'abilities': ['shoot']}},"
        "'dummy': {{'attributes': {{'hp': 100}}}}{}}}",
        rules.ruleset, plainProfile(rules.profile), kRoles, rowsText(tiles), kLegend,
        join(starts[0], ","), join(starts[1], ","), following(rules.arena),
        following(rules.abilities), following(rules.units)));
    Encounter encounter;
    encounter.mode = rules.mode;
    encounter.arena = "a";
    encounter.intelligence = encounter.partyIntelligence = 1;
    for (const std::string& unit : party) encounter.party.push_back({unit});
    for (const std::string& unit : enemies) encounter.enemies.push_back({unit});
    Fight fight{pack, valueOrThrow(stage(*pack, encounter))};
    fight.opening.actor = 1;
    return fight;
}

std::string tileText(const Vec3& place) {
    return fmt::format("{},{}", std::floor(place.x), std::floor(place.z));
}

std::string MapBout::losses() {
    std::vector<std::string> all;
    for (const Combatant& one : situation().units) all.push_back(numberText(one.maxHp - one.hp));
    return join(all, " ");
}

Fight randomMapFight(std::uint64_t seed, std::optional<Mode> mode) {
    constexpr std::string_view kTiles = "........................##oo~*^+,";
    Random random(seed);
    const auto coin = [&] { return random.chance(0.5) ? "true" : "false"; };
    std::vector<std::string> rows(7 + random.die(5), std::string(9 + random.die(7), '.'));
    std::vector<std::string> heights = rows;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            rows[y][x] = kTiles[random.die(kTiles.size()) - 1];
            heights[y][x] = "00000112"[random.die(8) - 1];
        }
    }
    std::string ruleset = fmt::format(
        "'max_rounds': 8, 'guard_damage': 0.5, 'hit_chance': 0.9, 'actions_per_turn': {}",
        random.die(2));
    ruleset += random.chance(0.5) ? ", 'turn_order': 'sides'" : "";
    ruleset += random.chance(0.3) ? ", 'max_positions': 9, 'max_targets': 2" : "";
    for (const char* option :
         {"act_before_move", "height", "facing", "opportunity_attacks", "counterattacks"})
        ruleset += fmt::format(", '{}': {}", option, coin());
    const std::vector<std::string> side{"brute", "wizard", "priest"};
    Fight fight = mapFight(
        rows, side, side,
        {.ruleset = ruleset,
         .profile = "'weights': {'cover': 0.1, 'keep_distance': 0.05}, 'knobs': "
                    "{'danger_awareness': 1, 'decision_quality': 0}",
         .arena = fmt::format("'tile_size': {}, 'heights': {}", random.chance(0.5) ? 1 : 1.5,
                              rowsText(heights)),
         .abilities =
             "'shove': {'melee': true, 'effects': [{'power': 15}, {'kind': 'push'}]},"
             "'sweep': {'melee': true, 'area': 'cone', 'effects': [{'power': 16}]},"
             "'stomp': {'melee': true, 'area': 'circle', 'cooldown': 2, 'effects': [{'power': 18}, "
             "{'kind': 'push', 'distance': 1}]},"
             "'jeer': {'range': 4, 'effects': [{'power': 8}, {'kind': 'taunt'}]},"
             "'ball': {'area': 'circle', 'charge_time': 1, 'effects': [{'power': 40}]},"
             "'beam': {'area': 'line', 'range': 5, 'effects': [{'amount': '22 - distance'}]},"
             "'volley': {'area': 'row', 'effects': [{'amount': '2d8'}]},"
             "'call': {'target': 'self', 'uses': 1, 'effects': [{'kind': 'summon', 'summon': "
             "{'unit': 'archer'}}]},"
             "'aura': {'target': 'ally', 'area': 'circle', 'radius': 2, 'cooldown': 1, 'effects': "
             "[{'kind': 'heal', 'power': 12}]},"
             "'hymn': {'target': 'ally', 'area': 'side', 'uses': 1, 'effects': [{'kind': 'heal', "
             "'power': 20}]},"
             "'raise': {'target': 'fallen', 'uses': 1, 'effects': [{'kind': 'revive', 'power': "
             "30}]}",
         .units = "'brute': {'size': 1.4, 'attributes': {'hp': 70}, 'abilities': ['strike', "
                  "'shove', 'sweep', 'stomp', 'jeer']},"
                  "'wizard': {'size': 0.7, 'row': 'back', 'attributes': {'hp': 40}, 'abilities': "
                  "['ball', 'beam', 'volley', 'call']},"
                  "'priest': {'speed': 3, 'attributes': {'hp': 50}, 'abilities': ['strike', "
                  "'shoot', 'aura', 'hymn', 'raise']}",
         .mode = mode.value_or(seed % 2 == 0 ? Mode::Grid : Mode::Free)});
    return fight;
}

}  // namespace foe::test
