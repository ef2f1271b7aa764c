#pragma once

#include "options/battlefield.h"
#include "options/forecaster.h"
#include "options/lineup.h"
#include "options/recruiter.h"

namespace foe {

/// An attack that a unit can use now.
struct Attack {
    /// In the pack.
    Index ability = kNoIndex;
    const AbilityRule* rule = nullptr;
    /// How often a turn: more with several actions, less if it is charged.
    double rate = 1;
};

/// A standing unit, and how it measures up against its foes. Amounts are in HP.
struct Appraised {
    Stats stats;
    std::uint8_t side = kPartySide;
    Row row = Row::Front;
    bool sheltered = false;
    std::vector<Attack> attacks;
    /// The one of them that does a single foe the most damage; null if none does any.
    const AbilityRule* favourite = nullptr;
    /// Its best affordable damage a turn, against foes at full health.
    double threat = 0;
    /// The best damage that each of its foes can deal it in a turn, added up. On a map, a foe that
    /// needs some turns to get within reach counts for that much less.
    double exposure = 0;
    /// The part of that which comes from the actor's allies that are yet to act in their phase.
    double impending = 0;
    /// The damage of the charged abilities that will hit it before its next turn.
    double danger = 0;
    /// That, and what its statuses will take as that turn starts.
    double committed = 0;
    /// The damage and healing of the ability that it is charging.
    double chargeWorth = 0;
    /// How many of its side are standing, itself included.
    int teamSize = 0;
    /// The greater of its threat and its best healing; negative until it is needed.
    mutable double output = -1;
    /// The last that was worked out of what a change of its statuses is worth.
    mutable Index lastWorth = kNoIndex;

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
    std::size_t indexOf(const Appraised& unit) const {
        return static_cast<std::size_t>(&unit - units_.data());
    }
    const Appraised& actor() const { return units_[actor_]; }
    /// Likewise by rising id.
    std::span<const Combatant* const> fallen() const { return fallen_; }

    /// What the actor's use of an ability is predicted to do to one unit.
    Outcome predict(Index ability, const Appraised& target, const Vantage& vantage = {});
    Outcome predictRevival(Index ability, const Combatant& fallen, const Vantage& vantage = {});
    /// The damage that the units which an ability calls in are expected to deal and to draw.
    double summonWorth(const AbilityRule& ability);
    /// The HP that a unit's side loses if it is pushed from a point: to the ground where it lands,
    /// and by a turn in which it can reach nobody.
    double pushHarm(const Appraised& target, const Vec3& from, double metres) const;

    /// Of an attack on a target at full health.
    double damageATurn(const Attack& attack, const Stats& attacker, const Stats& target) {
        return forecaster_.freshDamage(attack.ability, attacker, target, turn_) * attack.rate;
    }
    /// What a foe is expected to deal the actor out of turn; 0 if it cannot strike so.
    double reactionDamage(const Appraised& foe);
    /// The same, as a counterattack after an outcome.
    double counterDamage(const Appraised& foe, const Outcome& outcome) {
        return (1 - outcome.killChance) * reactionDamage(foe);
    }
    /// What a unit's charge is expected to deal the actor at a place, before the actor's next turn.
    double chargeOnActor(const Appraised& charger, const Vec3& place);

private:
    struct GivenStatus {
        Index status;
        /// That the target gains it and lives.
        double chance;
        double turns;
    };

    struct KnownWorth {
        /// The one before, of the same unit.
        Index earlier;
        Supposition change;
        double perTurn;
    };

    void listAttacks(const Stats& unit, std::vector<Attack>& attacks) const;
    /// The best total damage that a unit can deal in a turn. With `appraised`, it also adds to its
    /// foes' exposure and picks its favourite.
    double bestAttack(const Stats& attacker, std::span<const Attack> attacks,
                      Appraised* appraised = nullptr);
    double bestAttack(const Stats& attacker);
    double bestAgainst(const Appraised& attacker, const Stats& target, bool sheltered);
    /// From 0 to 1: one over the turns that an attack needs to get within reach.
    double nearness(const AbilityRule& attack, const Combatant& attacker,
                    const Combatant& target) const;
    double bestHealing(const Stats& healer);
    std::optional<Shot> shotOf(const Combatant& charger) const;
    bool landsNext(const Charge& charge) const;
    void appraiseCharge(Appraised& charger);
    double estimateRoundsLeft() const;

    void predictIgnorance(Index ability, const Appraised& target, const Vantage& vantage,
                          Outcome& outcome);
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
    std::optional<Battlefield> field_;
    bool onMap_ = false;
    int turn_ = 1;
    /// Only the first `count_` are in use; the rest keep their memory for later situations.
    std::vector<Appraised> units_;
    std::size_t count_ = 0;
    std::size_t actor_ = 0;
    double roundsLeft_ = 1;
    std::vector<const Combatant*> order_;
    std::vector<const Combatant*> fallen_;
    Lineup lineup_;
    std::vector<double> bestOnFoe_;
    std::vector<KnownWorth> worths_;
    std::vector<GivenStatus> statuses_;
    std::vector<CleanseForecast> cleanses_;
    Stats changed_;
    std::vector<Attack> changedAttacks_;
};

}  // namespace foe
