#include "realtime/tokens.h"

#include "support/action_game.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A hero, and the enemies 11 to 14 of the usual priority and 15 of a higher one.
struct Siege : PartsGame {
    explicit Siege(const std::string& tokens = {})
        : PartsGame({.encounter = "'action': {'tokens': {" + tokens + "}}",
                     .profiles = "'boss': {'action': {'token_priority': 5}}"}) {
        add(1);
        for (const foe_unit_id id : {11, 12, 13, 14}) add(id);
        add(15, 0, 0, "boss");
    }

    std::string holders() {
        std::string ids;
        for (const foe_unit& unit : units) {
            if (agent(unit.id).token != FOE_TOKEN_NONE)
                ids += (ids.empty() ? "" : " ") + std::to_string(unit.id);
        }
        return ids;
    }
    void release(foe_unit_id id) { must(foe_release_token(battle, id, &error)); }
    void interrupt(foe_unit_id id) { must(foe_interrupt(battle, id, &error)); }
    void attack(foe_unit_id id) {
        const auto given = sized(foe_attack{.unit = id, .target = 1, .reach = 2});
        auto shown = sized<foe_telegraph>();
        must(foe_begin_telegraph(battle, &given, &shown, &error));
    }
};

}  // namespace

class TokensTest : public QObject {
    Q_OBJECT

private slots:
    void oneMeleeAndTwoRangedAreSeparatePoolsAndThePartyNeedsNone() {
        Siege siege;
        QVERIFY(siege.claim(11) && !siege.claim(12));
        QVERIFY(siege.claim(12, FOE_TOKEN_RANGED) && siege.claim(13, FOE_TOKEN_RANGED) &&
                !siege.claim(14, FOE_TOKEN_RANGED));
        QVERIFY(siege.claim(11) && siege.claim(1));
        QCOMPARE(siege.holders(), "11 12 13");
        QVERIFY(siege.agent(14).is_waiting && !siege.agent(12).is_waiting);
    }

    void sizeAndReturnTimeFollowIntelligence() {
        for (const auto& [intelligence, holders, ticks] :
             {std::tuple{0.0, "11", 120U}, {0.5, "11 12", 75U}, {1.0, "11 12 13", 30U}}) {
            Siege siege("'melee': [1, 3], 'return_time': [2, 0.5]");
            for (foe_unit& unit : siege.units) unit.intelligence = intelligence;
            siege.tick(12);
            for (const foe_unit_id id : {11, 12, 13}) siege.claim(id);
            QCOMPARE(siege.holders(), holders);
            siege.claim(14);
            siege.release(12);
            siege.release(13);
            siege.release(11);
            siege.tick(ticks - 1);
            QCOMPARE(siege.holders(), "");
            siege.tick();
            QCOMPARE(siege.holders(), "14");
        }
    }

    void aWaiterThatStepsAsideKeepsItsPlaceForAWhile() {
        for (const auto& [away, due] : {std::pair<Tick, UnitId>{200, 2}, {700, 3}}) {
            std::vector<Event> events;
            Tokens tokens(events);
            tokens.setRules({}, 0.5);
            tokens.claim(1, TokenKind::Melee, 0);
            tokens.commit(1, 1000);
            tokens.await(2, TokenKind::Melee, 0);
            tokens.withdraw(2, TokenKind::Melee);
            QVERIFY(!tokens.isWaiting(2));
            for (Tick now = 1; now <= away + 1; ++now) {
                tokens.passTo(now);
                tokens.await(3, TokenKind::Melee, 0);
            }
            tokens.await(2, TokenKind::Melee, 0);
            tokens.forget(1);
            tokens.passTo(away + 100);
            QVERIFY(tokens.heldBy(due));
        }
    }

    void everyWayOutPassesTheTokenOn_data() {
        QTest::addColumn<QString>("reason");
        for (const char* reason : {"its attack is over", "its time ran out", "it was interrupted",
                                   "it is out of the fight"})
            QTest::newRow(reason) << reason;
    }

    void everyWayOutPassesTheTokenOn() {
        QFETCH(const QString, reason);
        const std::multimap<QString, std::function<void(Siege&)>> ways{
            {"its attack is over", [](Siege& siege) { siege.release(11); }},
            {"its attack is over", [](Siege& siege) { siege.attack(11); }},
            {"its time ran out", [](Siege& /*siege*/) {}},
            {"it was interrupted",
             [](Siege& siege) {
                 siege.attack(11);
                 siege.interrupt(11);
             }},
            {"it is out of the fight",
             [](Siege& siege) {
                 siege.attack(11);
                 siege.units[1].hp = 0;
             }},
            {"it is out of the fight", [](Siege& siege) { siege.units[1].flags = FOE_UNIT_FLED; }},
            {"it is out of the fight", [](Siege& siege) {
                 siege.units.erase(siege.units.begin() + 1);
                 siege.must(foe_remove_unit(siege.battle, 11, &siege.error));
             }}};
        for (auto [way, end] = ways.equal_range(reason); way != end; ++way) {
            Siege siege;
            siege.claim(11);
            way->second(siege);
            QString told;
            for (int tick = 0; tick < 241 && (tick == 0 || !siege.claim(12)); ++tick) {
                for (const foe_event& event : siege.tick())
                    told += event.kind == FOE_EVENT_LOST_TOKEN ? event.text : "";
            }
            QCOMPARE(told, reason);
            QCOMPARE(siege.holders(), "12");
        }
    }

    void aHigherPriorityStealsUntilTheAttackHasBegun() {
        Siege siege;
        siege.claim(11);
        QVERIFY(!siege.claim(12) && siege.claim(15));
        const std::vector<foe_event> events = siege.tick();
        const auto theft = std::ranges::find(events, FOE_EVENT_LOST_TOKEN, &foe_event::kind);
        QVERIFY(theft != events.end() && theft->unit == 11 && theft->source == 15);
        QVERIFY(siege.agent(11).is_waiting);

        Siege begun;
        begun.claim(11);
        begun.attack(11);
        QVERIFY(!begun.claim(15));
    }

    void nobodyIsRobbedTwiceRunning() {
        Siege siege("'return_time': 0");
        QVERIFY(siege.claim(11) && siege.claim(15));
        siege.release(15);
        QCOMPARE(siege.holders(), std::string("11"));
        QVERIFY(!siege.claim(15));
    }

    void oneThatTimedOutHasRightOfWayOnceForHalfTheTimeout() {
        Siege siege("'melee': 2, 'return_time': 0");
        for (const bool hasRightOfWay : {false, true, false}) {
            QVERIFY(siege.claim(11));
            siege.tick(119);
            QCOMPARE(siege.claim(15), !hasRightOfWay);
            siege.tick();
            QCOMPARE(siege.holders(), "11 15");
            siege.release(15);
            siege.tick(120);
            QCOMPARE(siege.holders(), "");
        }
    }

    void anInterruptedHolderKeepsItsTokenForTheGrace() {
        for (const bool triesAgain : {false, true}) {
            Siege siege;
            siege.claim(11);
            siege.attack(11);
            siege.interrupt(11);
            siege.tick(29);
            QVERIFY(!siege.claim(15));
            if (triesAgain) QVERIFY(siege.claim(11));
            siege.tick();
            QCOMPARE(siege.holders(), triesAgain ? "11" : "15");
        }
    }

    void oneThatIsInterruptedForEverStillLetsGo() {
        Siege siege;
        int ticks = 0;
        for (; siege.claim(11) && !siege.claim(12) && ticks < 1000; ticks += 10) {
            siege.attack(11);
            siege.tick(10);
            siege.interrupt(11);
        }
        QCOMPARE(ticks, 240);
    }

    void equalsTakeTurnsAndAGreedyBossStarvesNobody() {
        Siege siege("'return_time': 0.1");
        std::map<foe_unit_id, int> attacks;
        for (int tick = 0; tick < 60 * 60; ++tick) {
            for (const foe_unit_id id : {15, 14, 13, 12, 11}) {
                if (siege.agent(id).is_busy == 0 && siege.claim(id)) {
                    siege.attack(id);
                    ++attacks[id];
                }
            }
            siege.tick();
        }
        // Each waits for 6 s, and then behind three others at most, of half a second each.
        for (const foe_unit_id id : {11, 12, 13, 14})
            QVERIFY(attacks[id] >= 7 && attacks[id] <= 10);
        QVERIFY(attacks[15] > 60);
    }

    void aWaiterThatStopsAskingLosesItsPlace() {
        Siege siege("'return_time': 5");
        siege.claim(11);
        siege.claim(12);
        siege.release(11);
        siege.tick(301);
        QCOMPARE(siege.holders(), "");
    }
};

FOE_TEST(TokensTest)
#include "tokens_test.moc"
