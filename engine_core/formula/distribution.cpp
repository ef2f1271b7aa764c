#include "formula/distribution.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace foe {
namespace {

using Point = Distribution::Point;

/// Slices of equal chance, each replaced by its mean, so that the overall mean is kept.
std::vector<Point> quantiles(std::span<const Point> points) {
    if (points.size() <= Distribution::kQuantiles) return {points.begin(), points.end()};
    constexpr double kSlice = 1.0 / Distribution::kQuantiles;
    std::vector<Point> slices;
    double filled = 0;
    double sum = 0;
    for (const Point& point : points) {
        double left = point.chance;
        while (filled + left >= kSlice && slices.size() + 1 < Distribution::kQuantiles) {
            const double taken = kSlice - filled;
            slices.push_back({(sum + taken * point.value) / kSlice, kSlice});
            left -= taken;
            filled = 0;
            sum = 0;
        }
        filled += left;
        sum += left * point.value;
    }
    if (filled > 0) slices.push_back({sum / filled, filled});
    return slices;
}

/// True if the values are whole and close enough together to be indexed by value.
bool isDense(std::span<const Point> points) {
    const auto whole = [](const Point& point) { return std::floor(point.value) == point.value; };
    return points.back().value - points.front().value <= 8.0 * Distribution::kMostExact &&
           std::ranges::all_of(points, whole);
}

}  // namespace

Distribution::Distribution(std::vector<Point> points) {
    // A stable sort fixes the order in which chances are added, and so their rounding.
    std::ranges::stable_sort(points, {}, &Point::value);
    for (const Point& point : points) {
        if (point.chance <= 0) continue;
        if (!points_.empty() && points_.back().value == point.value) {
            points_.back().chance += point.chance;
        } else {
            points_.push_back(point);
        }
    }
    assert(!points_.empty());
    if (points_.size() > kMostExact) points_ = quantiles(points_);
    lowest_ = points_.front().value;
    highest_ = points_.back().value;
    mean_ = points_.size() == 1 ? lowest_ : cappedMean(highest_);
}

Distribution Distribution::dice(int count, int sides) {
    const auto faces = static_cast<std::size_t>(sides);
    const std::size_t kept = faces <= kMostExact ? faces : kQuantiles;
    const double width = sides / static_cast<double>(kept);
    std::vector<Point> points;
    points.reserve(kept);
    for (std::size_t i = 0; i < kept; ++i) {
        const double middle = 0.5 + (static_cast<double>(i) + 0.5) * width;
        points.push_back({middle, 1 / static_cast<double>(kept)});
    }
    return Distribution(std::move(points)).repeated(count);
}

double Distribution::cappedMean(double cap) const {
    double sum = 0;
    for (const Point& point : points_) sum += std::min(point.value, cap) * point.chance;
    return sum;
}

double Distribution::tailFrom(double threshold) const {
    double sum = 0;
    for (auto point = points_.rbegin(); point->value >= threshold; ++point) sum += point->chance;
    return std::min(sum, 1.0);
}

Distribution Distribution::mapped(const std::function<double(double)>& function) const {
    std::vector<Point> points = points_;
    for (Point& point : points) point.value = function(point.value);
    return Distribution(std::move(points));
}

Distribution Distribution::combined(const Distribution& other,
                                    const std::function<double(double, double)>& function) const {
    const bool large = points_.size() * other.points_.size() > kQuantiles * kQuantiles;
    const std::vector<Point> left = large ? quantiles(points_) : points_;
    const std::vector<Point> right = large ? quantiles(other.points_) : other.points_;
    std::vector<Point> points;
    points.reserve(left.size() * right.size());
    for (const Point& a : left) {
        for (const Point& b : right) {
            points.push_back({function(a.value, b.value), a.chance * b.chance});
        }
    }
    return Distribution(std::move(points));
}

Distribution Distribution::plus(const Distribution& other) const {
    if (!isDense(points_) || !isDense(other.points_)) return combined(other, std::plus<>());
    const double lowest = points_.front().value + other.points_.front().value;
    const double highest = points_.back().value + other.points_.back().value;
    std::vector<Point> sums(static_cast<std::size_t>(highest - lowest) + 1, Point{0, 0});
    for (const Point& a : points_) {
        for (const Point& b : other.points_) {
            Point& sum = sums[static_cast<std::size_t>(a.value + b.value - lowest)];
            sum = {a.value + b.value, sum.chance + a.chance * b.chance};
        }
    }
    return Distribution(std::move(sums));
}

Distribution Distribution::repeated(int count) const {
    if (count == 0) return Distribution();
    if (count == 1) return *this;
    const Distribution half = repeated(count / 2);
    const Distribution even = half.plus(half);
    return count % 2 == 0 ? even : even.plus(*this);
}

void Distribution::addShareTo(std::vector<Point>& mixture, double share) const {
    for (const Point& point : points_) mixture.push_back({point.value, point.chance * share});
}

}  // namespace foe
