#include "difficulty/difficulty.h"

#include "assets/value_io.h"
#include "difficulty/overrides.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

constexpr double kExact = 1e-12;
constexpr BattleMeasures kLoss{.hpShare = 0.3, .standingShare = 0.5, .turns = 1};

Settings settingsOf(const std::string& fields = "'adaptation': {'enabled': true}") {
    return fromValue<Settings>(*infoOf(AssetKind::Settings).type, json("{" + fields + "}"));
}

Encounter encounterOf(const std::string& fields = "'par': 1") {
    return fromValue<Encounter>(*infoOf(AssetKind::Encounter).type, json("{" + fields + "}"));
}

/// A win whose three parts are each worth `score` under a par of 1.
BattleMeasures winOf(double score) {
    return {true, score, score, 1.5 - score, 1};
}

/// A game in progress, at encounters whose par is 1.
struct Game {
    Settings settings = settingsOf();
    Encounter encounter = encounterOf();
    Difficulty difficulty{settings};

    DifficultyUpdate win(double score, const std::string& id = "road") {
        return *difficulty.report(id, encounter, winOf(score));
    }
    DifficultyUpdate lose(const std::string& id = "boss") {
        return *difficulty.report(id, encounter, kLoss);
    }
    double value() const { return difficulty.intelligence(Mode::Turn); }
    std::size_t places() const { return difficulty.stateOf(Mode::Turn).window.size(); }
    BattleIntelligence at(const std::string& fields) const {
        return difficulty.battleIntelligence(encounterOf(fields));
    }
};

std::string replaced(std::string text, const std::string& part, const std::string& with) {
    return text.replace(text.find(part), part.size(), with);
}

}  // namespace

class DifficultyTest : public QObject {
    Q_OBJECT

private slots:
    void aDefeatScoresNothingAndAWinTheMeanOfThree() {
        QCOMPARE(battleScore({false, 1, 1, 1, 4}, 2), 0);
        // 10 turns for 4 enemies is 1.25 of a par of 2, which leaves 0.25 for speed.
        FOE_COMPARE_NEAR(battleScore({true, 0.2, 0.75, 10, 4}, 2), 0.4, kExact);
        QCOMPARE(battleScore({true, 0.5, 0.5, 8, 4}, 2), 0.5);
        QCOMPARE(battleScore({true, 1, 1, 1, 4}, 2), 1);
        FOE_COMPARE_NEAR(battleScore({true, 0.1, 0.5, 100, 4}, 2), 0.2, kExact);
    }

    void measuresComeFromTheLastSituation() {
        Situation ending{.units = {{.id = 1, .side = 0, .hp = 50, .maxHp = 100},
                                   {.id = 2, .side = 0, .hp = 0, .maxHp = 200},
                                   {.id = 3, .side = 0, .hp = 40, .maxHp = 40, .fled = true},
                                   {.id = 4, .side = 0, .hp = 10, .maxHp = 60},
                                   {.id = 5, .side = 1, .hp = 0, .maxHp = 90},
                                   {.id = 6, .side = 1, .hp = 5, .maxHp = 90, .fled = true}}};
        QVERIFY(measuresOf(ending, 7) == (BattleMeasures{true, 0.25, 0.5, 7, 2}));
        ending.units[5].fled = false;
        QVERIFY(!measuresOf(ending, 7).won);
        for (Combatant& unit : ending.units) unit.hp = 0;
        QVERIFY(!measuresOf(ending, 7).won);
    }

    void intelligenceFollowsTheMeanOfTheLastFive() {
        Game game;
        QCOMPARE(game.value(), 0.5);
        // The means are 1, 0.9, 0.8, 0.7, 0.6 and then, without the first, 0.4.
        const std::vector<std::pair<double, double>> steps{{1, 0.55},   {0.8, 0.59}, {0.6, 0.62},
                                                           {0.4, 0.64}, {0.2, 0.65}, {0, 0.64}};
        for (const auto& [score, expected] : steps) {
            game.win(score);
            FOE_COMPARE_NEAR(game.value(), expected, kExact);
        }
    }

    void nothingMovesWithinTheDeadBandOrOnItsEdge() {
        for (const double score : {0.45, 0.5, 0.53, 0.55}) QVERIFY(Game().win(score).change == 0);
        FOE_COMPARE_NEAR(Game().win(0.56).change, 0.006, kExact);
        FOE_COMPARE_NEAR(Game().win(0.44).change, -0.006, kExact);
    }

    void fourFairWinsInFiveStayWhereTheyAre() {
        Game game;
        double settled = 0;
        for (int battle = 1; battle <= 100; ++battle) {
            battle % 5 == 0 ? game.lose() : game.win(0.625, "boss");
            if (battle == 5) settled = game.value();
        }
        QVERIFY(game.value() == settled);
    }

    void repeatedLossesTakeOnePlaceAndEachHalvesTheStep() {
        Game game;
        for (const double weight : {1.0, 0.5, 0.25, 0.125}) {
            const DifficultyUpdate update = game.lose();
            QCOMPARE(update.weight, weight);
            FOE_COMPARE_NEAR(update.change, -0.05 * weight, kExact);
        }
        QCOMPARE(game.places(), 1U);
        for (int i = 0; i < 2000; ++i) game.lose();
        FOE_COMPARE_NEAR(game.value(), 0.4, kExact);
    }

    void retriesAreCountedByEncounterUntilItIsWon() {
        Game game;
        game.lose("boss");
        QCOMPARE(game.lose("cave").weight, 1);
        game.win(0.5, "road");
        QCOMPARE(game.lose("boss").weight, 0.5);
        QCOMPARE(game.places(), 3U);
        QCOMPARE(game.win(0.5, "boss").weight, 1);
        QCOMPARE(game.lose("boss").weight, 1);
        QCOMPARE(game.places(), 5U);
        QCOMPARE(game.lose("cave").weight, 0.5);
    }

    void aLossThatHasLeftTheWindowReturnsToIt() {
        Game game;
        game.lose();
        for (int i = 0; i < 5; ++i) game.win(0.5);
        FOE_COMPARE_NEAR(game.lose().change, 0.1 * 0.5 * (0.4 - 0.5), kExact);
    }

    void lossesWithoutAnIdEachStandAlone() {
        Game game;
        game.lose("");
        QCOMPARE(game.lose("").weight, 1);
        QCOMPARE(game.places(), 2U);
    }

    void eachUpdateIsRecordedInABoundedHistory() {
        Game game;
        game.lose();
        const DifficultyUpdate update = game.win(0.75, "boss");
        QVERIFY(game.difficulty.history().back() == update);
        QVERIFY(update.battle == 2 && update.encounter == "boss" && update.par == 1);
        QVERIFY(update.measures == winOf(0.75) && update.score == 0.75 && update.mean == 0.375);
        FOE_COMPARE_NEAR(update.foughtAt.value, 0.45, kExact);
        FOE_COMPARE_NEAR(update.change, -0.0125, kExact);
        FOE_COMPARE_NEAR(update.intelligence, 0.4375, kExact);
        for (int i = 0; i < 298; ++i) game.win(0.5);
        QCOMPARE(game.difficulty.history().size(), 200U);
        QCOMPARE(game.difficulty.history().front().battle, 101);
        QCOMPARE(game.places(), 50U);
    }

    void everyNumberIsTheProjectsToChange() {
        Game game{settingsOf("'adaptation': {'enabled': true, 'start': 0.3, 'window': 2, 'step': "
                             "0.2, 'dead_band': 0.2, 'retry_factor': 0.1, 'default_par': 1}"),
                  {}};
        QVERIFY(game.win(0.65).change == 0);
        FOE_COMPARE_NEAR(game.win(0.95).intelligence, 0.36, kExact);
        FOE_COMPARE_NEAR(game.win(0.85).intelligence, 0.44, kExact);
        game.lose();
        FOE_COMPARE_NEAR(game.lose().weight, 0.1, kExact);
    }

    void aBattleTakesTheOverrideThenTheLimitsThenItsOwn() {
        using enum IntelligenceSource;
        const auto is = [](BattleIntelligence got, double value, IntelligenceSource source) {
            return got == BattleIntelligence{value, source};
        };
        Game game{settingsOf("'adaptation': {'enabled': true, 'minimum': 0.2, 'maximum': 0.7}")};
        QVERIFY(is(game.at("'intelligence': 0.1"), 0.5, Adaptive));
        QVERIFY(is(game.at("'max_intelligence': 0.4"), 0.4, EncounterLimits));
        QVERIFY(!game.difficulty.setIntelligence(Mode::Turn, 0.9));
        QVERIFY(is(game.at(""), 0.7, ProjectLimits));
        QVERIFY(is(game.at("'min_intelligence': 0.8"), 0.8, EncounterLimits));
        QVERIFY(!game.difficulty.setIntelligence(Mode::Turn, 0));
        QVERIFY(is(game.at(""), 0.2, ProjectLimits));

        game.settings = {};
        QVERIFY(is(game.at("'intelligence': 0.1, 'min_intelligence': 0.8"), 0.1, Encounter));
        QVERIFY(!game.difficulty.setDebugOverride(0.95));
        QVERIFY(is(game.at(""), 0.95, Override));
        QVERIFY(
            is(game.at("'adaptation': {'use': 'on'}, 'max_intelligence': 0.4"), 0.95, Override));
        QVERIFY(!game.difficulty.setDebugOverride({}));
        QVERIFY(is(game.at(""), 0.5, Encounter));
    }

    void theValueStopsAtTheProjectsLimitsButNotAtAnEncounters() {
        Game game{settingsOf("'adaptation': {'enabled': true, 'minimum': 0.3, 'maximum': 0.72}"),
                  encounterOf("'par': 1, 'max_intelligence': 0.5")};
        for (int i = 0; i < 30; ++i) game.win(1);
        QCOMPARE(game.value(), 0.72);
        QVERIFY(!game.difficulty.setIntelligence(Mode::Turn, 0.9));
        QVERIFY(game.win(1).change == 0);
        for (int i = 0; i < 30; ++i) game.lose("");
        QCOMPARE(game.value(), 0.3);
    }

    void aZoneOverridesTheProjectAndAnEncounterItsZone() {
        Game game{settingsOf(
            "'adaptation': {'step': 0.2, 'default_par': 3, 'maximum': 0.9}, 'zones': ["
            "{'id': 'wilds', 'use': 'on', 'step': 0.9}, {'id': 'town', 'use': 'off'}, {'id': "
            "'road'},"
            "{'id': 'keep', 'use': 'own', 'step': 0.3, 'minimum': 0.6, 'default_par': 4}]")};
        const auto in = [&](const std::string& zone, const std::string& use = "inherit") {
            return adaptationAt(
                game.settings, encounterOf("'zone': '" + zone +
                                           "', 'adaptation': {'step': 0.4, 'use': '" + use + "'}"));
        };
        QVERIFY(!in("").enabled && !in("road").enabled && !in("wilds", "off").enabled);
        QVERIFY(in("wilds").enabled && in("keep").enabled && in("town", "on").enabled);
        QVERIFY(in("wilds").pace.step == 0.2 && in("wilds").par == 3 && in("wilds").maximum == 0.9);
        QVERIFY(in("keep", "on").pace.step == 0.3 && in("keep").par == 4 &&
                in("keep").maximum == 1);
        QVERIFY(in("keep", "own").pace.step == 0.4 && in("keep", "own").minimum == 0.6);
        QVERIFY(game.at("'zone': 'keep'") ==
                (BattleIntelligence{0.6, IntelligenceSource::ZoneLimits}));
        game.encounter = encounterOf("'zone': 'keep', 'par': 1");
        FOE_COMPARE_NEAR(game.win(1).change, 0.15, kExact);
        game.settings.adaptation.enabled = true;
        QVERIFY(in("road").enabled && !in("town").enabled);
    }

    void aBattleTeachesNothingWhenOffOrOverridden() {
        Game off{Settings{}};
        Game overridden;
        QVERIFY(!overridden.difficulty.setDebugOverride(1));
        for (Game* game : {&off, &overridden}) {
            QCOMPARE(game->lose().weight, 0);
            QVERIFY(game->difficulty.stateOf(Mode::Turn) == (ModeState{0.5, 1}));
        }
    }

    void valuesOutOfRangeAreRefusedAndChangeNothing() {
        Game game;
        for (const double bad : {-0.1, 1.1, std::nan("")}) {
            QVERIFY(game.difficulty.setIntelligence(Mode::Turn, bad));
            QVERIFY(game.difficulty.setDebugOverride(bad));
            QVERIFY(!game.difficulty.report("a", {}, {.hpShare = bad}));
            QVERIFY(!game.difficulty.report("a", {}, {.standingShare = bad}));
        }
        QVERIFY(!game.difficulty.report("a", {}, {.turns = std::nan("")}));
        QVERIFY(!game.difficulty.report("a", {}, {.turns = -1}));
        QVERIFY(!game.difficulty.report("a", {}, {.enemies = 0}));
        QVERIFY(!game.difficulty.report("\xFF", {}, kLoss));
        QCOMPARE(game.difficulty.save(), Game().difficulty.save());
        QVERIFY(!game.difficulty.debugOverride() && game.difficulty.history().empty());
    }

    void theStateIsRestoredExactlyAndResetsForANewGame() {
        Game game;
        for (int i = 1; i <= 70; ++i) game.win(1.0 / (1 + i % 3));
        game.lose("höhle.2");
        game.lose("höhle.2");
        Game restored;
        restored.lose("other");
        QCOMPARE(describe(restored.difficulty.load(game.difficulty.save())), "");
        QVERIFY(restored.difficulty.history().empty());
        QVERIFY(restored.difficulty.stateOf(Mode::Turn) == game.difficulty.stateOf(Mode::Turn));
        QVERIFY(restored.lose("höhle.2") == game.lose("höhle.2"));

        game.difficulty.reset();
        QVERIFY(game.difficulty.stateOf(Mode::Turn) == ModeState{});
        QVERIFY(game.difficulty.history().empty());
    }

    void eachModeHasAStateOfItsOwn() {
        Game game;
        game.lose();
        QVERIFY(game.difficulty.load(replaced(game.difficulty.save(), "turn", "grid")).empty());
        QCOMPARE(game.win(1).intelligence, 0.55);
        QCOMPARE(readState(game.difficulty.save())->modes.at("grid").intelligence, 0.45);
    }

    void aBadStateIsRefusedWithItsCauseAndChangesNothing() {
        const std::string good = writeJsonLine(
            json("{'format': 'foecraft.difficulty', 'format_version': 1, 'modes': {'turn': {"
                 "'intelligence': 0.25, 'battles': 9, 'window': [{'score': 0.75, 'lost_at': ''}],"
                 "'retries': {'boss': 3}}}}"));
        std::string tooMany = "[";
        for (int i = 0; i < 50; ++i) tooMany += R"({"score": 1, "lost_at": ""},)";
        const std::vector<std::pair<std::string, std::string>> cases{
            {"", "or it is damaged"},
            {good.substr(0, good.size() / 2), "or it is damaged"},
            {"[]", "not a Foecraft difficulty state"},
            {replaced(good, "difficulty", "pack"), "not a Foecraft difficulty state"},
            {replaced(good, "1", "2"), "too new"},
            {replaced(good, "1", "0"), "too old"},
            {replaced(good, "modes", "moods"), "modes: Expected an object"},
            {replaced(good, "0.25", "1.25"), "modes.turn.intelligence: 1.25 is out of range"},
            {replaced(good, "0.25", "null"), "modes.turn.intelligence: Expected a number"},
            {replaced(good, "0.75", "-1"), "modes.turn.window.0.score: -1 is out of range"},
            {replaced(good, "3", "0"), "modes.turn.retries.boss: 0 is out of range"},
            {replaced(good, "9", "9000000000"), "modes.turn.battles: 9000000000 is out of range"},
            {replaced(good, "window", "widow"), "lacks \"window\""},
            {replaced(good, "[", tooMany), "limited to 50"}};
        Game game;
        game.win(1);
        const std::string before = game.difficulty.save();
        for (const auto& [bytes, cause] : cases) {
            FOE_CONTAINS(describe(game.difficulty.load(bytes)), cause);
            QCOMPARE(game.difficulty.save(), before);
        }
        QCOMPARE(describe(game.difficulty.load(good)), "");
        QCOMPARE(game.lose().weight, 0.125);
    }
};

FOE_TEST(DifficultyTest)
#include "difficulty_test.moc"
