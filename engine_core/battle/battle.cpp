#include "battle/battle.h"

#include "battle/objective.h"
#include "realtime/glimpse.h"
#include "world/world.h"

namespace foe {

Battle::Battle(const Pack& pack, const CallbacksPtr& callbacks)
    : pack_(pack),
      callbacks_(callbacks),
      brain_(pack, callbacks),
      script_(pack, callbacks),
      referee_(pack),
      order_(pack),
      gauges_(pack),
      crowd_(pack),
      realTime_(pack, referee_, crowd_) {}

Battle::~Battle() = default;

BattleResult Battle::play(const Situation& opening, std::uint64_t seed, BattleObserver& observer) {
    begin(opening, seed);
    return finish(observer);
}

void Battle::begin(const Situation& opening, std::uint64_t seed) {
    referee_.begin(opening, seed);
    clock_ = {.seed = seed};
    if (opening.mode == Mode::Atb) gauges_.begin(referee_.situation(), seed);
    if (isInAction()) realTime_.begin();
    world_.reset();
}

void Battle::beginWorld(const Situation& opening, Population population) {
    begin(opening, opening.battleSeed);
    // Until now the crowd has taken it for a battle, in which all go for their nearest foes.
    crowd_.news().clear();
    populate(std::move(population));
    crowd_.settle();
}

void Battle::populate(Population population) {
    world_ = std::make_unique<World>(pack_, callbacks_, referee_, crowd_, realTime_);
    world_->begin(std::move(population));
}

void Battle::takeOver(const Battle& other, Situation carried) {
    referee_.takeOver(other.referee_, std::move(carried));
    order_.takeOver(other.order_);
    gauges_.takeOver(other.gauges_);
    if (isInAction()) realTime_.takeOver(other.realTime_);
    clock_ = other.clock_;
    if (other.world_) populate(other.world_->population());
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

UnitId Battle::next(BattleObserver& observer, Tick until) {
    if (isInAction()) return nextInRealTime(observer, until);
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

UnitId Battle::nextInRealTime(BattleObserver& observer, Tick until) {
    while (!clock_.isAwaiting) {
        if (clock_.isTickClosed) {
            if (clock_.winner || situation().tick >= until) return kNobody;
            realTime_.tick();
            if (world_) world_->pass();
            clock_.isTickClosed = false;
            clock_.result.rounds = situation().turn;
        }
        const std::optional<std::size_t> thinker = realTime_.nextThinker();
        if (!thinker) {
            closeTick(observer);
            continue;
        }
        const Agent& agent = crowd_.agent(*thinker);
        // An agent goes through no phases while it is out of a fight.
        if (agent.modules.isOfAWorld && agent.target == kNobody && !agent.modules.thinks) continue;
        referee_.situation().actor = agent.id;
        runScript(observer);
        spreadNews(observer);
        clock_.isAwaiting = realTime_.isFree(*thinker) && !realTime_.isGames(*thinker) &&
                            crowd_.agent(*thinker).modules.thinks;
    }
    return situation().actor;
}

void Battle::closeTick(BattleObserver& observer) {
    const Situation& state = situation();
    const auto roundsOver = static_cast<int>(state.tick / pack_.common().ticksPerTurn);
    clock_.isTickClosed = true;
    if (!world_) {
        clock_.winner = winnerOf(pack_, state, roundsOver,
                                 crowd_.director().left(crowd_.pressure().director) > 0);
        if (!clock_.winner &&
            roundsOver >= std::max(pack_.ruleset().maxRounds, state.surviveRounds))
            clock_.winner = Winner::Nobody;
    }
    crowd_.settle();
    spreadNews(observer);
    if (state.tick % kGlimpseTicks == 0 || clock_.winner) observer.glimpsed(crowd_);
}

void Battle::spreadNews(BattleObserver& observer) {
    if (crowd_.news().empty()) return;
    observer.happened(crowd_.situation(), crowd_.news());
    crowd_.news().clear();
}

void Battle::despawn(UnitId unit, BattleObserver& observer) {
    realTime_.despawn(*crowd_.find(unit));
    if (unit == awaited()) clock_.isAwaiting = false;
    spreadNews(observer);
}

void Battle::interrupt(UnitId unit, BattleObserver& observer) {
    realTime_.interrupt(*crowd_.find(unit), kNobody);
    if (unit == awaited()) clock_.isAwaiting = false;
    spreadNews(observer);
}

std::uint64_t Battle::decisionSeed() const {
    return isInAction() ? realTime_.seedOf(*crowd_.find(situation().actor))
                        : deriveSeed(clock_.turnSeed, clock_.action);
}

void Battle::describe(UnitId unit, bool seesAll, Situation& into) {
    horizon_.describe(crowd_, *crowd_.find(unit), seesAll, into);
}

Refusal Battle::performInRealTime(UnitId unit, const Intent& intent) {
    if (unit == awaited()) clock_.isAwaiting = false;
    if (world_) world_->commanded(unit);
    return realTime_.perform(*crowd_.find(unit), intent);
}

Refusal Battle::acceptInRealTime(UnitId unit, const Decision& decision, BattleObserver& observer) {
    if (unit == awaited()) clock_.isAwaiting = false;
    if (world_) world_->commanded(unit);
    const bool isKept = world_ && world_->keepsPick(unit, decision);
    const Refusal refusal =
        isKept ? Refusal::NotItsTurn : realTime_.accept(*crowd_.find(unit), decision);
    Situation& state = referee_.situation();
    const UnitId actor = std::exchange(state.actor, unit);
    observer.resolved(state, crowd_.news());
    crowd_.news().clear();
    state.actor = actor;
    return refusal;
}

Refusal Battle::check(UnitId unit, const Intent& intent) {
    if (isInAction() && !isOver()) return realTime_.check(*crowd_.find(unit), intent);
    return awaited() == unit ? referee_.check(unit, intent) : Refusal::NotItsTurn;
}

void Battle::think(BattleObserver& observer, const std::vector<Answer>* answers) {
    if (isInAction()) describe(situation().actor, false, known_);
    const Situation& state = isInAction() ? known_ : situation();
    DecisionRecord* record = observer.wantsRecords() ? &record_ : nullptr;
    const Decision decision =
        brain_.decide(state, state.find(state.actor)->mind, decisionSeed(), record, {answers});
    observer.decided(state, decision, record);
    accept(state.actor, decision, observer);
}

Refusal Battle::accept(UnitId unit, const Decision& decision, BattleObserver& observer) {
    Situation& state = referee_.situation();
    ++clock_.result.decisions;
    clock_.result.optionsScored += decision.optionCount;
    clock_.hash.add(unit).add(decision.option).addNumber(decision.score);
    if (isInAction()) return acceptInRealTime(unit, decision, observer);
    const Refusal refusal = referee_.perform(unit, decision.intent);
    clock_.isAwaiting = false;
    clock_.isInTurn = refusal == Refusal::None;
    if (clock_.isInTurn) commit(state, decision, referee_.isTurnOpen());
    observer.resolved(state, referee_.events());
    return refusal;
}

Refusal Battle::command(UnitId unit, const Intent& intent, BattleObserver& observer) {
    Situation& state = referee_.situation();
    const Refusal refusal =
        isInAction() ? performInRealTime(unit, intent) : referee_.perform(unit, intent);
    if (refusal != Refusal::None) return refusal;
    Memory& memory = state.find(unit)->memory;
    // Its foes read this when they protect an ally.
    const Combatant* target = state.find(intent.target);
    if (target != nullptr && target->side != state.find(unit)->side) memory.lastTarget = target->id;
    if (isInAction()) {
        spreadNews(observer);
        return refusal;
    }
    clock_.isAwaiting = false;
    if (!referee_.isTurnOpen()) ++memory.turnsTaken;
    observer.happened(state, referee_.events());
    return refusal;
}

void Battle::runScript(BattleObserver& observer) {
    const auto play = [&](std::span<const Cue> cues) {
        if (cues.empty() || (!referee_.isTurnOpen() && !isInAction())) return false;
        referee_.carryOut(cues);
        if (isInAction()) {
            realTime_.hearReferee();
        } else {
            observer.happened(situation(), referee_.events());
        }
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
