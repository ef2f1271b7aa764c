#include "bestiary.h"
#include "io/failure.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

using Ids = std::vector<std::string>;

/// The message with which an import fails; empty if it does not.
std::string importFailure(Bestiary& game, const std::string& text) {
    try {
        game.importText(text);
    } catch (const Failure& failure) {
        return failure.what();
    }
    return {};
}

}  // namespace

class SrdInputTest : public QObject {
    Q_OBJECT

private slots:
    void anUpdateDropsWhatTheFileNoLongerSaysAndKeepsTheProfile() {
        Bestiary bestiary;
        bestiary.importText(monster("slug", "`damage_immunities`: [`fire`]"));
        const AssetKey slug{AssetKind::Unit, "slug"};
        bestiary.project.apply({{slug, withValue(bestiary.project, slug, "profile", "cautious")}});
        QCOMPARE(bestiary.unit("slug").weaknesses.size(), 1U);
        bestiary.importText(monster("slug"));
        QVERIFY(bestiary.unit("slug").weaknesses.empty());
        QCOMPARE(bestiary.unit("slug").profile, "cautious");
    }

    void oneMonsterAfterAByteOrderMarkImports() {
        Bestiary game;
        game.importText("\xEF\xBB\xBF" + monster("vole", "`armor_class`: 14, `hit_points`: `9`"));
        QCOMPARE(game.unit("vole").attributes.at("ac"), "14");
        QCOMPARE(game.unit("vole").attributes.at("hp"), "9");
    }

    void aBrokenFileGivesItsLineAndChangesNothing() {
        Bestiary game;
        const auto before = game.scratch.snapshot();
        FOE_CONTAINS(importFailure(game, "[\n" + monster("vole") + ",\n{\"ind"), "monsters.json:3");
        FOE_CONTAINS(importFailure(game, "[]"), "no monster");
        FOE_CONTAINS(importFailure(game, "7"), "Expected a list of monsters");
        FOE_CONTAINS(importFailure(game, backquoted("{`index`: `vole`}")), "hit_points is missing");
        QVERIFY(game.scratch.snapshot() == before);
    }

    void importingTwiceChangesNothing() {
        Bestiary game;
        const std::string text =
            monster("vole", "`actions`: [" + attack("Nip", damage("1d4")) + "]");
        game.importText(text);
        QCOMPARE(game.plan.changes.size(), 2U);
        game.importText(text);
        QVERIFY(game.plan.changes.empty());
    }

    void anotherRulesetIsRefusedWithTheRemedy() {
        Bestiary game("sample");
        FOE_CONTAINS(importFailure(game, monster("vole")), "--template d20");
    }

    void aBadMonsterCostsOnlyItself() {
        Bestiary game;
        game.importText("[3," + monster("huge", "`hit_points`: 1e300") + "," +
                        monster("dead", "`hit_points`: 0") + "," +
                        monster("bare", "`armor_class`: []") + "," + monster("vole") + "," +
                        monster("Vole", "`hit_points`: 1") + "]");
        QCOMPARE(game.plan.imported, Ids{"vole"});
        QVERIFY(game.skipped("entry 1", "the number 3"));
        QVERIFY(game.skipped("huge", "hit_points") && game.skipped("dead", "hit_points"));
        QVERIFY(game.skipped("bare", "armor_class"));
        QVERIFY(game.skipped("Vole", "Entry 6", "earlier one"));
    }

    void anUnsafeIndexGivesWayToTheName() {
        Bestiary game;
        game.importText("[" + monster("../up", "`name`: `Bog Cat`") + "," +
                        monster("con", "`name`: `Trickster`") + "," +
                        monster("", "`index`: null, `name`: `Elk King`") + "]");
        QCOMPARE(game.plan.imported, (Ids{"bog_cat", "elk_king", "trickster"}));
        QVERIFY(game.skipped("bog_cat", "../up"));
    }

    void abilityIdsAreUniqueAndShortEnough() {
        Bestiary game;
        const std::string index(100, 'v');
        const std::string twin = attack(std::string(90, 'x'), damage("1"));
        game.importText(monster(
            index, "`actions`: [" + twin + "," + twin + "," + attack("?", damage("1")) + "]"));
        QCOMPARE(test::ownCount(game.project.assets().abilities), 3U);
        QCOMPARE(describe(game.project.problems()), std::string());
    }

    void diceMayHaveSpaces() {
        Bestiary game;
        game.importText(
            monster("vole", "`actions`: [" + attack("Nip", damage(" 2 D6 + d4 - 1 ")) + "]"));
        QCOMPARE(effectsOf(game.ability("vole-nip")), "2d6+1d4-1 piercing");
    }

    void aBadActionCostsOnlyItself_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("what");
        for (const char* dice :
             {"2d", "", "1 2d6", "2d6+", "0d6", "1d0", "1001d6", "1d99999999999", "b.hp"}) {
            QTest::addRow("dice %s", dice)
                << QString::fromStdString("`attack_bonus`: 1, `damage`: [" + damage(dice) + "]")
                << "damage_dice";
        }
        const QString dice = QString::fromStdString("`damage`: [" + damage("1d4") + "], ");
        QTest::newRow("bonus") << dice + "`attack_bonus`: `high`" << "attack_bonus";
        QTest::newRow("huge bonus") << dice + "`attack_bonus`: 1e40" << "attack_bonus";
        QTest::newRow("damage") << "`attack_bonus`: 1, `damage`: 4" << "damage is the number 4";
        QTest::newRow("save") << dice + "`dc`: {`dc_value`: 9}" << "a dc needs";
        QTest::newRow("usage") << dice + "`usage`: {`type`: `weekly`}" << "usage.type";
        QTest::newRow("recharge") << dice + "`usage`: {`type`: `recharge on roll`, `min_value`: 7}"
                                  << "usage.min_value";
    }

    void aBadActionCostsOnlyItself() {
        QFETCH(QString, members);
        QFETCH(QString, what);
        Bestiary game;
        game.importText(monster("vole", "`actions`: [{`name`: `Odd`, " + members.toStdString() +
                                            "}," + attack("Nip", damage("1")) + "]"));
        QCOMPARE(game.unit("vole").abilities, Ids{"vole-nip"});
        QVERIFY(game.skipped("vole", "Odd: " + what.toStdString(), "cannot be read"));
    }

    void badValuesAndUnknownKeysAreListed() {
        Bestiary game;
        game.importText(
            monster("vole",
                    "`wisdom`: `lots`, `reactions`: 3, `lair`: {}, `actions`: [{`name`: `Nip`,"
                    "`attack_bonus`: 1, `glow`: 1, `damage`: [" +
                        damage("1", "sonic") + "]}]"));
        QCOMPARE(game.unit("vole").attributes.at("wisdom"), "10");
        for (const char* what : {"wisdom", "reactions", "lair", "Nip: glow", "sonic"}) {
            QVERIFY2(game.skipped("vole", what), what);
        }
    }
};

FOE_TEST(SrdInputTest)
#include "srd_input_test.moc"
