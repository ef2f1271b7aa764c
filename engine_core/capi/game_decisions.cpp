// The part of a game's battle that decides, and records what came of it.

#include "capi/events.h"
#include "capi/game_battle.h"
#include "capi/option_reader.h"
#include "options/action_options.h"

namespace foe::capi {
namespace {

void hide(Situation& situation, UnitId id) {
    std::erase_if(situation.units, [&](const Combatant& one) { return one.id == id; });
    std::erase_if(situation.pacts,
                  [&](const Pact& pact) { return pact.first == id || pact.second == id; });
}

void overrideIntelligence(Situation& situation, double intelligence) {
    situation.intelligenceSource = IntelligenceSource::Override;
    for (Combatant& unit : situation.units) {
        if (unit.side != kPartySide) unit.mind.intelligence = intelligence;
    }
}

}  // namespace

bool GameBattle::prepare(Call& call, const foe_request& request, bool isReal) {
    if (unit(call, request.unit) == nullptr) return false;
    const bool isOwn = request.options.items != nullptr || request.options.count > 0;
    if (isInAction() && crowd(call) == nullptr) return false;
    const bool isAwaited = hasBegun_ && kit_->battle.awaited() == request.unit;
    if (isRefereed_ && isReal && !isAwaited && !(isInAction() && hasTurn(request.unit)))
        return call.fail(FOE_WRONG_STATE,
                         "The referee does not await this unit's command. See foe_referee_next.");
    if (!call.check(!isRefereed_ || !isOwn,
                    "A refereed battle takes no options of the game's own."))
        return false;

    isThinking_ = false;
    if (asked_.options) spareOptions_ = std::move(*asked_.options);
    if (isInAction()) {
        kit_->battle.describe(request.unit, isOwn, asked_);
    } else {
        asked_ = state();
        asked_.actor = request.unit;
        if (!isAwaited) asked_.allowance = {pack().ruleset().actionsPerTurn};
    }
    if ((request.flags & FOE_HAS_ACTIONS_LEFT) != 0)
        asked_.allowance.actions = request.actions_left;
    if ((request.flags & FOE_HAS_MOVEMENT_LEFT) != 0)
        asked_.allowance.movement = request.movement_left;
    if (isOwn) {
        readOptions(call, request.options, asked_.find(request.unit)->position,
                    asked_.options.emplace(std::move(spareOptions_)));
        // The units of outcomes are checked with the situation.
        for (const Option& option : asked_.options->options) {
            const UnitId target = option.intent.target;
            const bool isChecked = option.outcomes.count > 0 &&
                                   asked_.options->outcomes[option.outcomes.first].unit == target;
            if (target != kNobody && !isChecked) unit(call, target);
        }
    }
    call.forEach<UnitId>(request.hidden, "hidden", [&](UnitId id, std::uint32_t /*position*/) {
        if (call.check(id != request.unit, "A unit cannot be hidden from itself."))
            hide(asked_, id);
    });
    if (setup_.intelligence) overrideIntelligence(asked_, *setup_.intelligence);
    if (const auto fault = call.isOk() ? situationFault(pack(), asked_, ids_) : std::nullopt)
        call.fail(FOE_BAD_ARGUMENT, *fault);

    seed_ = isAwaited ? kit_->battle.decisionSeed()
                      : deriveSeed(deriveSeed(asked_.battleSeed, request.unit),
                                   extras_[request.unit].asked);
    if (request.seed != 0) seed_ = request.seed;
    return call.isOk();
}

void GameBattle::decide(Call& call, const foe_request& request, bool takesBest,
                        foe_choice* choice) {
    if (!prepare(call, request, !takesBest)) return;
    conclude(kit_->battle.brain().decide(asked_, asked_.find(asked_.actor)->mind, seed_, nullptr,
                                         {.takesBest = takesBest}),
             !takesBest, choice);
}

void GameBattle::beginDecision(Call& call, const foe_request& request) {
    if (!prepare(call, request, true)) return;
    kit_->battle.brain().begin(asked_, asked_.find(asked_.actor)->mind, seed_);
    isThinking_ = true;
}

bool GameBattle::think(Call& call, std::chrono::microseconds budget, foe_choice* choice) {
    if (!isThinking_)
        return call.fail(FOE_WRONG_STATE, "No decision is in hand. See foe_begin_decision.");
    Brain& brain = kit_->battle.brain();
    if (!brain.think(budget)) return false;
    isThinking_ = false;
    conclude(brain.finish(), true, choice);
    return true;
}

foe_choice GameBattle::choiceOf(const Option& option, double score) const {
    const Brain& brain = kit_->battle.brain();
    foe_choice made = toC({pack(), asked_, asked_.actor, {}, &brain.list()}, option, score);
    if (const UnitFacts* target = brain.survey().find(option.intent.target))
        made.threat = target->threat;
    return made;
}

void GameBattle::conclude(const Decision& decision, bool isReal, foe_choice* choice) {
    const Brain& brain = kit_->battle.brain();
    const Option nothing{.intent = decision.intent};
    const Option& option = brain.taken() ? brain.list().options[*brain.taken()] : nothing;
    foe_choice made = choiceOf(option, decision.score);
    made.chosen_by = static_cast<foe_chosen_by>(decision.chosenBy);
    made.is_best = decision.isBest ? 1 : 0;
    made.unanswered = static_cast<std::uint32_t>(brain.oracle().lacks().size());
    Call::write(choice, made);
    hasOptions_ = true;
    if (!isReal) return;

    Extra& extra = extras_[asked_.actor];
    const std::uint32_t phasesBefore =
        std::exchange(extra.phasesSeen, asked_.find(asked_.actor)->progress.entered);
    const bool isAwaited = batch_ || runtime_->controls.decided(
                                         tripwires_->hit(brain, asked_, decision, phasesBefore));
    ++extra.asked;
    extra.pending = decision;
    extra.isOfOwnOptions = asked_.options.has_value();
    extra.pick = Extra::Pick::None;
    extra.isHandedToGame = false;
    if (id_ != 0)
        extra.serial =
            runtime_->recorder.decided(setup_.pack, id_, asked_, seed_, brain, isAwaited);
    if (batch_ && !winner_) batch_->decided(asked_, decision);
    hash_.add(asked_.actor).add(decision.option).addNumber(decision.score);
    ++totals_.decisions;
    totals_.optionsScored += decision.optionCount;
}

void GameBattle::report(Call& call, const foe_result& result) {
    if (!isRunByGame(call) || unit(call, result.unit) == nullptr) return;
    Extra& extra = extras_[result.unit];
    if (!extra.pending) {
        call.fail(FOE_WRONG_STATE,
                  "Unit " + std::to_string(result.unit) + " has no decision that awaits a result.");
        return;
    }
    readEvents(call, pack(), result.events, reported_);
    if (!call.isOk()) return;
    if (result.refused != nullptr) {
        reported_.push_back(
            {.kind = EventKind::Refused, .unit = result.unit, .refusal = Refusal::ByGame});
    } else {
        state_.actor = result.unit;
        commit(state_, *extra.pending, result.turn_goes_on != 0 || isInAction());
        if (isInAction() && !extra.isOfOwnOptions) {
            Crowd& parts = kit_->battle.crowd();
            const std::optional<TokenKind> used = tokenOf(pack(), extra.pending->intent);
            parts.want(*parts.find(result.unit), extra.pending->wants, used);
            if (used && parts.telegraphOf(result.unit) == nullptr)
                parts.claim(*parts.find(result.unit), *used);
        }
    }
    if (result.unit == turnOf_ && result.turn_goes_on == 0) turnOf_ = kNobody;
    if (batch_) batch_->happened(state_, reported_, result.unit);
    recordResult(extra, reported_, textOf(result.refused));
    hearReported();
}

void GameBattle::skip(Call& call, UnitId id, std::string_view reason) {
    Combatant* skipped = isRunByGame(call) ? unit(call, id) : nullptr;
    if (skipped == nullptr) return;
    ++skipped->memory.turnsTaken;
    if (id == turnOf_) turnOf_ = kNobody;
    const Event event{EventKind::LostTurn, id};
    recordEvents({&event, 1}, reason);
}

void GameBattle::reportEvents(Call& call, const foe_array& events) {
    readEvents(call, pack(), events, reported_);
    if (!call.isOk()) return;
    recordEvents(reported_);
    hearReported();
}

void GameBattle::hearReported() {
    if (!isInAction() || isRefereed_) return;
    for (const Event& event : reported_) kit_->battle.crowd().hear(event);
    takeNews();
}

void GameBattle::recordEvents(std::span<const Event> events, std::string_view reason) {
    if (batch_) batch_->happened(state(), events, kNobody);
    writeEvents(events, reason);
}

void GameBattle::writeEvents(std::span<const Event> events, std::string_view reason) {
    if (events.empty() || id_ == 0 || !runtime_->recorder.isOn()) return;
    eventsFrame_.battle = id_;
    eventsFrame_.turn = state().turn;
    eventsFrame_.events.assign(events.begin(), events.end());
    eventsFrame_.reason = reason;
    runtime_->recorder.record(setup_.pack, eventsFrame_);
}

void GameBattle::recordResult(Extra& extra, std::span<const Event> events,
                              std::string_view reason) {
    extra.pending.reset();
    extra.isHandedToGame = false;
    // The brain did not choose that one, so the record has no decision for it.
    if (std::exchange(extra.pick, Extra::Pick::None) == Extra::Pick::ByNode)
        return writeEvents(events, reason);
    if (extra.serial == 0) return;
    resultFrame_.serial = extra.serial;
    resultFrame_.events.assign(events.begin(), events.end());
    resultFrame_.reason = reason;
    runtime_->recorder.record(setup_.pack, resultFrame_);
}

}  // namespace foe::capi
