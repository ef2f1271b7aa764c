#include "options/strike.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"

namespace foe {
namespace {

double rounded(Rounding rounding, double amount) {
    // 0.29 * 100 is a hair under 29 in binary, and a designer expects 29.
    constexpr double kHair = 1e-9;
    if (rounding == Rounding::None) return amount;
    return std::floor(amount + kHair + (rounding == Rounding::Nearest ? 0.5 : 0));
}

double shareLeft(const EffectRule& effect, Landing landing) {
    if (!landing.saved || effect.onSave == OnSave::Full) return 1;
    return effect.onSave == OnSave::Half ? 0.5 : 0;
}

double chanceFrom(const Formula& formula, const FormulaInputs& inputs) {
    return std::clamp(formula.evaluate(inputs), 0.0, 1.0);
}

}  // namespace

double settleAmount(const Ruleset& ruleset, double rolled, double multiplier) {
    const double whole = rounded(ruleset.rounding, rolled);
    if (whole <= 0 || !(multiplier > 0)) return 0;
    return std::min(rounded(ruleset.rounding, whole * multiplier), limits::kMagnitude);
}

Strike::Strike(const Ruleset& ruleset, const StrikeRule& rule, const Stats& actor,
               const Stats& target, int turn, const Vantage& vantage)
    : ruleset_(ruleset),
      rule_(rule),
      actor_(actor),
      target_(target),
      inputs_(inputsFor(actor, target, turn, vantage)),
      advantage_((vantage.flanking ? ruleset.flankDamage : 1) *
                 (vantage.above ? ruleset.heightDamage : 1)) {
    inputs_[Variable::Accuracy] = rule.accuracy;
    if (rule.canMiss) {
        const double exposed = 1 - vantage.cover * ruleset.coverMiss;
        hit_ = chanceFrom(rule.hitChance, inputs_) * exposed;
        critical_ = std::min(chanceFrom(rule.criticalChance, inputs_) * exposed, hit_);
    }
    if (rule.saveChance) save_ = chanceFrom(*rule.saveChance, inputs_);
}

bool Strike::gainsFromCritical(const EffectRule& effect, Landing landing) const {
    const bool canBeSaved = rule_.saveChance && effect.onSave != OnSave::Full;
    return landing.critical && effect.kind == EffectKind::Damage && !canBeSaved;
}

bool Strike::applies(const EffectRule& effect) const {
    return effect.combo == kNoIndex ||
           (target_.has(effect.combo) && effect.combo != target_.unprimed);
}

FormulaInputs Strike::amountInputs(const EffectRule& effect, Landing landing) const {
    FormulaInputs inputs = inputs_;
    inputs[Variable::Power] = effect.power;
    if (gainsFromCritical(effect, landing)) inputs.diceMultiple = ruleset_.criticalDice;
    return inputs;
}

double Strike::settle(const EffectRule& effect, Landing landing, double rolled) const {
    if (!applies(effect)) return 0;
    const double critical = gainsFromCritical(effect, landing) ? ruleset_.criticalMultiplier : 1;
    const double amount = settleAmount(ruleset_, rolled, critical * shareLeft(effect, landing));
    if (effect.kind != EffectKind::Damage) return amount;
    return settleAmount(
        ruleset_, amount,
        target_.weakness(effect.element) * actor_.damageDealt * target_.damageTaken * advantage_);
}

double Strike::statusChance(const EffectRule& effect, Landing landing) const {
    if (!applies(effect) ||
        (effect.kind == EffectKind::Status && target_.isImmuneTo(effect.status)))
        return 0;
    return chanceFrom(effect.chance, inputs_) * shareLeft(effect, landing);
}

}  // namespace foe
