// The nodes of a behaviour tree: their part of a game's battle, and their functions.

#include "assets/rule_compiler.h"
#include "brain/labels.h"
#include "brain/mindset.h"
#include "capi/action_values.h"
#include "capi/game_battle.h"
#include "options/action_options.h"
#include "options/legality.h"

namespace foe::capi {
namespace {

constexpr foe_node_action kFailedNode{.ability = "", .item = "", .option = FOE_NONE};

double toNearestFoe(const Situation& situation, const Combatant& unit, const Vec3& place) {
    double nearest = INFINITY;
    for (const Combatant& other : situation.units) {
        if (other.side != unit.side && other.standing())
            nearest = std::min(nearest, distanceBetween(place, other.position));
    }
    return nearest;
}

foe_node_action actionOf(const foe_choice& choice, const std::string& id) {
    return {.succeeded = 1,
            .kind = choice.kind,
            .target = choice.target,
            .ability = choice.kind == FOE_ACTION_ABILITY ? id.c_str() : "",
            .item = choice.kind == FOE_ACTION_ITEM ? id.c_str() : "",
            .place = choice.position,
            .aim = choice.aim,
            .door = choice.kind == FOE_ACTION_OPEN ? choice.aim : foe_vec3{},
            .score = choice.score,
            .threat = choice.threat,
            .distance = choice.distance,
            .option = choice.option};
}

}  // namespace

void GameBattle::beginTurn(Call& call, UnitId id) {
    if (!isRunByGame(call) || (id != kNobody && unit(call, id) == nullptr)) return;
    turnOf_ = id;
    if (id == kNobody) return;
    extras_[id].pick = Extra::Pick::None;
    extras_[id].isHandedToGame = false;
}

bool GameBattle::isFighting(UnitId id) const {
    const Combatant* one = state().find(id);
    return !winner_ && one != nullptr && one->standing();
}

bool GameBattle::hasTurn(UnitId id) const {
    if (!isFighting(id)) return false;
    const Battle& battle = kit_->battle;
    if (isRefereed_ && hasBegun_ && battle.awaited() == id) return true;
    if (isInAction() && isRefereed_)
        return waitsFor(*state().find(id)) && (!hasBegun_ || !isBusy(*battle.crowd().find(id)));
    if (isRefereed_) return false;
    if (isInAction()) return !isBusy(*battle.crowd().find(id)) && !extras_.at(id).isHandedToGame;
    return id == turnOf_ && !extras_.at(id).isHandedToGame;
}

bool GameBattle::mayAct(UnitId id) const {
    return runtime_->isHost && hasTurn(id);
}

foe_node_action GameBattle::keep(UnitId id, const foe_choice& choice, Extra::Pick how) {
    Extra& extra = extras_[id];
    extra.pick = how;
    extra.pickedAt = state().tick;
    extra.picked = choice;
    extra.action = choice.action;
    return actionOf(choice, extra.action);
}

foe_node_action GameBattle::pick(Call& call, const foe_request& request) {
    if (!mayAct(request.unit)) return kFailedNode;
    const Extra& extra = extras_[request.unit];
    if (extra.pending && extra.pick == Extra::Pick::Fresh &&
        (!isInAction() || extra.pickedAt == state().tick))
        return actionOf(extra.picked, extra.action);
    if (runtime_->controls.isPaused()) return kFailedNode;
    foe_choice choice{sizeof choice};
    decide(call, request, false, &choice);
    return call.isOk() ? keep(request.unit, choice, Extra::Pick::Fresh) : kFailedNode;
}

foe_node_action GameBattle::execute(Call& call, UnitId id) {
    if (!mayAct(id)) return kFailedNode;
    Extra& extra = extras_[id];
    if (!extra.pending || extra.pick == Extra::Pick::None) return kFailedNode;
    foe_node_action action = actionOf(extra.picked, extra.action);
    if (!isRefereed_) {
        const std::optional<TokenKind> token = isInAction() && !extra.isOfOwnOptions
                                                   ? tokenOf(pack(), extra.pending->intent)
                                                   : std::nullopt;
        if (token && !kit_->battle.crowd().claim(*kit_->battle.crowd().find(id), *token))
            return kFailedNode;
        if (token) takeNews();
        extra.isHandedToGame = true;
        action.is_for_game = 1;
        return action;
    }
    if (isInAction()) return acceptPending(id) ? action : kFailedNode;
    // What the game was given last stays as it is.
    std::swap(events_, unread_);
    acceptPending(id);
    runOn(call);
    std::swap(events_, unread_);
    return action;
}

foe_node_action GameBattle::keepRange(Call& call, const foe_request& request, UnitId target,
                                      double metres) {
    if (!call.isIn(metres, 0, 1e9, "The range") || !mayAct(request.unit) ||
        runtime_->controls.isPaused() || (target != kNobody && !isFighting(target)) ||
        !prepare(call, request, false))
        return kFailedNode;
    const Combatant& actor = *asked_.find(request.unit);
    const Combatant* other = state().find(target);
    const auto distanceFrom = [&](const Vec3& place) {
        return other != nullptr ? distanceBetween(place, other->position)
                                : toNearestFoe(asked_, actor, place);
    };
    if (std::isinf(distanceFrom(actor.position))) return kFailedNode;
    const Mindset mindset(pack(), actor.mind, asked_);
    if (metres == 0) metres = mindset.at(mindset.profile.weights.preferredDistance);
    // Tiles, and points on rings, seldom lie at just that range.
    const double slack = std::max(pack().terrain(asked_.arena).tileSize() * 0.75, metres * 0.1);
    const auto missAt = [&](const Vec3& place) {
        return std::max(0.0, std::abs(distanceFrom(place) - metres) - slack);
    };
    double least = missAt(actor.position);
    if (least == 0 || !isOnMap(asked_.mode)) {
        return actionOf({.kind = FOE_ACTION_WAIT,
                         .option = FOE_NONE,
                         .position = toC(actor.position),
                         .distance = distanceFrom(actor.position)},
                        {});
    }

    Brain& brain = kit_->battle.brain();
    brain.decide(asked_, actor.mind, seed_, nullptr, {.takesBest = true});
    const Candidate* nearest = nullptr;
    for (const Candidate& one : brain.candidates()) {
        if (missAt(one.option.intent.position) >= least - Battlefield::kRounding) continue;
        least = missAt(one.option.intent.position);
        nearest = &one;
    }
    if (nearest == nullptr) return kFailedNode;
    return take(call, *nearest, {});
}

foe_node_action GameBattle::take(Call& call, const Candidate& candidate, TokenSet wants) {
    const Combatant& actor = *asked_.find(asked_.actor);
    Memory memory = actor.memory;
    ++memory.turnsTaken;
    Extra& extra = extras_[actor.id];
    extra.pending = {.intent = candidate.option.intent,
                     .option = candidate.option.id,
                     .memory = memory,
                     .score = candidate.score,
                     .wants = wants};
    extra.isOfOwnOptions = asked_.options.has_value();
    keep(actor.id, choiceOf(candidate.option, candidate.score), Extra::Pick::ByNode);
    return execute(call, actor.id);
}

foe_node_action GameBattle::use(Call& call, const foe_request& request, std::string_view ability,
                                UnitId target) {
    const bool isOwn = request.options.items != nullptr;
    Symbol wanted = abilitySymbol(ability);
    if (!ability.empty() && !isOwn) {
        const Index index = call.indexOf(pack(), Domain::Ability, std::string(ability).c_str());
        if (index != kNoIndex) wanted = pack().abilities()[index].symbol;
    }
    if (!call.isOk() || !mayAct(request.unit) || runtime_->controls.isPaused() ||
        (target != kNobody && state().find(target) == nullptr) || !prepare(call, request, false))
        return kFailedNode;
    if (target != kNobody && asked_.engagement) {
        if (asked_.find(target) == nullptr) asked_.units.push_back(*state().find(target));
        asked_.engagement->target = target;
    }
    const Combatant& actor = *asked_.find(request.unit);
    Brain& brain = kit_->battle.brain();
    const TokenSet wants =
        brain.decide(asked_, actor.mind, seed_, nullptr, {.takesBest = true}).wants;
    for (const Candidate& one : brain.candidates()) {
        const Intent& intent = one.option.intent;
        const bool isAttack = std::ranges::any_of(one.outcomes, [&](const Outcome& outcome) {
            return outcome.damage + outcome.absorbed > 0 &&
                   asked_.find(outcome.unit)->side != actor.side;
        });
        if (intent.kind == ActionKind::Ability &&
            (ability.empty() ? isAttack : intent.action == wanted) &&
            (target == kNobody || intent.target == target))
            return take(call, one, wants);
    }
    if (!isInAction() || isOwn) return kFailedNode;
    kit_->battle.crowd().want(*kit_->battle.crowd().find(actor.id), wants);
    takeNews();
    return kFailedNode;
}

bool GameBattle::isInReach(Call& call, UnitId id, UnitId target, const char* ability) {
    const Index named =
        textOf(ability).empty() ? kNoIndex : call.indexOf(pack(), Domain::Ability, ability);
    if (!call.isOk() || !isFighting(id)) return false;
    if (Crowd* parts = isInAction() && target == kNobody ? crowd(call) : nullptr)
        target = parts->agent(*parts->find(id)).target;
    const Combatant& actor = *state().find(id);
    const Battlefield field(pack(), state());
    const auto reaches = [&](const AbilityRule& rule, const Combatant& other) {
        return targetRefusal(rule, actor, other, isSheltered(state(), other)) == Refusal::None &&
               (!field.onMap() ||
                (flat::isWithin(actor.position, other.position, field.reach(rule, actor, other)) &&
                 field.sees(actor.position, other.position)));
    };
    return std::ranges::any_of(state().units, [&](const Combatant& other) {
        if (target != kNobody && other.id != target) return false;
        if (named != kNoIndex) return reaches(pack().abilities()[named], other);
        if (actor.abilities.empty()) return reaches({.melee = true}, other);
        return std::ranges::any_of(actor.abilities, [&](const KnownAbility& known) {
            const AbilityRule& rule = pack().abilities()[known.ability];
            return rule.isAttack && reaches(rule, other);
        });
    });
}

const Telegraph* GameBattle::incoming(Call& call, UnitId id) {
    const Crowd* parts = isInAction() && isFighting(id) ? crowd(call) : nullptr;
    return parts != nullptr ? parts->incoming(*parts->find(id)) : nullptr;
}

foe_node_action GameBattle::react(Call& call, UnitId id) {
    const Telegraph* telegraph = incoming(call, id);
    if (telegraph == nullptr || !runtime_->isHost || (isRefereed_ && !waitsFor(*state().find(id))))
        return kFailedNode;
    Crowd& parts = kit_->battle.crowd();
    const std::size_t index = *parts.find(id);
    const Intent intent = parts.reactionTo(index, *telegraph);
    const bool dodges = intent.kind == ActionKind::Dodge;
    foe_node_action action = actionOf({.kind = toC(intent.kind),
                                       .target = telegraph->unit,
                                       .option = FOE_NONE,
                                       .position = toC(intent.position)},
                                      {});
    if (isRefereed_) {
        if (kit_->battle.check(id, intent) != Refusal::None) return kFailedNode;
        obey(call, id, intent, false);
        return action;
    }
    if (parts.now() < parts.agent(index).mayReactAt || isBusy(index) ||
        (!dodges && !canGuard(pack())))
        return kFailedNode;
    parts.tell({.kind = dodges ? EventKind::BeganDodge : EventKind::Guarded,
                .unit = id,
                .place = intent.position});
    takeNews();
    action.is_for_game = 1;
    return action;
}

}  // namespace foe::capi

using namespace foe;
using namespace foe::capi;

namespace {

using NodeQuestion = std::function<bool(Call&, GameBattle&)>;
using NodeTask = std::function<foe_node_action(Call&, GameBattle&)>;

foe_status askNode(foe_battle* battle, foe_bool* holds, foe_error* error, const NodeQuestion& ask) {
    const auto answer = [&](Call& call, GameBattle* fight) {
        if (call.has(holds, "The place for the answer"))
            *holds = fight != nullptr && ask(call, *fight) ? 1 : 0;
    };
    if (battle == nullptr) return run(error, [&](Call& call) { answer(call, nullptr); });
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) { answer(call, &fight); });
}

foe_status runNode(foe_battle* battle, foe_node_action* action, foe_error* error,
                   const NodeTask& task) {
    const auto perform = [&](Call& call, GameBattle* fight) {
        if (call.fits(action, "the action"))
            Call::write(action, fight != nullptr ? task(call, *fight) : kFailedNode);
    };
    if (battle == nullptr) return run(error, [&](Call& call) { perform(call, nullptr); });
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) { perform(call, &fight); });
}

}  // namespace

foe_status foe_begin_turn(foe_battle* battle, foe_unit_id unit, foe_error* error) {
    return onBattle(battle, error,
                    [&](Call& call, GameBattle& fight) { fight.beginTurn(call, unit); });
}

foe_bool foe_node_in_battle(const foe_battle* battle, foe_unit_id unit) {
    return isLive(battle) && battle->isFighting(unit) ? 1 : 0;
}

foe_bool foe_node_own_turn(const foe_battle* battle, foe_unit_id unit) {
    return isLive(battle) && battle->hasTurn(unit) ? 1 : 0;
}

foe_status foe_node_has_status(foe_battle* battle, foe_unit_id unit, const char* status,
                               foe_bool* holds, foe_error* error) {
    return askNode(battle, holds, error, [&](Call& call, GameBattle& fight) {
        const Index index = call.indexOf(fight.pack(), Domain::Status, status);
        return fight.isFighting(unit) && std::ranges::count(fight.state().find(unit)->statuses,
                                                            index, &HeldStatus::status) > 0;
    });
}

foe_status foe_node_test_condition(foe_battle* battle, foe_unit_id unit, foe_unit_id target,
                                   const char* condition, foe_bool* holds, foe_error* error) {
    return askNode(battle, holds, error, [&](Call& call, GameBattle& fight) {
        // A blackboard can outlive the unit that it names.
        return call.has(condition, "The condition") && fight.isFighting(unit) &&
               (target == kNobody || fight.state().find(target) != nullptr) &&
               fight.holds(call, unit, target, condition);
    });
}

foe_status foe_node_pick_best_action(foe_battle* battle, const foe_request* request,
                                     foe_node_action* action, foe_error* error) {
    return runNode(battle, action, error, [&](Call& call, GameBattle& fight) {
        return fight.pick(call, call.read(request, "the request"));
    });
}

foe_status foe_node_execute(foe_battle* battle, foe_unit_id unit, foe_node_action* action,
                            foe_error* error) {
    return runNode(battle, action, error,
                   [&](Call& call, GameBattle& fight) { return fight.execute(call, unit); });
}

foe_status foe_node_keep_range(foe_battle* battle, const foe_request* request, foe_unit_id target,
                               double metres, foe_node_action* action, foe_error* error) {
    return runNode(battle, action, error, [&](Call& call, GameBattle& fight) {
        return fight.keepRange(call, call.read(request, "the request"), target, metres);
    });
}

foe_status foe_node_attack(foe_battle* battle, const foe_request* request, foe_unit_id target,
                           foe_node_action* action, foe_error* error) {
    return runNode(battle, action, error, [&](Call& call, GameBattle& fight) {
        return fight.use(call, call.read(request, "the request"), {}, target);
    });
}

foe_status foe_node_use_ability(foe_battle* battle, const foe_request* request, const char* ability,
                                foe_unit_id target, foe_node_action* action, foe_error* error) {
    return runNode(battle, action, error, [&](Call& call, GameBattle& fight) {
        call.check(!textOf(ability).empty(), "Name the ability.");
        return fight.use(call, call.read(request, "the request"), textOf(ability), target);
    });
}

foe_status foe_node_target_in_reach(foe_battle* battle, foe_unit_id unit, foe_unit_id target,
                                    const char* ability, foe_bool* holds, foe_error* error) {
    return askNode(battle, holds, error, [&](Call& call, GameBattle& fight) {
        return fight.isInReach(call, unit, target, ability);
    });
}

foe_status foe_node_incoming_telegraph(foe_battle* battle, foe_unit_id unit,
                                       foe_telegraph* telegraph, foe_error* error) {
    const foe_status status = run(error, [&](Call& call) {
        if (call.fits(telegraph, "the telegraph")) Call::write(telegraph, {.ability = ""});
    });
    if (status != FOE_OK || battle == nullptr) return status;
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (const Telegraph* first = fight.incoming(call, unit))
            Call::write(telegraph, toC(fight.pack(), *first, fight.state().tick));
    });
}

foe_status foe_node_react_to_threat(foe_battle* battle, foe_unit_id unit, foe_node_action* action,
                                    foe_error* error) {
    return runNode(battle, action, error,
                   [&](Call& call, GameBattle& fight) { return fight.react(call, unit); });
}

foe_status foe_node_start_battle(foe_runtime* runtime, const foe_battle* battle, foe_unit_id unit,
                                 const foe_referee_def* def, foe_battle** started,
                                 foe_error* error) {
    if (battle != nullptr && !isLive(battle))
        return run(error, [&](Call& call) { call.has(battle, "The battle"); });
    const bool isBusy = foe_node_in_battle(battle, unit) != 0;
    if (!isLive(runtime) || started == nullptr || (!isBusy && foe_is_host(runtime) != 0))
        return foe_referee_create(runtime, def, started, error);
    *started = nullptr;
    return Call().finish(error);
}
