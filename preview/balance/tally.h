#pragma once

#include <array>
#include <map>

#include "assets/pack.h"
#include "battle/battle_observer.h"
#include "brain/situation.h"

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
    double damageDealt = 0;
    double overkill = 0;
    double damageTaken = 0;
    double healing = 0;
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
    /// By the ability's index in the pack.
    std::map<Index, double> abilityUses;

    void add(const SideTally& other);
};

/// How one phase went, added up over battles.
struct PhaseTally {
    /// Battles in which some unit entered it, and how many times one did.
    double battles = 0;
    double entries = 0;
    /// The round of each battle's first entry, added up, and the turns taken while in it.
    double entryRounds = 0;
    double turns = 0;
};

/// What the enemies of one profile did, added up over battles.
struct ProfileTally {
    double decisions = 0;
    /// How many of those each of its own rules bore on.
    std::vector<double> rulesApplied;
    /// The turns that its bosses took before their first phase.
    double openingTurns = 0;

    void add(const ProfileTally& other);
};

/// The results of some battles.
struct Tally {
    std::uint64_t battles = 0;
    std::uint64_t partyWins = 0;
    std::uint64_t enemyWins = 0;
    std::uint64_t draws = 0;
    std::uint64_t rounds = 0;
    std::uint64_t decisions = 0;
    std::uint64_t optionsScored = 0;
    /// Of every decision made. Each battle's share is added, so the order does not matter.
    std::uint64_t hash = 0;
    /// The number of the first battle to end each way, by `Winner`; 0 if none did.
    std::array<std::uint64_t, 3> firstEnding{};
    /// By `kPartySide` and `kEnemySide`.
    std::array<SideTally, 2> sides;
    /// Each unit of the opening, by its id.
    std::map<UnitId, SideTally> units;
    /// By the phase's index in `Pack::scenes`.
    std::map<Index, PhaseTally> phases;
    /// By the profile's index in the pack; only those that have rules or phases.
    std::map<Index, ProfileTally> profiles;

    /// Each takes battles that come after those already counted.
    void add(std::uint64_t battle, const BattleResult& result);
    void add(const Tally& other);
};

/// Counts one battle into a tally, and passes everything on to another observer.
class TallyKeeper final : public BattleObserver {
public:
    TallyKeeper(const Pack& pack, Tally& tally, BattleObserver& next)
        : pack_(pack), tally_(tally), next_(next) {}

    bool wantsRecords() const override { return next_.wantsRecords(); }
    void decided(const Situation& before, const Decision& decision,
                 const DecisionRecord* record) override;
    void resolved(const Situation& after, std::span<const Event> events) override;
    void happened(const Situation& after, std::span<const Event> events) override;

private:
    void credit(const Combatant* unit, double SideTally::* count, double amount = 1);
    void countTurn(const Combatant& unit);
    void countRules(const Combatant& actor, const Decision& decision);
    void countPhase(Index scene, int round);
    void count(const Situation& situation, const Event& event);

    const Pack& pack_;
    Tally& tally_;
    BattleObserver& next_;
    std::vector<Index> reached_;
};

}  // namespace foe
