#include "formula/distribution.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace foe {
namespace {

using Point = Distribution::Point;
using Points = Distribution::Points;

/// A stable sort fixes the order in which chances are added, and so their rounding. The standard
/// one would take its buffer from the heap.
void sortByValue(Points& points) {
    if (std::ranges::is_sorted(points, {}, &Point::value)) return;
    Points merged(points.size(), points.get_allocator());
    for (std::size_t run = 1; run < points.size(); run *= 2) {
        for (std::size_t first = 0; first < points.size(); first += 2 * run) {
            const std::span<const Point> rest = std::span(points).subspan(first);
            const std::size_t middle = std::min(run, rest.size());
            std::ranges::merge(rest.first(middle),
                               rest.subspan(middle, std::min(run, rest.size() - middle)),
                               &merged[first], {}, &Point::value, &Point::value);
        }
        points.swap(merged);
    }
}

/// Slices of equal chance, each replaced by its mean, so that the overall mean is kept.
Points quantiles(const Points& points) {
    if (points.size() <= Distribution::kQuantiles) return points;
    constexpr double kSlice = 1.0 / Distribution::kQuantiles;
    Points slices(points.get_allocator());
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

Distribution::Distribution(Points points) : points_(points.get_allocator()) {
    sortByValue(points);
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

Distribution Distribution::dice(int count, int sides, Pooled<Point> memory) {
    const auto faces = static_cast<std::size_t>(sides);
    const std::size_t kept = faces <= kMostExact ? faces : kQuantiles;
    const double width = sides / static_cast<double>(kept);
    Points points(memory);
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

Points Distribution::fewEnoughFor(const Distribution& other) const {
    const Points all(points().begin(), points().end(), memoryWith(other));
    return all.size() * other.points().size() > kQuantiles * kQuantiles ? quantiles(all) : all;
}

Distribution Distribution::plus(const Distribution& other) const {
    if (isConstant() || other.isConstant() || !isDense(points_) || !isDense(other.points_))
        return combined(other, std::plus<>());
    const double lowest = lowest_ + other.lowest_;
    Points sums(static_cast<std::size_t>(highest_ + other.highest_ - lowest) + 1, Point{0, 0},
                memoryWith(other));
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

void Distribution::addShareTo(Points& mixture, double share) const {
    for (const Point& point : points()) mixture.push_back({point.value, point.chance * share});
}

}  // namespace foe
