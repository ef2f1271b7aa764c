#include "project/fight_request.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

class AdaptationTest : public QObject {
    Q_OBJECT

private slots:
    void aMinimumAboveItsMaximumIsAnError() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "project", "adaptation", "{'minimum': 0.6, 'maximum': 0.6}");
        QCOMPARE(describe(project.problems()), "");
        edit(project, "project", "adaptation.maximum", "0.5");
        edit(project, "project", "zones", "[{'id': 'keep', 'minimum': 1, 'maximum': 0}]");
        edit(project, "encounters/crypt", "min_intelligence", "0.4");
        edit(project, "encounters/crypt", "max_intelligence", "0.3");
        const std::string errors = failureOf([&] { project.pack(); });
        FOE_CONTAINS(errors,
                     "adaptation.minimum: The lowest intelligence, 0.6, is above the highest, 0.5");
        FOE_CONTAINS(errors, "project.json: zones.0.minimum: The lowest");
        FOE_CONTAINS(errors, "crypt.json: min_intelligence: The lowest");
    }

    void aZonesLimitsThatAreNotUsedGetAWarning() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "project", "zones", "[{'id': 'keep', 'use': 'on', 'minimum': 0.8}]");
        FOE_CONTAINS(describe(project.problems()),
                     "zones.0.minimum: The zone's limits are not used");
        edit(project, "project", "zones.0.use", "'own'");
        QCOMPARE(describe(project.problems()), "");
    }

    void aZoneMustExistOnce() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "encounters/crypt", "zone", "'catacomb'");
        FOE_CONTAINS(describe(project.problems()), "zone: There is no zone \"catacomb\". Add it");
        edit(project, "project", "zones", "[{'id': 'forest'}, {'id': 'catacombs'}]");
        FOE_CONTAINS(describe(project.problems()), "Did you mean \"catacombs\"?");
        edit(project, "encounters/crypt", "zone", "'catacombs'");
        QCOMPARE(describe(project.problems()), "");
        edit(project, "project", "zones.0.id", "'catacombs'");
        FOE_CONTAINS(describe(project.problems()), "zones.1.id: There is already a zone");
    }

    void aFightStartsAsInANewGameUnlessAFlagSaysOtherwise() {
        const ScratchProject scratch;
        Project project(scratch.path());
        const auto enemyAt = [&](const FightRequest& request) {
            return prepareFight(project, request).opening.units.back().mind.intelligence;
        };
        edit(project, "encounters/mirror", "intelligence", "0.9");
        edit(project, "project", "adaptation.start", "0.2");
        QCOMPARE(enemyAt({"mirror"}), 0.9);
        edit(project, "project", "adaptation.enabled", "true");
        QCOMPARE(enemyAt({"mirror"}), 0.2);
        QCOMPARE(enemyAt({}), 0.2);
        edit(project, "encounters/mirror", "min_intelligence", "0.3");
        QCOMPARE(enemyAt({"mirror"}), 0.3);
        QVERIFY(intelligenceFor(project, {"mirror"}).source == IntelligenceSource::EncounterLimits);
        const FightRequest flagged{.encounter = "mirror", .intelligence = 0.1};
        QCOMPARE(enemyAt(flagged), 0.1);
        QVERIFY(intelligenceFor(project, flagged).source == IntelligenceSource::Given);
    }

    void adaptationChangesNothingButTheEnemiesIntelligence() {
        const ScratchProject scratch;
        Project project(scratch.path());
        const Fight fixed = prepareFight(project, {.encounter = "crypt", .intelligence = 0.85});
        edit(project, "project", "adaptation", "{'enabled': true, 'start': 0.85}");
        Situation adapted = prepareFight(project, {"crypt"}).opening;
        QVERIFY(std::exchange(adapted.intelligenceSource, IntelligenceSource::Given) ==
                IntelligenceSource::Adaptive);
        QVERIFY(adapted == fixed.opening);
    }
};

FOE_TEST(AdaptationTest)
#include "adaptation_test.moc"
