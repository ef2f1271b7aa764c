#include "project/folder_watch.h"
#include "project/journal.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

class OutsideChangesTest : public QObject {
    Q_OBJECT

private slots:
    void aFileIsReportedOnceItHasSettled() {
        const ScratchProject scratch;
        FolderWatch watch(scratch.path(), Project(scratch.path()).folder().keys());
        std::filesystem::remove(scratch.path() / "units/ogre.json");
        const FileHashes first = watch.look();
        QVERIFY(first.size() == 1 && !first.at(parseKey("units/ogre")));
        watch.look();
        scratch.write("units/wolf.json", "{");
        QVERIFY(watch.look().empty());
        scratch.write("units/wolf.json", "{}");
        QVERIFY(watch.look().empty());
        QVERIFY(watch.look().contains(parseKey("units/wolf")) && watch.look().empty());

        std::filesystem::rename(scratch.path(), scratch.beside("moved"));
        QVERIFY(watch.look().empty() && watch.look().empty());
    }

    void aFileThatIsOnlyLaidOutAnewDoesNotClash() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "units/wolf", "level", "4");
        scratch.write("units/wolf.json", scratch.read("units/wolf.json") + "\n\n");
        QVERIFY(project.reread(std::array{parseKey("units/wolf")}).empty());
        QVERIFY(project.folder().isModified() && project.folder().changedOutside().empty());
    }

    void aFileThatBreaksUnderAnEditIsNotOverwrittenAndTheRestAreSaved() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "units/wolf", "level", "4");
        edit(project, "units/ogre", "level", "5");
        scratch.write("units/wolf.json", "<<<<<<< theirs");
        QVERIFY(project.reread(std::array{parseKey("units/wolf")}).at(0).clashes);
        FOE_CONTAINS(describe(project.problems()), "has broken its file");
        FOE_CONTAINS(failureOf([&] { project.save(); }), "units/wolf.json");
        QCOMPARE(scratch.read("units/wolf.json"), "<<<<<<< theirs");
        FOE_CONTAINS(scratch.read("units/ogre.json"), "\"level\": 5");
        QCOMPARE(project.assets().units.at("wolf").level, 4);
    }

    void aJournalBringsBackEditsAndSaysWhichFilesHaveMovedOn() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "units/wolf", "level", "4");
        edit(project, "project", "name", "'Other'");
        project.apply(
            {{parseKey("units/ogre"), std::nullopt}, {parseKey("units/cub"), Value::object()}});
        const std::string journal = writeJson(journalOf(unsavedEditsOf(project.folder())));
        scratch.write("units/wolf.json", "{}");

        Project reopened(scratch.path());
        const Recovered recovered = recoverFrom(journal, reopened.folder());
        QVERIFY(recovered.overtaken == std::vector{parseKey("units/wolf")});
        reopened.restore(recovered.changes);
        for (const AssetKey& key : project.folder().modified())
            QVERIFY(reopened.folder().copyOf(key) == project.folder().copyOf(key));
        QVERIFY(!failureOf([&] { recoverFrom(journal.substr(0, 90), reopened.folder()); }).empty());
        FOE_CONTAINS(failureOf([&] { recoverFrom("{}", reopened.folder()); }), "journal");
    }
};

FOE_TEST(OutsideChangesTest)
#include "outside_changes_test.moc"
