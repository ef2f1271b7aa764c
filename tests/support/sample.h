#pragma once

#include <algorithm>
#include <cmath>

namespace foe::test {

/// The mean of some rolls, and four of its standard errors.
struct Sample {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) {
        ++count;
        sum += value;
        squares += value * value;
    }
    double mean() const { return sum / count; }
    double tolerance() const {
        return 4 * std::sqrt(std::max(0.0, squares / count - mean() * mean()) / count) + 1e-9;
    }
};

}  // namespace foe::test
