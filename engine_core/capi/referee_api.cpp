// Refereed battles: their part of a game's battle, and their functions.

#include "battle/staging.h"
#include "brain/labels.h"
#include "capi/events.h"
#include "capi/game_battle.h"
#include "capi/option_reader.h"
#include "options/movement.h"
#include "options/repertoire.h"

namespace foe::capi {

void GameBattle::resolved(const Situation& after, std::span<const Event> events) {
    events_.items.insert(events_.items.end(), events.begin(), events.end());
    recordResult(extras_[after.actor], events);
}

void GameBattle::happened(const Situation& /*after*/, std::span<const Event> events) {
    events_.items.insert(events_.items.end(), events.begin(), events.end());
    recordEvents(events);
}

foe_turn GameBattle::nextTurn(Call& call) {
    if (!isRefereed(call)) return {};
    Battle& battle = kit_->battle;
    if (!hasBegun_) {
        const auto first = std::ranges::find_if(state_.units, &Combatant::standing);
        state_.actor = first != state_.units.end() ? first->id : kNobody;
        if (const auto fault = situationFault(pack(), state_)) {
            call.fail(FOE_BAD_ARGUMENT, *fault);
            return {};
        }
        battle.begin(state_, state_.battleSeed);
        hasBegun_ = true;
    }
    events_.pack = setup_.pack;
    events_.items.clear();
    const UnitId awaited = battle.next(*this);
    const BattleResult result = battle.result();
    foe_turn turn{.unit = awaited, .round = state().turn, .hash = result.hash};
    if (const Combatant* actor = state().find(awaited)) {
        turn.side = actor->side;
        turn.actions_left = state().allowance.actions;
        turn.movement_left = isOnMap(state().mode) ? movementLeft(state(), *actor) : 0;
        return turn;
    }
    end(result.winner);
    if (result.winner != Winner::Nobody)
        turn.winner = result.winner == Winner::Party ? FOE_WINNER_PARTY : FOE_WINNER_ENEMIES;
    return turn;
}

void GameBattle::accept(Call& call) {
    if (!isRefereed(call)) return;
    const auto extra = extras_.find(hasBegun_ ? kit_->battle.awaited() : kNobody);
    if (extra == extras_.end() || !extra->second.pending) {
        call.fail(FOE_WRONG_STATE, "No decision awaits the referee. See foe_decide.");
        return;
    }
    isThinking_ = false;
    events_.pack = setup_.pack;
    events_.items.clear();
    const Decision decision = *extra->second.pending;
    kit_->battle.accept(decision, *this);
}

void GameBattle::command(Call& call, const foe_command& command, bool onlyChecks) {
    const Combatant* actor = isRefereed(call) ? unit(call, command.unit) : nullptr;
    if (actor == nullptr) return;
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
    if (!call.isOk()) return;

    Battle& battle = kit_->battle;
    const Refusal refusal = hasBegun_ && battle.awaited() == command.unit
                                ? battle.referee().check(command.unit, intent)
                                : Refusal::NotItsTurn;
    if (refusal != Refusal::None) {
        call.fail(FOE_REFUSED,
                  "The command is refused: " + refusalText(pack(), *actor, intent, refusal) + ".");
    } else if (!onlyChecks) {
        isThinking_ = false;
        events_.pack = setup_.pack;
        events_.items.clear();
        extras_[command.unit].pending.reset();
        battle.command(intent, *this);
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

        BattleIntelligence enemies =
            given.difficulty != nullptr
                ? given.difficulty->current().battleIntelligence(encounter)
                : Difficulty(pack.assets().settings).battleIntelligence(encounter);
        if ((given.flags & FOE_HAS_INTELLIGENCE) != 0) enemies = {given.intelligence};
        encounter.intelligence = enemies.value;
        if ((given.flags & FOE_HAS_PARTY_INTELLIGENCE) != 0)
            encounter.partyIntelligence = given.party_intelligence;
        if (!call.isIn(encounter.intelligence, 0, 1, "intelligence") ||
            !call.isIn(encounter.partyIntelligence, 0, 1, "party_intelligence"))
            return;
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
    return battle != nullptr ? static_cast<uint32_t>(battle->events().items.size()) : 0;
}

foe_status foe_get_event(const foe_battle* battle, uint32_t position, foe_event* event,
                         foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(battle, "The battle") && call.fits(event, "the event") &&
            call.isBelow(position, battle->events().items.size(), "event"))
            Call::write(event, toC(*battle->events().pack, battle->events().items[position]));
    });
}
