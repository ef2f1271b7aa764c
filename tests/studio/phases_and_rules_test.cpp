#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "curves/win_rate_card.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "phases/phase_bar.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

void newProfile(const Studio& studio, const QString& name) {
    studio.click("openSample");
    studio.choose("new profile");
    studio.nameIt(name);
}

void addPhase(const Studio& studio, const QString& path, const QString& name,
              const QString& percent) {
    studio.click("addPhase");
    studio.type(studio.field<QLineEdit>(path + ".name"), name);
    studio.type(studio.field<NumberBox>(path + ".hp_below"), percent);
    studio.click("closePopover");
}

QString chip(const Studio& studio, const QString& path) {
    return studio.find<QPushButton>("chip " + path).text();
}

/// The percentage of fights that a block says reach it.
int reached(const PhaseBar& bar, std::size_t block) {
    return bar.blocks().at(block).results.section('%', 0, 0).toInt();
}

}  // namespace

class PhasesAndRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aBossOfThreePhasesIsBuiltAndAThresholdDragged() {
        const Studio studio;
        newProfile(studio, "Bone warden");
        addPhase(studio, "phases.0", "Raise the dead", "60");
        studio.pickFromMenu("extend phases.0", "Units that join");
        studio.pick(studio.field<Picker>("phases.0.then.summons.0.unit"), "Skeleton");
        studio.type(studio.field<NumberBox>("phases.0.then.summons.0.count"), "2");
        studio.press(Qt::Key_Return, Qt::NoModifier);
        addPhase(studio, "phases.1", "Last stand", "25");
        studio.pickFromMenu("extend phases.1", "Second wind");
        studio.type(studio.field<NumberBox>("phases.1.then.second_wind"), "40");
        studio.press(Qt::Key_Escape, Qt::NoModifier);
        studio.pickFromMenu("extend phases.1", "New profile");
        studio.pick(studio.field<Picker>("phases.1.then.profile"), "Berserker");
        studio.click("closePopover");
        const auto stored = [&](const char* path) {
            return studio.stored("profiles/bone_warden", path);
        };
        QCOMPARE(stored("phases.0.hp_below") + " " + stored("phases.1.hp_below"), "0.6 0.25");
        QCOMPARE(chip(studio, "phases.0.then.summons.0"), "+2 Skeleton");
        QCOMPARE(stored("phases.1.then"), "{\"second_wind\": 0.4, \"profile\": \"berserker\"}");

        auto& bar = studio.find<PhaseBar>("phaseBar");
        const auto& results = studio.find<WinRateCard>("winRateCard");
        const auto sharpened = [&] {
            const Phase& last = studio.project().assets().profiles.at("bone_warden").phases.back();
            const auto isCurrent = [&] {
                const std::vector<Phase>& played =
                    results.curve()->fight.pack->assets().profiles.at("bone_warden").phases;
                return played.size() == 2 && played.back().hpBelow == last.hpBelow &&
                       !played.back().then.profile.empty();
            };
            return QTest::qWaitFor(
                [&] {
                    return results.curve() != nullptr && isCurrent() &&
                           results.curve()->battles() > 5000;
                },
                Studio::kPatience);
        };
        QVERIFY(sharpened() && bar.blocks().size() == 3);
        const int often = reached(bar, 2);
        QVERIFY(reached(bar, 0) == 100 && reached(bar, 1) >= often && often > 0);

        studio.drag(bar, bar.markerAt(0.75), bar.markerAt(0.97));
        QCOMPARE(stored("phases.1.hp_below"), "0.03");
        QVERIFY(sharpened() && reached(bar, 2) < often / 2);
        studio.press(Qt::Key_Z);
        QCOMPARE(stored("phases.1.hp_below"), "0.25");
        studio.drag(bar, bar.markerAt(0.75), bar.markerAt(0.1));
        QCOMPARE(stored("phases.1.hp_below"), "0.59");
        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.boxes()[2].center());
        studio.click("moveEarlier");
        QCOMPARE(stored("phases.0.hp_below"), "0.59");
    }

    void aPhaseIsMovedAlongTheTurnsAndOneOutOfReachIsPointedOut() {
        const ScratchProject scratch;
        scratch.write("profiles/slow.json", R"({"phases": [{"id": "late", "turn": 4}]})");
        const Studio studio(scratch.path());
        studio.design("slow");
        auto& bar = studio.find<PhaseBar>("phaseBar");
        QVERIFY(studio.find<QPushButton>("byTurn").isChecked());
        studio.drag(bar, bar.boxes()[1].center(),
                    bar.boxes()[1].center() + bar.markerAt(2.0 / 11) - bar.markerAt(0));
        QTest::keyClick(&bar, Qt::Key_Right);
        QCOMPARE(studio.stored("profiles/slow", "phases.0.turn"), "7");
        QTest::keyClick(&bar, Qt::Key_Return);
        studio.type(studio.field<NumberBox>("phases.0.turn"), "500");
        QVERIFY(studio.text("phaseWarning").startsWith("Late was not reached in"));
        studio.click("removePart");
        QVERIFY(studio.lookFor("phaseBar") == nullptr && studio.lookFor("popover") == nullptr);
    }

    void aRuleIsBuiltFromPickersAndFires() {
        const Studio studio;
        newProfile(studio, "Field medic");
        studio.click("addRule");
        studio.pick(studio.find("add rules.0.abilities"), "Mend");
        studio.click("closePopover");
        studio.pickFromMenu("extend rules.0.conditions", "Health");
        studio.pick(studio.field<Picker>("rules.0.conditions.0.who"), "An ally");
        studio.type(studio.field<NumberBox>("rules.0.conditions.0.value", "value0"), "30");
        studio.click("chip rules.0.from");
        studio.type(studio.field<NumberBox>("rules.0.from"), "0.4");
        studio.click("closePopover");

        QCOMPARE(chip(studio, "rules.0.conditions.0") + ", " + chip(studio, "rules.0.from") + ", " +
                     chip(studio, "rules.0.effect") + " " + chip(studio, "rules.0.abilities"),
                 "an ally is below 30% HP, from intelligence 0.4, force Mend");
        QCOMPARE(studio.stored("profiles/field_medic", "rules.0.conditions.0"),
                 "{\"kind\": \"health\", \"who\": \"ally\", \"value\": 0.3}");
        studio.pick(studio.find("previewFight"), "Mirror");
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("remark rules.0").startsWith("fires in"),
                                 Studio::kPatience);
        studio.type(studio.find<NumberBox>("intelligence"), "0.3");
        QCOMPARE(studio.text("remark rules.0"), "asleep at this intelligence");
        studio.type(studio.find<NumberBox>("intelligence"), "0.5");
        studio.pick(studio.find("previewFight"), "Forest ambush");
        QTRY_COMPARE_WITH_TIMEOUT(studio.text("remark rules.0"),
                                  "no unit in this fight has the ability", Studio::kPatience);
    }

    void rulesAreReorderedByDraggingAndByKeysInTheOverview() {
        const ScratchProject scratch;
        scratch.write(
            "profiles/p.json",
            R"({"rules": [{"id": "a", "action": "guard"}, {"id": "b", "action": "wait"}, {"id": "c", "action": "flee"}]})");
        const Studio studio(scratch.path());
        studio.design("p");
        studio.click("viewOverview");
        QVERIFY(studio.text("character").contains("Combos: from intelligence 0.5"));
        const auto order = [&] {
            std::string ids;
            for (const Rule& rule : studio.project().assets().profiles.at("p").rules)
                ids += rule.id;
            return ids;
        };
        auto& grip = studio.find("grip rules.0");
        studio.drag(grip, {5, 5},
                    grip.mapFromGlobal(studio.find("grip rules.2").mapToGlobal(QPoint(5, 20))));
        QCOMPARE(order(), "bca");
        QCOMPARE(chip(studio, "rules.2.abilities"), "guarding");
        QTest::keyClick(&studio.find("grip rules.2"), Qt::Key_Up);
        QCOMPARE(order(), "bac");
        studio.click("drop rules.0");
        QCOMPARE(order(), "ac");
        for (int i = 0; i < 3; ++i) studio.press(Qt::Key_Z);
        QVERIFY(!studio.project().folder().isModified());
    }

    void aPopoverClosesWhenAnUndoTakesWhatItShows() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        studio.design("raider");
        studio.pickFromMenu("addScorer", "Target has a status");
        studio.find("popover");
        QVERIFY(!hasErrors(studio.project().problems()));
        studio.press(Qt::Key_Z);
        QVERIFY(studio.lookFor("popover") == nullptr && !studio.project().folder().isModified());
    }
};

FOE_TEST(PhasesAndRulesTest)
#include "phases_and_rules_test.moc"
