#pragma once

#include "brain/situation.h"
#include "space/board.h"

namespace foe {

/// Finds each unit's next step, round walls and bodies. No step makes two bodies overlap.
class Steering {
public:
    /// Looks at where the standing units are. It must be told of each move from then on.
    void survey(std::span<const Combatant> units);
    void moved(std::size_t unit, const Vec3& place);

    /// A place at most `metres` from the unit, toward `goal` or sliding past what is in the way;
    /// nothing if it is hemmed in. `hand`, 1 or -1, is the side that it tries first, and becomes
    /// the side that it took. With 0, it goes straight or not at all.
    std::optional<Vec3> step(const Board& board, std::size_t unit, const Vec3& goal, double metres,
                             int& hand) const;
    /// A unit that is in the way of a step, if any.
    std::optional<std::size_t> blocker(std::size_t unit, const Vec3& to) const;

private:
    struct Body {
        Vec3 place;
        double size;
        std::size_t unit;
        bool isSolid;
    };

    const Body* bodyInTheWay(std::size_t rank, const Vec3& to) const;
    bool isClear(const Board& board, std::size_t rank, const Vec3& to) const;
    /// Moves a body to its place in the order, among the first `end`.
    void sift(std::size_t rank, std::size_t end);

    /// By rising X, so that only a few beside one can touch it.
    std::vector<Body> bodies_;
    std::vector<std::size_t> ranks_;
    double largest_ = 0;
};

}  // namespace foe
