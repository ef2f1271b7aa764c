#include "project/editing.h"
#include "project/importing.h"
#include "support/fixtures.h"
#include "support/models.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A floor of 8 × 6 m about the origin, 10 m up, with a wall turned a quarter, two crates and a
/// lamp.
std::string cellar(const std::string& moreNodes = {}, const std::string& moreRoots = {}) {
    return gltfOf({{{{0, -0.2, 0}, {8, 0.2, 6}}}, wallModel(), crateModel()},
                  "[{'name': 'Room', 'translation': [0, 10, 0], 'children': [1, 2, 3, 4, 5]},"
                  "{'name': 'Floor', 'mesh': 0},"
                  "{'name': 'Wall', 'mesh': 1, 'translation': [-3.5, 0, -1], 'rotation': [0, "
                  "0.70710678, 0, 0.70710678]},"
                  "{'name': 'Crate.001', 'mesh': 2, 'translation': [1.5, 0, 0.5]},"
                  "{'name': 'Crate (2)', 'mesh': 2, 'translation': [2.5, 0, -2.5], 'rotation': [0, "
                  "0.258819, 0, 0.965926]},"
                  "{'name': 'Lamp', 'mesh': 2, 'translation': [0, 3, 0]}" +
                      moreNodes + "]",
                  "[0" + moreRoots + "]");
}

ImportPlan importLevel(const ScratchProject& scratch, Project& project, const std::string& bytes,
                       const ImportOptions& options = {}) {
    writeFile(scratch.beside("cellar.gltf"), bytes);
    ImportPlan plan = planImport(project, {}, scratch.beside("cellar.gltf"), options);
    applyIfSound(project, plan.changes);
    return plan;
}

std::string cellarTiles(const Project& project) {
    return join(project.pack()->assets().arenas.at("cellar").tiles, " ");
}

}  // namespace

class LevelImportTest : public QObject {
    Q_OBJECT

private slots:
    void nodesBecomePlacedPropsAndAreBaked() {
        const ScratchProject scratch("empty");
        Project project(scratch.path());
        const ImportPlan plan = importLevel(scratch, project, cellar());
        QCOMPARE(cellarTiles(project), "#_____o_ #_______ #_______ #____o__ ________ ________");
        const Arena& arena = project.assets().arenas.at("cellar");
        QVERIFY(arena.origin.x == -4 && arena.origin.z == -3 && project.problems().empty());
        QCOMPARE(arena.props.size(), 4U);
        QVERIFY(arena.props[3].model == "Crate" && arena.props[3].rotation == 30 &&
                arena.props[3].x == 6.5);
        QCOMPARE(project.assets().registries.at("cellar").models.size(), 3U);
        QCOMPARE(plan.skipped.at(0).what + ": " + plan.skipped[0].why,
                 "Lamp: It is above a unit's head.");
        QVERIFY(importLevel(scratch, project, cellar()).changes.empty());
    }

    void aNodeThatIsAScannedModelIsACopyOfIt() {
        const ArtProject scratch;
        Project project(scratch.path());
        scanInto(project, {scratch.art(), 1});
        project.apply(withRole(project, {{"art", {1}}}, "hazard"));
        importLevel(scratch, project, cellar());
        QCOMPARE(project.assets().arenas.at("cellar").props[2].registry, "art");
        QCOMPARE(cellarTiles(project).substr(0, 8), "#_____^_");
    }

    void importingAgainKeepsWhatTheDesignerAddedWhereItWas() {
        const ScratchProject scratch("empty");
        Project project(scratch.path());
        importLevel(scratch, project, cellar());
        edit(project, "arenas/cellar", "props.2.role", "'door'");
        edit(project, "arenas/cellar", "party_starts", "[{'x': 2, 'y': 5}]");
        edit(project, "arenas/cellar", "tiles.5", "'.......#'");
        importLevel(
            scratch, project,
            cellar(",{'name': 'Crate3', 'mesh': 2, 'translation': [-5.5, 10, 2.5]}", ", 6"));
        QCOMPARE(cellarTiles(project),
                 "..#_____o_ ..#_______ ..#_______ ..#____+__ ..________ o._______#");
        QVERIFY((project.assets().arenas.at("cellar").partyStarts[0] == Tile{4, 5}));
    }

    void aRoomInOneMeshIsNotFilledIn() {
        const ScratchProject scratch("empty");
        Project project(scratch.path());
        const Blocks ring{{{0, 0, -4}, {10, 3, 2}},
                          {{0, 0, 4}, {10, 3, 2}},
                          {{-4, 0, 0}, {2, 3, 10}},
                          {{4, 0, 0}, {2, 3, 10}}};
        importLevel(scratch, project,
                    gltfOf({ring}, "[{'mesh': 0, 'translation': [5, 0, 5]}]", "[0]"),
                    {.tileSize = 2});
        QCOMPARE(cellarTiles(project), "##### #...# #...# #...# #####");
    }

    void aBadLevelSaysWhyAndChangesNothing() {
        const ScratchProject scratch("empty");
        Project project(scratch.path());
        FOE_CONTAINS(failureOf([&] { importLevel(scratch, project, cellar().substr(0, 200)); }),
                     "cellar.gltf: The loader says");
        FOE_CONTAINS(failureOf([&] { importLevel(scratch, project, cellar(), {.scale = 200}); }),
                     "limited to 1024 x 1024");
        QVERIFY(!project.folder().isModified());
        project.apply({{{AssetKind::Arena, "cellar"}, Value::object()}});
        FOE_CONTAINS(failureOf([&] { importLevel(scratch, project, cellar()); }),
                     "not from this file");
    }
};

FOE_TEST(LevelImportTest)
#include "level_import_test.moc"
