#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace foe {

/// Scrambles 64 bits, one to one (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

/// A running hash that is the same on every platform. Not for security.
class Hasher {
public:
    constexpr Hasher& add(std::uint64_t bits) {
        state_ = (state_ ^ bits) * 0x9E3779B97F4A7C15ULL;
        state_ ^= state_ >> 29U;
        return *this;
    }
    /// Adding zero turns -0 into 0, so that equal numbers hash alike.
    constexpr Hasher& addNumber(double number) {
        return add(std::bit_cast<std::uint64_t>(number + 0.0));
    }
    constexpr Hasher& addText(std::string_view text) {
        for (const char character : text) add(static_cast<unsigned char>(character));
        return add(text.size());
    }
    constexpr std::uint64_t value() const { return scramble(state_); }

private:
    std::uint64_t state_ = 0x243F6A8885A308D3ULL;
};

/// A name as a number that needs no table, and so stays the same from one pack to the next.
enum class Symbol : std::uint32_t {};

constexpr Symbol symbolOf(std::string_view name) {
    return static_cast<Symbol>(Hasher().addText(name).value());
}

/// Sixteen hexadecimal digits.
inline std::string hashText(std::uint64_t hash) {
    std::string text(16, '0');
    for (std::size_t i = text.size(); i-- > 0; hash >>= 4U)
        text[i] = "0123456789abcdef"[hash & 15U];
    return text;
}

}  // namespace foe
