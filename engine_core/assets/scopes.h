#pragma once

#include "formula/compiler.h"

/// What the formulas of each kind of field may read. Tables and the pack's compiler share these.
namespace foe::scopes {

/// Damage and healing: dice, both units and the effect's power.
inline FormulaScope amount() {
    using enum Variable;
    return {true, true, true, {Power, Distance, Turn, Intelligence}};
}

/// Hit, critical, save and status chances: both units and the ability's accuracy, but no dice.
inline FormulaScope chance() {
    using enum Variable;
    return {false, true, true, {Accuracy, Distance, Turn, Intelligence}};
}

/// Something rolled for one unit, such as its initiative.
inline FormulaScope unitRoll() {
    return {true, true, false, {Variable::Turn, Variable::Intelligence}};
}

/// Something worked out for one unit, without dice.
inline FormulaScope unitValue() {
    return {false, true, false, {Variable::Turn, Variable::Intelligence}};
}

/// A condition or a scorer: both units, but no dice.
inline FormulaScope question() {
    using enum Variable;
    return {false, true, true, {Distance, Turn, Intelligence}};
}

/// An attribute of a unit, which may grow with its level.
inline FormulaScope attribute() {
    return {false, false, false, {Variable::Level}};
}

}  // namespace foe::scopes
