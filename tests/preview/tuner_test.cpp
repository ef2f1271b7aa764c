#include "balance/response_model.h"
#include "support/fixtures.h"
#include "support/studies.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Log odds of 1 a stride for the first dial, 0.5 for the second, and none for the third.
Probe probeAt(const Offsets& offsets) {
    const double logOdds = offsetAt(offsets, 0, 0) + 0.5 * offsetAt(offsets, 1, 0);
    return {offsets, {1 / (1 + std::exp(-logOdds))}, 1e7};
}

}  // namespace

class TunerTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchTakesTheNearestWayAndLeavesAUselessDialAlone() {
        std::vector<Probe> around;
        for (std::size_t dial = 0; dial < 3; ++dial) {
            for (const double move : {-1, 1}) {
                Offsets offsets(6);
                offsets[2 * dial] = offsets[2 * dial + 1] = move;
                around.push_back(probeAt(offsets));
            }
        }
        const Offsets home(6);
        const std::vector<TuneTarget> targets{{0, 1 / (1 + std::exp(-1.0))}};
        const Offsets found = ResponseModel(targets, probeAt(home), around)
                                  .solve(home, Offsets(6, -3), Offsets(6, 3), home, 0.003);
        // The nearest point of x + y / 2 = 1 is (0.8, 0.4). Nothing asks for a change at
        // intelligence 1.
        const Offsets expected{0.8, 0, 0.4, 0, 0, 0};
        for (std::size_t i = 0; i < expected.size(); ++i)
            FOE_COMPARE_NEAR(found[i], expected[i], 0.03);
    }

    void aDialMovesBothEndsAndKeepsACurvesShapeAndLimits() {
        const Dial level{.original = Scalar::constant(1), .least = 0, .most = 9, .stride = 0.5};
        QVERIFY(level.moved(0, 0) == Scalar::constant(1) &&
                level.moved(1, 1) == Scalar::constant(1.5));
        QVERIFY(level.moved(0.2469, -4) == Scalar::range(1.12, 0));
        Dial curve = level;
        curve.original = {Scalar::Shape::Steps, {{0, 1}, {0.5, 3}, {1, 2}}};
        QVERIFY((curve.moved(0, 2) == Scalar{Scalar::Shape::Steps, {{0, 1}, {0.5, 3.5}, {1, 3}}}));
    }

    void aWeightKeepsItsSignUnlessItHasBoth() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        const std::vector<Dial> dials =
            dialsAt(project, "balanced", {"healing", "weights.cost", "focus", "healing"});
        QCOMPARE(dials.size(), 3U);
        QVERIFY(dials[0].least == 0 && dials[1].most == 0 && dials[2].least < 0 &&
                dials[2].most > 0);
        FOE_CONTAINS(failureOf([&] { dialsAt(project, "balanced", {"attributes.hp"}); }),
                     "no weight or knob");
    }

    void aTargetOutOfReachIsReportedWithTheNearest() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        const TuneResult result =
            tuneMirror(project, {.targets = {{0, 0.99}},
                                 .dials = dialsAt(project, "balanced", {"focus"}),
                                 .battles = 400});
        QVERIFY(!result.isReached && !result.points[0].isReached);
        QVERIFY(result.points[0].after.low > result.points[0].before.high);
        QCOMPARE(result.values[0].at(1), 0.5);
    }

    void anOriginalThatMeetsTheTargetIsLeftAsItIs() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        const std::vector<Dial> dials = dialsAt(project, "balanced", {});
        const TuneResult result = tuneMirror(project, {.targets = {{0.5, 0.5}}, .tolerance = 0.15});
        QVERIFY(result.isReached &&
                std::ranges::equal(result.values, dials, {}, {}, &Dial::original));
    }

    void onlyTheEnemiesGetTheDraftAndAStoppedSearchGivesNothing() {
        const ScratchProject scratch;
        const Project project(scratch.path());
        const TuneGoal goal{{{0.5, 0.9}}, dialsAt(project, "balanced", {"kill"})};
        TuneDraft draft(project, {"mirror"}, "balanced", "tuned", goal.dials);
        const Fight fight = draft.fightWith(std::vector{Scalar::constant(7)});
        for (const Combatant& unit : fight.opening.units)
            QCOMPARE(fight.pack->profile(unit.mind.profile).weights.kill.at(1),
                     unit.side == kEnemySide ? 7 : 0.5);
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!tune(goal, std::bind_front(&TuneDraft::fightWith, &draft),
                      {.stop = stop.get_token()}));
    }
};

FOE_TEST(TunerTest)
#include "tuner_test.moc"
