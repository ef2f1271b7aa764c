#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/hash.h"
#include "base/random.h"
#include "formula/distribution.h"

namespace foe {

/// The bare names that a formula can read.
enum class Variable : std::uint8_t { Distance, Turn, Intelligence, Power, Accuracy, Level };
inline constexpr std::size_t kVariableCount = 6;

/// A unit as a formula sees it.
struct FormulaUnit {
    /// In the order of `Vocabulary::unitValues`.
    std::vector<double> values;
    /// Indexes into `Vocabulary::statuses`.
    std::vector<std::uint32_t> statuses;
    std::span<const Symbol> tags;
};

/// All that one evaluation can read. A unit may be null where the formula's scope leaves it out.
struct FormulaInputs {
    const FormulaUnit* actor = nullptr;
    const FormulaUnit* target = nullptr;
    std::array<double, kVariableCount> variables{};
    /// Each die is rolled this many times, as for a critical hit.
    int diceMultiple = 1;

    double& operator[](Variable variable) { return variables[static_cast<std::size_t>(variable)]; }
};

/// What a step of a formula does. Those up to `HasTag` take no operand, then up to `Sqrt` one,
/// then up to `Pow` two.
enum class Operation : std::uint8_t {
    Constant,
    Dice,
    Variable,
    UnitValue,
    HasStatus,
    HasTag,
    Negate,
    Not,
    Floor,
    Ceil,
    Round,
    Abs,
    Sqrt,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
    Min,
    Max,
    Pow,
    Select
};

/// A compiled formula: steps in postfix order, with every name resolved to a slot. Its result is
/// always finite: dividing by zero and the root of a negative number give 0.
class Formula {
public:
    struct Step {
        Operation operation = Operation::Constant;
        /// Reads `b` rather than `a`.
        bool ofTarget = false;
        /// The slot, status or tag that is read, or the number of dice.
        std::uint32_t index = 0;
        /// The constant, or the sides of a die.
        double number = 0;
    };

    /// The most values that may wait for an operator at once; the compiler keeps to it.
    static constexpr std::size_t kStackSize = 256;

    /// Always 0.
    Formula() = default;
    explicit Formula(std::vector<Step> steps) : steps_(std::move(steps)) {}

    /// The result of a formula that has no dice.
    double evaluate(const FormulaInputs& inputs) const;
    /// One result, with the dice rolled.
    double roll(const FormulaInputs& inputs, Random& random) const;
    /// The chance of every result that `roll` can give.
    Distribution distribution(const FormulaInputs& inputs,
                              Pooled<Distribution::Point> memory = {}) const;

    std::span<const Step> steps() const { return steps_; }

    /// What a step without operands reads. For dice it is the number of sides.
    static double read(const Step& step, const FormulaInputs& inputs);

    /// How many results an operation takes from the steps before it.
    static int operandCount(Operation operation);

private:
    double run(const FormulaInputs& inputs, Random* random) const;

    std::vector<Step> steps_;
};

}  // namespace foe
