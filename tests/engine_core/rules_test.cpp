#include "assets/rule_compiler.h"
#include "support/bout.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Best first: 1 slash 3, 2 bolt 4, 3 a magical bolt 3, 4 mend 2, 5 mend 1, 6 a potion, and then
/// 7 guard, 8 wait and 9 flee, which score nothing. Unit 3 is a knight.
OwnGame fullHand() {
    OwnGame game = slashOrBolt();
    game.offer("bolt", {{3, 15}}, {symbolOf("magical")});
    game.offer("mend", {{.unit = 2, .healing = 8}});
    game.offer("mend", {{.unit = 1, .healing = 5}});
    game.offer({{.unit = 1, .healing = 2}}, ActionKind::Item).intent.action = itemSymbol("potion");
    game.offer({{.unit = 1, .averted = 5}}, ActionKind::Guard).intent.target = kNobody;
    game.offer({}, ActionKind::Wait);
    game.offer({}, ActionKind::Flee);
    game.unit(3).tags = {symbolOf("knight")};
    return game;
}

/// The JSON of some rules, with the ids a, b and so on.
std::string rulesOf(const std::vector<std::string>& rules, char firstId = 'a') {
    std::vector<std::string> entries;
    entries.reserve(rules.size());
    for (const std::string& rule : rules)
        entries.push_back("{'id': '" + std::string(1, firstId++) + "', " + rule + "}");
    return "'rules': [" + join(entries, ", ") + "]";
}

DecisionRecord under(const std::vector<std::string>& rules, const OwnGame& game = fullHand()) {
    return decideIn(game, rulesOf(rules));
}

/// The ids of the options that are left, best first.
std::string allowedIn(const DecisionRecord& record) {
    std::string ids;
    for (const ScoredOption& option : record.options) ids += std::to_string(option.id);
    return ids;
}

constexpr const char* kForceBolt = "'abilities': ['bolt']";
constexpr const char* kForceMend = "'abilities': ['mend']";
constexpr const char* kForbidBolt = "'effect': 'forbid', 'abilities': ['bolt']";
constexpr const char* kForbidAll = "'effect': 'forbid', 'action': 'any'";
constexpr const char* kForbidWait = "'effect': 'forbid', 'action': 'wait'";

std::string forbidKnights(const std::string& negated) {
    return std::string(kForbidAll) +
           ", 'conditions': [{'kind': 'has_tag', 'who': 'target', 'name': 'knight', 'not': " +
           negated + "}]";
}

/// A mage with 4 of the 5 MP that its spell costs, against a dummy, for three rounds.
Bout poorMage(const std::vector<std::string>& rules) {
    return {packOf("'rulesets': {'rules': {'max_rounds': 3, 'resources': [{'id': 'mp'}]}},"
                   "'profiles': {'p': {" +
                   rulesOf(rules) +
                   "}}, 'abilities': {'jab': {'effects': [{'power': 1}]},"
                   "'spell': {'costs': {'mp': 5}, 'effects': [{'power': 9}]}}, 'units': {"
                   "'mage': {'profile': 'p', 'attributes': {'mp': 4}, 'abilities': ['jab', "
                   "'spell']}, 'dummy': {}}"),
            {"mage"},
            {"dummy"}};
}

}  // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void forceTakesTheBestOfTheOptionsThatItNames() {
        const std::vector<std::pair<std::string, OptionId>> forced{
            {kForceBolt, 2},
            {"'abilities': ['mend', 'bolt']", 2},
            {"'action': 'tag', 'tag': 'magical'", 3},
            {"'action': 'any', 'aim': 'ally'", 4},
            {"'action': 'any', 'aim': 'self'", 5},
            {"'abilities': ['mend', 'slash'], 'aim': 'foe'", 1},
            {"'action': 'item', 'item': 'potion'", 6},
            {"'action': 'guard'", 7},
            {"'action': 'wait'", 8},
            {"'action': 'flee'", 9}};
        for (const auto& [rule, option] : forced) {
            const DecisionRecord record = under({rule});
            QCOMPARE(choiceOf(record), option);
            QCOMPARE(record.chosenBy, ChosenBy::Rule);
            QCOMPARE(record.options[record.chosen].chance, 1.0);
            QCOMPARE(record.notes.at(0).kind, NoteKind::Forced);
        }
    }

    void aClumsyUnitObeysAForcedActionEveryTime() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const DecisionRecord record = decideIn(
                fullHand(), "'knobs': {'decision_quality': 0}, " + rulesOf({kForceBolt}), seed);
            QCOMPARE(choiceOf(record), 2U);
            QCOMPARE(record.notes.size(), 1U);
        }
    }

    void theEarlierRuleWins() {
        const DecisionRecord record = under({kForceMend, kForceBolt});
        QCOMPARE(choiceOf(record), 4U);
        FOE_CONTAINS(noteOf(record, "rules.b"), "was not reached");
        QCOMPARE(choiceOf(under({kForceBolt, kForceMend})), 2U);
        QCOMPARE(choiceOf(under({kForceBolt, kForbidBolt})), 2U);

        const DecisionRecord barred = under({kForbidBolt, kForceBolt, kForceMend});
        QCOMPARE(choiceOf(barred), 4U);
        FOE_CONTAINS(noteOf(barred, "rules.b"), "passed over: the rule " + inQuotes("A"));
    }

    void aRuleAppliesWithinItsBandBothEndsIncluded() {
        OwnGame game = fullHand();
        for (const double intelligence : {0.29, 0.3, 0.6, 0.61}) {
            game.unit(1).mind.intelligence = intelligence;
            const DecisionRecord record =
                under({"'from': 0.3, 'to': 0.6, 'abilities': ['bolt']"}, game);
            const bool within = intelligence == 0.3 || intelligence == 0.6;
            QCOMPARE(choiceOf(record), within ? 2U : 1U);
            FOE_CONTAINS(noteOf(record, "rules.a"),
                         within ? "forced" : "only from intelligence 0.3 to 0.6");
        }
    }

    void bonusesAddUpAndShowAsTerms() {
        const std::string bonus = "'effect': 'bonus', 'bonus': [0, 0.12], 'abilities': ['bolt']";
        QCOMPARE(choiceOf(under({bonus})), 1U);
        const DecisionRecord record = under({bonus, bonus});
        QCOMPARE(choiceOf(record), 2U);
        QCOMPARE(record.chosenBy, ChosenBy::Draw);
        QCOMPARE(record.options[0].score, 0.32);
        QCOMPARE(termOf(record, 2, "rules.b"), 0.06);
        FOE_CONTAINS(noteOf(record, "rules.a"), "offered 0.06 to 2 options");
    }

    void aBonusGoesToAnAbilityOnlyIfItDoesSomeGood() {
        const auto choice = [](const Outcome& bolt) {
            OwnGame game = slashOrBolt({bolt});
            game.unit(4).charge = Charge{};
            return choiceOf(under({"'effect': 'bonus', 'bonus': 1, 'abilities': ['bolt']"}, game));
        };
        QCOMPARE(choice({.unit = 4}), 1U);
        QCOMPARE(choice({.unit = 4, .tauntChance = 1}), 2U);
        QCOMPARE(choice({.unit = 4, .interruptChance = 1}), 2U);
        QCOMPARE(choiceOf(under({"'effect': 'bonus', 'bonus': 1, 'action': 'wait'"})), 8U);
    }

    void aForbiddenAbilityIsWithheldWithTheRulesName() {
        const DecisionRecord record =
            under({"'name': 'No blades', 'effect': 'forbid', 'abilities': ['slash']"});
        QCOMPARE(allowedIn(record), "23456789");
        QCOMPARE(record.withheld.size(), 1U);
        QCOMPARE(record.withheld[0].label, "slash 3");
        QCOMPARE(record.withheld[0].reason, Refusal::ByRule);
        FOE_CONTAINS(record.withheld[0].reasonText, "No blades");
        FOE_CONTAINS(noteOf(record, "rules.a"), "forbade 1 option.");
    }

    void aForbiddenTargetIsSparedByAreasToo() {
        QCOMPARE(allowedIn(under({forbidKnights("false")})), "2456789");
        OwnGame game = slashOrBolt({{4, 20}, {3, 20}});
        game.unit(3).tags = {symbolOf("knight")};
        QCOMPARE(allowedIn(under({forbidKnights("false")}, game)), "");
        // An area may be aimed at a place.
        game.option(2).intent.target = kNobody;
        QCOMPARE(allowedIn(under({forbidKnights("false")}, game)), "");
    }

    void aRuleAboutTargetsLeavesActionsWithoutOneAlone() {
        QCOMPARE(allowedIn(under({forbidKnights("true")})), "13789");
    }

    void aForcedActionThatTheGameWithheldIsPassedOverInItsWords() {
        OwnGame game = slashOrBolt();
        FOE_CONTAINS(noteOf(under({kForceMend}, game), "rules.a"), "does not have Mend");
        OptionList& list = *game.situation.options;
        list.withheld = {{.intent = {ActionKind::Ability, symbolOf("mend")},
                          .reasonText = list.addLabel("the moon is down")}};
        const DecisionRecord record = under({kForceMend}, game);
        QCOMPARE(choiceOf(record), 1U);
        FOE_CONTAINS(noteOf(record, "rules.a"), "passed over: the moon is down");
    }

    void aForcedActionThatCannotBePaidForIsPassedOver() {
        Bout bout = poorMage({"'abilities': ['spell']"});
        const DecisionRecord record = recordOf(*bout.pack, bout.situation(), bout.unit(1).mind);
        QCOMPARE(labelOf(record), "Jab → Dummy");
        QCOMPARE(record.chosenBy, ChosenBy::Draw);
        QCOMPARE(record.notes.at(0).kind, NoteKind::PassedOver);
        FOE_CONTAINS(record.notes.at(0).text, "it costs 5 Mp, and the unit has 4");
    }

    void rulesThatForbidEverythingEndInAWait() {
        QCOMPARE(allowedIn(under({kForbidAll})), "8");
        const DecisionRecord record = under({kForbidAll, kForbidWait, kForceBolt});
        QCOMPARE(record.chosen, kNoIndex);
        QCOMPARE(record.withheld.size(), 9U);

        Bout bout = poorMage({kForbidAll, kForbidWait});
        const Chronicle battle(*bout.pack, bout.situation());
        QCOMPARE(battle.result.winner, Winner::Nobody);
        QCOMPARE(battle.count(EventKind::Waited), 6);
        QCOMPARE(battle.events.size(), 6U);
        QCOMPARE(std::ranges::count(battle.records, kNoIndex, &DecisionRecord::chosen), 3);
    }

    void aPhasesRulesApplyFromThenOnAheadOfEarlierOnes() {
        const std::string profile =
            rulesOf({kForceBolt}) + ", 'phases': [{'id': 'one', 'turn': 5, " +
            rulesOf({kForceMend}, 'b') + "}, {'id': 'two', 'turn': 6}, {'id': 'three', 'turn': 7," +
            rulesOf({"'action': 'flee'"}, 'c') + "}]";
        OwnGame game = fullHand();
        for (const OptionId expected : {2, 4, 4, 9}) {
            QCOMPARE(choiceOf(decideIn(game, profile)), expected);
            ++game.unit(1).progress.entered;
        }
        game.unit(1).progress.entered = 2;
        QCOMPARE(noteOf(decideIn(game, profile), "phases.two"), "Phase: Two.");
    }
};

FOE_TEST(RulesTest)
#include "rules_test.moc"
