#include "support/command_line.h"

#include "base/text.h"
#include "support/fixtures.h"
#include "support/process.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void everyHelpHasAnExample() {
        for (const char* command :
             {"",        "new",    "validate", "list",   "create",     "get",      "set",
              "import",  "export", "schemas",  "manual", "completion", "simulate", "sweep",
              "compare", "par",    "adapt",    "log",    "log info",   "log show"}) {
            Words words;
            for (const QString& word : QString(command).split(' ', Qt::SkipEmptyParts))
                words.push_back(word.toStdString());
            words.emplace_back("--help");
            const Finished finished = runProgram(FOECRAFT_CLI, words);
            QCOMPARE(finished.status, 0);
            FOE_CONTAINS(finished.out, std::string("Example:\n  foecraft ") + command);
        }
    }

    void badUsageExitsWithTwoAndSaysWhatToDo() {
        const ScratchProject scratch;
        const std::string game = scratch.path();
        FOE_CONTAINS(errorOf({}), "Name a command");
        FOE_CONTAINS(errorOf({"simulat"}), "Did you mean \"simulate\"?");
        FOE_CONTAINS(errorOf({"log"}), "info, show");
        FOE_CONTAINS(errorOf({"simulate"}), "foecraft simulate --help");
        FOE_CONTAINS(errorOf({"simulate", game, "--battles", "0"}), "--battles takes");
        FOE_CONTAINS(errorOf({"simulate", game, "--seed", "-1"}), "--seed takes");
        FOE_CONTAINS(errorOf({"simulate", game, "--intelligence", "nan"}), "from 0 to 1");
        FOE_CONTAINS(errorOf({"simulate", game, "--mode", "chess"}), "\"turn\"");
        FOE_CONTAINS(errorOf({"simulate", game, "--encounter", "miror"}),
                     "Did you mean \"mirror\"?");
        FOE_CONTAINS(errorOf({"simulate", game, "--enemies", "knigt"}), "Did you mean \"knight\"?");
        FOE_CONTAINS(errorOf({"list", game, "profils"}), "Did you mean \"profiles\"?");
        FOE_CONTAINS(errorOf({"validate", scratch.beside("nowhere")}), "no such folder");
        FOE_CONTAINS(errorOf({"import", game, scratch.path() / ".gitignore"}), "cannot import");
        FOE_CONTAINS(errorOf({"export", game, "--target", "pak", "--out", game}),
                     "Did you mean \"pack\"?");

        const Finished plain = runProgram(FOECRAFT_CLI, {"simulat"});
        QVERIFY(plain.status == 2 && plain.out.empty() && plain.error.starts_with("error: "));
    }

    void newMakesAProjectButNeverOverOtherFiles() {
        const ScratchProject scratch("empty");
        const std::string made = scratch.beside("my größe game");
        answerTo({"new", made, "--template", "empty"});
        QCOMPARE(answerTo({"get", made, "project", "name"})["value"].text(), "My größe game");
        QVERIFY(answerTo({"list", made, "encounters"})["items"] == Value::list());
        QVERIFY(answerTo({"list", made, "profiles"})["items"]["0"] ==
                json("{'id': 'aggressive', 'name': 'Aggressive'}"));
        FOE_CONTAINS(errorOf({"new", made}), "not empty");
    }

    void validateExitsWithOneOnlyForErrors() {
        const ScratchProject scratch;
        QVERIFY(answerTo({"validate", scratch.path()})["problems"] == Value::list());
        scratch.write("units/x.json", "{\"colour\": 1}");
        QCOMPARE(answerTo({"validate", scratch.path()})["problems"]["0"]["severity"].text(),
                 "warning");
        scratch.write("units/x.json", "{\"level\": true}");
        const Value problem = answerTo({"validate", scratch.path()}, 1)["problems"]["0"];
        QCOMPARE(problem["file"].text(), "units/x.json");
        QCOMPARE(problem["path"].text(), "level");
        QCOMPARE(problem["severity"].text(), "error");
        FOE_CONTAINS(problem["message"].text(), "whole number");
    }

    void whatIsSetCanBeGot() {
        const ScratchProject scratch;
        const std::string game = scratch.path();
        QCOMPARE(
            answerTo({"create", game, "profiles/stalker", "--from", "cautious"})["value"]["base"]
                .text(),
            "cautious");
        for (const char* value :
             {"1.25", "-0.5", "[-1, 2]", "{'curve': 'lines', 'keys': [[0, 1]]}"}) {
            QVERIFY(answerTo({"set", game, "profiles/stalker", "weights.damage",
                              writeJsonLine(json(value))})["value"] == json(value));
            QVERIFY(answerTo({"get", game, "profiles/stalker", "weights.damage"})["value"] ==
                    json(value));
        }
        QCOMPARE(answerTo({"set", game, "units/knight", "profile", "stalker"})["value"].text(),
                 "stalker");
        QCOMPARE(runProgram(FOECRAFT_CLI, {"get", game, "units/knight", "attributes.hp"}).out,
                 "150\n");
    }

    void aBadEditChangesNothing() {
        const ScratchProject scratch;
        const std::string game = scratch.path();
        const auto before = scratch.snapshot();
        FOE_CONTAINS(errorOf({"set", game, "profiles/raider", "weights.damge", "1"}),
                     "Did you mean \"damage\"?");
        FOE_CONTAINS(errorOf({"set", game, "units/knight", "level", "0"}),
                     "units/knight.json: level: 0 is out of range");
        FOE_CONTAINS(errorOf({"set", game, "units/knight", "level", "[1,"}), "Not valid JSON");
        FOE_CONTAINS(errorOf({"set", game, "profiles/balanced", "base", "raider"}), "cycle");
        FOE_CONTAINS(errorOf({"create", game, "units/knight"}), "exists already");
        FOE_CONTAINS(errorOf({"create", game, "units/../x"}), "cannot be an id");
        QVERIFY(scratch.snapshot() == before);
    }

    void simulateAndItsLogAgree() {
        const ScratchProject scratch;
        const std::string log = scratch.beside("a.foelog");
        const Value result = answerTo(
            {"simulate", scratch.path(), "--encounter", "mirror", "--battles", "20", "--log", log});
        QCOMPARE(
            lacking(result, {"draws", "options_scored", "hash", "enemy_behaviour", "findings"}),
            "");
        QCOMPARE(result["battles"].number(), 20.0);
        QCOMPARE(result["party_wins"].number() + result["enemy_wins"].number() +
                     result["draws"].number(),
                 20.0);
        const double rate = result["enemy_win_rate"].number();
        QCOMPARE(rate, result["enemy_wins"].number() / 20);
        QVERIFY(result["enemy_win_interval"]["0"].number() < rate &&
                rate < result["enemy_win_interval"]["1"].number());

        const Value info = answerTo({"log", "info", log});
        QVERIFY(info["battles"] == 20 && info["decisions"] == result["decisions"] &&
                info["dropped"] == 0);
        const Value shown = answerTo({"log", "show", log, result["decisions"].digits()});
        QVERIFY(shown["unit"].isText() && shown["intelligence"] == 0.5);
        const Value& chosen = shown["options"][shown["chosen"].digits()];
        QCOMPARE(lacking(chosen, {"label", "score", "terms"}), "");
        double sum = 0;
        for (const Value& term : chosen["terms"].items()) {
            QCOMPARE(lacking(term, {"name", "raw", "weight", "value"}), "");
            sum += term["value"].number();
        }
        FOE_COMPARE_NEAR(sum, chosen["score"].number(), 1e-12);
        FOE_CONTAINS(errorOf({"log", "show", log, "999999"}), "There is no decision");
        FOE_CONTAINS(runProgram(FOECRAFT_CLI, {"log", "show", log, "1"}).out,
                     "Decision 1, round 1");
    }

    void aFlagGivesWhatEditingTheEncounterWould() {
        const ScratchProject scratch;
        scratch.write(
            "encounters/edited.json",
            writeJson(
                json("{'intelligence': 0.9, 'party_intelligence': 0.1, 'party': [{'unit': 'rogue', "
                     "'profile': 'cautious'}, {'unit': 'cleric', 'profile': 'cautious'}],"
                     "'enemies': [{'unit': 'mage', 'count': 2, 'profile': 'aggressive'}]}")));
        const auto hashOf = [&](Words words) {
            words.insert(words.begin(), {"simulate", scratch.path(), "--battles", "20"});
            return answerTo(words)["hash"].text();
        };
        const std::string edited = hashOf({"--encounter", "edited", "--threads", "1"});
        QCOMPARE(hashOf({"--encounter", "mirror", "--party", "rogue,cleric", "--enemies",
                         "mage,mage", "--profile", "aggressive", "--party-profile", "cautious",
                         "--intelligence", "0.9", "--party-intelligence", "0.1", "--threads", "8"}),
                 edited);
        QVERIFY(hashOf({"--encounter", "edited", "--seed", "2"}) != edited);
    }

    void exportCheckFailsOnAMissingOrStaleExportAndWritesNothing() {
        const ScratchProject scratch;
        const Words write{"export", scratch.path(), "--target",
                          "pack",   "--out",        scratch.beside("out")};
        Words check = write;
        check.emplace_back("--check");
        answerTo(check, 1);
        QVERIFY(!exists(scratch.beside("out")));
        const std::string file = answerTo(write)["files"]["0"].text();
        const std::string bytes = contentsOf(file);
        QVERIFY(Pack::load(bytes));
        answerTo(check, 0);
        answerTo({"set", scratch.path(), "units/knight", "level", "2"});
        answerTo(check, 1);
        scratch.write("units/x.json", "{");
        FOE_CONTAINS(errorOf(write), "units/x.json");
        QVERIFY(contentsOf(file) == bytes);
    }

    void anExportReplacesAStrangersFileOnlyByForce() {
        const ScratchProject scratch;
        scratch.write("game/foecraft/init.lua", "mine");
        scratch.write("game/main.lua", "mine");
        Words words{"export", scratch.path(), "--target", "love", "--out", scratch.path() / "game"};
        FOE_CONTAINS(errorOf(words), "init.lua");
        words.emplace_back("--force");
        FOE_CONTAINS(printed(words), "foecraft\").load(\"emberfall\")");
        QVERIFY(scratch.read("game/foecraft/init.lua") != "mine");
        QCOMPARE(scratch.read("game/main.lua"), "mine");
        FOE_CONTAINS(printed(words), "is up to date");
    }

    void bashCompletesCommandsFlagsTargetsAndIds() {
        const ScratchProject scratch;
        const auto completed = [&](const std::string& line) {
            return runProgram("bash",
                              {"-c", printed({"completion"}) + "COMP_WORDS=(" + line + R"sh()
                COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _foecraft "$0"; echo -n "${COMPREPLY[*]}")sh",
                               FOECRAFT_CLI})
                .out;
        };
        QCOMPARE(completed("foecraft sim"), "simulate");
        QCOMPARE(completed("foecraft log wh"), "why-not");
        QCOMPARE(completed("foecraft export game --f"), "--force");
        QCOMPARE(completed("foecraft export game --target un"), "unity unreal");
        QCOMPARE(completed("foecraft sweep " + scratch.path().string() + " --encounter cr"),
                 "crypt crypt_raid");
        QCOMPARE(completed("foecraft validate ''"), "");
    }

    void theManualPageHasEachCommandWithItsFlags() {
        FOE_CONTAINS(printed({"manual"}), ".SS foecraft log why\\-not LOG N \\-\\-ability ID\n");
    }

    void theManualsFieldReferenceIsUpToDate() {
        const std::string page = printed({"fields"});
        FOE_CONTAINS(page, "| `effects.N.amount` | formula");
        QVERIFY2(page == contentsOf(FOECRAFT_SOURCE_DIR "/docs/fields.md"),
                 "Run: foecraft fields > docs/fields.md");
    }

    void theCommittedSchemasPassTheCheck() {
        const std::string folder = FOECRAFT_SOURCE_DIR "/resources/schemas";
        QCOMPARE(answerTo({"schemas", "--out", folder, "--check"})["files"].items().size(),
                 assetKinds().size());
    }

    void simulateAndExportPassOnWarnings() {
        const ScratchProject scratch;
        const std::string game = scratch.path();
        scratch.write("profiles/raider.json", R"({"wieghts": {}})");
        for (const Words& words :
             {Words{"simulate", game, "--battles", "1"},
              Words{"export", game, "--target", "pack", "--out", scratch.beside("out")}}) {
            QCOMPARE(answerTo(words)["warnings"]["0"]["path"].text(), "wieghts");
            FOE_CONTAINS(runProgram(FOECRAFT_CLI, words).out, "Did you mean \"weights\"?");
        }
    }

    void aFieldOfTextTakesItBare() {
        const ScratchProject scratch;
        const std::string game = scratch.path();
        QCOMPARE(answerTo({"set", game, "units/wolf", "name", "300"})["value"].text(), "300");
        FOE_CONTAINS(errorOf({"set", game, "abilities/spark", "effects.0.amount", "-a.mag + 50"}),
                     "put -- before it");
        QCOMPARE(runProgram(FOECRAFT_CLI, {"set", game, "abilities/spark", "effects.0.amount", "--",
                                           "-a.mag + 50"})
                     .status,
                 0);
        FOE_CONTAINS(scratch.read("abilities/spark.json"), "\"-a.mag + 50\"");
    }
};

FOE_TEST(CommandLineTest)
#include "command_line_test.moc"
