#pragma once

#include "assets/combat_role.h"
#include "props/shape.h"

/// What a shape is to a unit of a person's size.
namespace foe {

/// The height of that unit, in metres.
inline constexpr double kUnitHeight = 1.8;

/// All in metres, or as shares.
struct Stature {
    /// Of its top, and of the gap under it.
    double height = 0;
    double clearance = 0;
    /// Its longer and its shorter side, from above.
    double length = 0;
    double breadth = 0;
    /// The same where it is in the way of a unit's body.
    double bodyLength = 0;
    double bodyBreadth = 0;
    /// How wide a screen it is, from its better side, at the heights of a crouch and of a chest.
    double crouchScreen = 0;
    double standScreen = 0;
    /// Up to a unit's height, the share of its span that stops a look, and of its plan that is
    /// solid.
    double closed = 0;
    double solid = 0;
    /// The same share of its plan, where that is greatest.
    double mostSolid = 0;
    /// The share of its plan that is a level top within a step of the ground, and at waist height.
    double lowDeck = 0;
    double highDeck = 0;
    double gentle = 0;
    double stepped = 0;
};

/// `scale` is in metres a unit.
Stature statureOf(const Shape& shape, double scale);

/// From 0 to 1: how well it is of a kind.
double likeness(const Stature& it, Silhouette kind);

/// The same, given that its name says so. That is enough for what no shape shows well.
double likenessIfNamed(const Stature& it, Silhouette kind);

/// From 0 to 1: whether it can be of a kind at all, if its name says that it is.
double plausibility(const Stature& it, Silhouette kind);

/// From 0 to 1: how far it is a solid mass, as tall as a unit and wider.
double massOf(const Stature& it);

/// "it hides a crouching unit (0.9 m high, 1.1 m wide)"
std::string describe(const Stature& it, Silhouette kind);

/// The boxes in which a shape is in the way of a unit's body, in its own units. If there are none,
/// it is those that it covers from above.
std::vector<Box> footprintOf(const Shape& shape, double scale);

}  // namespace foe
