#include <fstream>

#include "support/command_line.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"

using namespace foe;
using namespace foe::test;

class MapCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aMapIsImportedWalkedAndFoughtOn() {
        const ScratchProject scratch;
        const std::string project = scratch.path().string();
        const std::string file = scratch.beside("my-yard.map").string();
        std::ofstream(file)
            << "type octile\nheight 4\nwidth 8\nmap\n...@..@.\n...@..@@\n........\n........\n";
        QCOMPARE(answerTo({"import", project, file})["imported"].items().at(0).text(), "my-yard");

        const Value path = answerTo({"path", project, "my-yard", "1,0", "5,0"});
        FOE_COMPARE_NEAR(path["length"].number(), 4 + 2 * std::sqrt(2.0), 1e-12);
        QCOMPARE(writeJsonLine(path["tiles"].items().back()), "[5, 0]");
        QCOMPARE(answerTo({"path", project, "my-yard", "1,0", "1,0"})["length"].number(), 0.0);
        const Value walled = answerTo({"path", project, "my-yard", "0,0", "7,0"}, 1);
        QVERIFY(walled["length"].isNull());
        FOE_CONTAINS(answerTo({"path", project, "my-yard", "0,0", "3,0"}, 1)["reason"].text(),
                     "3,0 is \"full_cover\"");
        FOE_CONTAINS(errorOf({"path", project, "my-yard", "0,0", "8,0"}), "Use 0,0 to 7,3");
        FOE_CONTAINS(errorOf({"path", project, "my-yard", "0;0", "1,0"}), "such as 3,12");
        FOE_CONTAINS(errorOf({"path", project, "my-yar", "0,0", "1,0"}), "my-yard");

        QCOMPARE(answerTo({"path", project, "sealed_crypt", "2,3", "16,3"})["doors"].number(), 2.0);
        FOE_CONTAINS(errorOf({"simulate", project, "--arena", "my-yard", "--mode", "turn"}),
                     "has no arena");
        std::filesystem::copy_file(file, scratch.beside("river_ford.map"));
        FOE_CONTAINS(errorOf({"import", project, scratch.beside("river_ford.map").string()}),
                     "of another size");

        const auto hashOf = [&](Words flags) {
            flags.insert(flags.begin(),
                         {"simulate", project, "--encounter", "mirror", "--battles", "4"});
            return answerTo(flags)["hash"].text();
        };
        QCOMPARE(hashOf({"--arena", "my-yard"}), hashOf({"--arena", "my-yard", "--mode", "grid"}));
        QVERIFY(hashOf({"--arena", "my-yard"}) != hashOf({"--mode", "grid"}));
        QVERIFY(hashOf({"--arena", "my-yard"}) != hashOf({"--arena", "my-yard", "--mode", "free"}));
        FOE_CONTAINS(errorOf({"simulate", project, "--arena", "my-yard", "--party", "knight",
                              "--enemies", join(Words(30, "goblin"), ",")}),
                     "no room");
    }

    void aStalemateThatTheArenaCausesSaysSo() {
        const ScratchProject scratch;
        const auto findingOn = [&](const std::string& arena) {
            scratch.write("arenas/a.json", writeJson(json(arena)));
            return answerTo({"simulate", scratch.path().string(), "--arena", "a", "--party",
                             "knight", "--enemies", "knight", "--battles", "2"})["findings"]
                .items()
                .at(0)["message"]
                .text();
        };
        FOE_CONTAINS(findingOn("{'tiles': ['...#...'], 'party_starts': [{'x': 0}], 'enemy_starts': "
                               "[{'x': 6}], 'legend': [{'symbol': '#', 'role': 'full_cover'}]}"),
                     "No path joins");
        FOE_CONTAINS(findingOn("{'tiles': ['.........'], 'tile_size': 9}"), "No unit can move");
    }

    void aFaultyArenaOrObjectiveNamesItsPlace() {
        const ScratchProject scratch;
        const auto faultOf = [&](const std::string& file, const std::string& body) {
            scratch.write(file, body);
            const Value problem =
                answerTo({"validate", scratch.path().string()}, 1)["problems"].items().at(0);
            std::filesystem::remove(scratch.path() / file);
            return problem["path"].text() + ": " + problem["message"].text();
        };
        const auto inArena = [&](const std::string& fields) {
            return faultOf("arenas/a.json", "{" + fields + "}");
        };
        const std::string wall = R"("legend": [{"symbol": "#", "role": "full_cover"}], )";
        QCOMPARE(inArena(R"("tiles": ["...", ".."])"),
                 "tiles.1: The arena is 3 tiles wide, but row 1 has 2.");
        FOE_CONTAINS(inArena(R"("tiles": ["...", ".x."])"),
                     "tiles.1: Column 1 of row 1: \"x\" is not in the legend");
        FOE_CONTAINS(inArena(R"("tiles": [".é"])"), "only plain letters");
        FOE_CONTAINS(inArena(R"("tiles": [])"), "There are no tiles");
        FOE_CONTAINS(inArena("\"tiles\": [\"" + std::string(1025, '.') + "\"]"),
                     "limited to 1024 x 1024");
        FOE_CONTAINS(inArena(R"("tiles": [".."], "heights": ["0x"])"), "heights.0: Column 1");
        FOE_CONTAINS(inArena(R"("legend": [{"symbol": "##", "role": "door"}])"), "legend.0.symbol");
        FOE_CONTAINS(inArena(R"("legend": [{"symbol": "#", "role": "dor"}])"),
                     "legend.0.role: There is no role");
        FOE_CONTAINS(inArena(wall + R"("tiles": [".#"], "goal": [{"x": 1}])"),
                     "goal.0: The tile 1,0 blocks movement");
        FOE_CONTAINS(inArena(R"("tiles": [".."], "party_starts": [{"y": 1}])"),
                     "outside the arena, which is 2 x 1");

        const auto inEncounter = [&](const std::string& fields) {
            return faultOf(
                "encounters/e.json",
                R"({"party": [{"unit": "mage"}], "enemies": [{"unit": "wolf"}], )" + fields + "}");
        };
        FOE_CONTAINS(inEncounter(R"("objective": "defeat_leader")"), "no leader");
        FOE_CONTAINS(inEncounter(R"("objective": "reach")"), "only on a map");
        FOE_CONTAINS(inEncounter(R"("objective": "reach", "mode": "grid", "arena": "river_ford")"),
                     "no place to reach");
    }
};

FOE_TEST(MapCommandsTest)
#include "map_commands_test.moc"
