#pragma once

#include "options/battlefield.h"
#include "space/path_search.h"

namespace foe {

/// Where one unit can go with what is left of its move. It passes through allies but not foes, and
/// goes round ground that hurts if it can. Without a grid it goes straight where nothing is in the
/// way, and otherwise from tile to tile.
class Movement {
public:
    struct Route {
        /// The metres of its move that it takes, with rough ground and climbs.
        double length = 0;
        /// The HP that the ground takes on the way, the last tile included.
        double harm = 0;
    };

    /// The arguments must outlive the calls that follow.
    void begin(const Battlefield& field, const Stats& mover, double metres);

    /// Nothing if the unit cannot get there, or cannot stand there.
    std::optional<Route> routeTo(const Vec3& place);
    /// The tiles that the last route enters, in order; none if it goes straight.
    std::span<const TileId> entered();
    /// Every tile that it can get to, nearest first, whether or not it can stand there.
    std::span<const TileId> tiles();

private:
    bool goesStraight(const Vec3& place) const;
    PathSearch& search(bool avoidsHazards);

    const Battlefield* field_ = nullptr;
    const Stats* mover_ = nullptr;
    double metres_ = 0;
    /// Whether all the ground within its move is plain.
    bool isPlain_ = false;
    std::vector<const Combatant*> foes_;
    /// By whether it avoids hazards. Each is begun when it is first needed.
    std::array<PathSearch, 2> searches_;
    std::array<bool, 2> begun_{};
    const PathSearch* taken_ = nullptr;
    TileId end_ = kNoTile;
    std::vector<TileId> entered_;
};

/// The metres that the actor may still move this turn.
inline double movementLeft(const Situation& situation, const Combatant& actor) {
    return situation.allowance.movement.value_or(actor.speed);
}

}  // namespace foe
