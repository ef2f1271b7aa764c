#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <sstream>

#include "base/limits.h"

namespace foe {
namespace {

/// How these start in UTF-8: a no-break space, a byte-order mark, and the spaces and marks from
/// U+2000 to U+203F. They would make ids that look alike and are not.
constexpr std::array<std::string_view, 3> kUnseen{"\xC2\xA0", "\xEF\xBB\xBF", "\xE2\x80"};

/// Edits between two names, counting a swap of neighbours as one.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> previous(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(previous.begin(), previous.end(), std::size_t{0});
    for (std::size_t i = 1; i <= from.size(); ++i) {
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
        older.swap(previous);
        previous.swap(row);
    }
    return previous[to.size()];
}

bool isWindowsDevice(const std::string& id) {
    const bool numbered = id.size() == 4 && id[3] >= '1' && id[3] <= '9';
    return id == "con" || id == "prn" || id == "aux" || id == "nul" ||
           (numbered && (id.starts_with("com") || id.starts_with("lpt")));
}

}  // namespace

std::string numberText(double value) {
    if (value == 0) return "0";
    const bool plain = std::abs(value) >= 1e-6 && std::abs(value) < 1e16;
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    std::array<char, 48> buffer{};
    char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr;
    return {buffer.data(), end};
}

std::optional<double> parseNumber(std::string_view text) {
    double value = 0;
#ifdef _LIBCPP_VERSION
    // Apple's library, and the one that Unreal builds with, have no from_chars for a double.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    if (text.starts_with('+') || text.find_first_not_of("0123456789+-.eE") != text.npos ||
        !(stream >> value) || !stream.eof())
        return std::nullopt;
#else
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
#endif
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string inQuotes(std::string_view text) {
    if (text.size() <= limits::kIdBytes) return '"' + std::string(text) + '"';
    std::size_t cut = limits::kIdBytes / 2;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80U) --cut;
    return '"' + std::string(text.substr(0, cut)) + "...\"";
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) text += separator;
        text += parts[i];
    }
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        if (character >= 'A' && character <= 'Z') character += 'a' - 'A';
    }
    return lower;
}

std::string nameFromId(std::string_view id) {
    std::string name(id);
    std::ranges::replace(name, '_', ' ');
    std::ranges::replace(name, '-', ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] -= 'a' - 'A';
    return name;
}

std::string idFromName(std::string_view name) {
    std::string id;
    std::string plain = lowerCase(name);
    for (const std::string_view unseen : kUnseen) {
        const std::size_t length = unseen.front() == '\xC2' ? 2 : 3;
        for (std::size_t at = 0; (at = plain.find(unseen, at)) != std::string::npos;)
            plain.replace(at, length, " ");
    }
    for (const char character : plain) {
        if (isNameCharacter(character)) {
            id += character;
        } else if (character != '\'' && !id.empty() && id.back() != '_') {
            id += '_';
        }
    }
    if (id.ends_with('_')) id.pop_back();
    return id;
}

bool isNameCharacter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_' ||
           static_cast<unsigned char>(character) >= 0x80U;
}

std::optional<std::string> idFault(std::string_view id) {
    if (id.empty()) return "An id cannot be empty.";
    if (id.size() > limits::kIdBytes) {
        return "An id is limited to " + std::to_string(limits::kIdBytes) + " bytes.";
    }
    const auto allowed = [](char one) { return isNameCharacter(one) || one == '-'; };
    if (!std::ranges::all_of(id, allowed) || id.front() == '-') {
        return inQuotes(id) + " cannot be an id: use letters, digits, _ and - (not first).";
    }
    for (const std::string_view unseen : kUnseen) {
        if (id.find(unseen) == std::string_view::npos) continue;
        return inQuotes(id) + " cannot be an id: it holds an invisible character or punctuation.";
    }
    if (isWindowsDevice(lowerCase(id))) {
        return inQuotes(id) + " cannot be an id: Windows allows no file of that name.";
    }
    return std::nullopt;
}

std::string suggestion(std::string_view unknown, const std::vector<std::string>& known) {
    const std::string wanted = lowerCase(unknown.substr(0, limits::kIdBytes));
    const std::string* nearest = nullptr;
    std::size_t least = std::max<std::size_t>(1, wanted.size() / 2) + 1;
    for (const std::string& name : known) {
        const std::size_t distance = editDistance(wanted, lowerCase(name));
        if (distance < least) {
            least = distance;
            nearest = &name;
        }
    }
    if (nearest != nullptr) return " Did you mean " + inQuotes(*nearest) + "?";
    constexpr std::size_t kMostListed = 24;
    if (known.empty() || known.size() > kMostListed) return {};
    return " Choose from: " + join(known, ", ") + ".";
}

}  // namespace foe
