#pragma once

#include <span>
#include <vector>

#include "brain/situation.h"

namespace foe {

struct Appraised;

/// What scoring knows of a unit, whichever way the options came.
struct UnitFacts {
    const Combatant* unit = nullptr;
    bool isFoe = false;
    /// In HP; negative while unknown.
    double threat = -1;
    double exposure = -1;
    /// Multiplies damage, kill and healing: 1 for a unit of its side's mean threat.
    double importance = 1;

    double missingShare() const { return unit->standing() ? 1 - unit->hp / unit->maxHp : 0; }
};

/// The facts of one decision that all options are scored against.
class Survey {
public:
    /// `appraised` is empty when the game describes no abilities. `regard` is the profile's regard
    /// for threat. The situation must outlive the calls that follow.
    void take(const Situation& situation, std::span<const Appraised> appraised,
              const OptionList& options, double regard);

    /// By rising id.
    std::span<const UnitFacts> units() const { return units_; }
    /// Null if there is no such unit.
    const UnitFacts* find(UnitId id) const;
    const UnitFacts& actor() const { return *actor_; }
    /// The mean full health of all units: the yardstick of every raw value that is in HP.
    double meanHealth() const { return meanHealth_; }
    /// The foe that the actor's team can kill soonest, or nobody.
    UnitId focus() const { return focus_; }

private:
    UnitFacts* entry(UnitId id);
    void guessExposure(const OptionList& options);
    void weighThreat(double regard);
    void chooseFocus();

    std::vector<UnitFacts> units_;
    std::vector<double> guesses_;
    const UnitFacts* actor_ = nullptr;
    double meanHealth_ = 1;
    UnitId focus_ = kNobody;
};

}  // namespace foe
