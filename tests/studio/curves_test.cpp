#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "curves/win_rate_card.h"
#include "look/number_box.h"
#include "plot/curve_plot.h"
#include "plot/win_rate_plot.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The sample's raider, with one weight in the curve editor.
struct Shaping {
    Studio studio;
    CurvePlot* plot = nullptr;
    std::string path;

    Shaping(const char* label, std::string weight) : path(std::move(weight)) {
        studio.click("openSample");
        studio.design("raider");
        auto& list = studio.find<QTreeWidget>("scalarList");
        studio.clickRow(list, rowNamed(list, label));
        plot = &studio.find<CurvePlot>("curvePlot");
    }

    std::string stored() const { return studio.stored("profiles/raider", path); }
    QPoint at(double intelligence, double value) const {
        studio.settle();
        return plot->pixelOf({intelligence, value}).toPoint();
    }
    void typeIn(const char* box, const QString& text) const {
        studio.type(studio.find<NumberBox>(box), text);
        studio.press(Qt::Key_Return, Qt::NoModifier);
    }
    Scalar::Key key(std::size_t index) const {
        return studio.project().assets().profiles.at("raider").weights.damage.keys.at(index);
    }
};

}  // namespace

class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    void aConstantBecomesACurveAndEachEditIsOneUndoStep() {
        const Shaping shaping("Damage", "weights.damage");
        const Studio& studio = shaping.studio;
        const auto& results = studio.find<WinRateCard>("winRateCard");
        QVERIFY(studio.waitForBattles(results, 3000));
        const double before = results.curve()->rateAt(1).value;
        std::vector<std::string> steps{shaping.stored()};

        studio.click("shapeCurve");
        steps.push_back(shaping.stored());
        QCOMPARE(steps.back(), "{\"curve\": \"smooth\", \"keys\": [[0, 1.4], [1, 1.4]]}");

        QTest::mouseDClick(shaping.plot, Qt::LeftButton, {}, shaping.at(0.5, 1.8));
        steps.push_back(shaping.stored());
        FOE_COMPARE_NEAR(shaping.key(1).intelligence, 0.5, 0.011);
        FOE_COMPARE_NEAR(shaping.key(1).value, 1.8, 0.021);

        studio.drag(*shaping.plot, shaping.at(0.5, 1.8), shaping.at(0.7, 0.6));
        steps.push_back(shaping.stored());
        FOE_COMPARE_NEAR(shaping.key(1).intelligence, 0.7, 0.011);
        FOE_COMPARE_NEAR(shaping.key(1).value, 0.6, 0.041);

        shaping.typeIn("keyAt", "0.35");
        steps.push_back(shaping.stored());
        QCOMPARE(shaping.key(1).intelligence, 0.35);

        // Enemies that avoid doing damage when sharp seldom win.
        studio.click("nextKey");
        shaping.typeIn("keyValue", "-25");
        QCOMPARE(shaping.plot->plotted("weights.damage", 1), -25.0);
        const auto& plot = studio.find<WinRatePlot>("winRatePlot");
        QTRY_VERIFY_WITH_TIMEOUT(
            results.curve()->battles() >= 2000 && plot.plotted("rate", 1) < 0.15,
            Studio::kPatience);
        QVERIFY(before > 0.5 && plot.plotted("other", 1) > 0.5);

        for (; !steps.empty(); steps.pop_back()) {
            studio.press(Qt::Key_Z);
            QCOMPARE(shaping.stored(), steps.back());
        }
        QVERIFY(!studio.project().folder().isModified());
        QTRY_VERIFY_WITH_TIMEOUT(plot.plotted("rate", 1) > 0.5, Studio::kPatience);
    }

    void aKeyIsDraggedPastItsNeighboursAndOutOfRange() {
        const Shaping shaping("Kill", "weights.kill.keys");
        const QPoint first = shaping.at(0, 0.1);
        shaping.studio.drag(*shaping.plot, first, {shaping.at(0.8, 0).x(), first.y()},
                            Qt::ShiftModifier);
        QCOMPARE(shaping.stored(), "[[0.4, 0.3], [0.7, 1.1], [0.8, 0.1], [1, 1.3]]");
        QCOMPARE(shaping.studio.find<NumberBox>("keyAt").value(), 0.8);
        shaping.studio.drag(*shaping.plot, shaping.at(0.8, 0.1), {5000, -900'000});
        QCOMPARE(shaping.stored(), "[[0.4, 0.3], [0.7, 1.1], [1, 1000], [1, 1.3]]");
        QCOMPARE(shaping.plot->plotted("weights.kill", 1), 1.3);
        QCOMPARE(describe(shaping.studio.project().problems()), "");
    }

    void keysAreDeletedDownToOneAndEscapeEndsADrag() {
        const Shaping shaping("Kill", "weights.kill.keys");
        const QPoint key = shaping.at(0.7, 1.1);
        QTest::mousePress(shaping.plot, Qt::LeftButton, {}, key);
        QTest::mouseMove(shaping.plot, key + QPoint(30, 30));
        QVERIFY(shaping.studio.project().folder().isModified());
        QTest::keyClick(shaping.plot, Qt::Key_Escape);
        QTest::mouseRelease(shaping.plot, Qt::LeftButton, {}, key + QPoint(30, 30));
        QVERIFY(!shaping.studio.project().folder().isModified());

        for (int i = 0; i < 5; ++i) QTest::keyClick(shaping.plot, Qt::Key_Delete);
        QTest::keyClick(shaping.plot, Qt::Key_Left, Qt::ShiftModifier);
        QTest::keyClick(shaping.plot, Qt::Key_Up);
        QCOMPARE(shaping.stored(), "[[0.9, 1.31]]");
        QCOMPARE(shaping.plot->plotted("weights.kill", 0), 1.31);
    }

    void anInheritedWeightTakesAPresetShowsItsBaseAndIsReset() {
        const Shaping shaping("Healing", "weights.healing");
        QVERIFY(shaping.studio.lookFor("resetScalar") == nullptr &&
                !shaping.plot->plotted("base", 0));
        shaping.studio.pickFromMenu("presets", "Switches on halfway");
        QCOMPARE(shaping.stored(), "{\"curve\": \"steps\", \"keys\": [[0, 0], [0.5, 0.3]]}");
        QCOMPARE(shaping.plot->plotted("base", 0), 0.3);
        QCOMPARE(shaping.plot->plotted("weights.kill", 0), 0.1);
        shaping.studio.click("shapeRange");
        QCOMPARE(shaping.stored(), "[0, 0.3]");
        shaping.studio.click("resetScalar");
        QCOMPARE(shaping.stored(), "unset");
    }

    void aGateIsTypedBesideItsWeight() {
        const Shaping shaping("Combos", "gates.combos");
        shaping.typeIn("gate", "0,35");
        QCOMPARE(shaping.stored(), "0.35");
    }

    void aDuplicatesCurveIsItsOwnAndAReadyStylesCannotBeDragged() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        const auto dragLastKey = [&](std::size_t last) {
            auto& plot = studio.find<CurvePlot>("curvePlot");
            studio.settle();
            studio.drag(plot, plot.handleOf(last).toPoint(),
                        plot.handleOf(last).toPoint() + QPoint(0, 40));
        };
        studio.design("balanced");
        dragLastKey(1);
        QVERIFY(!studio.project().folder().isModified());
        studio.design("raider");
        studio.press(Qt::Key_D);
        studio.nameIt("Reaver");
        dragLastKey(3);
        const auto& profiles = studio.project().assets().profiles;
        QVERIFY(profiles.at("reaver").weights.kill.at(1) < 1.2);
        QCOMPARE(profiles.at("raider").weights.kill.at(1), 1.3);
    }
};

FOE_TEST(CurvesTest)
#include "curves_test.moc"
