#pragma once

/// Functions that libm rounds differently from one platform to the next, rebuilt from the
/// operations that IEEE 754 defines exactly.
namespace foe::portable {

/// e to the power x; 0 below -708, and x is capped at 709.
double exp(double x);

/// The natural logarithm of x, which must be positive and finite.
double log(double x);

/// `base` to the power `exponent`; 0 where that is not a real number.
double pow(double base, double exponent);

/// Of an angle in radians.
double sin(double x);
double cos(double x);

/// The angle of the point (x, y), from -pi to pi; 0 at the origin.
double atan2(double y, double x);

}  // namespace foe::portable
