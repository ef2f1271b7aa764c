#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

#include "balance/batch.h"
#include "balance/statistics.h"
#include "io/files.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "plot/weights_plot.h"
#include "project/fight_request.h"
#include "support/logs.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

struct ShownTerm {
    double raw = 0;
    double weight = 0;
    double value = 0;
};

/// Runs the fight, opens its first battle, and reads the Damage term of the first enemy decision's
/// option of that label.
ShownTerm damageTerm(const Studio& studio, const QString& optionLabel) {
    studio.simulate();
    studio.click("openBattle");
    auto& options = studio.find<QTreeWidget>("optionList");
    studio.clickRow(options, options.findItems(optionLabel, Qt::MatchStartsWith, 1).value(0));
    const QTreeWidgetItem* term = rowNamed(studio.find<QTreeWidget>("termList"), "Damage");
    if (term == nullptr) return {};
    return {term->text(1).toDouble(), term->text(2).toDouble(), term->text(3).toDouble()};
}

/// A knight against a goblin so fast that it always has the first decision.
void setUpDuel(const ScratchProject& scratch) {
    scratch.write("units/goblin.json",
                  R"({"name": "Goblin", "profile": "raider", "abilities": ["strike"],
        "attributes": {"hp": 150, "atk": 31, "spd": 99}})");
    scratch.write("encounters/duel.json",
                  R"({"party": [{"unit": "knight"}], "enemies": [{"unit": "goblin"}]})");
}

}  // namespace

class DesignerLoopTest : public QObject {
    Q_OBJECT

private slots:
    void tunesSimulatesInspectsUndoesSavesAndExports() {
        const ScratchProject scratch;
        setUpDuel(scratch);
        const auto untouched = scratch.snapshot();
        Studio studio(scratch.path());
        studio.switchTo("Simulate");
        studio.pick(studio.find("encounter"), "Duel");
        studio.type(studio.find<NumberBox>("battles"), "50");

        // 31 attack against 22 defence is 20 HP on average, and 5% of hits do half again. That is
        // 20.5 of the mean 150 HP. Raider inherits its damage weight of 1.4 from Aggressive.
        const ShownTerm before = damageTerm(studio, "Strike → Knight");
        FOE_COMPARE_NEAR(before.raw, 20.5 / 150, 0.002);
        QCOMPARE(before.weight, 1.4);

        studio.select("profiles/raider");
        studio.type(studio.field<NumberBox>("weights.damage", "value0"), "2.5");
        QCOMPARE(studio.find<WeightsPlot>("weightsPlot").plotted("weights.damage", 0.5), 2.5);
        QVERIFY(studio.window().isWindowModified());
        const ShownTerm after = damageTerm(studio, "Strike → Knight");
        QCOMPARE(after.raw, before.raw);
        QCOMPARE(after.weight, 2.5);
        FOE_COMPARE_NEAR(after.value, 2.5 * 20.5 / 150, 0.005);

        studio.press(Qt::Key_Z);
        QVERIFY(!studio.window().isWindowModified());
        QCOMPARE(damageTerm(studio, "Strike → Knight").value, before.value);
        studio.press(Qt::Key_S);
        QVERIFY(scratch.snapshot() == untouched);

        studio.press(Qt::Key_Y);
        studio.press(Qt::Key_S);
        auto expected = untouched;
        std::string& raider = expected["profiles/raider.json"];
        raider.insert(raider.find("    \"kill\""), "    \"damage\": 2.5,\n");
        QVERIFY(scratch.snapshot() == expected);

        studio.switchTo("Export");
        studio.type(studio.find<QLineEdit>("exportFolder"),
                    qt(textOf(scratch.beside("game-data"))));
        studio.click("export");
        QTRY_COMPARE_WITH_TIMEOUT(studio.text("exportStatus"), "Exported 2 files.",
                                  Studio::kPatience);

        // The pack, in a program that has only the runtime, decides as the studio does; and the
        // comparison can tell, since the unedited project decides otherwise.
        const FightRequest request{.encounter = "goblin_camp", .intelligence = 0.5};
        const auto hashIn = [&](const Project& project, std::uint64_t battle) {
            return qt(hashText(
                replayBattle(prepareFight(project, request), 1, battle).summary.result.hash));
        };
        const ScratchProject unedited;
        setUpDuel(unedited);
        for (std::uint64_t battle = 1; battle <= 5; ++battle) {
            QProcess player;
            player.start(FOECRAFT_PACK_PLAYER,
                         {qt(textOf(scratch.beside("game-data/emberfall.foepack"))), "goblin_camp",
                          "0.5", QString::number(battleSeed(1, battle))});
            QVERIFY(player.waitForFinished());
            const QString played = QString(player.readAllStandardOutput()).trimmed();
            QCOMPARE(played, hashIn(studio.project(), battle));
            QVERIFY(played != hashIn(Project(unedited.path()), battle));
        }
    }

    void showsTheWinRateAndIntervalOfTheBatch() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.switchTo("Simulate");
        studio.pick(studio.find("encounter"), "Mirror");
        studio.pick(studio.find("enemyProfile"), "Cautious");
        studio.type(studio.find<NumberBox>("battles"), "200");
        studio.type(studio.find<NumberBox>("seed"), "9");
        studio.type(studio.find<NumberBox>("intelligence"), "0.7");
        studio.simulate();

        const Tally tally = runBatch(
            prepareFight(studio.project(),
                         {.encounter = "mirror", .enemyProfile = "cautious", .intelligence = 0.7}),
            {200, 9});
        const Rate rate = rateOf(tally.enemyWins, 200);
        QCOMPARE(studio.text("winRate"),
                 QString::asprintf("%.1f%%", static_cast<double>(tally.enemyWins) / 2));
        QCOMPARE(studio.text("winRateNote"),
                 QString::asprintf("± %.1f points", (rate.high - rate.low) * 50));

        studio.type(studio.find<NumberBox>("intelligence"), "0");
        QCOMPARE(studio.text("winRateCaption"), "Enemy win rate at 0.00");
        QVERIFY(studio.text("winRate").chopped(1).toDouble() < rate.low * 100);
    }

    void cancelsALongRunAndKeepsWhatItHas() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.switchTo("Simulate");
        studio.pick(studio.find("precision"), "Play every battle");
        studio.type(studio.find<NumberBox>("battles"), "100000000");
        studio.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("winRate").endsWith('%'), Studio::kPatience);
        studio.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("runStatus").contains("stopped after"),
                                 Studio::kPatience);
        QVERIFY(studio.text("winRate").endsWith('%'));
    }

    void eachTargetKeepsItsFolderAndAStrangersFileIsReplacedOnlyWhenAsked() {
        const ScratchProject scratch;
        scratch.write("game/foecraft/init.lua", "mine");
        const Studio studio(scratch.path());
        studio.switchTo("Export");
        studio.pick(studio.find("exportTarget"), "LÖVE");
        auto& folder = studio.find<QLineEdit>("exportFolder");
        studio.type(folder, "game");
        studio.press(Qt::Key_E);
        studio.find("replaceFiles");
        QCOMPARE(studio.find<QTreeWidget>("exportFiles").topLevelItem(0)->text(2), "in the way");
        QVERIFY(!exists(scratch.path() / "game/main.lua"));
        studio.click("replaceFiles");
        FOE_CONTAINS(studio.text("exportNextSteps").toStdString(), "Run the folder with love");
        QVERIFY(scratch.read("game/foecraft/init.lua") != "mine");
        studio.pick(studio.find("exportTarget"), "Unity");
        QVERIFY(folder.text().endsWith("unity"));
        studio.pick(studio.find("exportTarget"), "LÖVE");
        QCOMPARE(folder.text(), "game");
    }

    void saysWhyAFightCannotRunOrAProjectBeExported() {
        const ScratchProject scratch;
        scratch.write("abilities/strike.json", R"({"effects": [{"amount": "a.atack"}]})");
        Studio studio(scratch.path());
        studio.simulate();
        FOE_CONTAINS(studio.text("simulateNotice").toStdString(),
                     "abilities/strike.json:1: effects.0.amount");
        studio.press(Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("exportStatus").contains("Did you mean \"atk\""),
                                 Studio::kPatience);
        QVERIFY(!exists(scratch.path() / "export"));
    }

    void editsTheSidesOfAFight() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.switchTo("Simulate");
        const QWidget* enemies = &studio.find("enemyRoster");
        studio.click("remove ogre", enemies);
        studio.click("remove goblin", enemies);
        studio.pick(studio.find("addUnit", enemies), "Wolf");
        studio.pick(studio.find("addUnit", enemies), "Wolf");
        studio.type(studio.find<NumberBox>("battles"), "10");
        studio.simulate();
        QCOMPARE(studio.find<QTreeWidget>("runList").topLevelItem(0)->text(1),
                 "Goblin, Goblin shaman, Wolf × 2");
        studio.click("restoreSides");
        QVERIFY(studio.lookFor("remove ogre") != nullptr);
    }

    void opensALogWithoutItsProject() {
        const ScratchProject scratch;
        const Fight fight = prepareFight(Project(scratch.path()), {.encounter = "crypt"});
        const LogPtr log = simulatedLog(fight, 2);
        log->saveAs(scratch.beside("crypt.foelog"));
        remove_all(scratch.path());

        Studio studio(scratch.beside("crypt.foelog"));
        auto& battle = studio.find<NumberBox>("logBattle");
        studio.type(battle, "2");
        QTest::keyClick(&battle, Qt::Key_Return);
        auto& decisions = studio.find<QTableView>("decisionList");
        const int second = static_cast<int>(log->battle(2).firstDecision);
        QVERIFY(decisions.currentIndex().row() >= second - 1);
        const QModelIndex next =
            decisions.currentIndex().siblingAtRow(decisions.currentIndex().row() + 1);
        decisions.scrollTo(next);
        QTest::mouseClick(decisions.viewport(), Qt::LeftButton, {},
                          decisions.visualRect(next).center());
        QCOMPARE(studio.find<QTreeWidget>("optionList").currentItem()->text(1),
                 qt(log->step(next.row() + 1).chosen()->label) + "  (chosen)");
    }
};

FOE_TEST(DesignerLoopTest)

#include "designer_loop_test.moc"
