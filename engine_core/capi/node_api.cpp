// The nodes of a behaviour tree: their part of a game's battle, and their functions.

#include "brain/mindset.h"
#include "capi/game_battle.h"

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
    if (isRefereed_) return hasBegun_ && kit_->battle.awaited() == id;
    return id == turnOf_ && !extras_.at(id).isHandedToGame;
}

bool GameBattle::mayAct(UnitId id) const {
    return runtime_->isHost && hasTurn(id);
}

foe_node_action GameBattle::keep(UnitId id, const foe_choice& choice, Extra::Pick how) {
    Extra& extra = extras_[id];
    extra.pick = how;
    extra.picked = choice;
    extra.action = choice.action;
    return actionOf(choice, extra.action);
}

foe_node_action GameBattle::pick(Call& call, const foe_request& request) {
    if (!mayAct(request.unit)) return kFailedNode;
    const Extra& extra = extras_[request.unit];
    if (extra.pending && extra.pick == Extra::Pick::Fresh)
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
        extra.isHandedToGame = true;
        action.is_for_game = 1;
        return action;
    }
    // What the game was given last stays as it is.
    std::swap(events_, unread_);
    acceptPending();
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
    const Mindset mindset(pack(), actor.mind);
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
    Memory memory = actor.memory;
    ++memory.turnsTaken;
    extras_[actor.id].pending = {nearest->option.intent, nearest->option.id, memory,
                                 nearest->score};
    keep(actor.id, choiceOf(nearest->option, nearest->score), Extra::Pick::ForRange);
    return execute(call, actor.id);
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
    return battle != nullptr && battle->isFighting(unit) ? 1 : 0;
}

foe_bool foe_node_own_turn(const foe_battle* battle, foe_unit_id unit) {
    return battle != nullptr && battle->hasTurn(unit) ? 1 : 0;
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

foe_status foe_node_start_battle(foe_runtime* runtime, const foe_battle* battle, foe_unit_id unit,
                                 const foe_referee_def* def, foe_battle** started,
                                 foe_error* error) {
    const bool isBusy = foe_node_in_battle(battle, unit) != 0;
    if (runtime == nullptr || started == nullptr || (!isBusy && foe_is_host(runtime) != 0))
        return foe_referee_create(runtime, def, started, error);
    *started = nullptr;
    return Call().finish(error);
}
