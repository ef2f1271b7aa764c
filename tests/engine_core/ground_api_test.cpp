#include "support/c_game.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

PackPtr groundedPack() {
    return packOf(
        "'roles': {'wall': {'blocks_movement': true, 'blocks_sight': true, 'cover': 1, 'hints': "
        "{'words': 'rampart'}},"
        "  'low': {'blocks_movement': true, 'cover': 0.5}, 'fire': {'damage': 3},"
        "  'gate': {'blocks_movement': true, 'blocks_sight': true, 'opens': true}},"
        "'registries': {"
        "  'keep': {'source': '../secret', 'models': [{'file': 'props/Barrel.gltf.glb', "
        "'suggested': 'wall', 'role': 'low'},"
        "    {'file': 'props/trunk.glb', 'suggested': 'low', 'reason': 'A chest.'}, {'file': "
        "'broken.glb'}]},"
        "  'forest': {'models': [{'file': 'trees/trunk.glb', 'suggested': 'wall'}]}},"
        "'arenas': {'hall': {'tile_size': 2, 'tiles': ['...#.', '.....', '...+.'], 'baked': "
        "['.....', '^..o.', '.....'],"
        "  'legend': [{'symbol': '#', 'role': 'wall'}, {'symbol': 'o', 'role': 'low'}, {'symbol': "
        "'^', 'role': 'fire'}, {'symbol': '+', 'role': 'gate'}],"
        "  'areas': [{'id': 'west', 'width': 2, 'height': 3}], 'origin': {'x': -7}}}");
}

}  // namespace

class GroundApiTest : public QObject {
    Q_OBJECT

private slots:
    void aModelsRoleIsFoundByAnyPathThatEndsInIt() {
        CGame game(*groundedPack());
        auto role = sized<foe_role>();
        const auto roleOf = [&](const char* model) -> std::string {
            return foe_model_role(game.runtime, model, &role, &game.error) == FOE_OK
                       ? role.id
                       : game.error.message;
        };
        for (const char* name : {"barrel", "props/Barrel.gltf.glb", "res://art/BARREL.tscn",
                                 "C:\\Art\\props\\barrel.fbx", "keep/trunk", "x/props/trunk.glb"})
            QCOMPARE(roleOf(name), "low");
        QVERIFY(role.blocks_movement && !role.blocks_sight && role.cover == 0.5);
        QCOMPARE(roleOf("trees/trunk") + roleOf("art/forest/trunk.prefab"), "wallwall");
        QCOMPARE(roleOf("trees/trunk (2)(Clone)") + roleOf("trees/trunk.001"), "wallwall");
        FOE_CONTAINS(roleOf("trunk"), "can be several models");
        FOE_CONTAINS(roleOf("broken"), "No registry has");
        FOE_CONTAINS(roleOf(nullptr), "is null");
        for (const char* toolsOnly : {"secret", "rampart", "A chest"})
            QVERIFY(groundedPack()->save().find(toolsOnly) == std::string::npos);
    }

    void aPointSaysWhetherAUnitCanStandThereAndItsCombatArea() {
        CGame game(*groundedPack());
        const auto ground = sized(foe_ground{.runtime = game.runtime, .arena = "hall"});
        auto role = sized<foe_role>();
        const auto at = [&](foe_vec3 point, double width = 0) {
            auto spot = sized<foe_spot>();
            game.must(foe_ground_at(&ground, &point, width, &spot, &role, &game.error));
            return spot;
        };
        QVERIFY(at({1, 0, 3}).can_stand && role.hurts && at({3.9, 0, 3}).is_in_combat_area);
        QCOMPARE(std::string(at({1, 0, 3}).combat_area), "west");
        QVERIFY(!at({4, 0, 3}).is_in_combat_area && role.id[0] == 0);
        QVERIFY(!at({7, 0, 3}).can_stand && role.cover == 0.5);
        QVERIFY(at({5.8, 0, 3}).can_stand && !at({5.8, 0, 3}, 1).can_stand);
        QVERIFY(!at({-0.1, 0, 3}).is_inside && !at({10, 0, 3}).can_stand);
        FOE_CONTAINS(failureOf([&] { at({NAN, 0, 0}); }), "The point");
        auto extent = sized<foe_extent>();
        game.must(foe_ground_extent(&ground, &extent, &game.error));
        QVERIFY(extent.columns == 5 && extent.rows == 3 && extent.tile_size == 2 &&
                extent.origin.x == -7);
    }

    void coverIsOnTheTargetsSideAndFollowsABattlesDoors() {
        CGame game(*groundedPack());
        auto ground = sized(foe_ground{.runtime = game.runtime, .arena = "hall"});
        const auto between = [&](foe_vec3 attacker, foe_vec3 target) {
            auto cover = sized<foe_cover>();
            game.must(foe_cover_between(&ground, &attacker, &target, &cover, &game.error));
            return cover.is_in_sight != 0 ? cover.cover : -cover.cover;
        };
        QCOMPARE(between({1, 0, 3}, {9, 0, 3}), 0.5);
        QCOMPARE(between({9, 0, 3}, {1, 0, 3}), 0);
        QCOMPARE(between({1, 0, 5}, {9, 0, 5}), -1);
        FOE_CONTAINS(failureOf([&] { between({1, 0, 3}, {11, 0, 3}); }), "target is outside");

        ground = sized(foe_ground{.battle = game.battle});
        FOE_CONTAINS(failureOf([&] { between({}, {}); }), "in rows");
        foe_battle_destroy(game.battle);
        const auto def = sized(foe_battle_def{.mode = FOE_MODE_GRID, .arena = "hall"});
        game.must(foe_battle_create(game.runtime, &def, &game.battle, &game.error));
        const foe_vec3 gate{7, 0, 5};
        game.must(foe_set_door(game.battle, &gate, 1, &game.error));
        ground.battle = game.battle;
        QCOMPARE(between({1, 0, 5}, {9, 0, 5}), 0);
        ground.arena = "hall";
        FOE_CONTAINS(failureOf([&] { between({}, {}); }), "either");
    }
};

FOE_TEST(GroundApiTest)
#include "ground_api_test.moc"
