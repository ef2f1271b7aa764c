#include "srd/numbers.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/text.h"

namespace foe::srd {
namespace {

constexpr int kSaturated = 100'000'000;
constexpr std::size_t kLongestDice = 200;

}  // namespace

std::optional<int> scanNumber(std::string_view text, std::size_t& at) {
    std::optional<int> number;
    for (; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at) {
        number = std::min(number.value_or(0) * 10 + (text[at] - '0'), kSaturated);
    }
    return number;
}

std::optional<Dice> parseDice(std::string_view text) {
    if (text.size() > kLongestDice) return std::nullopt;
    std::size_t at = 0;
    const auto accept = [&](std::string_view sign) {
        while (at < text.size() && text[at] == ' ') ++at;
        if (!text.substr(at).starts_with(sign)) return false;
        at += sign.size();
        return true;
    };
    const auto number = [&] {
        accept("");
        return scanNumber(text, at);
    };

    Dice dice;
    int rolled = 0;
    int sign = 1;
    while (true) {
        const std::optional<int> count = number();
        if (accept("d") || accept("D")) {
            const int many = count.value_or(1);
            const int sides = number().value_or(0);
            rolled += many;
            if (many < 1 || rolled > limits::kDice) return std::nullopt;
            if (sides < 1 || sides > limits::kDieSides) return std::nullopt;
            dice.formula += std::to_string(many) + "d" + std::to_string(sides);
            dice.mean += sign * many * (sides + 1.0) / 2;
        } else if (count && *count < kSaturated) {
            dice.formula += std::to_string(*count);
            dice.mean += sign * *count;
        } else {
            return std::nullopt;
        }
        if (accept("+")) {
            sign = 1;
        } else if (accept("-") || accept("\u2212") || accept("\u2013")) {
            sign = -1;
        } else {
            return at == text.size() ? std::optional(dice) : std::nullopt;
        }
        dice.formula += sign > 0 ? '+' : '-';
    }
}

std::optional<int> wholeNumber(const Value& value, int low, int high) {
    std::string_view text = value.text();
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::optional<double> number = value.isNumber() ? value.number() : parseNumber(text);
    if (!number || *number < low || *number > high || *number != std::floor(*number)) {
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

}  // namespace foe::srd
