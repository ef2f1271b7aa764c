#include <sys/stat.h>

#include "balance/batch.h"
#include "log/log_source.h"
#include "log/log_writer.h"
#include "log/narration.h"
#include "project/fight_request.h"
#include "support/fixtures.h"
#include "support/logs.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Tally writeLog(const std::filesystem::path& file, const Fight& fight, std::uint64_t battles) {
    LogWriter writer(file, fight.pack);
    Tally tally =
        runBatch(fight, {battles, 1, 2},
                 {.record = [&](const RecordedBattle& battle) { writer.add(battle.timeline); }});
    writer.finish();
    return tally;
}

std::string failureReading(const std::filesystem::path& file) {
    return failureOf([&] {
        const LogSource log(file);
        for (std::uint64_t number = 1; number <= log.decisionCount(); ++number) log.step(number);
    });
}

}  // namespace

class LogTest : public QObject {
    Q_OBJECT

private slots:
    void aLogHoldsExactlyWhatWasSimulated() {
        const ScratchProject scratch("empty");
        const Fight fight = sampleFight();
        const Tally tally = writeLog(scratch.beside("a.foelog"), fight, 18);
        const std::vector<DecisionRecord> expected = decisionsOf(fight, 18);
        const LogSource log(scratch.beside("a.foelog"));
        QVERIFY(log.battleCount() == 18 && log.facts().dropped == 0);
        QVERIFY(log.decisionCount() == expected.size() && log.decisionCount() == tally.decisions);

        std::uint64_t number = 0;
        for (std::uint64_t battle = 1; battle <= 18; ++battle) {
            const LogPtr again = logOf(fight.pack, replayBattle(fight, 1, battle).timeline);
            QVERIFY(log.battle(battle).result == again->battle(1).result);
            QCOMPARE(log.battle(battle).seed, battleSeed(1, battle));
            QCOMPARE(log.battle(battle).firstDecision, number + 1);
            std::uint64_t within = 0;
            for (const DecisionRow& row : log.rows(1, log.decisionCount(), battle)) {
                const Step step = log.step(++number);
                const Step replayed = again->step(++within);
                QVERIFY(step.record == expected[number - 1]);
                QVERIFY(step.result == replayed.result && step.later == replayed.later &&
                        step.earlier == replayed.earlier);
                QCOMPARE(row.choice, step.record.options[step.record.chosen].label);
            }
        }
        QCOMPARE(number, expected.size());
    }

    void aLogOpensAndReplaysAfterItsProjectIsDeleted() {
        const ScratchProject scratch;
        writeLog(scratch.beside("a.foelog"), prepareFight(Project(scratch.path()), {"mirror"}), 1);
        remove_all(scratch.path());
        const Step step = LogSource(scratch.beside("a.foelog")).step(9);
        QCOMPARE(profileName(step), "Balanced");
        QVERIFY(recordOf(*step.pack, step.record.situation, step.record.mind, step.record.seed) ==
                step.record);
    }

    void eventsAndPredictionsAreToldInWords() {
        const Step step = simulatedLog(sampleFight())->step(1);
        QCOMPARE(narrate(step, Event{.kind = EventKind::Damaged,
                                     .unit = 1,
                                     .amount = 30,
                                     .surplus = 1,
                                     .critical = true}),
                 "Knight takes 31 damage (critical).");
        QCOMPARE(narrate(step, Outcome{5, 28.44, 0.12}), "Enemy Knight: 28.4 damage, 12% to fall");
    }

    void aNumberOutOfRangeSaysHowManyThereAre() {
        const ScratchProject scratch("empty");
        writeLog(scratch.beside("a.foelog"), sampleFight(), 2);
        const LogSource log(scratch.beside("a.foelog"));
        FOE_CONTAINS(failureOf([&] { log.battle(3); }), "There is no battle 3. The log has 2");
        FOE_CONTAINS(failureOf([&] { log.step(0); }), "There is no decision 0");
    }

    void eachKindOfBadFileGetsItsMessage() {
        const ScratchProject scratch("empty");
        const std::filesystem::path file = scratch.path() / "a.foelog";
        FOE_CONTAINS(failureReading(file), "a.foelog: There is no such file");
        writeLog(file, sampleFight(), 3);
        const std::string whole = scratch.read("a.foelog");
        const auto failureWith = [&](const std::string& bytes) {
            scratch.write("a.foelog", bytes);
            return failureReading(file);
        };
        // SQLite's header ends its user_version at this byte.
        constexpr std::size_t kVersion = 63;
        FOE_CONTAINS(failureWith(""), "It is empty");
        FOE_CONTAINS(failureWith("Dear diary"), "not a Foecraft log");
        FOE_CONTAINS(failureWith(whole.substr(0, 100)), "cut short");

        FOE_CONTAINS(failureWith(std::string(whole).replace(kVersion, 1, 1, 2)), "too new");
        FOE_CONTAINS(failureWith(std::string(whole).replace(kVersion, 1, 1, 0)), "too old");
        const std::size_t lastZstdFrame = whole.rfind("\x28\xB5\x2F\xFD");
        FOE_CONTAINS(failureWith(std::string(whole).replace(lastZstdFrame + 40, 6, "rotten")),
                     "damaged");
        QCOMPARE(failureWith(whole), "");
        permissions(file, std::filesystem::perms::owner_read);
        QCOMPARE(failureReading(file), "");
    }

    void whatIsWholeOfALogThatIsCutShortOpens() {
        const ScratchProject scratch("empty");
        const std::filesystem::path file = scratch.path() / "a.foelog";
        const Fight fight = sampleFight();
        writeLog(file, fight, 40);
        const std::vector<DecisionRecord> expected = decisionsOf(fight, 40);
        const std::string whole = scratch.read("a.foelog");
        std::uint64_t kept = 0;
        for (const std::size_t tenths : {3, 5, 7, 9}) {
            scratch.write("a.foelog", whole.substr(0, whole.size() * tenths / 10));
            const LogSource log(file);
            FOE_CONTAINS(log.warning(), "cut short");
            QVERIFY(std::exchange(kept, log.decisionCount()) < log.decisionCount() &&
                    kept > expected.size() * (tenths - 3) / 10);
            QCOMPARE(log.rows(1, expected.size()).size(), kept);
            log.forEachDecision(
                [&](const Step& step) { QVERIFY(step.record == expected[step.number - 1]); });
            QCOMPARE(log.battle(log.battleCount()).lastDecision, kept);
            FOE_CONTAINS(failureOf([&] { log.step(kept + 1); }), "cut short");
        }
    }

    void someoneElsesDatabaseIsNeitherReadNorReplaced() {
        const ScratchProject scratch("empty");
        const std::filesystem::path file = scratch.path() / "theirs.db";
        Database(file, Database::Access::Create, "").execute("CREATE TABLE battles (number)");
        const auto before = scratch.snapshot();
        FOE_CONTAINS(failureReading(file), "not a Foecraft log");
        FOE_CONTAINS(failureOf([&] { writeLog(file, sampleFight(), 1); }), "not replaced");
        FOE_CONTAINS(
            failureOf([&] { writeLog(scratch.path() / "project.json", sampleFight(), 1); }),
            "not replaced");
        QVERIFY(scratch.snapshot() == before);
    }

    void aPipeOrDeviceIsNotReplaced() {
        const ScratchProject scratch("empty");
        const std::filesystem::path pipe = scratch.beside("pipe");
        QCOMPARE(mkfifo(pipe.c_str(), S_IRUSR | S_IWUSR), 0);
        FOE_CONTAINS(failureOf([&] { writeLog(pipe, sampleFight(), 1); }), "not an ordinary file");
        QVERIFY(is_fifo(pipe));
    }

    void anEarlierLogIsReplacedOnlyByAFinishedOne() {
        const ScratchProject scratch("empty");
        const std::filesystem::path file = scratch.path() / "a.foelog";
        const Fight fight = sampleFight();
        writeLog(file, fight, 1);
        const auto before = scratch.snapshot();
        LogWriter(file, fight.pack).add(replayBattle(fight, 2, 1).timeline);
        QVERIFY(scratch.snapshot() == before);
        writeLog(file, fight, 2);
        QCOMPARE(LogSource(file).battleCount(), 2U);
    }
};

FOE_TEST(LogTest)
#include "log_test.moc"
