#include <QAbstractButton>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

#include "io/files.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/theme.h"
#include "look/widgets.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Presses a button of the next question that blocks, and keeps its text.
void answerNext(QMessageBox::StandardButton button, QString& asked) {
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, &asked, button] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box == nullptr) return;
        poll->stop();
        asked = box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    });
    poll->start(10);
}

void editWolf(const Studio& studio) {
    studio.select("units/wolf");
    studio.type(studio.field<QLineEdit>("attributes.hp"), "77");
}

}  // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstStartOffersTheSampleAndALaterOneTheRecentProject() {
        {
            Studio studio;
            QVERIFY(studio.lookFor("recentProject") == nullptr);
            studio.click("openSample");
            QVERIFY(studio.project().assets().encounters.contains("mirror"));
            studio.choose("darkTheme");
        }
        applyTheme(true);
        Studio studio({}, true);
        QVERIFY(!theme().dark);
        studio.click("recentProject");
        QVERIFY(studio.project().assets().encounters.contains("mirror"));
    }

    void aPanelIsWhereItWasLeft() {
        const ScratchProject scratch;
        {
            Studio studio(scratch.path());
            studio.window().addDockWidget(Qt::RightDockWidgetArea,
                                          &studio.find<QDockWidget>("ProjectDock"));
            QVERIFY(studio.window().close());
        }
        Studio studio(scratch.path(), true);
        QCOMPARE(studio.window().dockWidgetArea(&studio.find<QDockWidget>("ProjectDock")),
                 Qt::RightDockWidgetArea);
    }

    void makesANewProjectAndAnAssetOfEveryKind() {
        const ScratchProject scratch;
        Studio studio;
        studio.click("newProject");
        studio.type(studio.find<QLineEdit>("projectFolder"), qt(textOf(scratch.beside("fresh"))));
        studio.pick(studio.find("projectTemplate"), "Empty");
        studio.click("createProject");
        for (const char* kind : {"ruleset", "profile", "unit", "ability", "status", "item", "role",
                                 "arena", "encounter"}) {
            studio.choose(QString("new ") + kind);
            studio.nameIt("Bone Warden");
            if (kind == std::string_view("arena")) studio.switchTo("Author");
            QCOMPARE(studio.text("assetTitle"), "Bone Warden");
        }
        studio.press(Qt::Key_S);
        const Project saved(scratch.beside("fresh"));
        QCOMPARE(std::ranges::count(saved.folder().keys(), "bone_warden", &AssetKey::id), 9);
        QVERIFY(!hasErrors(saved.problems()));
    }

    void keepsAReadyStyleReadOnlyAndBasesACopyOnIt() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.select("profiles/cautious");
        QVERIFY(!studio.field<NumberBox>("weights.healing", "value0").isEnabled());
        studio.click("customise");
        studio.nameIt("Timid");
        studio.type(studio.field<NumberBox>("weights.healing", "value0"), "3");
        const auto& profiles = studio.project().assets().profiles;
        QCOMPARE(profiles.at("timid").base, "cautious");
        QCOMPARE(profiles.at("timid").weights.healing.at(0), 3);
        QCOMPARE(profiles.at("cautious").weights.healing.at(0), 1.8);
    }

    void deletingNamesTheUsersAndCanBeUndoneEvenAfterSaving() {
        const ScratchProject scratch;
        const auto before = scratch.snapshot();
        Studio studio(scratch.path());
        studio.select("profiles/schemer");
        studio.choose("delete");
        FOE_CONTAINS(studio.find<QMessageBox>({}).text().toStdString(), "Goblin shaman (unit)");
        studio.click("confirmDelete");
        QVERIFY(rowNamed(studio.find<QTreeWidget>("problemList"), "Goblin shaman (unit)") !=
                nullptr);
        studio.press(Qt::Key_S);
        QVERIFY(!exists(scratch.path() / "profiles/schemer.json"));
        studio.press(Qt::Key_Z);
        studio.press(Qt::Key_S);
        QVERIFY(scratch.snapshot() == before);
    }

    void aBrokenFileIsReportedAndLeftAlone() {
        const ScratchProject scratch;
        scratch.write("units/ogre.json", "{\n  \"name\": ,\n}");
        Studio studio(scratch.path());
        auto& problems = studio.find<QTreeWidget>("problemList");
        QCOMPARE(problems.topLevelItem(0)->text(1), "line 2, column 11");
        studio.clickRow(problems, problems.topLevelItem(0));
        editWolf(studio);
        studio.press(Qt::Key_S);
        QCOMPARE(scratch.read("units/ogre.json"), "{\n  \"name\": ,\n}");
        FOE_CONTAINS(scratch.read("units/wolf.json"), "\"hp\": 77");
    }

    void closingAsksAboutUnsavedEdits() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        editWolf(studio);
        QString asked;
        answerNext(QMessageBox::Cancel, asked);
        QVERIFY(!studio.window().close());
        QCOMPARE(asked, "Save your edits to Emberfall?");
        answerNext(QMessageBox::Save, asked);
        QVERIFY(studio.window().close());
        FOE_CONTAINS(scratch.read("units/wolf.json"), "\"hp\": 77");
    }

    void savingAsksBeforeReplacingAChangeMadeOutside() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        editWolf(studio);
        scratch.write("units/wolf.json", R"({"name": "Theirs"})");
        QString asked;

        answerNext(QMessageBox::Cancel, asked);
        studio.press(Qt::Key_S);
        QVERIFY(asked.contains("units/wolf.json"));
        QCOMPARE(scratch.read("units/wolf.json"), R"({"name": "Theirs"})");
        QVERIFY(studio.window().isWindowModified());
    }

    void aFailedSaveSaysSoAndKeepsTheEdits() {
        const ScratchProject scratch("empty");
        Studio studio(scratch.path());
        studio.choose("new item");
        studio.nameIt("Rope");
        scratch.write("items", "a file where the folder should be");
        studio.press(Qt::Key_S);
        FOE_CONTAINS(studio.find<QMessageBox>({}).text().toStdString(),
                     "items/rope.json: It cannot be written");
        QVERIFY(studio.window().isWindowModified());
        QVERIFY(studio.project().assets().items.contains("rope"));
    }

    void importsABestiaryAsOneUndoStep() {
        const ScratchProject scratch("d20");
        scratch.write("../beasts.json",
                      R"([{"index": "bog-lurker", "name": "Bog Lurker", "hit_points": 19,
            "armor_class": [{"value": 12}], "dexterity": 14,
            "special_abilities": [{"name": "Murk", "desc": "It hides in mud."}],
            "actions": [{"name": "Snap", "attack_bonus": 4,
                         "damage": [{"damage_type": {"index": "piercing"}, "damage_dice": "1d8+2"}]}]}])");
        Studio studio(scratch.path());
        studio.select("project");

        studio.choose("import");
        studio.chooseFile(scratch.beside("beasts.json"));
        QVERIFY(!studio.find<QTreeWidget>("skippedList")
                     .findItems("Murk", Qt::MatchContains | Qt::MatchRecursive)
                     .isEmpty());
        studio.click("closeReport");
        QCOMPARE(studio.project().assets().units.at("bog-lurker").attributes.at("hp"), "19");
        studio.pick(studio.find("add party"), "Bog Lurker");
        studio.press(Qt::Key_Z);
        studio.press(Qt::Key_Z);
        QCOMPARE(test::ownCount(studio.project().assets().units), 0U);
        QCOMPARE(test::ownCount(studio.project().assets().abilities), 0U);
    }

    void everyWorkspaceFitsASmallScreen() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.switchTo("Simulate");
        studio.type(studio.find<NumberBox>("battles"), "10");
        studio.simulate();
        studio.click("openBattle");
        studio.find("optionList");
        for (const char* workspace :
             {"Author", "Simulate", "Debug", "Combat roles", "Arenas", "Export"}) {
            studio.switchTo(workspace);
            const QSize least = studio.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1366 && least.height() <= 700,
                     qPrintable(QString("%1 needs %2 by %3")
                                    .arg(workspace)
                                    .arg(least.width())
                                    .arg(least.height())));
        }
    }
};

FOE_TEST(WindowTest)
#include "window_test.moc"
