#include <random>

#include "assets/rule_compiler.h"
#include "io/failure.h"
#include "options/appraiser.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A game whose HP, damage and healing are all multiples of `scale`.
PackPtr scaledGame(const std::string& scale) {
    const auto times = [&](const std::string& amount) {
        return "'(" + amount + ") * " + scale + "'";
    };
    return packOf(
        "'rulesets': {'rules': {'hit_chance': 0.75, 'guard_damage': 0.5, 'rounding': 'none', "
        "'resources': [{'id': 'mp'}]}},"
        "'statuses': {'poison': {'tick_damage': " +
        times("3") +
        "}},"
        "'abilities': {'hit': {'effects': [{'amount': " +
        times("2d6") +
        "}]},"
        "'dart': {'costs': {'mp': 2}, 'effects': [{'amount': " +
        times("d4") +
        "}, {'kind': 'status', 'status': 'poison'}]},"
        "'cure': {'target': 'ally', 'costs': {'mp': 3}, 'effects': [{'kind': 'heal', 'amount': " +
        times("9") +
        "}]}},"
        "'units': {'u': {'attributes': {'mp': 8, 'hp': " +
        times("31") + "}, 'abilities': ['hit', 'dart', 'cure']}}");
}

PackPtr duellists() {
    return packOf(
        "'rulesets': {'rules': {'resources': [{'id': 'mp'}]}},"
        "'abilities': {'strike': {'effects': [{'power': 20}]}, 'spell': {'costs': {'mp': 5}, "
        "'effects': [{'power': 40}]}},"
        "'units': {'mage': {'attributes': {'hp': 100, 'mp': 20}, 'abilities': ['spell', 'strike']},"
        "'brute': {'attributes': {'hp': 100}, 'abilities': ['strike']}, 'decoy': {'attributes': "
        "{'hp': 100}}}");
}

/// A game whose formulas read everything that changes in a battle, each in a different ability.
Fight restlessFight() {
    const PackPtr pack = packOf(
        "'rulesets': {'rules': {'guard_damage': 0.5, 'initiative': 'd20', 'reroll_initiative': "
        "true,"
        "'hit_chance': 'b.has(`marked`) ? 1 : 0.7', 'attributes': [{'id': 'atk', 'default': 4}],"
        "'elements': [{'id': 'fire'}], 'resources': [{'id': 'mp', 'regeneration': 1}]}},"
        "'statuses': {'marked': {'tick_damage': 'a.hp / 20 + turn'}, 'raging': {'modifiers': "
        "[{'attribute': 'atk', 'add': 5}]}},"
        "'abilities': {'gut': {'effects': [{'amount': 'b.hp / 8 + d4'}]},"
        "'spite': {'effects': [{'amount': '(a.max_hp - a.hp) / 6 + a.atk'}]},"
        "'surge': {'costs': {'mp': 3}, 'effects': [{'amount': 'a.mp + b.mp / 2', 'element': "
        "'fire'}]},"
        "'swell': {'effects': [{'amount': 'turn + distance + 4 * intelligence'}]},"
        "'bane': {'effects': [{'amount': 'b.is(`undead`) ? 9 : a.has(`raging`) ? 7 : a.level'}]},"
        "'mark': {'effects': [{'kind': 'status', 'status': 'marked'}]},"
        "'rage': {'target': 'self', 'effects': [{'kind': 'status', 'status': 'raging'}]}},"
        "'profiles': {'balanced': {'choice': {'method': 'percentile', 'difficulty': 10}}},"
        "'units': {'one': {'attributes': {'hp': 60, 'mp': 9}, 'abilities': ['gut', 'spite', "
        "'surge', 'swell', 'bane', 'mark', 'rage']},"
        "'dead': {'tags': ['undead'], 'attributes': {'hp': 60, 'mp': 9}, 'abilities': ['bane', "
        "'surge', 'rage']},"
        "'dry': {'level': 3, 'weaknesses': {'fire': 2}, 'immunities': ['marked'], 'attributes': "
        "{'hp': 60}, 'abilities': ['bane', 'swell']}}");
    Situation opening = lineUp(*pack, {"one", "dead", "dry"}, {"dry", "one", "dead"});
    for (Combatant& unit : opening.units) unit.mind.intelligence = unit.id / 6.0;
    return {pack, opening};
}

Intent choiceIn(const Pack& pack, const Situation& situation) {
    return Brain(pack).decide(situation, mindOf(pack, "balanced"), 1).intent;
}

Fight mirrorAgainst(const std::string& profile, double intelligence) {
    Fight fight = sampleFight();
    for (Combatant& unit : fight.opening.units) {
        if (unit.side == kEnemySide) unit.mind = mindOf(*fight.pack, profile, intelligence);
    }
    return fight;
}

std::vector<std::tuple<OptionId, double, double>> scoresIn(const DecisionRecord& record) {
    std::vector<std::tuple<OptionId, double, double>> scores;
    scores.reserve(record.options.size());
    for (const ScoredOption& option : record.options)
        scores.emplace_back(option.id, option.score, option.chance);
    return scores;
}

/// The situation of a decision, with its described options supplied as the game's own.
Situation withOwnOptions(const Pack& pack, const DecisionRecord& record) {
    Situation situation = record.situation;
    situation.options = Brain(pack).describeOptions(record.situation, record.mind.intelligence);
    return situation;
}

}  // namespace

class BrainTest : public QObject {
    Q_OBJECT

private slots:
    void aFreeStrikeBeatsASpellThatOnlyOverkills() {
        const PackPtr pack = duellists();
        Situation situation = lineUp(*pack, {"mage"}, {"brute"});
        QVERIFY(choiceIn(*pack, situation).action == abilitySymbol("spell"));
        situation.find(2)->hp = 15;
        QVERIFY(choiceIn(*pack, situation).action == abilitySymbol("strike"));
    }

    void aDangerousUnitIsChosenOverADecoy() {
        const PackPtr pack = duellists();
        Situation situation = lineUp(*pack, {"mage"}, {"decoy", "brute", "decoy"});
        QCOMPARE(choiceIn(*pack, situation).target, 3U);
        situation.find(2)->hp = 30;
        QCOMPARE(choiceIn(*pack, situation).target, 3U);
    }

    void whatCannotBePaidForIsWithheldWithItsReason() {
        const PackPtr pack = duellists();
        Situation situation = lineUp(*pack, {"mage"}, {"brute"});
        situation.find(1)->resources[0].left = 4;
        const DecisionRecord record = recordOf(*pack, situation, mindOf(*pack, "balanced"));
        QCOMPARE(record.options[record.chosen].label, "Strike → Brute");
        QCOMPARE(record.withheld.size(), 1U);
        QVERIFY(record.withheld[0].label == "Spell" &&
                record.withheld[0].reason == Refusal::CannotPay);
    }

    void theOrderOfUnitsAbilitiesAndOptionsDoesNotMatter() {
        const Fight fight = sampleFight();
        Random random(1);
        const auto shuffle = [&](auto& list) {
            std::ranges::shuffle(list, std::mt19937_64(random.next()));
        };
        Brain brain(*fight.pack);
        for (const DecisionRecord& record : decisionsOf(fight, 4)) {
            const Decision expected = brain.decide(record.situation, record.mind, record.seed);
            Situation situation = record.situation;
            shuffle(situation.units);
            for (Combatant& unit : situation.units) {
                shuffle(unit.abilities);
                shuffle(unit.statuses);
            }
            QVERIFY(brain.decide(situation, record.mind, record.seed) == expected);
            situation.options = brain.describeOptions(situation, record.mind.intelligence);
            shuffle(situation.options->options);
            QVERIFY(brain.decide(situation, record.mind, record.seed) == expected);
        }
    }

    void aThousandTimesTheHealthGivesTheSameChoices() {
        const auto choices = [](const std::string& scale) {
            const PackPtr pack = scaledGame(scale);
            std::vector<OptionId> chosen;
            for (const DecisionRecord& record :
                 decisionsOf({pack, lineUp(*pack, {"u", "u"}, {"u", "u"})}, 20)) {
                chosen.push_back(record.options[record.chosen].id);
            }
            return chosen;
        };
        QVERIFY(choices("1").size() > 200);
        QVERIFY(choices("1") == choices("1000"));
    }

    void aRecordReplaysOnANewBrainToTheSameDecision() {
        // The battles share one brain, whose caches are warm.
        for (const Fight& fight : {restlessFight(), sampleFight(), sampleFight("forest_ambush"),
                                   sampleFight("witchs_mire"), sampleFight("ashen_court")}) {
            for (const DecisionRecord& record : decisionsOf(fight, scaled(60))) {
                QVERIFY(recordOf(*fight.pack, record.situation, record.mind, record.seed) ==
                        record);
            }
        }
    }

    void termsAddUpToTheScoreAndChancesToOne() {
        for (const DecisionRecord& record : decisionsOf(mirrorAgainst("schemer", 0.6), 4)) {
            double chances = 0;
            for (const ScoredOption& option : record.options) {
                double sum = 0;
                for (const TermValue& term : option.terms) sum += term.raw * term.weight;
                FOE_COMPARE_NEAR(sum, option.score, 1e-12);
                chances += option.chance;
            }
            FOE_COMPARE_NEAR(chances, 1, 1e-12);
        }
    }

    void describedOptionsScoreTheSameAsAGamesOwn() {
        const Fight fight = mirrorAgainst("cautious", 0.7);
        for (const DecisionRecord& record : decisionsOf(fight, 4)) {
            const DecisionRecord own = recordOf(*fight.pack, withOwnOptions(*fight.pack, record),
                                                record.mind, record.seed);
            QVERIFY(own.options == record.options && own.chosen == record.chosen);
        }
    }

    void theyScoreTheSameInAPackWithNoAbilities() {
        const Fight fight = mirrorAgainst("schemer", 0.7);
        Assets assets{.settings = {.ruleset = "bare"},
                      .rulesets = {{"bare", {}}},
                      .profiles = {{"balanced", fight.pack->assets().profiles.at("schemer")}}};
        assets.profiles.at("balanced").base.clear();
        const PackPtr bare = valueOrThrow(Pack::build(std::move(assets)));
        Appraiser appraiser(*fight.pack);
        for (const DecisionRecord& record : decisionsOf(fight, 4)) {
            if (record.situation.find(record.situation.actor)->side != kEnemySide) continue;
            Situation situation = withOwnOptions(*fight.pack, record);
            situation.encounter = kNoIndex;
            for (Combatant& unit : situation.units) {
                // Every enemy has the role of support, which a bare unit shows by a tag.
                unit = {.id = unit.id,
                        .side = unit.side,
                        .memory = unit.memory,
                        .hp = unit.hp,
                        .maxHp = unit.maxHp,
                        .fled = unit.fled};
                if (unit.side == kEnemySide) unit.tags = {symbolOf("healer")};
            }
            appraiser.appraise(record.situation, record.mind.intelligence);
            for (const Appraised& one : appraiser.units()) {
                situation.find(one.unit().id)->threat = one.threat;
                situation.find(one.unit().id)->exposure = one.exposure;
                situation.find(one.unit().id)->committed = one.committed;
            }
            const DecisionRecord own =
                recordOf(*bare, situation, {0, record.mind.intelligence}, record.seed);
            QVERIFY(scoresIn(own) == scoresIn(record) && own.chosen == record.chosen);
        }
    }

    void randomGivesEveryOptionTheSameChance() {
        const Fight fight = sampleFight();
        for (const DecisionRecord& played : decisionsOf(fight, 1)) {
            const DecisionRecord record =
                recordOf(*fight.pack, played.situation, mindOf(*fight.pack, "random"));
            for (const ScoredOption& option : record.options)
                QCOMPARE(option.chance, 1.0 / record.optionCount);
        }
    }

    void greedyTakesTheMostExpectedDamageAtAnyIntelligence() {
        const Fight fight = sampleFight();
        Brain brain(*fight.pack);
        for (const DecisionRecord& played : decisionsOf(fight, 3)) {
            const OptionList list = brain.describeOptions(played.situation, 0);
            std::map<OptionId, double> damage;
            double most = 0;
            for (const Option& option : list.options) {
                for (const Outcome& outcome : list.outcomesOf(option))
                    damage[option.id] += outcome.damage;
                most = std::max(most, damage[option.id]);
            }
            FOE_COMPARE_NEAR(
                damage[brain.decide(played.situation, mindOf(*fight.pack, "greedy", 0), played.seed)
                           .option],
                most, 1e-6);
        }
    }

    void cautiousHealsEarlierThanBalancedAndAggressiveLater() {
        const Fight fight = sampleFight();
        Brain brain(*fight.pack);
        std::map<std::string, int> mends;
        for (const DecisionRecord& played : decisionsOf(fight, 20)) {
            for (const char* style : {"aggressive", "balanced", "cautious"}) {
                const Decision decision =
                    brain.decide(played.situation, mindOf(*fight.pack, style), 1);
                if (decision.intent.action == abilitySymbol("mend")) ++mends[style];
            }
        }
        QVERIFY(mends["aggressive"] < mends["balanced"]);
        QVERIFY(mends["balanced"] < mends["cautious"]);
    }
};

FOE_TEST(BrainTest)
#include "brain_test.moc"
