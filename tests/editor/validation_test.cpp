#include "base/text.h"
#include "project/asset_file.h"
#include "project/editing.h"
#include "project/fight_request.h"
#include "support/fixtures.h"
#include "support/property.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The problems of the sample once a file holds some JSON, written with ' for ".
std::string problemsWith(const std::string& file, std::string text) {
    std::ranges::replace(text, '\'', '"');
    const ScratchProject scratch;
    scratch.write(file, text);
    return describe(Project(scratch.path()).problems());
}

std::string failureOpening(const Value& settings) {
    const ScratchProject scratch("empty");
    scratch.write("project.json", writeJson(settings));
    return failureOf([&] { const Project project(scratch.path()); });
}

std::string failureLoading(const std::string& bytes) {
    return describe(Pack::load(bytes).problems());
}

/// Edits that break and mend each other: an asset, and a path and a value; or else a whole body.
std::vector<std::array<std::string, 3>> tangledEdits() {
    return {{"units/knight", "attributes.hp", "'level - 3'"},
            {"units/knight", "level", "5"},
            {"encounters/mirror", "party.0.level", "2"},
            {"units/knight", "", "null"},
            {"units/knight", "", "{}"},
            {"statuses/bleeding", "", "null"},
            {"statuses/bleeding", "", "{}"},
            {"profiles/balanced", "base", "'raider'"},
            {"profiles/balanced", "base", "null"},
            {"profiles/balanced", "weights.kill", "5000"},
            {"profiles/aggressive", "weights.damage", "'high'"},
            {"profiles/aggressive", "", "null"},
            {"profiles/aggressive", "", "{'weights': {'cost': 3}}"},
            {"abilities/strike", "sequence.0.ability", "'smite'"},
            {"abilities/smite", "sequence.0.ability", "'spark'"},
            {"abilities/smite", "hits", "100"},
            {"rulesets/emberfall", "attributes.0.id", "'might'"},
            {"rulesets/other", "", "{}"},
            {"project", "ruleset", "'other'"},
            {"project", "ruleset", "'emberfall'"}};
}

std::string stateOf(const Project& project) {
    Problems problems = project.problems();
    for (Problem& problem : problems) problem.line = 0;
    std::string state = describe(problems);
    for (const AssetKey& key : project.folder().keys()) {
        state += writeJsonLine(project.effective(key));
        for (const AssetKey& user : project.usersOf(key)) state += keyText(user);
    }
    return state;
}

}  // namespace

class ValidationTest : public QObject {
    Q_OBJECT

private slots:
    void malformedJsonGivesTheFileThePlaceAndTheCause() {
        const std::string problems = problemsWith("units/goblin.json", "{\n  'level':\n}");
        FOE_CONTAINS(problems, "units/goblin.json:3:1: Not valid JSON: unexpected '}'");
        QVERIFY2(problems.find('\n') == std::string::npos, "Its users must not report it too.");
    }

    void aWrongTypeGivesTheFileThePlaceAndTheCause() {
        QCOMPARE(problemsWith("units/x.json", "{\n'level': 'high'}"),
                 "units/x.json:2: level: Expected a whole number, but found the text \"high\".");
    }

    void aMissingReferenceGivesTheFileThePlaceAndTheCause() {
        QCOMPARE(problemsWith("units/x.json", "{'abilities': [\n'strike',\n'fierbolt']}"),
                 "units/x.json:3: abilities.1: There is no ability \"fierbolt\". Did you mean "
                 "\"firebolt\"?");
    }

    void aBadFormulaGivesTheFileThePlaceAndTheCause() {
        QCOMPARE(problemsWith("abilities/x.json", "{'effects': [{\n'amount': '2 * a.atkk'}]}"),
                 "abilities/x.json:2: effects.0.amount: In the formula, column 7: unknown "
                 "attribute \"atkk\". Did you mean \"atk\"?");
    }

    void aFileThatIsNoObjectIsNotBlamedOnAField() {
        QCOMPARE(problemsWith("units/x.json", "[]"),
                 "units/x.json: This is not a Foecraft asset. Expected an object in { }, but found "
                 "a list.");
    }

    void aNumberOutOfRangeIsOneProblem() {
        QCOMPARE(problemsWith("statuses/x.json", "{'duration': 1e12}"),
                 "statuses/x.json:1: duration: 1000000000000 is out of range. Use 0 to 1000000.");
    }

    void faultsAcrossFieldsAreFound() {
        FOE_CONTAINS(problemsWith("profiles/aggressive.json", "{'base': 'raider'}"),
                     "cycle: aggressive -> raider -> aggressive");
        FOE_CONTAINS(problemsWith("profiles/x.json", "{'base': 'x'}"), "cycle: x -> x");
        FOE_CONTAINS(problemsWith("abilities/x.json", "{'sequence': [{'ability': 'x'}]}"),
                     "a sequence of its own");
        FOE_CONTAINS(problemsWith("units/x.json", "{'attributes': {'hp': 'level - 1'}}"),
                     "HP is 0 at level 1");
        FOE_CONTAINS(problemsWith("rulesets/x.json", "{'attributes': [{'id': 'hp'}]}"),
                     "already in use");
    }

    void tooNewTooOldAndNotOursAreToldApart() {
        const auto header = [](const char* format, int version) {
            return Value::object({{"format", format}, {"format_version", version}});
        };
        FOE_CONTAINS(failureOpening(header("foecraft.project", 2)), "too new");
        FOE_CONTAINS(failureOpening(header("foecraft.project", 0)), "too old");
        FOE_CONTAINS(failureOpening(header("other.tool", 1)), "not a Foecraft project");
        FOE_CONTAINS(failureOpening(Value::list()), "not a Foecraft project");
        FOE_CONTAINS(failureLoading(writeJson(header("foecraft.pack", 2))), "too new");
        FOE_CONTAINS(failureLoading(writeJson(header("foecraft.pack", 0))), "too old");
        FOE_CONTAINS(failureLoading(writeJson(header("foecraft.project", 1))),
                     "not a Foecraft pack");
        FOE_CONTAINS(failureLoading(packOf("")->save().substr(0, 200)), "damaged");
        FOE_CONTAINS(problemsWith("units/x.json", "{'format_version': 2}"), "too new");
    }

    void anOversizedAssetNamesTheLimit() {
        FOE_CONTAINS(problemsWith("units/x.json", "{}" + std::string(16U << 20U, ' ')), "16 MiB");
    }

    void oneBrokenFileBlocksOnlyTheFightsThatNeedIt() {
        const ScratchProject scratch;
        scratch.write("units/goblin.json", "{ half an edit");
        const Project project(scratch.path());
        QCOMPARE(prepareFight(project, {"mirror"}).opening.units.size(), 8U);
        FOE_CONTAINS(failureOf([&] { prepareFight(project, {.enemies = {{"goblin"}}}); }),
                     "units/goblin.json:1:3");
        FOE_CONTAINS(failureOf([&] { project.pack(); }), "units/goblin.json:1:3");
    }

    void validatingAfterEditsEqualsOpeningAfresh() {
        const auto edits = tangledEdits();
        const ScratchProject original;
        const Project opened(original.path());
        const auto files = original.snapshot();
        QVERIFY(alwaysHolds([&] {
            Project project = opened;
            for (int count = *rc::gen::inRange(1, 12); count > 0; --count) {
                const auto chosen = *rc::gen::elementOf(edits);
                const auto& [asset, path, value] = chosen;
                if (path.empty()) {
                    project.apply({{parseKey(asset),
                                    value == "null" ? std::nullopt : std::optional(json(value))}});
                } else if (project.folder().contains(parseKey(asset))) {
                    edit(project, asset, path, value);
                }
            }
            const std::string state = stateOf(project);
            project.save();
            const std::string fresh = stateOf(Project(original.path()));
            std::filesystem::remove(original.path() / "rulesets/other.json");
            for (const auto& [file, bytes] : files) {
                if (original.read(file) != bytes) original.write(file, bytes);
            }
            RC_ASSERT(state == fresh);
        }));
    }

    void filesThatWillNotWorkAsAssetsAreNamed() {
        const ScratchProject scratch;
        for (const char* file : {"units/Mage.json", "units/new.JSON", "units/sub/rat.json"})
            scratch.write(file, "{}");
        const std::string problems = describe(Project(scratch.path()).problems());
        FOE_CONTAINS(problems, "units/mage.json differs from another file only in case");
        FOE_CONTAINS(problems, "units/new.JSON is not read");
        FOE_CONTAINS(problems, "units/sub is a folder");
    }

    void aWeightOnATagThatNoAbilityHasIsAWarningUntilOneDoes() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "profiles/raider", "weights.tags.magicl", "1");
        FOE_CONTAINS(describe(project.problems()), "Did you mean \"magical\"?");
        edit(project, "abilities/spark", "tags.1", "'magicl'");
        QCOMPARE(describe(project.problems()), "");
    }

    void anAttributeThatAUnitLeavesOutHasTheRulesetsDefault() {
        const ScratchProject scratch;
        QCOMPARE(
            valueOf(Project(scratch.path()), {AssetKind::Unit, "wolf"}, "attributes.mag").number(),
            10);
    }

    void anIdHoldsNothingInvisible() {
        QVERIFY(idFault("wolf\u200B").has_value());
        QCOMPARE(idFromName("Dire\u00A0Wolf\u2019s \u72FC"), "dire_wolf_s_\u72FC");
    }

    void aCycleOfSummonsIsNamedAsSoonAsADistantEditClosesIt() {
        const ScratchProject scratch("empty");
        Project project(scratch.path());
        project.apply({{parseKey("units/lich"), json("{'profile': 'summoner-lord'}")}});
        QCOMPARE(describe(project.problems()), "");
        edit(project, "abilities/boss_call_thralls", "effects.0.summon.unit", "'lich'");
        FOE_CONTAINS(describe(project.problemsOf(parseKey("units/lich"))), "lich -> lich");
    }
};

FOE_TEST(ValidationTest)
#include "validation_test.moc"
