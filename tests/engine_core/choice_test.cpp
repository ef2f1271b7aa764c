#include <numeric>

#include "support/own_options.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

PackPtr packWith(const std::string& choosing) {
    return packOf("'profiles': {'p': {'weights': {'kill': 0, 'focus': 0}, 'choice': {" + choosing +
                  "}}}");
}

OwnGame hitting(const std::vector<double>& damages) {
    OwnGame game;
    for (const double damage : damages) game.offer({{3, damage}});
    return game;
}

/// Checks the recorded chances, and how often each option is drawn, against weights in the order of
/// the offers. `unlisted` counts those that are a worse position for another's action.
void expectChances(const OwnGame& game, const std::string& choosing, double intelligence,
                   const std::vector<double>& weights, std::size_t unlisted = 0) {
    const PackPtr pack = packWith(choosing);
    const Mind mind = mindOf(*pack, "p", intelligence);
    const int draws = scaled(100'000);
    Brain brain(*pack);
    std::map<OptionId, double> shares;
    for (int seed = 0; seed < draws; ++seed)
        shares[brain.decide(game.situation, mind, seed).option] += 1.0 / draws;
    const DecisionRecord record = recordOf(*pack, game.situation, mind);
    QCOMPARE(record.options.size(), weights.size() - unlisted);
    for (const ScoredOption& option : record.options) {
        const double chance =
            weights[option.id - 1] / std::accumulate(weights.begin(), weights.end(), 0.0);
        FOE_COMPARE_NEAR(option.chance, chance, 1e-8);
        FOE_COMPARE_NEAR(shares[option.id], chance, shareTolerance(chance, draws));
    }
}

std::string percentile(int difficulty, int variance) {
    return "'method': 'percentile', 'difficulty': " + std::to_string(difficulty) +
           ", 'variance': " + std::to_string(variance);
}

std::string faultAfter(const std::function<void(Situation&)>& change) {
    OwnGame game = hitting({10, 20});
    change(game.situation);
    return situationFault(*packOf(""), game.situation).value_or("");
}

}  // namespace

class ChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void temperatureDrawsAmongTheTopThree() {
        const OwnGame game = hitting({20, 40, 15, 30});
        expectChances(game, "", 0, {std::exp(-0.5), 1, 0, std::exp(-0.25)});
        expectChances(game, "", 0.5, {std::exp(-1.0), 1, 0, std::exp(-0.5)});
        expectChances(game, "", 1, {0, 1, 0, 0});
    }

    void temperatureDropsWhatIsUnderAQuarterOfTheBest() {
        expectChances(hitting({40, 11, 9}), "", 0, {1, std::exp(-29.0 / 40), 0});
    }

    void temperatureKeepsOnePositionForEachActionAndTarget() {
        OwnGame game = hitting({40, 38, 20});
        for (const int i : {0, 1})
            game.situation.options->options[i].intent.action = symbolOf("stab");
        expectChances(game, "", 0, {1, 0, std::exp(-0.5)}, 1);
    }

    void guardingAndWaitingAreTakenOnlyWhenBest() {
        OwnGame game = hitting({40});
        game.offer({{.unit = 1, .statusWorth = 35}}, ActionKind::Guard);
        expectChances(game, "", 0, {1, 0});
        OwnGame useless = hitting({0});
        useless.offer({}, ActionKind::Wait);
        expectChances(useless, "", 0, {0, 1});
    }

    void aScoreIsItsGainOverWaiting() {
        OwnGame game = hitting({40, 20});
        game.offer({}, ActionKind::Wait);
        for (Option& option : game.situation.options->options) option.cost = 50;
        expectChances(game, "", 0, {1, std::exp(-0.5), 0});
    }

    void percentileDrawsEvenlyFromTheTop() {
        const OwnGame game = hitting({40, 30, 20, 10});
        expectChances(game, percentile(100, 0), 0, {1, 0, 0, 0});
        expectChances(game, percentile(50, 0), 0, {1, 1, 0, 0});
        expectChances(game, percentile(0, 0), 1, {1, 1, 1, 1});
    }

    void varianceMovesTheDifficultyFirst() {
        // Difficulty is even over 20 to 80, so 1, 2, 3 or 4 options are kept for 5, 25, 25 and 5 of
        // those 60 points.
        const double fourth = 5.0 / 4;
        const double third = fourth + 25.0 / 3;
        const double second = third + 25.0 / 2;
        expectChances(hitting({40, 30, 20, 10}), percentile(50, 30), 0,
                      {second + 5, second, third, fourth});
    }

    void aRecordKeepsTheTopTwentyAndTheChosen() {
        const PackPtr pack = packWith(percentile(0, 0));
        const OwnGame game = hitting(std::vector<double>(200, 10));
        int beyond = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const DecisionRecord record = recordOf(*pack, game.situation, mindOf(*pack, "p"), seed);
            const OptionId chosen =
                Brain(*pack).decide(game.situation, mindOf(*pack, "p"), seed).option;
            QCOMPARE(record.options[record.chosen].id, chosen);
            QCOMPARE(record.options.size(), chosen > 20 ? 21U : 20U);
            beyond += chosen > 20 ? 1 : 0;
        }
        QVERIFY(beyond > 0);
    }

    void withNoOptionsTheUnitWaitsAndTheReasonsAreKept() {
        const PackPtr pack = packOf("");
        OwnGame game;
        OptionList& list = *game.situation.options;
        list.withheld.push_back(
            {{}, Refusal::ByGame, list.addLabel("Cure"), list.addLabel("it is silenced")});
        list.withheld.push_back({{}, Refusal::CannotPay, list.addLabel("Meteor")});
        DecisionRecord record;
        const Decision decision =
            Brain(*pack).decide(game.situation, mindOf(*pack, "balanced"), 1, &record);
        QVERIFY(decision.intent.kind == ActionKind::Wait && decision.option == 0);
        QCOMPARE(record.chosen, kNoIndex);
        QCOMPARE(record.withheld.size(), 2U);
        QCOMPARE(record.withheld[0].label + ": " + record.withheld[0].reasonText,
                 "Cure: it is silenced");
        FOE_CONTAINS(record.withheld[1].reasonText, "cannot pay");
    }

    void committingSharesTheFocusWithAlliesOnly() {
        const PackPtr pack = packOf("");
        OwnGame game = hitting({40});
        commit(game.situation, Brain(*pack).decide(game.situation, mindOf(*pack, "balanced"), 1));
        const Memory& memory = game.situation.find(1)->memory;
        QVERIFY(memory.lastOption == 1 && memory.lastTarget == 3 && memory.teamFocus == 3 &&
                memory.turnsTaken == 1);
        QVERIFY((game.situation.find(2)->memory == Memory{.teamFocus = 3}));
        QVERIFY(game.situation.find(4)->memory == Memory{});
    }

    void aFaultySituationIsExplained() {
        QCOMPARE(faultAfter([](Situation&) {}), "");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.actor = 9; }), "actor");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.units[0].hp = 0; }), "actor");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.units[1].id = 1; }), "id of its own");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.units[1].hp = NAN; }),
                     "Unit 2 has a number that is not finite");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.units[1].hp = 121; }), "more HP");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.units[1].threat = -1; }), "negative");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.units[1].abilities = {{0}}; }),
                     "does not have");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.units.resize(1025); }), "1024 units");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.options->options[1].id = 1; }),
                     "id of its own");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.options->options[1].outcomes.count = 2; }),
                     "past the end");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.options->outcomes[0].unit = 9; }),
                     "not there");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.options->outcomes[0].damage = INFINITY; }),
                     "not finite");
        FOE_CONTAINS(faultAfter([](Situation& s) { s.options->withheld = {{.label = 0}}; }),
                     "withheld");
    }
};

FOE_TEST(ChoiceTest)
#include "choice_test.moc"
