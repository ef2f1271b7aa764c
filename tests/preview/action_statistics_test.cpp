#include <fmt/format.h>

#include "balance/batch.h"
#include "balance/statistics.h"
#include "battle/staging.h"
#include "support/action_game.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

constexpr Tick kFloor = 18;
constexpr Tick kTimeout = 240;
constexpr Tick kLongestWait = 360;
/// The timeout, a grace and the longest telegraph.
constexpr Tick kLongestHold = kTimeout + 30 + 60 + 1;

struct Drawn {
    ActionSetup setup;
    std::array<int, 2> pools{};
    Tick returnTicks = 0;
    int enemies = 0;
};

/// Heroes that stun, push and kill, against a mixed crowd among pillars. Light telegraphs are set
/// under the floor.
Drawn drawFight(Random& random) {
    Drawn drawn{.pools = {random.die(3), random.die(3)},
                .returnTicks = Tick{15} * (random.die(5) - 1)};
    std::vector<std::string> members;
    for (const char* unit : {"fighter", "archer", "brute", "skirmisher"}) {
        const int count = random.die(4) - (members.empty() ? 0 : 1);
        drawn.enemies += count;
        if (count > 0) members.push_back(fmt::format("{{'unit': '{}', 'count': {}}}", unit, count));
    }
    drawn.setup = {
        .encounter = fmt::format(
            "'intelligence': {}, 'party': [{{'unit': 'hero', 'count': {}}}], 'enemies': [{}], "
            "'action': {{'tokens': {{'melee': {}, 'ranged': {}, 'return_time': {}}}}}",
            random.die(11) / 11.0, random.die(2), join(members, ","), drawn.pools[0],
            drawn.pools[1], secondsIn(drawn.returnTicks)),
        .rules = "'telegraphs': {'light': 0.1}",
        .conduct = "'reaction_spread': 0.3, 'aggression': 0.2, 'caution': 0.2, 'tempo': 0.15",
        .units =
            "'hero': {'attributes': {'hp': 100000}, 'abilities': ['tap', 'daze', 'shove']},"
            "'brute': {'size': 1.5, 'profile': 'bully', 'attributes': {'hp': 150}, 'abilities': "
            "['sweep']},"
            "'skirmisher': {'size': 0.7, 'speed': 6, 'attributes': {'hp': 40}, 'abilities': "
            "['strike', 'shoot']}",
        .abilities =
            "'tap': {'melee': true, 'effects': [{'power': 8}]},"
            "'daze': {'range': 6, 'cooldown': 1, 'effects': [{'power': 9}, {'kind': 'status', "
            "'status': 'stunned'}]},"
            "'shove': {'melee': true, 'cooldown': 1, 'effects': [{'power': 9}, {'kind': 'push'}]},"
            "'sweep': {'melee': true, 'area': 'cone', 'spares_allies': true, 'telegraph': 'boss', "
            "'effects': [{'power': 30}]}",
        .profiles = "'bully': {'action': {'token_priority': 3}}",
        .tiles = std::vector(18, std::string(22, '.')),
        .arena = fmt::format("'party_starts': [{{'x': {}, 'y': {}}}], 'enemy_starts': [{{'x': 19, "
                             "'y': 3}}, {{'x': 19, 'y': 15}}]",
                             random.chance(0.5) ? 9 : 0, random.chance(0.5) ? 9 : 0)};
    for (int pillars = random.die(9) - 1; pillars > 0; --pillars)
        drawn.setup.tiles[3 * random.die(5) - 1][std::size_t{4} * random.die(4)] = '#';
    return drawn;
}

/// Keeps its own books from the events and the units, and says the first thing that is amiss.
class Auditor {
public:
    Auditor(const ActionBout& bout, const Drawn& drawn) : bout_(bout), drawn_(drawn) {}

    std::string fault() {
        for (; read_ < bout_.events.size(); ++read_) {
            if (std::string found = read(bout_.events[read_]); !found.empty()) return found;
        }
        std::array<int, 2> attackers{};
        for (const Combatant& unit : bout_.battle.situation().units) {
            if (unit.side == kPartySide) continue;
            const auto held = holders_.find(unit.id);
            if (held != holders_.end() &&
                (!unit.standing() || bout_.now() - held->second.since > kLongestHold))
                return "a token leaks";
            if (unit.charge) {
                const Index kind = bout_.pack->abilities()[unit.charge->ability].melee ? 0 : 1;
                if (held == holders_.end() || held->second.kind != kind)
                    return "an attacker has no token";
                if (++attackers[kind] > drawn_.pools[kind]) return "attackers outnumber the pool";
            }
            Tick& since = waitingSince_[unit.id];
            if (!bout_.battle.crowd().tokensOf(kEnemySide).isWaiting(unit.id)) since = bout_.now();
            longestWait = std::max(longestWait, bout_.now() - since);
            if (bout_.now() - since >
                kLongestWait + (drawn_.enemies - 1) * (kLongestHold + drawn_.returnTicks))
                return "a waiter starves";
        }
        return {};
    }

    bool hasHolders() const { return !holders_.empty(); }

    /// In ticks, in the queue.
    Tick longestWait = 0;
    /// The most melee turns that one enemy has had between two turns of another, in the queue or
    /// not.
    int mostLaps = 0;
    /// The same among equals, for an enemy that has had a turn. Before that it may still be
    /// crossing the arena. A brute has priority over the others.
    int mostEvenLaps = 0;

private:
    struct Held {
        Index kind;
        Tick since;
    };

    /// A turn is a token that is used, or lost to an interruption. The stunned are not passed over.
    void countTurn(const ActionBout::Timed& event) {
        laps_.erase(event.unit);
        arrived_.insert(event.unit);
        if (event.subject != 0) return;
        for (const Combatant& unit : bout_.battle.situation().units) {
            if (unit.side == kPartySide || unit.id == event.unit || !unit.standing() ||
                !unit.statuses.empty() || !bout_.pack->abilities()[unit.abilities[0].ability].melee)
                continue;
            const int laps = ++laps_[unit.id][event.unit];
            mostLaps = std::max(mostLaps, laps);
            if (arrived_.contains(unit.id) && (bout_.unit(event.unit).size <= 1 || unit.size > 1))
                mostEvenLaps = std::max(mostEvenLaps, laps);
        }
    }

    std::string read(const ActionBout::Timed& event) {
        if (event.kind == EventKind::GainedToken) {
            if (!holders_.emplace(event.unit, Held{event.subject, event.tick}).second)
                return "a unit has two tokens";
            const auto isAlike = [&](const auto& holder) {
                return holder.second.kind == event.subject;
            };
            if (std::ranges::count_if(holders_, isAlike) > drawn_.pools[event.subject])
                return "holders outnumber the pool";
        }
        if (event.kind == EventKind::LostToken && holders_.erase(event.unit) == 0)
            return "a token comes from nowhere";
        if (event.kind == EventKind::LostToken &&
            (event.loss == TokenLoss::Used || event.loss == TokenLoss::Interrupted))
            countTurn(event);
        if (event.kind == EventKind::Telegraphed) attackedAt_[event.unit] = event.tick;
        const bool isHit = event.kind == EventKind::Damaged && event.source != kNobody;
        if (isHit && (!attackedAt_.contains(event.source) ||
                      event.tick - attackedAt_[event.source] < kFloor))
            return "a telegraph is under the floor";
        return {};
    }

    const ActionBout& bout_;
    const Drawn& drawn_;
    std::size_t read_ = 0;
    std::map<UnitId, Held> holders_;
    std::map<UnitId, Tick> waitingSince_;
    std::map<UnitId, Tick> attackedAt_;
    std::map<UnitId, std::map<UnitId, int>> laps_;
    std::set<UnitId> arrived_;
};

/// Half of the time it picks on an attacker.
void meddle(ActionBout& bout, Random& random) {
    if (!random.chance(0.01)) return;
    std::vector<Combatant>& units = bout.battle.referee().situation().units;
    auto victim = std::ranges::find_if(
        units, [](const Combatant& unit) { return unit.side != kPartySide && unit.charge; });
    if (victim == units.end() || random.chance(0.5))
        victim = units.end() - random.die(static_cast<int>(units.size()));
    if (victim->side == kPartySide || !victim->standing()) return;
    const int roll = random.die(12);
    if (roll > 2) return bout.battle.interrupt(victim->id, bout);
    if (roll == 2) return bout.battle.despawn(victim->id, bout);
    victim->hp = 0;
    victim->charge.reset();
    bout.battle.crowd().tell({EventKind::Fell, victim->id});
    bout.battle.spreadNews(bout);
}

double measureOf(const Tally& tally, const std::string& key) {
    const std::vector<Measure> all = behaviourOf(tally, kEnemySide);
    return std::ranges::find(all, key, &Measure::key)->value;
}

}  // namespace

class ActionStatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void tokensHoldThroughInterruptionsDeathsAndDespawns() {
        std::map<TokenLoss, int> losses;
        Tick longestWait = 0;
        int mostLaps = 0;
        int unevenFights = 0;
        for (int seed = 1; seed <= scaled(10'000); ++seed) {
            Random random(seed);
            const Drawn drawn = drawFight(random);
            ActionBout bout(drawn.setup, seed);
            Auditor auditor(bout, drawn);
            while (bout.now() < Tick{45} * 60 && bout.run()) {
                meddle(bout, random);
                const std::string fault = auditor.fault();
                QVERIFY2(fault.empty(),
                         fmt::format("Seed {}, tick {}: {}", seed, bout.now(), fault).c_str());
            }
            for (UnitId id = 1; id <= bout.battle.situation().units.size(); ++id)
                bout.battle.despawn(id, bout);
            QVERIFY(auditor.fault().empty() && !auditor.hasHolders() &&
                    bout.battle.crowd().telegraphs().empty());
            for (const Event& event : bout.all(EventKind::LostToken)) ++losses[event.loss];
            longestWait = std::max(longestWait, auditor.longestWait);
            mostLaps = std::max(mostLaps, auditor.mostLaps);
            unevenFights += auditor.mostEvenLaps > 4 ? 1 : 0;
        }
        qInfo() << "longest wait" << secondsIn(longestWait) << "most laps" << mostLaps
                << "uneven fights" << unevenFights;
        // An enemy that never got a turn would be lapped some 20 to 40 times.
        QVERIFY(longestWait < Tick{30} * 60 && mostLaps <= 15 &&
                unevenFights <= scaled(10'000) / 50);
        // Each way to lose a token has come up.
        QCOMPARE(losses.size(), 6U);
    }

    void onMirrorTheSharpWinFarMoreAndDodgeMoreAndNeitherSideIsFavoured() {
        const auto battles = static_cast<std::uint64_t>(scaled(10'000));
        std::vector<Tally> tallies;
        for (const double intelligence : {0.0, 0.5, 1.0}) {
            const Tally& tally = tallies.emplace_back(runBatch(
                withIntelligence(sampleFight("mirror", Mode::Action), kEnemySide, intelligence),
                {.battles = battles}));
            qInfo() << intelligence << "wins" << estimateOf(tally).value << "dodges"
                    << measureOf(tally, "dodge_rate") << "draws" << tally.draws;
            QVERIFY(tally.draws * 50 < battles);
        }
        QVERIFY(estimateOf(tallies[2]).value - estimateOf(tallies[0]).value >= 0.35);
        FOE_COMPARE_NEAR(estimateOf(tallies[1]).value, 0.5,
                         shareTolerance(0.5, static_cast<double>(battles)));
        QVERIFY(measureOf(tallies[2], "dodge_rate") > 2 * measureOf(tallies[1], "dodge_rate"));
        QVERIFY(measureOf(tallies[1], "dodge_rate") > 2 * measureOf(tallies[0], "dodge_rate"));
    }

    void theLabsMeasuresAreThoseOfASiegeWorkedOutOnPaper() {
        // One token goes round two archers in range: 0.4 s held and 1.6 s away, of which each waits
        // all but its own 0.4 s and its recovery.
        const PackPtr pack = actionPack(
            {.encounter = "'party': [{'unit': 'post'}], 'enemies': [{'unit': 'turret', 'count': "
                          "2}], 'action': {'tokens': {'ranged': 1, 'return_time': 1.6}}",
             .units = "'turret': {'speed': 0, 'attributes': {'hp': 9}, 'abilities': ['shoot']}",
             .arena = "'party_starts': [{'x': 5, 'y': 5}], 'enemy_starts': [{'x': 9, 'y': 5}]"});
        const Tally tally =
            runBatch({pack, valueOrThrow(stage(*pack, pack->assets().encounters.at("e"), 0))},
                     {.battles = 1});
        FOE_COMPARE_NEAR(measureOf(tally, "attacks_per_second"), 0.5, 0.005);
        FOE_COMPARE_NEAR(measureOf(tally, "without_token_share"), (4 - 0.4 - 0.5) / 4, 0.01);
        QVERIFY(measureOf(tally, "dodge_rate") == 0 &&
                measureOf(tally, "seconds_per_battle") == 300);
    }
};

FOE_TEST(ActionStatisticsTest)
#include "action_statistics_test.moc"
