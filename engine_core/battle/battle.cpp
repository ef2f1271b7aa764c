#include "battle/battle.h"

#include "battle/objective.h"

namespace foe {

BattleResult Battle::play(const Situation& opening, std::uint64_t seed, BattleObserver& observer) {
    begin(opening, seed);
    return finish(observer);
}

void Battle::begin(const Situation& opening, std::uint64_t seed) {
    referee_.begin(opening, seed);
    clock_ = {.seed = seed};
    if (opening.mode == Mode::Atb) gauges_.begin(referee_.situation(), seed);
}

void Battle::takeOver(const Battle& other, Situation carried) {
    referee_.takeOver(other.referee_, std::move(carried));
    order_.takeOver(other.order_);
    gauges_.takeOver(other.gauges_);
    clock_ = other.clock_;
}

BattleResult Battle::finish(BattleObserver& observer) {
    while (next(observer) != kNobody) think(observer);
    return result();
}

BattleResult Battle::result() const {
    BattleResult result = clock_.result;
    result.winner = clock_.winner.value_or(Winner::Nobody);
    result.hash = clock_.hash.value();
    return result;
}

UnitId Battle::next(BattleObserver& observer) {
    while (!clock_.isAwaiting) {
        if (clock_.isInTurn && !isOver(situation().turn - 1) && referee_.isTurnOpen()) {
            ++clock_.action;
            runScript(observer);
            clock_.isAwaiting = referee_.isTurnOpen();
            continue;
        }
        clock_.isInTurn = clock_.isInRound && !clock_.winner && beginTurn(observer);
        if (clock_.isInTurn) continue;
        clock_.isInRound = beginRound();
        if (!clock_.isInRound) return kNobody;
    }
    return situation().actor;
}

bool Battle::beginRound() {
    Situation& state = referee_.situation();
    int& rounds = clock_.result.rounds;
    if (isOver(rounds) || rounds >= std::max(pack_.ruleset().maxRounds, state.surviveRounds))
        return false;
    state.tick = static_cast<std::int64_t>(rounds) * pack_.common().ticksPerTurn;
    state.turn = ++rounds;
    if (state.mode == Mode::Atb) return true;
    clock_.roundSeed = deriveSeed(clock_.seed, static_cast<std::uint64_t>(state.turn));
    order_.beginRound(state, deriveSeed(clock_.roundSeed, kNobody));
    return true;
}

// Each turn has a random stream of its own. Two runs that differ in one decision therefore still
// share the dice of every other turn, which sharpens comparisons.
bool Battle::beginTurn(BattleObserver& observer) {
    Situation& state = referee_.situation();
    const bool isActive = state.mode == Mode::Atb;
    const UnitId unit = isActive ? nextInActiveTime(observer) : order_.next(state);
    if (unit == kNobody) return false;
    clock_.turnSeed = deriveSeed(isActive ? clock_.seed : clock_.roundSeed, unit);
    if (isActive) {
        const auto turns = static_cast<std::uint64_t>(state.find(unit)->memory.turnsTaken);
        clock_.turnSeed = deriveSeed(clock_.turnSeed, turns);
    }
    clock_.action = 0;
    referee_.startTurn(unit, deriveSeed(clock_.turnSeed, 0));
    if (!referee_.events().empty()) observer.happened(state, referee_.events());
    return true;
}

// In active time a round is only a length of time, after which the turn number goes up.
UnitId Battle::nextInActiveTime(BattleObserver& observer) {
    Situation& state = referee_.situation();
    const std::int64_t end = static_cast<std::int64_t>(state.turn) * pack_.common().ticksPerTurn;
    while (true) {
        const UnitId unit = gauges_.takeDue(state);
        if (unit != kNobody || state.tick >= end) return unit;
        referee_.passTicks(gauges_.fill(state, static_cast<int>(end - state.tick)));
        if (!referee_.events().empty()) observer.happened(state, referee_.events());
    }
}

void Battle::think(BattleObserver& observer, const std::vector<Answer>* answers) {
    const Situation& state = situation();
    DecisionRecord* record = observer.wantsRecords() ? &record_ : nullptr;
    const Decision decision =
        brain_.decide(state, state.find(state.actor)->mind, decisionSeed(), record, {answers});
    observer.decided(state, decision, record);
    accept(decision, observer);
}

Refusal Battle::accept(const Decision& decision, BattleObserver& observer) {
    Situation& state = referee_.situation();
    ++clock_.result.decisions;
    clock_.result.optionsScored += decision.optionCount;
    clock_.hash.add(state.actor).add(decision.option).addNumber(decision.score);
    const Refusal refusal = referee_.perform(state.actor, decision.intent);
    clock_.isAwaiting = false;
    clock_.isInTurn = refusal == Refusal::None;
    if (clock_.isInTurn) commit(state, decision, referee_.isTurnOpen());
    observer.resolved(state, referee_.events());
    return refusal;
}

Refusal Battle::command(const Intent& intent, BattleObserver& observer) {
    Situation& state = referee_.situation();
    const Refusal refusal = referee_.perform(state.actor, intent);
    if (refusal != Refusal::None) return refusal;
    clock_.isAwaiting = false;
    Memory& memory = state.find(state.actor)->memory;
    if (!referee_.isTurnOpen()) ++memory.turnsTaken;
    // Its foes read this when they protect an ally.
    const Combatant* target = state.find(intent.target);
    if (target != nullptr && target->side != state.find(state.actor)->side)
        memory.lastTarget = target->id;
    observer.happened(state, referee_.events());
    return refusal;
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
    if (!clock_.winner) clock_.winner = winnerOf(pack_, situation(), roundsOver);
    return clock_.winner.has_value();
}

}  // namespace foe
