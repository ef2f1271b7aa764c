#include "project/scalar_edits.h"

#include <algorithm>
#include <cmath>

namespace foe {
namespace {

/// A computed number as someone would type it.
double tidy(double number) {
    return std::round(number * 1e4) / 1e4;
}

}  // namespace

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

Scalar withKeyAdded(Scalar curve) {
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
    curve.keys.push_back({place, tidy(curve.at(place))});
    return withKeyMoved(curve, curve.keys.size() - 1, place);
}

Scalar withKeyMoved(Scalar curve, std::size_t key, double intelligence) {
    curve.keys[key].intelligence = std::clamp(intelligence, 0.0, 1.0);
    std::ranges::stable_sort(curve.keys, {}, &Scalar::Key::intelligence);
    return curve;
}

}  // namespace foe
