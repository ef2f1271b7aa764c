#include "formula/formula.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "base/limits.h"
#include "base/portable_math.h"

namespace foe {
namespace {

double truth(bool holds) {
    return holds ? 1 : 0;
}

double bounded(double value) {
    return std::clamp(value, -limits::kMagnitude, limits::kMagnitude);
}

template <class Range, class Item>
bool holds(const Range& range, const Item& item) {
    return std::ranges::find(range, item) != range.end();
}

double applyOne(Operation operation, double a) {
    switch (operation) {
        case Operation::Negate: return -a;
        case Operation::Not: return truth(a == 0);
        case Operation::Floor: return std::floor(a);
        case Operation::Ceil: return std::ceil(a);
        case Operation::Round: return std::round(a);
        case Operation::Abs: return std::abs(a);
        default: return a > 0 ? std::sqrt(a) : 0;
    }
}

double applyTwo(Operation operation, double a, double b) {
    switch (operation) {
        case Operation::Add: return bounded(a + b);
        case Operation::Subtract: return bounded(a - b);
        case Operation::Multiply: return bounded(a * b);
        case Operation::Divide: return b == 0 ? 0 : bounded(a / b);
        case Operation::Remainder: return b == 0 ? 0 : std::fmod(a, b);
        case Operation::Less: return truth(a < b);
        case Operation::LessOrEqual: return truth(a <= b);
        case Operation::Greater: return truth(a > b);
        case Operation::GreaterOrEqual: return truth(a >= b);
        case Operation::Equal: return truth(a == b);
        case Operation::NotEqual: return truth(a != b);
        case Operation::And: return truth(a != 0 && b != 0);
        case Operation::Or: return truth(a != 0 || b != 0);
        case Operation::Min: return std::min(a, b);
        case Operation::Max: return std::max(a, b);
        default: return bounded(portable::pow(a, b));
    }
}

int diceCount(const Formula::Step& step, const FormulaInputs& inputs) {
    return static_cast<int>(step.index) * inputs.diceMultiple;
}

double rollDice(const Formula::Step& step, const FormulaInputs& inputs, Random& random) {
    double sum = 0;
    for (int die = diceCount(step, inputs); die > 0; --die) {
        sum += random.die(static_cast<int>(step.number));
    }
    return sum;
}

Distribution select(const Distribution& condition, const Distribution& yes, const Distribution& no,
                    Pooled<Distribution::Point> memory) {
    double whenTrue = 0;
    double whenFalse = 0;
    for (const auto& point : condition.points()) {
        (point.value != 0 ? whenTrue : whenFalse) += point.chance;
    }
    Distribution::Points mixture(memory);
    yes.addShareTo(mixture, whenTrue);
    no.addShareTo(mixture, whenFalse);
    return Distribution(std::move(mixture));
}

}  // namespace

double Formula::read(const Step& step, const FormulaInputs& inputs) {
    const FormulaUnit* unit = step.ofTarget ? inputs.target : inputs.actor;
    switch (step.operation) {
        case Operation::Variable: return inputs.variables[step.index];
        case Operation::UnitValue: return unit->values[step.index];
        case Operation::HasStatus: return truth(holds(unit->statuses, step.index));
        case Operation::HasTag: return truth(holds(unit->tags, Symbol{step.index}));
        default: return step.number;
    }
}

int Formula::operandCount(Operation operation) {
    if (operation <= Operation::HasTag) return 0;
    if (operation <= Operation::Sqrt) return 1;
    return operation <= Operation::Pow ? 2 : 3;
}

double Formula::evaluate(const FormulaInputs& inputs) const {
    return run(inputs, nullptr);
}

double Formula::roll(const FormulaInputs& inputs, Random& random) const {
    return run(inputs, &random);
}

double Formula::run(const FormulaInputs& inputs, Random* random) const {
    std::array<double, kStackSize> stack;
    stack[0] = 0;
    std::size_t size = 0;
    for (const Step& step : steps_) {
        const int operands = operandCount(step.operation);
        size -= static_cast<std::size_t>(operands);
        double* top = &stack[size++];
        if (step.operation == Operation::Dice) {
            assert(random != nullptr);
            *top = rollDice(step, inputs, *random);
        } else if (operands == 0) {
            *top = read(step, inputs);
        } else if (operands == 1) {
            *top = applyOne(step.operation, top[0]);
        } else if (operands == 2) {
            *top = applyTwo(step.operation, top[0], top[1]);
        } else {
            *top = top[0] != 0 ? top[1] : top[2];
        }
    }
    return stack[0];
}

// The language has no way to use one roll twice, so the operands of every step are independent
// and the distribution can be built from the leaves up.
Distribution Formula::distribution(const FormulaInputs& inputs,
                                   Pooled<Distribution::Point> memory) const {
    if (std::ranges::find(steps_, Operation::Dice, &Step::operation) == steps_.end()) {
        return Distribution(evaluate(inputs));
    }
    PooledVector<Distribution> stack(memory);
    for (const Step& step : steps_) {
        const Operation operation = step.operation;
        const int operands = operandCount(operation);
        const auto top = stack.end() - operands;
        Distribution result;
        if (operation == Operation::Dice) {
            result =
                Distribution::dice(diceCount(step, inputs), static_cast<int>(step.number), memory);
        } else if (operands == 0) {
            result = Distribution(read(step, inputs));
        } else if (operands == 1) {
            result = top[0].mapped([=](double a) { return applyOne(operation, a); });
        } else if (operation == Operation::Add) {
            result = top[0].plus(top[1]).mapped(bounded);
        } else if (operands == 2) {
            result = top[0].combined(top[1],
                                     [=](double a, double b) { return applyTwo(operation, a, b); });
        } else {
            result = select(top[0], top[1], top[2], memory);
        }
        stack.erase(top, stack.end());
        stack.push_back(std::move(result));
    }
    return stack.front();
}

}  // namespace foe
