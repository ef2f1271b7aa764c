#include "support/command_line.h"
#include "support/models.h"

using namespace foe;
using namespace foe::test;

class PropCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aScanListsPropsAndFailuresAndRolesCanBeChosen() {
        const ArtProject scratch;
        writeFile(scratch.art() / "bad.glb", "glTF");
        const std::string project = scratch.path();
        const Value scan = answerTo({"roles", "scan", project, scratch.art(), "--scale", "1"});
        QCOMPARE(scan["props"].items().size(), 5U);
        const Value& wall = scan["props"]["4"];
        QCOMPARE(lacking(wall, {"file", "role", "confidence", "reason", "size"}), "");
        QCOMPARE(wall["role"].text() + writeJsonLine(wall["size"]), "full_cover[4, 3, 0.4]");
        QCOMPARE(scan["failed"]["0"]["file"].text(), "bad.glb");

        answerTo({"roles", "set", project, "obstacle", "wall", "nature/tree.obj"});
        QCOMPARE(answerTo({"roles", "accept", project})["props"].items().size(), 4U);
        QCOMPARE(answerTo({"roles", "list", project, "--show", "manual", "--search",
                           "NATURE"})["props"]["0"]["role"]
                     .text(),
                 "obstacle");
        QCOMPARE(answerTo({"roles", "set", project, "none", "wall"})["props"]["0"]["role"].text(),
                 "full_cover");
        const auto before = scratch.snapshot();
        FOE_CONTAINS(errorOf({"roles", "set", project, "obstacel", "wall"}),
                     "Did you mean \"obstacle\"");
        FOE_CONTAINS(errorOf({"roles", "set", project, "floor", "wall", "moat"}),
                     "No registry has a model \"moat\"");
        FOE_CONTAINS(errorOf({"roles", "scan", project, scratch.art(), "--scale", "0"}),
                     "--scale takes");
        FOE_CONTAINS(errorOf({"roles", "scan", project, scratch.path() / "units"}),
                     "It has no model");
        QVERIFY(scratch.snapshot() == before);
    }

    void aPlacedPropCountsOnceItIsBaked() {
        const ArtProject scratch;
        const std::string project = scratch.path();
        answerTo({"roles", "scan", project, scratch.art()});
        answerTo({"create", project, "arenas/yard"});
        answerTo({"set", project, "arenas/yard", "areas.0",
                  R"({"id": "all", "width": 16, "height": 12})"});
        answerTo({"arena", "place", project, "yard", "wall", "8,1.5", "--rotation", "90"});
        const auto length = [&] {
            return answerTo({"path", project, "yard", "7,0", "9,0"})["length"].number();
        };
        QCOMPARE(length(), 2);
        QCOMPARE(answerTo({"arena", "bake", project, "--check"}, 1)["stale"]["0"].text(), "yard");
        answerTo({"arena", "bake", project});
        QCOMPARE(length(), 10);
        QCOMPARE(answerTo({"arena", "check", project, "yard"})["areas"]["0"]["free"].number(), 188);
        const auto hash = [&] {
            return answerTo(onMirror("simulate", scratch, 3,
                                     {"--arena", "yard", "--area", "all"}))["hash"]
                .text();
        };
        const std::string walled = hash();

        QCOMPARE(answerTo({"roles", "set", project, "clutter", "wall"})["stale"]["0"].text(),
                 "yard");
        QCOMPARE(hash(), walled);
        answerTo({"arena", "bake", project, "yard"});
        QVERIFY(hash() != walled);
        QCOMPARE(
            answerTo({"arena", "check", project, "yard"}, 1)["areas"]["0"]["clutter"]["0"]["name"]
                .text(),
            "wall");
        FOE_CONTAINS(errorOf({"arena", "place", project, "yard", "wall", "16,1"}),
                     "outside the arena");
    }

    void aMapsLayersAreMappedByFlag() {
        const ScratchProject scratch("empty");
        writeFile(
            scratch.beside("den.tmj"),
            R"({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{"type": "tilelayer", "name": "a=b", "width": 2, "height": 1, "data": [0, 1]}]})");
        const Words import{"import", scratch.path(), scratch.beside("den.tmj"),
                           "--map",  "a=b=door",     "--tile-size",
                           "1.5"};
        QCOMPARE(answerTo(import)["mapping"]["0"]["use"].text(), "door");
        QCOMPARE(answerTo({"path", scratch.path(), "den", "0,0", "1,0"})["metres"].number(), 1.5);
        FOE_CONTAINS(
            errorOf({"import", scratch.path(), scratch.beside("den.tmj"), "--map", "door"}),
            "--map takes");
    }
};

FOE_TEST(PropCommandsTest)
#include "prop_commands_test.moc"
