#include "support/bout.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A game in which option 2 is right, but only a unit with the knob or the gate is sure to see it.
struct KnobCase {
    std::string key;
    /// The term or the note in which it shows.
    std::string shownAs;
    OwnGame game;
};

std::vector<KnobCase> knobCases() {
    return {
        {"decision_quality", "knobs.decision_quality", slashOrBolt({{4, 35}})},
        {"weakness_knowledge", "knobs.weakness_knowledge",
         slashOrBolt({{.unit = 4, .damage = 40, .weakness = symbolOf("fire"), .plainDamage = 20}})},
        {"danger_awareness", "danger",
         changed(slashOrBolt(), [](OwnGame& game) { game.option(1).danger = 15; })},
        {"focus_fire", "knobs.focus_fire",
         changed(slashOrBolt(), [](OwnGame& game) { game.unit(3).committed = 80; })},
        {"vip_focus", "knobs.vip_focus",
         changed(slashOrBolt(), [](OwnGame& game) { game.unit(4).vip = Vip::Escorted; })},
        {"pact_awareness", "knobs.pact_awareness",
         changed(slashOrBolt(),
                 [](OwnGame& game) {
                     game.situation.units.push_back({.id = 5, .side = 1, .hp = 9, .maxHp = 100});
                     game.situation.pacts = {{5, 4}};
                 })},
        {"charge_interrupt", "knobs.charge_interrupt",
         changed(slashOrBolt({{.unit = 4, .interruptChance = 1}}),
                 [](OwnGame& game) { game.unit(4).charge = Charge{.worth = 40}; })},
        {"resource_management", "knobs.resource_management",
         changed(slashOrBolt({{4, 25}}),
                 [](OwnGame& game) {
                     game.unit(1).hp = 100;
                     game.option(1).scarcity = 1;
                 })},
    };
}

std::vector<KnobCase> gateCases() {
    return {
        {"flanking", "flanking",
         changed(slashOrBolt(), [](OwnGame& game) { game.option(2).flanking = 0.2; })},
        {"protect_support", "protect_support",
         changed(slashOrBolt(),
                 [](OwnGame& game) {
                     game.unit(2).tags = {symbolOf("healer")};
                     game.unit(4).memory.lastTarget = 2;
                 })},
        {"combos", "combo", slashOrBolt({{.unit = 4, .damage = 20, .comboWorth = 20}})},
    };
}

/// The hero takes 20 with a jab. Each test gives it one more ability, and one knob.
Bout boutWith(const std::string& ability, const std::string& knob,
              const std::vector<std::string>& party, const std::vector<std::string>& enemies) {
    const auto profile = [&](const char* value) {
        return plainProfile("'knobs': {'" + knob + "': " + value + "}");
    };
    return {packOf("'rulesets': {'rules': {'guard_damage': 0.25, 'elements': [{'id': 'fire'}]}},"
                   "'profiles': {'dull': " +
                   profile("0") + ", 'half': " + profile("0.5") + ", 'sharp': " + profile("1") +
                   "}, 'statuses': {'poison': {'tick_damage': 25}, 'bond': {},"
                   "'hushed': {'duration': 1, 'blocks': ['magical']}},"
                   "'abilities': {'jab': {'effects': [{'power': 20}]}, 'it': {" +
                   ability +
                   "}, 'doom': {'tags': ['magical'], 'charge_time': 1, 'cooldown': 9, "
                   "'effects': [{'power': 60}]}},"
                   "'units': {'hero': {'attributes': {'hp': 100}, 'abilities': ['jab', 'it']},"
                   "'mage': {'attributes': {'hp': 100}, 'abilities': ['doom']},"
                   "'dummy': {'attributes': {'hp': 100}},"
                   "'straw': {'attributes': {'hp': 100}, 'weaknesses': {'fire': 2}},"
                   "'twin': {'attributes': {'hp': 100}, 'pacts': [{'with': 'twin', "
                   "'status': 'bond'}]}}"),
            party, enemies};
}

constexpr const char* kFeint = "'effects': [{'power': 1}]";

DecisionRecord heroAs(Bout& bout, const std::string& profile, std::uint64_t seed = 1) {
    bout.situation().actor = 1;
    return recordOf(*bout.pack, bout.situation(), mindOf(*bout.pack, profile), seed);
}

double chosenTerm(const DecisionRecord& record, const std::string& name) {
    return termOf(record, choiceOf(record), name);
}

}  // namespace

class KnobsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKnobAndGateHasACase() {
        QCOMPARE(keysIn(knobCases()), keysIn(profilePart("knobs").fields));
        QCOMPARE(keysIn(gateCases()), keysIn(profilePart("gates").fields));
    }

    void eachKnobAloneChangesTheChoiceAndShowsByName() {
        for (const KnobCase& one : knobCases()) {
            bool erred = false;
            bool shown = false;
            for (std::uint64_t seed = 1; seed <= 16; ++seed) {
                const auto at = [&](const char* value) {
                    return decideIn(one.game, "'knobs': {'" + one.key + "': " + value + "}", seed);
                };
                const DecisionRecord dull = at("0");
                const DecisionRecord sharp = at("1");
                QVERIFY2(choiceOf(sharp) == 2, one.key.c_str());
                erred = erred || choiceOf(dull) == 1;
                shown = shown || noteOf(dull, one.shownAs) != noteOf(sharp, one.shownAs) ||
                        termOf(sharp, 1, one.shownAs) < 0 || termOf(sharp, 2, one.shownAs) > 0;
            }
            QVERIFY2(erred, one.key.c_str());
            QVERIFY2(shown, one.key.c_str());
        }
    }

    void eachGateOpensAtItsIntelligenceAndSaysWhenItIsClosed() {
        for (KnobCase& one : gateCases()) {
            const std::string profile =
                "'weights': {'" + one.shownAs + "': 1}, 'gates': {'" + one.key + "': 0.8}";
            one.game.unit(1).mind.intelligence = 0.79;
            const DecisionRecord closed = decideIn(one.game, profile);
            QCOMPARE(choiceOf(closed), 1U);
            FOE_CONTAINS(noteOf(closed, "gates." + one.key), "closed below intelligence 0.8");
            QCOMPARE(closed.notes.size(), 1U);

            one.game.unit(1).mind.intelligence = 0.8;
            const DecisionRecord open = decideIn(one.game, profile);
            QCOMPARE(choiceOf(open), 2U);
            QCOMPARE(termOf(open, 2, one.shownAs), 0.2);
            QVERIFY(open.notes.empty());
        }
    }

    void aSlipIsNotedOnlyWhenTheDrawMissesTheBest() {
        for (std::uint64_t seed = 1; seed <= 16; ++seed) {
            const DecisionRecord record =
                decideIn(slashOrBolt(), "'knobs': {'decision_quality': 0}", seed);
            QCOMPARE(noteOf(record, "knobs.decision_quality"),
                     choiceOf(record) == 1
                         ? ""
                         : "Decision quality: at 0, the draw fell on bolt 4 in place of slash 3.");
        }
    }

    void onlyAFoesWeaknessIsForgotten() {
        const Outcome scorched{
            .unit = 2, .damage = 20, .weakness = symbolOf("fire"), .plainDamage = 10};
        const DecisionRecord record =
            decideIn(slashOrBolt({scorched}), "'knobs': {'weakness_knowledge': 0}");
        QCOMPARE(termOf(record, 2, "damage"), -0.2);
        QVERIFY(record.notes.empty());
    }

    void aWeaknessIsForgottenForAWholeBattleButNotForEveryBattle() {
        Bout bout = boutWith("'effects': [{'power': 15, 'element': 'fire'}]", "weakness_knowledge",
                             {"hero"}, {"straw"});
        QCOMPARE(labelOf(heroAs(bout, "sharp")), "It → Straw");
        FOE_CONTAINS(noteOf(heroAs(bout, "dull"), "knobs.weakness_knowledge"),
                     "forgets what Fire does to Straw");
        constexpr int kBattles = 400;
        double known = 0;
        for (int battle = 0; battle < kBattles; ++battle) {
            bout.situation().battleSeed = battle;
            const std::string first = labelOf(heroAs(bout, "half"));
            known += first == "It → Straw" ? 1 : 0;
            ++bout.situation().turn;
            QCOMPARE(labelOf(heroAs(bout, "half", 2 + battle)), first);
        }
        FOE_COMPARE_NEAR(known / kBattles, 0.5, shareTolerance(0.5, kBattles));
    }

    void aUnitGuardsAgainstAChargeThatItSeesComing() {
        Bout bout = boutWith(kFeint, "danger_awareness", {"hero"}, {"mage"});
        QCOMPARE(labelOf(heroAs(bout, "sharp")), "Jab → Mage");
        bout.act(2, "doom", 1);
        QCOMPARE(labelOf(heroAs(bout, "dull")), "Jab → Mage");
        const DecisionRecord record = heroAs(bout, "sharp");
        QCOMPARE(labelOf(record), "Guard");
        QCOMPARE(chosenTerm(record, "danger"), -0.15);
        QCOMPARE(termOf(record, optionId(symbolOf("jab"), 2), "danger"), -0.6);
    }

    void aFoeThatPoisonWillFellIsLeftToIt() {
        Bout bout = boutWith(kFeint, "focus_fire", {"hero"}, {"dummy", "straw"});
        bout.unit(2).hp = 25;
        bout.unit(2).statuses = {{bout.pack->indexOf(Domain::Status, "poison"), {3}}};
        QCOMPARE(labelOf(heroAs(bout, "dull")), "Jab → Dummy");
        const DecisionRecord record = heroAs(bout, "sharp");
        QCOMPARE(labelOf(record), "Jab → Straw");
        FOE_CONTAINS(noteOf(record, "knobs.focus_fire"), "25 damage that is on its way to Dummy");
    }

    void aFoeThatAnAllysChargeWillFellIsLeftToIt() {
        Bout bout = boutWith(kFeint, "focus_fire", {"hero", "mage"}, {"dummy", "straw"});
        bout.unit(3).hp = 60;
        QCOMPARE(labelOf(heroAs(bout, "sharp")), "Jab → Dummy");
        bout.act(2, "doom", 3);
        QCOMPARE(labelOf(heroAs(bout, "dull")), "Jab → Dummy");
        QCOMPARE(labelOf(heroAs(bout, "sharp")), "Jab → Straw");
    }

    void aSilenceIsWorthTheChargeThatItStops() {
        Bout bout = boutWith("'effects': [{'kind': 'status', 'status': 'hushed', 'chance': 0.5}]",
                             "charge_interrupt", {"hero"}, {"mage"});
        bout.act(2, "doom", 1);
        QCOMPARE(labelOf(heroAs(bout, "dull")), "Jab → Mage");
        const DecisionRecord record = heroAs(bout, "sharp");
        QCOMPARE(labelOf(record), "It → Mage");
        QCOMPARE(chosenTerm(record, "knobs.charge_interrupt"), 0.5 * 0.6);
    }

    void aPactDrawsFireUntilItIsBroken() {
        Bout bout = boutWith(kFeint, "pact_awareness", {"hero"}, {"dummy", "twin", "twin"});
        QCOMPARE(labelOf(heroAs(bout, "dull")), "Jab → Dummy");
        QCOMPARE(labelOf(heroAs(bout, "sharp")), "Jab → Twin 1");
        bout.unit(4).hp = 0;
        QCOMPARE(labelOf(heroAs(bout, "sharp")), "Jab → Dummy");
    }

    void theOtherSidesLeaderDrawsFire() {
        Bout bout = boutWith(kFeint, "vip_focus", {"hero"}, {"dummy", "straw"});
        bout.unit(3).vip = Vip::Leader;
        QCOMPARE(labelOf(heroAs(bout, "dull")), "Jab → Dummy");
        QCOMPARE(labelOf(heroAs(bout, "sharp")), "Jab → Straw");
        QCOMPARE(chosenTerm(heroAs(bout, "half"), "knobs.vip_focus"), 0.1);
    }

    void aLastUseIsSavedForAKill() {
        Bout bout = boutWith("'uses': 1, 'effects': [{'power': 25}]", "resource_management",
                             {"hero"}, {"dummy"});
        QCOMPARE(labelOf(heroAs(bout, "dull")), "It → Dummy");
        QCOMPARE(labelOf(heroAs(bout, "sharp")), "Jab → Dummy");
        bout.unit(2).hp = 25;
        QCOMPARE(labelOf(heroAs(bout, "sharp")), "It → Dummy");
    }
};

FOE_TEST(KnobsTest)
#include "knobs_test.moc"
