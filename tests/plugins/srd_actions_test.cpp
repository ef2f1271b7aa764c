#include "bestiary.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

constexpr const char* kRecharge =
    "`usage`: {`type`: `recharge on roll`, `dice`: `1d6`, `min_value`: 5}";
constexpr const char* kDexteritySave =
    "`dc`: {`dc_type`: {`index`: `dex`}, `dc_value`: 14, `success_type`: `none`}";

std::string mossback(const std::string& actions) {
    return monster("mossback", "`actions`: [" + actions + "]");
}

std::string step(const std::string& name, const std::string& count) {
    return "{`action_name`: `" + name + "`, `count`: " + count + "}";
}

std::string stepsOf(const Ability& ability) {
    std::string text;
    for (const SequenceStep& one : ability.sequence) {
        text += std::to_string(one.count) + " " + one.ability + ";";
    }
    return text;
}

}  // namespace

class SrdActionsTest : public QObject {
    Q_OBJECT

private slots:
    void theTextOfAHitIsRead_data() {
        QTest::addColumn<QString>("extraDamage");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("effects");
        QTest::addColumn<QString>("skipped");
        const QString acid = QString::fromStdString("," + damage("2d4", "acid"));
        const QString save = ", and the target must make a DC 13 Constitution saving throw";
        QTest::newRow("listed extra") << acid << " plus 5 (2d4) acid damage." << ", 2d4 acid" << "";
        QTest::newRow("unlisted extra") << "" << " plus 5 (2d4) acid damage." << ", 2d4 acid" << "";
        QTest::newRow("extra with a proviso")
            << acid << " plus 5 (2d4) acid damage if the moon is full." << "" << "2d4 acid";
        QTest::newRow("later damage")
            << acid << ". Moss grows on it, and it takes 5 (2d4) acid damage every dawn." << ""
            << "2d4 acid";
        QTest::newRow("other dice")
            << "" << ", or 9 (2d8) piercing damage when angry." << "" << "2d8";
        QTest::newRow("save for half") << ""
                                       << save +
                                              ", taking 7 (2d6) cold damage on a failed save, or "
                                              "half as much damage on a successful one."
                                       << ", 2d6 cold/half" << "";
        QTest::newRow("listed damage that the text makes a rider")
            << acid << save + " or take 5 (2d4) acid damage." << ", 2d4 acid/none" << "";
        QTest::newRow("prone") << "" << save + " or be knocked prone." << ", prone 1/none" << "";
        QTest::newRow("repeated save") << ""
                                       << save +
                                              " or be blinded for 2 minutes. It can repeat the "
                                              "saving throw at the end of each of its turns."
                                       << ", blinded 20/none/repeats" << "";
        QTest::newRow("no duration") << "" << save + " or be blinded by moss." << "" << "by moss";
        QTest::newRow("sleep") << ""
                               << save +
                                      " or fall unconscious for 1 minute, or until it takes damage."
                               << "" << "unconscious";
        QTest::newRow("unknown proviso") << ""
                                         << ". If the target is wet, it must make a DC 9 Wisdom "
                                            "saving throw or be stunned for 1 round."
                                         << "" << "is wet";
    }

    void theTextOfAHitIsRead() {
        QFETCH(QString, extraDamage);
        QFETCH(QString, rest);
        QFETCH(QString, effects);
        QFETCH(QString, skipped);
        Bestiary game;
        game.importText(mossback(attack("Nip", damage("1d6+1") + extraDamage.toStdString(),
                                        "4 (1d6 + 1) piercing damage" + rest.toStdString())));
        QCOMPARE(effectsOf(game.ability("mossback-nip")), "1d6+1 piercing" + effects.toStdString());
        QCOMPARE(game.skipped("mossback", skipped.toStdString(), "left out"), !skipped.isEmpty());
        QCOMPARE(describe(game.project.problems()), std::string());
    }

    void aConditionSparesTheKindsThatItsTextExcepts() {
        Bestiary game;
        const std::string nip =
            attack("Nip", damage("1"),
                   "1 piercing damage. If the target is a creature other than a plant, it "
                   "must make a DC 30 Wisdom saving throw or be stunned for 1 round.");
        game.importText("[" + mossback(nip) + "," + monster("fern", "`type`: `plant`") + "," +
                        monster("vole", "`type`: `beast`") + "]");
        QCOMPARE(game.duel("fern", "mossback", 3).sides[kEnemySide].debuffs, 0);
        QVERIFY(game.duel("vole", "mossback", 3).sides[kEnemySide].debuffs > 0);
    }

    void eachChoiceOfDamageIsAnAbility() {
        Bestiary game;
        game.importText(
            mossback(attack("Pole", "{`choose`: 1, `from`: {`options`: [" + damage("1d6") + "," +
                                        damage("1d8", "cold") + "]}}," + damage("2", "fire"))));
        QCOMPARE(game.unit("mossback").abilities.size(), 2U);
        QCOMPARE(effectsOf(game.ability("mossback-pole")), "1d6 piercing, 2 fire");
        QCOMPARE(effectsOf(game.ability("mossback-pole_1d8_cold")), "1d8 cold, 2 fire");
    }

    void aBreathHalvesWhenItsTextSaysSo() {
        Bestiary game;
        game.importText(mossback(
            std::string("{`name`: `Gust`, ") + kRecharge + "," + kDexteritySave + ", `damage`: [" +
            damage("4d6", "cold") +
            "], `desc`: `A 40-foot cone. Those in it make a DC 14 Dexterity "
            "saving throw against 14 (4d6) cold damage, and take half as much on a success.`},"
            "{`name`: `Jet`, `usage`: {`type`: `per day`, `times`: 2}," +
            kDexteritySave + ", `damage`: [" + damage("3d6", "acid") +
            "], `desc`: `A 90-foot line.`}"));
        const Ability& gust = game.ability("mossback-gust");
        QCOMPARE(effectsOf(gust), "4d6 cold/half");
        QVERIFY(!gust.canMiss && gust.area == Area::Side);
        QCOMPARE(gust.recharge, 1.0 / 3);
        const Ability& jet = game.ability("mossback-jet");
        QCOMPARE(effectsOf(jet), "3d6 acid/none");
        QVERIFY(jet.area == Area::Row && jet.uses == 2);
    }

    void alternativesShareOneRecharge() {
        Bestiary game;
        const std::string rest = std::string(kDexteritySave) + ", `damage`: [" + damage("1") + "]}";
        game.importText("[" + monster("post", "`hit_points`: 9999") + "," +
                        mossback(std::string("{`name`: `Breaths`, ") + kRecharge +
                                 ", `options`: {`from`: {`options`: [{`name`: `Hot`," + rest +
                                 ", {`name`: `Cold`," + rest + "]}}}") +
                        "]");
        const SideTally side = game.duel("post", "mossback", 1, "greedy").sides[kEnemySide];
        // Turns 1, 4, ..., 100 of a battle that is a draw after 100 rounds.
        QCOMPARE(game.unit("mossback").abilities.size(), 2U);
        QCOMPARE(side.decisions - side.waits, 34);
        QVERIFY(game.skipped("mossback", "Breaths", "average time"));
    }

    void multiattackReadsOddNamesAndCounts() {
        Bestiary game;
        game.importText(monster(
            "mossback",
            "`special_abilities`: [{`name`: `Tails`, `desc`: `It has three tails.`}], `actions`: ["
            "{`name`: `Multiattack`, `actions`: [" +
                step("Claws", "`2`") + "," + step("Lash", "`Number of Tails`") + "," +
                step("Nip (Day Only)", "`2d4`") + "," + step("Sneeze", "1") + "," +
                step("Nip", "-1") + "," + step("Nip", "95") + "]}," + attack("Claw", damage("1")) +
                "," + attack("Lash", damage("2")) + "," + attack("Nip", damage("3")) + "]"));
        QCOMPARE(stepsOf(game.ability("mossback-multiattack")),
                 "2 mossback-claw;3 mossback-lash;5 mossback-nip;");
        for (const char* what : {"Sneeze", "Number of Tails", "2d4", "-1", "100 hits"}) {
            QVERIFY2(game.skipped("mossback", what), what);
        }
    }

    void multiattackChoicesNeverBorrowALimitedAction() {
        Bestiary game;
        game.importText(mossback(
            "{`name`: `Multiattack`, `action_options`: {`from`: {`options`: [" + step("Nip", "2") +
            "," + step("Nip", "2") + ", {`items`: [" + step("Nip", "1") + "," + step("Spit", "1") +
            "]}," + step("Claw", "3") + "]}}}," + attack("Nip", damage("1")) + "," +
            attack("Claw", damage("1")) + ", {`name`: `Spit`, `attack_bonus`: 1, " + kRecharge +
            ", `damage`: [" + damage("9") + "]}"));
        QCOMPARE(game.unit("mossback").abilities.size(), 5U);
        QCOMPARE(stepsOf(game.ability("mossback-multiattack")), "2 mossback-nip;");
        QCOMPARE(stepsOf(game.ability("mossback-multiattack_3_claw")), "3 mossback-claw;");
        QVERIFY(game.skipped("mossback", "Spit", "multiattack"));
    }

    void anArcherStandsAtTheBack() {
        Bestiary game;
        const std::string bow = "{`name`: `Bow`, `attack_bonus`: 3, `damage`: [" + damage("1d8") +
                                "], `desc`: `Ranged Weapon Attack.`}";
        game.importText(
            "[" + mossback(bow + "," + attack("Nip", damage("1d4"))) + "," +
            monster("brute", "`actions`: [" + bow + "," + attack("Nip", damage("2d6")) + "]") +
            "]");
        QVERIFY(game.unit("mossback").row == Row::Back && game.unit("brute").row == Row::Front);
        QVERIFY(!game.ability("mossback-bow").melee && game.ability("mossback-nip").melee);
    }

    void anActionThatNeedsAGrappleIsLeftOut() {
        Bestiary game;
        game.importText(
            mossback("{`name`: `Wring`, `desc`: `It wrings a foe grappled by it.`, `damage`: [" +
                     damage("9d6") + "]}"));
        QVERIFY(game.unit("mossback").abilities.empty());
        QVERIFY(game.skipped("mossback", "Wring", "held"));
    }

    void aHealingTouchIsAimedAtAllies() {
        Bestiary game;
        game.importText(mossback(
            "{`name`: `Pat`, `desc`: `It touches a friend, who regains 6 (1d8 + 2) hit points.`}"));
        const Ability& pat = game.ability("mossback-pat");
        QVERIFY(pat.target == Aim::Ally && pat.effects.at(0).kind == EffectKind::Heal);
        QCOMPARE(pat.effects.at(0).amount, "1d8+2");
    }
};

FOE_TEST(SrdActionsTest)
#include "srd_actions_test.moc"
