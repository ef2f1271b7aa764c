#include "explain/why_not.h"

#include "project/debugging.h"
#include "project/editing.h"
#include "project/fight_request.h"
#include "support/logs.h"
#include "support/plain_profile.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

std::string told(const WhyNot& why) {
    return keyOf(why.cause) + ": " + why.reason + " " + why.remedy;
}

WhyNot whyNotIn(CGame& game, const std::string& action) {
    const Step step = logOfPlay(game, [&] { game.decide(); })->step(1);
    return whyNot(step, parseWish(step, action, ""));
}

WhyNot whyNotAs(const std::string& profile, const std::string& action) {
    CGame game(*ownPack(profile));
    return whyNotIn(game, action);
}

/// The caster, unit 1, faces a near foe and a far one.
Step casterStep(Mode mode, const std::function<void(const Pack&, Situation&)>& change) {
    const PackPtr pack = packOf(
        "'rulesets': {'rules': {'resources': [{'id': 'mp'}]}},"
        "'statuses': {'silenced': {'blocks': ['magical']}}, 'abilities': {'poke': {'melee': true, "
        "'effects': [{'amount': 1}]},"
        "'zap': {'tags': ['magical'], 'range': 3, 'cooldown': 2, 'costs': {'mp': 5}, 'effects': "
        "[{'amount': 9}]}},"
        "'units': {'caster': {'abilities': ['poke', 'zap'], 'speed': 2, 'attributes': {'hp': 50, "
        "'mp': 9}}, 'far': {'row': 'back', 'attributes': {'hp': 50}}}");
    Situation situation = lineUp(*pack, {"caster"}, {"caster", "far"}, mode);
    for (const auto& [id, x] : {std::pair{1U, 1.5}, {2U, 2.5}, {3U, 15.5}})
        situation.find(id)->position = {x, 0, 1.5};
    change(*pack, situation);
    return {pack, recordOf(*pack, situation, mindOf(*pack, "balanced"))};
}

std::string whyNotCast(
    const std::string& action, const std::string& target, Mode mode,
    const std::function<void(const Pack&, Situation&)>& change = [](const Pack&, Situation&) {}) {
    const Step step = casterStep(mode, change);
    return told(whyNot(step, parseWish(step, action, target)));
}

}  // namespace

class WhyNotTest : public QObject {
    Q_OBJECT

private slots:
    void aGapIsGivenInNamedTermsWithTheSmallestChange() {
        // Mend is worth 2 x 50% missing x 0.15, against 0.3 for the bolt and 0.2 for the slash.
        const WhyNot why = whyNotAs("'weights': {'healing': 1}", "mend");
        FOE_CONTAINS(told(why),
                     "score: It scored 0.15 less than Bolt → Mage, which leads on Damage (+0.30).");
        QCOMPARE(why.profile, "p");
        const auto valueFor = [&](const std::string& path) {
            return std::ranges::find(why.flips, path, &Flip::path)->value.number();
        };
        QCOMPARE(valueFor("weights.healing"), 2.01);
        QCOMPARE(valueFor("weights.damage"), 0.49);
        QCOMPARE(describe(Flip{.label = "Distance", .from = -0.002, .to = -0.02}),
                 "Distance goes from -0.002 to -0.020");
        QVERIFY(std::ranges::is_sorted(why.flips, {}, [](const Flip& flip) {
            return std::pair(flip.from * flip.to < 0, std::abs(flip.to - flip.from));
        }));
    }

    void aCurveKeepsItsShape() {
        const WhyNot why = whyNotAs("'weights': {'healing': [0.25, 1]}", "mend");
        QVERIFY(std::ranges::find(why.flips, "weights.healing", &Flip::path)->value ==
                json("[1.26, 2.01]"));
    }

    void aNarrowSpanIsFoundAndNoneIsMadeUp() {
        CGame game(*ownPack("'weights': {'cost': -0.1}"));
        // The slash wins only while cost weighs from -0.77 to -0.72.
        game.options[1].cost = 0.5;
        game.options[0].cost = 0.361;
        game.options[2] =
            sized(foe_option{.action = "jab", .target = 1, .damage = 10, .cost = 0.231});
        game.options.pop_back();
        const WhyNot narrow = whyNotIn(game, "slash");
        const auto cost = std::ranges::find(narrow.flips, "weights.cost", &Flip::path);
        QVERIFY(cost != narrow.flips.end() && cost->to == -0.72);
        game.options = {sized(foe_option{.action = "slash", .target = 1, .damage = 20}),
                        sized(foe_option{.action = "bolt", .target = 1, .damage = 30}),
                        sized(foe_option{.action = "jab", .target = 1, .damage = 10})};
        FOE_CONTAINS(told(whyNotIn(game, "slash")), "No single weight can");
    }

    void rulesGatesTheDrawAndThePolicyAreEachNamed() {
        FOE_CONTAINS(told(whyNotAs(
                         "'rules': [{'id': 'no_bolts', 'effect': 'forbid', 'abilities': ['bolt']}]",
                         "bolt")),
                     "rule: The rule \"No bolts\" forbids it. No single weight");
        FOE_CONTAINS(told(whyNotAs("'rules': [{'id': 'aid', 'abilities': ['mend']}]", "bolt")),
                     "rule: The rule \"Aid\" forced Mend → Brute.");
        FOE_CONTAINS(told(whyNotAs("", "bolt")), "chosen");

        CGame gated(*ownPack("'weights': {'flanking': 1}, 'gates': {'flanking': 0.8}"));
        gated.units[2].intelligence = 0.5;
        gated.setUnits();
        gated.options[0].flanking = 1;
        const WhyNot gate = whyNotIn(gated, "slash");
        FOE_CONTAINS(
            told(gate),
            "gate: At intelligence 0.50, the gate \"Flanking\" is closed: it opens at 0.8.");
        QCOMPARE(gate.flips.at(0).path, "gates.flanking");

        CGame clumsy(*ownPack("'knobs': {'decision_quality': 0}"));
        const LogPtr slips = logOfPlay(clumsy, [&] {
            while (clumsy.decide().is_best != 0) continue;
        });
        FOE_CONTAINS(
            told(whyNot(slips->step(slips->decisionCount()), {ActionKind::Ability, "bolt"})),
            "draw: It was the best");

        CGame ruled(*ownPack("'policy': 'second'"));
        const auto second = sized(foe_callback{
            .name = "second",
            .policy = [](void*, const foe_view*, foe_pick* pick) { pick->option = 1; }});
        ruled.must(foe_add_callback(ruled.runtime, &second, &ruled.error));
        FOE_CONTAINS(told(whyNotIn(ruled, "bolt")),
                     "policy: It was drawn, but the policy \"second\" took Slash → Knight");
    }

    void describedRulesSayWhatWasInTheWay() {
        FOE_CONTAINS(whyNotCast("zap", "3", Mode::Grid),
                     "range: It was not available, because Far is out of range from everywhere "
                     "that the unit can get to: 14.0 m away");
        FOE_CONTAINS(
            whyNotCast("poke", "far", Mode::Turn),
            "range: It was not available, because Far is out of range, behind the front row");
        FOE_CONTAINS(whyNotCast("zap", "1", Mode::Turn), "target: ");
        FOE_CONTAINS(
            whyNotCast("zap", "2", Mode::Grid,
                       [](const Pack&, Situation& now) { now.find(1)->resources[0].left = 2; }),
            "cost: It was not available, because it costs 5");
        FOE_CONTAINS(whyNotCast("zap", "", Mode::Turn,
                                [](const Pack&, Situation& now) {
                                    now.find(1)->abilities[1].cooldown = {1};
                                }),
                     "cooldown: ");
        FOE_CONTAINS(
            whyNotCast("Zap", "", Mode::Turn,
                       [](const Pack&, Situation& now) { now.find(1)->statuses = {{0, {2}}}; }),
            "status: It was not available, because the status Silenced blocks it");
        FOE_CONTAINS(
            whyNotCast("zap", "", Mode::Turn,
                       [](const Pack&, Situation& now) { now.find(1)->abilities.pop_back(); }),
            "not_owned");
        FOE_CONTAINS(failureOf([] { whyNotCast("zapp", "", Mode::Turn); }), "Did you mean \"zap\"");
    }

    void theFourWaysThatAHealerDoesNothingAreToldApart() {
        CGame game(*ownPack("'weights': {'healing': 9}"));
        const std::vector<std::function<void()>> rounds{
            [&] {
                game.options[2].withheld = FOE_WITHHELD_STATUS,
                game.options[2].reason = "it is silenced", game.decide();
            },
            [&] {
                game.options[2].withheld = FOE_WITHHELD_COST,
                game.options[2].reason = "it is out of mana", game.decide();
            },
            [] {},
            [&] {
                game.options[2].withheld = FOE_OFFERED, game.decide(),
                game.report(3, {}, "the altar is warded");
            },
            [&] { game.must(foe_report_skip(game.battle, 3, "it is stunned", &game.error)); }};
        const LogPtr log = logOfPlay(game, [&] {
            for (std::size_t i = 0; i < rounds.size(); ++i) {
                game.must(foe_set_time(game.battle, static_cast<int>(i + 1), 0, &game.error));
                game.decide(1);
                rounds[i]();
            }
        });
        std::vector<std::string> answers;
        for (const std::uint64_t knight : log->find({.text = "knight"}, 1, log->decisionCount())) {
            if (log->step(knight).record.situation.actor != 1) continue;
            const auto turn = turnOf(*log, log->step(knight), 3);
            const auto* number = std::get_if<std::uint64_t>(&turn);
            answers.push_back(told(
                number != nullptr ? whyNot(log->step(*number), {ActionKind::Ability, "mend", 4})
                                  : std::get<WhyNot>(turn)));
        }
        QCOMPARE(answers.size(), 5U);
        FOE_CONTAINS(answers[0], "status: It was not available, because it is silenced.");
        FOE_CONTAINS(answers[1], "cost: It was not available, because it is out of mana.");
        FOE_CONTAINS(answers[2], "never_asked: Medic was never asked for a decision in round 3.");
        FOE_CONTAINS(answers[3],
                     "refused: It chose just that. The game refuses Medic: the altar is warded.");
        FOE_CONTAINS(answers[4], "skipped: Medic lost its turn in round 5, because it is stunned.");
    }

    void applyingAnySuggestionMakesThatOptionTheBestInEveryMode() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        Random random(1);
        int applied = 0;
        for (const Mode mode : {Mode::Turn, Mode::Atb, Mode::Grid, Mode::Free, Mode::Action}) {
            const LogPtr log = simulatedLog(prepareFight(
                project,
                {.encounter = mode == Mode::Atb ? "ashen_court" : "mirror", .mode = mode}));
            for (int trial = 0; trial < scaled(50); ++trial) {
                const Step step = log->step(random.next() % log->decisionCount() + 1);
                const Wish wish = wishOf(
                    step, step.record.options[random.next() % step.record.options.size()].intent);
                const WhyNot why = whyNot(step, wish);
                for (const Flip& flip : why.flips) {
                    Project edited = project;
                    const AssetKey profile{AssetKind::Profile, why.profile};
                    applyIfSound(edited,
                                 {{profile, withValue(edited, profile, flip.path, flip.value)}});
                    const Dilemma now = dilemmaIn(edited, step);
                    const DecisionRecord record =
                        recordOf(*now.pack, now.situation(), now.actor().mind);
                    const ScoredOption& best =
                        record.options[record.chosenBy == ChosenBy::Rule ? record.chosen : 0];
                    QVERIFY2(wish.fits(best.intent, best.outcomes, now.actor().id),
                             describe(flip).c_str());
                    ++applied;
                }
            }
        }
        QVERIFY(applied > 20);
    }

    void theChancesOverIntelligenceAddUpAndSharpen() {
        CGame game(*ownPack("'knobs': {'decision_quality': [0, 1]}"));
        const std::vector<ChanceLine> lines =
            chancesOverIntelligence(dilemmaOf(logOfPlay(game, [&] { game.decide(); })->step(1)));
        QCOMPARE(lines.at(0).label, "Bolt → Mage");
        QCOMPARE(lines[0].chances.back(), 1);
        double total = 0;
        for (const ChanceLine& line : lines) total += line.chances.front();
        FOE_COMPARE_NEAR(total, 1, 1e-12);
        QVERIFY(lines[0].chances.front() < 0.7);
    }
};

FOE_TEST(WhyNotTest)
#include "why_not_test.moc"
