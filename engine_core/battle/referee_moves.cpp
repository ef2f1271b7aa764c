// The part of the referee that moves units about a map, and lets them strike out of turn.

#include "battle/referee.h"
#include "options/legality.h"

namespace foe {

Refusal Referee::moveRefusal(const Combatant& actor, const Vec3& place) {
    movement_.begin(field_.emplace(pack_, situation_), actor_, movementLeft(situation_, actor));
    const Terrain& terrain = field_->terrain();
    if (!terrain.contains(place)) return Refusal::NoPath;
    const Tile tile = terrain.tileAt(place);
    const Vec3 wanted = field_->isGrid()
                            ? terrain.centreOf(tile)
                            : Vec3{place.x, terrain.elevation(terrain.idOf(tile)), place.z};
    const std::optional<Movement::Route> route = movement_.routeTo(wanted);
    routeLength_ = route ? route->length : 0;
    if (routeLength_ > 0) destination_ = wanted;
    return route ? Refusal::None : Refusal::NoPath;
}

bool Referee::move(Combatant& unit) {
    if (routeLength_ == 0) return true;
    Vec3 place = destination_;
    const Terrain& terrain = field_->terrain();
    const auto isStopped = [&] {
        actor_.measure(pack_, unit);
        return !unit.standing() || actor_.disabled;
    };
    if (pack_.ruleset().opportunityAttacks) {
        for (Combatant& foe : situation_.units) {
            if (foe.side == unit.side || !field_->touches(unit, unit.position, foe) ||
                field_->touches(unit, place, foe))
                continue;
            react(foe, unit, EventKind::TookOpportunity);
            if (isStopped()) return false;
        }
    }

    const std::size_t moved = events_.size();
    events_.push_back({.kind = EventKind::Moved, .unit = unit.id, .amount = routeLength_});
    for (const TileId tile : movement_.entered()) {
        hurtBy(tile, unit, actor_, kNobody);
        if (unit.standing()) continue;
        place = terrain.centreOf(terrain.tileOf(tile));
        break;
    }
    events_[moved].place = unit.position = place;
    situation_.allowance.movement = std::max(0.0, movementLeft(situation_, unit) - routeLength_);
    return !isStopped();
}

void Referee::hurtBy(TileId tile, Combatant& unit, const Stats& stats, UnitId source) {
    const Battlefield field(pack_, situation_);
    const double harm = field.harm(tile, stats);
    if (harm <= 0) return;
    events_.push_back({.kind = EventKind::MetHazard,
                       .unit = unit.id,
                       .subject = field.terrain().ground(tile).role});
    damage(unit, {.source = source, .amount = harm});
}

void Referee::push(Combatant& unit, const Combatant& pusher, double metres) {
    const Battlefield field(pack_, situation_);
    if (!field.onMap() || !unit.standing()) return;
    const Vec3 from = unit.position;
    unit.position = field.pushed(unit, pusher.position, metres);
    if (unit.position == from) return;
    events_.push_back({.kind = EventKind::Pushed,
                       .unit = unit.id,
                       .source = pusher.id,
                       .amount = flat::distance(from, unit.position),
                       .place = unit.position});
    const TileId tile = field.terrain().idAt(unit.position);
    if (tile == field.terrain().idAt(from)) return;
    holder_.measure(pack_, unit);
    hurtBy(tile, unit, holder_, pusher.id);
}

void Referee::react(Combatant& striker, const Combatant& target, EventKind why) {
    if (!striker.standing() || !target.standing()) return;
    actor_.measure(pack_, striker);
    const Index ability = reactionOf(pack_, actor_);
    if (ability == kNoIndex) return;
    striker.reacted = true;
    events_.push_back({.kind = why, .unit = striker.id, .source = target.id, .subject = ability});
    use({pack_.abilities()[ability], striker, striker.position, target, target.position});
}

void Referee::useAndBeCountered(const Shot& shot) {
    const UnitId user = shot.actor.id;
    use(shot);
    if (!provokesCounter(pack_, situation_.mode, shot.ability)) return;
    struck_ = targets_;
    Combatant& actor = *situation_.find(user);
    const Battlefield field(pack_, situation_);
    for (const UnitId id : struck_) {
        Combatant& foe = *situation_.find(id);
        const bool reaches = field.onMap() ? field.touches(foe, foe.position, actor)
                                           : !isSheltered(situation_, actor);
        if (foe.side != actor.side && reaches) react(foe, actor, EventKind::Countered);
    }
    targets_ = struck_;
}

}  // namespace foe
