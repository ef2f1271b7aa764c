// The part of the referee that applies the rules in real time.

#include "base/limits.h"
#include "battle/deployment.h"
#include "battle/pacts.h"
#include "battle/referee.h"
#include "battle/staging.h"
#include "brain/labels.h"
#include "options/action_options.h"

namespace foe {

Refusal Referee::checkAt(const Combatant& actor, const Intent& intent) {
    field_.emplace(pack_, situation_);
    if (!field_->terrain().contains(intent.position)) return Refusal::NoPath;
    situation_.allowance = {1, strideOf(pack_, actor)};
    destination_ = intent.position;
    if (intent.usesAbility() || intent.kind == ActionKind::Flee) actor_.measure(pack_, actor);
    return actionRefusal(actor, intent);
}

void Referee::passTick() {
    const std::int64_t ticksPerTurn = pack_.common().ticksPerTurn;
    const auto pass = [&](Countdown& time) {
        if (!time.running() || time.left == Countdown::kEndless) return;
        if (!time.inTicks)
            time = {static_cast<std::int32_t>(
                        std::min<std::int64_t>(time.left * ticksPerTurn, Countdown::kEndless - 1)),
                    true};
        --time.left;
    };
    events_.clear();
    situation_.turn = static_cast<int>(situation_.tick++ / ticksPerTurn) + 1;
    bool anyLeft = false;
    for (Combatant& unit : situation_.units) {
        if (!unit.standing()) continue;
        for (KnownAbility& known : unit.abilities) pass(known.cooldown);
        for (HeldStatus& held : unit.statuses) pass(held.time);
        if (!unit.statuses.empty()) dropEndedStatuses(unit);
        pass(unit.taunt.time);
        pass(unit.stay);
        if (unit.charge) pass(unit.charge->time);
        if (unit.summoner == kNobody || unit.stay.running()) continue;
        anyLeft = unit.fled = true;
        unit.charge.reset();
        events_.push_back({EventKind::Left, unit.id});
    }
    if (anyLeft) keepPacts(pack_, situation_, events_);
}

void Referee::keepUp(Combatant& unit, std::uint64_t seed) {
    events_.clear();
    random_ = Random(seed);
    ++unit.memory.turnsTaken;
    actor_.measure(pack_, unit);
    tickStatuses(unit);
    if (unit.standing())
        hurtBy(pack_.terrain(situation_.arena).idAt(unit.position), unit, actor_, kNobody);
    if (unit.standing()) recover(unit);
    for (HeldStatus& held : unit.statuses) {
        if (held.endChance > 0 && random_.chance(held.endChance)) held.time.left = 0;
    }
    dropEndedStatuses(unit);
    keepPacts(pack_, situation_, events_);
}

void Referee::windUp(Combatant& actor, const Intent& intent, std::uint64_t seed) {
    events_.clear();
    random_ = Random(seed);
    if (!intent.usesAbility()) {
        act(actor, intent);
        keepPacts(pack_, situation_, events_);
        return;
    }
    pay(actor, intent);
    used_.clear();
    const Shot shot = shotOf(actor, intent);
    if (shot.at != actor.position) actor.facing = facingToward(actor.position, shot.at);
    actor.charge = {static_cast<Index>(&shot.ability - pack_.abilities().data()),
                    shot.target.id,
                    {shot.ability.windUp, true},
                    std::nullopt,
                    shot.at};
}

void Referee::land(Combatant& actor, std::uint64_t seed) {
    events_.clear();
    random_ = Random(seed);
    const Charge charge = *std::exchange(actor.charge, std::nullopt);
    const Combatant* target = situation_.find(charge.target);
    if (charge.ability == kNoIndex || target == nullptr) return;
    actor_.measure(pack_, actor);
    use({pack_.abilities()[charge.ability], actor, actor.position, *target,
         charge.aim.value_or(target->position)});
    keepPacts(pack_, situation_, events_);
}

void Referee::stepTo(Combatant& unit, const Vec3& place) {
    events_.clear();
    const Terrain& terrain = pack_.terrain(situation_.arena);
    const TileId from = terrain.idAt(unit.position);
    const TileId tile = terrain.idAt(place);
    unit.position = {place.x, terrain.elevation(tile), place.z};
    if (tile == from || !terrain.ground(tile).damage) return;
    holder_.measure(pack_, unit);
    hurtBy(tile, unit, holder_, kNobody);
    keepPacts(pack_, situation_, events_);
}

void Referee::despawn(Combatant& unit) {
    unit.fled = true;
    unit.charge.reset();
    events_.assign(1, {EventKind::Left, unit.id});
    keepPacts(pack_, situation_, events_);
}

void Referee::hurt(Combatant& unit, UnitId source, double amount) {
    events_.clear();
    const Event event{.source = source, .amount = std::abs(amount)};
    if (amount < 0 && unit.hp < unit.maxHp) heal(unit, event);
    if (amount >= 0) damage(unit, event);
    keepPacts(pack_, situation_, events_);
}

void Referee::spawn(Index unit, int level, double intelligence, const Vec3& place) {
    events_.clear();
    if (situation_.units.size() == limits::kUnits) return;
    Combatant recruit = makeCombatant(pack_, unit, level);
    recruit.side = kEnemySide;
    recruit.mind.intelligence = intelligence;
    recruit.stay = Countdown::endless();
    const std::optional<Vec3> room = roomFor({pack_, situation_}, recruit, place, search_);
    if (!room) return;
    const UnitId id = join(situation_, recruit, room).id;
    situation_.find(id)->summoner = id;
    events_.push_back({.kind = EventKind::Joined, .unit = id, .subject = unit, .place = *room});
    formPacts(pack_, situation_);
    keepPacts(pack_, situation_, events_);
}

}  // namespace foe
