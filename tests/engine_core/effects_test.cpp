#include "support/bout.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

PackPtr effectRules() {
    const auto giving = [](const std::string& status) {
        return "'" + status + "': {'effects': [{'kind': 'status', 'status': '" + status + "'}]},";
    };
    static const PackPtr pack = packOf(
        "'rulesets': {'rules': {'max_summons': 3, 'max_rounds': 12, 'resources': [{'id': 'mp'}]}},"
        "'statuses': {'stun': {'duration': 1, 'disables': true}, 'wet': {'duration': 5},"
        "'hush': {'duration': 1, 'blocks': ['magical']}, 'curse': {'duration': 0, 'nature': "
        "'fixed'}, 'ward': {'duration': 5, 'nature': 'helpful', 'shield': 'a.max_hp / 4'},"
        "'bond': {'nature': 'helpful', 'damage_dealt': 2}},"
        "'profiles': {'balanced': {'abilities': ['hit', 'zap', 'sweep', 'stun', 'wet', 'hush', "
        "'curse', 'ward', 'raise', 'purify', 'dispel', 'dry', 'uncurse', 'jeer', 'call', 'doom', "
        "'quake', 'shock', 'spark']}, 'bare': {}, 'vain': {'rules': [{'id': 'r', 'abilities': "
        "['clone']}]}}, 'abilities': {" +
        giving("stun") + giving("wet") + giving("hush") + giving("curse") + giving("ward") +
        "'hit': {'melee': true, 'effects': [{'power': 10}]},"
        "'zap': {'tags': ['magical'], 'effects': [{'power': 10}]},"
        "'sweep': {'area': 'row', 'effects': [{'power': 10}]},"
        "'raise': {'target': 'fallen', 'effects': [{'kind': 'revive', 'amount': 'b.max_hp / 2'}]},"
        "'purify': {'target': 'ally', 'effects': [{'kind': 'cleanse'}]},"
        "'dispel': {'effects': [{'kind': 'cleanse'}]},"
        "'dry': {'target': 'ally', 'effects': [{'kind': 'cleanse', 'status': 'wet'}]},"
        "'uncurse': {'target': 'ally', 'effects': [{'kind': 'cleanse', 'status': 'curse'}]},"
        "'jeer': {'effects': [{'kind': 'taunt', 'duration': 2}]},"
        "'call': {'target': 'self', 'effects': [{'kind': 'summon', 'summon': {'unit': 'imp', "
        "'count': 2, 'duration': 2, 'health': 0.3}}]},"
        "'clone': {'target': 'self', 'effects': [{'kind': 'summon', 'summon': {'unit': 'lich'}}]},"
        "'doom': {'tags': ['magical'], 'charge_time': 2, 'costs': {'mp': 3}, 'effects': "
        "[{'power': 40}]}, 'quake': {'area': 'row', 'charge_time': 1, 'effects': [{'power': 30}]},"
        "'shock': {'hits': 2, 'effects': [{'power': 1}, {'power': 10, 'combo': 'wet', "
        "'consumes': true}]}, 'spark': {'effects': [{'power': 5, 'combo': 'wet', 'consumes': "
        "false}]}},"
        "'units': {'man': {'attributes': {'hp': 100, 'mp': 5}}, 'imp': {},"
        "'lich': {'profile': 'vain', 'abilities': ['clone']}, 'post': {'profile': 'bare'},"
        "'twin': {'attributes': {'hp': 100}, 'pacts': [{'with': 'man', 'status': 'bond'}]}}");
    return pack;
}

/// Units 1 and 2 against 3 and 4. Each has 100 HP and every ability.
struct Melee : Bout {
    Melee() : Bout(effectRules(), {"man", "man"}, {"man", "man"}) {}

    void fell(UnitId id) {
        unit(id).hp = 1;
        act(id < 3 ? 3 : 1, "zap", id);
    }
};

}  // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAFallenAllyIsRevivedAndItComesBackClean() {
        Melee fight;
        QCOMPARE(fight.act(1, "raise", 2), Refusal::BadTarget);
        fight.act(3, "curse", 2);
        fight.fell(2);
        QCOMPARE(fight.act(3, "raise", 2), Refusal::BadTarget);
        QCOMPARE(fight.act(1, "raise", 2), Refusal::None);
        QCOMPARE(fight.count(EventKind::Revived), 1);
        QCOMPARE(fight.unit(2).hp, 50.0);
        QCOMPARE(fight.statuses(2), "");
        QCOMPARE(fight.act(2, "hit", 3), Refusal::None);
    }

    void aCleanseLiftsHarmFromAnAllyAndHelpFromAFoe() {
        const auto after = [](UnitId user, const char* cleanse) {
            Melee fight;
            for (const char* status : {"wet", "hush", "ward", "curse"}) fight.act(3, status, 2);
            fight.act(user, cleanse, 2);
            return fight.statuses(2);
        };
        QCOMPARE(after(1, "purify"), "ward curse");
        QCOMPARE(after(3, "dispel"), "wet hush curse");
        QCOMPARE(after(1, "dry"), "hush ward curse");
        QCOMPARE(after(1, "uncurse"), "wet hush ward curse");
    }

    void aTauntedFoeMustAttackTheTaunterForItsDuration() {
        Melee fight;
        fight.act(1, "jeer", 3);
        QCOMPARE(fight.act(3, "hit", 2), Refusal::Taunted);
        QCOMPARE(fight.act(3, "hit", 2), Refusal::Taunted);
        QCOMPARE(fight.act(3, "hit", 2), Refusal::None);
        for (const auto& [ability, target] : {std::pair{"hit", 1}, {"sweep", 2}, {"purify", 4}}) {
            fight.act(1, "jeer", 3);
            QCOMPARE(fight.act(3, ability, target), Refusal::None);
        }
    }

    void aTauntDoesNotBindWhenTheTaunterIsOutOfReachOrDown() {
        Melee fight;
        fight.unit(1).row = Row::Back;
        fight.act(1, "jeer", 3);
        QCOMPARE(fight.act(3, "hit", 2), Refusal::None);
        fight.act(1, "jeer", 4);
        QCOMPARE(fight.act(4, "zap", 2), Refusal::Taunted);
        fight.fell(1);
        QCOMPARE(fight.act(4, "zap", 2), Refusal::None);
    }

    void summonsStayForTheirTurnsAndCannotBeRevived() {
        Melee fight;
        fight.act(3, "call", 3);
        QCOMPARE(fight.situation().units.size(), 6U);
        QVERIFY(fight.unit(5).side == kEnemySide && fight.unit(5).summoner == 3);
        QCOMPARE(fight.unit(5).hp, 30.0);
        QCOMPARE(fight.unit(6).name, "Imp 2");
        QCOMPARE(fight.act(5, "hit", 1), Refusal::None);
        QCOMPARE(fight.act(5, "hit", 1), Refusal::None);
        QCOMPARE(fight.count(EventKind::Left), 1);
        QCOMPARE(fight.act(5, "hit", 1), Refusal::NotItsTurn);
        fight.fell(6);
        QCOMPARE(fight.act(3, "raise", 6), Refusal::BadTarget);
    }

    void eachSideHasRoomForSoManySummons() {
        Melee fight;
        fight.act(3, "call", 3);
        fight.act(4, "call", 4);
        QCOMPARE(fight.count(EventKind::Joined), 1);
        QCOMPARE(fight.act(3, "call", 3), Refusal::NoRoom);
        QCOMPARE(fight.act(1, "call", 1), Refusal::None);
        fight.fell(5);
        QCOMPARE(fight.act(3, "call", 3), Refusal::None);
    }

    void aBossThatSummonsItselfIsCapped() {
        const Chronicle battle(*effectRules(), lineUp(*effectRules(), {"post"}, {"lich"}));
        QCOMPARE(battle.result.rounds, 12);
        QCOMPARE(battle.count(EventKind::Joined), 3);
        QCOMPARE(battle.count(EventKind::Refused), 0);
    }

    void aChargeIsPaidForAtOnceAndLandsWhenItsTimeIsUp() {
        Melee fight;
        fight.act(1, "doom", 3);
        QCOMPARE(fight.unit(1).resources[0].left, 2.0);
        for (const double hp : {100, 60}) {
            QCOMPARE(fight.turn(1), Refusal::NotItsTurn);
            QCOMPARE(fight.unit(3).hp, hp);
        }
        QCOMPARE(fight.turn(1), Refusal::None);
    }

    void aStunOrAStatusThatBlocksItInterruptsACharge() {
        const auto hpAfter = [](const char* charged, const char* answer) {
            Melee fight;
            fight.act(1, charged, 3);
            fight.act(3, answer, 1);
            for (int turn = 0; turn < 4; ++turn) fight.turn(1);
            return fight.unit(3).hp;
        };
        QCOMPARE(hpAfter("doom", "stun"), 100.0);
        QCOMPARE(hpAfter("doom", "hush"), 100.0);
        QCOMPARE(hpAfter("doom", "hit"), 60.0);
        QCOMPARE(hpAfter("quake", "stun"), 100.0);
        QCOMPARE(hpAfter("quake", "hush"), 70.0);
    }

    void aChargeIsLostWithItsTargetButAnAreaStillLands() {
        Melee fight;
        fight.act(1, "doom", 3);
        fight.act(2, "quake", 3);
        fight.unit(3).hp = 0;
        fight.turn(1);
        fight.turn(1);
        QCOMPARE(fight.count(EventKind::LostTarget), 1);
        QCOMPARE(fight.unit(4).hp, 100.0);
        fight.turn(2);
        QCOMPARE(fight.unit(4).hp, 70.0);
    }

    void aChargeFallsWithItsUser() {
        Melee fight;
        fight.act(1, "quake", 3);
        fight.fell(1);
        fight.act(2, "raise", 1);
        QCOMPARE(fight.turn(1), Refusal::None);
        QCOMPARE(fight.unit(3).hp, 100.0);
    }

    void aShieldTakesDamageFirstAndEndsWhenUsedUp() {
        Melee fight;
        fight.act(3, "ward", 1);
        for (const double hp : {100, 100, 95, 85}) {
            fight.act(3, "hit", 1);
            QCOMPARE(fight.unit(1).hp, hp);
            QCOMPARE(fight.statuses(1), hp == 100 ? "ward" : "");
        }
    }

    void aStatusBlocksOnlyAbilitiesWithItsTags() {
        Melee fight;
        fight.act(3, "hush", 1);
        QCOMPARE(fight.act(1, "hit", 3), Refusal::None);
        fight.act(3, "hush", 1);
        QCOMPARE(fight.act(1, "zap", 3), Refusal::Blocked);
        QCOMPARE(fight.act(1, "zap", 3), Refusal::None);
    }

    void aComboNeedsItsStatusAndMayUseItUpAfterAllItsHits() {
        Melee fight;
        fight.act(1, "shock", 3);
        QCOMPARE(fight.unit(3).hp, 98.0);
        fight.act(1, "wet", 3);
        fight.act(1, "spark", 3);
        QCOMPARE(fight.unit(3).hp, 93.0);
        fight.act(1, "shock", 3);
        QCOMPARE(fight.count(EventKind::Combo), 1);
        QCOMPARE(fight.unit(3).hp, 71.0);
        QCOMPARE(fight.statuses(3), "");
    }

    void aPactStrengthensBothWhileBothStandAndIsBeyondACleanse() {
        Bout fight(effectRules(), {"twin", "man"}, {"man"});
        fight.act(3, "dispel", 1);
        QCOMPARE(fight.count(EventKind::LostStatus), 0);
        fight.act(1, "hit", 3);
        fight.act(2, "hit", 3);
        QCOMPARE(fight.unit(3).hp, 60.0);

        fight.unit(2).hp = 1;
        fight.act(3, "hit", 2);
        QCOMPARE(fight.count(EventKind::PactBroke), 1);
        QCOMPARE(fight.statuses(1), "");
        fight.act(1, "raise", 2);
        QVERIFY(fight.statuses(1) == "bond" && fight.statuses(2) == "bond");
    }

    void anEndlessStatusNeverRunsDown() {
        Melee fight;
        fight.act(3, "curse", 1);
        for (int turn = 0; turn < 50; ++turn) fight.turn(1);
        QCOMPARE(fight.statuses(1), "curse");
        QVERIFY(fight.unit(1).statuses[0].time == Countdown::endless());
    }
};

FOE_TEST(EffectsTest)
#include "effects_test.moc"
