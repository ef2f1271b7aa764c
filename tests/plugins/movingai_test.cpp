#include <sstream>

#include "movingai/movingai_importer.h"
#include "space/path_search.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* kHeader = "type octile\nheight 2\nwidth 4\nmap\n";

Result<Import> imported(const std::string& bytes, const std::string& name = "yard.map") {
    return MovingAiImporter().read({name, bytes}, {});
}

std::string faultIn(const std::string& bytes) {
    return describe(imported(bytes).problems());
}

PackPtr packOfMap(const fs::path& file) {
    Assets assets = imported(contentsOf(file), file.filename().string())->assets;
    assets.settings.ruleset = "rules";
    assets.rulesets["rules"] = {};
    assets.profiles["balanced"] = {};
    return *Pack::build(std::move(assets));
}

}  // namespace

class MovingAiTest : public QObject {
    Q_OBJECT

private slots:
    void pathLengthsMatchTheBenchmarksProblems() {
        FOE_NEED_DATA("maps/movingai/SOURCE.md");
        std::map<std::string, PackPtr> maps;
        std::vector<fs::path> scenarios;
        for (const auto& entry : fs::recursive_directory_iterator(
                 fs::path(dataFile("maps/movingai/SOURCE.md")).parent_path())) {
            if (entry.path().extension() == ".map")
                maps[entry.path().filename().string()] = packOfMap(entry.path());
            if (entry.path().extension() == ".scen") scenarios.push_back(entry.path());
        }
        PathSearch search;
        int solved = 0;
        for (const fs::path& scenario : scenarios) {
            std::istringstream lines(contentsOf(scenario));
            std::string word;
            std::getline(lines, word);
            std::string map;
            Tile size;
            Tile from;
            Tile to;
            double length = 0;
            for (int row = 0; lines >> word >> map >> size.x >> size.y >> from.x >> from.y >>
                              to.x >> to.y >> length;
                 ++row) {
                // All of a large map's problems take too long for every build.
                if (size.x > 100 && row % (100 / scaled(100) * 100 / scaled(100)) != 0) continue;
                const auto path = findPath(maps.at(fs::path(map).filename().string())->terrain(0),
                                           from, to, search);
                QVERIFY(path.has_value());
                // Some files give six digits, and the rest eight decimals of a shorter root of 2.
                FOE_COMPARE_NEAR(path->length, length, 5e-6 * length);
                ++solved;
            }
        }
        qInfo() << solved << "problems";
        QVERIFY(solved > 700);
    }

    void theIdIsTheStemAndEachSymbolHasARole() {
        const Result<Import> import =
            imported(std::string(kHeader) + ".G@O\nTSW.\n", "Den-312.d.map");
        const Arena& arena = import->assets.arenas.begin()->second;
        std::string legend;
        for (const TileSymbol& entry : arena.legend) legend += entry.symbol + entry.role + " ";
        QCOMPARE(legend, "@full_cover Ofull_cover Tfull_cover Wobstacle Gfloor Sfloor ");
        QVERIFY(import->assets.roles.at("full_cover").blocksSight && import->skipped.size() == 1);
        QVERIFY(imported(std::string(kHeader) + "....\n....", "maze-32-32-2.map")
                    ->assets.arenas.contains("maze-32-32-2"));
    }

    void aFileAsPeopleSaveItGivesTheSameArena() {
        for (const char* bytes :
             {"\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.@..\r\n....\r\n\r\n",
              "TYPE octile\rWidth\t4 \rHeight  2\rMAP\r.@.. \r....",
              "\nheight 2\nwidth 4\nmap\n\n.@..\n\n....\n"}) {
            const Result<Import> import = imported(bytes);
            QCOMPARE(describe(import.problems()), "");
            QCOMPARE(join(import->assets.arenas.at("yard").tiles, "/"), ".@../....");
        }
    }

    void aDamagedFileNamesTheLineAndTheCause() {
        FOE_CONTAINS(faultIn(""), "the end of the file");
        FOE_CONTAINS(faultIn(std::string(kHeader) + "....\n"), "ends after 1 of its 2 rows");
        FOE_CONTAINS(faultIn(std::string(kHeader) + "....\n....\n...."),
                     "more rows than the height of 2");
        FOE_CONTAINS(faultIn(std::string(kHeader) + "....\n..."),
                     "has 3 tiles, but the width is 4");
        FOE_CONTAINS(faultIn("height x\n"), "whole number");
        FOE_CONTAINS(faultIn("height 2\nmap\n"), "a height and a width");
        FOE_CONTAINS(faultIn("height 2\nwidth 1025\nmap\n"), "limited to 1024 x 1024");
        const Problem odd = imported(std::string(kHeader) + "....\n..x.").problems().at(0);
        QVERIFY(odd.line == 6 && odd.column == 3);
    }
};

FOE_TEST(MovingAiTest)
#include "movingai_test.moc"
