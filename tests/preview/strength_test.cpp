#include "balance/statistics.h"
#include "battle/battle.h"
#include "battle/staging.h"
#include "options/legality.h"
#include "support/ready_styles.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

std::uint64_t battles() {
    return static_cast<std::uint64_t>(scaled(4000));
}

/// The greatest share of draws in any batch of the present test.
double mostDraws = 0;

double enemyWinRate(const Fight& fight, const std::string& profile, double intelligence,
                    std::uint64_t count = battles()) {
    const Tally tally = runBatch(playedBy(fight, kEnemySide, profile, intelligence), {count});
    mostDraws = std::max(mostDraws, rateOf(tally.draws, tally.battles).value);
    return rateOf(tally.enemyWins, tally.battles).value;
}

/// The points that a profile gains from intelligence 0 to 1, and the least that it can be trusted
/// to. A battle on a map takes ten times as long, so there it plays a quarter of the battles, and
/// four standard errors come off.
struct Gain {
    double measured;
    double atLeast;

    Gain(const Fight& fight, const std::string& profile) {
        const bool onMap = isOnMap(fight.opening.mode);
        const std::uint64_t count = battles() / (onMap ? 4 : 1);
        measured = enemyWinRate(fight, profile, 1, count) - enemyWinRate(fight, profile, 0, count);
        constexpr double kFullCount = 1000;
        atLeast = measured - (onMap ? std::sqrt(2.0) * shareTolerance(0.5, kFullCount) : 0);
    }
};

/// Four of the sample's heroes and ordinary enemies, the same on both sides.
Fight randomMirror(std::uint64_t seed, Mode mode) {
    const PackPtr pack = sampleFight().pack;
    std::vector<std::string> kinds;
    for (const auto& [id, unit] : pack->assets().units) {
        if (!unit.ready && std::ranges::count(unit.tags, "boss") == 0) kinds.push_back(id);
    }
    Random random(seed);
    Encounter encounter = pack->assets().encounters.at("mirror");
    encounter.mode = mode;
    for (Member& member : encounter.party)
        member.unit = kinds[random.die(static_cast<int>(kinds.size())) - 1];
    encounter.enemies = encounter.party;
    return playedBy({pack, *stage(*pack, encounter)}, kPartySide, "balanced", 0.5);
}

/// Counts the enemies' blunders, from the referee's events and its rules alone.
class BlunderWatch final : public BattleObserver {
public:
    explicit BlunderWatch(const Pack& pack) : pack_(pack) {}

    void decided(const Situation& before, const Decision& decision,
                 const DecisionRecord* /*record*/) override {
        Stats actor;
        actor.measure(pack_, *before.find(before.actor));
        watching_ = actor.unit->side == kEnemySide;
        decisions += watching_ ? 1 : 0;
        onlyMoves_ = decision.intent.kind == ActionKind::Move;
        couldAttack_ = std::ranges::any_of(actor.unit->abilities, [&](const KnownAbility& known) {
            const AbilityRule& ability = pack_.abilities()[known.ability];
            return ability.isAttack && useRefusal(ability, known, actor) == Refusal::None &&
                   hasTarget(before, ability);
        });
        const auto isCharging = [](const Combatant& unit) { return unit.charge.has_value(); };
        mayGuard_ =
            actor.unit->hp < actor.unit->maxHp / 2 || std::ranges::any_of(before.units, isCharging);
    }

    void resolved(const Situation& after, std::span<const Event> events) override {
        if (!watching_) return;
        for (const Event& event : events) {
            const bool onAlly = after.find(event.unit)->side == kEnemySide;
            const bool healed = event.kind == EventKind::Healed;
            const bool cleansed = std::ranges::any_of(events, [&](const Event& other) {
                return other.kind == EventKind::LostStatus && other.source != kNobody;
            });
            if (healed && !onAlly) ++blunders["healed a foe"];
            if (healed && event.amount == 0 && !cleansed) ++blunders["healed the unhurt"];
            if (event.kind == EventKind::Damaged && onAlly && event.source != kNobody)
                ++blunders["attacked an ally"];
            if (event.kind == EventKind::Waited && couldAttack_) ++blunders["waited"];
            if (event.kind == EventKind::Guarded && couldAttack_ && !mayGuard_)
                ++blunders["guarded for nothing"];
            if (event.kind == EventKind::Moved && onlyMoves_ && couldAttack_ && !mayGuard_)
                ++blunders["only moved"];
            if (event.kind == EventKind::Refused) ++blunders["was refused"];
        }
    }

    int decisions = 0;
    std::map<std::string, int> blunders;

private:
    /// On a map, only what harms no ally counts: an attack from where it stands, or on a grid from
    /// any tile within its move.
    bool hasTarget(const Situation& situation, const AbilityRule& ability) {
        if (!isOnMap(situation.mode)) return true;
        if (!watching_ || ability.hitsAllies) return false;
        const Battlefield field(pack_, situation);
        const Combatant& actor = *situation.find(situation.actor);
        const Combatant* taunter = taunterOf(situation, actor);
        Stats stats;
        stats.measure(pack_, actor);
        movement_.begin(field, stats, actor.speed);
        std::vector<Vec3> places{actor.position};
        for (const TileId tile : field.isGrid() ? movement_.tiles() : std::span<const TileId>())
            places.push_back(field.terrain().centreOf(field.terrain().tileOf(tile)));
        return std::ranges::any_of(places, [&](const Vec3& place) {
            const auto isTarget = [&](const Combatant& foe) {
                return foe.side != actor.side && foe.standing() &&
                       (taunter == nullptr || taunter == &foe) &&
                       field.refusal({ability, actor, place, foe, foe.position}) == Refusal::None;
            };
            return std::ranges::any_of(situation.units, isTarget) && field.canStand(actor, place);
        });
    }

    const Pack& pack_;
    Movement movement_;
    bool onlyMoves_ = false;
    bool watching_ = false;
    bool couldAttack_ = false;
    bool mayGuard_ = false;
};

BlunderWatch watch(const Fight& fight, std::uint64_t count) {
    BlunderWatch watcher(*fight.pack);
    Battle battle(*fight.pack);
    for (std::uint64_t number = 1; number <= count; ++number)
        battle.play(fight.opening, battleSeed(1, number), watcher);
    return watcher;
}

QString points(double share) {
    return QString::number(share * 100, 'f', 1);
}

}  // namespace

class StrengthTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("mode");
        for (const auto& [name, mode] : {std::pair{"turn", Mode::Turn},
                                         {"atb", Mode::Atb},
                                         {"grid", Mode::Grid},
                                         {"free", Mode::Free}})
            QTest::newRow(name) << static_cast<int>(mode);
    }

    void init() {
        QFETCH_GLOBAL(const int, mode);
        mode_ = static_cast<Mode>(mode);
        mostDraws = 0;
    }

    void neitherSideIsFavouredAndDrawsAreRare() {
        for (const double both : {0.0, 0.5, 1.0}) {
            const double rate =
                enemyWinRate(playedBy(mirror(), kPartySide, "balanced", both), "balanced", both);
            qInfo().noquote() << both << points(rate) << "most draws" << points(mostDraws);
            FOE_COMPARE_NEAR(rate, 0.5, shareTolerance(0.5, static_cast<double>(battles())));
        }
        QVERIFY(mostDraws < 0.02);
    }

    void intelligenceIsADialThatNeverTurnsBack() {
        std::vector<double> rates;
        QStringList shown;
        for (int step = 0; step <= 10; ++step) {
            shown << points(rates.emplace_back(enemyWinRate(mirror(), "balanced", step / 10.0)));
        }
        qInfo().noquote() << shown.join(' ') << "most draws" << points(mostDraws);
        QVERIFY(mostDraws < 0.02);
        QVERIFY(rates.back() - rates.front() >= 0.35);
        for (std::size_t i = 1; i < rates.size(); ++i) {
            const double noise =
                2 * std::sqrt(2 * rates[i] * (1 - rates[i]) / static_cast<double>(battles()));
            QVERIFY(rates[i] >= rates[i - 1] - noise);
        }
    }

    void everyReadyStyleGainsAgainstItself() {
        for (const char* style : allStyles()) {
            const Fight fight = playedBy(mirror(), kPartySide, style, 0.5);
            const Gain gain(fight, style);
            qInfo().noquote() << style << points(gain.measured) << "most draws"
                              << points(std::exchange(mostDraws, 0));
            QVERIFY2(gain.atLeast >= 0.15, style);
        }
    }

    void theDialHoldsOnRandomRosters() {
        constexpr int kRosters = 20;
        std::vector<double> gains;
        gains.reserve(kRosters);
        for (int seed = 1; seed <= kRosters; ++seed) {
            gains.push_back(Gain(randomMirror(seed, mode_), "balanced").measured);
        }
        const double mean = std::accumulate(gains.begin(), gains.end(), 0.0) / kRosters;
        qInfo().noquote() << "mean" << points(mean) << "least" << points(std::ranges::min(gains));
        QVERIFY(mean >= 0.25);
    }

    void balancedBeatsTheBaselines() {
        for (const auto& [baseline, needed] : {std::pair{"random", 0.95}, {"greedy", 0.7}}) {
            const double rate =
                enemyWinRate(playedBy(mirror(), kPartySide, baseline, 1), "balanced", 1);
            qInfo().noquote() << baseline << points(rate);
            QVERIFY2(rate >= needed, baseline);
        }
    }

    void noReadyStyleIsStupidAtIntelligenceZero() {
        for (const char* style : allStyles()) {
            for (const std::string encounter : {"mirror", "witchs_mire", "bandit_hideout"}) {
                const std::uint64_t count =
                    battles() / (encounter == "mirror" ? 1 : 8) / (isOnMap(mode_) ? 4 : 1);
                const BlunderWatch seen =
                    watch(playedBy(sampleFight(encounter, mode_), kEnemySide, style, 0), count);
                QVERIFY(seen.decisions > 100);
                for (const auto& [blunder, times] : seen.blunders)
                    QFAIL(qPrintable(
                        QString("%1 %2 in %3").arg(style, blunder.c_str(), encounter.c_str())));
            }
        }
    }

    void theWatchDoesCatchRandomPlay() {
        const BlunderWatch seen = watch(playedBy(mirror(), kEnemySide, "random", 0), 50);
        for (const char* blunder : {"healed the unhurt", "waited", "guarded for nothing"}) {
            QVERIFY2(seen.blunders.contains(blunder), blunder);
        }
    }

private:
    Fight mirror() const { return sampleFight("mirror", mode_); }

    Mode mode_ = Mode::Turn;
};

FOE_TEST(StrengthTest)
#include "strength_test.moc"
