#pragma once

#include <functional>
#include <span>
#include <vector>

namespace foe {

/// The chance of each value that a roll can give. It is exact up to `kMostExact` values; past
/// that it is cut into `kQuantiles` slices of equal chance, each kept as its mean.
class Distribution {
public:
    struct Point {
        double value;
        double chance;
    };

    static constexpr std::size_t kMostExact = 1024;
    static constexpr std::size_t kQuantiles = 256;

    /// Always `value`.
    explicit Distribution(double value = 0)
        : points_{{value, 1}}, lowest_(value), highest_(value), mean_(value) {}
    /// From points in any order whose chances add up to 1. Equal values are merged.
    explicit Distribution(std::vector<Point> points);

    /// The sum of `count` dice.
    static Distribution dice(int count, int sides);

    /// By rising value.
    std::span<const Point> points() const { return points_; }

    double mean() const { return mean_; }
    /// The mean when every value above `cap` counts as `cap`.
    double meanUpTo(double cap) const {
        if (cap <= lowest_) return cap;
        return cap >= highest_ ? mean_ : cappedMean(cap);
    }
    double chanceOfAtLeast(double threshold) const {
        if (threshold > highest_) return 0;
        return threshold <= lowest_ ? 1 : tailFrom(threshold);
    }

    /// The distribution of `function(this)`.
    Distribution mapped(const std::function<double(double)>& function) const;
    /// The distribution of `function(this, other)`, for independent rolls.
    Distribution combined(const Distribution& other,
                          const std::function<double(double, double)>& function) const;
    /// The sum of this and an independent roll.
    Distribution plus(const Distribution& other) const;
    /// The sum of `count` independent rolls.
    Distribution repeated(int count) const;
    /// Appends the points with their chances scaled by `share`, to build a mixture.
    void addShareTo(std::vector<Point>& mixture, double share) const;

private:
    double cappedMean(double cap) const;
    double tailFrom(double threshold) const;

    std::vector<Point> points_;
    /// These answer most questions without a look at the points.
    double lowest_ = 0;
    double highest_ = 0;
    double mean_ = 0;
};

}  // namespace foe
