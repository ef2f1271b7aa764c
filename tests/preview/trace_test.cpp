#include "log/opening_logs.h"
#include "support/c_game.h"
#include "support/plain_profile.h"
#include "support/scratch_project.h"
#include "support/test.h"
#include "trace/trace_file.h"

using namespace foe;
using namespace foe::test;

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void whereverATraceIsCutEveryWholeDecisionOpens() {
        const ScratchProject scratch("empty");
        const std::filesystem::path file = scratch.path() / "a.foetrace";
        CGame game(*ownPack(""));
        game.trace(file);
        std::vector<std::size_t> ends;
        for (int i = 0; i < 4; ++i) {
            game.decide();
            game.must(foe_trace_flush(game.runtime, &game.error));
            ends.push_back(file_size(file));
        }
        game.endTrace();
        const std::string whole = scratch.read("a.foetrace");
        for (std::size_t i = 0; i < ends.size(); ++i) {
            for (const std::size_t lost : {0, 1, 200}) {
                scratch.write("a.foetrace", whole.substr(0, ends[i] - lost));
                const LogPtr log = openLog(file);
                QCOMPARE(log->decisionCount(), lost == 0 ? i + 1 : i);
                QCOMPARE(log->warning().find("cut short") != std::string::npos, lost > 0);
                if (log->decisionCount() > 0)
                    QCOMPARE(log->step(log->decisionCount()).chosen()->label, "Bolt → Mage");
            }
        }
    }

    void eachKindOfBadTraceGetsItsMessage() {
        const ScratchProject scratch("empty");
        const auto failureWith = [&](const std::string& bytes) {
            scratch.write("a.foetrace", bytes);
            return failureOf(
                [&] { QCOMPARE(openLog(scratch.path() / "a.foetrace")->decisionCount(), 0U); });
        };
        FOE_CONTAINS(failureWith(""), "It is empty");
        FOE_CONTAINS(failureWith("Dear diary, today I"), "not a Foecraft trace");
        FOE_CONTAINS(failureWith("foecraft.tr"), "cut short");
        FOE_CONTAINS(failureWith("foecraft.trace\n\x09"), "too new");
        FOE_CONTAINS(failureWith(std::string("foecraft.trace\n") + '\0'), "too old");
        QCOMPARE(failureWith(traceHeader()), "");
        QCOMPARE(failureWith(traceHeader() + "\x63\x03xyz"), "");
    }

    void aTraceReplacesNoOtherFile() {
        const ScratchProject scratch("empty");
        const auto before = scratch.snapshot();
        CGame game(*ownPack(""));
        FOE_CONTAINS(failureOf([&] { game.trace(scratch.path() / "project.json"); }),
                     "not replaced");
        FOE_CONTAINS(failureOf([&] { game.trace(scratch.path() / "no/such.foetrace"); }),
                     "cannot be written");
        QVERIFY(scratch.snapshot() == before);
    }

    void aRollingTraceKeepsTheLatestWithinItsBound() {
        const ScratchProject scratch("empty");
        const std::filesystem::path file = scratch.beside("bug.foetrace");
        const PackPtr pack = ownPack("");
        CGame game(*pack);
        constexpr std::size_t kBound = 50'000;
        game.must(foe_rolling_trace_start(game.runtime, kBound, &game.error));
        for (int round = 1; round <= 2000; ++round) {
            game.must(foe_set_time(game.battle, round, 0, &game.error));
            game.decide();
        }
        game.must(
            foe_rolling_trace_save(game.runtime, file.c_str(), "Stuck in the wall", &game.error));
        QVERIFY(file_size(file) < kBound + pack->save().size() + 1000);
        const LogPtr log = openLog(file);
        QVERIFY(log->decisionCount() > 20);
        QCOMPARE(log->step(log->decisionCount()).record.situation.turn, 2000);
        QCOMPARE(log->step(1).record.situation.turn, 2001 - static_cast<int>(log->decisionCount()));
        const LogFacts facts = log->facts();
        QCOMPARE(facts.note + " " + facts.build + " " + facts.packHash,
                 "Stuck in the wall b7 " + packHashOf(pack->save()));
    }
};

FOE_TEST(TraceTest)
#include "trace_test.moc"
