#pragma once

#include <optional>

#include "assets/encounter.h"
#include "assets/unit.h"
#include "brain/option.h"

namespace foe {

class Pack;

/// The sides of our own battles. A game may use others; units of different sides are foes.
inline constexpr std::uint8_t kPartySide = 0;
inline constexpr std::uint8_t kEnemySide = 1;

/// How a unit thinks.
struct Mind {
    /// In the pack.
    Index profile = kNoIndex;
    /// From 0 to 1.
    double intelligence = 0.5;

    bool operator==(const Mind&) const = default;
};

/// What a unit carries from one decision to the next.
struct Memory {
    OptionId lastOption = 0;
    /// The foe that it last singled out.
    UnitId lastTarget = kNobody;
    /// The foe that its team is focusing on.
    UnitId teamFocus = kNobody;

    bool operator==(const Memory&) const = default;
};

struct Pool {
    double left = 0;
    double full = 0;

    bool operator==(const Pool&) const = default;
};

struct HeldStatus {
    Index status = kNoIndex;
    Countdown time;
    /// The chance that it ends early, at the end of each of the unit's turns.
    double endChance = 0;

    bool operator==(const HeldStatus&) const = default;
};

struct KnownAbility {
    Index ability = kNoIndex;
    Countdown cooldown;
    int timesUsed = 0;
    /// Used, and waiting for its recharge roll.
    bool spent = false;

    bool operator==(const KnownAbility&) const = default;
};

struct CarriedItem {
    Index item = kNoIndex;
    int count = 0;

    bool operator==(const CarriedItem&) const = default;
};

/// A unit in a battle. A game with its own rules needs to give only `id`, `side`, `hp` and `maxHp`.
struct Combatant {
    UnitId id = kNobody;
    std::string name;
    /// Its unit asset in the pack, if it has one.
    Index unit = kNoIndex;
    std::uint8_t side = kPartySide;
    Mind mind;
    Memory memory;

    Row row = Row::Front;
    Vec3 position;
    /// Radians about Y; 0 looks along +X.
    double facing = 0;

    int level = 1;
    double hp = 0;
    double maxHp = 1;
    bool guarding = false;
    bool fled = false;
    /// These three follow the ruleset's lists. Entries left out are empty, default and neutral.
    std::vector<Pool> resources;
    /// Before statuses change them.
    std::vector<double> attributes;
    /// Multiplies damage of each element.
    std::vector<double> weaknesses;
    /// Statuses that never land on it.
    std::vector<Index> immunities;
    std::vector<Symbol> tags;
    std::vector<HeldStatus> statuses;
    std::vector<KnownAbility> abilities;
    std::vector<CarriedItem> items;

    /// Its best affordable damage a turn, in HP. If absent, it is worked out from its abilities.
    std::optional<double> threat;
    /// The damage that its foes together could deal it in a round, in HP. Likewise.
    std::optional<double> exposure;

    /// Neither fallen nor fled.
    bool standing() const { return hp > 0 && !fled; }

    bool operator==(const Combatant&) const = default;
};

/// All that the brain reads, as plain data. Indexes in it refer to one pack.
struct Situation {
    Mode mode = Mode::Turn;
    /// Time since the battle began, at `kTicksPerSecond`.
    std::int64_t tick = 0;
    /// The round, counted from 1.
    int turn = 1;
    std::uint64_t battleSeed = 0;
    /// Who decides.
    UnitId actor = kNobody;
    /// The units that the actor knows of, itself and the fallen included, in any order.
    std::vector<Combatant> units;
    /// A game's own options. If absent, options are built from the actor's abilities and items.
    std::optional<OptionList> options;

    /// Null if there is no such unit.
    const Combatant* find(UnitId id) const;
    Combatant* find(UnitId id);

    bool operator==(const Situation&) const = default;
};

/// Why the brain cannot decide in a situation with this pack, or nothing if it can. Call it on any
/// situation that comes from outside: the brain itself only asserts.
std::optional<std::string> situationFault(const Pack& pack, const Situation& situation);

}  // namespace foe
