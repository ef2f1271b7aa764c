#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A game in which one weight of one role makes option 2 the better.
struct RoleCase {
    std::string key;
    std::string role;
    /// How much further ahead of option 1 the weight, at 1, puts option 2.
    double lead;
    OwnGame game;
};

/// Unit 3 is the focus and the lesser threat, and the ally is the greatest threat of its side.
OwnGame teamGame(const std::vector<Outcome>& bolt = {{4, 20}}) {
    OwnGame game = slashOrBolt(bolt);
    game.unit(3).exposure = 80;
    game.unit(1).threat = 10;
    game.unit(2).threat = 30;
    game.unit(3).threat = 10;
    game.unit(4).threat = 40;
    return game;
}

std::vector<RoleCase> roleCases() {
    return {
        {"finish", "striker", 0.2 + 0.3 / 2,
         changed(teamGame({{4, 20, 0.3}}), [](OwnGame& game) { game.unit(4).exposure = 99; })},
        {"taunt", "tank", 0.9 * 0.4, teamGame({{.unit = 4, .tauntChance = 0.9}})},
        {"between", "tank", 0.4,
         changed(teamGame(), [](OwnGame& game) { game.option(2).between = 0.4; })},
        {"triage", "healer", 0.15 * 0.8, teamGame({{.unit = 1, .healing = 15}})},
        {"strengthen", "support", 0.2, teamGame({{.unit = 2, .statusWorth = 20}})},
        {"disable", "controller", 0.2, teamGame({{.unit = 4, .statusWorth = -20}})},
        {"back_line", "skirmisher", 0.2,
         changed(teamGame(), [](OwnGame& game) { game.unit(4).row = Row::Back; })},
        {"get_out", "skirmisher", 0.15,
         changed(teamGame(), [](OwnGame& game) { game.option(1).danger = 15; })},
    };
}

DecisionRecord decideAs(const OwnGame& game, const std::string& role) {
    std::string weights;
    for (const RoleCase& one : roleCases()) weights += ", '" + one.key + "': 1";
    return decideIn(game, "'role': {'kind': '" + role + "'" + weights + "}");
}

/// What one term adds to the bolt.
double boltTerm(const OwnGame& game, const std::string& part, const std::string& key) {
    const DecisionRecord record =
        decideIn(game, "'" + part + "': {'" + key + "': 1}, 'gates': {'protect_support': 0}");
    return termOf(record, 2, part == "knobs" ? "knobs." + key : key);
}

}  // namespace

class RolesTest : public QObject {
    Q_OBJECT

private slots:
    void everyRoleAndEachOfItsWeightsHasACase() {
        std::vector<Field> weights = profilePart("role").fields;
        std::erase_if(weights, [](const Field& field) { return field.key == "kind"; });
        QCOMPARE(keysIn(roleCases()), keysIn(weights));
        for (const Choice& role : profilePart("role").field("kind")->type.choices) {
            QVERIFY2(role.key == "none" ||
                         std::ranges::count(roleCases(), role.key, &RoleCase::role) > 0,
                     role.key.c_str());
        }
    }

    void aWeightChangesTheChoiceOfItsOwnRoleAndOfNoOther() {
        for (const RoleCase& one : roleCases()) {
            for (const Choice& role : profilePart("role").field("kind")->type.choices) {
                const DecisionRecord record = decideAs(one.game, role.key);
                const bool isOwn = role.key == one.role;
                const std::string term = "role." + one.key;
                QVERIFY2(choiceOf(record) == (isOwn ? 2U : 1U), (term + " " + role.key).c_str());
                QCOMPARE(termOf(record, 2, term) - termOf(record, 1, term), isOwn ? one.lead : 0);
            }
        }
    }

    void rolesPassOverAllButTheUnitThatTheyLookOutFor() {
        const auto term = [](const Outcome& bolt, const char* role, const char* name) {
            return termOf(decideAs(teamGame({bolt}), role), 2, name);
        };
        QCOMPARE(term({4, 20}, "striker", "role.finish"), 0.0);
        QCOMPARE(term({.unit = 2, .healing = 15}, "healer", "role.triage"), 0.0);
        QCOMPARE(term({.unit = 1, .statusWorth = 20}, "support", "role.strengthen"), 0.0);
        QCOMPARE(term({.unit = 3, .statusWorth = -20}, "controller", "role.disable"), 0.0);
    }

    void triageCountsARevival() {
        OwnGame game = teamGame({{.unit = 2, .revived = 40}});
        game.unit(2).hp = 0;
        const DecisionRecord record = decideAs(game, "healer");
        QCOMPARE(termOf(record, 2, "role.triage"), 0.4);
        QCOMPARE(termOf(record, 2, "healing"), 0.8);
    }

    void aTankWithNobodyLeftToShieldAttacks() {
        OwnGame game = teamGame({{.unit = 4, .tauntChance = 1}});
        game.unit(2).hp = 0;
        QCOMPARE(choiceOf(decideAs(game, "tank")), 1U);
    }

    void dangerIsItsWeightTimesTheAwareness() {
        OwnGame game = slashOrBolt();
        game.option(2).danger = 12;
        const DecisionRecord record =
            decideIn(game, "'weights': {'danger': -3}, 'knobs': {'danger_awareness': 0.5}");
        QCOMPARE(termOf(record, 2, "danger"), -0.18);
    }

    void coverAndFlankingCountOnlyOnAUsefulAttack() {
        for (const double damage : {0.0, 5.0}) {
            OwnGame game = slashOrBolt({{4, damage}});
            game.option(2).cover = 0.5;
            game.option(2).flanking = 0.75;
            QCOMPARE(boltTerm(game, "weights", "cover"), damage > 0 ? 0.5 : 0.0);
            QCOMPARE(boltTerm(game, "weights", "flanking"), damage > 0 ? 0.75 : 0.0);
        }
    }

    void aSupportIsProtectedByHelpingItAndByStrikingItsAttacker() {
        OwnGame game = slashOrBolt({{4, 20}, {.unit = 2, .healing = 5}});
        game.unit(4).memory.lastTarget = 2;
        QCOMPARE(boltTerm(game, "weights", "protect_support"), 0.0);
        game.unit(2).tags = {symbolOf("healer")};
        QCOMPARE(boltTerm(game, "weights", "protect_support"), 0.25);
        // The attack missed.
        game.unit(2).hp = 120;
        QCOMPARE(boltTerm(game, "weights", "protect_support"), 0.2);
    }

    void aComboOpenedOnAnAllyCountsAgainst() {
        const OwnGame game =
            slashOrBolt({{.unit = 4, .comboWorth = 25}, {.unit = 2, .comboWorth = 10}});
        QCOMPARE(boltTerm(game, "weights", "combo"), 0.15);
    }

    void aChargedAbilityIsWorthItsScoreATurn() {
        OwnGame game = slashOrBolt({{3, 75}});
        game.option(2).chargeTurns = 2;
        QCOMPARE(choiceOf(decideIn(game, "")), 2U);
        const DecisionRecord record = decideIn(game, "'weights': {'charge_time': -1}");
        QCOMPARE(choiceOf(record), 1U);
        QCOMPARE(termOf(record, 2, "charge_time"), -0.5);
    }

    void vipsAndPactsCountDamageAndHalfAKillOnFoesAlone() {
        OwnGame game = slashOrBolt({{4, 20, 0.5}, {2, 10}});
        game.unit(2).vip = game.unit(4).vip = Vip::Leader;
        game.situation.pacts = {{1, 2}, {3, 4}};
        QCOMPARE(boltTerm(game, "knobs", "vip_focus"), 0.45);
        QCOMPARE(boltTerm(game, "knobs", "pact_awareness"), 0.45);
    }

    void aChargeIsStoppedByAnInterruptionOrByAKill() {
        OwnGame game = slashOrBolt({{.unit = 4, .killChance = 0.25, .interruptChance = 0.5}});
        QCOMPARE(boltTerm(game, "knobs", "charge_interrupt"), 0.0);
        game.unit(4).charge = Charge{.worth = 40};
        QCOMPARE(boltTerm(game, "knobs", "charge_interrupt"), 0.3);
    }

    void whatIsScarceMustBeatTheBestFreeOptionUnlessALifeHangsOnIt() {
        OwnGame game = slashOrBolt();
        game.option(2).scarcity = 0.5;
        QCOMPARE(boltTerm(game, "knobs", "resource_management"), 0.0);
        game.unit(1).hp = 100;
        // Half the free slash's 0.3, for half of what is left.
        QCOMPARE(boltTerm(game, "knobs", "resource_management"), -0.075);
        game.situation.options->outcomes[1] = {.unit = 2, .healing = 10};
        QCOMPARE(boltTerm(game, "knobs", "resource_management"), 0.0);
    }

    void damageBeyondWhatIsAlreadyOnItsWayKeepsATenthOfItsWorth() {
        OwnGame game = slashOrBolt();
        game.unit(4).committed = 45;
        QCOMPARE(termOf(decideIn(game, "'knobs': {'focus_fire': 1}"), 2, "damage"), 0.05 + 0.015);
    }
};

FOE_TEST(RolesTest)
#include "roles_test.moc"
