#pragma once

#include "options/stats.h"
#include "space/board.h"
#include "space/hit_zone.h"

namespace foe {

/// An ability as it is used: from where, on whom, and at which point.
struct Shot {
    const AbilityRule& ability;
    const Combatant& actor;
    Vec3 from;
    const Combatant& target;
    Vec3 at;
};

/// The rules of space in one situation: who reaches, sees and flanks whom, and where a unit can
/// stand. The option builder offers by them and the referee validates by them. It is cheap to make,
/// and lasts until a door opens.
class Battlefield {
public:
    Battlefield(const Pack& pack, const Situation& situation)
        : pack_(&pack),
          situation_(&situation),
          board_(pack.terrain(situation.arena), situation.openDoors),
          mode_(situation.mode) {}

    const Pack& pack() const { return *pack_; }
    const Situation& situation() const { return *situation_; }
    const Board& board() const { return board_; }
    const Terrain& terrain() const { return board_.terrain(); }
    bool onMap() const { return isOnMap(mode_); }
    bool isGrid() const { return mode_ == Mode::Grid; }
    bool isAction() const { return mode_ == Mode::Action; }

    /// The metres between two units' centres within which they are neighbours.
    double touch(const Combatant& one, const Combatant& other) const {
        return kRounding + (isGrid() ? terrain().tileSize() * std::numbers::sqrt2
                                     : (one.size + other.size) / 2 + kArmsLength);
    }
    /// The metres within which their centres may not come.
    double room(const Combatant& one, const Combatant& other) const {
        return isGrid() ? terrain().tileSize() / 2 : (one.size + other.size) / 2 - kRounding;
    }
    /// The metres within which an ability reaches from one to the other.
    double reach(const AbilityRule& ability, const Combatant& actor, const Combatant& other) const {
        return std::max(ability.range + kRounding, touch(actor, other));
    }
    /// Whether a unit at `place` has another as its neighbour, and sees it.
    bool touches(const Combatant& unit, const Vec3& place, const Combatant& other) const;
    /// Nothing hides a point outside the arena.
    bool sees(const Vec3& from, const Vec3& to) const;

    /// Why a shot's target is out of its range, sight or area; in rows, it never is.
    Refusal refusal(const Shot& shot) const;
    /// Whether a shot touches a unit that stands at `place`. It serves rows as well.
    bool catches(const Shot& shot, const Combatant& unit, const Vec3& place) const;
    /// The part of that which is geometry alone, for a circle, a line, a cone or a row on a map.
    bool isInArea(const Shot& shot, const Combatant& unit, const Vec3& place) const;

    /// The ground that a shot covers in an action battle. One that is aimed at a single foe hits
    /// only if that foe is still there when it lands.
    HitZone zoneOf(const Shot& shot) const;

    Vantage vantage(const AbilityRule& ability, const Combatant& actor, const Vec3& from,
                    const Combatant& target) const;
    /// Whether `ally` would flank `target` together with an attacker on the far side.
    bool pins(const Combatant& ally, const Combatant& attacker, const Combatant& target) const;
    /// Whether an attack from `from` comes at `target` from the side away from `direction`.
    static bool isOpposite(const Vec3& direction, const Vec3& target, const Vec3& from);

    /// Whether no wall, and then no other standing unit, is in the way of a unit at `place`.
    bool fits(const Combatant& unit, const Vec3& place) const {
        return board_.hasRoom(place, isGrid() ? 0 : unit.size);
    }
    bool canStand(const Combatant& unit, const Vec3& place) const;
    /// Whether a unit at `place` is beside a door that is shut.
    bool canOpen(const Vec3& place, const Vec3& door) const;
    /// Where a unit ends that is pushed away from a point by some metres, or pulled toward it.
    Vec3 pushed(const Combatant& unit, const Vec3& from, double metres) const;
    /// The HP that a tile takes from a unit, each time that it does.
    double harm(TileId tile, const Stats& unit) const;

    /// Lengths that differ by less than this are the same.
    static constexpr double kRounding = 1e-6;
    /// Without a grid, the gap between two bodies up to which they are neighbours.
    static constexpr double kArmsLength = 0.5;

private:
    bool flanks(const Combatant& actor, const Vec3& from, const Combatant& target) const;

    const Pack* pack_;
    const Situation* situation_;
    Board board_;
    Mode mode_;
};

/// Whether an area is measured from the point that it is aimed at, rather than from its user.
inline bool isThrown(const AbilityRule& ability) {
    return ability.area == Area::Row || (ability.area == Area::Circle && !ability.melee);
}

/// Whether cover, flanking and height bear on an ability.
inline bool isDirectAttack(const AbilityRule& ability) {
    return ability.area == Area::Single && ability.target == Aim::Foe;
}

// More than 120 degrees apart: on a grid, the three tiles across from the other.
inline bool Battlefield::isOpposite(const Vec3& direction, const Vec3& target, const Vec3& from) {
    const double along = flat::dot(direction, from - target);
    return along < 0 && 4 * along * along > (1 + kRounding) * flat::dot(direction, direction) *
                                                flat::squared(from, target);
}

// It is asked for every position and unit, so it is here to be inlined.
inline bool Battlefield::isInArea(const Shot& shot, const Combatant& unit,
                                  const Vec3& place) const {
    const AbilityRule& ability = shot.ability;
    const double body = kRounding + (isGrid() ? 0 : unit.size / 2);

    if (isThrown(ability)) return flat::isWithin(shot.at, place, ability.radius + body);
    if (unit.id == shot.actor.id) return ability.target != Aim::Foe;
    if (ability.area == Area::Circle)
        return flat::isWithin(shot.from, place,
                              std::max(ability.radius + body, touch(shot.actor, unit)));
    if (!flat::isWithin(shot.from, place, reach(ability, shot.actor, unit))) return false;
    // Both sides of each test are squared, to save the roots.
    const Vec3 heading = shot.at - shot.from;
    const Vec3 toUnit = place - shot.from;
    const double along = flat::dot(heading, toUnit);
    if (ability.area == Area::Cone) {
        const double edge = ability.coneEdge - kRounding;
        return along * std::abs(along) >=
               edge * std::abs(edge) * flat::dot(heading, heading) * flat::dot(toUnit, toUnit);
    }
    const double aside = flat::cross(heading, toUnit);
    const double most = ability.width / 2 + body;
    return along > 0 && aside * aside <= most * most * flat::dot(heading, heading);
}

}  // namespace foe
