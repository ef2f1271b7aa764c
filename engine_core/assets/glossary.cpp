#include "assets/glossary.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace foe {
namespace {

constexpr std::size_t kLongestPhrase = 3;
/// Shorter parts turn up by chance: the "rock" of "rocket", the "table" of "stable".
constexpr std::size_t kShortestPart = 4;
constexpr std::size_t kShortestRest = 3;

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmall(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool isForeign(char letter) {
    return static_cast<unsigned char>(letter) >= 0x80U;
}

}  // namespace

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    char before = ' ';
    for (std::size_t i = 0; i < name.size(); before = name[i++]) {
        const char letter = name[i];
        if (!isCapital(letter) && !isSmall(letter) && !isForeign(letter)) continue;
        const bool endsCapitals = isCapital(before) && i + 1 < name.size() && isSmall(name[i + 1]);
        const bool goesOn = isCapital(before) || isSmall(before) || isForeign(before);
        if (!goesOn || (isCapital(letter) && (isSmall(before) || endsCapitals)))
            words.emplace_back();
        words.back() += lowerCase({&letter, 1});
    }
    return words;
}

Glossary::Glossary(const std::map<std::string, CombatRole>& roles) {
    const auto entryFor = [&](std::string_view phrase) -> Match& {
        const std::vector<std::string> words = wordsOf(phrase);
        return entries_.try_emplace(join(words, ""), Match{join(words, " ")}).first->second;
    };
    for (const auto& [id, role] : roles) {
        const auto add = [&](Match& match) {
            if (std::ranges::count(match.roles, id) == 0) match.roles.push_back(id);
        };
        const std::string_view list = role.hints.words;
        for (std::size_t from = 0, to = 0; from < list.size(); from = to + 1) {
            to = std::min(list.find_first_of(",;\r\n", from), list.size());
            add(entryFor(list.substr(from, to - from)));
        }
        for (const auto& [word, height] : role.hints.heights) {
            add(entryFor(word));
            entryFor(word).height = height;
        }
    }
    entries_.erase("");
}

const Glossary::Match* Glossary::entry(const std::string& word) const {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kEndings{
        {{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}}};
    for (const auto& [plural, singular] : kEndings) {
        if (!word.ends_with(plural)) continue;
        const auto found =
            entries_.find(word.substr(0, word.size() - plural.size()).append(singular));
        if (found != entries_.end()) return &found->second;
    }
    return nullptr;
}

// The end of a compound says what it is, so that comes first. Some scripts have no spaces at all.
const Glossary::Match* Glossary::within(const std::string& word) const {
    const std::size_t shortest =
        std::ranges::any_of(word, isForeign) ? kShortestRest : kShortestPart;
    for (const bool atEnd : {true, false}) {
        for (std::size_t rest = kShortestRest; rest + shortest <= word.size(); ++rest) {
            const Match* match =
                entry(atEnd ? word.substr(rest) : word.substr(0, word.size() - rest));
            if (match != nullptr && match->word.size() >= shortest) return match;
        }
    }
    return nullptr;
}

std::vector<Glossary::Match> Glossary::find(std::string_view name) const {
    const std::vector<std::string> words = wordsOf(name);
    std::vector<Match> matches;
    for (std::size_t first = 0; first < words.size();) {
        const Match* longest = nullptr;
        std::size_t taken = 1;
        std::string phrase;
        for (std::size_t count = 1; count <= kLongestPhrase && first + count <= words.size();
             ++count) {
            if (const Match* match = entry(phrase += words[first + count - 1])) {
                longest = match;
                taken = count;
            }
        }
        if (longest != nullptr) {
            matches.push_back(*longest);
        } else if (const Match* part = within(words[first])) {
            matches.emplace_back(*part).isPart = true;
        }
        first += taken;
    }
    return matches;
}

}  // namespace foe
