#include <fstream>

#include "support/command_line.h"

using namespace foe;
using namespace foe::test;

namespace {

std::string sheetAt(const std::filesystem::path& file, const std::string& text) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

/// The text of the tutorial's sheet that starts with these words.
std::string tutorialSheet(const std::string& start) {
    const std::string tutorial = contentsOf(FOECRAFT_SOURCE_DIR "/docs/tutorial.md");
    const std::size_t from = tutorial.find("```csv\n" + start) + 7;
    return tutorial.substr(from, tutorial.find("```", from) - from);
}

}  // namespace

class SheetCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theTutorialsTwoSheetsLeadToAFight() {
        const ScratchProject scratch("empty");
        answerTo({"import", scratch.path(),
                  sheetAt(scratch.beside("表 1/abilities.csv"), tutorialSheet("Name,Target"))});
        const Value units =
            answerTo({"import", scratch.path(),
                      sheetAt(scratch.beside("表 1/units.csv"), tutorialSheet("Name,HP")), "--map",
                      "Strength=atk"});
        QCOMPARE(writeJsonLine(units["imported"]) + writeJsonLine(units["new_attributes"]),
                 "[\"warden\", \"herbalist\", \"bog_rat\", \"marsh_witch\"][\"gold\"]");
        QCOMPARE(answerTo({"validate", scratch.path()})["problems"].items().size(), 0U);
        const Value fight =
            answerTo({"simulate", scratch.path(), "--party", "warden,herbalist", "--enemies",
                      "bog_rat,bog_rat,marsh_witch", "--battles", "200"});
        QVERIFY(fight["party_wins"].number() > 20 && fight["enemy_wins"].number() > 20);
    }

    void nothingIsWrittenForAFaultAConflictOrADryRun() {
        const ScratchProject scratch("empty");
        const auto import = [&](const std::string& text, const Words& flags, int status) {
            Words words{"import", scratch.path(), sheetAt(scratch.beside("cast.tsv"), text)};
            words.insert(words.end(), flags.begin(), flags.end());
            return answerTo(words, status);
        };
        import("id\thp\nrat\t9\nimp\t7\n", {}, 0);
        answerTo({"set", scratch.path(), "units/rat", "attributes.hp", "12"});
        const auto before = scratch.snapshot();
        FOE_CONTAINS(import("id\thp\nbat\t3\nrat\t1,200\n", {}, 2)["error"].text(),
                     "cast.tsv:3:2: Row 3, column \"hp\"");
        const Value stopped = import("id\thp\nrat\t15\n", {}, 1);
        QCOMPARE(stopped["conflicts"]["0"]["here"].text() + stopped["gone"]["0"].text(), "12imp");
        QVERIFY(!import("id\thp\nrat\t15\n", {"--conflicts", "sheet", "--dry-run"}, 0)["written"]
                     .flag());
        QVERIFY(scratch.snapshot() == before);
        import("id\thp\nrat\t15\n", {"--conflicts", "sheet", "--gone", "remove"}, 0);
        QCOMPARE(answerTo({"get", scratch.path(), "units/rat", "attributes.hp"})["value"].number(),
                 15);
        QVERIFY(!scratch.snapshot().contains("units/imp.json"));
    }

    void anExportNeverReplacesASheetThatWasEdited() {
        const ScratchProject scratch;
        const Words words{"export", scratch.path(), "--target", "csv",
                          "--kind", "items",        "--out",    scratch.beside("out")};
        answerTo(words);
        answerTo({"set", scratch.path(), "items/potion", "name", "Tonic"});
        answerTo(words);
        FOE_CONTAINS(contentsOf(scratch.beside("out/items.csv")), "potion,Tonic,");
        sheetAt(scratch.beside("out/items.csv"), "id,name\npotion,Mine\n");
        FOE_CONTAINS(errorOf(words), "--force");
    }

    void aWholeExportComesIntoAFreshProjectThoughItsSheetsNameEachOther() {
        const ScratchProject sample;
        const ScratchProject fresh("empty");
        answerTo({"export", sample.path(), "--target", "csv", "--out", sample.beside("out")});
        FOE_CONTAINS(printed({"import", fresh.path(), sample.beside("out/rulesets.csv")}),
                     "Battles still use the ruleset basic");
        sample.write("../out/changes.csv", "Date,Remark\nMonday,Hello\n");
        FOE_CONTAINS(errorOf({"import", fresh.path(), sample.beside("out")}),
                     "changes.csv: None of its columns");
        remove(sample.beside("out/changes.csv"));
        answerTo({"set", fresh.path(), "project", "ruleset", "emberfall"});
        answerTo({"import", fresh.path(), sample.beside("out")});
        for (const auto& [file, bytes] : sample.snapshot()) {
            if (file != "project.json") QCOMPARE(fresh.read(file), bytes);
        }
    }

    void diffGivesTheChangesAndEachEncountersShift() {
        const ScratchProject older;
        const ScratchProject newer;
        answerTo({"set", newer.path(), "units/goblin", "attributes.atk", "300"});
        const Value answer = answerTo({"diff", older.path(), newer.path(), "--battles", "1"});
        QCOMPARE(answer["changes"]["0"]["fields"]["0"]["message"].text(),
                 "Attributes › Attack: 24 + 2 * level → 300");
        QCOMPARE(answer["encounters"].items().size(),
                 answerTo({"list", older.path(), "encounters"})["items"].items().size());
        QCOMPARE(
            lacking(answer["encounters"]["0"], {"id", "old_enemy_win_rate", "new_enemy_win_rate",
                                                "difference", "interval", "significant"}),
            "");
        QCOMPARE(printed({"diff", older.path(), older.path(), "--no-battles"}),
                 "Nothing has changed.\n");
    }
};

FOE_TEST(SheetCommandsTest)
#include "sheet_commands_test.moc"
