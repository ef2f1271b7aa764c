#include <QAbstractItemModelTester>
#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

#include "debugger/decision_model.h"
#include "debugger/timeline.h"
#include "look/number_box.h"
#include "plot/chance_plot.h"
#include "project/fight_request.h"
#include "support/logs.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

constexpr int kPatience = Studio::kPatience;

QString cell(const Studio& studio, int column, int row = -1) {
    const auto& list = studio.find<QTableView>("decisionList");
    return list.model()->index(row < 0 ? list.currentIndex().row() : row, column).data().toString();
}

int listed(const Studio& studio) {
    return studio.find<QTableView>("decisionList").model()->rowCount();
}

/// Two battles of raiders at their sharpest, open in the studio with their project.
struct Raid {
    ScratchProject scratch;
    LogPtr log = simulatedLog(
        prepareFight(Project(scratch.path()),
                     {.encounter = "mirror", .enemyProfile = "raider", .intelligence = 1}),
        2);
    Studio studio{scratch.path()};

    Raid() {
        log->saveAs(scratch.beside("raid.foelog"));
        studio.window().open(scratch.beside("raid.foelog").c_str());
    }
};

}  // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void decisionsAreFilteredBookmarkedAndScrubbed() {
        Raid raid;
        const Studio& studio = raid.studio;
        const QAbstractItemModelTester tester(studio.find<QTableView>("decisionList").model());
        QCOMPARE(listed(studio), static_cast<int>(raid.log->decisionCount()));
        auto& timeline = studio.find<Timeline>("timeline");
        studio.drag(timeline, timeline.pointOf(3), timeline.pointOf(17));
        QCOMPARE(cell(studio, DecisionModel::Number), "17");
        QTest::keyClick(&timeline, Qt::Key_Left);
        QCOMPARE(cell(studio, DecisionModel::Number), "16");
        studio.click("bookmark");
        QCOMPARE(cell(studio, DecisionModel::Number), "16★");
        studio.type(studio.find<QLineEdit>("decisionFilter"), "90");
        QTest::keyClick(&studio.find("decisionFilter"), Qt::Key_Return);
        QCOMPARE(cell(studio, DecisionModel::Number), "90");

        const std::vector<LogRow> rows = raid.log->rows(1, raid.log->decisionCount());
        studio.type(studio.find<QLineEdit>("decisionFilter"), "MEND");
        QTRY_COMPARE_WITH_TIMEOUT(
            listed(studio),
            std::ranges::count_if(rows,
                                  [](const LogRow& row) { return row.choice.starts_with("Mend"); }),
            kPatience);
        studio.type(studio.find<QLineEdit>("decisionFilter"), "");
        studio.pick(studio.find("decisionKind"), "▴ Not the best");
        QTRY_COMPARE_WITH_TIMEOUT(listed(studio), std::ranges::count(rows, false, &LogRow::isBest),
                                  kPatience);

        raid.studio.window().open(raid.scratch.beside("raid.foelog").c_str());
        studio.pick(studio.find("decisionKind"), "★ Bookmarks");
        QTRY_COMPARE_WITH_TIMEOUT(listed(studio), 1, kPatience);
        QCOMPARE(cell(studio, DecisionModel::Number, 0), "16★");
    }

    void whyNotIsAppliedAndWhatIfListsTheChangeAndPlaysOn() {
        Raid raid;
        const Studio& studio = raid.studio;
        const QString number = cell(studio, DecisionModel::Number);
        auto& options = studio.find<QTreeWidget>("optionList");
        const QString best = options.topLevelItem(0)->text(1).section("  ", 0, 0);
        const QString second = options.topLevelItem(1)->text(1);
        if (studio.lookFor("showChances") != nullptr) studio.click("showChances");
        QTRY_COMPARE_WITH_TIMEOUT(
            studio.find<ChancePlot>("chancePlot").plotted(best.toStdString(), 1), 1, kPatience);
        studio.click("whyNot");
        studio.clickRow(options, options.topLevelItem(1));
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("whyReason").contains("less than " + best) &&
                                     studio.find("applyFlip").isEnabled(),
                                 kPatience);
        studio.click("applyFlip");
        QTRY_COMPARE_WITH_TIMEOUT(studio.text("whyRemedy"),
                                  "In the project as it is now, it is the best.", kPatience);

        studio.click("whatIf");
        auto& changes = studio.find<QTreeWidget>("changeList");
        QTRY_VERIFY_WITH_TIMEOUT(rowNamed(changes, number) != nullptr, kPatience);
        QCOMPARE(rowNamed(changes, number)->text(2) + rowNamed(changes, number)->text(3),
                 best + second);
        raid.studio.window().findChild<QAction*>("undo")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("whatIfSummary").startsWith("None of"), kPatience);
        raid.studio.window().findChild<QAction*>("redo")->trigger();
        studio.click("playOn");
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("debugTitle").startsWith("Played on"), kPatience);
        QCOMPARE(cell(studio, DecisionModel::Number) + cell(studio, DecisionModel::What),
                 number + second);
    }

    void oneClickPinsAndAnEditThatBreaksThePinIsFlagged() {
        const Raid raid;
        const Studio& studio = raid.studio;
        studio.click("pinMust");
        QCOMPARE(studio.project().assets().pins.size(), 1U);
        const QString pin = QString::fromStdString(studio.project().assets().pins.begin()->first);
        studio.select("pins/" + pin);
        QVERIFY(studio.text("pinVerdict").endsWith("that is its first choice."));

        studio.select("profiles/raider");
        for (const char* weight : {"weights.damage", "weights.status", "weights.healing"})
            studio.type(studio.field<NumberBox>(weight), "-9");
        QTRY_COMPARE_WITH_TIMEOUT(studio.find<QPushButton>("problemSummary").text(), "1 warning",
                                  kPatience);
        QVERIFY(studio.find<QTreeWidget>("problemList")
                    .topLevelItem(0)
                    ->text(2)
                    .startsWith("The pin is broken."));
        for (int i = 0; i < 3; ++i) studio.press(Qt::Key_Z);
        QTRY_COMPARE_WITH_TIMEOUT(studio.find<QPushButton>("problemSummary").text(), "No problems",
                                  kPatience);
    }

    void theListOfProblemsDoesNotMakeALowWindowTaller() {
        Raid raid;
        raid.studio.window().resize(1366, 700);
        raid.studio.click("whyNot");
        raid.studio.click("pinNever");
        QTRY_COMPARE_WITH_TIMEOUT(raid.studio.find<QPushButton>("problemSummary").text(),
                                  "1 warning", kPatience);
        raid.studio.click("problemSummary");
        raid.studio.find("problemList");
        raid.studio.settle();
        QCOMPARE(raid.studio.window().height(), 700);
    }

    void theExampleGameIsLaunchedBrokenSteppedAndSentASavedProfile() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        studio.switchTo("Debug");
        studio.click("launchExample");
        QTRY_COMPARE_WITH_TIMEOUT(studio.text("debugTitle"), "Live: Example game", kPatience);
        studio.click("breakpoints");
        studio.type(*studio.find<QComboBox>("breakpointText").lineEdit(), "Raider");
        studio.click("addBreakpoint");
        studio.click("closeDialog");
        const auto awaitRaider = [&](int after) {
            QTRY_VERIFY_WITH_TIMEOUT(studio.text("gameState").endsWith("\"Raider\"") &&
                                         listed(studio) > after &&
                                         cell(studio, DecisionModel::Who) == "Raider",
                                     kPatience);
        };
        awaitRaider(0);
        const int broken = listed(studio);
        studio.click("override");
        studio.type(studio.find<NumberBox>("overrideValue"), "0.95");
        studio.click("step");
        QTRY_COMPARE_WITH_TIMEOUT(cell(studio, DecisionModel::Number).toInt(), broken + 1,
                                  kPatience);
        QTRY_COMPARE_WITH_TIMEOUT(studio.text("gameState"), "paused", kPatience);

        studio.select("profiles/raider");
        studio.type(studio.field<NumberBox>("weights.damage"), "7");
        studio.press(Qt::Key_S);
        QTRY_COMPARE_WITH_TIMEOUT(studio.text("notice"), "The game has taken Raider.", kPatience);
        studio.switchTo("Debug");
        studio.click("pause");
        awaitRaider(broken + 1);
        const QTreeWidgetItem* damage = rowNamed(studio.find<QTreeWidget>("termList"), "Damage");
        QVERIFY(damage != nullptr && damage->text(2) == "7.00");
        QVERIFY(studio.text("notes").contains("Intelligence 0.95"));
        const int kept = listed(studio);
        studio.click("disconnect");
        QCOMPARE(listed(studio), kept);
    }

    void aTraceShowsItsNoteItsDropsAndItsDifficulty() {
        const ScratchProject scratch("empty");
        const std::filesystem::path file = scratch.beside("bug.foetrace");
        CGame game(*Project(scratch.path()).pack());
        foe_difficulty* difficulty = nullptr;
        game.must(foe_difficulty_create(game.runtime, &difficulty, &game.error));
        game.must(foe_rolling_trace_start(game.runtime, 100'000, &game.error));
        const auto won = sized(
            foe_measures{.won = 1, .hp_share = 1, .standing_share = 1, .turns = 2, .enemies = 2});
        for (int i = 0; i < 3; ++i)
            game.must(foe_difficulty_report(difficulty, "cave", FOE_MODE_TURN, &won, nullptr,
                                            &game.error));
        foe_difficulty_destroy(difficulty);
        game.decide(4);
        game.must(
            foe_rolling_trace_save(game.runtime, file.c_str(), "The medic idles", &game.error));
        scratch.write("../bug.foetrace", contentsOf(file) + frameOf(Dropped{1200}));

        const Studio studio(file);
        QVERIFY(studio.text("logNotice").startsWith("“The medic idles”  ·  build b7"));
        QCOMPARE(studio.text("decisionCounts"), "1 decision, 1,200 dropped");
        studio.click("whyNot");
        studio.pick(studio.find("whyUnit"), "Medic");
        QVERIFY(studio.text("whyReason").startsWith("Medic was never asked"));
        studio.click("showDifficulty");
        QCOMPARE(studio.find<QTreeWidget>("difficultyList").topLevelItemCount(), 3);
    }

    void extensionsWaitForConsentWhichIsRemembered() {
        const ScratchProject scratch;
        scratch.write("extensions/example.so", contentsOf(bundledExtension("example")));
        {
            const Studio studio(scratch.path());
            studio.click("extensionConsent");
            QVERIFY(studio.project().extensions().callbacks == nullptr);
            studio.click("allowExtensions");
            QVERIFY(studio.project().extensions().callbacks->policies.contains("royal_guard"));
        }
        {
            const Studio again(scratch.path(), true);
            QTRY_VERIFY_WITH_TIMEOUT(again.project().extensions().callbacks != nullptr, kPatience);
        }
        remove(scratch.path() / "extensions/example.so");
        scratch.write("extensions/example.so", contentsOf(bundledExtension("example")) + "changed");
        const Studio changed(scratch.path(), true);
        changed.find("extensionConsent");
        QVERIFY(changed.project().extensions().callbacks == nullptr);
    }

    void chanceLabelsNeitherMeetNorLeaveThePlot() {
        // Four options, each of which takes over a half of the plot from the one before.
        std::vector<ChanceLine> lines(4);
        for (int i = 0; i < 4; ++i) {
            lines[i].label = "Twin daggers on the enemy's knight " + std::to_string(i);
            for (int point = 0; point <= 40; ++point)
                lines[i].chances.push_back((point < 10 + i / 2 * 20) == (i % 2 == 0) ? 0.5 : 0);
        }
        ChancePlot plot;
        plot.resize(520, 140);
        plot.setLines(lines, 0.5);
        plot.show();
        QVERIFY(QTest::qWaitForWindowExposed(&plot));
        const QRectF area(plot.pixelOf({0, 1}), plot.pixelOf({1, 0}));
        const std::vector<QRectF> boxes = plot.textBoxes();
        QCOMPARE(boxes.size(), lines.size());
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            QVERIFY(area.contains(boxes[i]));
            for (std::size_t j = 0; j < i; ++j) QVERIFY(!boxes[i].intersects(boxes[j]));
        }
    }

    void aWeightThatTheGameDoesNotFeedSaysSo() {
        const ScratchProject scratch;
        scratch.write(
            "project.json",
            R"({"format": "foecraft.project", "format_version": 1, "ruleset": "emberfall", "own_rules": {"enabled": true, "danger": true}})");
        const Studio studio(scratch.path());
        studio.select("profiles/raider");
        QVERIFY(studio.text("problem weights.cover").endsWith("the game gives no cover."));
        QVERIFY(studio.lookFor("problem weights.danger") == nullptr);
    }
};

FOE_TEST(DebuggerTest)
#include "debugger_test.moc"
