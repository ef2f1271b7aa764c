#include "base/portable_math.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace foe::portable {
namespace {

// ln 2 in two parts, the first of which can be multiplied by an exponent without rounding.
constexpr double kLn2High = 0x1.62e42feep-1;
constexpr double kLn2Low = 0x1.a39ef35793c76p-33;

double wholePower(double base, unsigned exponent) {
    double result = 1;
    for (; exponent > 0; exponent >>= 1U) {
        if ((exponent & 1U) != 0) result *= base;
        base *= base;
    }
    return result;
}

}  // namespace

double exp(double x) {
    if (!(x > -708)) return 0;
    x = std::min(x, 709.0);
    const double doublings = std::floor(x / (kLn2High + kLn2Low) + 0.5);
    const double rest = (x - doublings * kLn2High) - doublings * kLn2Low;
    double series = 1;
    for (int n = 13; n > 0; --n) series = 1 + series * (rest / n);
    return std::ldexp(series, static_cast<int>(doublings));
}

double log(double x) {
    int doublings = 0;
    double fraction = std::frexp(x, &doublings);
    if (fraction < 0.7071067811865476) {
        fraction *= 2;
        --doublings;
    }
    // ln f = 2 atanh((f - 1) / (f + 1)), whose series converges fast for f near 1.
    const double z = (fraction - 1) / (fraction + 1);
    double series = 0;
    for (int n = 23; n > 0; n -= 2) series = 1.0 / n + series * z * z;
    return doublings * kLn2High + (2 * z * series + doublings * kLn2Low);
}

double pow(double base, double exponent) {
    if (base == 0) return exponent == 0 ? 1 : 0;
    const bool whole = std::floor(exponent) == exponent;
    if (whole && std::abs(exponent) <= 1024) {
        const double power = wholePower(base, static_cast<unsigned>(std::abs(exponent)));
        return exponent < 0 ? 1 / power : power;
    }
    if (base < 0 && !whole) return 0;
    const double size = exp(exponent * log(std::abs(base)));
    return base < 0 && std::fmod(exponent, 2) != 0 ? -size : size;
}

double sin(double x) {
    using std::numbers::pi;
    x -= 2 * pi * std::floor(x / (2 * pi) + 0.5);
    if (std::abs(x) > pi / 2) x = std::copysign(pi, x) - x;
    double series = 1;
    for (int n = 21; n > 1; n -= 2) series = 1 - series * (x * x / (n * (n - 1)));
    return x * series;
}

double cos(double x) {
    return sin(std::numbers::pi / 2 - std::abs(x));
}

double atan2(double y, double x) {
    using std::numbers::pi;
    if (x == 0 && y == 0) return 0;
    const bool steep = std::abs(y) > std::abs(x);
    double slope = steep ? std::abs(x / y) : std::abs(y / x);
    // Halving the angle twice brings the slope under 0.2, where the series converges fast.
    for (int i = 0; i < 2; ++i) slope /= 1 + std::sqrt(1 + slope * slope);
    double series = 0;
    for (int n = 21; n > 0; n -= 2) series = 1.0 / n - series * slope * slope;
    double angle = 4 * slope * series;
    if (steep) angle = pi / 2 - angle;
    if (x < 0) angle = pi - angle;
    return y < 0 ? -angle : angle;
}

}  // namespace foe::portable
