// The part of the real-time driver that takes commands, and carries them out tick by tick.

#include "battle/real_time.h"
#include "options/action_options.h"
#include "options/compass.h"

namespace foe {
namespace {

/// In seconds: how long a unit tries to get an action off, and how long a jeer takes.
constexpr double kClosingTime = 2;
constexpr double kJeerTime = 0.7;
/// In metres: how near a point counts as there, and the longest step of circling.
constexpr double kThere = 0.05;
constexpr double kCirclingStep = 1.6;
/// And how near counts as there for a body that the game moves.
constexpr double kPassedByGame = 0.1;

}  // namespace

Refusal RealTime::check(std::size_t unit, const Intent& intent) {
    if (!isFree(unit)) return Refusal::Busy;
    const Refusal refusal = referee_.checkAt(unitAt(unit), intent);
    if (refusal != Refusal::None) return refusal;
    if (intent.kind == ActionKind::Guard || intent.kind == ActionKind::Dodge)
        return now() >= crowd_.agent(unit).mayReactAt ? Refusal::None : Refusal::OnCooldown;
    const std::optional<TokenKind> token = tokenOf(pack_, intent);
    return !token || crowd_.wouldGrant(unit, *token) ? Refusal::None : Refusal::NoToken;
}

Refusal RealTime::perform(std::size_t unit, const Intent& intent) {
    const Refusal refusal = check(unit, intent);
    const std::optional<TokenKind> token = tokenOf(pack_, intent);
    if (token && (refusal == Refusal::None || refusal == Refusal::NoToken))
        crowd_.claim(unit, *token);
    Performer& performer = performers_[unit];
    ++performer.deeds;
    if (refusal != Refusal::None) return refusal;

    // One that is seldom moved is owed the ticks since it last was.
    if (performer.doing != Doing::Moving) performer.movedAt = now();
    stop(unit);
    performer.mustThink = false;
    switch (intent.kind) {
        case ActionKind::Wait: break;
        case ActionKind::Move: beginMove(unit, intent); break;
        case ActionKind::Dodge: beginDodge(unit, intent.position); break;
        case ActionKind::Guard: beginBlock(unit, intent); break;
        case ActionKind::Flee: beginAction(unit, intent); break;
        case ActionKind::Ability:
        case ActionKind::Item:
        case ActionKind::Open:
            setOut(unit, intent.position, runSpeed(pack_, unitAt(unit)));
            performer.doing = Doing::Closing;
            performer.intent = intent;
            if (intent.usesAbility() && intent.aim)
                performer.intent.aim =
                    *intent.aim - referee_.situation().find(intent.target)->position;
            performer.givesUpAt = now() + ticksIn(kClosingTime);
            closeIn(unit, false);
            break;
    }
    return Refusal::None;
}

Refusal RealTime::accept(std::size_t unit, const Decision& decision) {
    const Refusal refusal = perform(unit, decision.intent);
    Situation& state = referee_.situation();
    if (refusal != Refusal::None) {
        crowd_.tell({.kind = EventKind::Refused, .unit = unitAt(unit).id, .refusal = refusal});
        return refusal;
    }
    const UnitId actor = std::exchange(state.actor, unitAt(unit).id);
    commit(state, decision, true);
    state.actor = actor;
    crowd_.want(unit, decision.wants, tokenOf(pack_, decision.intent));
    return refusal;
}

void RealTime::stride(std::size_t unit, const Vec3& point, double speed) {
    Performer& performer = performers_[unit];
    // One that is seldom moved, and often sent anew, must not lose the ticks since it last was.
    if (std::exchange(performer.doing, Doing::Moving) != Doing::Moving) {
        const int period =
            Detail(pack_.ruleset().action.detail).period(crowd_.agent(unit).tier, Module::Move);
        performer.movedAt = std::max(performer.movedAt, now() - std::max(0, period - 1));
    }
    performer.route.assign(1, point);
    performer.speed = speed;
    performer.facesTarget = false;
}

std::optional<std::pair<Vec3, double>> RealTime::headingOf(std::size_t unit) const {
    const Performer& performer = performers_[unit];
    if (performer.route.empty()) return std::nullopt;
    return std::pair(performer.route.back(), performer.speed);
}

void RealTime::setOut(std::size_t unit, const Vec3& place, double speed) {
    Performer& performer = performers_[unit];
    const Combatant& one = unitAt(unit);
    const Battlefield field(pack_, referee_.situation());
    const Terrain& terrain = field.terrain();
    performer.speed = speed;
    performer.facesTarget = false;
    performer.route.clear();
    if (flat::isWithin(one.position, place, kThere)) return;
    performer.route.push_back(place);
    if (field.board().isWideOpen(one.position, place, one.size)) return;

    // Bodies are left to steering, since they will have moved.
    search_.begin(field.board(), {.hazardCost = kHazardDetour, .toward = terrain.tileAt(place)});
    search_.addSource(terrain.idAt(one.position));
    search_.searchUntil(terrain.idAt(place));
    if (search_.cost(terrain.idAt(place)) == HUGE_VAL) return;
    for (TileId at = search_.previous(terrain.idAt(place));
         at != kNoTile && search_.previous(at) != kNoTile; at = search_.previous(at))
        performer.route.push_back(terrain.centreOf(terrain.tileOf(at)));
}

void RealTime::beginMove(std::size_t unit, const Intent& intent) {
    const Combatant& one = unitAt(unit);
    const std::optional<Manoeuvre> manoeuvre = manoeuvreOf(intent);
    const std::optional<std::size_t> target =
        manoeuvre ? crowd_.find(crowd_.agent(unit).target) : std::nullopt;
    if (target && manoeuvre == Manoeuvre::Taunt) {
        unitAt(unit).facing = facingToward(one.position, unitAt(*target).position);
        crowd_.tell({EventKind::Jeered, one.id, unitAt(*target).id});
        return pause(unit, kJeerTime);
    }
    // Circling and backing away are done facing the foe, and slowly, so that it can be caught.
    const bool edges =
        target && (flat::isWithin(one.position, intent.position, kCirclingStep) ||
                   (manoeuvre != Manoeuvre::Flank &&
                    flat::dot(flat::direction(one.position, intent.position),
                              flat::direction(one.position, unitAt(*target).position)) < -0.5));
    const double share =
        edges ? std::min(1.0, pack_.ruleset().action.circleSpeed * crowd_.personalityOf(unit).tempo)
              : 1;
    setOut(unit, intent.position, share * runSpeed(pack_, one));
    performers_[unit].doing = Doing::Moving;
    performers_[unit].facesTarget = edges;
}

void RealTime::beginDodge(std::size_t unit, const Vec3& toward) {
    const ActionRules& rules = pack_.ruleset().action;
    const Combatant& one = unitAt(unit);
    Performer& performer = performers_[unit];
    const Vec3 end = midDodge(rules, one.position, toward, ticksIn(rules.dodgeTime));
    performer.doing = Doing::Dodging;
    performer.route.assign(1, end);
    performer.speed = rules.dodgeDistance / rules.dodgeTime;
    performer.movedAt = now();
    performer.dodgedFrom = one.position;
    // It would otherwise walk straight back in.
    const Telegraph* incoming = crowd_.incoming(unit);
    if (incoming != nullptr && !isGames(unit))
        performer.busyUntil = std::min(incoming->lands, now() + kTicksPerSecond);
    crowd_.tell({.kind = EventKind::BeganDodge, .unit = one.id, .place = end});
}

void RealTime::beginBlock(std::size_t unit, const Intent& intent) {
    const Telegraph* incoming = crowd_.incoming(unit);
    const double least = pack_.ruleset().action.telegraphs.of(Heft::Light);
    referee_.windUp(unitAt(unit), intent, 0);
    hearReferee();
    pause(unit, incoming != nullptr ? secondsIn(incoming->lands - now()) : least);
}

void RealTime::carryOn(std::size_t unit) {
    Performer& performer = performers_[unit];
    Combatant& one = unitAt(unit);
    if (!one.standing()) return stop(unit);
    if (one.guarding && now() >= performer.busyUntil) one.guarding = false;
    const bool isOut = isDisabled(unit);
    if (std::exchange(performer.wasDisabled, isOut) != isOut && isOut) {
        stop(unit);
        one.guarding = false;
        crowd_.interrupt(unit);
        crowd_.want(unit, {});
    }
    const bool hasToken = crowd_.tokensOf(one.side).heldBy(one.id).has_value();
    if (std::exchange(performer.hadToken, hasToken) != hasToken && hasToken) {
        performer.mustThink = true;
        performer.gotTokenAt = now();
    }
    if (performer.doing == Doing::Nothing ||
        (performer.doing == Doing::Moving && !crowd_.isDue(unit, Module::Move)))
        return;

    const bool isStuck = !walk(unit);
    if (!unitAt(unit).standing()) return;
    if (performer.doing == Doing::Closing) {
        closeIn(unit, isStuck);
    } else if (performer.doing == Doing::Dodging && (isStuck || performer.route.empty())) {
        stop(unit);
    } else if (performer.route.empty()) {
        performer.doing = Doing::Nothing;
    }
}

bool RealTime::walk(std::size_t unit) {
    Performer& performer = performers_[unit];
    Combatant& one = unitAt(unit);
    const Situation& situation = referee_.situation();
    const Board board(pack_.terrain(situation.arena), situation.openDoors);
    const Terrain& terrain = board.terrain();
    const Vec3 from = one.position;
    const bool isDodging = performer.doing == Doing::Dodging;
    if (crowd_.agent(unit).modules.isMovedByGame) {
        while (!performer.route.empty() &&
               flat::isWithin(from, performer.route.back(), kPassedByGame))
            performer.route.pop_back();
        return !isDodging || now() <= performer.movedAt + ticksIn(pack_.ruleset().action.dodgeTime);
    }
    double left = performer.speed * secondsIn(now() - std::exchange(performer.movedAt, now()));
    if (!isDodging) left /= terrain.ground(terrain.idAt(from)).movementCost;
    int straight = 0;
    while (left > Battlefield::kRounding && !performer.route.empty() && one.standing()) {
        // A longer step could pass through a wall or a body.
        const double metres = std::min({left, one.size / 2, terrain.tileSize() / 2});
        if (performer.hadToken && !isDodging) makeWayFor(unit, board, metres);
        const std::optional<Vec3> next = steering_.step(board, unit, performer.route.back(), metres,
                                                        isDodging ? straight : performer.hand);
        if (!next) break;
        referee_.stepTo(one, *next);
        steering_.moved(unit, one.position);
        if (!referee_.events().empty()) hearReferee();
        left -= metres;
        const double enough = performer.route.size() > 1 ? terrain.tileSize() * 0.4 : kThere;
        if (!performer.route.empty() &&
            flat::isWithin(one.position, performer.route.back(), enough))
            performer.route.pop_back();
    }
    if (one.position == from) return false;
    const std::optional<std::size_t> target =
        performer.facesTarget ? crowd_.find(crowd_.agent(unit).target) : std::nullopt;
    if (!isDodging)
        one.facing = target ? facingToward(one.position, unitAt(*target).position)
                            : facingToward(from, one.position);
    return true;
}

void RealTime::makeWayFor(std::size_t unit, const Board& board, double metres) {
    // So many allies in a row can be nudged, each by the last.
    constexpr int kLongestChain = 3;
    nudge(unit, unit, board,
          flat::direction(unitAt(unit).position, performers_[unit].route.back()) * metres,
          kLongestChain);
}

void RealTime::nudge(std::size_t holder, std::size_t mover, const Board& board, const Vec3& stride,
                     int chain) {
    const Vec3 from = unitAt(mover).position;
    const std::optional<std::size_t> other = steering_.blocker(mover, from + stride);
    if (!other || *other == holder || unitAt(*other).side != unitAt(holder).side ||
        isGames(*other) || crowd_.agent(*other).modules.isMovedByGame)
        return;
    Combatant& ally = unitAt(*other);
    Performer& inTheWay = performers_[*other];
    const bool isAhead = inTheWay.hadToken && inTheWay.gotTokenAt <= performers_[holder].gotTokenAt;
    if (isAhead || ally.charge || inTheWay.doing == Doing::Dodging || ally.speed <= 0) return;

    const Vec3 way = flat::direction({}, stride);
    Vec3 aside =
        flat::turned(way, {0, 0, std::copysign(1.0, flat::cross(way, ally.position - from))});
    if (!board.hasRoom(ally.position + aside * (ally.size / 2), ally.size)) aside = aside * -1;
    const double metres = std::min(flat::distance({}, stride), ally.size / 2);
    if (chain > 1) nudge(holder, *other, board, aside * metres, chain - 1);
    const std::optional<Vec3> next =
        steering_.step(board, *other, ally.position + aside, metres, inTheWay.hand);
    if (!next || board.terrain().ground(board.terrain().idAt(*next)).damage) return;
    referee_.stepTo(ally, *next);
    steering_.moved(*other, ally.position);
    // This takes the place of any step of its own that is still due, back into the gap.
    if (inTheWay.doing == Doing::Moving && !inTheWay.hadToken) inTheWay.movedAt = now();
    if (!referee_.events().empty()) hearReferee();
}

// The target has moved since the decision, so the unit acts from wherever it first can, once the
// place that it chose is reached or will no longer do.
void RealTime::closeIn(std::size_t unit, bool isStuck) {
    Performer& performer = performers_[unit];
    const Combatant& one = unitAt(unit);
    Intent intent = performer.intent;
    const Combatant* target =
        intent.usesAbility() ? referee_.situation().find(intent.target) : nullptr;
    if (target != nullptr && intent.aim) intent.aim = target->position + *intent.aim;
    const std::optional<TokenKind> token = tokenOf(pack_, intent);
    const bool isRobbed =
        token && crowd_.needsTokens(unit) && crowd_.tokensOf(one.side).heldBy(one.id) != token;
    if (isRobbed || now() >= performer.givesUpAt) return stop(unit);

    const bool isLate = performer.givesUpAt - now() < ticksIn(kClosingTime / 2);
    if (!performer.route.empty() && !isStuck && !isLate &&
        referee_.checkAt(one, intent) == Refusal::None)
        return;
    intent.position = one.position;
    const Refusal refusal = referee_.checkAt(one, intent);
    if (refusal == Refusal::None) return beginAction(unit, intent);
    if (target == nullptr ? performer.route.empty()
                          : refusal != Refusal::OutOfRange && refusal != Refusal::NoSight)
        return stop(unit);
    if (target != nullptr && performer.route.size() <= 1)
        performer.route.assign(1, target->position);
}

void RealTime::beginAction(std::size_t unit, const Intent& intent) {
    Combatant& one = unitAt(unit);
    referee_.windUp(one, intent, seedOf(unit));
    hearReferee();
    stop(unit);
    if (!one.charge) {
        // A try at fleeing takes a turn, as it does elsewhere.
        const Ruleset& ruleset = pack_.ruleset();
        return pause(unit, intent.kind == ActionKind::Flee ? ruleset.secondsPerTurn
                                                           : ruleset.action.recovery);
    }
    const Charge& charge = *one.charge;
    const AbilityRule& ability = pack_.abilities()[charge.ability];
    if (!tokenFor(ability))
        return crowd_.tell(
            {.kind = EventKind::BeganCharge, .unit = one.id, .subject = charge.ability});
    const Situation& situation = referee_.situation();
    const Shot shot{ability, one, one.position, *situation.find(charge.target), *charge.aim};
    crowd_.telegraph({one.id, charge.target, charge.ability, ability.area == Area::Single,
                      Battlefield(pack_, situation).zoneOf(shot)},
                     ability.windUp);
}

}  // namespace foe
