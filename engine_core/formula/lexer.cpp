#include "formula/lexer.h"

#include <algorithm>

#include "base/text.h"

namespace foe {
namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isDieLetter(char character) {
    return character == 'd' || character == 'D';
}

bool isSingleDie(std::string_view name) {
    return name.size() > 1 && isDieLetter(name[0]) && std::ranges::all_of(name.substr(1), isDigit);
}

}  // namespace

char Lexer::peek(std::size_t ahead) const {
    return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0';
}

void Lexer::skipDigits() {
    while (isDigit(peek())) ++at_;
}

Token::Kind Lexer::readNumberOrDice() {
    skipDigits();
    if (isDieLetter(peek()) && isDigit(peek(1))) {
        ++at_;
        skipDigits();
        return Token::Kind::Dice;
    }
    if (peek() == '.') ++at_;
    skipDigits();
    const std::size_t sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if ((peek() == 'e' || peek() == 'E') && isDigit(peek(1 + sign))) {
        at_ += 1 + sign;
        skipDigits();
    }
    return Token::Kind::Number;
}

Token Lexer::next() {
    at_ = std::min(source_.find_first_not_of(" \t\r\n", at_), source_.size());
    const std::size_t start = at_;
    if (start == source_.size()) return {Token::Kind::End, {}, start};
    const auto taken = [&] { return source_.substr(start, at_ - start); };

    if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) {
        const Token::Kind kind = readNumberOrDice();
        return {kind, taken(), start};
    }
    if (isNameCharacter(peek())) {
        while (isNameCharacter(peek())) ++at_;
        const bool isMember = start > 0 && source_[start - 1] == '.';
        const bool die = !isMember && isSingleDie(taken());
        return {die ? Token::Kind::Dice : Token::Kind::Name, taken(), start};
    }
    if (peek() == '"' || peek() == '\'') {
        const std::size_t close = source_.find(peek(), start + 1);
        at_ = close == std::string_view::npos ? source_.size() : close + 1;
        if (close == std::string_view::npos) return {Token::Kind::UnclosedText, taken(), start};
        return {Token::Kind::Text, source_.substr(start + 1, close - start - 1), start};
    }
    const std::string_view pair = source_.substr(start, 2);
    const bool isPair = pair == "<=" || pair == ">=" || pair == "==" || pair == "!=" ||
                        pair == "&&" || pair == "||";
    at_ += isPair ? 2 : 1;
    return {Token::Kind::Sign, taken(), start};
}

}  // namespace foe
