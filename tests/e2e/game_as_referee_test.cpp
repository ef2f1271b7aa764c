#include "support/example_game.h"

using namespace foe;
using namespace foe::test;

namespace {

Words refereed(const char* command, const ExampleGame& game, int battles, const Words& more = {}) {
    Words words{command,     game.scratch.path(),    "--game", std::to_string(game.port),
                "--battles", std::to_string(battles)};
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

}  // namespace

class GameAsRefereeTest : public QObject {
    Q_OBJECT

private slots:
    void aSweepOfTheExampleGameRisesAndRepeats() {
        const ExampleGame game({"--referee"});
        const Words words =
            refereed("sweep", game, 40, {"--steps", "2", "--encounter", "guard_post"});
        const Value sweep = answerTo(words);
        QVERIFY(sweep["points"]["1"]["enemy_wins"].number() >
                sweep["points"]["0"]["enemy_wins"].number());
        const Value& point = sweep["points"]["1"];
        QVERIFY(point["mean_party_damage"].number() > 100 &&
                point["enemy_ability_use"]["firebolt"].number() > 0);
        QVERIFY(point["enemy_behaviour"]["focus_share"].number() > 0 &&
                point["enemy_units"]["0"]["name"] == "Captain");
        QVERIFY(answerTo(words) == sweep);
    }

    void itPlaysWithTheProjectsProfilesAndFindsTheirFaults() {
        const ExampleGame game({"--referee"});
        QVERIFY(answerTo(refereed("compare", game, 4,
                                  {"--profile", "raider", "--against", "raider"}))["difference"] ==
                0);
        game.scratch.write(
            "profiles/meek.json",
            R"({"rules": [{"id": "no_blows", "effect": "forbid", "abilities": ["strike"]}]})");
        const Value meek =
            answerTo(refereed("compare", game, 30,
                              {"--profile", "meek", "--against", "raider", "--intelligence", "1"}));
        QVERIFY(meek["significant"].flag() && meek["difference"].number() < 0);
        FOE_CONTAINS(writeJson(meek["given"]["findings"]), "Strike is never used");
        FOE_CONTAINS(writeJson(meek["given"]["findings"]), "No blows");
    }

    void aRecordedBatchHasTheSameDecisionsAndCanBeExplained() {
        const ExampleGame game({"--referee"});
        const std::string log = game.scratch.beside("batch.foelog");
        const Value recorded =
            answerTo(refereed("simulate", game, 2, {"--intelligence", "0.3", "--log", log}));
        QVERIFY(recorded == answerTo(refereed("simulate", game, 2, {"--intelligence", "0.3"})));
        const Value info = answerTo({"log", "info", log});
        QVERIFY(info["battles"] == 2 && info["decisions"] == recorded["decisions"]);
        QVERIFY(answerTo({"log", "show", log, "5"})["intelligence"] == 0.3);
    }

    void tuningWorksOnItsRealCombat() {
        const ExampleGame game({"--referee"});
        const Value tuned = answerTo(refereed(
            "tune", game, 48,
            {"--encounter", "guard_post", "--profile", "raider", "--target", "1=0.3", "--tolerance",
             "0.2", "--weights", "decision_quality,damage", "--save-as", "soft"}));
        const Value& point = tuned["points"]["0"];
        QVERIFY(point["before"].number() > 0.5 && tuned["reached"].flag());
        const Words again{"--encounter",    "guard_post", "--profile", "soft",
                          "--intelligence", "1",          "--seed",    tuned["check_seed"].text()};
        QVERIFY(answerTo(refereed("simulate", game, 48, again))["enemy_win_rate"] ==
                point["enemy_win_rate"]);
    }

    void whatAGameCannotDoIsSaid() {
        const ExampleGame game({"--referee", "--battles", "5"});
        FOE_CONTAINS(errorOf(refereed("sweep", game, 1, {"--encounter", "thrown_room"})),
                     "Did you mean \"throne_room\"?");
        FOE_CONTAINS(errorOf(refereed("sweep", game, 1, {"--mode", "grid"})),
                     "sets up its own encounters");
        FOE_CONTAINS(errorOf(refereed("sweep", game, 50)), "went away in the middle of a batch");
        FOE_CONTAINS(errorOf(refereed("sweep", ExampleGame({}), 1)), "does not referee batches");
    }
};

FOE_TEST(GameAsRefereeTest)
#include "game_as_referee_test.moc"
