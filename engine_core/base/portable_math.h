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

}  // namespace foe::portable
