#include "battle/battle.h"

#include "battle/objective.h"

namespace foe {

// Each turn has a random stream of its own. Two runs that differ in one decision therefore still
// share the dice of every other turn, which sharpens comparisons.
BattleResult Battle::play(const Situation& opening, std::uint64_t seed, BattleObserver& observer) {
    referee_.begin(opening, seed);
    result_ = {};
    winner_.reset();
    hash_ = {};
    Situation& state = referee_.situation();
    const bool isActive = state.mode == Mode::Atb;
    if (isActive) gauges_.begin(state, seed);
    const int lastRound = std::max(pack_.ruleset().maxRounds, state.surviveRounds);
    while (!isOver(result_.rounds) && result_.rounds < lastRound) {
        state.tick = static_cast<std::int64_t>(result_.rounds) * pack_.common().ticksPerTurn;
        state.turn = ++result_.rounds;
        if (isActive) {
            playActiveRound(seed, observer);
        } else {
            playRound(deriveSeed(seed, static_cast<std::uint64_t>(state.turn)), observer);
        }
    }
    result_.winner = winner_.value_or(Winner::Nobody);
    result_.hash = hash_.value();
    return result_;
}

void Battle::playRound(std::uint64_t seed, BattleObserver& observer) {
    order_.beginRound(referee_.situation(), deriveSeed(seed, kNobody));
    while (!winner_) {
        const UnitId unit = order_.next(referee_.situation());
        if (unit == kNobody) return;
        takeTurn(unit, deriveSeed(seed, unit), observer);
    }
}

// In active time a round is only a length of time, after which the turn number goes up.
void Battle::playActiveRound(std::uint64_t seed, BattleObserver& observer) {
    Situation& state = referee_.situation();
    const std::int64_t end = state.tick + pack_.common().ticksPerTurn;
    while (!winner_) {
        if (const UnitId unit = gauges_.takeDue(state); unit != kNobody) {
            const auto turns = static_cast<std::uint64_t>(state.find(unit)->memory.turnsTaken);
            takeTurn(unit, deriveSeed(deriveSeed(seed, unit), turns), observer);
            continue;
        }
        if (state.tick == end) return;
        referee_.passTicks(gauges_.fill(state, static_cast<int>(end - state.tick)));
        if (!referee_.events().empty()) observer.happened(state, referee_.events());
    }
}

void Battle::takeTurn(UnitId unit, std::uint64_t seed, BattleObserver& observer) {
    referee_.startTurn(unit, deriveSeed(seed, 0));
    Situation& state = referee_.situation();
    if (!referee_.events().empty()) observer.happened(state, referee_.events());
    for (std::uint64_t action = 1; !isOver(state.turn - 1) && referee_.isTurnOpen(); ++action) {
        runScript(observer);
        if (!referee_.isTurnOpen()) continue;

        DecisionRecord* record = observer.wantsRecords() ? &record_ : nullptr;
        const Decision decision =
            brain_.decide(state, state.find(unit)->mind, deriveSeed(seed, action), record);
        ++result_.decisions;
        result_.optionsScored += decision.optionCount;
        hash_.add(unit).add(decision.option).addNumber(decision.score);
        observer.decided(state, decision, record);

        const bool isDone = referee_.perform(unit, decision.intent) == Refusal::None;
        if (isDone) commit(state, decision, referee_.isTurnOpen());
        observer.resolved(state, referee_.events());
        if (!isDone) return;
    }
}

void Battle::runScript(BattleObserver& observer) {
    const auto play = [&](std::span<const Cue> cues) {
        if (cues.empty() || !referee_.isTurnOpen()) return false;
        referee_.carryOut(cues);
        observer.happened(situation(), referee_.events());
        return true;
    };
    const auto playBeats = [&] {
        while (play(script_.nextBeat(situation()))) continue;
    };
    playBeats();
    if (play(script_.duePhases(situation()))) playBeats();
}

bool Battle::isOver(int roundsOver) {
    if (!winner_) winner_ = winnerOf(pack_, situation(), roundsOver);
    return winner_.has_value();
}

}  // namespace foe
