#include "project/extensions.h"
#include "support/command_line.h"
#include "support/scratch_project.h"

using namespace foe;
using namespace foe::test;

class DebugCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aFlipIsSetAndThenRescoringAndThePinShowIt() {
        const ScratchProject scratch;
        const std::string game = scratch.path();
        const std::string log = scratch.beside("a.foelog");
        answerTo({"simulate", game, "--encounter", "mirror", "--intelligence", "1",
                  "--party-intelligence", "1", "--battles", "1", "--log", log});
        QCOMPARE(answerTo({"log", "rescore", log, "--project", game})["changed"].number(), 0);
        QVERIFY(answerTo({"log", "pin", log, "1", game, "--name", "as_it_did"})["holds"].flag());
        QCOMPARE(answerTo({"check", game})["passed"].number(), 1);

        const Value why = answerTo({"log", "why-not", log, "1", "--ability", "guard"});
        QCOMPARE(why["cause"].text(), "score");
        const Value& flip = why["flips"].items().at(0);
        QVERIFY(!answerTo({"log", "pin", log, "1", game, "--name", "guards", "--ability",
                           "guard"})["holds"]
                     .flag());
        answerTo({"set", game, "profiles/" + why["profile"].text(), flip["path"].text(),
                  " " + writeJsonLine(flip["value"])});
        const Value first =
            answerTo({"log", "rescore", log, "--project", game})["changes"].items().at(0);
        QCOMPARE(first["decision"].digits() + first["new"].text(), "1Guard");
        QVERIFY(
            answerTo({"log", "why-not", log, "1", "--ability", "guard", "--project", game})["flips"]
                .items()
                .empty());

        const Value checked = answerTo({"check", game, "--junit", scratch.beside("pins.xml")}, 1);
        QVERIFY(checked["passed"] == Value(1) && checked["failed"] == Value(1));
        const std::string report = contentsOf(scratch.beside("pins.xml"));
        FOE_CONTAINS(report, R"(tests="2" failures="1")");
        FOE_CONTAINS(report,
                     "name=\"as_it_did\" file=\"pins/as_it_did.json\">\n      <failure message=");

        const std::string other = scratch.beside("b.foelog");
        answerTo({"log", "play-on", log, "1", game, "--out", other});
        const Value shown = answerTo({"log", "show", other, "1"});
        QCOMPARE(shown["options"]
                     .items()
                     .at(static_cast<std::size_t>(shown["chosen"].number()))["label"]
                     .text(),
                 "Guard");
    }

    void mistakesGetTheirMessageAndChangeNothing() {
        const ScratchProject scratch;
        const ScratchProject other("empty");
        const std::string game = scratch.path();
        const std::string log = scratch.beside("a.foelog");
        answerTo({"simulate", game, "--encounter", "mirror", "--battles", "1", "--log", log});
        answerTo({"log", "pin", log, "1", game, "--name", "p"});
        const auto before = scratch.snapshot();
        FOE_CONTAINS(errorOf({"log", "pin", log, "2", game, "--name", "p"}), "exists already");
        FOE_CONTAINS(errorOf({"log", "pin", log, "2", game, "--name", "../p"}), "id");
        FOE_CONTAINS(errorOf({"log", "pin", log, "2", other.path(), "--name", "p"}),
                     "which this project does not have");
        FOE_CONTAINS(
            errorOf({"log", "why-not", log, "1", "--ability", "strike", "--target", "Mge"}),
            "Did you mean \"Mage\"");
        FOE_CONTAINS(errorOf({"log", "why-not", log, "9999", "--ability", "strike"}),
                     "no decision 9999");
        FOE_CONTAINS(errorOf({"log", "play-on", log, "1", game, "--out", log}), "not replaced");
        FOE_CONTAINS(errorOf({"record", "--out", log, "--seconds", "-1"}),
                     "--seconds takes a number from");
        QVERIFY(scratch.snapshot() == before);
    }

    void aProjectsOwnExtensionRunsOnlyWithConsent() {
        const ScratchProject scratch;
        const Words simulate{"simulate",    scratch.path(), "--encounter",
                             "ashen_court", "--battles",    "20"};
        const Value bundled = answerTo(simulate);
        QVERIFY(bundled["warnings"].items().empty());

        scratch.write("extensions/mine.so", contentsOf(bundledExtension("example")));
        answerTo({"set", scratch.path(), "project", "extensions", R"(["mine"])"});
        const Value off = answerTo(simulate);
        FOE_CONTAINS(writeJsonLine(off["warnings"]),
                     R"(without the policy \"royal_guard\": the project's extensions are off)");
        QVERIFY(off["hash"] != bundled["hash"]);
        Words consenting = simulate;
        consenting.emplace_back("--extensions");
        QVERIFY(answerTo(consenting) == bundled);

        scratch.write("extensions/mine.so", "no library");
        FOE_CONTAINS(writeJsonLine(answerTo(consenting)["warnings"]), "cannot be loaded");
    }
};

FOE_TEST(DebugCommandsTest)
#include "debug_commands_test.moc"
