// The ready styles on `mirror`, judged by where their units really stand and whom they really hit.

#include "battle/battle.h"
#include "brain/labels.h"
#include "support/ready_styles.h"
#include "support/sample.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The enemies of `mirror`.
constexpr UnitId kKnight = 5;
constexpr UnitId kRogue = 6;
constexpr UnitId kMage = 7;

/// Measures one unit at the end of each of its turns, and every enemy's areas.
class Surveyor final : public BattleObserver {
public:
    Surveyor(const Pack& pack, UnitId watched) : pack_(pack), watched_(watched) {}

    void decided(const Situation& before, const Decision& decision,
                 const DecisionRecord* /*record*/) override {
        intent_ = decision.intent;
        const Combatant& actor = *before.find(before.actor);
        const AbilityRule* ability = abilityOf(pack_, intent_);
        isArea_ = actor.side == kEnemySide && ability != nullptr && ability->hitsAllies;
        if (actor.id != watched_ || ability == nullptr || !isDirectAttack(*ability)) return;
        const Combatant& target = *before.find(intent_.target);
        flanking.add(
            Battlefield(pack_, before).vantage(*ability, actor, intent_.position, target).flanking
                ? 1
                : 0);
    }

    void resolved(const Situation& after, std::span<const Event> events) override {
        if (isArea_) countCaught(after, events);
        if (after.actor == watched_ && after.find(watched_)->standing())
            measure(after, *after.find(watched_));
    }

    Sample cover;
    Sample distance;
    Sample between;
    Sample flanking;
    Sample foesCaught;
    Sample alliesCaught;

private:
    void countCaught(const Situation& after, std::span<const Event> events) {
        std::array<double, 2> caught{};
        for (const Event& event : events) {
            if (event.kind == EventKind::Damaged || event.kind == EventKind::Missed)
                ++caught[after.find(event.unit)->side];
        }
        foesCaught.add(caught[kPartySide]);
        alliesCaught.add(caught[kEnemySide]);
    }

    void measure(const Situation& now, const Combatant& unit) {
        const Battlefield field(pack_, now);
        const Terrain& terrain = field.terrain();
        double nearest = HUGE_VAL;
        bool shields = false;
        for (const Combatant& foe : now.units) {
            if (foe.side == unit.side || !foe.standing()) continue;
            nearest = std::min(nearest, flat::distance(unit.position, foe.position));
            const bool isSeen = field.sees(unit.position, foe.position);
            cover.add(isSeen ? field.board().cover(terrain.tileAt(unit.position),
                                                   terrain.tileAt(foe.position))
                             : 1);
            for (const Combatant& ally : now.units) {
                if (ally.side != unit.side || ally.row != Row::Back || !ally.standing() ||
                    &ally == &unit)
                    continue;
                const Vec3 line = flat::direction(ally.position, foe.position);
                const Vec3 offset = unit.position - ally.position;
                shields |= std::abs(flat::cross(line, offset)) <= 0.75 &&
                           flat::dot(line, offset) > 0 &&
                           flat::dot(line, offset) < flat::distance(ally.position, foe.position);
            }
        }
        if (nearest == HUGE_VAL) return;
        distance.add(nearest);
        between.add(shields ? 1 : 0);
    }

    const Pack& pack_;
    UnitId watched_;
    Intent intent_;
    bool isArea_ = false;
};

/// One enemy plays a style, and the rest `balanced`.
Surveyor survey(Mode mode, UnitId unit, const std::string& style, double intelligence) {
    Fight fight = playedBy(sampleFight("mirror", mode), kEnemySide, "balanced", intelligence);
    fight.opening.find(unit)->mind = mindOf(*fight.pack, style, intelligence);
    Surveyor surveyor(*fight.pack, unit);
    Battle battle(*fight.pack);
    for (int number = 1; number <= scaled(1000); ++number)
        battle.play(fight.opening, battleSeed(1, number), surveyor);
    return surveyor;
}

/// Whether a style at intelligence 1 leads `balanced` at 1, on the same unit, by a margin.
bool leads(Mode mode, UnitId unit, const std::string& style, Sample Surveyor::* measure,
           double margin) {
    const double sharp = (survey(mode, unit, style, 1).*measure).mean();
    const double usual = (survey(mode, unit, "balanced", 1).*measure).mean();
    qInfo("%s: %.2f, against %.2f for balanced", style.c_str(), sharp, usual);
    return sharp >= usual + margin;
}

}  // namespace

class PositioningTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("mode");
        QTest::newRow("grid") << static_cast<int>(Mode::Grid);
        QTest::newRow("free") << static_cast<int>(Mode::Free);
    }

    void init() {
        QFETCH_GLOBAL(const int, mode);
        mode_ = static_cast<Mode>(mode);
    }

    void aSniperTakesCover() { QVERIFY(leads(mode_, kMage, "sniper", &Surveyor::cover, 0.05)); }
    void aSniperKeepsItsDistance() {
        QVERIFY(leads(mode_, kMage, "sniper", &Surveyor::distance, 0.5));
    }
    void aTankStandsBetween() {
        QVERIFY(leads(mode_, kKnight, "guardian", &Surveyor::between, 0.1));
    }
    void anAssassinFlanks() {
        QVERIFY(leads(mode_, kRogue, "assassin", &Surveyor::flanking, 0.05));
    }

    void areasCatchGroupsAndSpareAllies() {
        const Surveyor sharp = survey(mode_, kMage, "balanced", 1);
        const Surveyor careless = survey(mode_, kMage, "random", 1);
        qInfo("An area catches %.2f foes and %.2f allies", sharp.foesCaught.mean(),
              sharp.alliesCaught.mean());
        QVERIFY(sharp.foesCaught.count > 100 && sharp.foesCaught.mean() >= 2);
        QCOMPARE(sharp.alliesCaught.sum, 0.0);
        QVERIFY(careless.alliesCaught.sum > 0);
    }

private:
    Mode mode_ = Mode::Grid;
};

FOE_TEST(PositioningTest)
#include "positioning_test.moc"
