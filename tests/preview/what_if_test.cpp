#include "log/recorded_battle.h"
#include "project/debugging.h"
#include "project/fight_request.h"
#include "project/renaming.h"
#include "support/logs.h"
#include "support/plain_profile.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Edit to(const PackPtr& pack) {
    return {[pack](const Pack& /*recorded*/) { return pack; }};
}

/// Changed, changed by the brain, unanswerable.
std::string countsOf(const Rescoring& found) {
    return std::to_string(found.changed) + " " + std::to_string(found.changedByBrain) + " " +
           std::to_string(found.unanswerable);
}

}  // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private slots:
    void anUnchangedProjectChangesNoDecisionInAnyMode() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        for (const char* encounter : {"mirror", "ashen_court", "witchs_mire", "crypt_raid"}) {
            for (const Mode mode : {Mode::Turn, Mode::Atb, Mode::Grid, Mode::Free, Mode::Action}) {
                const LogPtr log = simulatedLog(
                    prepareFight(project, {.encounter = encounter, .mode = mode}), scaled(10));
                // In the whole project every index differs from that in the fight's own pack.
                for (const Edit& edit : {Edit(), editOf(project), to(project.pack())}) {
                    const Rescoring found = rescore(*log, edit);
                    QVERIFY2(countsOf(found) == "0 0 0", (encounter + describe(found)).c_str());
                    QCOMPARE(found.decisions, log->decisionCount());
                }
            }
        }
    }

    void renamingChangesNoDecision() {
        const ScratchProject scratch;
        Project project(scratch.path());
        const LogPtr log = simulatedLog(prepareFight(project, {"goblin_camp"}));
        for (const auto& [asset, id] : {std::pair{"profiles/raider", "a_raider"},
                                        {"units/goblin", "zz"},
                                        {"statuses/burning", "zzz"}})
            project.apply(renamed(project, parseKey(asset), id));
        QCOMPARE(countsOf(rescore(*log, editOf(project))), "0 0 0");
    }

    void aGamesOwnOptionsAreRescoredWithTheRecordedAnswers() {
        const std::string scorer =
            "'scorers': [{'id': 's', 'kind': 'custom', 'callback': 'likes', 'weight': 0.01}]";
        CGame game(*ownPack(scorer));
        const auto likes = sized(
            foe_callback{.name = "likes", .scorer = [](void*, const foe_view*) { return 1.0; }});
        game.must(foe_add_callback(game.runtime, &likes, &game.error));
        const LogPtr log = logOfPlay(game, [&] {
            for (const foe_unit_id unit : {3, 4, 3}) game.decide(unit);
        });
        QCOMPARE(countsOf(rescore(*log, to(ownPack(scorer)))), "0 0 0");
        const Rescoring found = rescore(*log, to(ownPack(scorer + ", 'weights': {'healing': 9}")));
        QCOMPARE(countsOf(found), "2 0 0");
        const ChangedDecision& last = found.changes.back();
        QCOMPARE(std::to_string(last.number) + last.unit + last.was + last.now,
                 "3MedicBolt → MageMend → Brute");
        const Rescoring lacking = rescore(*log, to(ownPack(scorer + ", 'policy': 'new_one'")));
        QCOMPARE(countsOf(lacking), "0 0 2");
        FOE_CONTAINS(describe(lacking), "the policy \"new_one\"");
    }

    void aCallbackThatWasMissingThenStaysOutAndThatIsSaid() {
        CGame game(*ownPack("'policy': 'mine'"));
        const LogPtr log = logOfPlay(game, [&] { game.decide(); });
        const CustomPolicy last = [](const Inquiry& asked, std::size_t /*drawn*/) {
            return PolicyAnswer{asked.options.size() - 1};
        };
        QCOMPARE(describe(rescore(*log, {.callbacks = std::make_shared<Callbacks>(
                                             Callbacks{.policies = {{"mine", last}}})})),
                 "None of 1 decision changes. The log was made without the policy \"mine\", and so "
                 "is this.");
    }

    void damagedDecisionsAreCountedAndTheRestRescored() {
        const ScratchProject scratch("empty");
        const LogPtr whole = simulatedLog(sampleFight(), 4);
        whole->saveAs(scratch.path() / "a.foelog");
        Database(scratch.path() / "a.foelog", Database::Access::Create, "")
            .execute("UPDATE blocks SET frames = x'00' WHERE number = 2");
        const Rescoring found = rescore(*openLog(scratch.path() / "a.foelog"), {});
        QVERIFY(found.damaged == 64 && found.decisions == whole->decisionCount() - 64 &&
                found.changed == 0);
    }

    void changesThatAreDueToTheBrainAreKeptApart() {
        const Fight fight = sampleFight();
        DecisionRecord record = decisionsOf(fight, 1).front();
        record.brainVersion = 0;
        record.chosen = (record.chosen + 1) % static_cast<Index>(record.options.size());
        std::string timeline;
        appendDecision(timeline, 1, 0, record, true);
        QCOMPARE(countsOf(rescore(*logOf(fight.pack, timeline), to(fight.pack))), "0 1 0");
    }

    void aBattleIsPlayedOnFromADecision() {
        const ScratchProject scratch;
        for (const Mode mode : {Mode::Turn, Mode::Atb, Mode::Grid, Mode::Free, Mode::Action}) {
            Project project(scratch.path());
            const LogPtr log =
                simulatedLog(prepareFight(project, {.encounter = "mirror", .mode = mode}), 2);
            const BattleSummary second = log->battle(2);
            const std::uint64_t from = second.firstDecision + 11;
            QVERIFY(playOn(*log, from, to(project.pack())).log->battle(1).result == second.result);

            edit(project, "profiles/balanced", "rules", "[{'id': 'idle', 'action': 'wait'}]");
            const PlayedOn played = playOn(*log, from, editOf(project));
            QCOMPARE(played.from, 12U);
            QVERIFY(played.log->step(11).record == log->step(from - 1).record);
            QCOMPARE(played.log->step(12).chosen()->label, "Wait");
            QCOMPARE(played.log->battle(1).result.winner, Winner::Nobody);
            QCOMPARE(playOn(*played.log, 14, {}).log->battle(1).result.hash,
                     played.log->battle(1).result.hash);
        }
        CGame game(*ownPack(""));
        FOE_CONTAINS(failureOf([&] { playOn(*logOfPlay(game, [&] { game.decide(); }), 1, {}); }),
                     "Only a simulated battle");
    }
};

FOE_TEST(WhatIfTest)
#include "what_if_test.moc"
