#include "trace/archive.h"

#include <bit>
#include <cmath>

namespace foe {

std::string_view Archive::take(std::size_t size) {
    failed_ = failed_ || size > in_.size();
    if (failed_) return {};
    const std::string_view taken = in_.substr(0, size);
    in_.remove_prefix(size);
    return taken;
}

// Seven bits a byte, lowest first; the top bit says that more follow.
void Archive::whole(std::uint64_t& value) {
    if (!isReading()) {
        std::uint64_t left = value;
        for (; left >= 0x80U; left >>= 7U) *out_ += static_cast<char>(left | 0x80U);
        *out_ += static_cast<char>(left);
        return;
    }
    value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const std::string_view byte = take(1);
        if (failed_) break;
        const auto bits = static_cast<std::uint8_t>(byte[0]);
        value |= static_cast<std::uint64_t>(bits & 0x7FU) << shift;
        if (bits < 0x80U) return;
    }
    failed_ = true;
    value = 0;
}

// Most numbers are small and whole, and are stored as that plus one. A zero is followed by the
// eight bytes of any other number, lowest first.
void Archive::number(double& value) {
    constexpr double kLargestShort = 0x1p31;
    const bool isShort =
        !std::signbit(value) && value < kLargestShort && std::floor(value) == value;
    std::uint64_t code = isShort ? static_cast<std::uint64_t>(value) + 1 : 0;
    whole(code);
    if (code != 0) {
        if (isReading()) value = static_cast<double>(code - 1);
    } else if (isReading()) {
        std::uint64_t bits = 0;
        unsigned shift = 0;
        for (const char byte : take(sizeof bits)) {
            bits |= static_cast<std::uint64_t>(static_cast<std::uint8_t>(byte)) << shift;
            shift += 8;
        }
        value = std::bit_cast<double>(bits);
    } else {
        const auto bits = std::bit_cast<std::uint64_t>(value);
        for (unsigned shift = 0; shift < 64; shift += 8) *out_ += static_cast<char>(bits >> shift);
    }
}

void Archive::text(std::string& value) {
    const std::size_t size = count(value.size());
    if (isReading()) {
        value = take(size);
    } else {
        *out_ += value;
    }
}

std::size_t Archive::count(std::size_t size) {
    std::uint64_t stored = size;
    whole(stored);
    failed_ = failed_ || (isReading() && stored > in_.size());
    return failed_ ? 0 : static_cast<std::size_t>(stored);
}

}  // namespace foe
