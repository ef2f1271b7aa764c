#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Best first: 3 bolt 3, 1 slash 3, 2 bolt 4, 4 slash 4.
OwnGame twoByTwo() {
    OwnGame game = slashOrBolt();
    game.offer("bolt", {{3, 40}});
    game.offer("slash", {{4, 10}});
    return game;
}

DecisionRecord decideWith(const CustomPolicy& policy, const std::string& changes = "",
                          std::uint64_t seed = 1) {
    const PackPtr pack = ownPack("'policy': 'mine'" + changes);
    Brain brain(*pack, std::make_shared<Callbacks>(Callbacks{.policies = {{"mine", policy}}}));
    DecisionRecord record;
    const Decision decision = brain.decide(twoByTwo().situation, mindOf(*pack, "p"), seed, &record);
    return decision.option == choiceOf(record) ? record : DecisionRecord{};
}

DecisionRecord answering(PolicyAnswer answer, const std::string& changes = "") {
    return decideWith([=](const Inquiry& /*asked*/, std::size_t /*drawn*/) { return answer; },
                      changes);
}

constexpr const char* kNoSlash =
    ", 'rules': [{'id': 'r', 'effect': 'forbid', 'abilities': ['slash']}]";

}  // namespace

class PolicyTest : public QObject {
    Q_OBJECT

private slots:
    void itSeesTheAllowedOptionsBestFirstWithTheirScores() {
        std::string seen;
        const CustomPolicy look = [&](const Inquiry& asked, std::size_t drawn) {
            seen.clear();
            for (const Candidate& one : asked.options) {
                seen += std::to_string(one.option.id) + ":" +
                        numberText(std::round(one.score * 100)) + ":" +
                        std::to_string(one.outcomes.front().unit) + " ";
            }
            return PolicyAnswer{drawn};
        };
        const DecisionRecord record = decideWith(look);
        QCOMPARE(seen, "3:40:3 1:30:3 2:20:4 4:10:4 ");
        QCOMPARE(record.chosenBy, ChosenBy::Draw);
        FOE_CONTAINS(noteOf(record, "policy"), "kept the choice");
        decideWith(look, kNoSlash);
        QCOMPARE(seen, "3:40:3 2:20:4 ");
    }

    void itSeesThePickThatWouldHaveBeenTaken() {
        const std::string clumsy = "'knobs': {'decision_quality': 0}";
        std::set<OptionId> picks;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            OptionId pick = 0;
            const CustomPolicy takeBest = [&](const Inquiry& asked, std::size_t drawn) {
                pick = asked.options[drawn].option.id;
                return PolicyAnswer{0};
            };
            QCOMPARE(choiceOf(decideWith(takeBest, ", " + clumsy, seed)), 3U);
            QCOMPARE(pick, choiceOf(decideIn(twoByTwo(), clumsy, seed)));
            picks.insert(pick);
        }
        QCOMPARE(picks.size(), 3U);
    }

    void itMayTakeAnotherOption() {
        const DecisionRecord record = answering({2});
        QCOMPARE(choiceOf(record), 2U);
        QCOMPARE(record.chosenBy, ChosenBy::Policy);
        FOE_CONTAINS(noteOf(record, "policy"), "took bolt 4 in place of bolt 3");
    }

    void itMayThenAimThatActionAtAnotherScoredTarget() {
        QCOMPARE(labelOf(answering({0, 4})), "bolt 4");
        QCOMPARE(labelOf(answering({1, 4})), "slash 4");
        QCOMPARE(labelOf(answering({1, 3})), "slash 3");
    }

    void aTargetThatWasNotScoredLeavesTheAimAsItWas() {
        for (const UnitId target : {2, 99}) {
            const DecisionRecord record = answering({1, target});
            QCOMPARE(labelOf(record), "slash 3");
            FOE_CONTAINS(noteOf(record, "policy"), "had not been scored");
        }
    }

    void anOptionThatIsNotThereLeavesTheDraw() {
        for (const DecisionRecord& record : {answering({4}), answering({2, 4}, kNoSlash)}) {
            QCOMPARE(choiceOf(record), 3U);
            QCOMPARE(record.chosenBy, ChosenBy::Draw);
            FOE_CONTAINS(noteOf(record, "policy"), "not there");
        }
    }

    void itIsNotAskedAboutAForcedActionOrAboutNothing() {
        int calls = 0;
        const CustomPolicy count = [&](const Inquiry& /*asked*/, std::size_t /*drawn*/) {
            ++calls;
            return PolicyAnswer{};
        };
        QCOMPARE(choiceOf(decideWith(count, ", 'rules': [{'id': 'r', 'abilities': ['slash']}]")),
                 1U);
        decideWith(count, ", 'rules': [{'id': 'r', 'effect': 'forbid', 'action': 'any'}]");
        QCOMPARE(calls, 0);
        decideWith(count, ", 'rules': [{'id': 'r', 'abilities': ['mend']}]");
        QCOMPARE(calls, 1);
    }

    void aMissingPolicySaysSo() {
        for (const DecisionRecord& record :
             {decideIn(twoByTwo(), "'policy': 'mine'"), decideWith(CustomPolicy())}) {
            QCOMPARE(choiceOf(record), 3U);
            QCOMPARE(record.notes.at(0).kind, NoteKind::Unanswered);
            FOE_CONTAINS(record.notes.at(0).text, inQuotes("mine") + " is not registered");
        }
    }
};

FOE_TEST(PolicyTest)
#include "policy_test.moc"
