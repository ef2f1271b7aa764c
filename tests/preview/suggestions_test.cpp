#include "support/fixtures.h"
#include "support/models.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Some files, scanned in a project with the usual roles.
Registry registryOf(const std::map<std::string, std::string>& files,
                    std::optional<double> scale = 1,
                    const std::function<void(Project&)>& prepare = {}) {
    const ScratchProject scratch("empty");
    for (const auto& [name, bytes] : files) writeFile(scratch.beside("art") / name, bytes);
    Project project(scratch.path());
    if (prepare) prepare(project);
    return scanInto(project, {scratch.beside("art"), scale});
}

std::string rolesIn(const Registry& registry) {
    std::vector<std::string> roles(registry.models.size());
    std::ranges::transform(registry.models, roles.begin(), &Model::suggested);
    return join(roles, " ");
}

}  // namespace

class SuggestionsTest : public QObject {
    Q_OBJECT

private slots:
    void aShapeAloneGivesARoleWithLessConfidence() {
        const Registry registry = registryOf({{"1.obj", objOf(wallModel())},
                                              {"2.obj", objOf(crateModel())},
                                              {"3.obj", objOf(fenceModel())},
                                              {"4.obj", objOf(bushModel())},
                                              {"5.obj", objOf(stairsModel())},
                                              {"6.obj", objOf({{{0, -0.1, 0}, {2, 0.1, 2}}})},
                                              {"7.obj", objOf(bucketModel())},
                                              {"8.obj", objOf({{{}, {0.1, 0.05, 0.1}}})},
                                              {"wall.obj", objOf(wallModel())}});
        QCOMPARE(rolesIn(registry),
                 "full_cover half_cover obstacle foliage floor floor clutter neutral full_cover");
        QVERIFY(registry.models[0].confidence + 0.25 < registry.models[8].confidence);
        QCOMPARE(registry.models[8].reason,
                 "Its name says \"wall\", and it hides a standing unit (3.0 m high, 4.0 m wide).");
    }

    void aTreeIsItsTrunkAndNotItsCrown() {
        Blocks sapling = treeModel();
        sapling[0].size = {0.1, 3, 0.1};
        const Registry registry =
            registryOf({{"tree_a.obj", objOf(treeModel())}, {"tree_b.obj", objOf(sapling)}});
        QCOMPARE(rolesIn(registry), "full_cover obstacle");
        QVERIFY((registry.models[0].size == std::vector<double>{5, 5, 5}));
        QVERIFY((registry.models[0].footprint ==
                 std::vector<std::vector<double>>{{-0.3, -0.3, 0.3, 0.3}}));
    }

    void aShapeSettlesOrBeliesAName() {
        const Registry registry = registryOf({{"trunk_a.obj", objOf({{{}, {0.8, 4, 0.8}}})},
                                              {"trunk_b.obj", objOf({{{}, {1.3, 0.8, 0.7}}})},
                                              {"wall_hook.obj", objOf({{{}, {0.05, 0.1, 0.05}}})},
                                              {"wall_torch.obj", objOf({{{}, {0.1, 0.5, 0.2}}})},
                                              {"wall_with_door.obj", objOf(wallModel())}});
        QCOMPARE(rolesIn(registry), "full_cover half_cover neutral neutral door");
        QVERIFY(registry.models[2].confidence < kLowConfidence);
        FOE_CONTAINS(registry.models[2].reason, "Its name says \"wall\", but");
    }

    void aDoorOrAFireInANameDoesNotMakeASolidThingOne() {
        const Registry registry = registryOf({{"car_4door.obj", objOf({{{}, {4.5, 1.3, 1.8}}})},
                                              {"fire.obj", objOf({{{}, {1, 0.8, 1}}})},
                                              {"fire_station.obj", objOf({{{}, {12, 8, 10}}})},
                                              {"outdoor_bench.obj", objOf({{{}, {1.8, 0.8, 0.5}}})},
                                              {"prisondoor.obj", objOf({{{}, {1, 2, 0.1}}})}});
        QCOMPARE(rolesIn(registry), "half_cover hazard full_cover half_cover door");
    }

    void aPackWithZUpIsStoodUpright() {
        const ScratchProject scratch("empty");
        writeFile(scratch.beside("art/wall.obj"), objOf({{{0, 0, 1.5}, {4, 0.3, 3}}}));
        Project project(scratch.path());
        ScanRequest request{scratch.beside("art"), 1};
        QCOMPARE(scanInto(project, request).models[0].size[1], 0.3);
        request.isObjZUp = true;
        scanInto(project, request);
        request.isObjZUp.reset();
        const Model& wall = scanInto(project, request).models[0];
        QVERIFY((wall.size == std::vector{4.0, 3.0, 0.3}));
        QCOMPARE(wall.suggested, "full_cover");
    }

    void wordsMatchInAnyStyleOfNamingButNotByChance() {
        const ScratchProject scratch("empty");
        const Project project(scratch.path());
        const Glossary glossary(project.assets().roles);
        for (const char* name : {"SM_Prop_Barrel_01", "woodenBarrel", "OLD-BARRELS (2)",
                                 "barrel02b", "XLBarrel", "woodenbarrel"})
            QCOMPARE(glossary.find(name).at(0).word, "barrel");
        for (const char* name : {"FireHydrant", "fire_hydrants", "firehydrant"}) {
            QCOMPARE(glossary.find(name).size(), 1U);
            QCOMPARE(glossary.find(name)[0].word, "fire hydrant");
        }
        QCOMPARE(glossary.find("shelves").at(0).word, "shelf");
        for (const char* name : {"rocket", "stable", "wallet", "0042"})
            QVERIFY2(glossary.find(name).empty(), name);
    }

    void aProjectsOwnWordsAndRolesAreSuggested() {
        const std::string box = objOf(crateModel());
        const Registry registry = registryOf(
            {{"Feuerkörbe/1.obj", box}, {"Red_Pulverfass.obj", box}, {"古い火鉢.obj", box}}, 1,
            [](Project& project) {
                edit(project, "roles/hazard", "hints.words", "'feuerkörbe, 火鉢'");
                project.apply({{{AssetKind::CombatRole, "explosive"},
                                json("{'hints': {'words': 'pulverfass'}}")}});
            });
        QCOMPARE(rolesIn(registry), "hazard explosive hazard");
    }

    void eachPacksScaleIsEstimatedFromWhatIsKnownInIt() {
        for (const double units : {0.25, 1.0, 2.0, 100.0}) {
            const Registry registry = registryOf({{"bucket.obj", objOf(bucketModel(), units)},
                                                  {"crate.obj", objOf(crateModel(), units)},
                                                  {"tree.obj", objOf(treeModel(), units)},
                                                  {"wall.obj", objOf(wallModel(), units)}},
                                                 {});
            FOE_COMPARE_NEAR(registry.scale * units, 1, 0.05);
            QVERIFY(registry.isScaleEstimated());
            QCOMPARE(rolesIn(registry), "clutter half_cover full_cover full_cover");
        }
        QCOMPARE(registryOf({{"1.obj", objOf(crateModel(), 100)}}, {}).scale, 0.01);
    }

    void nodeTransformsApplyAndAnOriginInTheMiddleStillStands() {
        // A quarter turn about X lays the wall's 3 m along Z; its parent then doubles it.
        const Registry registry =
            registryOf({{"a.gltf", gltfOf({wallModel()},
                                          "[{'children': [1], 'scale': [2, 2, 2]}, {'mesh': 0, "
                                          "'rotation': [0.70710678, 0, 0, 0.70710678]}]",
                                          "[0]")},
                        {"b.gltf", gltfOf({wallModel()},
                                          "[{'mesh': 0, 'translation': [0, -1.5, 0]}]", "[0]")}});
        QVERIFY((registry.models[0].size == std::vector<double>{8, 0.8, 6}));
        FOE_CONTAINS(registry.models[1].reason, "hides a standing unit (3.0 m high");
    }
};

FOE_TEST(SuggestionsTest)
#include "suggestions_test.moc"
