#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "assets/encounter.h"
#include "assets/unit.h"
#include "brain/engagement.h"
#include "brain/option.h"

namespace foe {

class Pack;
struct CompiledPhase;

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
    /// `optionId` of its last action and target, which is the same from any position.
    OptionId lastAction = 0;
    /// The foe that it last singled out.
    UnitId lastTarget = kNobody;
    /// The foe that its team is focusing on.
    UnitId teamFocus = kNobody;
    /// How many turns it has had, lost ones included.
    int turnsTaken = 0;
    /// How often it has held back from the fight since it last did a foe any harm.
    int heldBack = 0;

    bool operator==(const Memory&) const = default;
};

/// How far a unit is through its phases.
struct Progress {
    /// The profile whose phases they are. Until a phase or a swap sets it, the unit's own.
    Index profile = kNoIndex;
    std::uint32_t entered = 0;
    /// Its least HP since phases were last advanced, so that healing hides no threshold.
    std::optional<double> lowestHp;

    bool operator==(const Progress&) const = default;
};

/// An ability that a unit has begun, and that lands when the time has run out.
struct Charge {
    /// In the pack. A game with its own rules may leave it `kNoIndex`, and give `worth`.
    Index ability = kNoIndex;
    UnitId target = kNobody;
    Countdown time;
    /// The damage or healing that it will do, in HP. If absent, it is worked out.
    std::optional<double> worth;
    /// Where its area will land on a map.
    std::optional<Vec3> aim;

    bool operator==(const Charge&) const = default;
};

struct Taunt {
    UnitId by = kNobody;
    Countdown time;

    bool operator==(const Taunt&) const = default;
};

/// A bond that strengthens two units while both stand.
struct Pact {
    UnitId first = kNobody;
    UnitId second = kNobody;
    /// What our referee keeps on both. A game with its own rules may leave it `kNoIndex`.
    Index status = kNoIndex;

    bool operator==(const Pact&) const = default;
};

/// A number that a side shares, under `symbolOf` its name.
struct TeamValue {
    std::uint8_t side = 0;
    Symbol name{};
    double value = 0;

    bool operator==(const TeamValue&) const = default;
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
    /// The damage that it can still absorb.
    double shield = 0;
    /// Given by a pact, and so beyond any cleanse.
    bool bound = false;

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
    Progress progress;
    Vip vip = Vip::None;
    /// Who called it in, and how long it still stays. Nobody, for one that was there from the
    /// start, and itself, for one that a director sent.
    UnitId summoner = kNobody;
    Countdown stay;

    Row row = Row::Front;
    Vec3 position;
    /// Radians about Y; 0 looks along +X.
    double facing = 0;
    /// Metres across, and metres a turn.
    double size = 1;
    double speed = 0;

    int level = 1;
    double hp = 0;
    double maxHp = 1;
    bool guarding = false;
    /// It has struck out of turn since its last turn began.
    bool reacted = false;
    /// Its turn is still to come in its side's phase.
    bool yetToAct = false;
    /// In active time, from 0 to 1: it acts when this is full.
    double gauge = 0;
    /// It has run away, or its time as a summons is over.
    bool fled = false;
    std::optional<Charge> charge;
    Taunt taunt;
    /// These three follow the ruleset's lists. Entries left out are empty, default and neutral.
    std::vector<Pool> resources;
    /// Before statuses change them.
    std::vector<double> attributes;
    /// Multiplies damage of each element.
    std::vector<double> weaknesses;
    /// Statuses that never land on it.
    std::vector<Index> immunities;
    std::vector<Symbol> tags;
    std::vector<Symbol> equipment;
    std::vector<HeldStatus> statuses;
    std::vector<KnownAbility> abilities;
    std::vector<CarriedItem> items;

    /// Its best affordable damage a turn, in HP. If absent, it is worked out from its abilities.
    std::optional<double> threat;
    /// The damage that its foes together could deal it in a round, in HP. Likewise.
    std::optional<double> exposure;
    /// The damage that is already on its way to it, in HP. Likewise.
    std::optional<double> committed;

    /// Neither fallen nor fled.
    bool standing() const { return hp > 0 && !fled; }
    bool fallen() const { return hp <= 0 && !fled; }

    bool operator==(const Combatant&) const = default;
};

/// What is left of the actor's turn.
struct Allowance {
    int actions = 1;
    /// In metres. If absent, its whole speed.
    std::optional<double> movement;

    bool operator==(const Allowance&) const = default;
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
    Allowance allowance;
    /// Only in an action battle.
    std::optional<Engagement> engagement;
    /// The units that the actor knows of, itself and the fallen included, in any order.
    std::vector<Combatant> units;
    std::vector<Pact> pacts;
    /// On a map: the arena in the pack, or an open field, and the `TileId` of each open door.
    Index arena = kNoIndex;
    std::vector<std::uint32_t> openDoors;
    /// The party's, and for how many rounds if it is to survive.
    Objective objective = Objective::Rout;
    int surviveRounds = 0;
    /// The story flags that are raised, each `symbolOf` its name.
    std::vector<Symbol> flags;
    std::vector<TeamValue> teamValues;
    /// The encounter in the pack whose beats play, if any, and the positions of those that have.
    Index encounter = kNoIndex;
    std::vector<Index> beatsPlayed;
    /// Where the enemies' intelligence came from. It is only shown.
    IntelligenceSource intelligenceSource = IntelligenceSource::Given;
    /// A game's own options. If absent, options are built from the actor's abilities and items.
    std::optional<OptionList> options;

    /// Null if there is no such unit.
    const Combatant* find(UnitId id) const {
        // Most games number their units in order from 1.
        if (id - 1 < units.size() && units[id - 1].id == id) return &units[id - 1];
        const auto found = std::ranges::find(units, id, &Combatant::id);
        return found == units.end() ? nullptr : &*found;
    }
    Combatant* find(UnitId id) { return const_cast<Combatant*>(std::as_const(*this).find(id)); }

    bool operator==(const Situation&) const = default;
};

/// Turns a unit toward the nearest of its standing foes, if it has any.
void faceNearestFoe(const Situation& situation, Combatant& unit);

/// The phases that a unit goes through; none if it has no profile.
std::span<const CompiledPhase> phasesOf(const Pack& pack, const Combatant& unit);

/// The HP under which damage must not take a unit: above 0 while an unskippable phase is to come.
/// A game asks before it applies damage.
double hpFloor(const Pack& pack, const Combatant& unit);

/// Why the brain cannot decide in a situation with this pack, or nothing if it can. Call it on any
/// situation that comes from outside: the brain itself only asserts.
std::optional<std::string> situationFault(const Pack& pack, const Situation& situation);
/// The same, allocating nothing once `scratch` has grown.
std::optional<std::string> situationFault(const Pack& pack, const Situation& situation,
                                          std::vector<std::uint64_t>& scratch);
/// The part of that which is about one unit alone.
std::optional<std::string> unitFault(const Pack& pack, const Combatant& unit);

}  // namespace foe
