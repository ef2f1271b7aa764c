#include <QTreeWidget>

#include "debugger/timeline.h"
#include "field/field_view.h"
#include "look/number_box.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

void simulateRush(const Studio& studio, const QString& battles = "2") {
    studio.switchTo("Simulate");
    studio.pick(studio.find("encounter"), "Goblin rush");
    studio.type(studio.find<NumberBox>("battles"), battles);
    studio.simulate();
}

/// Whether the view draws anything that it would not without some part of its scene.
bool draws(FieldView& view, const std::function<void(Instant&)>& remove) {
    const FieldScene whole = view.scene();
    const QImage with = view.grab().toImage();
    FieldScene less = whole;
    remove(*less.instant);
    view.setScene(less);
    const bool differs = view.grab().toImage() != with;
    view.setScene(whole);
    return differs;
}

}  // namespace

class ActionStudioTest : public QObject {
    Q_OBJECT

private slots:
    void aFightPlaysAtAnySpeedAndShowsItsParts() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        simulateRush(studio);
        studio.click("openBattle");
        auto& view = studio.find<FieldView>("fieldView");
        const auto tick = [&] { return view.scene().instant->tick; };
        const auto eachFigure = [](auto change) {
            return [change](Instant& instant) {
                std::ranges::for_each(instant.glimpse.figures, change);
            };
        };
        std::map<QString, std::function<void(Instant&)>> unseen{
            {"telegraphs", [](Instant& instant) { instant.glimpse.telegraphs.clear(); }},
            {"barks", [](Instant& instant) { instant.barks.clear(); }},
            {"tokens", eachFigure([](Figure& figure) { figure.token.reset(); })},
            {"slots", eachFigure([](Figure& figure) { figure.slot.reset(); })},
            {"threat", eachFigure([](Figure& figure) { figure.target = kNobody; })}};

        const QSize usual = view.size();
        studio.click("largeField");
        QTRY_VERIFY(view.width() > usual.width() * 3 / 2 && view.height() > usual.height());
        studio.click("largeField");
        QTRY_COMPARE(view.size(), usual);

        // Slowly, it shows moments between those that were recorded.
        studio.type(studio.find<NumberBox>("playbackSpeed"), "0.01");
        const double start = tick();
        studio.click("playBattle");
        QTRY_VERIFY(tick() > start);
        QVERIFY(tick() < start + 6);

        studio.type(studio.find<NumberBox>("playbackSpeed"), "3");
        const auto hasSeenAll = [&] {
            std::erase_if(unseen, [&](const auto& part) { return draws(view, part.second); });
            return unseen.empty();
        };
        if (!QTest::qWaitFor(hasSeenAll, Studio::kPatience))
            QFAIL(qPrintable(unseen.begin()->first));

        studio.type(studio.find<NumberBox>("playbackSpeed"), "100");
        const auto isOver = [&] {
            const auto stands = [&](std::uint8_t side) {
                return std::ranges::any_of(
                    view.scene().situation.units,
                    [&](const Combatant& unit) { return unit.side == side && unit.standing(); });
            };
            return !stands(kPartySide) ||
                   (!stands(kEnemySide) && view.scene().situation.units.size() == 12);
        };
        QTRY_VERIFY_WITH_TIMEOUT(isOver(), Studio::kPatience);
    }

    void theTimelineHasLanesForTokensAndTheDirector() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        simulateRush(studio);
        studio.click("openBattle");
        const auto& timeline = studio.find<Timeline>("timeline");
        const auto saidAlong = [&](const QString& lane) {
            QString said;
            for (int x = 0; x < timeline.width() && timeline.yOfLane(lane) >= 0; x += 3)
                said += timeline.describe({x, timeline.yOfLane(lane)}) + "\n";
            return said.toStdString();
        };
        FOE_CONTAINS(saidAlong("Melee token"), "Goblin runt 1 holds it");
        FOE_CONTAINS(saidAlong("Melee token"), "nobody holds it");
        FOE_CONTAINS(saidAlong("Ranged token"), "Bandit archer holds it");
        FOE_CONTAINS(saidAlong("Director"), "build, with the party's stress at 0%");
        FOE_CONTAINS(saidAlong("Director"), "sustain");
    }

    void aPartIsEditedInItsFormAndTheLabShowsTheEffect() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        const auto attacksASecond = [&] {
            simulateRush(studio, "10");
            studio.click("showBehaviour");
            const auto& table = studio.find<QTreeWidget>("behaviour");
            require(rowNamed(table, "Time without a token") != nullptr &&
                        rowNamed(table, "Attacks dodged") != nullptr,
                    "A measure is missing.");
            return rowNamed(table, "Attacks a second")->text(2).toDouble();
        };
        const double usual = attacksASecond();
        studio.select("encounters/goblin_rush");
        studio.type(studio.field<NumberBox>("action.tokens.timeout"), "5");
        QCOMPARE(studio.stored("encounters/goblin_rush", "action.tokens.timeout"), "5");
        studio.select("rulesets/emberfall");
        studio.type(studio.field<NumberBox>("action.telegraphs.floor"), "4");
        const double slowed = attacksASecond();
        QVERIFY2(slowed < 0.7 * usual, qPrintable(QString("%1, from %2").arg(slowed).arg(usual)));
    }

    void unitsMeetEachOtherInAMatrix() {
        const ScratchProject scratch;
        const Studio studio(scratch.path());
        simulateRush(studio);
        studio.click("fillUnits");
        const auto& matrix = studio.find<QTreeWidget>("matrix");
        const auto winsOf = [&](const QString& enemy, const QString& hero) {
            for (int column = 1; column < matrix.columnCount(); ++column) {
                if (matrix.headerItem()->text(column).simplified() == hero)
                    return rowNamed(matrix, enemy)->text(column);
            }
            return QString();
        };
        QTRY_COMPARE_WITH_TIMEOUT(winsOf("Ogre", "Goblin runt"), "100%", Studio::kPatience);
        QCOMPARE(winsOf("Goblin runt", "Ogre"), "0%");
        QCOMPARE(matrix.topLevelItemCount(), matrix.columnCount() - 1);
    }
};

FOE_TEST(ActionStudioTest)
#include "action_studio_test.moc"
