// The part of a game's battle that keeps its state.

#include "capi/game_battle.h"

#include "assets/table.h"
#include "assets/tactics_compiler.h"
#include "assets/validate.h"
#include "assets/value_io.h"
#include "base/json.h"
#include "base/limits.h"
#include "capi/events.h"
#include "trace/situation_document.h"

namespace foe::capi {

GameBattle::GameBattle(std::shared_ptr<Runtime> runtime, Setup setup, Situation opening,
                       const std::string& name, bool isRefereed, std::optional<BatchSlip> slip)
    : runtime_(std::move(runtime)),
      setup_(std::move(setup)),
      kit_(std::make_unique<Kit>(pack(), setup_.callbacks)),
      tripwires_(std::in_place, pack(), setup_.breakpoints),
      id_(slip && !slip->job->order.isRecorded
              ? 0
              : runtime_->recorder.beginBattle(opening.battleSeed, name)),
      batch_(slip ? std::make_unique<BatchBattle>(*runtime_, std::move(*slip), kit_->battle.brain())
                  : nullptr),
      isRefereed_(isRefereed),
      state_(std::move(opening)) {
    kit_->battle.crowd().overrideIntelligence(setup_.intelligence);
    if (isInAction() && !isRefereed_) kit_->battle.crowd().begin(state_, state_.arena != kNoIndex);
}

GameBattle::~GameBattle() {
    runtime_->recorder.endBattle(id_, std::nullopt);
}

bool GameBattle::enter(Call& call, bool keepsView) {
    if (isInCall_) return call.fail(FOE_WRONG_STATE, "A callback may only read its view.");
    if (!keepsView) {
        hasOptions_ = false;
        if (!isThinking_ && !batch_ && !runtime_->controls.isLatest(setup_)) takeSetup();
        if (view_) view();
    }
    return isInCall_ = true;
}

void GameBattle::takeSetup() {
    Setup latest = runtime_->controls.setup();
    // A decision that the referee has yet to accept names an ability by its index in this pack.
    const auto awaited = extras_.find(hasBegun_ ? kit_->battle.awaited() : kNobody);
    if (latest.pack != setup_.pack && awaited != extras_.end() && awaited->second.pending) return;
    // So do events and commands that the game has yet to be given.
    if (latest.pack != setup_.pack && !(unread_.commands.empty() && unread_.items.empty())) return;

    Result<Situation> carried = Carrier(pack(), *latest.pack).carry(state());
    const auto isSound = [&](const Combatant& one) {
        const bool isPlaced = !hasBegun_ || !isOnMap(carried->mode) ||
                              latest.pack->terrain(carried->arena).contains(one.position);
        return isPlaced && !unitFault(*latest.pack, one);
    };
    if (!carried || !std::ranges::all_of(carried->units, isSound)) {
        latest.pack = setup_.pack;
        carried = state();
    }
    if (latest.pack != setup_.pack || latest.callbacks != setup_.callbacks) {
        auto kit = std::make_unique<Kit>(*latest.pack, latest.callbacks);
        if (hasBegun_) {
            kit->battle.takeOver(kit_->battle, std::move(*carried));
        } else {
            state_ = std::move(*carried);
            if (isInAction() && !isRefereed_)
                kit->battle.crowd().takeOver(kit_->battle.crowd(), state_);
        }
        kit_ = std::move(kit);
    }
    tripwires_.emplace(*latest.pack, latest.breakpoints);
    setup_ = std::move(latest);
    kit_->battle.crowd().overrideIntelligence(setup_.intelligence);
}

Combatant* GameBattle::unit(Call& call, UnitId id) {
    Combatant* found = state().find(id);
    if (found == nullptr)
        call.fail(FOE_BAD_ARGUMENT, "The battle has no unit " + std::to_string(id) + ".");
    return call.isOk() ? found : nullptr;
}

bool GameBattle::isRunByGame(Call& call) const {
    return isRefereed_ ? call.fail(FOE_WRONG_STATE, "The referee does that itself in this battle.")
                       : call.isOk();
}

bool GameBattle::isRefereed(Call& call) const {
    return isRefereed_
               ? call.isOk()
               : call.fail(FOE_WRONG_STATE, "This battle has no referee. See foe_referee_create.");
}

const foe_view& GameBattle::view() {
    Brain& brain = kit_->battle.brain();
    if (!hasOptions_) return view_.emplace(foe_view{{pack(), state(), state().actor}});
    return view_.emplace(
        foe_view{{pack(), state(), asked_.actor, brain.candidates(), &brain.list()}});
}

void GameBattle::setUnits(Call& call, const foe_array& units) {
    if ((hasBegun_ && !isRunByGame(call)) ||
        !call.check(units.count <= limits::kUnits, "A battle is limited to 1024 units."))
        return;
    if (incoming_.size() < units.count) incoming_.resize(units.count);
    std::size_t total = state_.units.size();
    ids_.clear();
    call.forEach<foe_unit>(units, "units", [&](const foe_unit& given, std::uint32_t position) {
        kit_->units.read(call, given, incoming_[position].first);
        if (batch_ && call.isOk()) batch_->stage(incoming_[position].first);
        incoming_[position].second = symbolOf(textOf(given.profile));
        total += state_.find(given.id) == nullptr ? 1 : 0;
        ids_.push_back(given.id);
    });
    std::ranges::sort(ids_);
    if (!call.check(std::ranges::adjacent_find(ids_) == ids_.end(),
                    "Two of the units have one id.") ||
        !call.check(total <= limits::kUnits, "A battle is limited to 1024 units."))
        return;
    for (auto& [given, profile] : std::span(incoming_).first(units.count)) place(given, profile);
    const auto actor = extras_.find(turnOf_);
    if (actor != extras_.end() && actor->second.pick == Extra::Pick::Fresh)
        actor->second.pick = Extra::Pick::Stale;
    if (!isInAction() || isRefereed_) return;
    kit_->battle.crowd().takeStock();
    takeNews();
}

void GameBattle::place(Combatant& given, Symbol profile) {
    const Symbol before = std::exchange(extras_[given.id].profile, profile);
    Combatant* old = state_.find(given.id);
    if (old == nullptr) {
        state_.units.push_back(given);
        return;
    }
    const Index named = given.mind.profile;
    given.memory = old->memory;
    given.progress = old->progress;
    given.progress.lowestHp = std::min(given.hp, old->progress.lowestHp.value_or(given.hp));
    // Until a phase or a swap has given it a profile, it follows its asset and the game.
    if (old->progress.profile != kNoIndex) {
        given.mind.profile = old->mind.profile;
        if (before != profile) swapProfile(pack(), given, named);
    }
    *old = given;
}

void GameBattle::removeUnit(Call& call, UnitId id) {
    if (unit(call, id) == nullptr) return;
    if (hasBegun_ && isInAction()) {
        if (!state().find(id)->fled) kit_->battle.despawn(id, *this);
        return;
    }
    if (hasBegun_ && !isRunByGame(call)) return;
    std::erase_if(state_.units, [&](const Combatant& one) { return one.id == id; });
    std::erase_if(state_.pacts,
                  [&](const Pact& pact) { return pact.first == id || pact.second == id; });
    extras_.erase(id);
    if (!isInAction() || isRefereed_) return;
    kit_->battle.crowd().takeStock();
    takeNews();
}

void GameBattle::advancePhases(Call& call, UnitId id) {
    if (!isRunByGame(call) || unit(call, id) == nullptr) return;
    state_.actor = id;
    cues_.pack = setup_.pack;
    cues_.items.clear();
    const auto play = [&](std::span<const Cue> cues) {
        for (const Cue& cue : cues) commit(pack(), state_, cues_.items.emplace_back(cue));
        return !cues.empty();
    };
    const auto playBeats = [&] {
        while (play(kit_->script.nextBeat(state_))) continue;
    };
    playBeats();
    if (play(kit_->script.duePhases(state_))) playBeats();
    state_.find(id)->progress.lowestHp.reset();
    reported_.clear();
    for (const Cue& cue : cues_.items) {
        if (const std::optional<Event> event = eventOf(cue)) reported_.push_back(*event);
    }
    recordEvents(reported_);
}

const GameBattle::KeptCondition* GameBattle::compile(Call& call, std::string_view text) {
    constexpr std::size_t kMostKept = 256;
    auto& kept = kit_->conditions;
    if (const auto found = kept.find(text); found != kept.end()) return &found->second;

    const std::size_t start = text.find_first_not_of(" \t\r\n");
    const bool isJson =
        start != std::string_view::npos && (text[start] == '{' || text[start] == '[');
    Value formula =
        Value::object({{"kind", "formula"}, {"who", "target"}, {"formula", std::string(text)}});
    Result<Value> given = std::move(formula);
    if (isJson) given = parseJson(text);
    static const Type type = conditionListTable();
    std::vector<Condition> list;
    Problems problems = given.problems();
    if (given && !given->isList()) *given = Value::list({*given});
    if (given) readValue(type, *given, &list, "", problems);
    if (problems.empty()) problems = Validator(pack().assets()).check(type, &list);
    if (!problems.empty()) {
        call.fail(FOE_BAD_DATA, isJson ? describe(problems) : problems.front().message);
        return nullptr;
    }
    if (kept.size() == kMostKept) kept.clear();
    KeptCondition& made = kept[std::string(text)] = {std::move(list)};
    const RuleCompiler formulas(pack());
    std::vector<NamedScene> none;
    made.compiled = TacticsCompiler(pack(), formulas, none).conditions(made.list);
    made.isFormula = !isJson;
    return &made;
}

bool GameBattle::holds(Call& call, UnitId id, UnitId target, std::string_view condition) {
    const Combatant* self = unit(call, id);
    const Combatant* aimed = target != kNobody ? unit(call, target) : nullptr;
    const KeptCondition* kept = call.isOk() ? compile(call, condition) : nullptr;
    if (kept == nullptr) return false;
    Viewpoint view = Viewpoint::of(state(), *self);
    view.target = aimed == nullptr && kept->isFormula ? self : aimed;
    kit_->judge.oracle().begin();
    return kit_->judge.allHold(kept->compiled, view);
}

void GameBattle::end(Winner winner) {
    if (winner_) return;
    winner_ = winner;
    totals_.winner = winner;
    totals_.rounds = state().turn;
    totals_.hash = hash_.value();
    if (id_ != 0) runtime_->recorder.endBattle(id_, hasBegun_ ? kit_->battle.result() : totals_);
    if (batch_) batch_->ended(state(), totals_, id_);
}

}  // namespace foe::capi
