#include "balance/batch.h"
#include "project/fight_request.h"
#include "project/renaming.h"
#include "sheets/asset_table.h"
#include "support/sheets.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;
using sheets::CellChange;

namespace {

/// "ogre attributes.hp 12/15", for each cell in that state.
std::string cellsIn(const sheets::SheetPlan& plan, CellChange::State state) {
    std::vector<std::string> cells;
    for (const CellChange& cell : plan.cells) {
        if (cell.state == state)
            cells.push_back(cell.id + " " + cell.path + " " + cell.here + "/" + cell.sheet);
    }
    return join(cells, ", ");
}

Tally duelOf(const Project& project, const std::string& hero, const std::string& enemy) {
    return runBatch(
        prepareFight(project, {.party = std::vector{hero}, .enemies = std::vector{enemy}}),
        {.battles = 20});
}

}  // namespace

class SheetImportTest : public QObject {
    Q_OBJECT

private slots:
    void plainColumnsBecomeTheEffectsThatEachRowMeans() {
        SheetBench bench("sample");
        const auto plan = bench.import(
            "Name,Target,Power,Element,Status,Chance,Duration,Mana,Cooldown,Melee\n"
            "Scald,Enemy,1.2,Steam,Burning,30%,2 turns,8,4.5 s,no\n"
            "Salve,ally,2,,,,,,,\n"
            "Venom,,0,,poisoned,,,,1,x\n",
            {}, "data.csv");
        QCOMPARE(describe(plan.problems), "");
        QCOMPARE(bench.stored("abilities/scald"),
                 "{'name': 'Scald', 'target': 'foe', 'melee': false, 'effects': [{'kind': "
                 "'damage', 'power': 1.2, "
                 "'element': 'steam'}, {'kind': 'status', 'status': 'burning', 'duration': 2, "
                 "'chance': 0.3}], "
                 "'cooldown': '4.5s', 'costs': {'mp': 8}}");
        QCOMPARE(bench.stored("abilities/salve", "effects"), "[{'kind': 'heal', 'power': 2}]");
        QCOMPARE(bench.stored("abilities/venom", "effects"),
                 "[{'kind': 'status', 'status': 'poisoned'}]");
        QCOMPARE(join(plan.notes, " "), "New element in the ruleset: steam.");
    }

    void effectsMayBeNumberedOrNamed() {
        SheetBench bench("sample");
        bench.import("id,Effect,Power,Effect 2,Effect 2 distance\nram,damage,2,push,3\n", {},
                     "abilities.csv");
        QCOMPARE(bench.stored("abilities/ram", "effects"),
                 "[{'kind': 'damage', 'power': 2}, {'kind': 'push', 'distance': 3}]");
        bench.import("name,damage,healing\nZap,2d6+1,0\nPatch,,12\n", {}, "spells.csv");
        QCOMPARE(bench.stored("abilities/zap", "effects"),
                 "[{'kind': 'damage', 'amount': '2d6+1'}]");
        QCOMPARE(
            bench.stored("abilities/patch"),
            "{'name': 'Patch', 'target': 'ally', 'effects': [{'kind': 'heal', 'amount': 12}]}");
    }

    void nothingThatLooksLikeSomethingElseIsTakenInSilence() {
        SheetBench bench;
        bench.import("Name,Damage,Range (yd)\nA,8-12 + a.atk,10\nB,1 to 3,\nC,5-5,\nD,12-8 + 1,\n",
                     {}, "abilities.csv");
        QCOMPARE(bench.stored("abilities/a", "effects.0.amount"), "'1d5 + 7 + a.atk'");
        QCOMPARE(bench.stored("abilities/a", "range"), "9.144");
        QCOMPARE(bench.stored("abilities/b", "effects.0.amount"), "'1d3'");
        QCOMPARE(bench.stored("abilities/c", "effects.0.amount"), "5");
        QCOMPARE(bench.stored("abilities/d", "effects.0.amount"), "'12-8 + 1'");
        FOE_CONTAINS(bench.faultOf("name,damage\nE,08-Dec\nF,3\n", {}, "spells.csv"), "for a date");
        FOE_CONTAINS(bench.faultOf("name,Range (px)\nE,300\n",
                                   {.mapping = {{"Range (px)", "range"}}}, "spells.csv"),
                     "cannot be converted");
        FOE_CONTAINS(bench.faultOf("name,Move speed (m/s)\nOrc,3\n"), "cannot be converted");
        const sheets::SheetPlan plan = bench.import("name,hp,Frost weakness\nOrc,9,2\n");
        QCOMPARE(bench.stored("units/orc", "attributes"), "{'frost_weakness': 2, 'hp': 9}");
        FOE_CONTAINS(join(plan.notes, " "), "add that element to the ruleset");
    }

    void speedIsTheGamesOwnAttributeUnlessItIsALength() {
        SheetBench bench;
        bench.import("name,SPEED,Move speed\nOrc,8,4\n");
        QCOMPARE(bench.stored("units/orc", "attributes.spd") + bench.stored("units/orc", "speed"),
                 "84");
        bench.import("name,Speed\nImp,10 ft\n", {}, "more_units.csv");
        QCOMPARE(bench.stored("units/imp", "speed"), "3.048");
        bench.import("name,Speed\nImp,4\n", {}, "more_units.csv");
        QCOMPARE(bench.stored("units/imp", "speed"), "4");
        bench.import("name,Pace,Walk\nElf,7,2\n",
                     {.mapping = {{"Pace", "Speed"}, {"Walk", "speed"}}}, "elves.csv");
        QCOMPARE(bench.stored("units/elf", "attributes.spd") + bench.stored("units/elf", "speed"),
                 "72");
    }

    void aRangeIsARollAsAnyWholeTermAndAnExportKeepsADifference() {
        SheetBench bench;
        bench.import("Name,Damage\nA,a.atk + 8-12\nB,(8-12) * 2\nC,8-12 + 1-4\nD,a.atk-3\n", {},
                     "abilities.csv");
        QCOMPARE(bench.stored("abilities/a", "effects.0.amount"), "'a.atk + 1d5 + 7'");
        QCOMPARE(bench.stored("abilities/b", "effects.0.amount"), "'(1d5 + 7) * 2'");
        QCOMPARE(bench.stored("abilities/c", "effects.0.amount"), "'1d5 + 7 + 1d4'");
        QCOMPARE(bench.stored("abilities/d", "effects.0.amount"), "'a.atk-3'");
        FOE_CONTAINS(bench.faultOf("name,hp\nOrc,level + 8-12\n"), "is two numbers");

        bench.set("abilities/a", "effects.0.amount", "8-12 + a.atk");
        SheetBench other;
        other.import(sheets::csvOf(bench.project, AssetKind::Ability), {}, "abilities.csv");
        QCOMPARE(other.stored("abilities/a", "effects.0.amount"), "'8-12 + a.atk'");
    }

    void aMappingOutlivesAnExportOfTheSameNameAndItsColumnsAbsence() {
        SheetBench bench;
        bench.import("Name,Might\nOrc,5\n", {.mapping = {{"Might", "atk"}}});
        const std::string csv = sheets::csvOf(bench.project, AssetKind::Unit);
        sheets::keepExportedCopy(bench.project, AssetKind::Unit, csv);
        bench.import(csv);
        bench.import("Name,Might\nOrc,6\n");
        QCOMPARE(bench.stored("units/orc", "attributes"), "{'atk': 6}");
        bench.import("Name\nOrc\n");
        bench.import("Name,Might\nOrc,7\n");
        QCOMPARE(bench.stored("units/orc", "attributes"), "{'atk': 7}");
    }

    void rangesPercentagesAndUnitsMeanWhatADesignerMeans() {
        SheetBench bench;
        bench.import(
            "Name,Target,Damage,Hit chance,Cooldown (ms),Range (ft)\nZap,Single "
            "enemy,8-12,90,500,30\n",
            {}, "abilities.csv");
        QCOMPARE(bench.stored("abilities/zap"),
                 "{'name': 'Zap', 'target': 'foe', 'range': 9.144, 'effects': [{'kind': 'damage', "
                 "'amount': '1d5 + 7'}], 'cooldown': '0.5s', 'hit_chance': 0.9}");
        FOE_CONTAINS(bench.faultOf("name,hit chance\nA,0.5\nB,90\n", {}, "spells.csv"),
                     "Row 3, column \"hit chance\": \"90\" is over 1");
        FOE_CONTAINS(bench.faultOf("name,damage\nA,150%\n", {}, "spells.csv"),
                     "map the column to power");
        FOE_CONTAINS(bench.faultOf("name,hp\nA,30/30\n"), "is two numbers");
        FOE_CONTAINS(bench.faultOf("name;hp;atk\nA;1.200;5,5\nB;1,200;3\n"), "is ambiguous");
        bench.import("name,CON\nOrc,16\n");
        QCOMPARE(bench.stored("units/orc", "attributes"), "{'con_value': 16}");
    }

    void anEditOutlivesAnExportAndAColumnThatComesAndGoes() {
        SheetBench bench("sample");
        std::string csv = sheets::csvOf(bench.project, AssetKind::Unit);
        sheets::keepExportedCopy(bench.project, AssetKind::Unit, csv);
        bench.set("units/wolf", "attributes.hp", 500);
        const auto plan = bench.import(csv.replace(csv.find("Goblin runt"), 6, "Kobold"));
        QCOMPARE(cellsIn(plan, CellChange::State::Edited), "wolf attributes.hp 500/95");
        QCOMPARE(bench.stored("units/goblin_runt", "name"), "'Kobold runt'");

        bench.import("id,hp,atk\nelf,20,3\n", {}, "elves.csv");
        bench.set("units/elf", "attributes", Value::object({{"hp", 20}, {"atk", 9}, {"def", 50}}));
        bench.import("id,hp\nelf,20\n", {}, "elves.csv");
        const auto wider = bench.import("id,hp,atk,def\nelf,20,3,4\n", {}, "elves.csv");
        QCOMPARE(cellsIn(wider, CellChange::State::Edited) + "; " +
                     cellsIn(wider, CellChange::State::Conflict),
                 "elf attributes.atk 9/3; elf attributes.def 50/4");
    }

    void aUnitsListsGoByIdsOrNames() {
        SheetBench bench("sample");
        bench.import(
            "id,abilities,items,fire weakness\nImp,Aimed Shot | strike; BITE,\"potion x2, Fire "
            "bomb\",50%\n");
        QCOMPARE(bench.stored("units/Imp"),
                 "{'abilities': ['aimed_shot', 'strike', 'bite'], 'items': {'fire_bomb': 1, "
                 "'potion': 2}, 'weaknesses': {'fire': 0.5}}");
        bench.import("name,Ability 1,Ability 2,Ability 3\nSprite,Spark,,Mend\n", {}, "more.csv");
        QCOMPARE(bench.stored("units/sprite", "abilities"), "['spark', 'mend']");
    }

    void aNewNumericColumnBecomesAnAttributeAndATextOneIsReported() {
        SheetBench bench;
        const auto plan = bench.import("name,XP value,Home\nRat,5,sewer\nOgre,,hills\n");
        QCOMPARE(bench.stored("rulesets/basic", "attributes.3"), "{'id': 'xp_value'}");
        QCOMPARE(plan.notes.front(), "New attribute in the ruleset: xp_value.");
        FOE_CONTAINS(plan.notes.back(), "no HP for 2 new units");
        QCOMPARE(plan.import.skipped.size(), 1U);
        QCOMPARE(plan.import.skipped.front().what, "Column \"Home\"");
    }

    void aMappingIsRememberedEvenUnderAnotherFileName() {
        SheetBench bench;
        bench.import("Who,Vigour,Might,Page\nRat,9,2,14\n",
                     {.mapping = {{"who", "name"},
                                  {"Vigour", "hp"},
                                  {"Might", "attributes.atk"},
                                  {"Page", "skip"}}});
        bench.project.save();
        bench.project = Project(bench.scratch.path());
        bench.import("Who,Vigour,Might,Page\nRat,11,3,14\n", {}, "units (1).csv");
        QCOMPARE(bench.stored("units/rat", "attributes"), "{'atk': 3, 'hp': 11}");
        QCOMPARE(bench.project.assets().sheets.size(), 1U);
        FOE_CONTAINS(bench.faultOf("name,Might\nRat,2\n", {.mapping = {{"Mihgt", "atk"}}}),
                     "has no column \"Mihgt\". Did you mean \"Might\"?");
    }

    void importingAgainKeepsEditsAndStopsAtConflicts() {
        SheetBench bench;
        bench.import("id,hp,atk,def\nrat,9,2,1\nogre,90,8,4\n");
        QVERIFY(bench.import("id,hp,atk,def\nrat,9,2,1\nogre,90,8,4\n").import.changes.empty());
        bench.set("units/rat", "attributes.hp", 12);
        bench.set("units/rat", "attributes.atk", 3);
        bench.set("units/rat", "profile", "cautious");
        const std::string newer = "id,hp,atk,def\nrat,15,2,\nogre,95,8,4\n";
        const auto plan = bench.import(newer);
        QCOMPARE(cellsIn(plan, CellChange::State::Conflict), "rat attributes.hp 12/15");
        QCOMPARE(cellsIn(plan, CellChange::State::Edited), "rat attributes.atk 3/2");
        QCOMPARE(cellsIn(plan, CellChange::State::Updated),
                 "rat attributes.def 1/empty, ogre attributes.hp 90/95");
        QCOMPARE(plan.undecided(), 1U);

        bench.import(newer, {.conflicts = sheets::Prefer::Here});
        QCOMPARE(bench.stored("units/rat"),
                 "{'profile': 'cautious', 'attributes': {'atk': 3, 'hp': 12}, 'abilities': "
                 "['basic_attack']}");
        QCOMPARE(bench.import(newer).undecided(), 0U);
        bench.import(newer, {.isForced = true});
        QCOMPARE(bench.stored("units/rat", "attributes"), "{'atk': 2, 'hp': 15}");
    }

    void anEffectThatLeavesTheSheetGoesAndOneAddedHereStays() {
        SheetBench bench("sample");
        bench.import("id,power,status\nzap,2,burning\n", {}, "abilities.csv");
        bench.set("abilities/zap", "effects.2", Value::object({{"kind", "push"}}));
        bench.set("abilities/zap", "effects.1.chance", 0.5);
        bench.import("id,power,status\nzap,,poisoned\n", {}, "abilities.csv");
        QCOMPARE(bench.stored("abilities/zap", "effects"),
                 "[{'kind': 'status', 'status': 'poisoned', 'chance': 0.5}, {'kind': 'push'}]");
    }

    void rowsThatAreGoneAreListedAndRemovedOnlyOnRequest() {
        SheetBench bench;
        bench.import("id,hp\nrat,9\nogre,90\nimp,20\n");
        bench.project.apply(renamed(bench.project, parseKey("units/rat"), "mouse"));
        const std::string fewer = "id,hp\nrat,10\nimp,20\n";
        QCOMPARE(join(bench.import(fewer).gone, " "), "ogre");
        QCOMPARE(bench.stored("units/mouse", "attributes.hp") + bench.stored("units/rat"),
                 "10absent");
        QVERIFY(bench.import("id,hp\nwolf,30\n").gone.empty());

        bench.set("project", "party.0", "ogre");
        FOE_CONTAINS(bench.faultOf(fewer, {.gone = sheets::Fate::Remove}),
                     "project.json: party.0: There is no unit \"ogre\"");
        bench.set("project", "party", {});
        bench.import(fewer, {.gone = sheets::Fate::Remove});
        QCOMPARE(bench.stored("units/ogre"), "absent");
    }

    void everyKindComesBackFromCsvByteForByte() {
        SheetBench bench("sample");
        bench.set("units/goblin", "name", "=SUM(A1) \"Gob\"; ");
        bench.set("units/goblin", "description", "NA");
        bench.set("units/goblin", "attributes.def", "1/4");
        bench.set("units/wolf", "description", "Two\nlines");
        bench.set("units/wolf", "tags", Value::list());
        bench.set("units/wolf", "size", 1.125);
        bench.set("profiles/raider", "weights.danger", Value::list({-1, 0.5}));
        bench.set("abilities/bite", "effects.0", Value::object());
        bench.project.save();
        const auto before = bench.scratch.snapshot();
        for (const AssetKind kind : sheets::sheetKinds()) {
            const std::string csv = sheets::csvOf(bench.project, kind);
            Project::Changes emptied;
            for (const AssetKey& key : bench.project.folder().keys()) {
                if (key.kind == kind && !isReadyMade(bench.project.assets(), key))
                    emptied[key] = std::nullopt;
            }
            QCOMPARE(csv.empty(), emptied.empty());
            if (csv.empty()) continue;
            const std::string file = infoOf(kind).row->key + ".csv";
            QVERIFY(sheets::planSheetImport(bench.project, file, csv, {}).cells.empty());
            bench.project.apply(emptied);
            bench.project.save();
            QCOMPARE(bench.faultOf(csv, {}, file), "");
            bench.project.save();
        }
        for (const auto& [file, bytes] : before) QCOMPARE(bench.scratch.read(file), bytes);
    }

    void aSmallGamesBestiaryImportsAndFights() {
        FOE_NEED_DATA("tables/rogue-basement/monsters.csv");
        SheetBench bench;
        const auto plan = bench.import(contentsOf(dataFile("tables/rogue-basement/monsters.csv")),
                                       {.mapping = {{"strength", "atk"}}}, "monsters.csv");
        QCOMPARE(plan.summary(), "10 units: 10 new.");
        // 100 HP and 5 a hit: two hits fell the weakest, and seven of the strongest's fell the
        // player.
        QCOMPARE(duelOf(bench.project, "player", "verp_1").partyWins, 20U);
        QCOMPARE(duelOf(bench.project, "player", "verp_4").enemyWins, 20U);
    }

    void theSrdTableImportsAndFights() {
        FOE_NEED_DATA("tables/srd52/monsters.csv");
        SheetBench bench("d20");
        const auto plan = bench.import(contentsOf(dataFile("tables/srd52/monsters.csv")),
                                       {.mapping = {{"hp_number", "hp"}}}, "monsters.csv");
        QCOMPARE(describe(plan.problems), "");
        QCOMPARE(plan.summary(), "330 units: 330 new.");
        QCOMPARE(bench.stored("units/aboleth", "attributes.hp") + " " +
                     bench.stored("units/aboleth", "attributes.constitution"),
                 "150 15");
        QCOMPARE(duelOf(bench.project, "wolf", "aboleth").enemyWins, 20U);
    }
};

FOE_TEST(SheetImportTest)
#include "sheet_import_test.moc"
