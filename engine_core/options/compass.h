#pragma once

#include "options/battlefield.h"
#include "space/path_search.h"

namespace foe {

/// The detour, in tiles, that is worth making to keep off one tile that hurts.
inline constexpr double kHazardDetour = 4;

/// How far the places around a unit are from the nearest of some goals, by the way that it would
/// walk. Units are not in the way, since they will have moved.
class Compass {
public:
    /// There must be a goal. All the arguments must outlive the calls that follow.
    void begin(const Battlefield& field, const Combatant& unit, std::span<const Vec3> goals);
    /// Looks at a bounded number of tiles. True once the way from the unit is known.
    bool step();

    /// In metres; as the crow flies where no way leads.
    double distanceFrom(const Vec3& place);
    /// The next tile on the way from one; `kNoTile` at a goal, or if the way is straight or none.
    TileId nextFrom(TileId tile);

private:
    double straightFrom(const Vec3& place) const;

    const Battlefield* field_ = nullptr;
    std::span<const Vec3> goals_;
    TileId start_ = kNoTile;
    /// Whether nothing lies between the unit and any goal, so that there is no need to search.
    bool isDirect_ = false;
    PathSearch search_;
};

}  // namespace foe
