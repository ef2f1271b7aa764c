#include "brain/condition_kinds.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A condition, and how to make it hold or just fail to.
struct ConditionCase {
    std::string key;
    std::string fields;
    void (*arrange)(OwnGame& game, bool holds);
};

Symbol named(bool right) {
    return symbolOf(right ? "key" : "other");
}

std::vector<ConditionCase> unitCases() {
    return {
        {"health", "'is': 'below', 'value': 0.07",
         [](OwnGame& game, bool holds) { game.unit(1).hp = holds ? 6.99 : 7; }},
        {"resource", "'resource': 'mp', 'is': 'at_least', 'value': 0.5",
         [](OwnGame& game, bool holds) { game.unit(1).resources = {{holds ? 4.0 : 3.0, 8}}; }},
        {"attribute", "'attribute': 'atk', 'is': 'equal', 'value': 15",
         [](OwnGame& game, bool holds) { game.unit(1).statuses = {{holds ? 1U : 0U, {2}}}; }},
        {"weak_to", "'who': 'target', 'element': 'fire'",
         [](OwnGame& game, bool holds) { game.unit(4).weaknesses = {holds ? 1.5 : 1}; }},
        {"has_status", "'status': 'burning'",
         [](OwnGame& game, bool holds) { game.unit(1).statuses = {{holds ? 0U : 1U, {2}}}; }},
        {"phase", "'name': 'first'",
         [](OwnGame& game, bool holds) { game.unit(1).progress.entered = holds ? 1 : 2; }},
        {"intelligence", "'is': 'above', 'value': 0.7",
         [](OwnGame& game, bool holds) { game.unit(1).mind.intelligence = holds ? 0.71 : 0.7; }},
        {"has_tag", "'name': 'key'",
         [](OwnGame& game, bool holds) { game.unit(1).tags = {named(holds)}; }},
        {"equipped", "'name': 'key'",
         [](OwnGame& game, bool holds) { game.unit(1).equipment = {named(holds)}; }},
        {"row", "'row': 'back'",
         [](OwnGame& game, bool holds) { game.unit(1).row = holds ? Row::Back : Row::Front; }},
        {"position", "'x': 3, 'y': 1, 'z': 4, 'range': 5",
         [](OwnGame& game, bool holds) { game.unit(1).position.y = holds ? 1 : 0; }},
        {"identity", "'unit': 'imp'",
         [](OwnGame& game, bool holds) { game.unit(1).unit = holds ? 0 : 1; }},
        {"formula", "'who': 'target', 'formula': 'b.hp > a.hp * 2'",
         [](OwnGame& game, bool holds) { game.unit(4).hp = holds ? 41 : 40; }},
    };
}

std::vector<ConditionCase> conditionCases() {
    std::vector<ConditionCase> all{
        {"enemies_in_range", "'range': 5, 'is': 'equal', 'value': 2",
         [](OwnGame& game, bool holds) { game.unit(3).position.x = holds ? 5 : 5.1; }},
        {"unit_count", "'count': 'allies_down', 'is': 'equal', 'value': 1",
         [](OwnGame& game, bool holds) { game.unit(2).hp = holds ? 0 : 1; }},
        {"turn", "'is': 'multiple_of', 'value': 3",
         [](OwnGame& game, bool holds) { game.situation.turn = holds ? 6 : 7; }},
        {"target_is_focus", "",
         [](OwnGame& game, bool holds) { game.unit(4).exposure = holds ? 50 : 1; }},
        {"mode", "'mode': 'turn'",
         [](OwnGame& game, bool holds) { game.situation.mode = holds ? Mode::Turn : Mode{1}; }},
        {"flag", "'name': 'key'",
         [](OwnGame& game, bool holds) { game.situation.flags = {named(holds)}; }},
        {"team_value", "'name': 'key', 'is': 'equal', 'value': 3",
         [](OwnGame& game, bool holds) {
             game.situation.teamValues = {{1, named(true), 3}, {0, named(holds), 3}};
         }},
        {"any_of",
         "'conditions': [{'kind': 'flag', 'name': 'key'}, {'kind': 'row', 'who': 'target', "
         "'row': 'back'}]",
         [](OwnGame& game, bool holds) { game.unit(4).row = holds ? Row::Back : Row::Front; }},
    };
    std::ranges::move(unitCases(), std::back_inserter(all));
    return all;
}

/// A decision under a rule that forces the bolt, which is the worse option.
DecisionRecord boltIf(const OwnGame& game, const std::string& conditions) {
    return decideIn(game,
                    "'phases': [{'id': 'first', 'turn': 8}, {'id': 'second', 'turn': 9}],"
                    "'rules': [{'id': 'r', 'abilities': ['bolt'], 'conditions': [" +
                        conditions + "]}]");
}

bool holds(const OwnGame& game, const std::string& fields) {
    return choiceOf(boltIf(game, "{" + fields + "}")) == 2;
}

/// The choices of one of a condition's fields.
const std::vector<Choice>& choicesFor(const std::string& key) {
    return profilePart("rules")
        .element->field("conditions")
        ->type.element->field(key)
        ->type.choices;
}

/// One choice of a field, with an x for each trial in which the condition is to hold.
struct Marks {
    std::string key;
    std::string marks;
};

}  // namespace

class ConditionsTest : public QObject {
    Q_OBJECT

private slots:
    // That of the game's own is among the tests of the C API.
    void everyKindHasACase() {
        std::vector<ConditionCase> all = conditionCases();
        all.push_back({"custom"});
        QCOMPARE(keysIn(all), keysIn(conditionKinds()));
    }

    void eachKindAloneChangesTheChoiceAndNotTurnsItRound() {
        for (const ConditionCase& one : conditionCases()) {
            for (const bool isSo : {false, true}) {
                OwnGame game = slashOrBolt();
                one.arrange(game, isSo);
                const std::string fields =
                    "'kind': '" + one.key + (one.fields.empty() ? "'" : "', ") + one.fields;
                const DecisionRecord record = boltIf(game, "{" + fields + "}");
                QVERIFY2(choiceOf(record) == (isSo ? 2U : 1U), one.key.c_str());
                QVERIFY2(holds(game, fields + ", 'not': true") != isSo, one.key.c_str());
                QCOMPARE(noteOf(record, "rules.r").ends_with("forced bolt 4."), isSo);
            }
        }
    }

    void eachComparisonHoldsOnItsSideOfTheValue() {
        const std::vector<Marks> expected{{"below", "x..."}, {"at_most", "xx.."},
                                          {"equal", ".x.."}, {"at_least", ".xxx"},
                                          {"above", "..xx"}, {"multiple_of", ".x.x"}};
        QCOMPARE(keysIn(expected), keysIn(choicesFor("is")));
        for (const Marks& one : expected) {
            std::string marks;
            OwnGame game = slashOrBolt();
            for (const double hp : {19, 20, 21, 40}) {
                game.unit(1).hp = hp;
                marks += holds(game, "'kind': 'health', 'measure': 'amount', 'value': 20, 'is': '" +
                                         one.key + "'")
                             ? 'x'
                             : '.';
            }
            QCOMPARE(marks, one.marks);
        }
    }

    void eachWhoAsksAboutItsOwnUnits() {
        // Unit 5 is a second ally, and the bolt is aimed at 4.
        const std::vector<std::vector<UnitId>> tagged{{1}, {2}, {2, 5}, {3}, {4}, {3, 4}};
        const std::vector<Marks> expected{{"self", "x....."},     {"target", "....xx"},
                                          {"ally", ".xx..."},     {"team", "xxx..."},
                                          {"foe", "...xxx"},      {"every_ally", "..x..."},
                                          {"every_foe", ".....x"}};
        QCOMPARE(keysIn(expected), keysIn(choicesFor("who")));
        for (const Marks& one : expected) {
            std::string marks;
            for (const std::vector<UnitId>& ids : tagged) {
                OwnGame game = slashOrBolt();
                game.situation.units.push_back({.id = 5, .hp = 1});
                for (const UnitId id : ids) game.unit(id).tags = {named(true)};
                const bool held =
                    holds(game, "'kind': 'has_tag', 'name': 'key', 'who': '" + one.key + "'");
                marks += held ? 'x' : '.';
            }
            QCOMPARE(marks, one.marks);
        }
    }

    void theFallenAreNotAskedAndEveryNeedsAtLeastOne() {
        OwnGame game = slashOrBolt();
        const std::string hurt = "'kind': 'health', 'value': 0.9, 'who': ";
        QVERIFY(holds(game, hurt + "'every_ally'"));
        game.unit(2).hp = 0;
        QVERIFY(!holds(game, hurt + "'ally'"));
        QVERIFY(!holds(game, hurt + "'every_ally'"));
    }

    void eachCountLeavesOutTheUnitItselfAndThoseThatFled() {
        OwnGame game = slashOrBolt();
        for (UnitId id = 5; id < 12; ++id) {
            game.situation.units.push_back(
                {.id = id, .side = static_cast<std::uint8_t>(id < 8 ? 0 : 1)});
        }
        game.situation.units.push_back({.id = 12, .hp = 1, .fled = true});
        const std::string count = "'kind': 'unit_count', 'is': 'equal', 'count': ";
        QVERIFY(holds(game, count + "'allies', 'value': 1"));
        QVERIFY(holds(game, count + "'foes', 'value': 2"));
        QVERIFY(holds(game, count + "'allies_down', 'value': 3"));
        QVERIFY(holds(game, count + "'foes_down', 'value': 4"));
    }

    void ownTurnsCountFromOneApartFromRounds() {
        OwnGame game = slashOrBolt();
        game.situation.turn = 9;
        game.unit(1).memory.turnsTaken = 2;
        QVERIFY(holds(game, "'kind': 'turn', 'clock': 'own_turn', 'is': 'equal', 'value': 3"));
    }

    void theOtherTeamsValueIsThatOfTheLowestSideInAnyOrder() {
        OwnGame game = slashOrBolt();
        const std::string other =
            "'kind': 'team_value', 'team': 'other', 'name': 'key', 'is': 'equal', 'value': ";
        QVERIFY(holds(game, other + "0"));
        game.situation.teamValues = {{0, named(true), 5}, {1, named(true), 6}, {2, named(true), 7}};
        QVERIFY(holds(game, other + "6"));
        std::ranges::reverse(game.situation.teamValues);
        QVERIFY(holds(game, other + "6"));
    }

    void aValueFollowsTheIntelligence() {
        OwnGame game = slashOrBolt();
        QVERIFY(!holds(game, "'kind': 'health', 'value': [0, 0.3]"));
        game.unit(1).mind.intelligence = 1;
        QVERIFY(holds(game, "'kind': 'health', 'value': [0, 0.3]"));
    }

    void allOfARulesConditionsMustHold() {
        const std::string both =
            "{'kind': 'health', 'value': 0.5}, {'kind': 'flag', 'name': 'key'}";
        OwnGame game = slashOrBolt();
        QCOMPARE(choiceOf(boltIf(game, both)), 1U);
        game.situation.flags = {named(true)};
        QCOMPARE(choiceOf(boltIf(game, both)), 2U);
        game.unit(1).hp = 100;
        QCOMPARE(choiceOf(boltIf(game, both)), 1U);
    }
};

FOE_TEST(ConditionsTest)
#include "conditions_test.moc"
