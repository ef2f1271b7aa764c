#include "versions/conflict.h"

#include "io/unicode.h"

namespace foe {
namespace {

constexpr std::size_t kMarkerLength = 7;

/// A commit that is being applied again is labelled with its hash and its subject.
bool isOwnWork(const std::string& label) {
    const std::size_t end = label.find_first_not_of("0123456789abcdef");
    return label == "Stashed changes" ||
           (end >= kMarkerLength && end != std::string::npos &&
            (label.substr(end).starts_with(" (") || label.substr(end).starts_with("... ")));
}

}  // namespace

std::optional<Conflicted<std::string>> splitConflict(std::string_view text) {
    Conflicted<std::string> sides;
    std::string base;
    bool hasBase = false;
    // The last marker met.
    char section = '>';
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line =
            text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        const char sign = line.front();
        const std::size_t length = std::min(line.find_first_not_of(sign), line.size());
        const bool isDue = section == '>'   ? sign == '<'
                           : section == '=' ? sign == '>'
                                            : sign == '=' || sign == '|';
        if (length < kMarkerLength || !isDue) {
            if (section == '>' || section == '<') sides.mine += line;
            if (section == '>' || section == '|') base += line;
            if (section == '>' || section == '=') sides.theirs += line;
            continue;
        }
        section = sign;
        hasBase |= sign == '|';
        if (sides.line == 0) sides.line = number;
        if (sign == '<') sides.myLabel = withoutSpaces(line.substr(length));
        if (sign == '>') sides.theirLabel = withoutSpaces(line.substr(length));
    }
    if (sides.line == 0) return std::nullopt;
    if (hasBase) sides.base = std::move(base);
    if (isOwnWork(sides.theirLabel)) {
        std::swap(sides.mine, sides.theirs);
        std::swap(sides.myLabel, sides.theirLabel);
    }
    return sides;
}

}  // namespace foe
