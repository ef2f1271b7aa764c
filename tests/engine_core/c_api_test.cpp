#include "project/project.h"
#include "support/bout.h"
#include "support/c_game.h"
#include "support/plain_profile.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

using BattlePtr = std::unique_ptr<foe_battle, decltype(&foe_battle_destroy)>;

BattlePtr refereed(CGame& game, foe_referee_def def) {
    foe_battle* battle = nullptr;
    def = sized(def);
    game.must(foe_referee_create(game.runtime, &def, &battle, &game.error));
    return {battle, foe_battle_destroy};
}

foe_turn nextTurn(CGame& game, foe_battle* battle) {
    auto turn = sized<foe_turn>();
    game.must(foe_referee_next(battle, &turn, &game.error));
    return turn;
}

std::string cuesOf(CGame& game) {
    std::uint32_t count = 0;
    game.must(foe_advance_phases(game.battle, 3, &count, &game.error));
    std::string told;
    for (std::uint32_t i = 0; i < count; ++i) {
        auto cue = sized<foe_cue>();
        game.must(foe_get_cue(game.battle, i, &cue, &game.error));
        told += (cue.kind == FOE_CUE_SECOND_WIND ? numberText(cue.amount) : cue.text) + ";";
    }
    return told;
}

}  // namespace

class CApiTest : public QObject {
    Q_OBJECT

private slots:
    void aGamesOwnOptionsAreScoredAsOnPaper() {
        CGame game(*ownPack(""));
        const foe_choice choice = game.decide();
        QCOMPARE(choice.action, "bolt");
        QVERIFY(choice.option == 1 && choice.target == 2 && choice.is_best != 0);
        FOE_COMPARE_NEAR(choice.score, 0.3, 1e-12);
        QCOMPARE(foe_view_option_count(foe_battle_view(game.battle)), 4U);
        game.options[1].withheld = FOE_WITHHELD_COST;
        QCOMPARE(game.decide().action, "slash");
    }

    void badArgumentsAreNamedAndChangeNothing() {
        CGame game(*ownPack(""));
        const auto failureWith = [&](const std::function<void(foe_unit&)>& spoil) {
            const std::vector<foe_unit> sound = game.units;
            game.units[0].hp = 1;
            spoil(game.units[1]);
            const std::string message = failureOf([&] { game.setUnits(); });
            game.units = sound;
            return message;
        };
        FOE_CONTAINS(failureWith([](foe_unit& unit) { unit.size = 4; }),
                     "units[1]: The size of it is 4");
        FOE_CONTAINS(failureWith([](foe_unit& unit) { unit.intelligence = NAN; }),
                     "intelligence is not finite");
        FOE_CONTAINS(failureWith([](foe_unit& unit) { unit.hp = INFINITY; }), "units[1]: ");
        FOE_CONTAINS(failureWith([](foe_unit& unit) { unit.profile = "balancd"; }),
                     "Did you mean \"balanced\"");
        FOE_CONTAINS(failureWith([](foe_unit& unit) { unit.id = 1; }), "one id");
        auto knight = sized<foe_unit_state>();
        QCOMPARE(foe_view_unit(foe_battle_view(game.battle), 1, &knight, nullptr), FOE_OK);
        QCOMPARE(knight.hp, 100);

        FOE_CONTAINS(failureOf([&] { game.decide(9); }), "no unit 9");
        FOE_CONTAINS(failureOf([&] { game.report(); }), "no decision that awaits a result");
        game.options[0].damage = NAN;
        FOE_CONTAINS(failureOf([&] { game.decide(); }), "options[0]: damage is not finite");
        game.options[0] = sized(foe_option{.action = "slash", .target = 1, .kill_chance = 80});
        FOE_CONTAINS(failureOf([&] { game.decide(); }),
                     "options[0]: kill_chance is 80. Use 0 to 1.");
        game.options[0] = sized(foe_option{.action = "slash", .target = 99, .damage = 1});
        FOE_CONTAINS(failureOf([&] { game.decide(); }),
                     "options[0] touches a unit that is not there");
        game.options[0] = game.options[1];
        FOE_CONTAINS(failureOf([&] { game.decide(); }), "options[0] has the id of another");
        QCOMPARE(foe_decide(nullptr, nullptr, nullptr, nullptr), FOE_BAD_ARGUMENT);
        const auto def = sized(foe_runtime_def{.pack = "{}", .pack_size = 2});
        foe_runtime* none = game.runtime;
        QCOMPARE(foe_runtime_create(&def, &none, &game.error), FOE_BAD_DATA);
        QVERIFY(none == nullptr);
    }

    void aViewThatIsKeptFollowsItsBattle() {
        const PackPtr pack = Project(ScratchProject().path()).pack();
        CGame game(*pack);
        game.decide();
        const foe_view* view = foe_battle_view(game.battle);
        QCOMPARE(foe_view_option_count(view), 4);
        const std::string other = Project(ScratchProject("empty").path()).pack()->save();
        game.must(foe_runtime_load_pack(game.runtime, other.data(), other.size(), &game.error));
        game.must(foe_remove_unit(game.battle, 4, &game.error));
        QCOMPARE(foe_view_option_count(view), 0);
        QCOMPARE(foe_view_unit_count(view), 3);
        auto unit = sized<foe_unit_state>();
        game.must(foe_view_unit(view, 3, &unit, &game.error));
        QCOMPARE(unit.profile, "balanced");
    }

    void structsOfALaterVersionAndAnyStrideAreTaken() {
        struct Longer {
            foe_option option;
            double added = 7;
        };
        CGame game(*ownPack(""));
        std::vector<Longer> longer;
        for (foe_option option : game.options) {
            option.size = sizeof(Longer);
            longer.push_back({option});
        }
        struct {
            foe_choice choice{sizeof(foe_choice) + sizeof(double)};
            double added = 7;
        } answer;
        const auto request = sized(foe_request{.unit = 3, .options = arrayOf(longer)});
        game.must(foe_decide(game.battle, &request, &answer.choice, &game.error));
        QVERIFY(answer.choice.option == 1 && answer.added == 7);
    }

    void askingForTheBestActionLeavesLaterDecisionsAsTheyWere() {
        const auto choices = [](bool asks) {
            CGame game(*ownPack("'knobs': {'decision_quality': 0}"));
            std::string made;
            for (int i = 0; i < 40; ++i) {
                auto best = sized<foe_choice>();
                const foe_request request = game.requestFor();
                if (asks) game.must(foe_best_action(game.battle, &request, &best, &game.error));
                made += asks && best.option != 1 ? "not the best" : game.decide().action;
                game.report();
            }
            return made;
        };
        QCOMPARE(choices(true), choices(false));
        FOE_CONTAINS(choices(true), "slash");
    }

    void onlyAResultThatWasCarriedOutIsRemembered() {
        CGame game(
            *ownPack("'rules': [{'id': 'second', 'abilities': ['slash'], 'conditions': [{'kind': "
                     "'formula', 'formula': 'turn > 1'}]}], 'weights': {'persistence': 0.5}"));
        game.options[0].damage = 40;
        game.decide();
        game.report(3, {}, "no");
        game.options[0].damage = 20;
        QCOMPARE(game.decide().action, "bolt");
        game.report();
        game.options[0].damage = 40;
        QCOMPARE(game.decide().action, "bolt");
        game.must(foe_set_time(game.battle, 2, 0, &game.error));
        QCOMPARE(game.decide().chosen_by, FOE_BY_RULE);
    }

    void describedRulesGiveTheBrainsOwnDecisionAtOnceOrOverFrames() {
        const Fight fight = sampleFight("mirror", Mode::Grid);
        CGame game(*fight.pack);
        foe_battle* made = nullptr;
        const auto def = sized(foe_battle_def{.mode = FOE_MODE_GRID, .encounter = "mirror"});
        game.must(foe_battle_create(game.runtime, &def, &made, &game.error));
        const BattlePtr battle(made, foe_battle_destroy);
        std::vector<foe_unit> units;
        units.reserve(fight.opening.units.size());
        for (const Combatant& unit : fight.opening.units) {
            units.push_back(
                sized(foe_unit{.id = unit.id,
                               .side = unit.side,
                               .asset = fight.pack->ids(Domain::Unit)[unit.unit].c_str(),
                               .intelligence = unit.mind.intelligence,
                               .hp = unit.hp,
                               .position = {unit.position.x, unit.position.y, unit.position.z},
                               .facing = unit.facing}));
        }
        const foe_array all = arrayOf(units);
        game.must(foe_set_units(made, &all, &game.error));
        for (const Combatant& unit : fight.opening.units) {
            Situation situation = fight.opening;
            situation.actor = unit.id;
            const DecisionRecord expected = recordOf(*fight.pack, situation, unit.mind, 5);
            const auto request = sized(foe_request{.unit = unit.id, .seed = 5});
            auto choice = sized<foe_choice>();
            game.must(foe_decide(made, &request, &choice, &game.error));
            QCOMPARE(choice.id, expected.options[expected.chosen].id);
            game.must(foe_begin_decision(made, &request, &game.error));
            choice.id = 0;
            int frames = 0;
            for (foe_bool ready = 0; ready == 0; ++frames)
                game.must(foe_think(made, 0, &ready, &choice, &game.error));
            QVERIFY(frames > 1 && choice.id == expected.options[expected.chosen].id);
        }
    }

    void theRefereePlaysTheSimulatorsBattleInEveryMode() {
        for (const Mode mode : {Mode::Turn, Mode::Atb, Mode::Grid, Mode::Free, Mode::Action}) {
            const Fight fight = sampleFight("mirror", mode);
            const Chronicle expected(*fight.pack, fight.opening, 9);
            CGame game(*fight.pack);
            const BattlePtr battle = refereed(
                game,
                {.mode = FOE_MODE_TURN + static_cast<int>(mode), .seed = 9, .encounter = "mirror"});
            std::size_t events = 0;
            foe_turn turn = nextTurn(game, battle.get());
            for (; turn.unit != 0; turn = nextTurn(game, battle.get())) {
                events += foe_event_count(battle.get());
                const auto request = sized(foe_request{.unit = turn.unit});
                auto choice = sized<foe_choice>();
                game.must(foe_decide(battle.get(), &request, &choice, &game.error));
                game.must(foe_referee_accept(battle.get(), &game.error));
                if (mode != Mode::Action) events += foe_event_count(battle.get());
                // Taking a pack between any two decisions changes nothing either.
                const std::string bytes = turn.round == 2 ? fight.pack->save() : "";
                if (!bytes.empty())
                    game.must(foe_runtime_load_pack(game.runtime, bytes.data(), bytes.size(),
                                                    &game.error));
            }
            QCOMPARE(turn.hash, expected.result.hash);
            QCOMPARE(events + foe_event_count(battle.get()), expected.events.size());
        }
    }

    void aPlayersCommandIsJudgedByTheReferee() {
        CGame game(
            *packOf("'abilities': {'hit': {'effects': [{'amount': 7}]}}, 'units': {'u': "
                    "{'abilities': ['hit'], 'attributes': {'hp': 20}}},"
                    "'encounters': {'e': {'party': [{'unit': 'u'}], 'enemies': [{'unit': 'u'}]}}"));
        const BattlePtr battle = refereed(game, {.encounter = "e"});
        const foe_unit_id actor = nextTurn(game, battle.get()).unit;
        auto command = sized(foe_command{.unit = actor, .target = actor, .action = "hit"});
        QCOMPARE(foe_referee_command(battle.get(), &command, &game.error), FOE_REFUSED);
        FOE_CONTAINS(game.error.message, "no such target");
        command.target = 3 - actor;
        game.must(foe_referee_check(battle.get(), &command, &game.error));
        game.must(foe_referee_command(battle.get(), &command, &game.error));
        auto event = sized<foe_event>();
        game.must(foe_get_event(battle.get(), 0, &event, &game.error));
        QVERIFY(event.kind == FOE_EVENT_DAMAGED && event.unit == command.target &&
                event.amount == 7);
        QCOMPARE(nextTurn(game, battle.get()).unit, command.target);
    }

    void phasesGiveTheirCuesOnceAndLostTurnsCount() {
        CGame game(*ownPack(
            "'phases': [{'id': 'late', 'turn': 3, 'then': {'line': 'At last'}},"
            "{'id': 'low', 'hp_below': 0.5, 'unskippable': true, 'then': {'second_wind': 0.8}}]"));
        double floor = 0;
        game.must(foe_hp_floor(game.battle, 3, &floor, &game.error));
        QVERIFY(floor > 0 && floor < 50);
        QCOMPARE(cuesOf(game), "");
        for (int i = 0; i < 2; ++i)
            game.must(foe_report_skip(game.battle, 3, nullptr, &game.error));
        QCOMPARE(cuesOf(game), "late;At last;");
        game.units[2].hp = 30;
        game.setUnits();
        QCOMPARE(cuesOf(game), "low;80;");
        QCOMPARE(cuesOf(game), "");
    }

    void aConditionIsAFormulaOrJson() {
        CGame game(*ownPack(""));
        const auto holds = [&](const char* condition) {
            foe_bool answer = 0;
            game.must(foe_test_condition(game.battle, 3, 4, condition, &answer, &game.error));
            return answer != 0;
        };
        QVERIFY(holds("b.hp * 2 == a.hp") && !holds("a.hp < 50"));
        QVERIFY(holds(R"({"kind": "health", "who": "ally", "value": 0.6})"));
        QVERIFY(!holds(R"([{"kind": "health", "who": "ally", "value": 0.4}])"));
        FOE_CONTAINS(failureOf([&] { holds("a.hpp < 3"); }), "Did you mean");
    }

    void difficultyAdaptsAndComesBackFromASave() {
        CGame game(*packOf("'project': {'ruleset': 'rules', 'adaptation': {'enabled': true}}"));
        std::array<foe_difficulty*, 2> games{};
        for (foe_difficulty*& one : games)
            game.must(foe_difficulty_create(game.runtime, &one, &game.error));
        const auto intelligenceOf = [&](foe_difficulty* difficulty) {
            double value = 0;
            game.must(foe_difficulty_intelligence(difficulty, nullptr, FOE_MODE_TURN, &value,
                                                  &game.error));
            return value;
        };
        const auto easy = sized(
            foe_measures{.won = 1, .hp_share = 1, .standing_share = 1, .turns = 1, .enemies = 4});
        for (int i = 0; i < 5; ++i)
            game.must(foe_difficulty_report(games[0], nullptr, FOE_MODE_TURN, &easy, nullptr,
                                            &game.error));
        QVERIFY(intelligenceOf(games[0]) > intelligenceOf(games[1]));
        const char* saved = nullptr;
        game.must(foe_difficulty_save(games[0], &saved, &game.error));
        QCOMPARE(foe_difficulty_load(games[1], "{", &game.error), FOE_BAD_DATA);
        game.must(foe_difficulty_load(games[1], saved, &game.error));
        QCOMPARE(intelligenceOf(games[1]), intelligenceOf(games[0]));
        const double fixed = 0.125;
        game.must(foe_difficulty_override(games[1], &fixed, &game.error));
        QCOMPARE(intelligenceOf(games[1]), fixed);
        for (foe_difficulty* one : games) foe_difficulty_destroy(one);
    }

    void scorersConditionsAndPoliciesAreCalledWithTheirUser() {
        CGame game(
            *ownPack("'policy': 'last_word', 'scorers': [{'id': 's', 'kind': 'custom', 'callback': "
                     "'likes', 'weight': 2}],"
                     "'rules': [{'id': 'r', 'abilities': ['mend'], 'conditions': [{'kind': "
                     "'custom', 'callback': 'must_heal'}]}]"));
        QCOMPARE(game.decide().unanswered, 3U);
        struct Mood {
            foe_unit_id liked = 1;
            bool heals = false;
            bool waits = false;
        } mood;
        const foe_scorer likes = [](void* user, const foe_view* view) {
            auto option = sized<foe_choice>();
            foe_view_option(view, 0, &option, nullptr);
            return option.target == static_cast<Mood*>(user)->liked ? 0.25 : 0;
        };
        const foe_condition heals = [](void* user, const foe_view* /*view*/,
                                       foe_unit_id /*subject*/) -> foe_bool {
            return static_cast<Mood*>(user)->heals;
        };
        const foe_policy waits = [](void* user, const foe_view* view, foe_pick* pick) {
            if (static_cast<Mood*>(user)->waits) pick->option = foe_view_option_count(view) - 1;
        };
        for (const foe_callback& one :
             {sized(foe_callback{.name = "likes", .scorer = likes, .user = &mood}),
              sized(foe_callback{.name = "must_heal", .condition = heals, .user = &mood}),
              sized(foe_callback{.name = "last_word", .policy = waits, .user = &mood})})
            game.must(foe_add_callback(game.runtime, &one, &game.error));
        FOE_COMPARE_NEAR(game.decide().score, 0.2 + 2 * 0.25, 1e-12);
        mood.waits = true;
        QVERIFY(game.decide().kind == FOE_ACTION_WAIT && game.decide().chosen_by == FOE_BY_POLICY);
        mood.heals = true;
        QCOMPARE(game.decide().action, "mend");
        QCOMPARE(game.decide().unanswered, 0U);
    }
};

FOE_TEST(CApiTest)
#include "c_api_test.moc"
