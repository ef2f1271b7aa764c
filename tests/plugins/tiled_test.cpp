#include <fmt/format.h>

#include <QByteArray>

#include "bundled_plugins.h"
#include "log/log_format.h"
#include "project/editing.h"
#include "project/importing.h"
#include "support/fixtures.h"
#include "support/models.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

struct TiledProject {
    ScratchProject scratch{"empty"};
    Project project{scratch.path()};
    ImportPlan plan;

    const Arena& arena() const { return project.assets().arenas.at("map"); }
    std::string import(const std::string& bytes, const Mapping& mapping = {}) {
        const std::filesystem::path file =
            scratch.beside(bytes.starts_with('{') ? "map.tmj" : "map.tmx");
        writeFile(file, bytes);
        plan = planImport(project, bundledPlugins(), file, {mapping});
        applyIfSound(project, plan.changes);
        return join(arena().tiles, " ");
    }
};

/// Of 4 × 2 tiles of 16 pixels, unless `more` comes first and says otherwise.
std::string tmxOf(const std::string& layers, const std::string& more = {}) {
    return "<?xml version='1.0'?>\n<map " + more +
           " orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'>\n" +
           layers + "</map>";
}

std::string tmjOf(const std::string& layers) {
    return writeJson(
        json("{'orientation': 'orthogonal', 'width': 4, 'height': 2, 'tilewidth': 16, "
             "'tileheight': 16, 'layers': [" +
             layers + "]}"));
}

std::string csvLayer(const std::string& name, const std::string& ids) {
    return "<layer name='" + name + "' width='4' height='2'><data encoding='csv'>" + ids +
           "</data></layer>\n";
}

}  // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void anObjectsClassCanSayMoreThanItsLayer() {
        TiledProject tiled;
        QCOMPARE(tiled.import(tmxOf("<objectgroup name='Crates'><object x='8' y='8'/>"
                                    "<object type='PlayerStart' x='24' y='8'/>"
                                    "<object class='wall' x='40' y='8'/></objectgroup>")),
                 "o.#. ....");
        QVERIFY((tiled.arena().partyStarts == std::vector<Tile>{{1, 0}}));
        QCOMPARE(tiled.plan.parts[1].name, "Crates/PlayerStart");
    }

    void everyWayOfStoringTilesGivesTheSameArena() {
        // The second tile is flipped, and the last has only a flip.
        const std::array<std::uint32_t, 8> ids{1, 0x80000005, 0, 0, 0, 0, 300, 0x40000000};
        const QByteArray raw(reinterpret_cast<const char*>(ids.data()), sizeof ids);
        const QByteArray zlib = qCompress(raw).mid(4);
        const std::map<std::string, std::string> packedAs{
            {"", raw.toBase64().toStdString()},
            {"zlib", zlib.toBase64().toStdString()},
            {"gzip", "H4sIAAAAAAACA2NkYGBgZWBoYEADOoxgygEA4FXqPCAAAAA="},
            {"zstd",
             QByteArray::fromStdString(compress(raw.toStdString())).toBase64().toStdString()}};
        const std::string csv = "1,2147483653,0,0,\r\n0,0,300,1073741824";
        std::vector<std::string> files{
            tmxOf(csvLayer("Walls", csv)), "\xEF\xBB\xBF" + tmxOf(csvLayer("Walls", csv)),
            tmxOf("<layer name='Walls' width='4' height='2'><data><tile gid='1'/><tile "
                  "gid='2'/><tile/><tile/><tile/><tile/><tile gid='3'/><tile/></data></layer>"),
            tmjOf("{'type': 'tilelayer', 'name': 'Walls', 'width': 4, 'height': 2, 'data': [" +
                  csv + "]}")};
        for (const auto& [compression, text] : packedAs) {
            files.push_back(
                tmxOf(fmt::format("<layer name='Walls' width='4' height='2'><data "
                                  "encoding='base64' compression='{}'>\n {}\n</data></layer>",
                                  compression, text)));
            files.push_back(
                tmjOf(fmt::format("{{'type': 'tilelayer', 'name': 'Walls', 'width': 4, 'height': "
                                  "2, 'encoding': 'base64', 'compression': '{}', 'data': '{}'}}",
                                  compression, text)));
        }
        for (const std::string& file : files)
            QCOMPARE(file + TiledProject().import(file), file + "##.. ..#.");
    }

    void eachLayersRoleIsGuessedChosenAndRemembered() {
        const std::string map = tmxOf(csvLayer("Water", "1,1,1,0,0,0,0,0") + "<group name='Town'>" +
                                      csvLayer("stoneWalls", "0,0,0,0,1,1,0,0") +
                                      csvLayer("Bridge", "0,1,0,0,1,0,0,0") + "</group>" +
                                      csvLayer("Layer 4", "0,0,0,0,0,0,1,0"));
        TiledProject tiled;
        QCOMPARE(tiled.import(map), "~_~. ##..");
        QCOMPARE(tiled.plan.skipped.at(0).what, "The layer \"Layer 4\"");
        QCOMPARE(
            tiled.import(
                map, {{"layer 4", "Hazard"}, {"stonewalls", "half_cover"}, {"(empty)", "foliage"}}),
            "~_~* oo^*");
        QCOMPARE(tiled.import(map), "~_~* oo^*");
        QVERIFY(tiled.plan.changes.empty());
        FOE_CONTAINS(failureOf([&] { tiled.import(map, {{"Watr", "floor"}}); }),
                     "Did you mean \"Water\"");
        FOE_CONTAINS(failureOf([&] { tiled.import(map, {{"Water", "wet"}}); }),
                     "cannot be \"wet\"");
    }

    void objectsBecomeTilesStartsAndCombatAreas() {
        TiledProject tiled;
        QCOMPARE(tiled.import(tmxOf(
                     "<objectgroup name='A'><properties><property name='role' "
                     "value='full_cover'/></properties>"
                     "<object x='0' y='2' width='64' height='3'/>"
                     "<object x='96' y='16' width='48' height='16' rotation='90'/>"
                     "<object gid='7' x='16' y='48' width='16' height='16'/></objectgroup>"
                     "<objectgroup name='Fire' offsetx='16'><object x='-8' y='72'><polyline "
                     "points='0,0 32,0'/></object></objectgroup>"
                     "<objectgroup name='Player'><object x='40' y='24'><point/></object><object "
                     "x='8' y='8'><point/></object></objectgroup>"
                     "<objectgroup name='Combat areas'><object name='Great Hall' x='16' y='16' "
                     "width='48' height='32'/></objectgroup>",
                     "width='6' height='5'")),
                 "####.. .....# .#...# .....# ^^^...");
        const CombatArea& area = tiled.arena().areas.at(0);
        QVERIFY(area.id == "great_hall" && area.x == 1 && area.y == 1 && area.width == 3 &&
                area.height == 2);
        QVERIFY((tiled.arena().partyStarts == std::vector<Tile>{{2, 1}}));
        QCOMPARE(tiled.plan.skipped.at(0).what, "The party's start at 0,0");
    }

    void anInfiniteMapIsCutToWhatItHolds() {
        TiledProject tiled;
        QCOMPARE(tiled.import(
                     tmxOf("<layer name='Walls'><data encoding='csv'><chunk x='-2' y='-2' "
                           "width='2' height='2'>0,0,0,1</chunk>"
                           "<chunk x='0' y='0' width='2' height='2'>0,1,0,0</chunk></data></layer>",
                           "infinite='1'")),
                 "#.. ..#");
        QVERIFY(tiled.arena().origin.x == -1 && tiled.arena().origin.z == -1);
    }

    void aBadMapSaysWhereAndWhy() {
        const std::string good = csvLayer("Walls", "1,1,1,1,1,1,1,1");
        for (const auto& [bytes, message] : std::vector<std::pair<std::string, std::string>>{
                 {tmxOf(csvLayer("Walls", "1,1,1")),
                  "map.tmx:3: The layer \"Walls\": It has 3 tiles, but is 4 x 2."},
                 {tmxOf(csvLayer("Walls", "1,1,1,1,1,x,1,1")),
                  "The tile 1,1 is not a whole number"},
                 {tmxOf(good).substr(0, 130), "map.tmx:3: The XML is damaged or cut short"},
                 {"", "The XML is damaged"},
                 {tmxOf(good, "orientation='hexagonal'"), "The map is \"hexagonal\""},
                 {tmxOf(good, "width='5000'"), "limited to 1024 x 1024"},
                 {tmxOf(good, "tilewidth='1,5'"), "Expected a number for tilewidth"},
                 {tmxOf("<layer width='4' height='2'><data encoding='base64' "
                        "compression='zlib'>AAAA</data></layer>"),
                  "compressed tiles are damaged"},
                 {tmxOf(""), "no layer"},
                 {"{\"width\": 4}", "not a Tiled map"}}) {
            TiledProject tiled;
            FOE_CONTAINS(failureOf([&] { tiled.import(bytes); }), message);
        }
    }

    void realMapsImport() {
        FOE_NEED_DATA("maps/kenney-roguelike");
        TiledProject tiled;
        for (const std::filesystem::path& file :
             std::filesystem::recursive_directory_iterator(dataFile("maps"))) {
            if (file.extension() == ".tmx")
                applyIfSound(tiled.project,
                             planImport(tiled.project, bundledPlugins(), file).changes);
        }
        const std::map<std::string, Arena>& arenas = tiled.project.assets().arenas;
        QVERIFY(arenas.size() == 6 && tiled.project.problems().empty());
        // Counted from the files with another program.
        const auto count = [&](const char* id, char symbol) {
            return std::ranges::count(join(arenas.at(id).tiles, ""), symbol);
        };
        QCOMPARE(count("sample_fantasy", '_'), 1152);
        QCOMPARE(count("sample_indoor", 'o'), 52);
    }
};

FOE_TEST(TiledTest)
#include "tiled_test.moc"
