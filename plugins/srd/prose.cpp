#include "srd/prose.h"

#include "base/text.h"
#include "srd/vocabulary.h"

namespace foe::srd {
namespace {

constexpr auto kConnectives = std::to_array<std::string_view>(
    {"a",    "an", "and", "be",   "become",  "creature", "if",    "is",     "it",     "make",
     "must", "on", "or",  "plus", "succeed", "take",     "takes", "taking", "target", "the"});

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

}  // namespace

bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(
        phrases, [&](std::string_view one) { return text.find(one) != std::string_view::npos; });
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at < text.size() && isNameCharacter(text[at])) continue;
        if (at > begin) words.push_back(text.substr(begin, at - begin));
        begin = at + 1;
    }
    return words;
}

std::string cutTo(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) return std::string(text);
    while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) --bytes;
    return std::string(text.substr(0, bytes));
}

Prose::Prose(std::string_view text)
    : original_(cutTo(text, kLongestProse)),
      lower_(lowerCase(original_)),
      left_(lower_),
      cut_(text.size() > kLongestProse) {
    // Asking for a capital keeps "30 ft. of it" in one piece.
    for (std::size_t at = 2; at < original_.size(); ++at) {
        const bool afterStop = precededBy(at, {". "}) && isCapital(original_[at]);
        if (afterStop || original_[at - 1] == '\n') sentenceEnds_.push_back(at);
    }
    sentenceEnds_.push_back(original_.size());
    findDamage();
}

void Prose::findDamage() {
    const std::vector<std::string_view> words = wordsOf(lower_);
    for (std::size_t i = 2; i < words.size(); ++i) {
        if (words[i] != "damage" || !isAmong(words[i - 1], kDamageTypes)) continue;
        const auto typeAt = static_cast<std::size_t>(words[i - 1].data() - lower_.data());
        auto begin = static_cast<std::size_t>(words[i - 2].data() - lower_.data());
        std::optional<Dice> dice = parseDice(words[i - 2]);
        if (precededBy(typeAt, {") "})) {
            begin = lower_.rfind('(', typeAt);
            if (begin == std::string::npos) continue;
            dice = parseDice(text({begin + 1, typeAt - 2}));
            // The average stands before the bracket.
            if (begin > 0) begin = lower_.find_last_not_of("0123456789 ", begin - 1) + 1;
            begin = lower_.find_first_not_of(' ', begin);
        }
        const auto end =
            static_cast<std::size_t>(words[i].data() - lower_.data()) + words[i].size();
        if (dice) damage_.push_back({{begin, end}, *dice, std::string(words[i - 1])});
    }
}

std::string_view Prose::text(Span span) const {
    return std::string_view(lower_).substr(span.begin, span.end - span.begin);
}

std::string Prose::original(Span span) const {
    return original_.substr(span.begin, span.end - span.begin);
}

Span Prose::sentenceAt(std::size_t at) const {
    const auto end = std::ranges::upper_bound(sentenceEnds_, at);
    if (end == sentenceEnds_.end()) return {lower_.size(), lower_.size()};
    return {end == sentenceEnds_.begin() ? 0 : *(end - 1), *end};
}

bool Prose::precededBy(std::size_t at, std::initializer_list<std::string_view> phrases) const {
    const std::string_view before = text({0, at});
    return std::ranges::any_of(phrases, [&](auto one) { return before.ends_with(one); });
}

bool Prose::followedBy(std::size_t at, std::initializer_list<std::string_view> phrases) const {
    const std::string_view after = text({at, lower_.size()});
    return std::ranges::any_of(phrases, [&](auto one) { return after.starts_with(one); });
}

bool Prose::lingers(const DamagePhrase& phrase) const {
    const Span before{sentenceAt(phrase.span.begin).begin, phrase.span.begin};
    return followedBy(phrase.span.end, {" at the ", " every ", " each ", " for every ", " per "}) ||
           mentions(text(before), {"at the start of", "at the end of"});
}

void Prose::markRead(Span span) {
    left_.replace(span.begin, span.end - span.begin, span.end - span.begin, ' ');
}

bool Prose::markRead(std::string_view phrase, std::size_t from) {
    const std::size_t at = lower_.find(phrase, from);
    if (at != std::string::npos) markRead({at, at + phrase.size()});
    return at != std::string::npos;
}

bool Prose::isRead(Span span) const {
    return std::ranges::all_of(
        wordsOf(std::string_view(left_).substr(span.begin, span.end - span.begin)),
        [](std::string_view word) { return isAmong(word, kConnectives); });
}

std::string Prose::unread() const {
    std::string sentences;
    std::size_t begin = 0;
    for (const std::size_t end : sentenceEnds_) {
        if (!isRead({begin, end})) sentences += original({begin, end});
        begin = end;
    }
    return cut_ ? sentences + " [the rest of a long text]" : sentences;
}

}  // namespace foe::srd
