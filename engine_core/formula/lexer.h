#pragma once

#include <cstdint>
#include <string_view>

namespace foe {

/// One word or sign of a formula.
struct Token {
    enum class Kind : std::uint8_t { Number, Dice, Name, Text, UnclosedText, Sign, End };

    Kind kind = Kind::End;
    /// As written; for `Text`, without the quotes.
    std::string_view text;
    /// In bytes from the start of the formula.
    std::size_t offset = 0;
};

/// Splits a formula into tokens. Anything that it does not know comes out as a one-byte sign.
class Lexer {
public:
    explicit Lexer(std::string_view source) : source_(source) {}

    Token next();

private:
    char peek(std::size_t ahead = 0) const;
    void skipDigits();
    Token::Kind readNumberOrDice();

    std::string_view source_;
    std::size_t at_ = 0;
};

}  // namespace foe
