#include "assets/scalar.h"

#include <algorithm>

namespace foe {
namespace {

/// The slope from key `i` to the next; 0 across a jump.
double secant(const std::vector<Scalar::Key>& keys, std::size_t i) {
    const double width = keys[i + 1].intelligence - keys[i].intelligence;
    constexpr double kNarrowest = 1e-12;
    return width > kNarrowest ? (keys[i + 1].value - keys[i].value) / width : 0;
}

/// The harmonic mean of the slopes on both sides, which keeps a cubic monotone between keys
/// (Fritsch and Butland). The ends, peaks and troughs are level.
double tangent(const std::vector<Scalar::Key>& keys, std::size_t i) {
    if (i == 0 || i + 1 == keys.size()) return 0;
    const double before = secant(keys, i - 1);
    const double after = secant(keys, i);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

}  // namespace

double Scalar::onKeys(double intelligence) const {
    const auto next = std::ranges::upper_bound(keys, intelligence, {}, &Key::intelligence);
    if (next == keys.begin()) return keys.front().value;
    const Key& from = *(next - 1);
    if (next == keys.end() || shape == Shape::Steps) return from.value;

    const double width = next->intelligence - from.intelligence;
    const double t = (intelligence - from.intelligence) / width;
    const double rise = next->value - from.value;
    if (shape != Shape::Smooth) return from.value + rise * t;

    const auto index = static_cast<std::size_t>(next - keys.begin());
    const double lean = (1 - t) * tangent(keys, index - 1) - t * tangent(keys, index);
    const double value = from.value + rise * t * t * (3 - 2 * t) + width * t * (1 - t) * lean;
    return std::clamp(value, std::min(from.value, next->value), std::max(from.value, next->value));
}

}  // namespace foe
