#pragma once

#include "options/forecaster.h"

namespace foe {

/// A standing unit, and how it measures up against its foes.
struct Appraised {
    Stats stats;
    bool sheltered = false;
    /// Its best affordable damage a turn, in HP, against foes at full health.
    double threat = 0;
    /// The best damage that each of its foes can deal it in a turn, added up.
    double exposure = 0;
    /// How many of its side are standing, itself included.
    int teamSize = 0;

    const Combatant& unit() const { return *stats.unit; }
};

/// Reads a situation by the described rules: who threatens whom, and what an ability would do.
class Appraiser {
public:
    explicit Appraiser(const Pack& pack) : pack_(pack), forecaster_(pack) {}

    /// Starts on a situation, which must outlive the calls that follow.
    void appraise(const Situation& situation, double actorIntelligence);

    /// The standing units, by rising id, so that no sum depends on the order they were given in.
    std::span<const Appraised> units() const { return {units_.data(), count_}; }
    const Appraised& actor() const { return units_[actor_]; }

    /// What the actor's use of an ability is predicted to do to one unit.
    Outcome predict(Index ability, const Appraised& target);

private:
    struct GivenStatus {
        Index status;
        /// That the target gains it and lives.
        double chance;
        double turns;
    };

    struct KnownWorth {
        UnitId unit;
        Index status;
        double perTurn;
    };

    /// The best total damage that a unit can deal in a turn. Calls `onFoe(position, damage)` for
    /// each attack that it can afford and each foe that the attack reaches.
    template <class OnFoe>
    double bestAttack(const Stats& attacker, OnFoe onFoe);
    double bestAgainst(const Stats& attacker, const Stats& target, bool sheltered);
    double fightingWorth(const Appraised& holder, Index status);
    double statusWorth(const Appraised& holder, const GivenStatus& status, double hpAfter);
    double estimateRoundsLeft() const;

    const Pack& pack_;
    Forecaster forecaster_;
    int turn_ = 1;
    /// Only the first `count_` are in use; the rest keep their memory for later situations.
    std::vector<Appraised> units_;
    std::size_t count_ = 0;
    std::size_t actor_ = 0;
    double roundsLeft_ = 1;
    std::vector<const Combatant*> order_;
    std::vector<double> bestOnFoe_;
    std::vector<KnownWorth> worths_;
    std::vector<GivenStatus> statuses_;
    Stats changed_;
};

}  // namespace foe
