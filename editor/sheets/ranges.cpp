#include "sheets/ranges.h"

#include "io/unicode.h"

namespace foe::sheets {
namespace {

struct TwoNumbers {
    double least = 0;
    double most = 0;
    bool isFraction = false;

    bool rises() const { return !isFraction && least < most; }
    bool makesARoll() const {
        return rises() && least == std::floor(least) && most == std::floor(most);
    }
    std::string roll() const {
        const std::string die = "1d" + numberText(most - least + 1);
        return least == 1 ? die
                          : die + (least < 1 ? " - " : " + ") + numberText(std::abs(least - 1));
    }
};

std::optional<TwoNumbers> twoNumbersIn(std::string_view text, DecimalMark mark) {
    for (const std::string_view between : {"-", "–", "~", " to ", "/"}) {
        const std::size_t at = text.find(between, 1);
        if (at == std::string::npos) continue;
        const Result<double> least = numberIn(text.substr(0, at), mark);
        const Result<double> most = numberIn(text.substr(at + between.size()), mark);
        if (least && most) return TwoNumbers{*least, *most, between == "/"};
    }
    return std::nullopt;
}

Problem twoNumbersFault(std::string_view text) {
    return Problem{inQuotes(text) + " is two numbers. Write one."};
}

}  // namespace

Result<Value> withRangesRolled(const std::string& formula, DecimalMark mark, bool mayRoll) {
    const bool isSum = formula.find('+') != std::string::npos;
    if (const auto two = isSum ? std::nullopt : twoNumbersIn(formula, mark)) {
        if (!two->isFraction && two->least == two->most) return Value(two->least);
        if (!mayRoll || !two->makesARoll()) return twoNumbersFault(formula);
        return Value(two->roll());
    }
    // Within a formula, only a whole term that rises is a range: "12-8" may well be a difference.
    std::string rolled;
    for (std::size_t start = 0; start < formula.size();) {
        const std::size_t end = std::min(formula.find_first_of("+(),", start), formula.size());
        std::string part = formula.substr(start, end - start);
        const std::string term(withoutSpaces(part));
        if (const auto two = twoNumbersIn(term, mark); two && two->rises()) {
            if (!mayRoll || !two->makesARoll()) return twoNumbersFault(term);
            part.replace(part.find(term), term.size(), two->roll());
        }
        rolled += part + formula.substr(end, 1);
        start = end + 1;
    }
    return Value(rolled);
}

}  // namespace foe::sheets
