#pragma once

#include <span>

#include "base/pooled.h"

namespace foe {

/// The chance of each value that a roll can give. It is exact up to `kMostExact` values; past
/// that it is cut into `kQuantiles` slices of equal chance, each kept as its mean.
class Distribution {
public:
    struct Point {
        double value;
        double chance;
    };
    /// A distribution that is made from these takes its memory, and that of its results, from
    /// theirs.
    using Points = PooledVector<Point>;

    static constexpr std::size_t kMostExact = 1024;
    static constexpr std::size_t kQuantiles = 256;

    /// Always `value`.
    explicit Distribution(double value = 0)
        : only_{value, 1}, lowest_(value), highest_(value), mean_(value) {}
    /// From points in any order whose chances add up to 1. Equal values are merged.
    explicit Distribution(Points points);

    /// The sum of `count` dice.
    static Distribution dice(int count, int sides, Pooled<Point> memory = {});

    /// By rising value.
    std::span<const Point> points() const {
        return isConstant() ? std::span(&only_, 1) : std::span(points_);
    }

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
    template <class Function>
    Distribution mapped(Function function) const {
        if (isConstant()) return Distribution(function(only_.value));
        Points points = points_;
        for (Point& point : points) point.value = function(point.value);
        return Distribution(std::move(points));
    }
    /// The distribution of `function(this, other)`, for independent rolls.
    template <class Function>
    Distribution combined(const Distribution& other, Function function) const {
        if (isConstant() && other.isConstant())
            return Distribution(function(only_.value, other.only_.value));
        const Points left = fewEnoughFor(other);
        const Points right = other.fewEnoughFor(*this);
        Points points(left.get_allocator());
        points.reserve(left.size() * right.size());
        for (const Point& a : left) {
            for (const Point& b : right)
                points.push_back({function(a.value, b.value), a.chance * b.chance});
        }
        return Distribution(std::move(points));
    }
    /// The sum of this and an independent roll.
    Distribution plus(const Distribution& other) const;
    /// The sum of `count` independent rolls.
    Distribution repeated(int count) const;
    /// Appends the points with their chances scaled by `share`, to build a mixture.
    void addShareTo(Points& mixture, double share) const;

private:
    bool isConstant() const { return points_.empty(); }
    Pooled<Point> memoryWith(const Distribution& other) const {
        return (isConstant() ? other : *this).points_.get_allocator();
    }
    /// Its points, or its quantiles if there would be too many pairs with the other's.
    Points fewEnoughFor(const Distribution& other) const;
    double cappedMean(double cap) const;
    double tailFrom(double threshold) const;

    /// A constant has the second alone, and so needs no memory.
    Points points_;
    Point only_{};
    /// These answer most questions without a look at the points.
    double lowest_ = 0;
    double highest_ = 0;
    double mean_ = 0;
};

}  // namespace foe
