#include "balance/playtest.h"

#include "io/failure.h"
#include "log/log_source.h"

namespace foe {
namespace {

using Bins = std::map<long, PlaytestPoint>;

std::optional<Step> firstEnemyStep(const LogSource& log, const BattleSummary& battle) {
    for (const LogRow& row : log.rows(battle.firstDecision, battle.lastDecision, battle.number)) {
        if (row.side != kPartySide) return log.step(row.number);
    }
    return std::nullopt;
}

bool isOf(const std::string& encounter, const BattleSummary& battle, const Step& step) {
    const Index index = step.record.situation.encounter;
    if (index != kNoIndex) return index == step.pack->indexOf(Domain::Encounter, encounter);
    const std::string name = idFromName(battle.name);
    return name == encounter || name == "the_" + encounter;
}

void addToBins(Bins& bins, double intelligence, const BattleResult& result) {
    PlaytestPoint& point = bins[std::lround(intelligence * 10)];
    Tally& tally = point.tally;
    point.intelligence +=
        (intelligence - point.intelligence) / static_cast<double>(++tally.battles);
    ++(result.winner == Winner::Party     ? tally.partyWins
       : result.winner == Winner::Enemies ? tally.enemyWins
                                          : tally.draws);
    tally.rounds.add(result.rounds);
}

}  // namespace

Playtest playtestOf(const LogSource& log, const std::string& label, const std::string& encounter,
                    const ProgressHook& progress) {
    Bins all;
    Bins own;
    for (std::uint64_t number = 1; number <= log.battleCount(); ++number) {
        if (progress)
            progress(static_cast<double>(number) / static_cast<double>(log.battleCount()));
        const BattleSummary battle = log.battle(number);
        const std::optional<Step> step = battle.isOver ? firstEnemyStep(log, battle) : std::nullopt;
        if (!step) continue;
        addToBins(all, step->record.mind.intelligence, battle.result);
        if (isOf(encounter, battle, *step))
            addToBins(own, step->record.mind.intelligence, battle.result);
    }
    if (all.empty())
        throw Failure(
            "It holds no finished battle in which an enemy decided. A game ends each with "
            "foe_report_end.",
            label);
    const bool isOther = own.empty() && !encounter.empty();
    Playtest playtest{isOther ? label + " (other fights)" : label};
    for (auto& [bin, point] : own.empty() ? all : own) playtest.points.push_back(std::move(point));
    return playtest;
}

}  // namespace foe
