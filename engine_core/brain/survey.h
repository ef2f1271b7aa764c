#pragma once

#include <span>
#include <vector>

#include "brain/mindset.h"

namespace foe {

struct Appraised;

/// What scoring knows of a unit, whichever way the options came.
struct UnitFacts {
    const Combatant* unit = nullptr;
    UnitId id = kNobody;
    /// In `Survey::units`.
    std::uint32_t position = 0;
    bool isFoe = false;
    /// In HP; negative while unknown.
    double threat = -1;
    double exposure = -1;
    /// Multiplies damage, kill and healing: 1 for a unit of its side's mean threat.
    double importance = 1;

    /// Its threat over its side's mean; 1 while unknown.
    double relativeThreat = 1;
    /// In HP: the damage on its way to it that the actor counts on, and what its charge will do.
    double counted = 0;
    double chargeWorth = 0;
    /// A foe whose fall would break a pact.
    bool inPact = false;
    /// An ally that heals, or has the role of healer or support.
    bool isSupport = false;

    /// Of its HP; 0 once it has fled.
    double missingShare = 0;

    /// How predictions on it become real change. All are 0 unless it stands.
    struct Bounds {
        /// In HP: what it has, can lose, can lose beyond what is on its way, and can regain.
        double hp = 0;
        double losable = 0;
        double needed = 0;
        double missing = 0;
        /// Signed for the actor's side: what an HP of help, a kill, a taunt and an interruption
        /// come to.
        double help = 0;
        double kill = 0;
        double taunt = 0;
        double interrupt = 0;
    } bounds;

    /// Whether its life is at stake.
    bool isDire() const { return missingShare > 0.6; }
};

/// What is on its way may yet miss or be healed, so doubling up on it keeps this share of its
/// worth.
inline constexpr double kSpareShare = 0.1;

/// Whether a unit has the tag `healer`, or an ability that heals or revives allies.
bool isHealer(const Pack& pack, const Combatant& unit);
/// Whether a unit has the tag `caster`, or an ability that is charged or has the tag `magical`.
bool isCaster(const Pack& pack, const Combatant& unit);

/// The facts of one decision that all options are scored against.
class Survey {
public:
    /// `appraised` is empty when the game describes no abilities. The situation must outlive
    /// the calls that follow.
    void take(const Pack& pack, const Situation& situation, std::span<const Appraised> appraised,
              const OptionList& options, const Mindset& mindset);

    /// By rising id.
    std::span<const UnitFacts> units() const { return units_; }
    /// Null if there is no such unit.
    const UnitFacts* find(UnitId id) const {
        // Most games number their units in order.
        const UnitId offset = id - firstId_;
        return offset < inOrder_ ? &units_[offset] : search(id);
    }
    const UnitFacts& actor() const { return *actor_; }
    /// One over the mean full health of all but summoned units: the yardstick of raw values in HP.
    double perHealth() const { return perHealth_; }
    /// The foe that the actor's team can kill soonest, or nobody.
    UnitId focus() const { return focus_; }
    /// The standing units that roles look out for; null if there is none, or no threat is known.
    const UnitFacts* worstHurt() const { return worstHurt_; }
    const UnitFacts* strongestAlly() const { return strongestAlly_; }
    const UnitFacts* strongestFoe() const { return strongestFoe_; }

    /// Whether none of the actor's allies stands.
    bool isAlone() const { return alone_; }

    /// Whether the actor has forgotten the foe's weakness or resistance that an outcome rests on.
    bool forgets(const Outcome& outcome) const {
        return outcome.weakness != Symbol{} && knowledge_ < 1 && drawsBlank(outcome);
    }

private:
    const UnitFacts* search(UnitId id) const;
    bool drawsBlank(const Outcome& outcome) const;
    UnitFacts* entry(UnitId id);
    void guessExposure(const OptionList& options);
    void weighThreat(double regard);
    void chooseFocus();
    void readUnits(const Pack& pack, const Situation& situation,
                   std::span<const Appraised> appraised, double teamwork);
    void singleOut();
    void setBounds(const Pack& pack);

    std::vector<UnitFacts> units_;
    /// The first `inOrder_` units have the ids from `firstId_` on.
    UnitId firstId_ = kNobody;
    UnitId inOrder_ = 0;
    std::vector<double> guesses_;
    const UnitFacts* actor_ = nullptr;
    double perHealth_ = 1;
    UnitId focus_ = kNobody;
    const UnitFacts* worstHurt_ = nullptr;
    const UnitFacts* strongestAlly_ = nullptr;
    const UnitFacts* strongestFoe_ = nullptr;
    bool alone_ = true;
    std::uint64_t memorySeed_ = 0;
    double knowledge_ = 1;
};

}  // namespace foe
