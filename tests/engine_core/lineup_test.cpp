#include "options/lineup.h"

#include "support/test.h"

using namespace foe;

namespace {

/// So many units on each side, whose ids take turns.
struct Armies {
    Situation situation;
    std::vector<const Combatant*> units;
    Lineup lineup;

    explicit Armies(std::vector<int> sizes) {
        while (std::ranges::max(sizes) > 0) {
            for (std::size_t side = 0; side < sizes.size(); ++side) {
                if (sizes[side]-- <= 0) continue;
                Combatant& unit = situation.units.emplace_back();
                unit.id = static_cast<UnitId>(100 * situation.units.size());
                unit.side = static_cast<std::uint8_t>(side);
            }
        }
        for (const Combatant& unit : situation.units) units.push_back(&unit);
        lineup.take(situation, units);
    }

    int foesMeasuredBy(std::size_t unit) const {
        int count = 0;
        lineup.foesOf(*units[unit]).forEach([&](std::uint32_t /*foe*/) { ++count; });
        return count;
    }
};

}  // namespace

class LineupTest : public QObject {
    Q_OBJECT

private slots:
    void everyFoeIsMeasuredUnlessBothSidesAreLarge() {
        QCOMPARE(Armies({63, 63}).foesMeasuredBy(0), 63);
        QCOMPARE(Armies({1, 1000}).foesMeasuredBy(0), 1000);
        QCOMPARE(Armies({1, 1000}).foesMeasuredBy(500), 1);
        QCOMPARE(Armies({512, 512}).foesMeasuredBy(0), 32);
    }

    void aUnitsAttackersAreThoseThatMeasureItAndStandForAllItsFoes() {
        const Armies armies({128, 256, 64});
        using Pairs = std::map<std::pair<std::uint32_t, std::uint32_t>, double>;
        Pairs measured;
        Pairs attacking;
        for (std::uint32_t i = 0; i < armies.units.size(); ++i) {
            const Combatant& unit = *armies.units[i];
            const Lineup::Share foes = armies.lineup.foesOf(unit);
            foes.forEach([&](std::uint32_t foe) { measured[{i, foe}] = foes.weight(); });
            double total = 0;
            armies.lineup.forEachAttackerOf(unit, [&](std::uint32_t foe, double weight) {
                total += attacking[{foe, i}] = weight;
            });
            FOE_COMPARE_NEAR(total, 448 - armies.lineup.sizeOf(unit.side), 4);
        }
        QVERIFY(measured == attacking);
    }
};

FOE_TEST(LineupTest)
#include "lineup_test.moc"
