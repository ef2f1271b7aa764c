#include "support/command_line.h"

using namespace foe;
using namespace foe::test;

class LabCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void shardsUnderGnuParallelMergeToExactlyTheSingleRun() {
        const ScratchProject scratch;
        scratch.write("profiles/one_trick.json",
                      R"({"rules": [{"id": "always", "abilities": ["strike"]}]})");
        for (const Words& single :
             {onMirror("simulate", scratch, 61, {"--profile", "one_trick"}),
              onMirror("sweep", scratch, 23,
                       {"--steps", "3", "--against", "raider", "--seed", "8"}),
              onMirror("compare", scratch, 3, {"--against", "greedy", "--mode", "grid"}),
              onMirror("matrix", scratch, 2, {"--steps", "2"})}) {
            Words farm{"--will-cite", "--quote", "--halt", "now,fail=1", FOECRAFT_CLI};
            farm.insert(farm.end(), single.begin(), single.end());
            farm.insert(farm.end(), {"--threads", "1", "--shard", "{}/4", "--out",
                                     scratch.beside("shard-{}.json"), ":::", "1", "2", "3", "4"});
            const Finished played = runProgram("parallel", farm);
            QVERIFY2(played.status == 0, played.error.c_str());
            Words merge{"merge"};
            for (const char* name :
                 {"shard-3.json", "shard-1.json", "shard-4.json", "shard-2.json"})
                merge.push_back(scratch.beside(name));
            QCOMPARE(printed(merge), printed(single));
            QCOMPARE(writeJson(answerTo(merge)), writeJson(answerTo(single)));
        }
    }

    void badUsageOfTheLabSaysWhatToDo() {
        const ScratchProject scratch;
        const auto files = scratch.snapshot();
        const auto faultOf = [&](const char* command, const Words& more) {
            return errorOf(onMirror(command, scratch, 5, more));
        };
        for (const char* shard : {"0/2", "3/2", "2", "1/x", "-1/2", "1/0"})
            FOE_CONTAINS(faultOf("sweep", {"--shard", shard}), "--shard takes I/N");
        FOE_CONTAINS(faultOf("sweep", {"--shard", "1/2", "--precision", "0.1"}), "cannot go with");
        FOE_CONTAINS(faultOf("sweep", {"--precision", "2"}), "--precision takes a number");
        FOE_CONTAINS(faultOf("compare", {"--against-run", "4"}), "There is no run 4");
        for (const char* target : {"0.5", "0=25", "2=0.5", "x=y"})
            FOE_CONTAINS(faultOf("tune", {"--target", target}), "--target takes pairs");
        FOE_CONTAINS(faultOf("tune", {"--target", "0=0.1,0=0.2"}), "twice");
        FOE_CONTAINS(faultOf("tune", {"--target", "0=0.1", "--save-as", "raider"}), "raider");
        FOE_CONTAINS(faultOf("tune", {"--target", "0=0.1", "--weights", "kil"}), "weights.kill");
        FOE_CONTAINS(faultOf("tune", {"--target", "0=0.1", "--from", "raider"}),
                     "No enemy in this fight");
        FOE_CONTAINS(errorOf({"merge", scratch.path() / "project.json"}), "It is no shard");
        FOE_CONTAINS(errorOf({"rehearse", scratch.path(), "--encounters", "cript"}),
                     "Did you mean \"crypt\"?");
        QVERIFY(scratch.snapshot() == files);
    }

    void aKeptRunOfAnotherFightIsWarnedOfAndAFailedKeepLosesNoResult() {
        const ScratchProject scratch;
        answerTo(onMirror("sweep", scratch, 5, {"--steps", "3", "--keep", ""}));
        const auto warnings = [&](const char* partyIntelligence) {
            return writeJsonLine(
                answerTo(onMirror("sweep", scratch, 5,
                                  {"--steps", "3", "--against-run", "1", "--party-intelligence",
                                   partyIntelligence}))["warnings"]);
        };
        QCOMPARE(warnings("0.5"), "[]");
        FOE_CONTAINS(warnings("1"), "Run 1 was another fight");

        scratch.write(".foecraft/runs.sqlite", std::string(200, 'x'));
        const Value unkept =
            answerTo(onMirror("sweep", scratch, 5, {"--steps", "3", "--keep", ""}), 2);
        QCOMPARE(unkept["points"].items().size(), 3U);
        FOE_CONTAINS(unkept["error"].text(), "Move it away");
    }

    void anEditIsMeasuredAgainstAKeptRunOrAnotherCopyAlike() {
        const ScratchProject scratch;
        const ScratchProject before;
        const Words raiders{"--profile", "raider", "--seed", "5"};
        const auto with = [&](Words more) {
            more.insert(more.end(), raiders.begin(), raiders.end());
            return more;
        };
        Value kept = answerTo(
            onMirror("sweep", scratch, 60, with({"--steps", "3", "--keep", "as shipped"})));
        QVERIFY(kept["run"] == 1);
        kept.erase("run");
        QVERIFY(answerTo({"runs", scratch.path(), "--show", "1"}) == kept);
        QCOMPARE(answerTo({"runs", scratch.path()})["runs"]["0"]["note"].text(), "as shipped");
        QVERIFY(answerTo(onMirror("compare", scratch, 60,
                                  with({"--against-run", "1"})))["difference"] == 0);

        answerTo({"set", scratch.path(), "profiles/raider", "weights.damage", "[-1, -1]"});
        const Value edited =
            answerTo(onMirror("compare", scratch, 60, with({"--against-run", "1"})));
        QVERIFY(edited["significant"].flag() && edited["difference"].number() < 0);
        QVERIFY(edited == answerTo(onMirror("compare", scratch, 60,
                                            with({"--against-project", before.path()}))));
        FOE_CONTAINS(errorOf(onMirror("compare", scratch, 5,
                                      {"--against-run", "1", "--intelligence", "0.3"})),
                     "only at intelligence 0, 0.5, 1");
    }

    void tuneWritesOneProfileThatPlaysAsItSaid() {
        const ScratchProject scratch;
        auto files = scratch.snapshot();
        const Words words =
            onMirror("tune", scratch, 160,
                     {"--target", "1=50%", "--tolerance", "0.2", "--weights", "decision_quality"});
        const Value offered = answerTo(words);
        QVERIFY(offered["reached"].flag() && scratch.snapshot() == files);
        Words saving = words;
        saving.insert(saving.end(), {"--save-as", "gentle"});
        QVERIFY(answerTo(saving)["changes"] == offered["changes"]);
        files["profiles/gentle.json"] = scratch.read("profiles/gentle.json");
        QVERIFY(scratch.snapshot() == files);
        const Value again = answerTo(onMirror("simulate", scratch, 160,
                                              {"--profile", "gentle", "--intelligence", "1",
                                               "--seed", offered["check_seed"].text()}));
        QVERIFY(again["enemy_win_rate"] == offered["points"]["0"]["enemy_win_rate"]);

        const Value far =
            answerTo(onMirror("tune", scratch, 80, {"--target", "0=1", "--weights", "cost"}), 1);
        QVERIFY(far["reached"] == Value(false) &&
                far["points"]["0"]["enemy_win_rate"].number() < 0.5);
    }

    void checkHoldsAnEncounterToItsBand() {
        const ScratchProject scratch;
        const auto want = [&](const char* band) {
            answerTo({"set", scratch.path(), "encounters/mirror", "win_rate", band});
        };
        want(R"({"low": 0.3, "high": 0.7})");
        const Value inside = answerTo({"check", scratch.path()});
        QVERIFY(inside["passed"] == 1 && inside["bands"]["0"]["points"].items().size() == 1);
        want(R"({"low": 0, "high": [0.6, 0.85]})");
        const Value outside = answerTo(
            {"check", scratch.path(), "--battles", "100", "--junit", scratch.beside("c.xml")}, 1);
        QVERIFY(outside["failed"] == 1 && outside["bands"]["0"]["points"]["2"]["holds"].flag());
        FOE_CONTAINS(contentsOf(scratch.beside("c.xml")), "At intelligence 1 the enemies win");
        scratch.write("encounters/mirror.json", "{");
        FOE_CONTAINS(answerTo({"check", scratch.path()}, 1)["bands"]["0"]["message"].text(),
                     "cannot be run");
    }

    void reportWritesAPageAndATableOfTheSweepItPrints() {
        const ScratchProject scratch;
        answerTo(onMirror("simulate", scratch, 2, {"--log", scratch.beside("played.foelog")}));
        const Value answer = answerTo(onMirror(
            "report", scratch, 10,
            {"--steps", "3", "--against", "greedy", "--playtest", scratch.beside("played.foelog"),
             "--keep", "", "--out", scratch.beside("out")}));
        const std::string html = contentsOf(scratch.beside("out/report.html"));
        const std::string csv = contentsOf(scratch.beside("out/report.csv"));
        QCOMPARE(QString::fromStdString(html).count("<svg"), 4);
        FOE_CONTAINS(html, "played.foelog at 0.5");
        QCOMPARE(std::ranges::count(csv, '\n'), 1 + 2 * 3 + 1);
        const Value& last = answer["points"]["2"];
        FOE_CONTAINS(
            csv, ",1,10," + last["party_wins"].digits() + "," + last["enemy_wins"].digits() + ",");
        answerTo({"report", scratch.path(), "--run", "1", "--out", scratch.beside("again.html")});
        QVERIFY(contentsOf(scratch.beside("again.html")) == html &&
                contentsOf(scratch.beside("again.csv")) == csv);
    }

    void aMatrixCellIsThatStylesSweepAndABrokenStyleIsLeftOut() {
        const ScratchProject scratch;
        scratch.write("profiles/raider.json", "{");
        const Value matrix = answerTo(onMirror("matrix", scratch, 3, {"--steps", "2"}));
        FOE_CONTAINS(matrix["warnings"]["0"]["message"].text(), "Raider is left out");
        QCOMPARE(matrix["rows"]["0"]["label"].text(), "Aggressive");
        QVERIFY(matrix["rows"]["0"]["points"]["1"]["hash"] ==
                answerTo(onMirror("simulate", scratch, 3,
                                  {"--profile", "aggressive", "--intelligence", "1"}))["hash"]);
    }

    void inRealTimeAUnitIsAnEvenMatchForItselfWhoeverIsBound() {
        const ScratchProject scratch;
        answerTo({"set", scratch.path(), "encounters/mirror", "action.binds_party", "false"});
        const Value cell =
            answerTo(onMirror("matrix", scratch, 300,
                              {"--of", "units", "--mode", "action", "--enemies", "ashen_queen",
                               "--party", "ashen_queen"}))["rows"]["0"]["points"]["0"];
        QCOMPARE(cell["against"].text(), "Ashen Queen");
        FOE_COMPARE_NEAR(cell["enemy_win_rate"].number(), 0.5, 0.12);
    }

    void settingsOfRealTimeThatCannotWorkBringWarnings() {
        const ScratchProject scratch;
        answerTo({"set", scratch.path(), "encounters/goblin_rush", "mode", "grid"});
        answerTo({"set", scratch.path(), "encounters/goblin_rush", "action.director.calm", "0.9"});
        for (const auto& [path, value] : {std::pair{"action.telegraphs.floor", "0.2"},
                                          {"action.telegraphs.light", "0.1"},
                                          {"action.detail.middle_within", "5"}})
            answerTo({"set", scratch.path(), "rulesets/emberfall", path, value});
        const std::string said = writeJsonLine(answerTo({"validate", scratch.path()}));
        for (const char* part : {"They never come", "not below the peak", "in under 0.3 s",
                                 "so it lasts 0.2 s", "the middle tier"})
            FOE_CONTAINS(said, part);
    }

    void aWinByObjectiveIsAWinForAdaptation() {
        const ScratchProject scratch;
        answerTo({"set", scratch.path(), "encounters/mirror", "objective", "survive"});
        answerTo({"set", scratch.path(), "encounters/mirror", "survive_rounds", "1"});
        QVERIFY(answerTo(onMirror("adapt", scratch, 3))["party_wins"] == 3);
        const Value players = answerTo({"rehearse", scratch.path(), "--encounters", "mirror",
                                        "--battles", "4", "--playthroughs", "1"})["players"];
        QVERIFY(players.items().size() == 4 && players["0"]["history"]["3"]["party_win_rate"] == 1);
    }
};

FOE_TEST(LabCommandsTest)
#include "lab_commands_test.moc"
