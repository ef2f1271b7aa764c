#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "srd/numbers.h"

namespace foe::srd {

/// In bytes. It bounds the work of searching a text; what follows is reported as unread.
inline constexpr std::size_t kLongestProse = 8000;

/// Whether any of the phrases occurs in the text.
bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases);

/// The runs of letters and digits, as views into the text.
std::vector<std::string_view> wordsOf(std::string_view text);

/// At most so many bytes of the text, ending on a whole character.
std::string cutTo(std::string_view text, std::size_t bytes);

/// The bytes of a text from `begin` up to `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Words such as `7 (2d6) fire damage`.
struct DamagePhrase {
    Span span;
    Dice dice;
    std::string type;
};

/// An action's description. It keeps track of the words that have been turned into data, so that
/// the rest can be reported.
class Prose {
public:
    explicit Prose(std::string_view text);

    /// In lower case.
    const std::string& text() const { return lower_; }
    std::string_view text(Span span) const;
    /// As it was written.
    std::string original(Span span) const;
    Span whole() const { return {0, lower_.size()}; }
    /// The sentence that holds a byte; empty past the end.
    Span sentenceAt(std::size_t at) const;
    /// Whether one of the phrases ends at `at`, or starts there.
    bool precededBy(std::size_t at, std::initializer_list<std::string_view> phrases) const;
    bool followedBy(std::size_t at, std::initializer_list<std::string_view> phrases) const;

    /// In the order of the text.
    const std::vector<DamagePhrase>& damage() const { return damage_; }
    /// Whether the damage is dealt on later turns.
    bool lingers(const DamagePhrase& phrase) const;

    /// Records that some words are represented.
    void markRead(Span span);
    /// Does so for the first occurrence of a phrase from `from`, and says whether there was one.
    bool markRead(std::string_view phrase, std::size_t from);
    /// Whether nothing but connecting words is left unread.
    bool isRead(Span span) const;
    /// The sentences that still say something.
    std::string unread() const;

private:
    void findDamage();

    std::string original_;
    std::string lower_;
    /// As `lower_`, with spaces over what has been read.
    std::string left_;
    std::vector<std::size_t> sentenceEnds_;
    std::vector<DamagePhrase> damage_;
    bool cut_;
};

}  // namespace foe::srd
