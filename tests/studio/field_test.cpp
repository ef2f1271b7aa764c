#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeWidget>

#include "field/field_painting.h"
#include "field/field_view.h"
#include "look/number_box.h"
#include "look/theme.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A fight whose first enemy decision is a sharp mage's, with a knight in range.
FieldView& openDuel(const Studio& studio, const QString& mode) {
    studio.switchTo("Simulate");
    studio.pick(studio.find("encounter"), "Duel");
    studio.pick(studio.find("mode"), mode);
    studio.type(studio.find<NumberBox>("battles"), "2");
    studio.simulate();
    studio.click("openBattle");
    return studio.find<FieldView>("fieldView");
}

void setUpYard(const ScratchProject& scratch) {
    scratch.write("arenas/yard.json",
                  R"({"tiles": ["..........", "....#..o..", "..........", ".........."],
        "legend": [{"symbol": "#", "role": "full_cover"}, {"symbol": "o", "role": "half_cover"}],
        "party_starts": [{"x": 0, "y": 3}], "enemy_starts": [{"x": 8, "y": 2}]})");
    scratch.write(
        "units/adept.json",
        R"({"abilities": ["spark", "strike"], "attributes": {"hp": 60, "mag": 40, "spd": 99}})");
    scratch.write(
        "encounters/duel.json",
        R"({"arena": "yard", "party": [{"unit": "knight"}], "enemies": [{"unit": "adept"}]})");
}

QColor colourAt(FieldView& view, const Vec3& place) {
    return view.grab().toImage().pixelColor(view.lens().at(place).toPoint());
}

void wheel(FieldView& view, QPointF at, int notches) {
    QWheelEvent event(at, view.mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton,
                      Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &event);
}

}  // namespace

class FieldTest : public QObject {
    Q_OBJECT

private slots:
    void positionsAreColouredForAllOptionsOrForOneAbility() {
        const ScratchProject scratch;
        setUpYard(scratch);
        Studio studio(scratch.path());
        FieldView& view = openDuel(studio, "Grid tactics");
        const std::vector<ScoredPlace> all = view.scene().places;
        QVERIFY(all.size() > 15 && all.front().score > all.back().score);
        QVERIFY(all.front().merit == 1 && all.back().merit == 0);
        QCOMPARE(QString::number(all.front().score, 'f', 3),
                 studio.find<QTreeWidget>("optionList").topLevelItem(0)->text(3));
        const QColor worst = colourAt(view, all.back().place);
        QVERIFY(worst.red() > 200 && worst.blue() < 100);
        QTest::mouseMove(&view, view.lens().at(all.back().place).toPoint());
        QTRY_VERIFY(studio.text("fieldLine").startsWith("From here: "));

        studio.pick(studio.find("placesFor"), "Spark");
        const std::vector<ScoredPlace>& sparks = view.scene().places;
        QVERIFY(!sparks.empty() && sparks.size() < all.size());
        for (const ScoredPlace& place : sparks) QCOMPARE(place.label, "Spark → Knight");

        const QColor lit = colourAt(view, {0.3, 0, 0.3});
        studio.click("showSight");
        QVERIFY(view.scene().eye.has_value());
        QCOMPARE(view.describe(view.lens().at({4.5, 0, 1.5})), "Tile 4,1: Full cover");
        QCOMPARE(view.describe(view.lens().at({0.5, 0, 3.5})), "Knight · 150 / 150 HP");
        QVERIFY(colourAt(view, {0.3, 0, 0.3}) != lit || colourAt(view, {3.3, 0, 0.3}) != lit);
    }

    void theViewZoomsAboutTheMouseAndPans() {
        const ScratchProject scratch;
        setUpYard(scratch);
        Studio studio(scratch.path());
        FieldView& view = openDuel(studio, "Gridless tactics");
        const Lens fitted = view.lens();
        const Vec3 wall{4.5, 0, 1.5};
        wheel(view, fitted.at(wall), 2);
        QVERIFY(view.lens().scale > 1.5 * fitted.scale);
        QVERIFY((view.lens().at(wall) - fitted.at(wall)).manhattanLength() < 0.01);

        QTest::mousePress(&view, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(&view, {130, 90});
        QTest::mouseRelease(&view, Qt::LeftButton, {}, {130, 90});
        QVERIFY((view.lens().at(wall) - fitted.at(wall) - QPointF(30, -10)).manhattanLength() <
                0.01);
        studio.click("nextDecision");
        QVERIFY(view.lens().scale > 1.5 * fitted.scale);
        studio.click("zoomToFit");
        QCOMPARE(view.lens().scale, fitted.scale);
    }

    void aBattlePlaysToItsLastBlowInEveryMode() {
        const ScratchProject scratch;
        setUpYard(scratch);
        Studio studio(scratch.path());
        for (const char* mode : {"Grid tactics", "Active time"}) {
            const FieldView& view = openDuel(studio, mode);
            const auto& decisions = studio.find<QTableView>("decisionList");
            const auto fallen = [&] {
                return std::ranges::count_if(view.scene().situation.units, &Combatant::fallen);
            };
            QCOMPARE(fallen(), 0);
            studio.type(studio.find<NumberBox>("playbackSpeed"), "16");
            studio.click("playBattle");
            QTRY_VERIFY_WITH_TIMEOUT(fallen() == 1, Studio::kPatience);
            QCOMPARE(decisions.currentIndex().row(), decisions.model()->rowCount() - 1);
            QVERIFY(!view.scene().tolls.empty());
            studio.click("previousDecision");
            QCOMPARE(fallen(), 0);
        }
    }

    void anArenaIsRedrawnAsItsTilesAreTyped() {
        const ScratchProject scratch;
        setUpYard(scratch);
        Studio studio(scratch.path());
        studio.select("arenas/yard");
        const auto& view = studio.find<FieldView>("fieldView");
        auto& tiles = studio.field<QPlainTextEdit>("tiles");
        tiles.setFocus();
        QTest::keyClick(&tiles, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(&tiles, Qt::Key_Delete);
        QVERIFY(studio.text("problem tiles").contains("9 tiles wide"));
        QTest::keyClicks(&tiles, "o");
        QCOMPARE(studio.project().assets().arenas.at("yard").tiles.at(0), "o.........");
        QCOMPARE(view.describe(view.lens().at({0.5, 0, 0.5})), "Tile 0,0: Half cover");
        studio.press(Qt::Key_Z);
        QCOMPARE(view.describe(view.lens().at({0.5, 0, 0.5})), "Tile 0,0: open ground");

        studio.click("simulateAsset");
        QTRY_VERIFY(studio.lookFor("openBattle") != nullptr);
        studio.click("openBattle");
        QCOMPARE(studio.find<FieldView>("fieldView").scene().terrain()->width(), 10);
    }
};

FOE_TEST(FieldTest)

#include "field_test.moc"
