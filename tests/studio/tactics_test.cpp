#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

#include "look/number_box.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A healer that always has the first decision, beside an unhurt ally.
void setUpChapel(const ScratchProject& scratch) {
    scratch.write("profiles/nurse.json", R"({"base": "balanced"})");
    scratch.write("units/nurse.json", R"({"profile": "nurse", "abilities": ["smite", "mend"],
        "attributes": {"hp": 150, "mp": 20, "spd": 99}})");
    scratch.write(
        "encounters/chapel.json",
        R"({"party": [{"unit": "knight"}], "enemies": [{"unit": "nurse"}, {"unit": "wolf"}]})");
}

QString notesOnFirstDecision(const Studio& studio, const char* label) {
    studio.simulate();
    studio.click("openBattle");
    return studio.text(label);
}

}  // namespace

class TacticsTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleIsBuiltInTheFormAndShowsByNameInTheDebugger() {
        const ScratchProject scratch;
        setUpChapel(scratch);
        Studio studio(scratch.path());
        studio.select("profiles/nurse");
        studio.pick(studio.find("sections"), "Rules");
        QVERIFY(!studio.find("add rules").visibleRegion().isEmpty());
        studio.click("add rules");
        studio.type(studio.field<QLineEdit>("rules.0.name"), "Fuss");
        studio.type(studio.field<NumberBox>("rules.0.from"), "0.4");
        studio.click("add rules.0.conditions");
        QVERIFY(studio.lookFor("rules.0.conditions.0.status") == nullptr);
        studio.pick(studio.field<Picker>("rules.0.conditions.0.who"), "An ally");
        studio.pick(studio.field<Picker>("rules.0.conditions.0.is"), "Above");
        studio.pick(studio.find("add rules.0.abilities"), "Mend");
        QCOMPARE(describe(studio.project().problems()), "");

        studio.switchTo("Simulate");
        studio.pick(studio.find("encounter"), "Chapel");
        studio.type(studio.find<NumberBox>("battles"), "20");
        QCOMPARE(notesOnFirstDecision(studio, "notes").left(25), "Rule \"Fuss\" forced Mend →");

        studio.select("profiles/nurse");
        studio.pick(studio.field<Picker>("rules.0.conditions.0.is"), "Below");
        QCOMPARE(notesOnFirstDecision(studio, "idleRules"),
                 "Rule \"Fuss\" does not apply: condition 1 (Health) does not hold.");

        studio.select("profiles/nurse");
        studio.type(studio.field<NumberBox>("rules.0.from"), "0.9");
        QCOMPARE(notesOnFirstDecision(studio, "idleRules"),
                 "Rule \"Fuss\" applies only from intelligence 0.9 to 1.");
    }

    void eachNewRuleScorerAndPhaseGetsAnIdOfItsOwn() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.select("profiles/raider");
        for (const char* list : {"rules", "rules", "scorers", "phases", "phases.0.rules"})
            studio.click(QString("add ") + list);
        const Profile& profile = studio.project().assets().profiles.at("raider");
        QVERIFY(profile.rules[1].id == "rule_2" && profile.scorers[0].id == "scorer_1");
        QVERIFY(profile.phases[0].id == "phase_1" && profile.phases[0].rules[0].id == "rule_3");
        QVERIFY(!hasErrors(studio.project().problems()));
    }

    void anInheritedEntryCanBeRemovedAndTheRestAreStoredWithoutDefaults() {
        const ScratchProject scratch("empty");
        scratch.write("profiles/mine.json", R"({"base": "enrage-timer"})");
        Studio studio(scratch.path());
        studio.select("profiles/mine");
        studio.click("remove phases.1");
        const Value& phases =
            (*studio.project().folder().body(parseKey("profiles/mine")))["phases"];
        QCOMPARE(phases.items().size(), 1U);
        QVERIFY(phases.items()[0]["id"].text() == "seething" &&
                phases.items()[0].find("rules") == nullptr);
        QCOMPARE(studio.project().assets().profiles.at("enrage-timer").phases.size(), 2U);
    }

    void aBossFightShowsItsPhasesAndAnOrdinaryOneDoesNot() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.switchTo("Simulate");
        studio.type(studio.find<NumberBox>("battles"), "20");
        studio.simulate();
        QVERIFY(studio.lookFor("showPhases") == nullptr);
        studio.pick(studio.find("encounter"), "Ogre king's hall");
        studio.simulate();
        studio.click("showPhases");
        const auto& phases = studio.find<QTreeWidget>("phases");
        QCOMPARE(phases.topLevelItemCount(), 3);
        QVERIFY(rowNamed(phases, "Armoured")->text(2).startsWith("100%"));
    }

    void thePartsOfABossStyleAreReadOnlyAndACopyIsNot() {
        const ScratchProject scratch("empty");
        Studio studio(scratch.path());
        studio.select("abilities/boss_smash");
        QVERIFY(!studio.field<QLineEdit>("name").isEnabled());
        studio.click("customise");
        studio.nameIt("Crush");
        QVERIFY(studio.field<QLineEdit>("name").isEnabled());
    }
};

FOE_TEST(TacticsTest)
#include "tactics_test.moc"
