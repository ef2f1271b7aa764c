

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QStandardPaths>
#include <QTreeWidget>

#include "look/number_box.h"
#include "look/picker.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

void renameTo(const Studio& studio, const QString& name) {
    studio.press(Qt::Key_F2, Qt::NoModifier);
    studio.type(studio.find<QLineEdit>("newName"), name);
}

void setWolfsHp(const Studio& studio, const QString& hp) {
    studio.select("units/wolf");
    studio.type(studio.field<QLineEdit>("attributes.hp"), hp);
}

QByteArray journals() {
    QByteArray all;
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                      "/recovery");
    for (const QFileInfo& file : folder.entryInfoList({"*.json"}))
        all += contentsOf(file.filePath().toStdString()).c_str();
    return all;
}

/// What the studio that is to be killed does.
void editAndWait() {
    const Studio studio;
    studio.click("openSample");
    setWolfsHp(studio, "77");
    studio.choose("new profile");
    studio.nameIt("Unsaved");
    QTest::qWait(Studio::kPatience);
}

}  // namespace

class SafeEditingTest : public QObject {
    Q_OBJECT

private slots:
    void renamingAProfileInUseUpdatesItsUsersAndIsOneStep() {
        const Studio studio;
        studio.click("openSample");
        studio.design("raider");
        renameTo(studio, "Schemer");
        QVERIFY(!studio.find("confirmRename").isEnabled() &&
                studio.text("renameEffect").contains("exists already"));
        studio.type(studio.find<QLineEdit>("newName"), "Marauder");
        QVERIFY(studio.text("renameEffect").startsWith("It is updated in 2 other assets"));
        studio.click("confirmRename");
        QCOMPARE(studio.text("assetTitle"), "Marauder");
        QCOMPARE(studio.stored("units/goblin", "profile"), "\"marauder\"");
        QCOMPARE(describe(studio.project().problems()), "");
        studio.press(Qt::Key_Z);
        QCOMPARE(studio.text("assetTitle"), "Raider");
        QVERIFY(!studio.project().folder().isModified());

        renameTo(studio, "Raider");
        studio.click("confirmRename");
        QVERIFY(!studio.project().folder().isModified());
        renameTo(studio, "RAIDER");
        studio.click("confirmRename");
        QCOMPARE(studio.stored("profiles/raider", "name"), "\"RAIDER\"");
    }

    void aCleanFileThatChangesOutsideIsReloaded() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        studio.select("units/wolf");
        scratch.write("units/wolf.json", R"({"name": "Warg"})");
        scratch.write("units/cub.json", "{}");
        std::filesystem::remove(scratch.path() / "encounters/crypt.json");
        const Assets& assets = studio.project().assets();
        QTRY_VERIFY_WITH_TIMEOUT(assets.units.contains("cub") &&
                                     !assets.encounters.contains("crypt") &&
                                     studio.text("assetTitle") == "Warg",
                                 Studio::kPatience);
        QCOMPARE(studio.field<QLineEdit>("name").text(), "Warg");
        QVERIFY(!studio.project().folder().isModified() &&
                studio.text("notice").startsWith("Reloaded"));

        scratch.write("units/wolf.json", "{ broken");
        QTRY_VERIFY_WITH_TIMEOUT(studio.lookFor("name") == nullptr, Studio::kPatience);
        scratch.write("units/wolf.json", R"({"name": "Mended"})");
        QCOMPARE(studio.field<QLineEdit>("name").text(), "Mended");
    }

    void undoingOnesOwnEditLeavesWhatOthersHaveAdded() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        setWolfsHp(studio, "77");
        scratch.write("profiles/theirs.json", "{}");
        QTRY_VERIFY_WITH_TIMEOUT(studio.project().assets().profiles.contains("theirs"),
                                 Studio::kPatience);
        studio.press(Qt::Key_Z);
        QVERIFY(!studio.project().folder().isModified() &&
                studio.project().assets().profiles.contains("theirs"));
    }

    void typingInAnAdderAddsOneEntry() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        studio.select("units/wolf");
        const std::string before = studio.stored("units/wolf", "abilities");
        auto& adder = studio.find<Picker>("add abilities");
        QTest::keyClick(&adder, 's');
        QTest::keyClicks(adder.view(), "mite");
        QCOMPARE(studio.stored("units/wolf", "abilities"), before);
        QTest::keyClick(adder.view(), Qt::Key_Return);
        QCOMPARE(studio.stored("units/wolf", "abilities"),
                 before.substr(0, before.size() - 1) + ", \"smite\"]");
    }

    void aFileWithUnsavedEditsThatChangesOutsideBringsAQuestion() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        setWolfsHp(studio, "77");
        scratch.write("units/wolf.json", R"({"attributes": {"hp": 5}})");
        QVERIFY(studio.find<QMessageBox>({}).text().contains("units/wolf.json"));
        studio.click("keepMine");
        QCOMPARE(studio.stored("units/wolf", "attributes.hp"), "77");

        scratch.write("units/wolf.json", R"({"attributes": {"hp": 66}})");
        studio.click("loadTheirs");
        QCOMPARE(studio.field<QLineEdit>("attributes.hp").text(), "66");
        QVERIFY(!studio.project().folder().isModified());
        studio.press(Qt::Key_Z);
        QCOMPARE(studio.stored("units/wolf", "attributes.hp"), "77");
    }

    void unsavedEditsSurviveTheProcessBeingKilled() {
        if (qEnvironmentVariableIsSet("FOECRAFT_TEST_HOME")) {
            editAndWait();
            return;
        }
        forgetEverything();
        QProcess doomed;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FOECRAFT_TEST_HOME", qEnvironmentVariable("XDG_RUNTIME_DIR"));
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(),
                     {"safe_editing_test", QTest::currentTestFunction()});
        QTRY_VERIFY_WITH_TIMEOUT(journals().contains("profiles/unsaved.json"), Studio::kPatience);
        {
            // While the first studio runs, its edits are its own.
            const Studio second({}, true);
            second.click("openSample");
            QVERIFY(second.lookFor("restoreEdits") == nullptr);
        }
        doomed.kill();
        QVERIFY(doomed.waitForFinished() && doomed.exitStatus() == QProcess::CrashExit);

        const Studio studio({}, true);
        studio.click("recentProject");
        QVERIFY(!studio.project().folder().isModified());
        studio.click("restoreEdits");
        QCOMPARE(studio.stored("units/wolf", "attributes.hp"), "77");
        QCOMPARE(studio.stored("profiles/unsaved", "name"), "\"Unsaved\"");
        studio.press(Qt::Key_S);
        QTRY_COMPARE(journals(), "");
    }

    void aFormulaCompletesNamesAndShowsASampleValue() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        studio.select("abilities/spark");
        auto& line = studio.field<QLineEdit>("effects.0.amount");
        studio.type(line, "1d3 + b.max_h");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTRY_COMPARE(studio.stored("abilities/spark", "effects.0.amount"), "\"1d3 + b.max_hp\"");
        const QString sample = studio.field<QLabel>("effects.0.amount", "sample").text();
        QVERIFY2(sample.startsWith("= ") && sample.contains(" on average, "), qPrintable(sample));
    }

    void aProjectHidesTheModesThatItDoesNotUse() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        studio.select("project");
        for (const char* mode : {"modes.grid", "modes.free", "modes.action"})
            QTest::keyClick(&studio.field<QAbstractButton>(mode), Qt::Key_Space);
        studio.click("problemSummary");
        QVERIFY(rowNamed(studio.find<QTreeWidget>("problemList"), "Crypt raid (encounter)") !=
                nullptr);
        studio.type(studio.find<QLineEdit>("assetSearch"), "");
        QVERIFY(rowNamed(studio.find<QTreeWidget>("assetTree"), "Arenas")->isHidden());
        studio.select("profiles/raider");
        QVERIFY(studio.lookFor("weights.cover") == nullptr &&
                studio.lookFor("weights.evade") == nullptr &&
                studio.lookFor("weights.danger") != nullptr);
        studio.switchTo("Simulate");
        QCOMPARE(studio.find<Picker>("mode").count(), 2);
    }
};

FOE_TEST(SafeEditingTest)
#include "safe_editing_test.moc"
