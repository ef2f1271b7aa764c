#include <random>

#include "support/bout.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

// In these, # stands for the scale of all HP, damage and healing.
constexpr const char* kEffects =
    "'rulesets': {'rules': {'hit_chance': 0.75, 'guard_damage': 0.5, 'rounding': 'none',"
    "'initiative': 'd20', 'max_rounds': 20, 'resources': [{'id': 'mp', 'regeneration': 1}],"
    "'elements': [{'id': 'fire'}]}},"
    "'statuses': {'poison': {'tick_damage': '3 * #'}, 'wet': {}, 'stun': {'duration': 1, "
    "'disables': true}, 'hush': {'blocks': ['magical']}, 'ward': {'nature': 'helpful', 'shield': "
    "'9 * #'}, 'bond': {'damage_dealt': 1.5}, 'rage': {'duration': 0, 'damage_dealt': 2}},"
    "'abilities': {'hit': {'melee': true, 'effects': [{'amount': '2d6 * #'}]},"
    "'burn': {'tags': ['magical'], 'costs': {'mp': 3}, 'effects': [{'amount': 'd8 * #', "
    "'element': 'fire'}, {'kind': 'status', 'status': 'poison', 'chance': 0.5}]},"
    "'doom': {'tags': ['magical'], 'area': 'row', 'charge_time': 1, 'cooldown': 2, 'effects': "
    "[{'amount': '4d6 * #'}]}, 'soak': {'effects': [{'amount': 'd4 * #'}, {'kind': 'status', "
    "'status': 'wet'}]}, 'shock': {'effects': [{'amount': '3 * #'}, {'amount': '12 * #', "
    "'combo': 'wet', 'consumes': true}]},"
    "'bash': {'cooldown': 2, 'effects': [{'kind': 'status', 'status': 'stun'}]},"
    "'gag': {'uses': 1, 'effects': [{'kind': 'status', 'status': 'hush'}]},"
    "'jeer': {'effects': [{'kind': 'taunt', 'duration': 2}]},"
    "'ward': {'target': 'ally', 'effects': [{'kind': 'status', 'status': 'ward'}]},"
    "'cure': {'target': 'ally', 'costs': {'mp': 2}, 'effects': [{'kind': 'cleanse'}, {'kind': "
    "'heal', 'amount': '8 * #'}]},"
    "'raise': {'target': 'fallen', 'uses': 1, 'effects': [{'kind': 'revive', 'amount': '16 * #'}]},"
    "'call': {'target': 'self', 'uses': 1, 'effects': [{'kind': 'summon', 'summon': {'unit': "
    "'imp', 'count': 2, 'duration': 3, 'health': 0.25}}]}},";

constexpr const char* kMinds =
    "'profiles': {'tank': {'role': {'kind': 'tank'}, 'phases': [{'id': 'rage', 'hp_below': 0.25,"
    "'then': {'gain_statuses': ['rage'], 'second_wind': 0.5}, 'rules': [{'id': 'bare', 'effect': "
    "'forbid', 'action': 'guard'}]}]},"
    "'nun': {'role': {'kind': 'healer'}, 'scorers': [{'id': 'care', 'kind': "
    "'ally_needs_protection', 'weight': 0.05}], 'rules': [{'id': 'raise', 'abilities': "
    "['raise']}]},"
    "'mage': {'role': {'kind': 'controller'}, 'policy': 'royal_guard', 'scorers': [{'id': 'wide',"
    "'kind': 'area_value'}, {'id': 'big', 'kind': 'target_threat', 'weight': 0.02}]},"
    "'rogue': {'role': {'kind': 'striker'}, 'rules': [{'id': 'end', 'effect': 'bonus', 'action': "
    "'any', 'aim': 'foe', 'conditions': [{'kind': 'health', 'who': 'target', 'value': 0.25}]}]}},"
    "'units': {'imp': {'attributes': {'hp': '8 * #'}, 'abilities': ['hit']},"
    "'tank': {'profile': 'tank', 'attributes': {'hp': '64 * #'}, 'abilities': ['hit', 'jeer', "
    "'bash'], 'pacts': [{'with': 'rogue', 'status': 'bond'}]},"
    "'nun': {'profile': 'nun', 'row': 'back', 'tags': ['queen'], 'attributes': {'hp': '32 * #', "
    "'mp': 6}, 'abilities': ['soak', 'ward', 'cure', 'raise']},"
    "'mage': {'profile': 'mage', 'row': 'back', 'attributes': {'hp': '32 * #', 'mp': 6}, "
    "'abilities': ['burn', 'doom', 'call', 'gag']},"
    "'rogue': {'profile': 'rogue', 'weaknesses': {'fire': 2}, 'attributes': {'hp': '48 * #'}, "
    "'abilities': ['hit', 'shock']}}";

/// A mirror match in which every kind of effect and of tactic has a part.
Fight crowdedFight(const std::string& scale = "1") {
    std::string assets;
    for (const char letter : std::string(kEffects) + kMinds)
        assets += letter == '#' ? scale : std::string(1, letter);
    const PackPtr pack = packOf(assets);
    const std::vector<std::string> side{"tank", "nun", "mage", "rogue"};
    Situation opening = lineUp(*pack, side, side);
    for (Combatant& unit : opening.units) unit.mind.intelligence = unit.id <= 4 ? 0.6 : 0.9;
    opening.find(4)->vip = opening.find(7)->vip = Vip::Leader;
    return {pack, opening};
}

constexpr int kInvariantBattles = 12;

}  // namespace

class InvarianceTest : public QObject {
    Q_OBJECT

private slots:
    void theFightBringsEveryFeatureIntoPlayAndNoCommandIsRefused() {
        const Fight fight = crowdedFight();
        std::set<EventKind> seen;
        for (int number = 1; number <= kInvariantBattles; ++number) {
            const Chronicle battle(*fight.pack, fight.opening, battleSeed(1, number));
            for (const Event& event : battle.events) seen.insert(event.kind);
        }
        using enum EventKind;
        for (const EventKind kind : {Absorbed, Revived, Taunted, ReleasedCharge, Interrupted, Combo,
                                     Joined, Left, PactBroke, EnteredPhase, SecondWind}) {
            QVERIFY2(seen.contains(kind), std::to_string(static_cast<int>(kind)).c_str());
        }
        QVERIFY(!seen.contains(Refused));
    }

    void aWarmBrainDecidesAsANewOneDoesAndItsTermsAddUp() {
        const Fight fight = crowdedFight();
        for (const DecisionRecord& record : decisionsOf(fight, kInvariantBattles)) {
            QVERIFY(recordOf(*fight.pack, record.situation, record.mind, record.seed) == record);
            for (const ScoredOption& option : record.options) {
                double rest = option.score;
                for (const TermValue& term : option.terms) rest -= term.value();
                FOE_COMPARE_NEAR(rest, 0, 1e-12);
            }
        }
    }

    void theOrderOfNoListMattersNorWhoSuppliesTheOptions() {
        const Fight fight = crowdedFight();
        std::mt19937_64 random(1);
        const auto shuffle = [&](auto&... lists) { (std::ranges::shuffle(lists, random), ...); };
        Brain brain(*fight.pack);
        for (DecisionRecord& record : decisionsOf(fight, kInvariantBattles)) {
            Situation& situation = record.situation;
            const auto decide = [&] { return brain.decide(situation, record.mind, record.seed); };
            const Decision expected = decide();
            shuffle(situation.units, situation.pacts);
            for (Combatant& unit : situation.units) shuffle(unit.abilities, unit.statuses);
            QVERIFY(decide() == expected);
            situation.options = brain.describeOptions(situation, record.mind.intelligence);
            shuffle(situation.options->options);
            QVERIFY(decide() == expected);
        }
    }

    void aThousandTimesTheHealthGivesTheSameChoices() {
        const std::vector<DecisionRecord> small = decisionsOf(crowdedFight(), kInvariantBattles);
        const std::vector<DecisionRecord> large =
            decisionsOf(crowdedFight("1000"), kInvariantBattles);
        QVERIFY(small.size() > 300);
        QCOMPARE(large.front().situation.units[0].maxHp, 64'000.0);
        QVERIFY(std::ranges::equal(small, large, {}, choiceOf, choiceOf));
    }
};

FOE_TEST(InvarianceTest)
#include "invariance_test.moc"
