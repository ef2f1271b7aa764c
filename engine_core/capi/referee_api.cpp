// Refereed battles: their part of a game's battle, and their functions.

#include "battle/staging.h"
#include "brain/labels.h"
#include "capi/events.h"
#include "capi/game_battle.h"
#include "capi/option_reader.h"
#include "options/action_options.h"
#include "options/movement.h"

namespace foe::capi {

void GameBattle::resolved(const Situation& after, std::span<const Event> events) {
    inbox().items.insert(inbox().items.end(), events.begin(), events.end());
    recordResult(extras_[after.actor], events);
}

void GameBattle::happened(const Situation& /*after*/, std::span<const Event> events) {
    inbox().items.insert(inbox().items.end(), events.begin(), events.end());
    recordEvents(events);
}

void GameBattle::beginNews() {
    if (!isInAction()) handOver();
}

void GameBattle::handOver() {
    std::swap(events_, unread_);
    events_.pack = setup_.pack;
    unread_.items.clear();
    unread_.commands.clear();
}

bool GameBattle::waitsFor(const Combatant& unit) const {
    const auto extra = extras_.find(unit.id);
    const Battle& battle = kit_->battle;
    if (isWorld() && battle.realTime().isGames(*battle.crowd().find(unit.id))) return true;
    return claimants_.contains(unit.side) || !runtime_->isHost ||
           (extra != extras_.end() && extra->second.isGames);
}

void GameBattle::claim(Call& call, std::uint32_t side, const char* claimant, bool releases) {
    if (!isRefereed(call) || !call.isIn(side, 0, UINT8_MAX, "The side") ||
        !call.check(!textOf(claimant).empty(), "Name the claimant, as in \"player\"."))
        return;
    const auto held = claimants_.try_emplace(side, claimant).first;
    if (held->second != claimant) {
        call.fail(FOE_REFUSED, "Side " + std::to_string(side) + " is claimed by " +
                                   inQuotes(held->second) + ".");
    } else if (releases) {
        claimants_.erase(held);
    }
    applyClaims();
}

foe_turn GameBattle::nextTurn(Call& call) {
    if (!isRefereed(call)) return {};
    beginNews();
    return runOn(call);
}

foe_turn GameBattle::step(Call& call) {
    if (!isRefereed(call)) return {};
    const Combatant* actor = hasBegun_ ? state().find(kit_->battle.awaited()) : nullptr;
    const bool plays = actor != nullptr && !waitsFor(*actor) && !runtime_->controls.isPaused();
    foe_choice choice{sizeof choice};
    if (plays && !extras_[actor->id].pending) decide(call, {.unit = actor->id}, false, &choice);
    if (!call.isOk()) return {};
    beginNews();
    if (plays) acceptPending(actor->id);
    return runOn(call);
}

bool GameBattle::begin(Call& call) {
    if (hasBegun_) return call.isOk();
    const auto first = std::ranges::find_if(state_.units, &Combatant::standing);
    state_.actor = first != state_.units.end() ? first->id : kNobody;
    if (const auto fault = situationFault(pack(), state_))
        return call.fail(FOE_BAD_ARGUMENT, *fault);
    kit_->battle.begin(state_, state_.battleSeed);
    hasBegun_ = true;
    applyClaims();
    return call.isOk();
}

foe_turn GameBattle::runOn(Call& call) {
    Battle& battle = kit_->battle;
    if (isWorld()) call.fail(FOE_WRONG_STATE, "A world has no turns. See foe_tick.");
    if (!begin(call)) return {};
    const UnitId awaited = battle.next(*this);
    if (isInAction()) handOver();
    const BattleResult result = battle.result();
    foe_turn turn{.unit = awaited, .round = state().turn, .hash = result.hash};
    if (const Combatant* actor = state().find(awaited)) {
        turn.side = actor->side;
        turn.is_claimed = waitsFor(*actor) ? 1 : 0;
        turn.actions_left = state().allowance.actions;
        turn.movement_left = isInAction()            ? strideOf(pack(), *actor)
                             : isOnMap(state().mode) ? movementLeft(state(), *actor)
                                                     : 0;
        return turn;
    }
    end(result.winner);
    turn.winner = toC(result.winner);
    return turn;
}

void GameBattle::accept(Call& call) {
    if (!isRefereed(call)) return;
    const auto extra = extras_.find(hasBegun_ ? kit_->battle.awaited() : kNobody);
    if (extra == extras_.end() || !extra->second.pending) {
        call.fail(FOE_WRONG_STATE, "No decision awaits the referee. See foe_decide.");
        return;
    }
    beginNews();
    acceptPending(extra->first);
}

bool GameBattle::acceptPending(UnitId id) {
    isThinking_ = false;
    const Decision decision = *extras_[id].pending;
    if (kit_->battle.accept(id, decision, *this) != Refusal::None) return false;
    inbox().commands.emplace_back(id, decision.intent);
    return true;
}

void GameBattle::choose(Call& call, std::uint32_t option) {
    if (!isRefereed(call)) return;
    if (!hasOptions_) {
        call.fail(FOE_WRONG_STATE, "The view has no options. Call foe_best_action just before.");
        return;
    }
    const std::span<const Candidate> options = kit_->battle.brain().candidates();
    if (call.isBelow(option, options.size(), "option"))
        obey(call, asked_.actor, Intent(options[option].option.intent), false);
    hasOptions_ = !call.isOk();
}

void GameBattle::command(Call& call, const foe_command& command, bool onlyChecks) {
    const Combatant* actor = isRefereed(call) ? unit(call, command.unit) : nullptr;
    if (actor == nullptr || (command.target != kNobody && unit(call, command.target) == nullptr))
        return;
    Intent intent{.kind = actionKindOf(call, command.kind),
                  .target = command.target,
                  .position = actor->position};
    if (intent.usesAbility())
        intent.index =
            call.indexOf(pack(), intent.kind == ActionKind::Item ? Domain::Item : Domain::Ability,
                         command.action);
    intent.action = actionSymbol(intent.kind, textOf(command.action));
    if ((command.flags & FOE_HAS_POSITION) != 0) intent.position = fromC(command.position);
    if ((command.flags & FOE_HAS_AIM) != 0) intent.aim = fromC(command.aim);
    for (const Vec3& place : {intent.position, intent.aim.value_or(Vec3{})})
        call.isIn(distanceBetween({}, place), 0, 1e9, "A place's distance from the origin");
    if (call.isOk()) obey(call, command.unit, intent, onlyChecks);
}

void GameBattle::obey(Call& call, UnitId id, const Intent& intent, bool onlyChecks) {
    Battle& battle = kit_->battle;
    if (isInAction() && !begin(call)) return;
    const Refusal refusal = hasBegun_ ? battle.check(id, intent) : Refusal::NotItsTurn;
    // Asking is how a unit that the game drives joins the queue.
    if (refusal == Refusal::NoToken && !onlyChecks) battle.command(id, intent, *this);
    if (refusal != Refusal::None) {
        call.fail(FOE_REFUSED, "The command is refused: " +
                                   refusalText(pack(), *state().find(id), intent, refusal) + ".");
    } else if (!onlyChecks) {
        isThinking_ = false;
        beginNews();
        extras_[id].pending.reset();
        inbox().commands.emplace_back(id, intent);
        battle.command(id, intent, *this);
    }
}

}  // namespace foe::capi

using namespace foe;
using namespace foe::capi;

foe_status foe_referee_create(foe_runtime* runtime, const foe_referee_def* def, foe_battle** battle,
                              foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(static_cast<void*>(battle), "The place for the battle")) *battle = nullptr;
        const foe_referee_def given = call.read(def, "the definition");
        if (!call.has(runtime, "The runtime")) return;
        Setup setup = runtime->shared->controls.setup();
        const Pack& pack = *setup.pack;
        const Index source = call.indexOf(pack, Domain::Encounter, given.encounter);
        if (!call.isOk()) return;
        const AssetKey key{AssetKind::Encounter, pack.ids(Domain::Encounter)[source]};
        Encounter encounter = pack.assets().encounters.at(key.id);
        encounter.mode = call.modeOf(given.mode).value_or(encounter.mode);
        if (given.arena != nullptr && std::exchange(encounter.arena, given.arena) != given.arena)
            encounter.area.clear();
        if (given.area != nullptr) encounter.area = given.area;

        const BattleIntelligence enemies = settleIntelligence(call, pack, given, encounter);
        if (!call.isOk()) return;
        Result<Situation> opening = stage(pack, encounter, source);
        if (!opening) {
            call.fail(FOE_BAD_ARGUMENT, opening.problems());
            return;
        }
        opening->battleSeed = given.seed;
        opening->intelligenceSource = enemies.source;
        const std::string name = displayName(pack.assets(), key);
        *battle =
            new foe_battle(runtime->shared, std::move(setup), std::move(*opening), name, true);
    });
}

foe_status foe_referee_next(foe_battle* battle, foe_turn* turn, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (!call.fits(turn, "the turn")) return;
        const foe_turn next = fight.nextTurn(call);
        if (call.isOk()) Call::write(turn, next);
    });
}

foe_status foe_referee_step(foe_battle* battle, foe_turn* turn, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (!call.fits(turn, "the turn")) return;
        const foe_turn next = fight.step(call);
        if (call.isOk()) Call::write(turn, next);
    });
}

foe_status foe_claim_side(foe_battle* battle, uint32_t side, const char* claimant,
                          foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        fight.claim(call, side, claimant, false);
    });
}

foe_status foe_release_side(foe_battle* battle, uint32_t side, const char* claimant,
                            foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        fight.claim(call, side, claimant, true);
    });
}

foe_status foe_referee_choose(foe_battle* battle, foe_index option, foe_error* error) {
    return onBattle(
        battle, error, [&](Call& call, GameBattle& fight) { fight.choose(call, option); }, true);
}

foe_status foe_referee_accept(foe_battle* battle, foe_error* error) {
    return onBattle(battle, error, [](Call& call, GameBattle& fight) { fight.accept(call); });
}

foe_status foe_referee_command(foe_battle* battle, const foe_command* command, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        fight.command(call, call.read(command, "the command"), false);
    });
}

foe_status foe_referee_check(foe_battle* battle, const foe_command* command, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        fight.command(call, call.read(command, "the command"), true);
    });
}

uint32_t foe_event_count(const foe_battle* battle) {
    return isLive(battle) ? static_cast<uint32_t>(battle->events().items.size()) : 0;
}

foe_status foe_get_event(const foe_battle* battle, uint32_t position, foe_event* event,
                         foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(battle, "The battle") && call.fits(event, "the event") &&
            call.isBelow(position, battle->events().items.size(), "event"))
            Call::write(event, toC(*battle->events().pack, battle->events().items[position]));
    });
}

uint32_t foe_command_count(const foe_battle* battle) {
    return isLive(battle) ? static_cast<uint32_t>(battle->events().commands.size()) : 0;
}

foe_status foe_get_command(const foe_battle* battle, foe_index position, foe_command* command,
                           foe_error* error) {
    return run(error, [&](Call& call) {
        if (!call.has(battle, "The battle") || !call.fits(command, "the command") ||
            !call.isBelow(position, battle->events().commands.size(), "command"))
            return;
        const auto& [unit, intent] = battle->events().commands[position];
        Call::write(command,
                    {.unit = unit,
                     .kind = toC(intent.kind),
                     .target = intent.target,
                     .action = actionId(*battle->events().pack, intent, nullptr).c_str(),
                     .flags = FOE_HAS_POSITION | (intent.aim ? std::uint32_t{FOE_HAS_AIM} : 0U),
                     .position = toC(intent.position),
                     .aim = toC(intent.aim.value_or(Vec3{}))});
    });
}
