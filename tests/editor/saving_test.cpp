#include "balance/batch.h"
#include "project/asset_file.h"
#include "project/editing.h"
#include "project/fight_request.h"
#include "support/fixtures.h"
#include "support/german_locale.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

using Files = std::map<std::string, std::string>;

/// "FILE: LINE" for each line that differs between two snapshots.
std::string changedLines(const Files& before, const Files& after) {
    std::string changes = before.size() == after.size() ? "" : "The files differ.";
    for (const auto& [file, bytes] : after) {
        const QList<QByteArray> was = QByteArray::fromStdString(before.at(file)).split('\n');
        const QList<QByteArray> now = QByteArray::fromStdString(bytes).split('\n');
        for (qsizetype i = 0; i < std::max(was.size(), now.size()); ++i) {
            if (was.value(i) != now.value(i))
                changes += file + ": " + now.value(i).trimmed().toStdString();
        }
    }
    return changes;
}

/// All that comes of loading, editing, saving, exporting and simulating the sample.
Files fruitsOfADaysWork() {
    const ScratchProject scratch;
    Project project(scratch.path());
    edit(project, "profiles/balanced", "weights.damage", "1.25");
    edit(project, "units/knight", "attributes.hp", "'1234.5 / 8.25'");
    edit(project, "statuses/stunned", "duration", "'4.5s'");
    project.save();
    Files files = scratch.snapshot();
    const Project reopened(scratch.path());
    files["pack"] = reopened.pack()->save();
    files["hash"] = hashText(runBatch(prepareFight(reopened, {"mirror"}), {.battles = 5}).hash);
    return files;
}

}  // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void savingChangesNoByteAndOneWeightChangesOneLine() {
        const ScratchProject scratch;
        scratch.write("units/by_hand.json", "{\"level\":2.0,   \"name\":\"Odd\"}");
        const Files before = scratch.snapshot();
        Project project(scratch.path());
        edit(project, "units/by_hand", "level", "3");
        edit(project, "units/by_hand", "level", "2");
        project.save();
        QVERIFY(scratch.snapshot() == before);
        edit(project, "profiles/balanced", "weights.damage", "1.25");
        project.save();
        QCOMPARE(changedLines(before, scratch.snapshot()),
                 "profiles/balanced.json: \"damage\": 1.25,");
        QVERIFY(!project.folder().isModified());
    }

    void unknownKeysAreKeptWithAWarning() {
        const ScratchProject scratch;
        scratch.write(
            "profiles/x.json",
            writeJson(json(
                "{'$schema': 's', 'ours': {'id': 9007199254740993}, 'weights': {'damge': 2}}")));
        Project project(scratch.path());
        QVERIFY(!hasErrors(project.problems()));
        FOE_CONTAINS(describe(project.problems()), "Did you mean \"damage\"?");
        edit(project, "profiles/x", "weights.kill", "3");
        project.save();
        QCOMPARE(scratch.read("profiles/x.json"),
                 writeJson(json("{'$schema': 's', 'format_version': 1, 'weights': {'kill': 3, "
                                "'damge': 2}, 'ours': {'id': 9007199254740993}}")));
    }

    void aBrokenFileIsNeverOverwritten() {
        const ScratchProject scratch;
        scratch.write("units/goblin.json", "{ half an edit");
        Project project(scratch.path());
        const AssetKey key = parseKey("units/goblin");
        FOE_CONTAINS(failureOf([&] { project.apply({{key, Value::object()}}); }), "left as it is");
        FOE_CONTAINS(failureOf([&] { project.apply({{key, std::nullopt}}); }), "left as it is");
        edit(project, "units/knight", "level", "2");
        project.save();
        QCOMPARE(scratch.read("units/goblin.json"), "{ half an edit");
    }

    void aFailedSaveWritesNothingAndKeepsTheEdits() {
        const ScratchProject scratch("empty");
        Project project(scratch.path());
        edit(project, "profiles/balanced", "weights.damage", "2");
        project.apply({{parseKey("items/rope"), json("{'name': 'Cord'}")}});
        // Unlike permissions, a file where a folder must go stops the superuser too.
        scratch.write("items", "in the way");
        const Files before = scratch.snapshot();
        FOE_CONTAINS(failureOf([&] { project.save(); }), "items/rope.json: It cannot be written");
        QVERIFY(scratch.snapshot() == before && project.folder().isModified());

        std::filesystem::remove(scratch.path() / "items");
        project.save();
        const Project reopened(scratch.path());
        QCOMPARE(reopened.assets().items.at("rope").name, "Cord");
        QCOMPARE(reopened.assets().profiles.at("balanced").weights.damage.at(0), 2.0);
    }

    void aChangeFromOutsideIsNoticedBeforeSaving() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "units/knight", "level", "2");
        edit(project, "units/mage", "level", "2");
        scratch.write("units/mage.json", "{}");
        QVERIFY(project.folder().changedOutside() == std::vector{parseKey("units/mage")});
    }

    void aGermanLocaleChangesNoByte() {
        const Files expected = fruitsOfADaysWork();
        FOE_CONTAINS(expected.at("pack"), "\"damage\": 1.25,");

        const GermanLocale german;
        QVERIFY(german.isInForce());
        QVERIFY(fruitsOfADaysWork() == expected);
    }

    void aProfileFollowsItsBaseUntilItSetsAValue() {
        const ScratchProject scratch;
        Project project(scratch.path());
        const AssetKey mine = parseKey("profiles/mine");
        project.apply({{mine, newAsset(project, mine, "aggressive")}});
        QVERIFY(!isReadyMade(project.assets(), mine));
        edit(project, "profiles/balanced", "weights.distance", "-2");
        QCOMPARE(valueOf(project, mine, "weights.distance").number(), -2.0);
        edit(project, "profiles/mine", "weights.distance", "5");
        QCOMPARE(valueOf(project, mine, "weights.distance").number(), 5.0);
        edit(project, "profiles/mine", "weights.distance", "null");
        QVERIFY(*project.folder().body(mine) == json("{'name': 'Mine', 'base': 'aggressive'}"));
    }

    void editingACopyLeavesTheOriginal() {
        const ScratchProject scratch;
        Project project(scratch.path());
        const AssetKey copy = parseKey("profiles/copy");
        const Scalar original = project.assets().profiles.at("raider").weights.kill;
        project.apply({{copy, newAsset(project, copy, "raider")}});
        QVERIFY(project.assets().profiles.at("copy").weights.kill == original);
        edit(project, "profiles/copy", "weights.kill", "{'curve': 'steps', 'keys': [[0, 9]]}");
        QVERIFY(project.assets().profiles.at("raider").weights.kill == original);
        FOE_CONTAINS(failureOf([&] { newAsset(project, parseKey("profiles/Raider"), ""); }),
                     "exists already");
        QCOMPARE(freeId(project, AssetKind::Profile, "Raider"), "raider_2");
    }

    void aListIsEditedByPosition() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "units/mage", "abilities.3", "'mend'");
        edit(project, "units/mage", "abilities.0", "null");
        QVERIFY(valueOf(project, parseKey("units/mage"), "abilities") ==
                json("['firebolt', 'frost_wave', 'mend']"));
        FOE_CONTAINS(failureOf([&] { edit(project, "units/mage", "abilities.4", "'mend'"); }),
                     "no such entry");
    }

    void aFileKeepsItsWindowsLineEndings() {
        const ScratchProject scratch;
        scratch.write("statuses/stunned.json",
                      "{\r\n  \"format_version\": 1,\r\n  \"duration\": 1\r\n}\r\n");
        Project project(scratch.path());
        edit(project, "statuses/stunned", "duration", "2");
        project.save();
        QCOMPARE(scratch.read("statuses/stunned.json"),
                 "{\r\n  \"format_version\": 1,\r\n  \"duration\": 2\r\n}\r\n");
    }

    void aSaveClearsWhatAKilledOneLeftLongAgo() {
        const ScratchProject scratch;
        const auto old = scratch.path() / "units/.foecraft-old.tmp";
        scratch.write("units/.foecraft-old.tmp", "");
        scratch.write("units/.foecraft-new.tmp", "");
        last_write_time(old, last_write_time(old) - std::chrono::hours(48));
        Project project(scratch.path());
        edit(project, "units/wolf", "level", "2");
        project.save();
        QVERIFY(!exists(old));
        QVERIFY(exists(scratch.path() / "units/.foecraft-new.tmp"));
    }
};

FOE_TEST(SavingTest)
#include "saving_test.moc"
