#include "io/failure.h"
#include "log/opening_logs.h"
#include "project/project.h"
#include "support/example_game.h"

using namespace foe;
using namespace foe::test;

namespace {

using Snapshot = std::map<std::string, std::string>;

Finished runWithFault(const std::string& fault, int step, Words words) {
    words.insert(words.begin(),
                 {"LD_PRELOAD=" FOECRAFT_FAULTS, fault + "=" + std::to_string(step), FOECRAFT_CLI});
    return runProgram("env", words);
}

/// A project's files once it has been opened.
Snapshot opened(const ScratchProject& scratch) {
    const ProjectFolder folder(scratch.path());
    Snapshot files = scratch.snapshot();
    std::erase_if(files, [](const auto& file) { return file.first.ends_with(".tmp"); });
    return files;
}

void putBack(const ScratchProject& scratch, const Snapshot& files) {
    remove_all(scratch.path());
    for (const auto& [name, bytes] : files) scratch.write(name, bytes);
}

/// Two units that know one ability.
struct SmallProject : ScratchProject {
    SmallProject() : ScratchProject("empty") {
        write("abilities/jab.json", R"({"effects": [{"amount": 3}]})");
        for (const char* unit : {"units/a.json", "units/b.json"})
            write(unit, R"({"attributes": {"hp": 9}, "abilities": ["jab"]})");
        write("../units.csv", "id,hp,luck\na,20,1\nc,30,2\n");
    }
};

}  // namespace

class InterruptionsTest : public QObject {
    Q_OBJECT

    static void addFaults() {
        QTest::addColumn<QString>("fault");
        QTest::newRow("killed") << "FOECRAFT_KILL_AT";
        QTest::newRow("full disk") << "FOECRAFT_FULL_AT";
    }

    /// Runs a command with the fault at each step in turn, until it gets through.
    static void atEveryStep(const Words& words, const std::function<void()>& check) {
        QFETCH(const QString, fault);
        for (int step = 1; !QTest::currentTestFailed(); ++step) {
            const Finished finished = runWithFault(fault.toStdString(), step, words);
            if (finished.status == 0) {
                QVERIFY(step > 2);
                return;
            }
            QCOMPARE(finished.status, fault.contains("KILL") ? -1 : 2);
            if (finished.status == 2) FOE_CONTAINS(finished.error, "free space");
            check();
        }
    }

    static void leavesOldOrNew(const ScratchProject& scratch, const Words& words) {
        const Snapshot before = scratch.snapshot();
        answerTo(words);
        const Snapshot after = scratch.snapshot();
        QVERIFY(before != after);
        putBack(scratch, before);
        atEveryStep(words, [&] {
            const Snapshot now = opened(scratch);
            QVERIFY(now == before || now == after);
            putBack(scratch, before);
        });
        QVERIFY(scratch.snapshot() == after);
    }

private slots:
    void aSaveOfSeveralFilesLeavesThemAllOldOrAllNew_data() { addFaults(); }
    void aSaveOfSeveralFilesLeavesThemAllOldOrAllNew() {
        const SmallProject scratch;
        leavesOldOrNew(scratch, {"rename", scratch.path(), "abilities/jab", "poke"});
    }

    void anImportIsAllThereOrNotAtAll_data() { addFaults(); }
    void anImportIsAllThereOrNotAtAll() {
        const SmallProject scratch;
        leavesOldOrNew(scratch, {"import", scratch.path(), scratch.beside("units.csv")});
    }

    void aFileThatWasEditedAfterAKilledSaveIsKept() {
        const SmallProject scratch;
        const Words rename{"rename", scratch.path(), "abilities/jab", "poke"};
        for (int step = 1; !exists(scratch.path() / ".foecraft-saving.json"); ++step)
            QCOMPARE(runWithFault("FOECRAFT_KILL_AT", step, rename).status, -1);
        scratch.write("units/b.json", "{}");
        const Snapshot now = opened(scratch);
        QCOMPARE(now.at("units/b.json"), "{}");
        FOE_CONTAINS(now.at("units/a.json"), "poke");
    }

    void aSimulationsLogIsTheOldOrTheNew_data() { addFaults(); }
    void aSimulationsLogIsTheOldOrTheNew() {
        const SmallProject scratch;
        const std::string log = scratch.beside("a.foelog");
        Words words{"simulate", scratch.path(), "--party", "a",         "--enemies",
                    "b",        "--log",        log,       "--battles", "1"};
        answerTo(words);
        const std::string before = contentsOf(log);
        words.back() = "2";
        atEveryStep(
            words, [&] { QVERIFY(contentsOf(log) == before || openLog(log)->battleCount() == 2); });
        QCOMPARE(openLog(log)->battleCount(), 2);
    }

    void aRecordingOpensWhereverItIsCutOff_data() { addFaults(); }
    void aRecordingOpensWhereverItIsCutOff() {
        QFETCH(const QString, fault);
        const ExampleGame game({"--wait", "--delay", "5"});
        const std::string log = game.scratch.beside("a.foelog");
        answerTo(onMirror("simulate", game.scratch, 1, {"--log", log}));
        std::uint64_t most = 0;
        for (int step = 1; most == 0; step += scaled(10) > 1 ? 1 : 7) {
            QVERIFY(step < 400);
            const std::string before = contentsOf(log);
            const Finished finished = runWithFault(
                fault.toStdString(), step,
                {"record", "--port", std::to_string(game.port), "--out", log, "--seconds", "60"});
            QCOMPARE(finished.status, fault.contains("KILL") ? -1 : 2);
            if (contentsOf(log) == before) continue;
            const LogPtr kept = openLog(log);
            QCOMPARE(kept->forEachDecision([](const Step& /*step*/) {}), 0);
            most = kept->decisionCount();
        }
    }
};

FOE_TEST(InterruptionsTest)
#include "interruptions_test.moc"
