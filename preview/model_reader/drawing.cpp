#include "model_reader/drawing.h"

namespace foe {
namespace {

/// Each pixel is the mean of 2 × 2 samples.
constexpr int kSamples = 2 * Thumbnail::kSide;
/// The sines and cosines of the view: 30° round from the front, and 25° down.
constexpr double kSinRound = 0.5;
constexpr double kCosRound = 0.866;
constexpr double kSinDown = 0.423;
constexpr double kCosDown = 0.906;

/// X to the right, Z down the picture, and Y toward the viewer.
Vec3 inView(const Vec3& point) {
    const double toward = point.x * kSinRound + point.z * kCosRound;
    return {point.x * kCosRound - point.z * kSinRound, toward * kCosDown + point.y * kSinDown,
            toward * kSinDown - point.y * kCosDown};
}

/// A face is lit on whichever side shows, since leaves and cloth have only one.
std::array<std::uint8_t, 3> litColour(const Triangle& triangle) {
    constexpr Vec3 kLight{-0.42, 0.57, -0.71};
    Vec3 normal = inView(triangle.normal());
    normal = normal * ((normal.y < 0 ? -1 : 1) / std::max(distanceBetween({}, normal), 1e-300));
    const double light =
        0.5 + 0.55 * std::max(0.0, flat::dot(normal, kLight) + normal.y * kLight.y);
    std::array<std::uint8_t, 3> colour = triangle.colour;
    for (std::uint8_t& channel : colour)
        channel = static_cast<std::uint8_t>(std::min(255.0, channel * light));
    return colour;
}

}  // namespace

Thumbnail drawThumbnail(const Mesh& mesh, double ground) {
    Box seen;
    for (const Triangle& triangle : mesh) {
        for (const Vec3& corner : triangle.corners) seen.include(inView(corner));
    }
    const double zoom = (kSamples - 4) / std::max(seen.longSide(), 1e-30);
    const auto place = [&](const Vec3& point) {
        return (inView(point) - seen.centre()) * zoom + Vec3{kSamples / 2.0, 0, kSamples / 2.0};
    };

    std::vector<double> nearest(std::size_t{kSamples} * kSamples, -HUGE_VAL);
    std::vector<std::array<std::uint8_t, 4>> samples(nearest.size());
    for (const Triangle& triangle : mesh) {
        const std::array<std::uint8_t, 3> colour = litColour(triangle);
        const auto& [a, b, c] = triangle.corners;
        rasterise({place(a), place(b), place(c)}, kSamples, [&](int x, int row, double toward) {
            const int at = row * kSamples + x;
            if (toward <= nearest[at]) return;
            nearest[at] = toward;
            samples[at] = {colour[0], colour[1], colour[2], 255};
        });
    }

    Thumbnail picture{.unitsAPixel = 2 / (zoom * kCosDown),
                      .groundRow = place(boundsOf(mesh).plan.centre() + Vec3{0, ground, 0}).z / 2};
    for (int row = 0; row < kSamples; row += 2) {
        for (int at = row * kSamples; at < (row + 1) * kSamples; at += 2) {
            for (std::size_t channel = 0; channel < 4; ++channel) {
                int sum = 0;
                for (const int offset : {0, 1, kSamples, kSamples + 1})
                    sum += samples[at + offset][channel];
                picture.pixels += static_cast<char>(sum / 4);
            }
        }
    }
    return picture;
}

}  // namespace foe
