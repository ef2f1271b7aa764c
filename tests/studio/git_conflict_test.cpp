#include <QPushButton>
#include <QTreeWidget>

#include "project/editing.h"
#include "support/fixtures.h"
#include "support/process.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Finished gitIn(const ScratchProject& scratch, std::vector<std::string> words) {
    words.insert(words.begin(), {"-C", scratch.path(), "-c", "user.name=Test", "-c",
                                 "user.email=test@example.invalid", "-c", "commit.gpgsign=false",
                                 "-c", "merge.conflictStyle=merge"});
    return runProgram("git", words);
}

void commitHunter(const ScratchProject& scratch, const char* fields) {
    Project project(scratch.path());
    project.apply({{{AssetKind::Profile, "hunter"}, json(fields)}});
    project.save();
    gitIn(scratch, {"add", "."});
    gitIn(scratch, {"commit", "-m", "Tune the hunter"});
}

}  // namespace

class GitConflictTest : public QObject {
    Q_OBJECT

private slots:
    void aRealConflictInAProfileIsResolvedFieldByField() {
        const ScratchProject scratch("empty");
        gitIn(scratch, {"init", "-b", "main"});
        commitHunter(scratch,
                     "{'name': 'Hunter', 'base': 'aggressive', 'weights': {'damage': 1, 'kill': 1, "
                     "'healing': 1}}");
        gitIn(scratch, {"checkout", "-b", "tuning"});
        commitHunter(scratch,
                     "{'name': 'Stalker', 'base': 'aggressive', 'weights': {'damage': 3, 'kill': "
                     "[0, 2], 'healing': 1}}");
        gitIn(scratch, {"checkout", "main"});
        commitHunter(scratch,
                     "{'name': 'Hunter', 'base': 'aggressive', 'weights': {'damage': 2, 'kill': 1, "
                     "'healing': 0.5}}");

        Studio studio(scratch.path());
        QCOMPARE(gitIn(scratch, {"merge", "tuning"}).status, 1);
        auto& list = studio.find<QTreeWidget>("conflictFields");
        QTRY_COMPARE(studio.text("conflictStatus"), "1 field to go");
        QStringList rows;
        for (int i = 0; i < list.topLevelItemCount(); ++i) {
            const QTreeWidgetItem& row = *list.topLevelItem(i);
            rows << row.text(1) + "|" + row.text(2) + "|" + row.text(3);
        }
        QCOMPARE(rows.join(", "), "2|3|Both, 1|0 to 2|Only them, 0.5|1|Only me");
        QVERIFY(!studio.find("resolveConflict").isEnabled());

        const auto takeTheirDamage = [&] {
            auto& fields = studio.find<QTreeWidget>("conflictFields");
            const QRect row = fields.visualItemRect(rowNamed(fields, "Weights › Damage"));
            QTRY_COMPARE(studio.text("conflictStatus"), "1 field to go");
            QTest::mouseClick(fields.viewport(), Qt::LeftButton, {},
                              {fields.columnViewportPosition(2) + 60, row.center().y()});
            studio.click("resolveConflict");
        };
        takeTheirDamage();
        studio.press(Qt::Key_Z);
        takeTheirDamage();
        studio.press(Qt::Key_S);
        const AssetKey hunter{AssetKind::Profile, "hunter"};
        QTRY_VERIFY(!studio.project().folder().isModified());
        QCOMPARE(Project(scratch.path()).folder().copyOf(hunter),
                 json("{'name': 'Stalker', 'base': 'aggressive', 'weights': {'damage': 3, 'kill': "
                      "[0, 2], 'healing': 0.5}}"));
        QCOMPARE(gitIn(scratch, {"commit", "-a", "--no-edit"}).status, 0);

        studio.press(Qt::Key_Z);
        QCOMPARE(studio.stored("profiles/hunter", "weights.damage"), "2");
    }
};

FOE_TEST(GitConflictTest)
#include "git_conflict_test.moc"
