#pragma once

#include "options/forecaster.h"
#include "options/recruiter.h"

namespace foe {

/// A standing unit, and how it measures up against its foes. Amounts are in HP.
struct Appraised {
    Stats stats;
    bool sheltered = false;
    /// Its best affordable damage a turn, against foes at full health.
    double threat = 0;
    /// The best damage that each of its foes can deal it in a turn, added up.
    double exposure = 0;
    /// The damage of the charged abilities that will hit it before its next turn.
    double danger = 0;
    /// That, and what its statuses will take as that turn starts.
    double committed = 0;
    /// The damage and healing of the ability that it is charging.
    double chargeWorth = 0;
    /// How many of its side are standing, itself included.
    int teamSize = 0;

    const Combatant& unit() const { return *stats.unit; }
};

/// Reads a situation by the described rules: who threatens whom, and what an ability would do.
class Appraiser {
public:
    explicit Appraiser(const Pack& pack) : pack_(pack), forecaster_(pack), recruiter_(pack) {}

    /// Starts on a situation, which must outlive the calls that follow.
    void appraise(const Situation& situation, double actorIntelligence);

    /// The standing units, by rising id, so that no sum depends on the order they were given in.
    std::span<const Appraised> units() const { return {units_.data(), count_}; }
    const Appraised& actor() const { return units_[actor_]; }
    /// Likewise by rising id.
    std::span<const Combatant* const> fallen() const { return fallen_; }

    /// What the actor's use of an ability is predicted to do to one unit.
    Outcome predict(Index ability, const Appraised& target);
    Outcome predictRevival(Index ability, const Combatant& fallen);
    /// The damage that the units which an ability calls in are expected to deal and to draw.
    double summonWorth(const AbilityRule& ability);

private:
    struct GivenStatus {
        Index status;
        /// That the target gains it and lives.
        double chance;
        double turns;
    };

    struct KnownWorth {
        UnitId unit;
        Supposition change;
        double perTurn;
    };

    /// The best total damage that a unit can deal in a turn. If `onFoe` is given, each foe's entry
    /// in it is raised to the best damage on that foe.
    double bestAttack(const Stats& attacker, std::span<double> onFoe = {});
    double bestAgainst(const Stats& attacker, const Stats& target, bool sheltered);
    double bestHealing(const Stats& healer);
    void appraiseCharge(Appraised& charger);
    double estimateRoundsLeft() const;

    void predictIgnorance(Index ability, const Appraised& target, Outcome& outcome);
    double fightingWorth(const Appraised& holder, Supposition change);
    double tickWorth(const Appraised& holder, Index status, double turns, double hp);
    double shieldWorth(const Appraised& holder, double shield, double turns) const;
    double statusWorth(const Appraised& holder, const GivenStatus& status, double hpAfter);
    double cleanseWorth(const Appraised& holder, const CleanseForecast& cleanse);
    double tauntWorth(const Appraised& foe, double turns);
    double comboWorth(const Appraised& holder, Index status);

    const Pack& pack_;
    Forecaster forecaster_;
    Recruiter recruiter_;
    const Situation* situation_ = nullptr;
    int turn_ = 1;
    /// Only the first `count_` are in use; the rest keep their memory for later situations.
    std::vector<Appraised> units_;
    std::size_t count_ = 0;
    std::size_t actor_ = 0;
    double roundsLeft_ = 1;
    std::vector<const Combatant*> order_;
    std::vector<const Combatant*> fallen_;
    std::vector<double> bestOnFoe_;
    std::vector<KnownWorth> worths_;
    std::vector<GivenStatus> statuses_;
    std::vector<CleanseForecast> cleanses_;
    Stats changed_;
};

}  // namespace foe
