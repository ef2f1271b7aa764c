#include "sheets/spelling.h"

#include <fmt/format.h>

#include "base/text.h"
#include "io/unicode.h"

namespace foe::sheets {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// Typographic signs as plain ones, and any gap between groups of digits as a space.
std::string plainSigns(std::string_view given) {
    constexpr std::array<std::pair<std::string_view, const char*>, 10> kSigns{
        {{"−", "-"},
         {"\xC2\xA0", " "},
         {"\xE2\x80\xAF", " "},
         {"\xE2\x80\x89", " "},
         {"’", " "},
         {"'", " "},
         {"×", "x"},
         {"$", ""},
         {"€", ""},
         {"£", ""}}};
    std::string text(given);
    for (const auto& [sign, plain] : kSigns) {
        for (std::size_t at = 0; (at = text.find(sign, at)) != std::string::npos;)
            text.replace(at, sign.size(), plain);
    }
    return text;
}

/// The digits before the decimal mark, if they are grouped in threes or not at all.
std::optional<std::string> ungrouped(std::string_view whole, char grouping) {
    const std::size_t first = whole.find_first_not_of(kDigits);
    if (first == std::string_view::npos) return std::string(whole);
    const char gap = whole[first];
    if (first == 0 || first > 3 || whole.front() == '0' || (gap != grouping && gap != ' ') ||
        (whole.size() - first) % 4 != 0)
        return std::nullopt;
    std::string digits(whole.substr(0, first));
    for (std::size_t at = first; at < whole.size(); at += 4) {
        if (whole[at] != gap) return std::nullopt;
        digits += whole.substr(at + 1, 3);
    }
    return digits.find_first_not_of(kDigits) == std::string::npos ? std::optional(digits)
                                                                  : std::nullopt;
}

std::optional<double> decimalIn(std::string_view text, char mark, bool isPercent) {
    const bool isNegative = text.starts_with('-');
    if (isNegative || text.starts_with('+')) text.remove_prefix(1);
    const std::size_t end = std::min(text.find_first_of(std::string{mark, 'e', 'E'}), text.size());
    std::optional<std::string> digits = ungrouped(text.substr(0, end), mark == '.' ? ',' : '.');
    std::string rest(text.substr(end));
    if (rest.starts_with(mark)) rest.front() = '.';
    if (!digits) return std::nullopt;
    // Moving the point in the text gives 0.07 for 7%, where dividing would leave a tail.
    const bool movesPoint = isPercent && rest.find_first_of("eE") == std::string::npos;
    const std::optional<double> number = parseNumber(*digits + rest + (movesPoint ? "e-2" : ""));
    if (!number) return std::nullopt;
    return (isNegative ? -*number : *number) / (isPercent && !movesPoint ? 100 : 1);
}

}  // namespace

std::string wordFor(DecimalMark mark) {
    return std::array{"", "point", "comma"}[static_cast<std::size_t>(mark)];
}

DecimalMark decimalMarkCalled(std::string_view word) {
    if (word == "point") return DecimalMark::Point;
    return word == "comma" ? DecimalMark::Comma : DecimalMark::Unknown;
}

Spelling spellingOf(std::string_view text) {
    constexpr std::size_t kLongest = 100;
    if (text.size() > kLongest) return {};
    const std::string plain = plainSigns(text);
    text = withoutSpaces(plain);
    if (text.ends_with(')')) text = withoutSpaces(text.substr(0, text.find(" (")));
    if (text.starts_with('x')) text.remove_prefix(1);
    const bool isPercent = text.ends_with('%');
    if (isPercent || text.ends_with('x')) text.remove_suffix(1);
    text = withoutSpaces(text);
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos && !isPercent) {
        const std::optional<double> above = parseNumber(text.substr(0, slash));
        const std::optional<double> below = parseNumber(text.substr(slash + 1));
        // "30/30" is likelier a pool and its size.
        if (!above || !below || std::abs(*above) >= *below) return {};
        return {*above / *below, *above / *below};
    }
    return {decimalIn(text, '.', isPercent), decimalIn(text, ',', isPercent)};
}

Result<double> numberIn(std::string_view text, DecimalMark mark) {
    const auto [withPoint, withComma] = spellingOf(text);
    if (!withPoint && !withComma) return Problem{inQuotes(text) + " is not a number."};
    if (!withComma || (withPoint && (mark == DecimalMark::Point || withPoint == withComma)))
        return *withPoint;
    if (!withPoint || mark == DecimalMark::Comma) return *withComma;
    return Problem{fmt::format(
        "{} is ambiguous: {} if the decimal mark is a point, and {} if it is a comma. Say which it "
        "is (--decimal point or comma).",
        inQuotes(text), numberText(*withPoint), numberText(*withComma))};
}

void MarkTally::add(const Cell& cell) {
    if (cell.kind != Cell::Kind::Text) return;
    const auto [withPoint, withComma] = spellingOf(cell.text);
    hasPoint_ |= withPoint && !withComma;
    hasComma_ |= withComma && !withPoint;
    if (withPoint && withComma && withPoint != withComma)
        isAmbiguousWith_[cell.text.find(',') != std::string::npos ? 1 : 0] = true;
}

DecimalMark MarkTally::mark(DecimalMark otherwise) const {
    // 1.200 beside 1,200 is likelier two people's thousands than one's thousand and a fraction.
    if (isMixed()) return DecimalMark::Unknown;
    if (hasPoint_ == hasComma_) return hasPoint_ ? DecimalMark::Unknown : otherwise;
    return hasPoint_ ? DecimalMark::Point : DecimalMark::Comma;
}

}  // namespace foe::sheets
