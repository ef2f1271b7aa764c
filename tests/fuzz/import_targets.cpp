// What other programs write.

#include <fstream>

#include <zip.h>

#include "base/limits.h"
#include "bundled_plugins.h"
#include "fuzz/targets.h"
#include "io/failure.h"
#include "io/files.h"
#include "sheets/sheet_import.h"

namespace foe::fuzz {
namespace {

/// Whether a project would be sound with an import.
bool isSoundWith(Project& project, const ImportPlan& plan) {
    const Trial trial(project, plan.changes);
    return !plan.changes.empty() && !hasErrors(project.problems());
}

bool importSheet(const std::string& name, std::string_view bytes) {
    Project& project = projectFrom("empty");
    const sheets::SheetPlan plan = sheets::planSheetImport(project, name, bytes, {});
    plan.summary();
    return plan.problems.empty() && isSoundWith(project, plan.import);
}

Seeds tableSeeds() {
    const std::string units =
        "units.csv\n\uFEFFBestiary\r\n\r\nName;HP;Attack;Move speed;Fire weakness;Tags\r\n"
        "\"Orc; old\";1200;12,5;30 ft;150%;\"a, b\"\r\nImp;2 * level;3;6;;\r\n";
    const std::string abilities =
        "abilities.tsv\nid\tname\ttarget\tdamage\telement\taccuracy\tcooldown\trange\tmp cost\n"
        "zap\tZap\tSingle enemy\t8-12\tfire\t95%\t500 ms\t3 m\t4\n"
        "cut\tCut\tenemy\t2d6+1\t\t\t2\t\t\n";
    return {units, abilities,
            "statuses.csv\nid,name,description\nslow,Slow,\"Two\nlines, \"\"quoted\"\"\"\n",
            "profiles.csv\nid,base,weights.kill,weights.damage\nkeen,balanced,\"[0, 1]\",2\n",
            std::string("units.csv\n\xFF\xFEi\0d\0\t\0h\0p\0\n\0x\0\t\0\x39\0", 30)};
}

bool takeTable(std::string_view input) {
    const auto [name, bytes] = splitLabel(input);
    return importSheet(name, bytes);
}

/// A workbook's parts, one a line, since a change to an archive's bytes only breaks its checksum.
Seeds workbookSeeds() {
    return {
        "<workbook><sheets><sheet name='Units' state='visible' r:id='a'/></sheets></workbook>\n"
        "<Relationships><Relationship Id='a' Target='sheet.xml'/></Relationships>\n"
        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[red]0.0\\d'/></numFmts>"
        "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/><xf "
        "numFmtId='14'/></cellXfs></styleSheet>\n"
        "<sst><si><t>name</t></si><si><r><t>h</t></r><r><t>p</t></r></si></sst>\n"
        "<worksheet><sheetData><row r='2'><c r='A2' t='s'><v>0</v></c><c r='B2' "
        "t='s'><v>1</v></c></row>"
        "<row r='3'><c t='inlineStr'><is><t>Orc</t></is></c><c r='B3' "
        "s='1'><f>3*4</f><v>12</v></c></row>"
        "<row><c t='str'><v>Imp</v></c></row></sheetData>"
        "<mergeCells><mergeCell ref='B3:B4'/></mergeCells></worksheet>\n"};
}

bool takeWorkbook(std::string_view input) {
    const std::filesystem::path file = scratchFolder() / "units.xlsx";
    zip_t* archive = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    require(archive != nullptr, "The archive cannot be made.");
    for (const char* name : {"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/styles.xml",
                             "xl/sharedStrings.xml", "xl/sheet.xml"}) {
        const std::string_view part = input.substr(0, input.find('\n'));
        input.remove_prefix(std::min(input.size(), part.size() + 1));
        zip_file_add(archive, name, zip_source_buffer(archive, part.data(), part.size(), 0), 0);
    }
    require(zip_close(archive) == 0, "The archive cannot be written.");
    return importSheet("units.xlsx", *readFile(file, limits::kImportBytes));
}

bool importInto(const std::string& templateId, const std::string& name, std::string_view bytes) {
    static const Plugins plugins = bundledPlugins();
    const std::filesystem::path file = scratchFolder() / name;
    std::ofstream(file, std::ios::binary) << bytes;
    Project& project = projectFrom(templateId);
    return isSoundWith(project, planImport(project, plugins, file));
}

Seeds mapSeeds() {
    return {
        "map\ntype octile\nheight 3\nwidth 4\nmap\n..@T\n.SW.\nG.O.\n",
        "tmx\n<?xml version='1.0'?><map orientation='orthogonal' width='3' height='2' "
        "tilewidth='16' "
        "tileheight='16'><layer name='Ground' width='3' height='2'><data encoding='base64'>"
        "AQAAAAEAAAABAAAAAQAAAAEAAAABAAAA</data></layer><group name='All' offsetx='16'>"
        "<layer name='Walls' width='3' height='2'><data "
        "encoding='csv'>0,2,0,0,0,0</data></layer></group>"
        "<objectgroup name='Cover'><object x='0' y='16' width='16' height='16' "
        "rotation='30'><ellipse/>"
        "</object><object x='1' y='1'><polygon points='0,0 9,0 9,9'/></object></objectgroup></map>",
        "tmj\n"
        R"({"orientation": "orthogonal", "infinite": true, "width": 2, "height": 2,
            "tilewidth": 8, "tileheight": 8, "layers": [
            {"type": "tilelayer", "name": "Floor", "chunks": [
                {"x": -2, "y": 0, "width": 2, "height": 2, "data": [1, 1, 1, 2147483649]}]},
            {"type": "tilelayer", "name": "Walls", "encoding": "base64", "compression": "zlib", "chunks": [
                {"x": 0, "y": 0, "width": 1, "height": 1, "data": "eJxjZGBgAAAACAAC"}]},
            {"type": "objectgroup", "name": "Hazards", "objects": [{"x": -8, "y": 2, "width": 4, "height": 4},
                {"x": -16, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 5, "y": 9}]}]}]})"};
}

bool takeMap(std::string_view input) {
    const auto [ending, bytes] = splitLabel(input);
    return (ending == "map" || ending == "tmx" || ending == "tmj") &&
           importInto("empty", "input." + ending, bytes);
}

Seeds bestiarySeeds() {
    return {
        R"json([{"index": "mossback", "name": "Mossback", "size": "Large", "type": "plant", "hit_points": 30,
        "armor_class": [{"value": 12}], "speed": {"walk": "30 ft."}, "challenge_rating": 2,
        "strength": 16, "dexterity": 8, "constitution": 12, "intelligence": 4, "wisdom": 10, "charisma": 5,
        "proficiencies": [{"value": 3, "proficiency": {"index": "saving-throw-con"}}],
        "damage_resistances": ["cold", "piercing from nonmagical weapons"], "damage_vulnerabilities": ["fire"],
        "condition_immunities": [{"index": "prone"}], "actions": [
        {"name": "Multiattack", "multiattack_type": "actions", "desc": "It lashes twice.",
         "actions": [{"action_name": "Lash", "count": 2, "type": "melee"}]},
        {"name": "Lash", "attack_bonus": 5, "damage": [{"damage_dice": "1d8+3", "damage_type": {"index": "slashing"}}],
         "desc": "Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage. A foe must succeed on a DC 13 Strength saving throw or be knocked prone."},
        {"name": "Spores", "usage": {"type": "recharge on roll", "dice": "1d6", "min_value": 5},
         "dc": {"dc_type": {"index": "con"}, "dc_value": 12, "success_type": "half"},
         "damage": [{"damage_dice": "4d6", "damage_type": {"index": "poison"}}],
         "desc": "A 15-foot cone. Those in it make a DC 12 Constitution saving throw."}]}])json"};
}

bool takeBestiary(std::string_view input) {
    return importInto("d20", "monsters.json", input);
}

}  // namespace

std::vector<Target> importTargets() {
    return {{"table", tableSeeds, takeTable},
            {"workbook", workbookSeeds, takeWorkbook},
            {"map", mapSeeds, takeMap},
            {"bestiary", bestiarySeeds, takeBestiary}};
}

}  // namespace foe::fuzz
