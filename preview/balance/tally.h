#pragma once

#include <array>
#include <map>

#include "assets/pack.h"
#include "battle/battle_observer.h"

namespace foe {

/// What one side did, added up over battles. HP and kills come from the referee's events.
struct SideTally {
    double decisions = 0;
    double bestChoices = 0;
    /// Choices that singled out one foe, and those of them that hit the team's focus or back row.
    double aimedChoices = 0;
    double focusChoices = 0;
    double backRowChoices = 0;
    double itemsUsed = 0;
    double guards = 0;
    double waits = 0;
    double damageDealt = 0;
    double overkill = 0;
    double healing = 0;
    double statusesGiven = 0;
    double fallen = 0;
    double fled = 0;
    /// By the ability's index in the pack.
    std::map<Index, double> abilityUses;

    void add(const SideTally& other);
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

    /// Each takes battles that come after those already counted.
    void add(std::uint64_t battle, const BattleResult& result);
    void add(const Tally& other);
};

/// Counts what the sides do into a tally, and passes everything on to another observer.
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
    void count(const Situation& situation, std::span<const Event> events);

    const Pack& pack_;
    Tally& tally_;
    BattleObserver& next_;
};

}  // namespace foe
