#pragma once

#include "realtime/crowd.h"

namespace foe {

/// Makes the situation in which a unit of an action battle decides: the units that it considers,
/// the telegraphs that it has noticed, and what the crowd tells it. A decision then costs the same
/// in a battle of any size. It allocates nothing once it has warmed up.
class Horizon {
public:
    /// With `seesAll`, no unit is left out. `into` loses any options of the game's own.
    void describe(const Crowd& crowd, std::size_t actor, bool seesAll, Situation& into);

private:
    struct Seen {
        double squared;
        std::size_t unit;

        auto operator<=>(const Seen&) const = default;
    };

    void chooseUnits(const Crowd& crowd, std::size_t actor);
    void copyUnits(const Situation& whole, Situation& into);

    std::vector<std::size_t> chosen_;
    /// Its allies, and its foes.
    std::array<std::vector<Seen>, 2> nearest_;
    std::vector<Combatant> spare_;
};

}  // namespace foe
