#include "base/text.h"
#include "support/test.h"
#include "support/world_game.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The agent stands at 5.5, 15.5 and faces east.
bool isNoticedAt(double metres, double degrees, const WorldSetup& setup = {}) {
    WorldGame game(setup);
    const foe_unit_id agent = game.addAgent(5.5, 15.5);
    const Vec3 place = Vec3{5.5, 0, 15.5} + headingOf(degrees * std::acos(-1) / 180) * metres;
    game.addPlayer(place.x, place.z);
    game.run(2.5);
    return game.resident(agent).awareness > 0;
}

std::vector<std::string> withAWallAtColumn(std::size_t column) {
    std::vector tiles(30, std::string(40, '.'));
    for (std::size_t row = 10; row < 20; ++row) tiles[row][column] = '#';
    return tiles;
}

void shout(WorldGame& game, double x, double z, double loudness, foe_unit_id source = 0) {
    const auto noise = sized(foe_noise{.place = {x, 0, z}, .loudness = loudness, .source = source});
    game.must(foe_make_noise(game.battle, &noise, &game.error));
    game.run(0.1);
}

}  // namespace

class PerceptionTest : public QObject {
    Q_OBJECT

private slots:
    void theConeIs120DegreesWideAnd25MetresLong() {
        const WorldSetup wide{.tiles = std::vector(30, std::string(40, '.'))};
        QVERIFY(isNoticedAt(24.9, 0, wide) && !isNoticedAt(25.1, 0, wide));
        QVERIFY(isNoticedAt(10, 59) && isNoticedAt(10, -59));
        QVERIFY(!isNoticedAt(10, 61) && !isNoticedAt(10, -61));
    }

    // Level 9 is 4.5 m up, which is 30 degrees at 7.8 m.
    void theConeIs60DegreesHigh() {
        const std::vector ledge(30, "......" + std::string(24, '9'));
        const WorldSetup setup{.arena = "'heights': ['" + join(ledge, "', '") + "']"};
        QVERIFY(!isNoticedAt(7.5, 0, setup) && isNoticedAt(8.1, 0, setup));
    }

    void whatIsNearIsFeltFromBehindButAWallHidesAll() {
        QVERIFY(isNoticedAt(1.4, 180) && !isNoticedAt(1.6, 180));
        QVERIFY(!isNoticedAt(6, 0, {.tiles = withAWallAtColumn(8)}));
        QVERIFY(!isNoticedAt(
            2, 0, {.archetype = "'sensing': {'proximity': 5}", .tiles = withAWallAtColumn(6)}));
    }

    void inCombatItSees200Metres() {
        WorldGame game({.tiles = std::vector(3, std::string(220, '.'))});
        const foe_unit_id agent = game.addAgent(0.5, 1.5);
        const foe_unit_id player = game.addPlayer(10, 1.5);
        game.run(1);
        game.put(player, 200, 1.5);
        game.run(12);
        QCOMPARE(game.resident(agent).target, player);
        game.put(player, 201, 1.5);
        game.run(10);
        QCOMPARE(game.resident(agent).target, 0U);
    }

    // At half of the cone's length it notices twice as fast, and so in 2 s.
    void theLadderIsClimbedAsAwarenessGrowsAndComeDownAsItFades() {
        WorldGame game(
            {.archetype = "'sensing': {'notice_time': 4, 'sight_range': 20, 'memory': 10}",
             .tiles = withAWallAtColumn(20)});
        const foe_unit_id agent = game.addAgent(5.5, 15.5);
        const foe_unit_id player = game.addPlayer(15.5, 15.5);
        game.run(3);
        game.put(player, 21.5, 15.5);
        game.run(5);
        FOE_COMPARE_NEAR(game.resident(agent).awareness, 0.5, 0.06);
        game.run(20);
        QCOMPARE(game.subjects(FOE_EVENT_CHANGED_ALERT, agent),
                 std::string("suspicious fighting searching suspicious calm"));
        const std::array seconds{0.6, 2.0, 3.0 + 5, 3.0 + 5 + 8, 3.0 + 5 + 8 + 6};
        for (std::size_t i = 0; i < seconds.size(); ++i)
            FOE_COMPARE_NEAR(secondsIn(game.all(FOE_EVENT_CHANGED_ALERT)[i].tick), seconds[i],
                             i < 2 ? 0.21 : 1.1);
        QCOMPARE(game.resident(agent).awareness, 0);
    }

    void aNoiseCarriesHalfAsFarThroughAWallAndAnAllysIsIgnored() {
        WorldGame game({.tiles = withAWallAtColumn(8)});
        const foe_unit_id agent = game.addAgent(5.5, 15.5);
        const foe_unit_id ally = game.addAgent(35, 2);
        shout(game, 5.5, 25.6, 10);
        shout(game, 10.6, 15.5, 10);
        shout(game, 5.5, 17, 10, ally);
        QCOMPARE(game.resident(agent).alert, FOE_ALERT_CALM);
        shout(game, 5.5, 25.4, 10);
        shout(game, 10.4, 15.5, 10);
        QCOMPARE(game.all(FOE_EVENT_HEARD).size(), 2U);
        QCOMPARE(game.resident(agent).alert, FOE_ALERT_SUSPICIOUS);
    }

    void aHitFromBehindGivesTheAttackerAwayAndThreatBeatsRank() {
        WorldGame game;
        const foe_unit_id agent = game.addAgent(15, 15);
        const foe_unit_id inFront = game.addPlayer(18, 15);
        const foe_unit_id behind = game.addPlayer(2, 15);
        game.run(1);
        QCOMPARE(game.resident(agent).target, inFront);
        game.must(foe_hurt(game.battle, agent, behind, 10, &game.error));
        game.run(1.0 / 60);
        QCOMPARE(game.resident(agent).target, behind);
        QCOMPARE(game.body(agent).hp, 90);
    }

    void anAlarmReachesNearbyAlliesAfterItsDelayUnlessTheFighterFallsFirst() {
        for (const bool isSilenced : {false, true}) {
            WorldGame game;
            const foe_unit_id witness = game.addAgent(10, 5);
            const foe_unit_id nearby = game.addAgent(10, 19.9, 180);
            const foe_unit_id distant = game.addAgent(8, 20.1, 180);
            game.addPlayer(14, 5);
            game.run(0.9);
            QVERIFY(game.resident(witness).alert == FOE_ALERT_FIGHTING &&
                    game.resident(nearby).alert == FOE_ALERT_CALM);
            if (isSilenced) game.must(foe_hurt(game.battle, witness, 0, 100, &game.error));
            game.run(0.5);
            QCOMPARE(game.resident(nearby).alert,
                     isSilenced ? FOE_ALERT_CALM : FOE_ALERT_SEARCHING);
            QCOMPARE(game.resident(distant).alert, FOE_ALERT_CALM);
            if (!isSilenced)
                QCOMPARE(game.all(FOE_EVENT_RAISED_ALARM)[0].tick -
                             game.all(FOE_EVENT_CHANGED_ALERT)[0].tick,
                         60);
        }
    }

    void theAnalyzerRanksByDistanceAndReachAndMayPassOverWhatIsCutOff() {
        std::vector<std::string> heights(30, std::string(30, '.'));
        heights[15][15] = '4';
        const auto choiceWith = [&](const std::string& interest, bool hasOther) {
            WorldGame game({.archetype = "'targeting': {'interests': [{" + interest + "}]}",
                            .arena = "'heights': ['" + join(heights, "', '") + "']"});
            const foe_unit_id agent = game.addAgent(5.5, 15.5);
            game.addPlayer(15.5, 15.5);
            if (hasOther) game.addPlayer(22.5, 12.5);
            game.run(1);
            return std::pair(game.resident(agent).focus, game.resident(agent).target);
        };
        using Choices = std::pair<foe_unit_id, foe_unit_id>;
        QVERIFY(choiceWith("", false) == Choices(2, 2));
        QVERIFY(choiceWith("", true) == Choices(3, 3));
        QVERIFY(choiceWith("'within': 12", true) == Choices(2, 2));
        QVERIFY(choiceWith("'needs_path': true", false) == Choices(0, 0));
        QVERIFY(choiceWith("'kind': 'desirable'", false) == Choices(2, 0));
        QVERIFY(choiceWith("'tag': 'sheep'", true) == Choices(0, 0));
    }

    void sensingCanBeOffOrTheGames() {
        QVERIFY(!isNoticedAt(1, 0, {.archetype = "'sensing': {'use': 'off'}"}));
        WorldGame game({.archetype = "'sensing': {'use': 'game'}", .tiles = withAWallAtColumn(8)});
        const foe_unit_id agent = game.addAgent(5.5, 15.5);
        game.addPlayer(6.6, 15.5);
        const foe_unit_id hidden = game.addPlayer(12, 15.5);
        shout(game, 5, 15, 10);
        game.run(1);
        QCOMPARE(game.resident(agent).alert, FOE_ALERT_CALM);
        game.must(foe_sense(game.battle, agent, hidden, 1, &game.error));
        game.run(1);
        QCOMPARE(game.resident(agent).target, hidden);
        game.must(foe_sense(game.battle, agent, hidden, 0, &game.error));
        game.run(6);
        QCOMPARE(game.resident(agent).alert, FOE_ALERT_SEARCHING);
    }
};

FOE_TEST(PerceptionTest)
#include "perception_test.moc"
