#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>

#include "curves/win_rate_card.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "plot/win_rate_plot.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Goes as far as the step in which it is named.
QWidget& beginStyle(const Studio& studio, const QString& card, const QString& name) {
    studio.click("newStyle");
    auto& wizard = studio.find<QDialog>({});
    if (studio.lookFor("style " + card) == nullptr) studio.clickTab("styleTabs", "Bosses");
    studio.click("style " + card);
    studio.click("next");
    studio.type(studio.find<QLineEdit>("styleName"), name);
    return wizard;
}

void finishWizard(const Studio& studio) {
    while (studio.find<QPushButton>("next").text() == "Next") studio.click("next");
    studio.click("next");
}

}  // namespace

class WizardsTest : public QObject {
    Q_OBJECT

private slots:
    void aCowardlyArcherIsMadeGivenToAnEnemyAndUpdated() {
        Studio studio;
        studio.click("openSample");
        const Value sniper = studio.project().effective(parseKey("profiles/sniper"));
        const QWidget& wizard = beginStyle(studio, "sniper", "Cowardly Archer");
        studio.pick(studio.field<Picker>("role.kind"), "Skirmisher");
        QTest::keyClick(&studio.find<QSlider>("courage"), Qt::Key_Home);
        studio.click("next");
        QCOMPARE(studio.text("stepTitle"), "Curves");
        studio.click("next");

        const auto& trial = studio.find<WinRateCard>("winRateCard", &wizard);
        QVERIFY(studio.waitForBattles(trial, 2000));
        const auto fled = [](const LiveCurve* curve) {
            return curve->nearest(0.5).sides[kEnemySide].fled;
        };
        QVERIFY(fled(trial.curve()) > 10 && fled(trial.other()) == 0);
        const auto& plot = studio.find<WinRatePlot>("winRatePlot", &wizard);
        QCOMPARE(plot.plotted("other", 1), trial.other()->rateAt(1).value);
        QCOMPARE(rowNamed(studio.find<QTreeWidget>("trialTable"), "Units fled a battle")->text(2),
                 "0.0");
        QVERIFY(!studio.project().folder().isModified());
        studio.click("next");

        const Assets& assets = studio.project().assets();
        const auto archer = [&] { return assets.profiles.at("cowardly_archer"); };
        QCOMPARE(studio.text("assetTitle"), "Cowardly Archer");
        QVERIFY(archer().base == "sniper" && archer().role.kind == Role::Skirmisher);
        QCOMPARE(archer().weights.danger.at(0), -1.3 - 1.5);

        studio.click("newEnemy");
        studio.type(studio.find<QLineEdit>("enemyName"), "Bandit scout");
        studio.type(studio.field<QLineEdit>("attributes.hp"), "55");
        studio.click("next");
        auto& abilities = studio.find<QTreeWidget>("abilityList");
        studio.clickRow(abilities, rowNamed(abilities, "Throwing knife"));
        studio.click("next");
        studio.clickTab("styleTabs", "Your own");
        studio.click("style cowardly_archer");
        studio.click("next");
        const Unit scout = assets.units.at("bandit_scout");
        QVERIFY(scout.profile == "cowardly_archer" && scout.attributes.at("hp") == "55");
        QCOMPARE(join(scout.abilities, " "), "throwing_knife");

        const std::size_t profiles = assets.profiles.size();
        beginStyle(studio, "hunter", "cowardly archer");
        QVERIFY(studio.text("verdict").startsWith("Cowardly Archer exists"));
        finishWizard(studio);
        QVERIFY(archer().base == "hunter" && assets.profiles.size() == profiles);
        QCOMPARE(assets.units.at("bandit_scout").profile, "cowardly_archer");
        QVERIFY(studio.project().effective(parseKey("profiles/sniper")) == sniper);
        QCOMPARE(describe(studio.project().problems()), "");
        studio.press(Qt::Key_Z);
        QCOMPARE(archer().base, "sniper");
    }

    void aReadyStylesNameIsRefusedAndClosingAsksFirst() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        beginStyle(studio, "sniper", "SNIPER");
        QVERIFY(!studio.find("next").isEnabled() && !studio.find("step3").isEnabled());
        QVERIFY(studio.text("verdict").contains("never change"));
        QTest::keyClick(&studio.find<QSlider>("thrift"), Qt::Key_End);
        studio.click("cancelWizard");
        studio.click("closeWizard");
        QTRY_VERIFY(studio.lookFor("next") == nullptr);
        QVERIFY(!studio.project().folder().isModified());
    }

    void aSliderFollowsAnUndo() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        beginStyle(studio, "medic", "Nurse");
        auto& slider = studio.find<QSlider>("care");
        studio.type(slider, "");
        QTest::keyClick(&slider, Qt::Key_PageUp);
        QCOMPARE(slider.value(), 25);
        QTest::keyClick(&slider, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(slider.value(), 0);
    }

    void aBossHasAStepForEachPhaseEvenInAnEmptyProject() {
        const ScratchProject scratch("empty");
        Studio studio(scratch.path());
        beginStyle(studio, "duelist", "Fencer");
        studio.click("step3");
        QCOMPARE(studio.text("stepTitle"), "In earnest");
        studio.type(studio.field<NumberBox>("phases.0.hp_below"), "70");
        studio.click("next");
        studio.click("removePhaseStep");
        QCOMPARE(studio.text("stepTitle"), "Try it");
        QVERIFY(studio.text("previewNote").contains("choose a starting party"));
        studio.click("addPhaseStep");
        studio.type(studio.field<QLineEdit>("phases.1.then.banner"), "At bay");
        finishWizard(studio);
        const std::vector<Phase>& phases = studio.project().assets().profiles.at("fencer").phases;
        QVERIFY(phases.size() == 2 && phases[0].hpBelow == 0.7 && phases[1].hpBelow == 0.35);
        QCOMPARE(phases[1].then.banner, "At bay");
    }

    void anEnemyStartsFromAnotherAndNeedsANameOfItsOwn() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.click("newEnemy");
        studio.type(studio.find<QLineEdit>("enemyName"), "WOLF");
        QVERIFY(!studio.find("next").isEnabled());
        studio.type(studio.find<QLineEdit>("enemyName"), "Dire wolf");
        studio.pick(studio.find("startFrom"), "Wolf");
        finishWizard(studio);
        const auto& units = studio.project().assets().units;
        QVERIFY(units.at("dire_wolf").attributes == units.at("wolf").attributes);
        QVERIFY(units.at("dire_wolf").abilities == units.at("wolf").abilities);
    }
};

FOE_TEST(WizardsTest)
#include "wizards_test.moc"
