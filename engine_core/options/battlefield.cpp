#include "options/battlefield.h"

#include "options/legality.h"
#include "options/strike.h"

namespace foe {

bool Battlefield::touches(const Combatant& unit, const Vec3& place, const Combatant& other) const {
    return flat::isWithin(place, other.position, touch(unit, other)) && sees(place, other.position);
}

bool Battlefield::sees(const Vec3& from, const Vec3& to) const {
    return !terrain().contains(from) || !terrain().contains(to) ||
           board_.sees(terrain().tileAt(from), terrain().tileAt(to));
}

Refusal Battlefield::refusal(const Shot& shot) const {
    if (!onMap()) return Refusal::None;
    const AbilityRule& ability = shot.ability;
    const Vec3& place = shot.target.id == shot.actor.id ? shot.from : shot.target.position;
    if (!ability.isShaped() || isThrown(ability)) {
        const Vec3& point = ability.isShaped() ? shot.at : place;
        if (!terrain().contains(point) ||
            !flat::isWithin(shot.from, point, reach(ability, shot.actor, shot.target)))
            return Refusal::OutOfRange;
        const bool isInWall = ability.isShaped() && board_.blocksMovement(terrain().idAt(point)) &&
                              board_.blocksSight(terrain().idAt(point));
        if (isInWall || !sees(shot.from, point)) return Refusal::NoSight;
    }
    if (!ability.isShaped()) return Refusal::None;
    if (!isInArea(shot, shot.target, place)) return Refusal::OutOfRange;
    return catches(shot, shot.target, place) ? Refusal::None : Refusal::NoSight;
}

bool Battlefield::catches(const Shot& shot, const Combatant& unit, const Vec3& place) const {
    const AbilityRule& ability = shot.ability;
    if (!onMap()) {
        return areaCovers(ability, shot.target, unit) &&
               targetRefusal(ability, shot.actor, unit, isSheltered(*situation_, unit)) ==
                   Refusal::None;
    }
    if (!mayTouch(ability, shot.actor, unit)) return false;
    if (ability.area == Area::Side) return true;
    if (ability.area != Area::Single)
        return isInArea(shot, unit, place) && sees(isThrown(ability) ? shot.at : shot.from, place);
    if (isAction()) {
        return unit.id == shot.target.id &&
               (ability.target != Aim::Foe ||
                (zoneOf(shot).catches(place, unit.size) && sees(shot.from, place)));
    }
    return unit.id == shot.target.id &&
           flat::isWithin(shot.from, place, reach(ability, shot.actor, unit)) &&
           sees(shot.from, place);
}

HitZone Battlefield::zoneOf(const Shot& shot) const {
    using Shape = HitZone::Shape;
    const AbilityRule& ability = shot.ability;
    const double length = reach(ability, shot.actor, shot.target);
    const ActionRules& rules = pack_->ruleset().action;
    switch (ability.area) {
        case Area::Single:
            return {ability.melee ? Shape::Cone : Shape::Line,
                    shot.from,
                    shot.at,
                    length + rules.lunge,
                    rules.shotWidth,
                    pack_->common().meleeEdge};
        case Area::Side: return {Shape::Everywhere, shot.from, shot.at};
        case Area::Line: return {Shape::Line, shot.from, shot.at, length, ability.width};
        case Area::Cone: return {Shape::Cone, shot.from, shot.at, length, 0, ability.coneEdge};
        case Area::Row:
        case Area::Circle: break;
    }
    if (isThrown(ability)) return {Shape::Circle, shot.from, shot.at, ability.radius};
    return {Shape::Circle, shot.from, shot.from,
            std::max(ability.radius, shot.actor.size / 2 + kArmsLength)};
}

Vantage Battlefield::vantage(const AbilityRule& ability, const Combatant& actor, const Vec3& from,
                             const Combatant& target) const {
    if (!onMap() || !isDirectAttack(ability)) return {};
    return {.cover = ability.melee
                         ? 0
                         : board_.cover(terrain().tileAt(target.position), terrain().tileAt(from)),
            .flanking = flanks(actor, from, target),
            .above = from.y > target.position.y};
}

bool Battlefield::pins(const Combatant& ally, const Combatant& attacker,
                       const Combatant& target) const {
    return ally.side == attacker.side && ally.id != attacker.id && ally.standing() &&
           touches(ally, ally.position, target);
}

bool Battlefield::flanks(const Combatant& actor, const Vec3& from, const Combatant& target) const {
    if (pack_->ruleset().facing && isOpposite(headingOf(target.facing), target.position, from))
        return true;
    return std::ranges::any_of(situation_->units, [&](const Combatant& ally) {
        return pins(ally, actor, target) &&
               isOpposite(ally.position - target.position, target.position, from);
    });
}

bool Battlefield::canStand(const Combatant& unit, const Vec3& place) const {
    if (!fits(unit, place)) return false;

    return std::ranges::none_of(situation_->units, [&](const Combatant& other) {
        const double least = room(unit, other);
        return flat::squared(place, other.position) < least * least && other.id != unit.id &&
               other.standing();
    });
}

bool Battlefield::canOpen(const Vec3& place, const Vec3& door) const {
    if (!terrain().contains(door) || !board_.isShutDoor(terrain().idAt(door))) return false;
    const Tile here = terrain().tileAt(place);
    const Tile there = terrain().tileAt(door);
    return std::abs(here.x - there.x) + std::abs(here.y - there.y) == 1;
}

Vec3 Battlefield::pushed(const Combatant& unit, const Vec3& from, double metres) const {
    const Terrain& ground = terrain();
    const Vec3 away = flat::direction(from, unit.position) * (metres < 0 ? -1 : 1);
    // On a grid it goes the nearest of the eight ways: an axis counts from the sine of 22.5
    // degrees.
    const auto onAxis = [](double part) {
        return std::abs(part) < 0.3827 ? 0 : std::copysign(1.0, part);
    };
    const Vec3 step = isGrid() ? Vec3{onAxis(away.x), 0, onAxis(away.z)} * ground.tileSize()
                               : away * (std::min(ground.tileSize(), unit.size) / 4);
    Vec3 place = unit.position;
    const long steps = std::max(1L, std::lround(std::abs(metres) / flat::distance({}, step)));
    for (long taken = 0; taken < steps && metres != 0; ++taken) {
        Vec3 next = place + step;
        if (!canStand(unit, next) || !ground.canStep(ground.tileAt(place), ground.tileAt(next)))
            break;
        next.y = ground.elevation(ground.idAt(next));
        place = isGrid() ? ground.centreOf(ground.tileAt(next)) : next;
    }
    return place;
}

double Battlefield::harm(TileId tile, const Stats& unit) const {
    const std::optional<Formula>& damage = terrain().ground(tile).damage;
    return damage ? settleAmount(pack_->ruleset(),
                                 damage->evaluate(inputsFor(unit, situation_->turn)), 1)
                  : 0;
}

}  // namespace foe
