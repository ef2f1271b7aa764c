#include "battle/turn_battle.h"

#include <algorithm>
#include <tuple>

namespace foe {

// Each round, and each turn within it, has a random stream of its own. Two runs that differ in one
// decision therefore still share the dice of every other turn, which sharpens comparisons.
BattleResult TurnBattle::play(const Situation& opening, std::uint64_t seed,
                              BattleObserver& observer) {
    referee_.begin(opening, seed);
    result_ = {};
    hash_ = {};
    Situation& state = referee_.situation();
    while (!winner() && result_.rounds < pack_.ruleset().maxRounds) {
        state.tick = static_cast<std::int64_t>(result_.rounds) * pack_.common().ticksPerTurn;
        state.turn = ++result_.rounds;
        const std::uint64_t roundSeed = deriveSeed(seed, static_cast<std::uint64_t>(state.turn));
        if (state.turn == 1 || pack_.ruleset().rerollInitiative) order_.clear();
        if (order_.size() < state.units.size()) rollInitiative(deriveSeed(roundSeed, kNobody));
        for (const Place& place : order_) {
            takeTurn(place.unit, deriveSeed(roundSeed, place.unit), observer);
            if (winner()) break;
        }
    }
    result_.winner = winner().value_or(Winner::Nobody);
    result_.hash = hash_.value();
    return result_;
}

void TurnBattle::rollInitiative(std::uint64_t seed) {
    for (const Combatant& unit : std::span(situation().units).subspan(order_.size())) {
        Random random(deriveSeed(seed, unit.id));
        stats_.measure(pack_, unit);
        const double initiative =
            pack_.common().initiative.roll(inputsFor(stats_, situation().turn), random);
        order_.push_back({initiative, random.next(), unit.id});
    }
    std::ranges::sort(order_, [](const Place& one, const Place& other) {
        return std::tie(other.initiative, one.coin, one.unit) <
               std::tie(one.initiative, other.coin, other.unit);
    });
}

void TurnBattle::takeTurn(UnitId unit, std::uint64_t seed, BattleObserver& observer) {
    const bool acts = referee_.startTurn(unit, deriveSeed(seed, 0));
    Situation& state = referee_.situation();
    if (!referee_.events().empty()) observer.happened(state, referee_.events());
    if (!acts) return;
    runScript(observer);
    if (!referee_.isTurnOpen()) return;

    DecisionRecord* record = observer.wantsRecords() ? &record_ : nullptr;
    const Decision decision =
        brain_.decide(state, state.find(unit)->mind, deriveSeed(seed, 1), record);
    ++result_.decisions;
    result_.optionsScored += decision.optionCount;
    hash_.add(unit).add(decision.option).addNumber(decision.score);
    observer.decided(state, decision, record);

    if (referee_.perform(unit, decision.intent) == Refusal::None) commit(state, decision);
    observer.resolved(state, referee_.events());
}

void TurnBattle::runScript(BattleObserver& observer) {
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

std::optional<Winner> TurnBattle::winner() const {
    bool party = false;
    bool enemies = false;
    for (const Combatant& unit : situation().units) {
        if (unit.standing()) (unit.side == kPartySide ? party : enemies) = true;
    }
    if (party && enemies) return std::nullopt;
    if (!party && !enemies) return Winner::Nobody;
    return party ? Winner::Party : Winner::Enemies;
}

}  // namespace foe
