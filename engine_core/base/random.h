#pragma once

#include <cstdint>

#include "base/hash.h"

namespace foe {

/// SplitMix64 with our own distributions, since the standard library's differ between platforms.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15ULL;
        return scramble(state_);
    }

    /// Even over [0, 1).
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    /// Even over 1 to `sides`.
    int die(int sides) { return 1 + static_cast<int>(next() % static_cast<std::uint64_t>(sides)); }

    bool chance(double probability) { return unit() < probability; }

private:
    std::uint64_t state_;
};

/// The seed of an independent stream, named by `salt`, within the stream `seed`.
constexpr std::uint64_t deriveSeed(std::uint64_t seed, std::uint64_t salt) {
    return scramble(scramble(seed + 0x9E3779B97F4A7C15ULL) ^ salt);
}

}  // namespace foe
