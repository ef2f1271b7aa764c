#include "assets/scopes.h"
#include "assets/value_io.h"
#include "balance/live_sweep.h"
#include "brain/condition_kinds.h"
#include "project/formula_help.h"
#include "project/phase_edits.h"
#include "project/preview_fight.h"
#include "project/scalar_edits.h"
#include "project/sentences.h"
#include "project/traits.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

template <class Entry>
std::vector<Entry> entriesOf(const char* list, const std::string& entries) {
    return fromValue<std::vector<Entry>>(infoOf(AssetKind::Profile).type->field(list)->type,
                                         json(entries));
}

std::string sentenceOf(const std::string& condition) {
    return conditionText(
        {}, entriesOf<Rule>("rules", "[{'conditions': [" + condition + "]}]")[0].conditions[0]);
}

}  // namespace

class AuthoringTest : public QObject {
    Q_OBJECT

private slots:
    void noRunOfKeyEditsGivesAnIllFormedCurve() {
        Random random(1);
        KeyedScalar curve{Scalar::constant(1)};
        constexpr std::array kPlaces{
            -3.0, 0.0, 0.35, 0.35, 0.5, 1.0, 7.0, HUGE_VAL, static_cast<double>(NAN)};
        const auto any = [&] {
            return kPlaces[static_cast<std::size_t>(random.die(kPlaces.size()) - 1)];
        };
        for (int i = 0; i < 5000; ++i) {
            const int edit = random.die(6);
            if (edit <= 2) curve = withKeyPlaced(curve.scalar, curve.key, {any(), any()}, -1, 2);
            if (edit == 3) curve = withKeyAt(curve.scalar, {random.unit(), 1});
            if (edit == 4) curve = withKeyRemoved(curve.scalar, curve.key);
            if (edit == 5)
                curve = {reshaped(curve.scalar, static_cast<Scalar::Shape>(random.die(5) - 1))};
            QVERIFY(curve.key < curve.scalar.keys.size() &&
                    std::ranges::is_sorted(curve.scalar.keys, {}, &Scalar::Key::intelligence));
            for (const double at : {0.0, 0.35, random.unit(), 1.0})
                QVERIFY(curve.scalar.at(at) >= -1 - 1e-12 && curve.scalar.at(at) <= 2 + 1e-12);
        }
    }

    void aPresetGrowsAwayFromZero() {
        const CurvePreset& steadily = curvePresets().front();
        QVERIFY(withPreset(Scalar::constant(-2), steadily, -9, 9) == Scalar::range(0, -2));
        QVERIFY(withPreset(Scalar::range(3, 1), steadily, -9, 9) == Scalar::range(1, 3));
        QVERIFY(withPreset(Scalar::constant(0), steadily, -9, 9) == Scalar::range(0, 1));
    }

    void everyKindOfConditionReadsAsASentenceThatNotTurnsRound() {
        for (const ConditionKind& kind : conditionKinds()) {
            const std::string fields = "{'kind': '" + std::string(kind.key) + "'";
            QVERIFY2(sentenceOf(fields + "}") != lowerCase(kind.label) &&
                         sentenceOf(fields + "}") != sentenceOf(fields + ", 'not': true}"),
                     fields.c_str());
        }
        QCOMPARE(sentenceOf("{'kind': 'any_of', 'not': true, 'conditions': [{'who': 'foe', "
                            "'value': [0.07, 0.5]}, {'kind': 'turn', 'is': 'above', 'value': 3}]}"),
                 "neither a foe is below 7% to 50% HP nor the round is above 3");
    }

    void aPhaseKeepsItsOrderUnlessASecondWindComesBetween() {
        std::vector<Phase> phases = entriesOf<Phase>(
            "phases", "[{'hp_below': 0.6}, {'allies_down': 1}, {'hp_below': 0.2}]");
        const PhaseTrack track(PhaseTrack::By::Hp, phases);
        QCOMPARE(track.placesOf(phases)[1], 0.6);
        QCOMPARE(track.valueAt(track.allowed(phases, 0, 5)), 0.21);
        QCOMPARE(track.valueAt(track.allowed(phases, 2, 5)), 0.01);
        QCOMPARE(track.valueAt(track.allowed(phases, 2, 0.1)), 0.59);
        phases[1].then.secondWind = 1;
        QCOMPARE(track.valueAt(track.allowed(phases, 2, 0.1)), 0.9);
    }

    void aTraitMovesItsWeightsFromTheBaseAndBack() {
        const ScratchProject scratch("empty");
        Project project(scratch.path());
        const AssetKey key = parseKey("profiles/p");
        project.apply({{key, json("{'base': 'balanced'}")}});
        const Trait& aggression = traits()[1];
        project.apply({{key, withTrait(project, key, aggression, 0, -0.5)}});
        QCOMPARE(writeJsonLine((*project.folder().body(key))["weights"]),
                 "{\"damage\": 0.8, \"kill\": [-0.1, 0.4]}");
        QCOMPARE(amountOf(project, key, aggression, 0, 100), -50);
        QVERIFY(withTrait(project, key, aggression, -0.5, 0) == json("{'base': 'balanced'}"));
        edit(project, "profiles/p", "weights.kill",
             "{'curve': 'steps', 'keys': [[0, 1], [0.5, 2]]}");
        QCOMPARE(
            writeJsonLine(withTrait(project, key, aggression, -0.5, 0)["weights"]["kill"]["keys"]),
            "[[0, 1.1], [0.5, 2.1]]");
    }

    void aFormulaIsCompletedAndWorkedOut() {
        const PackPtr pack = packOf(
            "'rulesets': {'rules': {'attributes': [{'id': 'atk', 'default': 3}]}}, 'statuses': "
            "{'burning': {}}, 'project': {'party': ['hero']},"
            "'abilities': {'hit': {'effects': [{'power': 2, 'amount': 'power * a.atk + b.max_hp + "
            "1d3'}]}},"
            "'units': {'hero': {}, 'orc': {'level': 4, 'abilities': ['hit'], 'attributes': {'atk': "
            "'5 * level'}}}");
        const Assets& assets = pack->assets();
        const auto words = [&](const char* text) {
            return join(completionsAfter(text, assets, scopes::amount()).words, " ");
        };
        QCOMPARE(words("2 * a.a"), "atk");
        QCOMPARE(words("po"), "pow( power");
        QCOMPARE(words("b.has(\"b"), "burning\")");
        QCOMPARE(words("a.atk") + words("1.") + words("2d6"), "");
        const AssetKey hit = parseKey("abilities/hit");
        QCOMPARE(sampleOf(assets, hit, toValue(*infoOf(hit.kind).type, &assets.abilities.at("hit")),
                          "effects.0.amount"),
                 "= 52 on average, 51 to 53, for Orc on Hero");
    }

    void aPreviewGivesAStyleToEveryEnemyAndABossStyleToOne() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        const auto cast = [&](const std::string& profile) {
            return castText(project, previewRequest(project, profile, ""), profile);
        };
        FOE_CONTAINS(cast("greedy"), "Played by Ogre, Goblin × 2, Goblin shaman,");
        FOE_CONTAINS(cast("duelist"), "Played by Ogre, against");
        FOE_CONTAINS(cast("raider"), "Played by Goblin × 2, against");
    }

    void aLiveCurveSharpensToWhatABatchGives() {
        const PackPtr pack = packOf(
            "'abilities': {'hit': {'effects': [{'amount': '1d9'}]}}, 'profiles': {'p': {'rules': "
            "[{'id': 'r', 'from': 0.5, 'abilities': ['hit']}]}},"
            "'units': {'one': {'profile': 'p', 'abilities': ['hit']}}");
        const Fight fight{pack, lineUp(*pack, {"one"}, {"one"})};
        std::vector<LiveCurve> shown;
        sharpenCurves({&fight, 1},
                      [&](std::span<const LiveCurve> curves, bool /*isDone*/) {
                          shown.push_back(curves.front());
                      },
                      {});
        const LiveCurve& last = shown.back();
        QCOMPARE(last.battles(), 22'000U);
        QCOMPARE(last.points[3].hash,
                 runBatch(withIntelligence(fight, kEnemySide, 0.3), {2000}).hash);
        QVERIFY(last.firingShare("p", "r", 0.4) == 0.0 && last.firingShare("p", "r", 0.5) == 1.0);
        QCOMPARE(clearLead({0.6, 0.57, 0.63}, {0.5, 0.47, 0.53}).value_or(0), 10);
        QVERIFY(!clearLead({0.6, 0.5, 0.7}, {0.5, 0.4, 0.6}));
    }
};

FOE_TEST(AuthoringTest)
#include "authoring_test.moc"
