#include "balance/findings.h"

#include "explain/why_not.h"
#include "log/opening_logs.h"
#include "project/study_request.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The sample, with a fault planted in the profile of all enemies of `mirror`.
struct Planted {
    Series series;
    std::vector<Finding> findings;

    Planted(const std::string& profile, int steps, std::uint64_t battles, FightRequest request = {},
            const std::function<void(Project&)>& more = {}) {
        const ScratchProject scratch;
        scratch.write("profiles/planted.json", writeJson(json(profile)));
        Project project(scratch.path());
        if (more) more(project);
        request.encounter = "mirror";
        request.enemyProfile = "planted";
        Study study = studyOf(project, request, steps, 1);
        study.battles = battles;
        playStudy(study);
        series = study.series.front();
        findings = findingsOf(series);
    }

    bool has(FindingKind kind) const {
        return std::ranges::count(findings, kind, &Finding::kind) > 0;
    }
    /// Throws if there is none.
    const Finding& finding(FindingKind kind, const std::string& subject = {}) const {
        return findings.at(std::ranges::find_if(findings,
                                                [&](const Finding& one) {
                                                    return one.kind == kind &&
                                                           (subject.empty() ||
                                                            one.subject == subject);
                                                }) -
                           findings.begin());
    }
    LogPtr battleOf(const Finding& one) const {
        return logOf(
            series.fight.pack,
            replayBattle(series.fightAt(*one.intelligence), 1, one.sighting.battle).timeline);
    }
    Step stepOf(const Finding& one) const { return battleOf(one)->step(one.sighting.decision); }
};

}  // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void aHarmfulRuleFromPointEightIsFoundAndNamed() {
        const Planted planted(
            "{'rules': [{'id': 'save_mana', 'from': 0.8, 'effect': 'forbid', 'action': 'tag', "
            "'tag': 'magical'}]}",
            6, 60);
        const Finding& finding = planted.finding(FindingKind::SmarterPlaysWorse);
        QCOMPARE(finding.title, "Smarter plays worse from 0.8");
        FOE_CONTAINS(finding.detail, "The rule \"Save mana\" starts at 0.8.");
        const Step shown = planted.battleOf(finding)->step(finding.sighting.decision);
        QVERIFY(std::ranges::any_of(shown.record.notes, [](const Note& note) {
            return note.kind == NoteKind::Forbade && note.source == "rules.save_mana";
        }));
        QVERIFY(!planted.has(FindingKind::RuleNeverFires));
        QCOMPARE(planted.finding(FindingKind::UnusedAbility, "mend").title,
                 "Mend is never used at intelligence 0.8 to 1");
    }

    void aProfileOfConstantsMakesIntelligenceCountForNothing() {
        const Planted planted(
            "{'weights': {'kill': 0, 'focus': 0}, 'gates': {'flanking': 0, 'protect_support': 0, "
            "'combos': 0},"
            "'knobs': {'decision_quality': 1, 'weakness_knowledge': 1, 'danger_awareness': 1, "
            "'focus_fire': 1,"
            "'vip_focus': 1, 'pact_awareness': 1, 'charge_interrupt': 1, 'resource_management': "
            "1}}",
            3, 60);
        QVERIFY(planted.has(FindingKind::IntelligenceMakesNoDifference));
    }

    void aForcingRuleThatHidesAnAbilityIsNamedWithIt() {
        const Planted planted("{'rules': [{'id': 'always_strike', 'abilities': ['strike']}]}", 0,
                              60);
        const Finding& finding = planted.finding(FindingKind::UnusedAbility, "cleave");
        QCOMPARE(finding.title, "Cleave is never used");
        FOE_CONTAINS(finding.detail, "the rule \"Always strike\" forced another action");
        QVERIFY(whyNot(planted.stepOf(finding), {ActionKind::Ability, "cleave"}).cause ==
                Cause::Rule);
    }

    void anAbilityThatCannotBePaidForSaysSo() {
        const Planted planted("{}", 0, 60, {}, [](Project& project) {
            edit(project, "abilities/frost_wave", "costs", "{'mp': 9999}");
        });
        const Finding& finding = planted.finding(FindingKind::UnusedAbility);
        QCOMPARE(finding.message().substr(0, 25), "Frost wave is never used.");
        FOE_CONTAINS(finding.detail, "cannot pay");
        QVERIFY(whyNot(planted.stepOf(finding), {ActionKind::Ability, "frost_wave"}).cause ==
                Cause::Cost);
    }

    void aRuleThatNeverFiresSaysWhy() {
        const Planted planted(
            "{'rules': [{'id': 'late', 'effect': 'bonus', 'action': 'any', 'conditions': [{'kind': "
            "'formula', "
            "'formula': 'turn > 500'}]}, {'id': 'alien', 'abilities': ['bite']},"
            "{'id': 'asleep', 'from': 0.9, 'abilities': ['bite']},"
            "{'id': 'sound', 'effect': 'bonus', 'abilities': ['mend']}]}",
            0, 20);
        FOE_CONTAINS(planted.finding(FindingKind::RuleNeverFires, "planted/late").detail,
                     "in every one its conditions did not hold");
        FOE_CONTAINS(planted.finding(FindingKind::RuleNeverFires, "planted/alien").detail,
                     "was not available");
        QCOMPARE(std::ranges::count(planted.findings, FindingKind::RuleNeverFires, &Finding::kind),
                 2);
    }

    void aRuleThatFiresAtAnyIntelligenceIsNoFindingOfASweep() {
        const Planted planted(
            "{'rules': [{'id': 'sharp', 'effect': 'bonus', 'action': 'any', 'conditions': "
            "[{'kind': 'formula', "
            "'formula': 'intelligence > 0.9'}]}]}",
            3, 20);
        QVERIFY(!planted.has(FindingKind::RuleNeverFires));
    }

    void aPhaseThatIsNeverReachedSaysWhatItWaitsFor() {
        const Planted planted(
            "{'phases': [{'id': 'hurt', 'hp_below': 0.9}, {'id': 'last_stand', 'turn': 90},"
            "{'id': 'after', 'turn': 91}]}",
            0, 50);
        const Finding& finding = planted.finding(FindingKind::PhaseNeverReached);
        QCOMPARE(finding.subject, "planted/last_stand");
        FOE_CONTAINS(finding.detail, "never came to its turn 90");
        QCOMPARE(std::ranges::count(planted.findings, finding.kind, &Finding::kind), 1);
    }

    void sidesThatCannotHurtEachOtherAreAStalemateAndIdle() {
        const Planted planted("{'rules': [{'id': 'peace', 'effect': 'forbid', 'action': 'any'}]}",
                              0, 4, {.partyProfile = "planted"});
        const Finding& stalemate = planted.finding(FindingKind::Stalemate);
        QVERIFY(planted.battleOf(stalemate)->battle(1).result.winner == Winner::Nobody);
        const Finding& idle = planted.finding(FindingKind::IdleTurns);
        FOE_CONTAINS(idle.detail, "in 100% of its turns");
        FOE_CONTAINS(idle.detail, "the rule \"Peace\" forbade");
        const Step step = planted.stepOf(idle);
        QVERIFY(step.chosen()->intent.kind == ActionKind::Wait);
        QCOMPARE(step.record.situation.find(step.record.situation.actor)->name, idle.subject);
    }

    void aTasteForMovingIsShuttling() {
        const Planted planted("{'weights': {'distance': 0.05}, 'knobs': {'decision_quality': 1}}",
                              0, 60,
                              {.party = {{"knight"}}, .enemies = {{"knight"}}, .mode = Mode::Grid});
        const Step step = planted.stepOf(planted.finding(FindingKind::Shuttling));
        const Combatant& actor = *step.record.situation.find(step.record.situation.actor);
        QVERIFY(actor.side == kEnemySide && step.chosen()->intent.position != actor.position);
    }

    void aCurveOutsideItsBandIsFoundOnlyWhereItSurelyIs() {
        const Planted planted("{}", 3, 100, {}, [](Project& project) {
            edit(project, "encounters/mirror", "win_rate", "{'low': [0, 0.4], 'high': [0.5, 0.7]}");
        });
        QCOMPARE(planted.findings.size(), 1U);
        QCOMPARE(planted.findings[0].title, "The fight is harder than wanted at intelligence 1");
    }
};

FOE_TEST(FindingsTest)
#include "findings_test.moc"
