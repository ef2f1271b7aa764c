#include "props/baking.h"

#include "assets/arena_fitting.h"
#include "assets/arena_layers.h"
#include "balance/batch.h"
#include "balance/statistics.h"
#include "project/arena_edits.h"
#include "project/debugging.h"
#include "project/fight_request.h"
#include "props/placement.h"
#include "space/path_search.h"
#include "support/fixtures.h"
#include "support/models.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The sample with its art scanned, and an open arena `yard`.
struct Yard {
    ArtProject scratch;
    Project project{scratch.path()};

    explicit Yard(int width = 6, int height = 5) {
        scanInto(project, {scratch.art(), 1});
        project.apply({{{AssetKind::Arena, "yard"}, Value::object()}});
        change([&](Arena& one) { resize(one, width, height); });
    }

    const Arena& arena() const { return project.assets().arenas.at("yard"); }
    std::vector<std::string> change(const std::function<void(Arena&)>& edit) {
        const ArenaEdit made = editArena(project, "yard", edit);
        project.apply(made.changes);
        return made.dropped;
    }
    void place(const char* model, double x, double z, double rotation = 0) {
        change([&](Arena& one) { one.props.push_back({"art", model, x, z, rotation}); });
    }
    std::string baked() {
        change([&](Arena& one) { bake(project, one); });
        return join(project.pack()->assets().arenas.at("yard").tiles, " ");
    }
    std::string problems() const { return describe(project.problems()); }
};

}  // namespace

class BakingTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheOpeningOfAWallIsADoor() {
        Yard yard(5, 5);
        const std::filesystem::path art = yard.scratch.art();
        writeFile(art / "doorway.obj", objOf({{{-1.5, 0, 0}, {2, 3, 0.3}},
                                              {{1.5, 0, 0}, {2, 3, 0.3}},
                                              {{0, 2.2, 0}, {1, 0.8, 0.3}}}));
        for (const char* name : {"wall_door.obj", "gate.obj"})
            writeFile(art / name, objOf({{{}, {5, 3, 0.3}}}));
        scanInto(yard.project, {art, 1});
        yard.place("doorway.obj", 2.5, 0.5);
        yard.place("wall_door.obj", 2.5, 2.5);
        yard.place("gate.obj", 2.5, 4.5);
        QCOMPARE(yard.baked(), "##+## ..... ##+## ..... +++++");
    }

    void propsTakeTheTilesThatTheyStandOn() {
        Yard yard;
        yard.place("wall.obj", 2, 0.5);
        yard.place("wall.obj", 5, 3, 90);
        yard.place("nature/tree.obj", 1.5, 2.5);
        yard.place("nature/bush.obj", 3.5, 3.5);
        yard.place("crate.obj", 0.5, 4.5);
        yard.place("bucket.obj", 0.5, 4.5);
        yard.place("bucket.obj", 1.2, 4.9);
        yard.place("crate.obj", -40, 2);
        QCOMPARE(yard.baked(), "####.. .....# .#...# ...*.# o,...#");
        QCOMPARE(join(yard.arena().tiles, ""), std::string(30, '.'));
    }

    void aThinWallAtAnyAngleLetsNobodyThrough() {
        for (int degrees = -44; degrees <= 44; degrees += 4) {
            Yard yard(8, 12);
            const Vec3 along = headingOf(degrees * std::numbers::pi / 180);
            for (const double metres : {-8, -4, 0, 4, 8})
                yard.place("wall.obj", 4.3 + along.x * metres, 6.1 + along.z * metres, degrees);
            QVERIFY(std::ranges::count(yard.baked(), '#') <= 17);
            PathSearch search;
            QVERIFY2(
                !findPath(groundPack(yard.project, "yard")->terrain(0), {4, 0}, {4, 11}, search),
                qPrintable(QString::number(degrees)));
        }
    }

    void aCopyOverridesItsModelAndAnyChangeMakesTheBakeStale() {
        Yard yard(3, 1);
        yard.place("crate.obj", 0.5, 0.5);
        yard.place("crate.obj", 1.5, 0.5);
        FOE_CONTAINS(yard.problems(), "The bake is stale");
        QCOMPARE(yard.baked(), "oo.");
        edit(yard.project, "arenas/yard", "props.0.x", "0.6");
        QCOMPARE(yard.problems(), "");
        edit(yard.project, "arenas/yard", "props.1.role", "'door'");
        yard.project.apply(withRole(yard.project, {{"art", {1}}}, "hazard"));
        FOE_CONTAINS(yard.problems(), "The bake is stale");
        QCOMPARE(yard.project.pack()->assets().arenas.at("yard").tiles[0], "oo.");
        QCOMPARE(yard.baked(), "^+.");
        yard.change([&](Arena& one) {
            paintRole(yard.project.assets(), one, tilesIn({.width = 3}), "obstacle");
        });
        QCOMPARE(yard.baked(), "~+~");
        QVERIFY(differencesFrom(yard.project, *yard.project.pack()).sound.empty());

        edit(yard.project, "arenas/yard", "props.0.model", "'lost.obj'");
        FOE_CONTAINS(yard.problems(), "\"lost.obj\" is not in its registry");
        yard.project.apply({{{AssetKind::Registry, "art"}, std::nullopt}});
        FOE_CONTAINS(failureOf([&] { yard.baked(); }), "There is no registry \"art\"");
    }

    void aTrunkProtectsAndABushDoesNotUntilItsRoleChanges() {
        // An archer and a target, neither of which can move, with room for one prop before the
        // target.
        const auto damageBehind = [](const char* model, const char* role = "") {
            Yard yard(7, 1);
            yard.project.apply(
                {{{AssetKind::Ability, "dart"},
                  json("{'range': 9, 'reach': 'ranged', 'hit_chance': 1, 'crit_chance': 0, "
                       "'effects': [{'amount': 1}]}")},
                 {{AssetKind::Unit, "turret"}, json("{'speed': 0, 'abilities': ['dart']}")},
                 {{AssetKind::Unit, "post"}, json("{'speed': 0, 'attributes': {'hp': 100000}}")}});
            yard.change([](Arena& one) {
                one.partyStarts = {{6, 0}};
                one.enemyStarts = {{0, 0}};
            });
            if (model != nullptr) yard.place(model, 5.5, 0.5);
            yard.baked();
            if (*role != 0) {
                yard.project.apply(withRole(yard.project, {{"art", {2}}}, role));
                yard.baked();
            }
            const Fight fight = prepareFight(
                yard.project,
                {.party = {{"post"}}, .enemies = {{"turret"}}, .arena = "yard", .intelligence = 1});
            return estimateOf(runBatch(fight, {10}), Quantity::PartyDamage).value;
        };
        const double inTheOpen = damageBehind(nullptr);
        QVERIFY(inTheOpen > 20);
        QCOMPARE(damageBehind("nature/tree.obj"), 0);
        QCOMPARE(damageBehind("nature/bush.obj"), inTheOpen);
        // Half cover turns a quarter of the hits into misses.
        FOE_COMPARE_NEAR(damageBehind("nature/bush.obj", "half_cover") / inTheOpen, 0.75, 0.08);
    }

    void aCombatAreaIsCountedAndItsClutterListed() {
        Yard yard(8, 5);
        yard.place("wall.obj", 4.5, 2, 90);
        yard.place("bucket.obj", 1.5, 1.5);
        yard.place("bucket.obj", 7.5, 4.5);
        yard.change([&](Arena& one) {
            paintRole(yard.project.assets(), one, std::array{Tile{0, 0}}, "clutter");
            paintRole(yard.project.assets(), one, std::array{Tile{0, 3}}, "hazard");
        });
        yard.baked();
        const AreaCheck check =
            checkArea(yard.project.assets(), yard.arena(),
                      groundPack(yard.project, "yard")->terrain(0), {.width = 7, .height = 4});
        QCOMPARE(describe(check),
                 "Free: 21 of 28 tiles, with 8 beside cover. Blocked: 4. Hazards: 1. Cut off from "
                 "the rest: 8 free tiles.");
        QCOMPARE(check.clutter.size(), 2U);
        QVERIFY(check.clutter[0].prop == 1U && check.clutter[0].name == "bucket" &&
                !check.clutter[1].prop);
    }

    void aFightInACombatAreaStartsAtItsEnds() {
        Yard yard(40, 40);
        edit(yard.project, "arenas/yard", "areas",
             "[{'id': 'lane', 'x': 30, 'y': 4, 'width': 5, 'height': 14}, {'id': 'nook', 'width': "
             "2}]");
        const auto fightIn = [&](const char* area) {
            return prepareFight(yard.project,
                                {.encounter = "mirror", .arena = "yard", .area = area});
        };
        for (const Combatant& unit : fightIn("lane").opening.units) {
            QVERIFY(unit.position.x > 30 && unit.position.x < 35);
            FOE_COMPARE_NEAR(unit.position.z, unit.side == kPartySide ? 6 : 16, 2);
        }
        FOE_CONTAINS(failureOf([&] { fightIn("nook"); }), "in the combat area \"nook\"");
        FOE_CONTAINS(failureOf([&] { fightIn("lame"); }), "Did you mean \"lane\"");
    }

    void whatNoLongerFitsIsDroppedAndTold() {
        Yard yard;
        edit(yard.project, "arenas/yard", "areas",
             "[{'id': 'all', 'width': 6, 'height': 5}, {'id': 'far', 'x': 5}]");
        yard.change([](Arena& one) { toggleMarks(one, lineOf({0, 0}, {5, 0}), TileMark::Party); });
        const std::vector<std::string> dropped = yard.change([&](Arena& one) {
            resize(one, 5, 5);
            paintRole(yard.project.assets(), one, std::array{Tile{1, 0}}, "full_cover");
        });
        QCOMPARE(join(dropped, "; ") + yard.problems(),
                 "The party's start at 1,0; The party's start at 5,0; The combat area \"Far\"");
        QVERIFY(yard.arena().partyStarts.size() == 4 && yard.arena().areas[0].width == 5);
    }
};

FOE_TEST(BakingTest)
#include "baking_test.moc"
