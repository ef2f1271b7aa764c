#include <set>

#include "balance/batch.h"
#include "support/action_game.h"
#include "support/fixtures.h"
#include "support/map_game.h"
#include "support/refereed_game.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

std::string castOf(const std::string& hero, const std::string& enemy, int count = 1) {
    return "'intelligence': 1, 'party_intelligence': 1, 'party': [{'unit': '" + hero +
           "'}], 'enemies': [{'unit': '" + enemy + "', 'count': " + std::to_string(count) + "}]";
}

/// In degrees: the widest arc around unit 1 in which no enemy stands.
double widestGap(const Situation& situation) {
    std::vector<double> bearings;
    for (const Combatant& unit : std::span(situation.units).subspan(1))
        bearings.push_back(facingToward(situation.units[0].position, unit.position) * 180 /
                           std::acos(-1.0));
    std::ranges::sort(bearings);
    double widest = bearings.front() + 360 - bearings.back();
    for (std::size_t i = 1; i < bearings.size(); ++i)
        widest = std::max(widest, bearings[i] - bearings[i - 1]);
    return widest;
}

double closestPair(const Situation& situation) {
    double least = HUGE_VAL;
    for (const Combatant& one : situation.units) {
        for (const Combatant& other : situation.units) {
            if (one.id < other.id)
                least = std::min(least, flat::distance(one.position, other.position));
        }
    }
    return least;
}

const std::string kSideBySide =
    "'party_starts': [{'x': 5, 'y': 5}], 'enemy_starts': [{'x': 6, 'y': 5}]";

/// Unit 1 is the game's, and begins an ability on unit 2, who stands beside it and has none.
struct Sparring : ActionBout {
    Sparring(const std::string& ability, const ActionSetup& more = {})
        : ActionBout({.encounter = castOf("hero", "dummy"),
                      .rules = more.rules,
                      .conduct = more.conduct,
                      .units = "'dummy': {'attributes': {'hp': 100}}, 'hero': {'attributes': "
                               "{'hp': 100}, 'abilities': ['blow']}",
                      .abilities = "'blow': {" + ability + "}",
                      .arena = kSideBySide}) {
        battle.realTime().setGames(0, true);
        Intent intent = useOf(*pack, "blow", 2);
        intent.position = unit(1).position;
        battle.command(1, intent, *this);
    }
};

const std::string kPlainBlow = "'melee': true, 'effects': [{'power': 20}]";

}  // namespace

class ActionBattleTest : public QObject {
    Q_OBJECT

private slots:
    void aHeroInACornerIsReachedByEveryEnemyInTurn() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            ActionBout bout(
                {.encounter = castOf("post", "fighter", 12),
                 .tiles = std::vector(13, std::string(20, '.')),
                 .arena =
                     "'party_starts': [{'x': 0, 'y': 0}], 'enemy_starts': [{'x': 12, 'y': 8}]"},
                seed);
            // One token goes round twelve in about 40 s.
            bout.run(Tick{60} * 60);
            for (UnitId id = 2; id <= 13; ++id)
                QVERIFY(!bout.all(EventKind::Telegraphed, id).empty());
            QVERIFY(closestPair(bout.battle.situation()) >= 1);
        }
    }

    void eightMeleeEnemiesSurroundAHeroAndKeepMoving_data() {
        QTest::addColumn<QString>("hero");
        QTest::newRow("that stands") << "post";
        QTest::newRow("that fights") << "champion";
    }

    void eightMeleeEnemiesSurroundAHeroAndKeepMoving() {
        QFETCH(const QString, hero);
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            ActionBout bout(
                {.encounter = castOf(hero.toStdString(), "fighter", 8),
                 .units = "'champion': {'attributes': {'hp': 1000000}, 'abilities': ['tap']}",
                 .abilities = "'tap': {'melee': true, 'effects': [{'power': 1}]}"},
                seed);
            // They all start on one side, 10 m away.
            bout.run(Tick{8} * 60);
            std::array<double, 9> walked{};
            std::array<int, 9> still{};
            double gaps = 0;
            constexpr int kTicks = 30 * 60;
            for (int tick = 0; tick < kTicks; ++tick) {
                const std::vector<Combatant> before = bout.battle.situation().units;
                bout.run();
                QVERIFY(closestPair(bout.battle.situation()) >= 1);
                QVERIFY(widestGap(bout.battle.situation()) < 180);
                gaps += widestGap(bout.battle.situation()) / kTicks;
                for (UnitId id = 2; id <= 9; ++id) {
                    const double step =
                        flat::distance(before[id - 1].position, bout.unit(id).position);
                    walked[id - 1] += step;
                    still[id - 1] = step > 0 ? 0 : still[id - 1] + 1;
                    // An attack with its recovery takes 0.9 s. Nobody is further out than the
                    // second ring.
                    QVERIFY2(still[id - 1] < 120,
                             qPrintable(QString("%1 at %2").arg(id).arg(bout.now())));
                    QVERIFY(flat::distance(bout.unit(1).position, bout.unit(id).position) < 6.5);
                }
            }
            QVERIFY(gaps < 100);
            for (UnitId id = 2; id <= 9; ++id)
                QVERIFY(walked[id - 1] > 15 && bout.all(EventKind::Telegraphed, id).size() >= 2);
            QVERIFY(!bout.all(EventKind::Jeered).empty());
        }
    }

    void everyEnemyGetsAtAHeroInACornerOrBehindAPillar() {
        const std::vector<std::string> yard{
            "##................##", "#..................#", "....................",
            "....#..........#....", "....................", "....................",
            "....................", "....................", "....................",
            "....#..........#....", "....................", "#..................#",
            "##................##"};
        for (int seed = 1; seed <= scaled(120); ++seed) {
            const std::array places{"'x': 2, 'y': 0", "'x': 1, 'y': 1", "'x': 0, 'y': 6",
                                    "'x': 3, 'y': 3"};
            ActionBout bout(
                {.encounter = castOf("post", seed % 3 == 0 ? "runt" : "fighter", 8),
                 .units = "'runt': {'size': 0.7, 'attributes': {'hp': 9}, 'abilities': ['strike']}",
                 .tiles = yard,
                 .arena = std::string("'party_starts': [{") + places[seed % 4] +
                          "}], 'enemy_starts': [{'x': 17, 'y': 3}, {'x': 17, 'y': 9}]"},
                seed);
            bout.run(Tick{60} * 60);
            for (UnitId id = 2; id <= 9; ++id)
                QVERIFY2(bout.all(EventKind::Telegraphed, id).size() >= 2,
                         qPrintable(QString("Seed %1, unit %2").arg(seed).arg(id)));
        }
    }

    void anAttackLandsAfterItsTelegraphAndIsFollowedByRecovery() {
        for (const auto& [more, ticks] : {std::pair{"", 24},
                                          {", 'telegraph': 'heavy'", 42},
                                          {", 'telegraph': 'boss'", 60},
                                          {", 'telegraph': 'boss', 'charge_time': '2s'", 120},
                                          {", 'charge_time': 1", 180}}) {
            Sparring bout(kPlainBlow + more, {.conduct = "'reaction_time': 9"});
            bout.run(ticks + 29);
            QCOMPARE(bout.all(EventKind::Damaged).at(0).tick, ticks);
            QCOMPARE(bout.battle.check(1, {.position = bout.unit(1).position}), Refusal::Busy);
            bout.run();
            QCOMPARE(bout.battle.check(1, {.position = bout.unit(1).position}), Refusal::None);
        }
    }

    void theQuickDodgeTheSlowerBlockAndTheSlowestAreHit() {
        for (const auto& [seconds, hp, kind] : {std::tuple{"0.1", 100.0, EventKind::Dodged},
                                                {"0.37", 90.0, EventKind::Blocked},
                                                {"0.45", 80.0, EventKind::Damaged}}) {
            Sparring bout(kPlainBlow, {.conduct = std::string("'reaction_time': ") + seconds});
            bout.run(30);
            QCOMPARE(bout.unit(2).hp, hp);
            QCOMPARE(bout.all(kind, 2).size(), 1U);
        }
    }

    void aDodgeIsWorthTheDamageThatItEscapesAndTheRecordSaysWhatBoundTheUnit() {
        Sparring bout(kPlainBlow, {.conduct = "'reaction_time': 0.1, 'caution': 0.5"});
        while (bout.battle.next(bout, 6) != kNobody && bout.now() < 6) bout.battle.think(bout);
        Situation known;
        bout.battle.describe(2, false, known);
        const DecisionRecord record = recordOf(*bout.pack, known, bout.unit(2).mind);
        const auto evadeOf = [&](const std::string& label) {
            const std::vector<TermValue>& terms =
                std::ranges::find(record.options, label, &ScoredOption::label)->terms;
            return *std::ranges::find(terms, "evade", &TermValue::name);
        };
        QCOMPARE(record.options.at(record.chosen).label, "Dodge");
        QVERIFY(evadeOf("Dodge").raw == 0.2 && evadeOf("Block").raw == 0.1);
        QCOMPARE(evadeOf("Dodge").weight, 2 * bout.battle.crowd().personalityOf(1).caution);
        FOE_CONTAINS(record.notes.at(0).text, "Personality");
    }

    void aStunOrAPushBreaksOffAnAttack() {
        for (const char* effect :
             {"{'kind': 'status', 'status': 'stunned'}", "{'kind': 'push', 'distance': 0.5}"}) {
            ActionBout bout(
                {.encounter = castOf("quick", "slow"),
                 .conduct = "'reaction_time': 9",
                 .units = "'quick': {'attributes': {'hp': 100}, 'abilities': ['jab']}, 'slow': "
                          "{'attributes': {'hp': 100}, 'abilities': ['heave']}",
                 .abilities =
                     std::string(
                         "'heave': {'melee': true, 'telegraph': 'boss', 'effects': [{'power': "
                         "50}]}, 'jab': {'melee': true, 'uses': 1, 'effects': [{'power': 1}, ") +
                     effect + "]}",
                 .arena = kSideBySide});
            bout.run(75);
            QCOMPARE(bout.all(EventKind::Interrupted, 2).size(), 1U);
            QCOMPARE(bout.unit(1).hp, 100.0);
            bout.run(240);
            QVERIFY(bout.unit(1).hp < 100);
        }
    }

    void whatLastsForTurnsLastsForTheirLength() {
        Sparring bout(
            "'melee': true, 'cooldown': 1, 'effects': [{'kind': 'status', 'status': 'burning'}]",
            {.conduct = "'reaction_time': 9"});
        bout.run(179);
        QVERIFY(bout.unit(1).abilities[0].cooldown.running());
        bout.run(600);
        QCOMPARE(bout.all(EventKind::LostStatus).at(0).tick, 24 + 360);
        QVERIFY(bout.unit(2).hp == 90 && bout.unit(2).memory.turnsTaken == 4 &&
                bout.battle.situation().turn == 5);
    }

    void threatHoldsAnEnemyToTheHeroThatHitsIt() {
        for (const bool heeds : {true, false}) {
            ActionBout bout({.encounter = "'party': [{'unit': 'post'}, {'unit': 'sniper'}], "
                                          "'enemies': [{'unit': 'brute'}]",
                             .conduct = heeds ? "" : "'heeds_threat': false",
                             .units = "'sniper': {'speed': 0, 'attributes': {'hp': 1000000}, "
                                      "'abilities': ['shoot']}, 'brute': {'attributes': {'hp': "
                                      "1000000}, 'abilities': ['strike']}",
                             .arena = "'party_starts': [{'x': 9, 'y': 5}, {'x': 2, 'y': 5}], "
                                      "'enemy_starts': [{'x': 10, 'y': 5}]"});
            bout.run(600);
            QCOMPARE(bout.all(EventKind::Telegraphed, 3).back().source, heeds ? 2U : 1U);
        }
    }

    void meleeClosesInOnAnArcherBehindAWall() {
        ActionBout bout(
            {.encounter = castOf("archer", "fighter"),
             .conduct = "'reaction_time': 9",
             .tiles = {"..............", "......#.......", "......#.......", "......#.......",
                       "......#......."},
             .arena = "'party_starts': [{'x': 1, 'y': 4}], 'enemy_starts': [{'x': 12, 'y': 4}]"});
        bout.battle.realTime().setGames(0, true);
        bout.run(Tick{20} * 60);
        QCOMPARE(bout.battle.result().winner, Winner::Enemies);
    }

    // These have doors, hazards, ledges, pushes, summons and revivals.
    void onRandomArenasNoCommandIsRefusedAndNobodyIsInAWallOrInAnother() {
        struct Watcher : BattleObserver {
            explicit Watcher(const Pack& watched) : pack(watched) {}
            void resolved(const Situation& /*after*/, std::span<const Event> told) override {
                if (std::ranges::count(told, EventKind::Refused, &Event::kind) > 0)
                    fault = "refused";
            }
            void happened(const Situation& after, std::span<const Event> told) override {
                hits += std::ranges::count(told, EventKind::Damaged, &Event::kind);
                const Board board(pack.terrain(after.arena), after.openDoors);
                for (const Combatant& one : after.units) {
                    if (!one.standing()) continue;
                    if (!board.hasRoom(one.position, one.size * 0.99)) fault = "in a wall";
                    for (const Combatant& other : after.units) {
                        if (other.id < one.id && other.standing() &&
                            flat::isWithin(one.position, other.position,
                                           (one.size + other.size) * 0.495))
                            fault = "in another";
                    }
                }
            }
            const Pack& pack;
            std::string fault;
            std::ptrdiff_t hits = 0;
        };
        std::ptrdiff_t hits = 0;
        for (int seed = 1; seed <= scaled(1000); ++seed) {
            const Fight fight = randomMapFight(seed, Mode::Action);
            Watcher watcher(*fight.pack);
            Battle battle(*fight.pack);
            battle.begin(fight.opening, seed);
            battle.finish(watcher);
            QVERIFY2(watcher.fault.empty(), (std::to_string(seed) + ": " + watcher.fault).c_str());
            hits += watcher.hits;
        }
        QVERIFY(hits > scaled(5000));
    }

    void theDirectorPacesAFightAndChangesNoStats() {
        ActionBout bout(
            {.encounter = castOf("champion", "imp") +
                          ", 'action': {'director': {'spawns': [{'unit': 'imp'}], 'total': 14, "
                          "'interval': 1, 'most_alive': 3, 'hurt_stress': 12}}",
             .conduct = "'reaction_time': 9",
             .units = "'champion': {'attributes': {'hp': 1000}, 'abilities': ['strike']}, 'imp': "
                      "{'attributes': {'hp': 60}, 'abilities': ['strike']}"});
        while (bout.run())
            QVERIFY(std::ranges::count_if(bout.battle.situation().units, &Combatant::standing) <=
                    4);
        const std::vector<ActionBout::Timed> paces = bout.all(EventKind::Paced);
        QVERIFY(paces.size() >= 5);
        for (std::size_t i = 0; i < paces.size(); ++i) QCOMPARE(paces[i].subject, (i + 1) % 4);
        QVERIFY(paces[0].amount >= 0.8 && paces[2].amount <= 0.3);
        for (const ActionBout::Timed& joined : bout.all(EventKind::Joined)) {
            QVERIFY(joined.tick < paces[1].tick || joined.tick >= paces[3].tick);
            QCOMPARE(bout.unit(joined.unit).maxHp, 60.0);
        }
        QVERIFY(bout.all(EventKind::Joined).size() == 14 &&
                bout.battle.result().winner == Winner::Party);
    }

    void aBossEntersItsPhasesAndAnEndlessFightIsADraw() {
        const Fight fight = sampleFight("ogre_throne", Mode::Action);
        const Tally tally = runBatch(fight, {.battles = 5});
        QVERIFY(!tally.phases.empty() && tally.phases.begin()->second.turns > 0);

        ActionBout bout({.encounter = castOf("post", "post")});
        QVERIFY(!bout.run(1'000'000) && bout.battle.result().winner == Winner::Nobody);
        QVERIFY(bout.now() == 18'000 && bout.battle.result().rounds == 100);
    }

    void ticksInAnyPortionsPlayTheSimulatorsBattle() {
        const Fight fight = sampleFight("goblin_rush");
        Battle battle(*fight.pack);
        BattleObserver nobody;
        const std::uint64_t hash = battle.play(fight.opening, 3, nobody).hash;
        for (const std::uint32_t portion : {1U, 7U, 100'000U}) {
            RefereedGame game(*fight.pack, "goblin_rush", 3);
            auto clock = sized<foe_clock>();
            auto agent = sized<foe_agent>();
            while (clock.is_over == 0) {
                game.must(foe_tick(game.battle, portion, &clock, &game.error));
                game.must(foe_get_agent(game.battle, 3, &agent, &game.error));
            }
            QCOMPARE(clock.hash, hash);
        }
    }

    void theGameChoosesWhoseBrainDrivesEachUnit() {
        RefereedGame game(*actionPack({.encounter = castOf("post", "fighter", 2)}), "e", 1);
        game.must(foe_set_driver(game.battle, 2, FOE_DRIVER_GAME, &game.error));
        auto clock = sized<foe_clock>();
        const auto attackersIn = [&](std::uint32_t ticks) {
            game.must(foe_tick(game.battle, ticks, &clock, &game.error));
            std::set<foe_unit_id> attackers;
            auto event = sized<foe_event>();
            for (foe_index i = 0; foe_get_event(game.battle, i, &event, nullptr) == FOE_OK; ++i) {
                if (event.kind == FOE_EVENT_TELEGRAPHED) attackers.insert(event.unit);
            }
            return attackers;
        };
        const double start = game.unit(2).position.x;
        QVERIFY(attackersIn(600) == std::set<foe_unit_id>{3} && game.unit(2).position.x == start);

        // Its own tree is bound by the same token, and gets its turn.
        const foe_vec3 beside{15.5, 0, 16.6};
        game.must(foe_place_unit(game.battle, 2, &beside, 0, &game.error));
        const auto request = sized(foe_request{.unit = 2});
        auto action = sized<foe_node_action>();
        foe_bool isInReach = 0;
        game.must(foe_node_target_in_reach(game.battle, 2, 0, nullptr, &isInReach, &game.error));
        int tries = 0;
        for (; action.succeeded == 0 && tries < 600; ++tries) {
            attackersIn(1);
            game.must(foe_node_attack(game.battle, &request, 0, &action, &game.error));
        }
        QVERIFY(isInReach && tries > 1 && tries < 150 && std::string(action.ability) == "strike");
        QVERIFY(attackersIn(20) == std::set<foe_unit_id>{2});
        QCOMPARE(foe_node_use_ability(game.battle, &request, "strik", 0, &action, &game.error),
                 FOE_BAD_ARGUMENT);

        game.must(foe_set_driver(game.battle, 2, FOE_DRIVER_BRAIN, &game.error));
        QCOMPARE(attackersIn(600).size(), 2U);
        for (const foe_unit_id id : {2, 3})
            game.must(foe_remove_unit(game.battle, id, &game.error));
        attackersIn(1);
        QVERIFY(clock.is_over && clock.winner == FOE_WINNER_PARTY);
    }

    void oneUnitCanBeTheGamesInTurnsTooAndAttackByANode() {
        RefereedGame game(*sampleFight().pack, "mirror", 1);
        game.must(foe_set_driver(game.battle, 3, FOE_DRIVER_GAME, &game.error));
        QCOMPARE(game.runOn().unit, 3U);
        const auto request = sized(foe_request{.unit = 3});
        auto action = sized<foe_node_action>();
        game.must(foe_node_use_ability(game.battle, &request, "spark", 8, &action, &game.error));
        QVERIFY(action.succeeded && action.target == 8 && std::string(action.ability) == "spark");
    }

    void aGameThatRunsItsOwnBattleGetsDecisionsThatHeedTokens() {
        PartsGame game;
        game.add(1, 5, 5);
        for (const auto& [id, x] : {std::pair{11, 6.2}, {12, 3.8}})
            game.add(id, x, 5).asset = "fighter";
        game.tick();
        std::vector<foe_action_kind> kinds;
        for (const foe_unit_id id : {11, 12}) {
            const auto request = sized(foe_request{.unit = id});
            auto choice = sized<foe_choice>();
            game.must(foe_decide(game.battle, &request, &choice, &game.error));
            game.report(id);
            kinds.push_back(choice.kind);
        }
        QVERIFY(kinds == (std::vector<foe_action_kind>{FOE_ACTION_ABILITY, FOE_ACTION_MOVE}));
        QVERIFY(game.agent(11).token == FOE_TOKEN_MELEE && game.agent(12).is_waiting);
    }
};

FOE_TEST(ActionBattleTest)
#include "action_battle_test.moc"
