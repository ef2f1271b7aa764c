#include "project/renaming.h"

#include "project/editing.h"
#include "project/fight_request.h"
#include "support/command_line.h"
#include "support/fixtures.h"
#include "support/own_options.h"
#include "support/scratch_project.h"

using namespace foe;
using namespace foe::test;

namespace {

void renameIn(Project& project, const std::string& asset, const std::string& id) {
    project.apply(renamed(project, parseKey(asset), id));
}

std::string valueIn(const Project& project, const std::string& asset, const std::string& path) {
    return writeJsonLine(valueOf(project, parseKey(asset), path));
}

}  // namespace

class RenamingTest : public QObject {
    Q_OBJECT

private slots:
    void aPhaseAUnitAndAProfileFollowTheirProfile() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "profiles/schemer", "phases",
             "[{'id': 'p', 'turn': 2, 'then': {'profile': 'raider', 'banner': 'raider'}}]");
        edit(project, "profiles/schemer", "base", "'raider'");
        renameIn(project, "profiles/raider", "marauder");
        QCOMPARE(valueIn(project, "profiles/schemer", "phases.0.then.profile") +
                     valueIn(project, "profiles/schemer", "base") +
                     valueIn(project, "units/goblin", "profile"),
                 "\"marauder\"\"marauder\"\"marauder\"");
        QCOMPARE(valueIn(project, "profiles/schemer", "phases.0.then.banner"), "\"raider\"");
    }

    void everyAssetOfTheSampleCanBeRenamedWithoutAProblem() {
        const ScratchProject scratch;
        Project project(scratch.path());
        for (const AssetKey& key : project.folder().keys()) {
            if (key == settingsKey()) continue;
            project.apply(renamed(project, key, "new_" + key.id));
            QCOMPARE(keyText(key) + describe(project.problems()), keyText(key));
        }
    }

    void aStatusFollowsWithinFormulasAndATagDoesNot() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "abilities/spark", "effects.0.amount",
             "'b.has(`burning`) + a.has( `burning` ) + b.is(`burning`)'");
        renameIn(project, "statuses/burning", "burning_up");
        QCOMPARE(valueIn(project, "abilities/spark", "effects.0.amount"),
                 "\"b.has('burning_up') + a.has( 'burning_up' ) + b.is('burning')\"");
    }

    void theSameIdChangesNothingAClashIsRefusedAndCaseAloneWorks() {
        const ScratchProject scratch;
        Project project(scratch.path());
        QVERIFY(renamed(project, parseKey("profiles/raider"), "raider").empty());
        for (const char* taken : {"schemer", "SCHEMER"})
            FOE_CONTAINS(failureOf([&] { renameIn(project, "profiles/raider", taken); }),
                         "profiles/schemer.json: It exists already");
        QVERIFY(!failureOf([&] { renameIn(project, "profiles/raider", "../out"); }).empty());
        QVERIFY(!project.folder().isModified());
        renameIn(project, "profiles/raider", "Raider");
        project.save();
        QVERIFY(scratch.snapshot().contains("profiles/Raider.json") &&
                !scratch.snapshot().contains("profiles/raider.json"));
        QCOMPARE(describe(Project(scratch.path()).problems()), "");
    }

    void aGameStillFindsAnAssetByItsOldIds() {
        const ScratchProject scratch;
        Project project(scratch.path());
        renameIn(project, "profiles/raider", "second");
        renameIn(project, "profiles/second", "third");
        project.apply(
            {{parseKey("profiles/copy"), newAsset(project, parseKey("profiles/copy"), "third")}});
        const PackPtr pack = *Pack::load(project.pack()->save());
        for (const char* id : {"raider", "second", "third"})
            QCOMPARE(pack->ids(Domain::Profile).at(pack->indexOf(Domain::Profile, id)), "third");
        renameIn(project, "profiles/third", "raider");
        QCOMPARE(valueIn(project, "profiles/raider", "aliases"), "[\"second\", \"third\"]");
    }

    void aRuleStillNamesAGamesOwnOptionByTheOldId() {
        const PackPtr pack = packOf(
            "'abilities': {'flame': {'aliases': ['bolt']}}, 'profiles': {'p': {'rules': [{'id': "
            "'r', 'abilities': ['flame']}]}}");
        OwnGame game;
        game.offer("slash", {{3, 30}});
        game.offer("bolt", {{3, 1}});
        QCOMPARE(Brain(*pack).decide(game.situation, mindOf(*pack, "p"), 1).option, 2U);
    }

    void theCommandNamesTheFilesThatFollow() {
        const ScratchProject scratch;
        const std::string folder = scratch.path().string();
        QCOMPARE(
            writeJsonLine(answerTo({"rename", folder, "profiles/raider", "marauder"})["updated"]),
            "[\"units/goblin.json\", \"units/goblin_runt.json\"]");
        FOE_CONTAINS(errorOf({"rename", folder, "profiles/raider", "x"}), "There is no profile");
        FOE_CONTAINS(errorOf({"rename", folder, "project", "x"}), "have no id");
    }
};

FOE_TEST(RenamingTest)
#include "renaming_test.moc"
