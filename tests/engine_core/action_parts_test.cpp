// The parts of an action battle, each used alone through the C API. Tokens have a file of their
// own.

#include <ranges>

#include "support/action_game.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

void addThreatTo(PartsGame& game, foe_unit_id foe, double amount) {
    game.must(foe_add_threat(game.battle, 11, foe, amount, &game.error));
}

double threatIn(PartsGame& game, foe_unit_id foe) {
    double threat = -1;
    game.must(foe_get_threat(game.battle, 11, foe, &threat, &game.error));
    return threat;
}

void tellOf(PartsGame& game, const std::vector<foe_event>& events) {
    const foe_array all = arrayOf(events);
    game.must(foe_report_events(game.battle, &all, &game.error));
}

foe_telegraph show(PartsGame& game, const foe_attack& attack) {
    const foe_attack given = sized(attack);
    auto shown = sized<foe_telegraph>();
    game.must(foe_begin_telegraph(game.battle, &given, &shown, &game.error));
    return shown;
}

foe_unit_id attackerNoticedBy(PartsGame& game, foe_unit_id unit) {
    auto incoming = sized<foe_telegraph>();
    game.must(foe_node_incoming_telegraph(game.battle, unit, &incoming, &game.error));
    return incoming.unit;
}

std::string linesIn(const std::vector<foe_event>& events) {
    std::string lines;
    for (const foe_event& event : events) lines += event.kind == FOE_EVENT_BARKED ? event.text : "";
    return lines;
}

double metresApart(const foe_vec3& one, const foe_vec3& other) {
    return std::hypot(one.x - other.x, one.z - other.z);
}

}  // namespace

class ActionPartsTest : public QObject {
    Q_OBJECT

private slots:
    void theTargetHoldsAt119PercentAndChangesAt120() {
        // However long both have decayed, and whatever that has rounded.
        for (const std::uint32_t ticks : {0U, 1U, 77U, 1234U}) {
            PartsGame game;
            for (const foe_unit_id id : {1, 2, 11}) game.add(id, id);
            addThreatTo(game, 1, 100);
            addThreatTo(game, 2, 119);
            game.tick(ticks);
            QCOMPARE(game.agent(11).target, 1U);
            addThreatTo(game, 2, threatIn(game, 1) / 100 * 0.999);
            QCOMPARE(game.agent(11).target, 1U);
            addThreatTo(game, 2, threatIn(game, 1) / 100 * 0.001);
            QCOMPARE(game.agent(11).target, 2U);
        }
    }

    void aHitAddsTwentyOfWhichThreePercentDecayASecond() {
        PartsGame game;
        for (const foe_unit_id id : {1, 2, 11}) game.add(id, id);
        const auto hit =
            sized(foe_event{.kind = FOE_EVENT_DAMAGED, .unit = 11, .source = 1, .amount = 3});
        const auto absorbed =
            sized(foe_event{.kind = FOE_EVENT_ABSORBED, .unit = 11, .source = 1, .amount = 3});
        QCOMPARE(game.agent(11).target, 2U);
        tellOf(game, {hit, absorbed, hit});
        QCOMPARE(threatIn(game, 1), 40.0);
        QCOMPARE(game.agent(11).target, 1U);
        game.tick(120);
        FOE_COMPARE_NEAR(threatIn(game, 1), 40 * 0.97 * 0.97, 1e-9);

        game.must(foe_set_target(game.battle, 11, 2, &game.error));
        QCOMPARE(game.agent(11).target, 2U);
        game.must(foe_set_target(game.battle, 11, 0, &game.error));
        QCOMPARE(game.agent(11).target, 1U);
        game.units[0].hp = 0;
        game.tick();
        QVERIFY(game.agent(11).target == 2 && threatIn(game, 1) == 0);
    }

    void aFileOfEnemiesGetsSlotsAllAroundAndRolesWithinTheCaps() {
        PartsGame game({.profiles = "'sneak': {'action': {'group_role': 'flanker'}}, 'bow': "
                                    "{'action': {'group_role': 'shooter'}}"});
        game.add(1, -500, 40);
        for (foe_unit_id id = 11; id <= 30; ++id)
            game.add(id, -500.0 + id - 8, 40, id >= 28 ? "sneak" : id == 27 ? "bow" : "p");
        std::map<foe_group_role, std::vector<foe_unit_id>> roles;
        std::vector<foe_vec3> places;
        game.must(foe_set_viewer(game.battle, &game.units[10].position, &game.error));
        game.tick(12);
        for (foe_unit_id id = 11; id <= 30; ++id) {
            const foe_agent agent = game.agent(id);
            roles[agent.role].push_back(id);
            QVERIFY(agent.has_slot &&
                    metresApart(agent.slot, game.units[0].position) >= 2.2 - 1e-9);
            for (const foe_vec3& other : places) QVERIFY(metresApart(agent.slot, other) >= 1);
            places.push_back(agent.slot);
            // The hero looks along +X.
            if (agent.role == FOE_GROUP_FLANKER) QVERIFY(agent.slot.x < -500 && agent.way.x > -500);
            if (agent.role == FOE_GROUP_SHOOTER)
                FOE_COMPARE_NEAR(metresApart(agent.slot, game.units[0].position), 6, 1e-9);
        }
        QCOMPARE(roles[FOE_GROUP_FLANKER], (std::vector<foe_unit_id>{28, 29}));
        QCOMPARE(roles[FOE_GROUP_SHOOTER], std::vector<foe_unit_id>{27});
        QCOMPARE(roles[FOE_GROUP_TAUNTER].size(), 1U);

        game.units[18].hp = 0;
        game.tick();
        QCOMPARE(game.agent(30).role, FOE_GROUP_FLANKER);
    }

    void aTelegraphLastsByItsHeftAndNeverUnderTheFloor() {
        PartsGame game;
        game.add(1, 1);
        game.add(11);
        for (const auto& [heft, seconds, ticks] : {std::tuple{FOE_HEFT_LIGHT, 0.0, 24U},
                                                   {FOE_HEFT_HEAVY, 0.0, 42U},
                                                   {FOE_HEFT_BOSS, 0.0, 60U},
                                                   {FOE_HEFT_BOSS, 2.5, 150U},
                                                   {FOE_HEFT_LIGHT, 0.01, 18U}}) {
            QCOMPARE(
                show(game, {.unit = 11, .target = 1, .heft = heft, .seconds = seconds, .reach = 2})
                    .seconds,
                ticks / 60.0);
            QCOMPARE(std::ranges::count(game.tick(ticks - 1), FOE_EVENT_LANDED, &foe_event::kind),
                     0);
            QCOMPARE(std::ranges::count(game.tick(), FOE_EVENT_LANDED, &foe_event::kind), 1);
        }
    }

    void onlyThoseInTheZoneNoticeItAndTheSharpSooner() {
        PartsGame game({.conduct = "'reaction_time': [0.6, 0.1]"});
        game.add(1);
        game.add(11, 2, 0.5);
        game.add(12, 2, -0.5).intelligence = 0;
        game.add(13, -2);
        game.add(14, 3.1);
        show(game, {.unit = 1, .target = 11, .heft = FOE_HEFT_BOSS, .reach = 3, .angle = 90});
        std::map<foe_unit_id, int> noticedAt;
        for (int tick = 1; tick < 60; ++tick) {
            game.tick();
            for (const foe_unit_id id : {11, 12, 13, 14}) {
                if (attackerNoticedBy(game, id) == 1) noticedAt.emplace(id, tick);
            }
        }
        QVERIFY((noticedAt == std::map<foe_unit_id, int>{{11, 6}, {12, 36}}));
    }

    void itDodgesWhatItCanGetClearOfAndElseBlocksOnceInACooldown() {
        for (const auto& [radius, kind] :
             {std::pair{1.0, FOE_ACTION_DODGE}, {2.0, FOE_ACTION_GUARD}}) {
            PartsGame game;
            game.add(1);
            game.add(11, 5);
            auto action = sized<foe_node_action>();
            const auto reacts = [&] {
                game.must(foe_node_react_to_threat(game.battle, 11, &action, &game.error));
                return action.succeeded != 0;
            };
            show(game, {.unit = 1, .target = 11, .shape = FOE_SHAPE_CIRCLE, .reach = radius});
            QVERIFY(!reacts());
            game.tick(8);
            QVERIFY(reacts() && action.kind == kind && action.is_for_game && action.target == 1);
            FOE_COMPARE_NEAR(metresApart(action.place, {5, 0, 0}), kind == FOE_ACTION_DODGE ? 2 : 0,
                             1e-9);
            QVERIFY(!reacts() && !game.agent(11).may_react);
            game.tick(180);
            QVERIFY(game.agent(11).may_react);
        }
    }

    void personalityComesFromTheSeedAndTheIdAndKeepsWithinItsSpread() {
        const auto aggressions = [](std::uint64_t seed, bool isReversed) {
            PartsGame game({.conduct = "'aggression': 0.2, 'tempo': 0.5"}, seed);
            std::map<foe_unit_id, double> all;
            for (foe_unit_id i = 0; i < 50; ++i) game.add(isReversed ? 60 - i : 11 + i);
            for (const foe_unit& unit : game.units) {
                const foe_agent agent = game.agent(unit.id);
                all[unit.id] =
                    agent.caution == 1 && std::abs(agent.reaction_time * agent.tempo - 0.12) < 1e-9
                        ? agent.aggression
                        : 0;
            }
            return all;
        };
        const auto all = aggressions(1, false);
        QVERIFY(all == aggressions(1, true) && all != aggressions(2, false));
        const auto [least, most] = std::ranges::minmax(all | std::views::values);
        QVERIFY(least >= 0.8 && least < 0.85 && most > 1.15 && most <= 1.2);
    }

    void barksHeedPrioritiesAndCooldowns() {
        PartsGame game({.barks = "{'on': 'hurt', 'line': 'Ow', 'cooldown': 5}, {'on': 'taunt', "
                                 "'line': 'Hey'}, {'on': 'attack', 'line': 'Die', 'priority': 1}"});
        for (const foe_unit_id id : {1, 11, 12, 13}) game.add(id);
        const auto says = [&](foe_unit_id id, foe_bark_cause cause) {
            foe_bool speaks = 0;
            game.must(foe_bark(game.battle, id, cause, &speaks, &game.error));
            return speaks != 0;
        };
        QVERIFY(says(11, FOE_BARK_HURT) && !says(12, FOE_BARK_TAUNT) && !says(12, FOE_BARK_DODGE));
        show(game, {.unit = 13, .target = 1, .reach = 1});
        QCOMPARE(linesIn(game.tick(90)), "OwDie");
        QVERIFY(!says(12, FOE_BARK_HURT) && says(12, FOE_BARK_TAUNT));
        game.tick(209);
        QVERIFY(!says(12, FOE_BARK_HURT));
        game.tick();
        QVERIFY(says(12, FOE_BARK_HURT));
    }

    void tiersGoByDistanceAndSightAndEachModuleByItsRate() {
        PartsGame game;
        game.add(1);
        for (const auto& [id, metres] : {std::pair{11, 15}, {12, 15}, {13, 40}, {14, 60}})
            game.add(id, metres);
        game.must(foe_set_seen(game.battle, 12, 0, &game.error));
        game.tick(12);
        std::map<foe_unit_id, std::array<int, 4>> seen;
        for (int tick = 0; tick < 120; ++tick) {
            game.tick();
            for (const foe_unit_id id : {11, 12, 13, 14}) {
                const foe_agent agent = game.agent(id);
                auto& [tier, thinks, moves, reacts] = seen[id];
                seen[id] = {agent.tier, thinks + agent.thinks, moves + agent.moves,
                            reacts + agent.reacts};
            }
        }
        QVERIFY((seen[11] == std::array{0, 10, 120, 120} && seen[12] == seen[13]));
        QVERIFY((seen[13] == std::array{1, 4, 40, 10} && seen[14] == std::array{2, 1, 10, 0}));
        QVERIFY(game.agent(13).has_slot && !game.agent(14).has_slot);

        const foe_vec3 camera{70, 0, 0};
        game.must(foe_set_viewer(game.battle, &camera, &game.error));
        game.tick(12);
        QVERIFY(game.agent(14).tier == FOE_TIER_NEAR && game.agent(11).tier == FOE_TIER_FAR);
    }

    void theDirectorFollowsStressThroughItsFourStates() {
        PartsGame game({.encounter = "'action': {'director': {'spawns': [{'unit': 'fighter'}], "
                                     "'interval': 1, 'total': 99, 'stress_decay': 0.1}}"});
        game.add(1);
        std::string story;
        for (int tick = 1; tick <= 22 * 60; ++tick) {
            // At 2.5 s it loses two fifths of its HP, which is all the stress that there can be.
            if (tick == 151)
                tellOf(game,
                       {sized(foe_event{.kind = FOE_EVENT_DAMAGED, .unit = 1, .amount = 40})});
            for (const foe_event& event : game.tick()) {
                if (event.kind == FOE_EVENT_SPAWN_DUE)
                    story += std::string(event.subject) == "fighter" ? "+" : "?";
                if (event.kind == FOE_EVENT_PACED)
                    story += " " + std::string(event.subject) + "@" +
                             numberText(std::round(tick / 6.0) / 10) + " ";
            }
        }
        QCOMPARE(story, "++ sustain@2.5 ++++ fade@6.5  relax@9.5  build@17.5 +++++");
        auto director = sized<foe_director>();
        game.must(foe_get_director(game.battle, &director, &game.error));
        QVERIFY(director.pace == FOE_PACE_BUILD && director.left == 88 && director.stress == 0);
    }

    void badArgumentsAreRefusedWithTheCause() {
        PartsGame game;
        for (const foe_unit_id id : {1, 11, 12}) game.add(id);
        const auto messageOf = [&](foe_status status) {
            return status != FOE_OK ? std::string(game.error.message) : "";
        };
        foe_bool granted = 0;
        FOE_CONTAINS(
            messageOf(foe_claim_token(game.battle, 7, FOE_TOKEN_MELEE, &granted, &game.error)),
            "no unit 7");
        FOE_CONTAINS(
            messageOf(foe_claim_token(game.battle, 11, FOE_TOKEN_NONE, &granted, &game.error)),
            "Use 1 to 2");
        FOE_CONTAINS(messageOf(foe_add_threat(game.battle, 11, 12, 1, &game.error)), "of one side");
        FOE_CONTAINS(messageOf(foe_add_threat(game.battle, 11, 1, NAN, &game.error)), "not finite");
        FOE_CONTAINS(messageOf(foe_add_stress(game.battle, 11, 1, &game.error)), "Only the party");
        FOE_CONTAINS(messageOf(foe_set_time(game.battle, 1, 0, &game.error)), "foe_tick");
        FOE_CONTAINS(messageOf(foe_set_driver(game.battle, 1, FOE_DRIVER_GAME, &game.error)),
                     "no referee");
        FOE_CONTAINS(failureOf([&] { show(game, {.unit = 11, .target = 1}); }),
                     "Give the attack a reach");
        show(game, {.unit = 11, .target = 1, .ability = "strike"});
        FOE_CONTAINS(failureOf([&] { show(game, {.unit = 11, .target = 1, .reach = 1}); }),
                     "under way");

        CGame inTurns(*actionPack({}));
        QCOMPARE(foe_release_token(inTurns.battle, 3, &inTurns.error), FOE_WRONG_STATE);
    }
};

FOE_TEST(ActionPartsTest)
#include "action_parts_test.moc"
