#include "balance/statistics.h"
#include "battle/battle.h"
#include "options/legality.h"
#include "support/ready_styles.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

std::uint64_t battles() {
    return static_cast<std::uint64_t>(scaled(4000));
}

double enemyWinRate(const Fight& fight, const std::string& profile, double intelligence) {
    const Tally tally = runBatch(playedBy(fight, kEnemySide, profile, intelligence), {battles()});
    return rateOf(tally.enemyWins, tally.battles).value;
}

/// Four of the sample's heroes and ordinary enemies, the same on both sides.
Fight randomMirror(std::uint64_t seed) {
    const PackPtr pack = sampleFight().pack;
    std::vector<std::string> kinds;
    for (const auto& [id, unit] : pack->assets().units) {
        if (!unit.ready && std::ranges::count(unit.tags, "boss") == 0) kinds.push_back(id);
    }
    Random random(seed);
    std::vector<std::string> roster(4);
    for (std::string& unit : roster) unit = kinds[random.die(static_cast<int>(kinds.size())) - 1];
    return playedBy({pack, lineUp(*pack, roster, roster)}, kPartySide, "balanced", 0.5);
}

/// Counts the enemies' blunders, from the referee's events and its rules alone.
class BlunderWatch final : public BattleObserver {
public:
    explicit BlunderWatch(const Pack& pack) : pack_(pack) {}

    void decided(const Situation& before, const Decision& /*decision*/,
                 const DecisionRecord* /*record*/) override {
        Stats actor;
        actor.measure(pack_, *before.find(before.actor));
        watching_ = actor.unit->side == kEnemySide;
        decisions += watching_ ? 1 : 0;
        couldAttack_ = std::ranges::any_of(actor.unit->abilities, [&](const KnownAbility& known) {
            const AbilityRule& ability = pack_.abilities()[known.ability];
            return ability.isAttack && useRefusal(ability, known, actor) == Refusal::None;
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
            if (event.kind == EventKind::Damaged && onAlly) ++blunders["attacked an ally"];
            if (event.kind == EventKind::Waited && couldAttack_) ++blunders["waited"];
            if (event.kind == EventKind::Guarded && couldAttack_ && !mayGuard_)
                ++blunders["guarded for nothing"];
            if (event.kind == EventKind::Refused) ++blunders["was refused"];
        }
    }

    int decisions = 0;
    std::map<std::string, int> blunders;

private:
    const Pack& pack_;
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
    void intelligenceIsADialThatNeverTurnsBack() {
        std::vector<double> rates;
        QStringList shown;
        for (int step = 0; step <= 10; ++step) {
            shown << points(
                rates.emplace_back(enemyWinRate(sampleFight(), "balanced", step / 10.0)));
        }
        qInfo().noquote() << shown.join(' ');
        QVERIFY(rates.back() - rates.front() >= 0.35);
        for (std::size_t i = 1; i < rates.size(); ++i) {
            const double noise =
                2 * std::sqrt(2 * rates[i] * (1 - rates[i]) / static_cast<double>(battles()));
            QVERIFY(rates[i] >= rates[i - 1] - noise);
        }
    }

    void everyReadyStyleGainsAgainstItself() {
        for (const char* style : allStyles()) {
            const Fight fight = playedBy(sampleFight(), kPartySide, style, 0.5);
            const double gain = enemyWinRate(fight, style, 1) - enemyWinRate(fight, style, 0);
            qInfo().noquote() << style << points(gain);
            QVERIFY2(gain >= 0.15, style);
        }
    }

    void theDialHoldsOnRandomRosters() {
        constexpr int kRosters = 20;
        std::vector<double> gains;
        gains.reserve(kRosters);
        for (int seed = 1; seed <= kRosters; ++seed) {
            const Fight fight = randomMirror(seed);
            gains.push_back(enemyWinRate(fight, "balanced", 1) -
                            enemyWinRate(fight, "balanced", 0));
        }
        const double mean = std::accumulate(gains.begin(), gains.end(), 0.0) / kRosters;
        qInfo().noquote() << "mean" << points(mean) << "least" << points(std::ranges::min(gains));
        QVERIFY(mean >= 0.25);
    }

    void balancedBeatsTheBaselines() {
        for (const auto& [baseline, needed] : {std::pair{"random", 0.95}, {"greedy", 0.7}}) {
            const double rate =
                enemyWinRate(playedBy(sampleFight(), kPartySide, baseline, 1), "balanced", 1);
            qInfo().noquote() << baseline << points(rate);
            QVERIFY2(rate >= needed, baseline);
        }
    }

    void noReadyStyleIsStupidAtIntelligenceZero() {
        for (const char* style : allStyles()) {
            for (const std::string encounter : {"mirror", "witchs_mire", "bandit_hideout"}) {
                const std::uint64_t count = encounter == "mirror" ? battles() : battles() / 8;
                const BlunderWatch seen =
                    watch(playedBy(sampleFight(encounter), kEnemySide, style, 0), count);
                QVERIFY(seen.decisions > 100);
                for (const auto& [blunder, times] : seen.blunders)
                    QFAIL(qPrintable(
                        QString("%1 %2 in %3").arg(style, blunder.c_str(), encounter.c_str())));
            }
        }
    }

    void theWatchDoesCatchRandomPlay() {
        const BlunderWatch seen = watch(playedBy(sampleFight(), kEnemySide, "random", 0), 50);
        for (const char* blunder : {"healed the unhurt", "waited", "guarded for nothing"}) {
            QVERIFY2(seen.blunders.contains(blunder), blunder);
        }
    }
};

FOE_TEST(StrengthTest)
#include "strength_test.moc"
