#pragma once

#include <cstdint>
#include <vector>

namespace foe {

/// A number in a profile: its value as a function of intelligence.
struct Scalar {
    /// A constant has one key and a range two, at 0 and 1. The other three are curves.
    enum class Shape : std::uint8_t { Constant, Range, Steps, Lines, Smooth };

    struct Key {
        double intelligence = 0;
        double value = 0;

        bool operator==(const Key&) const = default;
    };

    Shape shape = Shape::Constant;
    /// By rising intelligence, never empty. Two keys at one intelligence make a jump, and the
    /// later one holds there.
    std::vector<Key> keys{{0, 0}};

    static Scalar constant(double value) { return {Shape::Constant, {{0, value}}}; }
    static Scalar range(double atZero, double atOne) {
        return {Shape::Range, {{0, atZero}, {1, atOne}}};
    }

    bool isCurve() const { return shape > Shape::Range; }

    /// The value at an intelligence. It is level outside the keys and never overshoots them.
    double at(double intelligence) const {
        if (shape == Shape::Constant) return keys.front().value;
        if (shape != Shape::Range || intelligence <= 0 || intelligence >= 1)
            return onKeys(intelligence);
        return keys[0].value + (keys[1].value - keys[0].value) * intelligence;
    }

    bool operator==(const Scalar&) const = default;

    /// `at`, the long way.
    double onKeys(double intelligence) const;
};

}  // namespace foe
