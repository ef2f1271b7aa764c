#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/problem.h"
#include "formula/formula.h"

namespace foe {

/// The names that a project gives its formulas. A name's position is its slot.
struct Vocabulary {
    /// What may follow `a.` and `b.`.
    std::vector<std::string> unitValues;
    /// What `has("...")` may ask about.
    std::vector<std::string> statuses;
};

/// What the formula in one field may use.
struct FormulaScope {
    bool dice = false;
    bool actor = false;
    bool target = false;
    std::vector<Variable> variables;
};

/// The name by which formulas read a variable.
std::string_view nameOf(Variable variable);

/// Compiles a formula. The message of a problem gives the column, counted in characters from 1,
/// and for an unknown name the nearest known one.
Result<Formula> compileFormula(std::string_view source, const Vocabulary& vocabulary,
                               const FormulaScope& scope);

}  // namespace foe
