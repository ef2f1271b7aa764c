#pragma once

#include <array>
#include <map>

#include "battle/battle_observer.h"
#include "tally/obstacles.h"
#include "tally/total.h"

namespace foe {

/// What a side, or one of its units, did, added up over battles. All but the choices come from the
/// referee's events.
struct SideTally {
    double decisions = 0;
    double bestChoices = 0;
    double forcedChoices = 0;
    /// Choices that singled out one foe, and those of them that hit the team's focus, the back row,
    /// a caster or a healer, the worst hurt foe, and the same foe as last time.
    double aimedChoices = 0;
    double focusChoices = 0;
    double backRowChoices = 0;
    double casterChoices = 0;
    double weakestChoices = 0;
    double repeatedTargets = 0;
    /// Choices aimed at another ally.
    double allyChoices = 0;
    double itemsUsed = 0;
    double guards = 0;
    double waits = 0;
    Total damageDealt;
    Total overkill;
    Total damageTaken;
    Total healing;
    /// Statuses given to its own side, and to foes.
    double buffs = 0;
    double debuffs = 0;
    double taunts = 0;
    double charges = 0;
    double summons = 0;
    double revives = 0;
    double combos = 0;
    double interrupts = 0;
    double kills = 0;
    double fallen = 0;
    double fled = 0;
    /// In action battles: the attacks that it began, those that were aimed at it or that it dodged
    /// or blocked, and how many it dodged and blocked.
    double attacks = 0;
    double attacked = 0;
    double dodges = 0;
    double blocks = 0;
    /// The ticks that the battles took, that its units stood, and that they waited for a token.
    double ticks = 0;
    double standingTicks = 0;
    double waitingTicks = 0;

    void add(const SideTally& other);
};

/// A side's figures with their keys in documents.
template <class Figure>
using SideFigures = std::span<const std::pair<const char*, Figure SideTally::*>>;
SideFigures<double> sideCounts();
SideFigures<Total> sideAmounts();

/// What one unit did.
struct UnitTally : SideTally {
    /// An enemy's turns of going back and forth between two places.
    Occurrences shuttling;
    /// Its turns of waiting or guarding on the spot, by what kept it from doing more.
    Obstacles idling;

    void add(const UnitTally& other);
};

/// How often the enemies used an ability or applied a rule.
struct UseTally {
    /// An ability's.
    std::string id;
    double uses = 0;
    /// A rule's.
    Sighting firstUse;
    /// Kept only while there are no uses.
    Obstacles obstacles;

    void add(const UseTally& other);
};

/// How one phase went, added up over battles.
struct PhaseTally {
    /// Battles in which some unit entered it, and how many times one did.
    double battles = 0;
    double entries = 0;
    /// The round of each battle's first entry, added up, and the turns taken while in it.
    double entryRounds = 0;
    double turns = 0;
    /// By their positions among its rules.
    std::map<Index, UseTally> rules;

    void add(const PhaseTally& other);
};

/// What the enemies of one profile did, added up over battles.
struct ProfileTally {
    double decisions = 0;
    /// By their positions among its own rules.
    std::map<Index, UseTally> rules;
    /// The turns that its bosses took before their first phase.
    double openingTurns = 0;
    /// The least share of its HP with which one of them decided, where, and their most turns.
    double lowestHp = 1;
    Sighting lowestHpAt;
    double mostTurns = 0;

    void add(const ProfileTally& other);
};

/// A figure that each battle has one of, kept so that its mean can be given an interval.
struct Spread {
    Total sum;
    Total squares;

    void add(double value);
    void add(const Spread& other);
};

/// The results of some battles. Tallies give the same sum in any order and any grouping.
struct Tally {
    std::uint64_t battles = 0;
    std::uint64_t partyWins = 0;
    std::uint64_t enemyWins = 0;
    std::uint64_t draws = 0;
    std::uint64_t decisions = 0;
    std::uint64_t optionsScored = 0;
    /// Of every decision made.
    std::uint64_t hash = 0;
    /// The number of the first battle to end each way, by `Winner`; 0 if none did.
    std::array<std::uint64_t, 3> firstEnding{};
    Spread rounds;
    /// The HP that the party lost, and each side's units that lay fallen at the end.
    Spread partyDamage;
    Spread partyFallen;
    Spread enemiesFallen;
    /// By `kPartySide` and `kEnemySide`. All of a game's further sides count as the enemies.
    std::array<SideTally, 2> sides;
    /// Each unit but summons, by its id.
    std::map<UnitId, UnitTally> units;
    /// Each that an enemy had when it decided.
    std::map<Symbol, UseTally> abilities;
    /// By the phase's index in `Pack::scenes`.
    std::map<Index, PhaseTally> phases;
    /// By the profile's index in the pack; only those that have rules or phases.
    std::map<Index, ProfileTally> profiles;

    void add(const Tally& other);
};

}  // namespace foe
