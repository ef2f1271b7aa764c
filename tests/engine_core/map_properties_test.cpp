// What must hold in every decision of random battles on random arenas.

#include <chrono>

#include "brain/labels.h"
#include "support/map_game.h"
#include "support/sample.h"
#include "support/test.h"
#include "trace/frames.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Visits every `stride`th decision of some battles.
void forRandomDecisions(int battles, std::size_t stride,
                        const std::function<void(const Pack&, const DecisionRecord&)>& visit) {
    for (int seed = 1; seed <= battles && !QTest::currentTestFailed(); ++seed) {
        const Fight fight = randomMapFight(seed);
        const Chronicle battle(*fight.pack, fight.opening, seed);
        QCOMPARE(battle.count(EventKind::Refused), 0);
        for (std::size_t i = 0; i < battle.records.size() && !QTest::currentTestFailed();
             i += stride)
            visit(*fight.pack, battle.records[i]);
    }
}

/// A referee that awaits the command of a recorded decision.
void reopen(Referee& referee, const Situation& situation, std::uint64_t seed) {
    referee.begin(situation, 1);
    referee.situation().find(situation.actor)->hp = HUGE_VAL;
    referee.startTurn(situation.actor, seed);
    referee.situation() = situation;
}

}  // namespace

class MapPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void theRefereeAcceptsEveryOptionThatIsOffered() {
        std::map<ActionKind, int> offered;
        forRandomDecisions(scaled(120), 5, [&](const Pack& pack, const DecisionRecord& record) {
            Referee referee(pack);
            reopen(referee, record.situation, 1);
            Brain brain(pack);
            const OptionList& list = brain.describeOptions(record.situation, 1);
            for (const Option& option : list.options) {
                const Refusal refusal = referee.check(record.situation.actor, option.intent);
                QVERIFY2(refusal == Refusal::None,
                         (optionLabel(pack, record.situation, list, option) + ": " +
                          std::string(describe(refusal)))
                             .c_str());
                ++offered[option.intent.kind];
            }
        });
        for (const ActionKind kind : {ActionKind::Ability, ActionKind::Move, ActionKind::Open})
            QVERIFY(offered[kind] > 20);
    }

    void unitsNeverOverlapOrStandInAWall() {
        forRandomDecisions(scaled(200), 1, [](const Pack& pack, const DecisionRecord& record) {
            QCOMPARE(situationFault(pack, record.situation).value_or(""), "");
            const Battlefield field(pack, record.situation);
            for (const Combatant& unit : record.situation.units)
                QVERIFY(!unit.standing() || field.canStand(unit, unit.position));
        });
    }

    void predictedDamageIsWhatTheRefereeRolls() {
        int compared = 0;
        forRandomDecisions(scaled(60), 4, [&](const Pack& pack, const DecisionRecord& record) {
            const ScoredOption& option = record.options.at(record.chosen);
            const AbilityRule* ability = abilityOf(pack, option.intent);
            const UnitId actor = record.situation.actor;
            if (ability == nullptr || !ability->isAttack || ability->chargeTime.running()) return;
            Situation situation = record.situation;
            situation.find(actor)->hp = situation.find(actor)->maxHp = 1000;
            Referee referee(pack);
            std::map<UnitId, Sample> taken;
            for (std::uint64_t seed = 0; seed < 300; ++seed) {
                reopen(referee, situation, scramble(seed));
                referee.perform(actor, option.intent);
                std::map<UnitId, double> damage;
                EventKind before = EventKind::Waited;
                for (const Event& event : referee.events()) {
                    if (event.kind == EventKind::Damaged && event.source == actor &&
                        before != EventKind::MetHazard)
                        damage[event.unit] += event.amount;
                    before = event.kind;
                }
                for (const Combatant& unit : situation.units) taken[unit.id].add(damage[unit.id]);
            }
            for (const auto& [id, sample] : taken) {
                const auto outcome = std::ranges::find(option.outcomes, id, &Outcome::unit);
                FOE_COMPARE_NEAR(sample.mean(),
                                 outcome == option.outcomes.end() ? 0 : outcome->damage,
                                 1.25 * sample.tolerance());
            }
            ++compared;
        });
        QVERIFY(compared > 10);
    }

    void aDecisionSpreadOverFramesIsTheDecisionMadeAtOnce() {
        int mostFrames = 0;
        forRandomDecisions(scaled(100), 3, [&](const Pack& pack, const DecisionRecord& record) {
            Brain brain(pack);
            const Decision atOnce = brain.decide(record.situation, record.mind, record.seed);
            Situation changing = record.situation;
            brain.begin(changing, record.mind, record.seed);
            changing.units.clear();
            int frames = 1;
            while (!brain.think(std::chrono::nanoseconds(0))) ++frames;
            mostFrames = std::max(mostFrames, frames);
            DecisionRecord spread;
            QVERIFY(brain.finish(&spread) == atOnce && spread == record);

            brain.begin(record.situation, record.mind, record.seed);
            brain.think(std::chrono::microseconds(3));
            QVERIFY(brain.finish() == atOnce);
        });
        QVERIFY(mostFrames >= 8);
    }

    void aFarPathIsSpreadOverManyFrames() {
        std::vector<std::string> rows(100, std::string(50, '.') + "#" + std::string(49, '.'));
        rows.back()[50] = '.';
        rows[0][0] = '1';
        rows[0][99] = '2';
        const Fight fight = mapFight(rows, {"fighter"}, {"dummy"});
        Brain brain(*fight.pack);
        brain.begin(fight.opening, mindOf(*fight.pack, "p"), 1);
        int frames = 1;
        while (!brain.think(std::chrono::nanoseconds(0))) ++frames;
        QVERIFY(frames > 20);
        QVERIFY(brain.finish().intent == intentOf(decisionIn(fight)));
    }

    void describedOptionsFedBackScoreTheSame() {
        forRandomDecisions(scaled(100), 3, [](const Pack& pack, const DecisionRecord& record) {
            Situation situation = record.situation;
            situation.options = Brain(pack).describeOptions(situation, record.mind.intelligence);
            QVERIFY(recordOf(pack, situation, record.mind, record.seed).options == record.options);
        });
    }

    void theOrderOfUnitsChangesNothing() {
        forRandomDecisions(scaled(100), 3, [](const Pack& pack, const DecisionRecord& record) {
            Situation situation = record.situation;
            std::ranges::reverse(situation.units);
            QVERIFY(recordOf(pack, situation, record.mind, record.seed).options == record.options);
        });
    }

    void aRecordSurvivesItsFrame() {
        forRandomDecisions(4, 2, [](const Pack& /*pack*/, const DecisionRecord& record) {
            std::string bytes;
            appendDecision(bytes, 1, 0, record, true);
            std::string_view rest = bytes;
            QVERIFY(readFrame<DecisionFrame>(*takeFrame(rest))->record == record);
        });
    }

    void aSituationOffTheMapIsRefused() {
        Fight fight = mapFight({"1.2"}, {"archer"}, {"dummy"});
        fight.opening.find(2)->position.x = 3;
        QCOMPARE(situationFault(*fight.pack, fight.opening).value_or(""),
                 "Unit 2 stands or aims outside the arena.");
        fight.opening.arena = 7;
        QCOMPARE(situationFault(*fight.pack, fight.opening).value_or(""),
                 "The arena is not one of the pack's.");
    }
};

FOE_TEST(MapPropertiesTest)
#include "map_properties_test.moc"
