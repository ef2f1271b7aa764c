// The part of the referee that checks a command and carries it out.

#include "battle/pacts.h"
#include "battle/referee.h"
#include "brain/labels.h"
#include "options/legality.h"

namespace foe {
namespace {

bool goesToItsPosition(const Intent& intent) {
    return intent.usesAbility() || intent.kind == ActionKind::Move ||
           intent.kind == ActionKind::Open;
}

}  // namespace

Refusal Referee::check(UnitId id, const Intent& intent) {
    if (!turnOpen_ || id != situation_.actor) return Refusal::NotItsTurn;
    const Combatant& actor = *situation_.find(id);
    actor_.measure(pack_, actor);
    destination_ = actor.position;
    routeLength_ = 0;
    if (isOnMap(situation_.mode) && goesToItsPosition(intent) &&
        moveRefusal(actor, intent.position) != Refusal::None)
        return Refusal::NoPath;
    return actionRefusal(actor, intent);
}

Refusal Referee::actionRefusal(const Combatant& actor, const Intent& intent) const {
    const auto allowedIf = [](bool allowed) {
        return allowed ? Refusal::None : Refusal::NotAllowed;
    };
    if (intent.kind == ActionKind::Wait) return Refusal::None;
    if (intent.kind == ActionKind::Move) return allowedIf(isOnMap(situation_.mode));
    if (situation_.allowance.actions <= 0) return Refusal::NoActionsLeft;
    if (intent.usesAbility()) return abilityRefusal(actor, intent);
    if (intent.kind == ActionKind::Guard) return allowedIf(canGuard(pack_));
    if (intent.kind == ActionKind::Dodge)
        return allowedIf(situation_.mode == Mode::Action &&
                         pack_.ruleset().action.dodgeDistance > 0);
    if (intent.kind == ActionKind::Flee)
        return allowedIf(fleeChance(pack_, actor_, situation_.turn) > 0);
    if (intent.kind != ActionKind::Open || !isOnMap(situation_.mode)) return Refusal::NotAllowed;
    return intent.aim && field_->canOpen(destination_, *intent.aim) ? Refusal::None
                                                                    : Refusal::BadTarget;
}

Refusal Referee::abilityRefusal(const Combatant& actor, const Intent& intent) const {
    const AbilityRule* ability = abilityOf(pack_, intent);
    if (ability == nullptr) return Refusal::NotOwned;
    if (intent.kind == ActionKind::Item) {
        const auto carried = std::ranges::find(actor.items, intent.index, &CarriedItem::item);
        if (carried == actor.items.end()) return Refusal::NotOwned;
        if (carried->count <= 0) return Refusal::NoUsesLeft;
    } else {
        const auto known = std::ranges::find(actor.abilities, intent.index, &KnownAbility::ability);
        if (known == actor.abilities.end()) return Refusal::NotOwned;
        const Refusal refusal = useRefusal(*ability, *known, actor_);
        if (refusal != Refusal::None) return refusal;
    }
    const Combatant* target = situation_.find(intent.target);
    if (target == nullptr) return Refusal::BadTarget;
    Refusal refusal = targetRefusal(*ability, actor, *target, isSheltered(situation_, *target));
    if (refusal != Refusal::None) return refusal;
    if (!isOnMap(situation_.mode)) return aimRefusal(pack_, situation_, *ability, actor, *target);

    if (lacksRoom(pack_, situation_, *ability, actor)) return Refusal::NoRoom;
    if (intent.aim && ability->isShaped() && !field_->terrain().contains(*intent.aim))
        return Refusal::OutOfRange;
    const Shot shot = shotOf(actor, intent);
    refusal = field_->refusal(shot);
    const Combatant* taunter = bindingTaunter(pack_, situation_, *ability, actor);
    const bool ignoresTaunt =
        taunter != nullptr && !field_->catches(shot, *taunter, taunter->position);
    return refusal == Refusal::None && ignoresTaunt ? Refusal::Taunted : refusal;
}

Shot Referee::shotOf(const Combatant& actor, const Intent& intent) const {
    const AbilityRule& ability = *abilityOf(pack_, intent);
    const Combatant& target = *situation_.find(intent.target);
    const Vec3& place = &target == &actor ? destination_ : target.position;
    return {ability, actor, destination_, target,
            ability.isShaped() ? intent.aim.value_or(place) : place};
}

Refusal Referee::perform(UnitId id, const Intent& intent) {
    events_.clear();
    if (const Refusal refusal = check(id, intent); refusal != Refusal::None) {
        events_.push_back({.kind = EventKind::Refused, .unit = id, .refusal = refusal});
        return refusal;
    }
    Combatant& actor = *situation_.find(id);
    passTime(actor);
    if (!move(actor) || !act(actor, intent)) {
        endTurn();
        return Refusal::None;
    }

    // Summons may have moved the units in memory.
    const Combatant& unit = *situation_.find(id);
    Allowance& left = situation_.allowance;
    --left.actions;
    if (!pack_.ruleset().actBeforeMove || !isOnMap(situation_.mode)) left.movement = 0;
    const double leastStep =
        situation_.mode == Mode::Grid ? pack_.terrain(situation_.arena).tileSize() : unit.size / 2;
    const bool hasMore =
        left.actions > 0 || movementLeft(situation_, unit) + Battlefield::kRounding >= leastStep;
    const auto disables = [&](const HeldStatus& held) {
        return pack_.statuses()[held.status].disables;
    };
    if (hasMore && unit.standing() && !unit.charge &&
        std::ranges::none_of(unit.statuses, disables)) {
        keepPacts(pack_, situation_, events_);
    } else {
        endTurn();
    }
    return Refusal::None;
}

bool Referee::act(Combatant& actor, const Intent& intent) {
    switch (intent.kind) {
        case ActionKind::Ability:
        case ActionKind::Item:
            pay(actor, intent);
            start(actor, intent);
            return true;
        case ActionKind::Open: {
            const Terrain& terrain = field_->terrain();
            situation_.openDoors.push_back(terrain.idAt(*intent.aim));
            field_.reset();
            actor.facing = facingToward(actor.position, *intent.aim);
            events_.push_back(
                {.kind = EventKind::OpenedDoor, .unit = actor.id, .place = *intent.aim});
            return true;
        }
        case ActionKind::Guard:
            actor.guarding = true;
            events_.push_back({EventKind::Guarded, actor.id});
            break;
        case ActionKind::Flee:
            actor.fled = random_.chance(fleeChance(pack_, actor_, situation_.turn));
            events_.push_back({actor.fled ? EventKind::Fled : EventKind::FailedToFlee, actor.id});
            break;
        case ActionKind::Wait:
            // Staying put with no action left is only the end of a turn.
            if (situation_.allowance.actions > 0) events_.push_back({EventKind::Waited, actor.id});
            break;
        case ActionKind::Move:
        case ActionKind::Dodge: break;
    }
    if (isOnMap(situation_.mode)) faceNearestFoe(situation_, actor);
    return false;
}

void Referee::start(Combatant& actor, const Intent& intent) {
    const Shot shot = shotOf(actor, intent);
    const bool onMap = isOnMap(situation_.mode);
    if (onMap && shot.at != actor.position) actor.facing = facingToward(actor.position, shot.at);
    if (!shot.ability.chargeTime.running()) {
        useAndBeCountered(shot);
        return;
    }
    const auto index = static_cast<Index>(&shot.ability - pack_.abilities().data());
    actor.charge = {index, shot.target.id, shot.ability.chargeTime};
    if (onMap && shot.ability.area != Area::Single) actor.charge->aim = shot.at;
    events_.push_back({.kind = EventKind::BeganCharge, .unit = actor.id, .subject = index});
}

void Referee::pay(Combatant& actor, const Intent& intent) {
    if (intent.kind == ActionKind::Item) {
        --std::ranges::find(actor.items, intent.index, &CarriedItem::item)->count;
        return;
    }
    const AbilityRule& ability = pack_.abilities()[intent.index];
    KnownAbility& known = *std::ranges::find(actor.abilities, intent.index, &KnownAbility::ability);
    for (const CostRule& cost : ability.costs) actor.resources[cost.resource].left -= cost.amount;
    known.cooldown = ability.cooldown;
    known.spent = ability.recharge < 1;
    ++known.timesUsed;
    used_.push_back(intent.index);
}

}  // namespace foe
