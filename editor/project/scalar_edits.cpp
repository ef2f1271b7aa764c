#include "project/scalar_edits.h"

#include <algorithm>
#include <cmath>

namespace foe {

double tidy(double number) {
    return std::round(number * 1e4) / 1e4 + 0.0;
}

Scalar reshaped(const Scalar& scalar, Scalar::Shape shape) {
    if (shape == Scalar::Shape::Constant) {
        return Scalar::constant(scalar.at(0) == scalar.at(0.5) ? scalar.at(0)
                                                               : tidy(scalar.at(0.5)));
    }
    const bool keepsKeys = scalar.isCurve() && shape != Scalar::Shape::Range;
    Scalar result = keepsKeys ? scalar : Scalar::range(scalar.at(0), scalar.at(1));
    result.shape = shape;
    return result;
}

Scalar::Key widestGapIn(const Scalar& curve) {
    double from = 0;
    double widest = -1;
    double place = 0;
    for (std::size_t i = 0; i <= curve.keys.size(); ++i) {
        const double to = i < curve.keys.size() ? curve.keys[i].intelligence : 1;
        if (to - from > widest) {
            widest = to - from;
            place = tidy((from + to) / 2);
        }
        from = to;
    }
    return {place, tidy(curve.at(place))};
}

Scalar withKeyAdded(const Scalar& curve) {
    return withKeyAt(curve, widestGapIn(curve)).scalar;
}

Scalar withKeyMoved(Scalar curve, std::size_t key, double intelligence) {
    const Scalar::Key place{intelligence, curve.keys[key].value};
    return withKeyPlaced(std::move(curve), key, place, -HUGE_VAL, HUGE_VAL).scalar;
}

KeyedScalar withKeyAt(const Scalar& scalar, Scalar::Key key) {
    Scalar curve = scalar.isCurve() ? scalar : reshaped(scalar, Scalar::Shape::Smooth);
    key.intelligence = std::clamp(key.intelligence, 0.0, 1.0);
    const auto index = static_cast<std::size_t>(
        std::ranges::find(curve.keys, key.intelligence, &Scalar::Key::intelligence) -
        curve.keys.begin());
    if (index == curve.keys.size()) curve.keys.push_back(key);
    return withKeyPlaced(std::move(curve), index, key, -HUGE_VAL, HUGE_VAL);
}

KeyedScalar withKeyPlaced(Scalar scalar, std::size_t key, Scalar::Key place, double least,
                          double most) {
    std::vector<Scalar::Key>& keys = scalar.keys;
    if (std::isfinite(place.value)) keys[key].value = std::clamp(place.value, least, most);
    if (scalar.isCurve() && std::isfinite(place.intelligence))
        keys[key].intelligence = std::clamp(place.intelligence, 0.0, 1.0);
    for (; key > 0 && keys[key].intelligence < keys[key - 1].intelligence; --key)
        std::swap(keys[key], keys[key - 1]);
    for (; key + 1 < keys.size() && keys[key].intelligence > keys[key + 1].intelligence; ++key)
        std::swap(keys[key], keys[key + 1]);
    return {std::move(scalar), key};
}

KeyedScalar withKeyRemoved(Scalar scalar, std::size_t key) {
    if (!scalar.isCurve() || scalar.keys.size() == 1) return {std::move(scalar), key};
    scalar.keys.erase(scalar.keys.begin() + static_cast<std::ptrdiff_t>(key));
    return {std::move(scalar), key > 0 ? key - 1 : 0};
}

std::span<const CurvePreset> curvePresets() {
    using enum Scalar::Shape;
    static const std::vector<CurvePreset> presets{
        {"Learns steadily", Scalar::range(0, 1)},
        {"Learns early", {Smooth, {{0, 0}, {0.3, 0.8}, {1, 1}}}},
        {"Learns late", {Smooth, {{0, 0}, {0.7, 0.2}, {1, 1}}}},
        {"Learns in the middle", {Smooth, {{0, 0}, {0.3, 0.1}, {0.7, 0.9}, {1, 1}}}},
        {"Switches on halfway", {Steps, {{0, 0}, {0.5, 1}}}},
        {"Peaks in the middle", {Smooth, {{0, 0}, {0.5, 1}, {1, 0}}}},
        {"Grows out of it", {Smooth, {{0, 1}, {0.5, 0.3}, {1, 0}}}}};
    return presets;
}

Scalar withPreset(const Scalar& scalar, const CurvePreset& preset, double least, double most) {
    const auto [low, high] = std::ranges::minmax(scalar.keys, {}, &Scalar::Key::value);
    double from = low.value;
    double to = high.value;
    // A weight that avoids something grows downward.
    if (to <= 0) std::swap(from, to);
    if (from == to) {
        to = from == 0 ? 1 : from;
        from = 0;
    }
    Scalar shaped = preset.shape;
    for (Scalar::Key& key : shaped.keys)
        key.value = std::clamp(tidy(std::lerp(from, to, key.value)), least, most);
    return shaped;
}

}  // namespace foe
