#pragma once

#include "options/battlefield.h"
#include "space/path_search.h"

namespace foe {

/// Where one unit can go with what is left of its move. It passes through allies but not foes, and
/// goes round ground that hurts if it can. Without a grid it goes straight where nothing is in the
/// way, bends round a single foe, and otherwise goes from tile to tile.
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
    /// The point at which the last route bends round a foe, if it does.
    const std::optional<Vec3>& bend() const { return bend_; }
    /// The tiles that it enters, in order, if it goes from tile to tile.
    std::span<const TileId> entered();
    /// Every tile that it can get to, nearest first, whether or not it can stand there.
    std::span<const TileId> tiles();

private:
    /// Another unit within the move, and the square of the metres to keep from it.
    struct Body {
        Vec3 place;
        double apart;
    };

    const Body* foeAcross(const Vec3& from, const Vec3& to, const Body* except = nullptr) const;
    std::optional<double> directLength(const Vec3& place, double straight);
    PathSearch& search(bool avoidsHazards);

    const Battlefield* field_ = nullptr;
    const Stats* mover_ = nullptr;
    double metres_ = 0;

    /// All that it cannot stand on, and those of them that it cannot pass.
    std::vector<Body> bodies_;
    std::vector<Body> foes_;
    std::optional<Vec3> bend_;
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
