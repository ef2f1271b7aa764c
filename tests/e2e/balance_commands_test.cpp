#include "support/command_line.h"
#include "support/scratch_project.h"

using namespace foe;
using namespace foe::test;

class BalanceCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void badUsageSaysWhatToDo() {
        const ScratchProject scratch;
        FOE_CONTAINS(errorOf(onMirror("sweep", scratch, 5, {"--steps", "1"})),
                     "--steps takes a whole number from 2");
        FOE_CONTAINS(errorOf(onMirror("compare", scratch, 5)), "Say what to compare with");
        FOE_CONTAINS(errorOf(onMirror("compare", scratch, 5, {"--against", ""})), "Name a profile");
        FOE_CONTAINS(errorOf(onMirror("compare", scratch, 5, {"--against", "gredy"})),
                     "Did you mean \"greedy\"?");
        FOE_CONTAINS(errorOf({"par", scratch.path(), "--encounter", "miror"}),
                     "Did you mean \"mirror\"?");
        FOE_CONTAINS(errorOf({"par", ScratchProject("empty").path()}), "no encounters");
        FOE_CONTAINS(errorOf(onMirror("adapt", scratch, 0)), "--battles takes");
        answerTo({"set", scratch.path(), "encounters/mirror", "adaptation.use", "off"});
        FOE_CONTAINS(errorOf(onMirror("adapt", scratch, 5)), "turns adaptation off");
    }

    void aSweepsPointIsSimulatesAnswerWhateverTheLimits() {
        const ScratchProject scratch;
        answerTo({"set", scratch.path(), "project", "adaptation.enabled", "true"});
        answerTo({"set", scratch.path(), "encounters/mirror", "max_intelligence", "0.2"});
        const Value sweep = answerTo(onMirror("sweep", scratch, 20));
        QCOMPARE(sweep["points"].items().size(), 11U);
        QVERIFY(sweep["findings"].isList());
        Value expected = answerTo(onMirror("simulate", scratch, 20, {"--intelligence", "0.3"}));
        expected.set("intelligence", 0.3);
        QVERIFY(sweep["points"]["3"] == expected);
        FOE_CONTAINS(printed(onMirror("simulate", scratch, 1)),
                     "0.2 (held by the encounter's limits)");
    }

    void aSweepNamesTheIntelligenceFromWhichPlayFalls() {
        const ScratchProject scratch;
        scratch.write("profiles/timid.json", R"({"base": "balanced", "weights": {"kill": 0,
            "focus": 0, "damage": {"curve": "steps", "keys": [[0, 1], [0.8, -1]]}}})");
        const Words words = onMirror("sweep", scratch, 60,
                                     {"--profile", "timid", "--steps", "6", "--intelligence", "1"});
        const Value sweep = answerTo(words);
        QCOMPARE(sweep["findings"]["0"]["kind"].text(), "smarter_plays_worse");
        QCOMPARE(sweep["findings"]["0"]["intelligence"].number(), 0.8);
        FOE_CONTAINS(sweep["warnings"]["0"]["message"].text(), "--intelligence has no effect");
        FOE_CONTAINS(printed(words), "Smarter plays worse from 0.8");
    }

    void compareTakesTheOtherProfileFromTheFightAsGiven() {
        const ScratchProject scratch;
        const auto rateAs = [&](const std::string& profile) {
            return answerTo(
                       onMirror("simulate", scratch, 80, {"--profile", profile}))["enemy_win_rate"]
                .number();
        };
        const Value answer = answerTo(
            onMirror("compare", scratch, 80, {"--profile", "random", "--against", "balanced"}));
        QCOMPARE(answer["difference"].number(), rateAs("random") - rateAs("balanced"));
        QVERIFY(answer["significant"].flag() && answer["interval"]["1"].number() < 0);

        const Words itself =
            onMirror("compare", scratch, 40, {"--profile", "raider", "--against", "raider"});
        const Value same = answerTo(itself);
        QVERIFY(same["difference"] == Value(0) && same["significant"] == Value(false));
        FOE_CONTAINS(printed(itself), "every decision was the same");
    }

    void parChangesAFileOnlyWhenToldToSave() {
        const ScratchProject scratch;
        auto files = scratch.snapshot();
        const Value par = answerTo(onMirror("par", scratch, 20))["encounters"]["0"]["par"];
        QVERIFY(par.number() > 0 && scratch.snapshot() == files);
        answerTo(onMirror("par", scratch, 20, {"--save"}));
        QVERIFY(answerTo({"get", scratch.path(), "encounters/mirror", "par"})["value"] == par);
        QVERIFY(answerTo(onMirror("adapt", scratch, 1))["par"] == par);
        files["encounters/mirror.json"] = scratch.read("encounters/mirror.json");
        QVERIFY(scratch.snapshot() == files);
    }

    void anEncounterWithoutAParDoesNotHoldUpTheRest() {
        const ScratchProject scratch;
        scratch.write("encounters/doom.json", R"({"party": [{"unit": "goblin"}],
            "enemies": [{"unit": "ogre", "count": 6}]})");
        FOE_CONTAINS(errorOf({"par", scratch.path(), "--encounter", "doom", "--battles", "10"}),
                     "never wins");
        const Value answer = answerTo({"par", scratch.path(), "--battles", "10", "--save"}, 1);
        QCOMPARE(answer["skipped"]["0"]["id"].text(), "doom");
        FOE_CONTAINS(scratch.read("encounters/mirror.json"), "\"par\"");
    }

    void adaptGoesOnFromItsStateAsIfUnbroken() {
        const ScratchProject scratch;
        const std::string whole = scratch.beside("whole.json");
        const std::string parts = scratch.beside("parts.json");
        const Value unbroken =
            answerTo(onMirror("adapt", scratch, 12, {"--state", whole, "--intelligence", "0.9"}));
        QCOMPARE(unbroken["updates"]["0"]["fought_at"].number(), 0.9);
        QCOMPARE(lacking(unbroken["updates"]["0"], {"won", "hp_share", "standing_share", "turns",
                                                    "enemies", "score", "weight", "change"}),
                 "");
        FOE_CONTAINS(unbroken["warnings"]["0"]["message"].text(), "Adaptation is off");
        answerTo(onMirror("adapt", scratch, 7, {"--state", parts, "--intelligence", "0.9"}));
        const Value rest = answerTo(onMirror("adapt", scratch, 5, {"--state", parts}));
        QVERIFY(rest["updates"]["4"] == unbroken["updates"]["11"]);
        FOE_CONTAINS(contentsOf(parts), "\"battles\": 12");
        QCOMPARE(contentsOf(parts), contentsOf(whole));
    }

    void adaptLeavesAFileThatIsNoStateAsItIs() {
        const ScratchProject scratch;
        const auto files = scratch.snapshot();
        FOE_CONTAINS(
            errorOf(onMirror("adapt", scratch, 5, {"--state", scratch.path() / "project.json"})),
            "project.json: This is not a Foecraft difficulty state");
        QVERIFY(scratch.snapshot() == files);
    }
};

FOE_TEST(BalanceCommandsTest)
#include "balance_commands_test.moc"
