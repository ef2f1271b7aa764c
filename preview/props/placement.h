#pragma once

#include <array>
#include <span>
#include <unordered_map>

#include "assets/assets.h"
#include "assets/glossary.h"
#include "props/shape.h"

/// Where an arena's props stand, and on which tiles.
namespace foe {

/// A rectangle on the ground at any angle, in metres.
struct Slab {
    Vec3 centre;
    /// One metre long, along its width.
    Vec3 heading{1, 0, 0};
    double halfWidth = 0;
    double halfDepth = 0;

    std::array<Vec3, 4> corners() const;
    bool contains(const Vec3& point, double margin = 0) const;
};

/// A placed prop, with all that its model and its role add.
struct StandingProp {
    /// Null if its registry has no such model.
    const Model* model = nullptr;
    /// Empty, and null, if it has none.
    std::string roleId;
    const CombatRole* role = nullptr;
    std::vector<Slab> slabs;
    /// For a door in a wall: only this opens, and the slabs have the wall's role.
    std::optional<Slab> opening;
    const CombatRole* wall = nullptr;
};

/// Looks props up in some assets, which must outlive it and not change.
class PropFinder {
public:
    explicit PropFinder(const Assets& assets) : assets_(assets) {}

    StandingProp operator()(const PlacedProp& prop);

private:
    /// In the model's units; nothing if it is all door.
    std::optional<Box> openingIn(const Model& model, double scale, const std::string& wall);

    const Assets& assets_;
    std::optional<Glossary> glossary_;
    /// Each registry is indexed when it is first asked about.
    std::map<std::string, std::unordered_map<std::string_view, const Model*>> byFile_;
};

/// In tiles: a slab takes just those that this touches. It is half a tile smaller all round, so it
/// touches a tile when the slab covers its middle; a thin slab shrinks to a line or a point.
Slab coreOf(const Slab& slab, double tileSize);

/// The tiles of an arena that a prop takes: those whose middles it covers, but at least an
/// unbroken line however thin it is. One may come twice.
std::vector<Tile> tilesUnder(std::span<const Slab> slabs, const Arena& arena);

}  // namespace foe
