#include "project/debugging.h"
#include "project/editing.h"
#include "project/fight_request.h"
#include "project/own_rules.h"
#include "project/renaming.h"
#include "support/logs.h"
#include "support/plain_profile.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

std::string verdictsOf(const Project& project) {
    std::string told;
    for (const PinTrial& trial : pinTrialsOf(project)) {
        if (const PinVerdict verdict = trial.run(); !verdict.holds)
            told += trial.id + ": " + verdict.message + "\n";
    }
    return told;
}

void pinChoice(Project& project, const Step& step, const std::string& id) {
    applyIfSound(
        project,
        withPin(project, id, pinOf(step, wishOf(step, step.chosen()->intent), Expectation::Must)));
}

}  // namespace

class PinsTest : public QObject {
    Q_OBJECT

private slots:
    void whateverAUnitDidHoldsAsAPinAfterSavingInEveryMode() {
        const ScratchProject scratch;
        Project project(scratch.path());
        for (const Mode mode : {Mode::Turn, Mode::Atb, Mode::Grid, Mode::Free, Mode::Action}) {
            const LogPtr log =
                simulatedLog(prepareFight(project, {.encounter = "ashen_court", .mode = mode}));
            for (std::uint64_t number = 1; number <= log->decisionCount();
                 number += std::uint64_t{mode == Mode::Action ? 10U : 1U} * (100 / scaled(100) + 1))
                pinChoice(project, log->step(number), freeId(project, AssetKind::Pin, "pin"));
        }
        project.save();
        const Project reopened(scratch.path());
        QVERIFY(reopened.assets().pins.size() > 15 && reopened.problems().empty());
        QCOMPARE(verdictsOf(reopened), "");
        QVERIFY(scratch.read("pins/pin.json").find("\"score\"") == std::string::npos);
        QVERIFY(reopened.pack()->save() == sampleFight().pack->save());
    }

    void mustAndNeverBreakWhenTheProfileChanges() {
        CGame game(*ownPack(""));
        const Step step = logOfPlay(game, [&] { game.decide(); })->step(1);
        const Pin must = pinOf(step, {ActionKind::Ability, "bolt", 2}, Expectation::Must);
        const Pin never = pinOf(step, {ActionKind::Ability, "slash"}, Expectation::Never);
        QCOMPARE(must.name, "Medic: must Bolt → Mage");
        QVERIFY(check(must, step.pack, {}).holds && check(never, step.pack, {}).holds);
        const PinVerdict healing = check(must, ownPack("'weights': {'healing': 9}"), {});
        QVERIFY(!healing.holds);
        QCOMPARE(healing.message,
                 "Medic must do Bolt → Mage, but its first choice is Mend → Brute.");
        const PackPtr clumsy = ownPack("'knobs': {'decision_quality': 0}");
        QVERIFY(check(must, clumsy, {}).holds && !check(never, clumsy, {}).holds);
        FOE_CONTAINS(check(must, ownPack("'policy': 'mine'"), {}).message,
                     "checked without the policy \"mine\"");
    }

    void aPinFollowsRenamesAndEditsOfItsAssets() {
        const ScratchProject scratch;
        Project project(scratch.path());
        const LogPtr log = simulatedLog(prepareFight(
            project, {.encounter = "mirror", .enemyProfile = "raider", .intelligence = 1}));
        const Step step =
            log->step(log->find({.text = "enemy rogue daggers"}, 1, log->decisionCount()).at(0));
        pinChoice(project, step, "p");
        const std::string ability = project.assets().pins.at("p").ability;
        for (const auto& [asset, id] :
             {std::pair<std::string, std::string>{"profiles/raider", "marauder"},
              {"units/rogue", "thief"},
              {"abilities/" + ability, "trick"}})
            project.apply(renamed(project, parseKey(asset), id));
        const std::string stored = writeJsonLine(*project.folder().body({AssetKind::Pin, "p"}));
        for (const char* id : {"\"marauder\"", "\"thief\"", "\"trick\""}) FOE_CONTAINS(stored, id);
        QCOMPARE(describe(project.problems()) + verdictsOf(project), "");
        edit(project, "units/thief", "abilities", "['strike']");
        FOE_CONTAINS(verdictsOf(project), "but its first choice is");
        project.apply({{{AssetKind::Profile, "marauder"}, std::nullopt}});
        FOE_CONTAINS(verdictsOf(project), "cannot be run");
    }

    void aDamagedPinIsBrokenWithItsPlace() {
        const ScratchProject scratch;
        for (const auto& [situation, message] :
             {std::pair{R"({"actor": 1, "units": [{"id": 1, "unit": "rogue", "hp": "x"}]})",
                        "situation.units.0.hp"},
              {R"({"actor": 7, "units": [{"id": 1, "unit": "rogue"}]})", "actor"},
              {R"({"actor": 1, "units": [{"id": 1, "hp": 1}]})", "no profile"},
              {"{}", "no situation"}}) {
            scratch.write("pins/p.json",
                          R"({"action": "wait", "situation": )" + std::string(situation) + "}");
            FOE_CONTAINS(verdictsOf(Project(scratch.path())), message);
        }
    }

    void aFlipOnAReadyStyleGoesToACopyThatOnlyTheActorsAssetTakes() {
        const ScratchProject scratch;
        Project project(scratch.path());
        const Step step = simulatedLog(prepareFight(project, {"mirror"}))->step(1);
        const Step named = simulatedLog(prepareFight(project, {.encounter = "mirror",
                                                               .enemyProfile = "medic",
                                                               .partyProfile = "medic"}))
                               ->step(1);
        QCOMPARE(
            withFlip(project, dilemmaIn(project, named), {"weights.healing", 3}).changes.size(),
            1U);
        const AppliedFlip applied =
            withFlip(project, dilemmaIn(project, step), {"weights.healing", 3});
        applyIfSound(project, applied.changes);
        QVERIFY(applied.profile == "my_balanced" && applied.changes.size() == 2);
        QCOMPARE(project.assets().profiles.at("balanced").weights.healing.at(1), 1);
        const Dilemma now = dilemmaIn(project, step);
        QCOMPARE(now.pack->profile(now.actor().mind.profile).weights.healing.at(1), 3);
    }

    void aWeightWithNoInputSaysWhy() {
        QCOMPARE(whyUnfed({}, "weights.cover"), "");
        FOE_CONTAINS(whyUnfed({.enabled = true}, "weights.cover"), "gives no cover");
        QCOMPARE(whyUnfed({.enabled = true, .cover = true}, "weights.cover") +
                     whyUnfed({.enabled = true}, "weights.damage"),
                 "");
    }
};

FOE_TEST(PinsTest)
#include "pins_test.moc"
