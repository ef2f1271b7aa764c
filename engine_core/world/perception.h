#pragma once

#include "world/self.h"

/// The senses of an agent, and the awareness that they feed.
namespace foe {

struct Noise {
    Vec3 place;
    /// The metres that it carries in the open, to ordinary hearing.
    double loudness = 10;
    /// Who made it, if anyone. Its allies pay no heed.
    UnitId source = kNobody;
};

/// In metres: the length of a sight cone at an alert level.
inline double sightRangeOf(const Sensing& sensing, Alert alert) {
    return alert >= Alert::Searching ? sensing.combatRange : sensing.sightRange;
}

/// Looks, remembers and forgets, for the time since it last did.
void perceive(const Self& self);
/// Whether a sound carries to it, by our sensing.
bool canHear(const Self& self, const Noise& noise);
/// A noise has reached it.
void heed(const Self& self, const Noise& noise);
void feelHit(const Self& self, UnitId attacker);
/// Its contact of a unit, made if need be.
Contact& meet(const Self& self, UnitId other);

}  // namespace foe
