#pragma once

#include <array>
#include <string_view>

#include "assets/scalar.h"

namespace foe {

struct CurveName {
    Scalar::Shape shape;
    std::string_view key;
};

/// How a file spells each kind of curve.
inline constexpr std::array<CurveName, 3> kCurveNames{{{Scalar::Shape::Steps, "steps"},
                                                       {Scalar::Shape::Lines, "lines"},
                                                       {Scalar::Shape::Smooth, "smooth"}}};

}  // namespace foe
