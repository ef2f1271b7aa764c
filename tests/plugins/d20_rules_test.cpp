#include "bestiary.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A target that never acts or falls, so that a duel is 100 turns of the other unit.
std::string post(const std::string& members) {
    return monster("post", "`hit_points`: 100000, " + members);
}

double damageATurn(const Bestiary& game, int turns) {
    return game.duel("post", "vole", turns / 100).sides[kEnemySide].damageDealt / turns;
}

}  // namespace

/// The `d20` template, and what imported numbers do under it.
class D20RulesTest : public QObject {
    Q_OBJECT

private slots:
    void theTemplateIsSoundAndHasNoUnits() {
        const Bestiary game;
        QCOMPARE(describe(game.project.problems()), std::string());
        QCOMPARE(test::ownCount(game.project.assets().units), 0U);
    }

    void theTemplateIsWrittenAsAnEditWouldWriteIt() {
        Bestiary game;
        const auto before = game.scratch.snapshot();
        for (const AssetKey& key : keysOf(game.project.assets())) {
            if (key.kind != AssetKind::Ruleset && key.kind != AssetKind::Status) continue;
            for (const Value& name : {Value("Other"), valueOf(game.project, key, "name")}) {
                game.project.apply({{key, withValue(game.project, key, "name", name)}});
                game.project.save();
            }
            QCOMPARE(game.scratch.read(fileOf(key)), before.at(fileOf(key)));
        }
    }

    void attacksFollowTheDie_data() {
        QTest::addColumn<int>("armour");
        QTest::addColumn<int>("exposed");
        QTest::addColumn<int>("hindered");
        QTest::addColumn<double>("hits");
        QTest::addColumn<double>("criticals");
        QTest::newRow("11 or more") << 16 << 0 << 0 << 10.0 / 20 << 1.0 / 20;
        QTest::newRow("a 1 misses") << 0 << 0 << 0 << 19.0 / 20 << 1.0 / 20;
        QTest::newRow("a 20 hits") << 40 << 0 << 0 << 1.0 / 20 << 1.0 / 20;
        QTest::newRow("advantage") << 16 << 1 << 0 << 300.0 / 400 << 39.0 / 400;
        QTest::newRow("disadvantage") << 16 << 0 << 1 << 100.0 / 400 << 1.0 / 400;
        QTest::newRow("they cancel") << 16 << 2 << 1 << 10.0 / 20 << 1.0 / 20;
    }

    void attacksFollowTheDie() {
        QFETCH(int, armour);
        QFETCH(int, exposed);
        QFETCH(int, hindered);
        QFETCH(double, hits);
        QFETCH(double, criticals);
        Bestiary game;
        game.importText("[" + post("`armor_class`: " + std::to_string(armour)) + "," +
                        monster("vole", "`actions`: [" + attack("Nip", damage("3d1+1")) + "]") +
                        "]");
        const AssetKey target{AssetKind::Unit, "post"};
        const AssetKey actor{AssetKind::Unit, "vole"};
        game.project.apply(
            {{target, withValue(game.project, target, "attributes.exposed", exposed)},
             {actor, withValue(game.project, actor, "attributes.hindered", hindered)}});
        // A hit deals 4. A critical hit deals 7: the dice twice and the bonus once.
        const double mean = 4 * (hits - criticals) + 7 * criticals;
        const double variance = 16 * (hits - criticals) + 49 * criticals - mean * mean;
        const int turns = scaled(200'000);
        FOE_COMPARE_NEAR(damageATurn(game, turns), mean, 4 * std::sqrt(variance / turns));
    }

    void aSaveUsesTheListedBonusAndHalvesDownwards() {
        Bestiary game;
        game.importText(
            "[" +
            post("`dexterity`: 7, `proficiencies`: [{`value`: 4, `proficiency`: {`index`: "
                 "`saving-throw-con`}}]") +
            "," +
            monster(
                "vole",
                "`actions`: [{`name`: `Puff`, `dc`: {`dc_type`: {`index`: `con`}, `dc_value`: 10,"
                "`success_type`: `half`}, `damage`: [" +
                    damage("5") + "]}]") +
            "]");
        QCOMPARE(game.unit("post").attributes.at("dex_save"), "-2");
        // Rolls of 6 to 20 save, and take 2 of the 5.
        const int turns = scaled(200'000);
        FOE_COMPARE_NEAR(damageATurn(game, turns), 0.75 * 2 + 0.25 * 5,
                         4 * 3 * std::sqrt(0.75 * 0.25 / turns));
    }

    void defencesBecomeMultipliers() {
        Bestiary game;
        game.importText(
            post("`damage_resistances`: [`cold`, `Cold`, `slashing`, `fire from dragons`],"
                 "`damage_vulnerabilities`: [`acid`], `damage_immunities`: [`piercing from "
                 "nonmagical attacks not made with silvered weapons`],"
                 "`condition_immunities`: [{`index`: `prone`}, {`index`: `charmed`}]"));
        const std::map<std::string, double> expected{{"acid", 2},
                                                     {"cold", 0.5},
                                                     {"piercing", 0},
                                                     {"slashing", 0.5},
                                                     {"magical_slashing", 0.5}};
        QCOMPARE(game.unit("post").weaknesses, expected);
        QCOMPARE(game.unit("post").immunities, std::vector<std::string>{"prone"});
        for (const char* what : {"from dragons", "silvered", "charmed"})
            QVERIFY2(game.skipped("post", what), what);
    }

    void onlyMagicWeaponsHarmWhatIgnoresOrdinaryOnes() {
        Bestiary game;
        const std::string actions = "`actions`: [" + attack("Nip", damage("1d6")) + "]";
        game.importText("[" + post("`damage_immunities`: [`piercing from nonmagical weapons`]") +
                        "," + monster("vole", actions) + "]");
        QCOMPARE(damageATurn(game, 100), 0);
        game.importText(
            monster("vole", actions + ", `special_abilities`: [{`name`: `Magic Weapons`}]"));
        QVERIFY(damageATurn(game, 100) > 1);
    }
};

FOE_TEST(D20RulesTest)
#include "d20_rules_test.moc"
