#include "support/example_game.h"

#include "link/game_link.h"
#include "log/opening_logs.h"
#include "project/debugging.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"

using namespace foe;
using namespace foe::test;

namespace {

std::uint64_t decisionsIn(const std::filesystem::path& file) {
    return exists(file) ? openLog(file)->decisionCount() : 0;
}

std::vector<DecisionRecord> recordsIn(const std::filesystem::path& file) {
    std::vector<DecisionRecord> records;
    if (openLog(file)->forEachDecision([&](const Step& step) { records.push_back(step.record); }) >
        0)
        records.clear();
    return records;
}

}  // namespace

class ExampleGameTest : public QObject {
    Q_OBJECT

private slots:
    void itBreaksStepsTakesAProfileAndIsKilled() {
        ExampleGame game({"--wait", "--delay", "5"});
        const std::filesystem::path file = game.scratch.beside("live.foelog");
        GameLink link({.port = game.port}, file);
        link.setBreakpoints({{Breakpoint::Kind::Unit, "Raider"}});
        const auto nextPause = [&](std::uint64_t after) {
            const bool hasPaused = QTest::qWaitFor(
                [&] { return link.status().state.isPaused && decisionsIn(file) > after; },
                kPatience);
            return openLog(file)->step(hasPaused ? decisionsIn(file) : 0);
        };
        const Step broken = nextPause(0);
        QCOMPARE(broken.record.situation.find(broken.record.situation.actor)->name, "Raider");
        QVERIFY(broken.chosen()->intent.kind != ActionKind::Wait);
        QTest::qWait(200);
        QCOMPARE(decisionsIn(file), broken.number);
        link.control(Control::Verb::Step);
        QCOMPARE(nextPause(broken.number).number, broken.number + 1);

        Project project(game.scratch.path());
        edit(project, "profiles/raider", "rules", "[{'id': 'idle', 'action': 'wait'}]");
        const Differences changed = differencesFrom(project, *link.status().pack);
        QVERIFY(changed.sound == std::vector{parseKey("profiles/raider")});
        link.push(patchOf(project.assets(), changed.sound));
        link.control(Control::Verb::Resume);
        QTRY_VERIFY_WITH_TIMEOUT(
            link.status().state.cause == "unit \"Raider\"" && decisionsIn(file) > broken.number + 1,
            kPatience);
        const Step after = nextPause(broken.number + 1);
        QVERIFY(after.chosen()->intent.kind == ActionKind::Wait &&
                after.record.chosenBy == ChosenBy::Rule);

        game.kill();
        QTRY_COMPARE_WITH_TIMEOUT(link.status().phase, GameLink::Phase::Calling, kPatience);
        QCOMPARE(recordsIn(file).size(), after.number);
    }

    void whenTheGameIsKilledTheRecorderKeepsEveryWholeFrame() {
        const QTemporaryDir folder;
        const std::string trace = folder.filePath("all.foetrace").toStdString();
        ExampleGame game({"--wait", "--delay", "1", "--trace", trace.c_str()});
        QProcess recorder;
        recorder.start(FOECRAFT_CLI, {"record", "--port", QString::number(game.port), "--out",
                                      game.pathOf("a.foelog"), "--json"});
        QTRY_VERIFY_WITH_TIMEOUT(decisionsIn(game.scratch.beside("a.foelog")) > 150, kPatience);
        game.kill();
        QVERIFY(recorder.waitForFinished(kPatience) && recorder.exitCode() == 0);
        const std::vector<DecisionRecord> kept = recordsIn(game.scratch.beside("a.foelog"));
        std::vector<DecisionRecord> made = recordsIn(trace);
        QCOMPARE((*parseJson(recorder.readAll().toStdString()))["decisions"].number(), kept.size());
        // The game writes each to its trace before it sends it, and waits for both.
        QVERIFY(made.size() - kept.size() <= 1);
        made.resize(kept.size());
        QVERIFY(made == kept);
    }

    void whenTheRecorderIsKilledTheGameGoesOnAndTheLogIsWhole() {
        ExampleGame game({"--wait", "--delay", "1"});
        const std::filesystem::path file = game.scratch.beside("a.foelog");
        const QString port = QString::number(game.port);
        QProcess recorder;
        recorder.start(FOECRAFT_CLI, {"record", "--port", port, "--out", file.c_str()});
        std::uint64_t seen = 0;
        QTRY_VERIFY_WITH_TIMEOUT(decisionsIn(file) > 150, kPatience);
        seen = decisionsIn(file);
        recorder.kill();
        recorder.waitForFinished();
        QVERIFY(recordsIn(file).size() >= seen);
        const Value again =
            answerTo({"record", "--port", port.toStdString(), "--out", file, "--seconds", "1"});
        QVERIFY(again["decisions"].number() > 0 && game.process.state() == QProcess::Running);
        QCOMPARE(again["game"].text(), "Example game");

        const Value rescored = answerTo({"log", "rescore", file, "--project", game.scratch.path()});
        QVERIFY(rescored["decisions"] == again["decisions"]);
        QVERIFY(rescored["changed"] == Value(0) && rescored["unanswerable"] == Value(0));
        game.kill();
        const std::string before = contentsOf(file);
        FOE_CONTAINS(errorOf({"record", "--port", port.toStdString(), "--out", file}),
                     "Cannot connect");
        QVERIFY(contentsOf(file) == before);
    }

    void theGuidesFirstExampleIsTheProgramThatRuns() {
        const ScratchProject scratch;
        answerTo({"export", scratch.path(), "--target", "pack", "--out", scratch.beside("")});
        QCOMPARE(runProgram(programCalled("foecraft_first_decision").toStdString(),
                            {scratch.beside("emberfall.foepack")})
                     .out,
                 "Option 1: stab on unit 2\n");
        const std::string source =
            contentsOf(FOECRAFT_SOURCE_DIR "/plugins/first_decision/first_decision.c");
        QVERIFY(std::ranges::count(source, '\n') <= 42);
        FOE_CONTAINS(contentsOf(FOECRAFT_SOURCE_DIR "/docs/integration.md"),
                     "```c\n" + source + "```");
    }
};

FOE_TEST(ExampleGameTest)
#include "example_game_test.moc"
