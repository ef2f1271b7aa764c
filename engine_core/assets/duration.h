#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace foe {

/// Time is counted in whole ticks, so that it adds up the same everywhere.
inline constexpr int kTicksPerSecond = 60;

/// A length of time as a designer gives it. In a file, `3` is three turns and `"4.5s"` is seconds.
struct Duration {
    double amount = 0;
    bool inSeconds = false;

    bool operator==(const Duration&) const = default;
};

/// A moment of a battle, in ticks since it began.
using Tick = std::int64_t;

/// The fewest whole ticks that are no shorter than some seconds.
inline int ticksIn(double seconds) {
    constexpr double kRounding = 1e-6;
    return static_cast<int>(std::clamp(std::ceil(seconds * kTicksPerSecond - kRounding), 0.0, 1e9));
}

constexpr double secondsIn(Tick ticks) {
    return static_cast<double>(ticks) / kTicksPerSecond;
}

/// Time that is running out: turns of the unit that holds it, or ticks.
struct Countdown {
    static constexpr std::int32_t kEndless = 1'500'000'000;

    std::int32_t left = 0;
    bool inTicks = false;

    static Countdown from(Duration duration) {
        const double units = duration.amount * (duration.inSeconds ? kTicksPerSecond : 1);
        // Validation asks about durations that are out of range, which must not overflow.
        constexpr double kLongest = 1e9;
        return {static_cast<std::int32_t>(std::round(std::clamp(units, 0.0, kLongest))),
                duration.inSeconds};
    }

    /// One that never runs out.
    static Countdown endless() { return {kEndless, false}; }
    /// Endless if the duration is 0.
    static Countdown fromOrEndless(Duration duration) {
        return duration.amount == 0 ? endless() : from(duration);
    }

    bool running() const { return left > 0; }

    /// Whole turns until it runs out, where a turn lasts `ticksPerTurn`.
    int turns(int ticksPerTurn) const {
        return inTicks ? (left + ticksPerTurn - 1) / ticksPerTurn : left;
    }

    void passTurn(int ticksPerTurn) {
        if (left == kEndless) return;
        const int step = inTicks ? ticksPerTurn : 1;
        left = left > step ? left - step : 0;
    }

    bool operator==(const Countdown&) const = default;
};

}  // namespace foe
