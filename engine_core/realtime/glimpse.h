#pragma once

#include "assets/archetype.h"
#include "realtime/agent.h"

namespace foe {

class Crowd;

/// An action battle is shown to its observers this often.
inline constexpr Tick kGlimpseTicks = 6;

/// A unit as the battlefield view shows it. Lengths and angles are rounded, which compresses well.
struct Figure {
    UnitId id = kNobody;
    std::string name;
    std::uint8_t side = 0;
    double size = 1;
    double maxHp = 1;
    double hp = 0;
    Vec3 position;
    double facing = 0;
    bool isGuarding = false;
    /// In the pack.
    std::vector<Index> statuses;
    std::optional<TokenKind> token;
    bool isWaiting = false;
    GroupRole role = GroupRole::Any;
    Tier tier = Tier::Near;
    std::optional<Vec3> slot;
    /// The foe that threat holds it to, and that foe's threat.
    UnitId target = kNobody;
    double threat = 0;

    bool operator==(const Figure&) const = default;
};

/// How aware an agent is of a unit, from 0 to 1, and where it believes it to be.
struct Inkling {
    UnitId unit = kNobody;
    double awareness = 0;
    bool isSensed = false;
    Vec3 place;

    bool operator==(const Inkling&) const = default;
};

/// What goes on in an agent of a world.
struct Likeness {
    UnitId unit = kNobody;
    /// In the pack.
    Index archetype = kNoIndex;
    Vec3 home;
    /// The innermost, in `Trees::states`.
    Index state = kNoIndex;
    Alert alert = Alert::Calm;
    UnitId target = kNobody;
    std::optional<Vec3> spot;
    std::vector<Inkling> inklings;
    /// One for each evaluator of its tree.
    std::vector<double> readings;
    /// The points that it has yet to pass.
    std::vector<Vec3> path;

    bool operator==(const Likeness&) const = default;
};

struct WorldGlimpse {
    /// In the pack.
    Index arena = kNoIndex;
    std::vector<std::uint32_t> openDoors;
    std::vector<Likeness> likenesses;

    bool operator==(const WorldGlimpse&) const = default;
};

/// All that can be seen of an action battle at one moment. Those that have fled are left out.
struct Glimpse {
    Tick tick = 0;
    std::vector<Figure> figures;
    std::vector<Telegraph> telegraphs;
    /// The sizes of the enemies' two pools.
    int meleeTokens = 0;
    int rangedTokens = 0;
    /// Nothing if there is no director.
    std::optional<DirectorState> director;
    /// The most of any hero's.
    double stress = 0;
    /// Nothing in a battle.
    std::optional<WorldGlimpse> world;

    bool operator==(const Glimpse&) const = default;
};

/// Rounded as a glimpse has it.
double coarse(double value);
Vec3 coarse(const Vec3& place);

/// It reuses the glimpse's memory.
void takeGlimpse(const Crowd& crowd, Glimpse& glimpse);

}  // namespace foe
