#include "formula/compiler.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/limits.h"
#include "base/text.h"
#include "formula/lexer.h"

namespace foe {
namespace {

struct Operator {
    std::string_view sign;
    int precedence;
    Operation operation;
};

constexpr std::array<Operator, 13> kOperators{{{"||", 1, Operation::Or},
                                               {"&&", 2, Operation::And},
                                               {"==", 3, Operation::Equal},
                                               {"!=", 3, Operation::NotEqual},
                                               {"<", 4, Operation::Less},
                                               {"<=", 4, Operation::LessOrEqual},
                                               {">", 4, Operation::Greater},
                                               {">=", 4, Operation::GreaterOrEqual},
                                               {"+", 5, Operation::Add},
                                               {"-", 5, Operation::Subtract},
                                               {"*", 6, Operation::Multiply},
                                               {"/", 6, Operation::Divide},
                                               {"%", 6, Operation::Remainder}}};

struct Function {
    std::string_view name;
    Operation operation;
    int arguments;
    /// Takes any number of further arguments.
    bool open = false;
};

// clamp(x, low, high) is compiled as min(max(x, low), high).
constexpr std::array<Function, 9> kFunctions{{{"min", Operation::Min, 2, true},
                                              {"max", Operation::Max, 2, true},
                                              {"clamp", Operation::Max, 3},
                                              {"floor", Operation::Floor, 1},
                                              {"ceil", Operation::Ceil, 1},
                                              {"round", Operation::Round, 1},
                                              {"abs", Operation::Abs, 1},
                                              {"sqrt", Operation::Sqrt, 1},
                                              {"pow", Operation::Pow, 2}}};

constexpr std::array<std::string_view, kVariableCount> kVariableNames{
    "distance", "turn", "intelligence", "power", "accuracy", "level"};

/// Recursive descent. Each rule emits its steps and returns false once a problem is found.
class Compiler {
public:
    Compiler(std::string_view source, const Vocabulary& vocabulary, const FormulaScope& scope)
        : source_(source), lexer_(source), vocabulary_(vocabulary), scope_(scope) {}

    Result<Formula> compile() {
        advance();
        if (expression() && (token_.kind == Token::Kind::End || expected("an operator"))) {
            return Formula(std::move(steps_));
        }
        return problem_;
    }

private:
    Token advance() { return std::exchange(token_, lexer_.next()); }

    bool at(std::string_view sign) const {
        return token_.kind == Token::Kind::Sign && token_.text == sign;
    }

    bool accept(std::string_view sign) {
        if (!at(sign)) return false;
        advance();
        return true;
    }

    bool require(std::string_view sign) { return accept(sign) || expected(inQuotes(sign)); }

    bool fail(const Token& where, const std::string& cause) {
        const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
        const auto before = std::ranges::count_if(source_.substr(0, where.offset), startsCharacter);
        problem_.message = "In the formula, column " + std::to_string(before + 1) + ": " + cause;
        return false;
    }

    bool expected(const std::string& what) {
        if (token_.kind == Token::Kind::UnclosedText) return fail(token_, "a quote is not closed.");
        const bool ended = token_.kind == Token::Kind::End;
        return fail(token_, "expected " + what + ", but " +
                                (ended ? "it ends here." : "found " + inQuotes(token_.text) + "."));
    }

    bool tooDeep() {
        return fail(token_, "a formula is limited to " + std::to_string(limits::kNesting) +
                                " levels of nesting.");
    }

    bool emit(Formula::Step step) {
        waiting_ += 1 - Formula::operandCount(step.operation);
        steps_.push_back(step);
        return static_cast<std::size_t>(waiting_) <= Formula::kStackSize || tooDeep();
    }

    bool nested(bool (Compiler::*rule)()) {
        if (++depth_ > limits::kNesting) return tooDeep();
        const bool parsed = (this->*rule)();
        --depth_;
        return parsed;
    }

    bool inner() { return nested(&Compiler::expression); }

    bool expression() {
        if (!binary(1)) return false;
        if (!accept("?")) return true;
        return inner() && require(":") && inner() && emit({Operation::Select});
    }

    bool binary(int lowest) {
        if (!unary()) return false;
        while (true) {
            const auto* found = std::ranges::find_if(kOperators, [&](const Operator& one) {
                return at(one.sign) && one.precedence >= lowest;
            });
            if (found == kOperators.end()) return true;
            advance();
            if (!binary(found->precedence + 1) || !emit({found->operation})) return false;
        }
    }

    bool unary() {
        if (accept("-")) return nested(&Compiler::unary) && emit({Operation::Negate});
        if (accept("!")) return nested(&Compiler::unary) && emit({Operation::Not});
        if (accept("+")) return nested(&Compiler::unary);
        if (accept("(")) return inner() && require(")");
        switch (token_.kind) {
            case Token::Kind::Number: return number(advance());
            case Token::Kind::Dice: return dice(advance());
            case Token::Kind::Name: return name(advance());
            default: return expected("a number, a name or \"(\"");
        }
    }

    bool number(const Token& token) {
        const std::optional<double> value = parseNumber(token.text);
        if (!value || *value > limits::kMagnitude) {
            return fail(token, "a number is limited to " + numberText(limits::kMagnitude) + ".");
        }
        return emit({.number = *value});
    }

    bool dice(const Token& token) {
        if (!scope_.dice) return fail(token, "dice cannot be used in this field.");
        const std::size_t letter = token.text.find_first_of("dD");
        const double count =
            letter == 0 ? 1 : parseNumber(token.text.substr(0, letter)).value_or(HUGE_VAL);
        const double sides = parseNumber(token.text.substr(letter + 1)).value_or(0);
        dice_ += count;
        if (dice_ > limits::kDice) {
            return fail(token, "a roll is limited to " + std::to_string(limits::kDice) + " dice.");
        }
        if (sides < 1 || sides > limits::kDieSides) {
            return fail(token, "a die has 1 to " + std::to_string(limits::kDieSides) + " sides.");
        }
        return emit({Operation::Dice, false, static_cast<std::uint32_t>(count), sides});
    }

    bool name(const Token& token) {
        if (token.text == "a" || token.text == "b") return member(token);
        const auto* function = std::ranges::find(kFunctions, token.text, &Function::name);
        if (function != kFunctions.end()) return call(token, *function);
        for (const Variable variable : scope_.variables) {
            if (nameOf(variable) != token.text) continue;
            return emit({Operation::Variable, false, static_cast<std::uint32_t>(variable)});
        }
        const bool isVariable = std::ranges::count(kVariableNames, token.text) > 0;
        const bool isUnitValue = std::ranges::count(vocabulary_.unitValues, token.text) > 0;
        if (isUnitValue && scope_.actor) {
            return fail(token, inQuotes(token.text) + " needs a unit. Did you mean " +
                                   inQuotes("a." + std::string(token.text)) + "?");
        }
        if (isVariable) return fail(token, inQuotes(token.text) + " cannot be used in this field.");
        return unknown(token, "name", bareNames());
    }

    std::vector<std::string> bareNames() const {
        std::vector<std::string> names;
        if (scope_.actor) names.emplace_back("a");
        if (scope_.target) names.emplace_back("b");
        for (const Variable variable : scope_.variables) names.emplace_back(nameOf(variable));
        for (const Function& function : kFunctions) names.emplace_back(function.name);
        return names;
    }

    bool unknown(const Token& token, const std::string& what,
                 const std::vector<std::string>& known) {
        return fail(token, "unknown " + what + " " + inQuotes(token.text) + "." +
                               suggestion(token.text, known));
    }

    bool call(const Token& token, const Function& function) {
        if (!require("(")) return false;
        int count = 0;
        do {
            if (!inner()) return false;
            ++count;
            const bool upperBound = function.name == "clamp" && count == 3;
            const bool complete = count >= Formula::operandCount(function.operation);
            if (complete && !emit({upperBound ? Operation::Min : function.operation})) return false;
        } while (accept(","));
        if (!require(")")) return false;
        if (count == function.arguments || (function.open && count > function.arguments)) {
            return true;
        }
        return fail(token, std::string(function.name) + " takes " +
                               std::to_string(function.arguments) +
                               (function.open ? " or more" : "") +
                               (function.arguments == 1 ? " value" : " values") + ", not " +
                               std::to_string(count) + ".");
    }

    bool member(const Token& unit) {
        const bool ofTarget = unit.text == "b";
        if (!(ofTarget ? scope_.target : scope_.actor)) {
            return fail(unit, ofTarget ? "there is no target (b) in this field."
                                       : "there is no unit (a) in this field.");
        }
        if (!require(".")) return false;
        if (token_.kind != Token::Kind::Name) return expected("an attribute's name");
        const Token word = advance();
        if (word.text == "has" || word.text == "is") return question(word, ofTarget);
        return emitSlot(word, "attribute", vocabulary_.unitValues,
                        {Operation::UnitValue, ofTarget});
    }

    bool question(const Token& verb, bool ofTarget) {
        if (!require("(")) return false;
        if (token_.kind != Token::Kind::Text) return expected("a name in quotes");
        const Token subject = advance();
        if (!require(")")) return false;
        if (verb.text == "has") {
            return emitSlot(subject, "status", vocabulary_.statuses,
                            {Operation::HasStatus, ofTarget});
        }
        const auto tag = static_cast<std::uint32_t>(symbolOf(subject.text));
        return emit({Operation::HasTag, ofTarget, tag});
    }

    bool emitSlot(const Token& token, const std::string& what,
                  const std::vector<std::string>& names, Formula::Step step) {
        const auto found = std::ranges::find(names, token.text);
        if (found == names.end()) return unknown(token, what, names);
        step.index = static_cast<std::uint32_t>(found - names.begin());
        return emit(step);
    }

    std::string_view source_;
    Lexer lexer_;
    const Vocabulary& vocabulary_;
    const FormulaScope& scope_;
    Token token_;
    std::vector<Formula::Step> steps_;
    Problem problem_;
    std::size_t depth_ = 0;
    int waiting_ = 0;
    double dice_ = 0;
};

}  // namespace

std::string_view nameOf(Variable variable) {
    return kVariableNames[static_cast<std::size_t>(variable)];
}

Result<Formula> compileFormula(std::string_view source, const Vocabulary& vocabulary,
                               const FormulaScope& scope) {
    if (source.size() > limits::kFormulaBytes) {
        return Problem{"A formula is limited to " + std::to_string(limits::kFormulaBytes) +
                       " bytes."};
    }
    return Compiler(source, vocabulary, scope).compile();
}

}  // namespace foe
