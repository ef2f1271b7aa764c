#include "support/command_line.h"
#include "support/scratch_project.h"

using namespace foe;
using namespace foe::test;

class BossFightTest : public QObject {
    Q_OBJECT

private slots:
    void aSimulationReportsPhasesAndEachEnemy() {
        const ScratchProject scratch;
        const Value answer = answerTo(
            {"simulate", scratch.path().string(), "--encounter", "ashen_court", "--battles", "50"});
        const std::vector<Value>& phases = answer["phases"].items();
        QCOMPARE(phases.size(), 2U);
        QCOMPARE(lacking(phases[0], {"profile", "id", "reached", "reached_interval", "mean_round",
                                     "mean_turns"}),
                 "");
        QCOMPARE(phases[1]["id"].text(), "from_the_ashes");
        QVERIFY(phases[0]["reached"].number() >= phases[1]["reached"].number());
        // The last phase is unskippable, so the party cannot win without it.
        QVERIFY(phases[1]["reached"].number() * 50 >= answer["party_wins"].number() - 1e-9);

        double taunts = 0;
        for (const Value& unit : answer["enemy_units"].items())
            taunts += unit["behaviour"]["taunts_per_battle"].number();
        QVERIFY(taunts > 0);
        FOE_COMPARE_NEAR(taunts, answer["enemy_behaviour"]["taunts_per_battle"].number(), 1e-9);
    }

    void aLogNamesTheBeatThePhasesTheRuleAndThePolicy() {
        const ScratchProject scratch;
        const std::string log = scratch.beside("court.foelog").string();
        const Value run =
            answerTo({"simulate", scratch.path().string(), "--encounter", "ashen_court",
                      "--battles", "2", "--party-intelligence", "1", "--log", log});
        std::string told;
        for (int number = 1; number <= run["decisions"].number(); ++number) {
            const Value decision = answerTo({"log", "show", log, std::to_string(number)});
            told += decision["chosen_by"].text() + " " + writeJsonLine(decision["notes"]) +
                    writeJsonLine(decision["before"]);
        }
        for (const char* part :
             {"The knight is mine alone.", "enters the phase The dead rise.",
              "Skeleton 2 joins the battle.", "gets a second wind", "now thinks as Aggressive",
              "phases.from_the_ashes", "rules.burn_it_all", "forced Firestorm", "in place of"}) {
            FOE_CONTAINS(told, part);
        }
    }

    void parIsMeasuredWithinTheEncountersLimits() {
        const ScratchProject scratch;
        const std::string game = scratch.path().string();
        answerTo({"set", game, "encounters/crypt", "min_intelligence", "0.8"});
        const Value found =
            answerTo({"par", game, "--encounter", "crypt", "--battles", "40"})["encounters"]
                .items()
                .at(0);
        QVERIFY(found["intelligence"].number() >= 0.8 &&
                found["party_intelligence"].number() > 0.5);
    }

    void adaptationShowsInTheRecordAndAFlagBeatsTheLimits() {
        const ScratchProject scratch;
        const std::string game = scratch.path().string();
        const std::string log = scratch.beside("fight.foelog").string();
        answerTo({"set", game, "project", "adaptation.enabled", "true"});
        answerTo({"set", game, "encounters/crypt", "min_intelligence", "0.7"});
        answerTo({"set", game, "units/shaman", "attributes.spd", "99"});
        answerTo({"simulate", game, "--encounter", "crypt", "--battles", "1", "--log", log});
        const Value held = answerTo({"log", "show", log, "1"});
        QCOMPARE(held["intelligence"].number(), 0.7);
        FOE_CONTAINS(held["notes"].items().at(0)["text"].text(), "the encounter's limits");
        answerTo({"simulate", game, "--encounter", "crypt", "--battles", "1", "--log", log,
                  "--intelligence", "0.1"});
        QCOMPARE(answerTo({"log", "show", log, "1"})["intelligence"].number(), 0.1);
    }
};

FOE_TEST(BossFightTest)
#include "boss_fight_test.moc"
