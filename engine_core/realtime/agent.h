#pragma once

#include "brain/engagement.h"
#include "realtime/detail.h"
#include "realtime/director.h"
#include "realtime/threat.h"
#include "space/hit_zone.h"

namespace foe {

inline constexpr Tick kNever = std::numeric_limits<Tick>::max();

/// An attack that has begun, and that can be seen coming.
struct Telegraph {
    UnitId unit = kNobody;
    UnitId target = kNobody;
    /// In the pack. A game's own attack has none.
    Index ability = kNoIndex;
    /// Whether it can hit nobody but its target.
    bool isSingle = false;
    HitZone zone;
    Tick began = 0;
    Tick lands = 0;

    bool operator==(const Telegraph&) const = default;
};

/// Which of the parts apply to a unit. In a battle all do; in a world, its archetype says.
struct Modules {
    /// It then knows only the foes in `known`, and goes for the one that it is assigned.
    bool isOfAWorld = false;
    bool isGames = false;
    /// Whether the brain chooses for it just now.
    bool thinks = true;
    bool gathersThreat = true;
    /// Whether it notices telegraphs, and whether it may answer them.
    bool notices = true;
    bool reacts = true;
    bool sharesTokens = true;
    bool isMovedByGame = false;
    std::vector<UnitId> known;

    bool knows(UnitId foe) const {
        return !isOfAWorld || isGames || std::ranges::count(known, foe) > 0;
    }
};

/// What the parts of an action battle keep about one unit.
struct Agent {
    UnitId id = kNobody;
    /// Whether it stood when they last looked.
    bool isPresent = false;
    /// Its own, drawn from the battle's seed and its id.
    std::uint64_t seed = 0;
    /// Added to the tick before asking what is due, so that units do not all think at once.
    Tick stagger = 0;
    Tier tier = Tier::Near;
    /// As the game says, if it does.
    std::optional<bool> isSeen;

    ThreatTable threat;
    /// The foe that the game has set it on, which beats threat.
    UnitId ordered = kNobody;
    /// The foe that a world has set it on.
    UnitId assigned = kNobody;
    /// The foe that it goes for, and whether it may attack no other.
    UnitId target = kNobody;
    bool isHeld = false;
    GroupRole role = GroupRole::Any;
    /// Its slot, from its target.
    std::optional<Vec3> slotOffset;

    /// When it will have noticed a telegraph that is aimed at it.
    Tick alertAt = kNever;
    /// When it last began a dodge.
    Tick dodgedAt = -1;
    /// From when it may react, jeer and bark again.
    Tick mayReactAt = 0;
    Tick mayJeerAt = 0;
    Tick mayBarkAt = 0;
    Stress stress;
    Modules modules;
};

}  // namespace foe
