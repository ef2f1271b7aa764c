#pragma once

#include "options/stats.h"

namespace foe {

/// How a hit turned out, once it is known not to have missed.
struct Landing {
    bool critical = false;
    bool saved = false;
};

/// The arithmetic of one kind of hit by one unit on another. The referee rolls it and the
/// forecaster adds up every way that it can go, so the two cannot disagree.
class Strike {
public:
    Strike(const Ruleset& ruleset, const StrikeRule& rule, const Stats& actor, const Stats& target,
           int turn, const Vantage& vantage = {});

    double hitChance() const { return hit_; }
    /// The share of all attempts, so never more than the hit chance.
    double criticalChance() const { return critical_; }
    double saveChance() const { return save_; }

    /// False for a combo whose status the target lacks.
    bool applies(const EffectRule& effect) const;
    /// What to roll an effect's amount with.
    FormulaInputs amountInputs(const EffectRule& effect, Landing landing) const;
    /// The HP that a rolled amount comes to, after criticals, saves, weaknesses and rounding.
    double settle(const EffectRule& effect, Landing landing, double rolled) const;
    /// The chance that a status, a cleanse or a taunt takes hold.
    double statusChance(const EffectRule& effect, Landing landing) const;
    /// The chance that such a status then ends early, each turn.
    double endChance(const EffectRule& effect) const { return effect.repeatSave ? save_ : 0; }

private:
    bool gainsFromCritical(const EffectRule& effect, Landing landing) const;

    const Ruleset& ruleset_;
    const StrikeRule& rule_;
    const Stats& actor_;
    const Stats& target_;
    FormulaInputs inputs_;
    double hit_ = 1;
    double critical_ = 0;
    double save_ = 0;
    /// Multiplies damage, for flanking and height.
    double advantage_ = 1;
};

/// The HP that a rolled amount comes to once it is multiplied: never negative, and rounded as the
/// ruleset says both before and after.
double settleAmount(const Ruleset& ruleset, double rolled, double multiplier);

}  // namespace foe
