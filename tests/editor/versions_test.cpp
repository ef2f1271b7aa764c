#include "project/renaming.h"
#include "support/fixtures.h"
#include "support/sheets.h"
#include "support/test.h"
#include "versions/project_diff.h"

using namespace foe;
using namespace foe::test;

namespace {

std::string wordsFor(const std::vector<AssetChange>& changes) {
    std::string text;
    for (const AssetChange& change : changes) {
        text += change.title + " " + "+->~?"[static_cast<int>(change.how)] + "\n";
        for (const AssetChange::Line& line : change.lines) text += " " + line.text + "\n";
    }
    return text;
}

std::string conflictText(const std::string& middle, const std::string& theirLabel) {
    return "{\r\n<<<<<<< HEAD\r\n\"size\": 2,\r\n" + middle +
           "=======\r\n\"size\": 3, // theirs\r\n>>>>>>> " + theirLabel +
           "\r\n\"level\": 4\r\n}\r\n";
}

}  // namespace

class VersionsTest : public QObject {
    Q_OBJECT

private slots:
    void aDiffSpeaksOfWhatADesignerChangedAndNotOfWhatFollows() {
        SheetBench bench("sample");
        const Project older = bench.project;
        QCOMPARE(wordsFor(assetChangesOf(older, bench.project)), "");
        bench.project.apply(renamed(bench.project, parseKey("abilities/strike"), "slash"));
        bench.set("units/goblin", "attributes.def", 11);
        bench.set("units/goblin", "speed", 6);
        bench.set("units/goblin", "abilities", json("['slash', 'bite']"));
        bench.set("profiles/queens_guard", "rules.0.bonus", json("[0, 0.4]"));
        bench.set("profiles/queens_guard", "rules.1",
                  json("{'id': 'stay', 'effect': 'forbid', 'action': 'flee'}"));
        bench.project.apply({{parseKey("items/tonic"), Value::object()},
                             {parseKey("encounters/crypt"), std::nullopt}});
        QCOMPARE(wordsFor(assetChangesOf(older, bench.project)),
                 "Profile Queen's guard ~\n"
                 " Rules › Hold the line › Bonus: 0.1 → 0 to 0.4\n"
                 " Rules › Stay: added (always, at any intelligence, forbid fleeing)\n"
                 "Unit Goblin ~\n"
                 " Move speed: 4.5 → 6 m a turn\n"
                 " Attributes › Defence: 8 → 11\n"
                 " Abilities › Throwing knife: removed\n"
                 " Abilities › Bite: added\n"
                 "Ability Strike >\nItem Tonic +\nEncounter Crypt -\n");
    }

    void anEncounterThatIsTouchedShiftsAndOthersDoNot() {
        SheetBench bench;
        bench.import("id,hp,atk\nhero,20,5\nrat,5,1\nogre,5,1\n");
        for (const char* enemy : {"rat", "ogre"})
            bench.import(std::string("id,party,enemies\n") + enemy + "s,hero," + enemy + " x2\n",
                         {}, "encounters.csv");
        const Project older = bench.project;
        bench.import("id,hp,atk\nogre,500,50\n");
        const std::vector<WinRateShift> shifts =
            winRateShiftsOf(older, bench.project, {.battles = 50});
        QCOMPARE(shifts.size(), 2U);
        QVERIFY(shifts[0].id == "ogres" && shifts[0].before == 0 && shifts[0].after == 1);
        QVERIFY(shifts[0].shift->value == 1 && shifts[0].shift->significant());
        QVERIFY(shifts[1].after == 0 && shifts[1].shift == (Difference{0, 0, 0}));
        bench.set("units/ogre", "attributes.hp", 0);
        FOE_CONTAINS(winRateShiftsOf(older, bench.project, {.battles = 1}).front().fault,
                     "cannot be played in the newer copy");
    }

    void takingOneSideThroughoutGivesThatSide() {
        const SheetBench bench("sample");
        const std::vector<AssetKey> keys = bench.project.folder().keys();
        for (std::size_t i = 1; i < keys.size(); ++i) {
            if (keys[i].kind != keys[i - 1].kind) continue;
            const Value& first = *bench.project.folder().body(keys[i - 1]);
            const Value& second = *bench.project.folder().body(keys[i]);
            for (const Version side : {Version::First, Version::Second}) {
                const Value merged =
                    mergeFields(bench.project.assets(), keys[i].kind, first, second, {},
                                [&](const FieldDifference&) { return side; });
                QVERIFY2(merged == (side == Version::First ? first : second), keys[i].id.c_str());
            }
        }
    }

    void entriesThatBothAddedCanBothStay() {
        const Value merged =
            mergeFields({}, AssetKind::Unit, json("{'abilities': ['a', 'b', 'z']}"),
                        json("{'abilities': ['a', 'c', 'z']}"), {}, [](const FieldDifference& one) {
                            return one.first.isNull() ? Version::Second : Version::First;
                        });
        QCOMPARE(merged, json("{'abilities': ['a', 'b', 'c', 'z']}"));
    }

    void whatTwoPeopleAddedInOnePlaceStaysApart() {
        const auto merged = [](AssetKind kind, const char* base, const char* mine,
                               const char* theirs) {
            return mergeFields({}, kind, json(mine),
                               withTwinsApart(kind, json(mine), json(theirs), json(base)),
                               json(base), [](const FieldDifference& one) {
                                   return one.base == one.first ? Version::Second : Version::First;
                               });
        };
        QCOMPARE(
            merged(AssetKind::Profile, "{}", "{'rules': [{'id': 'rule_1', 'abilities': ['hex']}]}",
                   "{'rules': [{'id': 'rule_1', 'abilities': ['mend']}]}"),
            json("{'rules': [{'id': 'rule_1_2', 'abilities': ['mend']}, {'id': 'rule_1', "
                 "'abilities': ['hex']}]}"));
        QCOMPARE(
            merged(AssetKind::Ability, "{'effects': [{}]}", "{'effects': [{}, {'kind': 'push'}]}",
                   "{'effects': [{'power': 2}, {'power': 3}]}"),
            json("{'effects': [{'power': 2}, {'kind': 'push'}, {'power': 3}]}"));
    }

    void aConflictIsSplitAndSavedOverOnlyOnceSettled() {
        SheetBench bench;
        const AssetKey key = parseKey("units/imp");
        for (const auto& [label, mine] :
             {std::pair{"Stashed changes", 3}, {"1a2b3c4 (Grow the imp)", 3}, {"feature", 2}}) {
            bench.scratch.write("units/imp.json",
                                conflictText("||||||| base\r\n\"size\": 1,\r\n", label));
            bench.project = Project(bench.scratch.path());
            const Conflict& conflict = *bench.project.folder().conflict(key);
            QVERIFY(conflict.mine["size"] == mine && conflict.theirs["size"] == 5 - mine);
            QCOMPARE(conflict.base, json("{'size': 1, 'level': 4}"));
        }
        FOE_CONTAINS(describe(bench.project.problems()), "units/imp.json:2: It has a git conflict");
        bench.project.restore({{key, json("{'size': 5}")}});
        QVERIFY_THROWS_EXCEPTION(Failure, bench.project.save());
        bench.project.settle(key, true);
        bench.project.save();
        QCOMPARE(bench.scratch.read("units/imp.json"),
                 "{\r\n  \"format_version\": 1,\r\n  \"size\": 5 // theirs\r\n}\r\n");

        bench.scratch.write("units/imp.json", conflictText("oops\r\n", "feature"));
        FOE_CONTAINS(describe(Project(bench.scratch.path()).problems()),
                     "your side cannot be read");
    }
};

FOE_TEST(VersionsTest)
#include "versions_test.moc"
