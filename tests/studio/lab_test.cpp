#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "io/files.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "plot/rehearsal_plot.h"
#include "plot/target_plot.h"
#include "simulate/simulate_workspace.h"
#include "support/logs.h"
#include "support/studies.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

void setUpMirror(const Studio& studio, int battles) {
    studio.switchTo("Simulate");
    studio.pick(studio.find("encounter"), "Mirror");
    studio.type(studio.find<NumberBox>("battles"), QString::number(battles));
}

Tally mirrorTally(const Studio& studio, const std::string& profile, double level,
                  std::uint64_t battles) {
    return runBatch(
        prepareFight(studio.project(),
                     {.encounter = "mirror", .enemyProfile = profile, .intelligence = level}),
        {battles});
}

}  // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void plotsEachQuantityBesideAnotherStyleAndAPlaytest() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        setUpMirror(studio, 20);
        studio.pick(studio.find("rival"), "Random");
        studio.type(studio.find<NumberBox>("intelligence"), "0.65");
        studio.simulate();
        const Tally own = mirrorTally(studio, "", 0.65, 20);
        const Tally rival = mirrorTally(studio, "random", 0.65, 20);
        auto& plot = studio.find<SweepPlot>("sweepPlot");
        QCOMPARE(plot.plotted("own", 0.65), estimateOf(own).value);
        QCOMPARE(studio.text("differenceCaption"), "Against Random");
        QCOMPARE(studio.text("difference").toDouble(),
                 5.0 * static_cast<double>(own.enemyWins - rival.enemyWins));
        studio.pick(studio.find("quantity"), "Fight length, in rounds");
        QCOMPARE(plot.plotted("rival", 0.65), rival.rounds.sum / 20);

        const LogPtr log = simulatedLog(prepareFight(studio.project(), {"mirror"}));
        log->saveAs(scratch.beside("played.foelog"));
        studio.find<SimulateWorkspace>({}).addPlaytest(qt(textOf(scratch.beside("played.foelog"))));
        QCOMPARE(plot.plotted("playtest", 0.5), log->battle(1).result.rounds);
        studio.click("dropPlaytests");
        QVERIFY(!plot.plotted("playtest", 0.5));

        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.pixelOf({0.9, 1}).toPoint());
        QCOMPARE(studio.text("winRateCaption"), "Enemy win rate at 0.90");
    }

    void aFindingShowsItsNameAsTextAndOpensItsDecision() {
        const ScratchProject scratch;
        scratch.write("profiles/odd.json",
                      R"({"rules": [{"id": "r", "name": "<b>=1+1", "abilities": ["bite"]}]})");
        Studio studio(scratch.path());
        setUpMirror(studio, 10);
        studio.pick(studio.find("enemyProfile"), "Odd");
        studio.simulate();
        const auto& title = studio.find<QLabel>("findingTitle");
        QVERIFY(title.text() == "The rule \"<b>=1+1\" of Odd never fires" &&
                title.textFormat() == Qt::PlainText);
        FOE_CONTAINS(studio.text("findingsParty").toStdString(),
                     "each in its own style, at intelligence 0.5");
        studio.click("showFinding");
        QVERIFY(studio.find<QTreeWidget>("optionList").topLevelItemCount() > 0);
    }

    void aRunOutlastsTheStudioAndMeasuresALaterEdit() {
        const ScratchProject scratch;
        QString before;
        {
            Studio studio(scratch.path());
            setUpMirror(studio, 20);
            studio.pick(studio.find("enemyProfile"), "Raider");
            studio.simulate();
            before = studio.text("winRate");
        }
        Studio studio(scratch.path());
        studio.select("profiles/raider");
        studio.type(studio.field<NumberBox>("weights.damage", "value0"), "-1");
        setUpMirror(studio, 20);
        studio.pick(studio.find("enemyProfile"), "Raider");
        studio.pick(studio.find("rival"), "Run 1: Mirror as Raider");
        studio.simulate();
        QCOMPARE(studio.text("difference").toDouble(),
                 studio.text("winRate").chopped(1).toDouble() - before.chopped(1).toDouble());
        auto& runs = studio.find<QTreeWidget>("runList");
        QCOMPARE(runs.topLevelItem(0)->text(1), "Mirror as Raider · Change Damage of Raider");
        studio.clickRow(runs, runs.topLevelItem(1));
        QTRY_COMPARE(studio.text("winRate"), before);
        studio.click("removeRun");
        studio.click("confirmRemoval");
        QCOMPARE(runs.topLevelItemCount(), 1);
        studio.press(Qt::Key_Z);
    }

    void theHeatMapFillsAndGoesIntoTheReport() {
        const ScratchProject scratch;
        for (const auto& file :
             std::filesystem::directory_iterator(scratch.path() / "encounters")) {
            if (file.path().stem() != "mirror") remove(file.path());
        }
        Studio studio(scratch.path());
        setUpMirror(studio, 5);
        studio.simulate();
        studio.click("fillEncounters");
        const auto& matrix = studio.find<QTreeWidget>("matrix");
        QTRY_VERIFY_WITH_TIMEOUT(studio.lookFor("cancelMatrix") == nullptr, Studio::kPatience);
        const QTreeWidgetItem& row = *rowNamed(matrix, "Mirror");
        QVERIFY(row.text(1).chopped(1).toInt() < 20 && row.text(6).chopped(1).toInt() > 85);
        studio.find<SimulateWorkspace>({}).saveReport(qt(textOf(scratch.beside("r.html"))));
        FOE_CONTAINS(contentsOf(scratch.beside("r.html")),
                     ">" + row.text(6).toStdString() + "</td></tr>");
        studio.simulate();
        QVERIFY(matrix.isVisible());
        studio.pick(studio.find("encounter"), "The test enemies");
        studio.simulate();
        QVERIFY(!matrix.isVisible());
    }

    void aDrawnTargetIsSearchedForAndItsResultRejectedOrAcceptedAsOneStep() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        setUpMirror(studio, 5);
        studio.click("tune");
        auto& plot = studio.find<TargetPlot>("targetPlot");
        studio.drag(plot, plot.pixelOf({1, 0.8}).toPoint(), plot.pixelOf({1, 0.5}).toPoint());
        FOE_COMPARE_NEAR(studio.find<NumberBox>("targetRate2").value(), 0.5, 0.011);
        studio.click("removeTarget0");
        studio.click("removeTarget0");
        studio.type(studio.find<NumberBox>("tolerance"), "15");
        for (const char* verdict : {"rejectTuning", "acceptTuning"}) {
            QVERIFY(!studio.window().isWindowModified());
            studio.click("search");
            QVERIFY(studio.find<QTreeWidget>("tunedChanges").topLevelItemCount() > 0);
            FOE_CONTAINS(studio.text("tuneVerdict").toStdString(), "Every target is reached");
            studio.click(verdict);
        }
        QCOMPARE(studio.stored("encounters/mirror", "enemies.3.profile"), "\"balanced_tuned\"");
        QCOMPARE(studio.stored("encounters/mirror", "party.3.profile"), "unset");
        FOE_COMPARE_NEAR(estimateOf(mirrorTally(studio, "", 1, 300)).value, 0.5, 0.2);
        studio.press(Qt::Key_Z);
        QVERIFY(!studio.window().isWindowModified());
    }

    void aRehearsalPlotsEachPlayer() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.switchTo("Simulate");
        studio.click("openRehearsal");
        studio.click("rehearse");
        studio.type(studio.find<NumberBox>("rehearsalBattles"), "12");
        studio.click("rehearse");
        QTRY_COMPARE_WITH_TIMEOUT(studio.find<QTreeWidget>("rehearsed").topLevelItemCount(), 4,
                                  Studio::kPatience);
        const auto& plot = studio.find<IntelligencePlot>("rehearsedIntelligence");
        QVERIFY(plot.plotted("weak", 12) < 0.5 && plot.plotted("expert", 12) > 0.5);
        FOE_CONTAINS(studio.text("rehearsalNote").toStdString(), "Adaptation is off");
        studio.click("closeDialog");
    }

    void theExampleGameRefereesARunAndPlaysABattleAgainForDebug() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        setUpMirror(studio, 2);
        studio.pick(studio.find("referee"), "The example game");
        QTRY_COMPARE_WITH_TIMEOUT(studio.find<Picker>("encounter").currentText(), "Throne room",
                                  Studio::kPatience);
        QVERIFY(studio.lookFor("partyRoster") == nullptr);
        studio.simulate();
        FOE_CONTAINS(studio.text("runStatus").toStdString(),
                     "Refereed by Example game · 22 battles");
        studio.click("openBattle");
        QVERIFY(studio.find<QTreeWidget>("optionList").topLevelItemCount() > 0);
    }
};

FOE_TEST(LabTest)
#include "lab_test.moc"
