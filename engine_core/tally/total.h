#pragma once

#include <algorithm>
#include <cstdint>

namespace foe {

/// A sum of amounts that are never negative, kept in 128 bits of fixed point. Unlike a double's,
/// its value does not depend on the order of the additions, so battles can be shared out in any
/// way.
struct Total {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    Total& operator+=(const Total& other) {
        low += other.low;
        high += other.high + (low < other.low ? 1 : 0);
        return *this;
    }
    Total& operator+=(double amount) {
        const double steps = amount > 0 ? std::min(amount * kStepsInOne, 0x1p110) : 0;
        const auto upper = static_cast<std::uint64_t>(steps * 0x1p-64);
        return *this += Total{
                   upper, static_cast<std::uint64_t>(steps - static_cast<double>(upper) * 0x1p64)};
    }
    operator double() const {
        return (static_cast<double>(high) * 0x1p64 + static_cast<double>(low)) / kStepsInOne;
    }

private:
    static constexpr double kStepsInOne = 0x1p24;
};

}  // namespace foe
