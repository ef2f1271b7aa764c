#include "balance/rehearsal.h"

#include <deque>
#include <future>

#include "battle/battle.h"
#include "io/failure.h"

namespace foe {
namespace {

constexpr int kMostTries = 5;

struct PlayerKind {
    const char* key;
    const char* label;
    const char* description;
    /// The party's intelligence in the first battle and in the last.
    double from;
    double to;
    /// The battles of the first encounter that it loses by doing nothing, before it tries.
    int thrown;
};

constexpr std::array<PlayerKind, 4> kPlayerKinds{
    {{"weak", "Weak", "Plays at intelligence 0.1.", 0.1, 0.1, 0},
     {"improving", "Improving", "Goes from 0.1 to 1 over the run.", 0.1, 1, 0},
     {"expert", "Expert", "Plays at 1.", 1, 1, 0},
     {"losing", "Loses on purpose", "An expert who throws the first encounter ten times, each lap.",
      1, 1, 10}}};

BattleResult playBattle(Battle& battle, const Situation& opening, std::uint64_t seed,
                        bool isThrown) {
    BattleObserver nobody;
    battle.begin(opening, seed);
    for (UnitId id = battle.next(nobody); id != kNobody; id = battle.next(nobody)) {
        const Combatant& unit = *battle.situation().find(id);
        if (!isThrown || unit.side != kPartySide ||
            battle.command(unit.id, {.position = unit.position}, nobody) != Refusal::None)
            battle.think(nobody);
    }
    return battle.result();
}

void playThrough(const Rehearsal& rehearsal, const PlayerKind& kind, std::uint64_t seed,
                 std::deque<Battle>& drivers, std::vector<RehearsedBattle>& battles,
                 const std::stop_token& stop) {
    Difficulty difficulty(rehearsal.settings);
    const double weight = 1 / static_cast<double>(rehearsal.playthroughs);
    std::size_t at = 0;
    int tries = 0;
    for (std::size_t i = 0; i < battles.size() && !stop.stop_requested(); ++i) {
        const Rehearsal::Stage& stage = rehearsal.stages[at];
        const int thrown = at == 0 ? kind.thrown : 0;
        const double level = difficulty.battleIntelligence(stage.encounter).value;
        const double skill =
            std::lerp(kind.from, kind.to,
                      ratio(static_cast<double>(i), static_cast<double>(battles.size() - 1)));
        const Fight fight =
            withIntelligence(withIntelligence(stage.fight, kEnemySide, level), kPartySide, skill);
        const BattleResult result =
            playBattle(drivers[at], fight.opening, battleSeed(seed, i + 1), tries < thrown);
        const DifficultyUpdate update = valueOrThrow(
            difficulty.report(stage.id, stage.encounter,
                              measuresOf(drivers[at].situation(), result.rounds, result.winner)));
        Rate& seen = battles[i].intelligence;
        seen = {seen.value + weight * update.intelligence, std::min(seen.low, update.intelligence),
                std::max(seen.high, update.intelligence)};
        battles[i].foughtAt += weight * level;
        battles[i].partyWinRate += update.measures.won ? weight : 0;
        battles[i].score += weight * update.score;
        if (++tries < thrown + kMostTries && !update.measures.won) continue;
        at = (at + 1) % rehearsal.stages.size();
        tries = 0;
    }
}

}  // namespace

RehearsedBattle RehearsedPlayer::over(std::size_t first, std::size_t end) const {
    RehearsedBattle mean{{0, 0, 0}};
    const auto count = static_cast<double>(end - first);
    for (const RehearsedBattle& one : std::span(battles).subspan(first, end - first)) {
        for (double Rate::* part : {&Rate::value, &Rate::low, &Rate::high})
            mean.intelligence.*part += one.intelligence.*part / count;
        mean.partyWinRate += one.partyWinRate / count;
        mean.foughtAt += one.foughtAt / count;
        mean.score += one.score / count;
    }
    return mean;
}

std::vector<RehearsedPlayer> rehearse(const Rehearsal& rehearsal,
                                      const std::function<void(double)>& progress,
                                      const std::stop_token& stop) {
    std::mutex mutex;
    double done = 0;
    const auto play = [&](const PlayerKind& kind) {
        RehearsedPlayer player{kind.key, kind.label, kind.description,
                               std::vector<RehearsedBattle>(rehearsal.battles)};
        std::deque<Battle> drivers;
        for (const Rehearsal::Stage& stage : rehearsal.stages)
            drivers.emplace_back(*stage.fight.pack, stage.fight.callbacks);
        for (std::uint64_t i = 1; i <= rehearsal.playthroughs && !stop.stop_requested(); ++i) {
            playThrough(rehearsal, kind, deriveSeed(rehearsal.seed, i), drivers, player.battles,
                        stop);
            const std::scoped_lock lock(mutex);
            if (progress)
                progress(++done /
                         static_cast<double>(rehearsal.playthroughs * kPlayerKinds.size()));
        }
        return player;
    };
    std::vector<std::future<RehearsedPlayer>> running;
    running.reserve(kPlayerKinds.size());
    for (const PlayerKind& kind : kPlayerKinds)
        running.push_back(std::async(std::launch::async, play, std::cref(kind)));
    std::vector<RehearsedPlayer> players;
    players.reserve(running.size());
    for (std::future<RehearsedPlayer>& one : running) players.push_back(one.get());
    if (stop.stop_requested()) players.clear();
    return players;
}

}  // namespace foe
