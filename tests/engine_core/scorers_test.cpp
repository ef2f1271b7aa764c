#include "brain/scorer_kinds.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A game in which one scorer makes option 2 the better.
struct ScorerCase {
    std::string key;
    std::string fields;
    /// Of option 2.
    double raw;
    OwnGame game;
};

std::vector<ScorerCase> scorerCases() {
    return {
        {"target_missing_hp", "", 0.5, slashOrBolt()},
        {"target_status", ", 'status': 'burning'", 1,
         changed(slashOrBolt(),
                 [](OwnGame& game) {
                     game.unit(3).statuses = {{1, {2}}};
                     game.unit(4).statuses = {{0, {2}}};
                 })},
        {"target_threat", "", 1.5,
         changed(slashOrBolt(),
                 [](OwnGame& game) {
                     game.unit(3).threat = 10;
                     game.unit(4).threat = 30;
                 })},
        {"caster_or_healer", "", 1,
         changed(slashOrBolt(), [](OwnGame& game) { game.unit(4).tags = {symbolOf("caster")}; })},
        {"preferred_range", ", 'range': 8", 0.75,
         changed(slashOrBolt(),
                 [](OwnGame& game) {
                     game.unit(3).position = {17, 0, 0};
                     game.unit(4).position = {6, 0, 8};
                 })},
        {"ally_needs_protection", "", 0.4,
         changed(slashOrBolt({{.unit = 2, .statusWorth = 10}}),
                 [](OwnGame& game) { game.unit(2).exposure = 12; })},
        {"area_value", "", 0.12, slashOrBolt({{3, 14}, {4, 12}})},
        {"sets_up_combo", "", 1, slashOrBolt({{.unit = 4, .comboWorth = 5}})},
        {"formula", ", 'formula': '(b.max_hp - b.hp) / a.hp'", 2.5, slashOrBolt()},
    };
}

DecisionRecord scoredBy(const OwnGame& game, const std::string& kind, const std::string& fields) {
    return decideIn(game, "'scorers': [{'id': 'mine', 'name': 'My own', 'weight': 2, 'kind': '" +
                              kind + "'" + fields + "}]");
}

double rawOf(const OwnGame& game, const std::string& kind, const std::string& fields = "") {
    return termOf(scoredBy(game, kind, fields), 2, "scorers.mine") / 2;
}

}  // namespace

class ScorersTest : public QObject {
    Q_OBJECT

private slots:
    // That of the game's own is among the tests of the C API.
    void everyKindHasACase() {
        std::vector<ScorerCase> all = scorerCases();
        all.push_back({"custom"});
        QCOMPARE(keysIn(all), keysIn(scorerKinds()));
    }

    void eachKindAloneChangesTheChoiceAndShowsByName() {
        for (const ScorerCase& one : scorerCases()) {
            const DecisionRecord record = scoredBy(one.game, one.key, one.fields);
            QVERIFY2(choiceOf(decideIn(one.game, "")) == 1, one.key.c_str());
            QVERIFY2(choiceOf(record) == 2, one.key.c_str());
            QCOMPARE(termOf(record, 2, "scorers.mine"), 2 * one.raw);
            QCOMPARE(record.options[record.chosen].terms.back().label, "My own");
        }
    }

    void noKindMakesAUselessOptionAttractive() {
        for (ScorerCase& one : scorerCases()) {
            for (Outcome& outcome : one.game.situation.options->outcomes) outcome = {outcome.unit};
            QVERIFY2(rawOf(one.game, one.key, one.fields) == 0, one.key.c_str());
        }
    }

    void onlyAbilitiesAndItemsAreScored() {
        OwnGame game = slashOrBolt();
        game.option(2).intent.kind = ActionKind::Item;
        QCOMPARE(rawOf(game, "target_missing_hp"), 0.5);
        game.option(2).intent.kind = ActionKind::Move;
        QCOMPARE(rawOf(game, "target_missing_hp"), 0.0);
    }

    void aScorerCountsTheSideThatItIsOn() {
        const OwnGame game = slashOrBolt({{4, 20}, {.unit = 2, .healing = 5}});
        QCOMPARE(rawOf(game, "target_missing_hp", ", 'on': 'foes'"), 0.5);
        QCOMPARE(rawOf(game, "target_missing_hp", ", 'on': 'allies'"), 0.75);
        QCOMPARE(rawOf(game, "target_missing_hp", ", 'on': 'all'"), 1.25);
    }

    void anAllyOfUnknownExposureNeedsProtectionByItsMissingShare() {
        QCOMPARE(rawOf(slashOrBolt({{.unit = 2, .healing = 5}}), "ally_needs_protection"), 0.75);
        QCOMPARE(rawOf(slashOrBolt({{.unit = 1, .healing = 5}}), "ally_needs_protection"), 0.0);
    }

    void castersAndHealersAreKnownByTheirAbilities() {
        const auto scorer = [](const std::string& calling) {
            return "{'id': '" + calling + "', 'weight': 1, 'kind': 'caster_or_healer', " +
                   "'calling': '" + calling + "'}";
        };
        const PackPtr pack =
            packOf("'profiles': {'p': {'scorers': [" + scorer("caster") + "," + scorer("healer") +
                   "]}}, 'abilities': {'jab': {'effects': [{'power': 1}]},"
                   "'zap': {'tags': ['magical'], 'effects': [{}]},"
                   "'heave': {'charge_time': 1, 'effects': [{}]},"
                   "'cure': {'target': 'ally', 'effects': [{'kind': 'heal'}]}},"
                   "'units': {'thug': {'abilities': ['jab']}, 'mage': {'abilities': ['zap']},"
                   "'ogre': {'abilities': ['heave']}, 'nun': {'abilities': ['cure']}}");
        const DecisionRecord record = recordOf(
            *pack, lineUp(*pack, {"thug"}, {"thug", "mage", "ogre", "nun"}), mindOf(*pack, "p"));
        const auto marks = [&](const char* term) {
            std::string found;
            for (UnitId foe = 2; foe <= 5; ++foe)
                found += termOf(record, optionId(symbolOf("jab"), foe), term) == 1 ? 'x' : '.';
            return found;
        };
        QCOMPARE(marks("scorers.caster"), ".xx.");
        QCOMPARE(marks("scorers.healer"), "...x");
    }
};

FOE_TEST(ScorersTest)
#include "scorers_test.moc"
