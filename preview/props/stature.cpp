#include "props/stature.h"

#include <fmt/format.h>

namespace foe {
namespace {

/// Heights above the ground, in metres.
struct Band {
    double from;
    double to;
};
constexpr Band kBody{0.25, 1.5};
constexpr Band kCrouch{0.3, 0.9};
constexpr Band kChest{1.1, 1.6};
constexpr Band kStep{-HUGE_VAL, 0.45};
constexpr Band kWaist{0.55, 1.3};

/// Visits each layer that reaches into a band, with the metres of it that do.
template <class Visit>
void forEachLayer(const Shape& shape, double scale, Band band, Visit visit) {
    const double half = shape.size().y * scale / static_cast<double>(shape.decks.size()) / 2;
    for (std::size_t layer = 0; layer < shape.slices.size(); ++layer) {
        const double middle = shape.heightOf(layer) * scale;
        const double shared = std::min(middle + half, band.to) - std::max(middle - half, band.from);
        if (shared > 0 && !shape.slices[layer].taken.box.isEmpty())
            visit(shape.slices[layer], shared);
    }
}

double screenIn(const Shape& shape, double scale, Band band) {
    double x = 0;
    double z = 0;
    forEachLayer(shape, scale, band, [&](const CrossSection& slice, double metres) {
        x += slice.screenX * metres;
        z += slice.screenZ * metres;
    });
    return std::max(x, z) * scale / (band.to - band.from);
}

double deckIn(const Shape& shape, double scale, Band band) {
    double share = 0;
    for (std::size_t layer = 0; layer < shape.decks.size(); ++layer) {
        const double height = shape.heightOf(layer) * scale;
        if (height >= band.from && height <= band.to) share += shape.decks[layer];
    }
    return share;
}

/// 0 up to `from`, and 1 from `to`, which may be the lower.
double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

double walkable(const Stature& it) {
    const double deck = ramp(it.lowDeck, 0.25, 0.5) * ramp(it.standScreen / it.length, 0.5, 0.25);
    const double mat = ramp(it.height, 0.45, 0.25);
    const double stairs = ramp(it.stepped, 0.4, 0.7) * ramp(it.height, 0.6, 1);
    const double land = ramp(it.gentle, 0.7, 0.85) * ramp(it.breadth, 3, 6);
    return std::max(
        {deck * ramp(it.breadth, 1, 1.4), mat, stairs * ramp(it.breadth, 1, 1.4), land});
}

double leafy(const Stature& it) {
    const double round = ramp(it.bodyBreadth / std::max(it.bodyLength, 0.01), 0.3, 0.5);
    return ramp(it.mostSolid, 0.5, 0.35) * round * ramp(it.height, 2.6, 2) *
           ramp(it.length, 3, 2.2) * ramp(it.highDeck, 0.3, 0.15);
}

/// Whether a unit has to go round it.
double inTheWay(const Stature& it) {
    const double bulk = std::max(ramp(it.bodyLength, 0.45, 0.75), ramp(it.height, 1.4, 2));
    const double stepOver = it.bodyLength > 2 && it.bodyBreadth < 0.5 ? 0.3 : 0.45;
    return ramp(it.height, stepOver, stepOver + 0.3) * bulk * ramp(it.clearance, 0.4, 0.2) *
           (1 - walkable(it)) * (1 - leafy(it));
}

/// Greedily, in few rectangles.
std::vector<Box> boxesOf(const Patch& patch) {
    std::vector<Box> boxes;
    Patch done(patch.box, patch.side);
    const auto isLeft = [&](int x, int z) { return patch.has(x, z) && !done.has(x, z); };
    const Vec3 half = (patch.centreOf(0, 0) - Vec3{patch.box.left, 0, patch.box.top});
    for (int top = 0; top < patch.side; ++top) {
        for (int left = 0; left < patch.side; ++left) {
            if (!isLeft(left, top)) continue;
            int right = left + 1;
            while (right < patch.side && isLeft(right, top)) ++right;
            int bottom = top;
            for (bool isWhole = true; isWhole;) {
                for (int x = left; x < right; ++x) done.set(x, bottom);
                isWhole = ++bottom < patch.side;
                for (int x = left; isWhole && x < right; ++x) isWhole = patch.has(x, bottom);
            }
            Box& box = boxes.emplace_back();
            box.include(patch.centreOf(left, top) - half);
            box.include(patch.centreOf(right - 1, bottom - 1) + half);
        }
    }
    return boxes;
}

}  // namespace

Stature statureOf(const Shape& shape, double scale) {
    const Box& plan = shape.outline.box;
    Stature it{.height = std::max(0.0, shape.height() * scale),
               .clearance = std::max(0.0, (shape.low.y - shape.ground) * scale),
               .length = std::max(plan.longSide() * scale, 1e-9),
               .breadth = plan.shortSide() * scale,
               .crouchScreen = screenIn(shape, scale, kCrouch),
               .standScreen = screenIn(shape, scale, kChest),
               .lowDeck = deckIn(shape, scale, kStep),
               .highDeck = deckIn(shape, scale, kWaist),
               .gentle = shape.gentle,
               .stepped = shape.stepped};
    Box body;
    forEachLayer(shape, scale, kBody, [&](const CrossSection& slice, double /*metres*/) {
        body.include(slice.taken.box);
    });
    it.bodyLength = body.longSide() * scale;
    it.bodyBreadth = body.shortSide() * scale;
    double all = 0;
    forEachLayer(shape, scale, kBody, [&](const CrossSection& slice, double metres) {
        const Box& box = slice.taken.box;
        const double screen = box.width() > box.depth() ? slice.screenX : slice.screenZ;
        it.closed += metres * screen / std::max(box.longSide(), 1e-30);
        it.solid += metres * slice.filled;
        // A tip is solid on any plant, so only the wider slices count.
        if (box.longSide() > 0.5 * body.longSide())
            it.mostSolid = std::max(it.mostSolid, slice.filled);
        all += metres;
    });
    if (all > 0) {
        it.closed /= all;
        it.solid /= all;
    }
    return it;
}

double likeness(const Stature& it, Silhouette kind) {
    const double blocks = inTheWay(it);
    const double closed = ramp(it.closed, 0.55, 0.8);
    const double tall = ramp(it.standScreen, 0.2, 0.4) * ramp(it.height, 1.3, 1.7) * closed;
    const double low = std::max(ramp(it.crouchScreen, 0.25, 0.5) * closed,
                                ramp(it.highDeck, 0.3, 0.5) * ramp(it.breadth, 0.25, 0.45));
    const double flat = walkable(it) * ramp(it.breadth, 0.7, 1.2) * ramp(it.clearance, 0.4, 0.2);
    const double loose = (1 - blocks) * (1 - flat);
    const double leaves = leafy(it) * ramp(it.height, 0.35, 0.6) * ramp(it.length, 0.5, 0.9);
    const double sizeable =
        ramp(it.height, 0.2, 0.35) * ramp(it.bodyBreadth, 0.2, 0.35) * ramp(it.clearance, 0.4, 0.2);
    switch (kind) {
        case Silhouette::Tall: return blocks * tall;
        case Silhouette::Low: return blocks * (1 - tall) * low;
        case Silhouette::Open: return blocks * (1 - tall) * (1 - low);
        case Silhouette::Flat: return flat;
        case Silhouette::Leafy: return loose * leaves;
        case Silhouette::Small: return loose * (1 - leaves) * sizeable;
        case Silhouette::Tiny: return loose * (1 - leaves) * (1 - sizeable);
        // No shape shows that a thing opens, or hurts.
        case Silhouette::Gateway:
        case Silhouette::Any: break;
    }
    return 0;
}

double plausibility(const Stature& it, Silhouette kind) {
    const double bulky = ramp(it.height, 1.8, 2.6) * ramp(it.bodyBreadth, 0.8, 1.2);
    switch (kind) {
        case Silhouette::Tall: return ramp(it.height, 0.5, 1.2) * ramp(it.clearance, 1.8, 1.2);
        case Silhouette::Low:
        case Silhouette::Open: return ramp(it.height, 0.2, 0.45) * ramp(it.clearance, 1.5, 1);
        // A solid thing that is nearly as deep as it is wide only has doors.
        case Silhouette::Gateway:
            return ramp(it.height, 0.4, 0.7) * ramp(it.length, 0.4, 0.6) *
                   (1 - 0.9 * ramp(it.solid, 0.6, 0.8) * ramp(it.breadth / it.length, 0.3, 0.38));
        case Silhouette::Flat: return ramp(it.length, 0.3, 0.6);
        case Silhouette::Small: return (1 - bulky * inTheWay(it)) * ramp(it.clearance, 0.7, 0.4);
        case Silhouette::Tiny: return 1 - bulky * inTheWay(it);
        // The poison in a bottle hurts nobody who walks by.
        case Silhouette::Any: return 0.4 + 0.6 * ramp(it.length, 0.25, 0.6);
        case Silhouette::Leafy: break;
    }
    return 1;
}

double massOf(const Stature& it) {
    return likeness(it, Silhouette::Tall) * ramp(it.bodyBreadth, 1, 1.6) * ramp(it.solid, 0.5, 0.7);
}

double likenessIfNamed(const Stature& it, Silhouette kind) {
    if (kind == Silhouette::Any || kind == Silhouette::Gateway) return plausibility(it, kind);
    // A bridge or a platform has its deck at any height, and a bush may be modelled as a ball.
    const double deck = ramp(it.gentle, 0.12, 0.25) * ramp(it.breadth, 1, 1.4) *
                        ramp(it.height / it.length, 1.2, 0.8);
    const double ball = 0.45 * ramp(it.height, 0.35, 0.6) * ramp(it.length, 0.5, 0.9);
    return std::max(likeness(it, kind), kind == Silhouette::Flat    ? deck
                                        : kind == Silhouette::Leafy ? ball
                                                                    : 0);
}

std::string describe(const Stature& it, Silhouette kind) {
    const auto with = [&](const char* what, double width) {
        return fmt::format("{} ({:.1f} m high, {:.1f} m wide)", what, it.height - it.clearance,
                           width);
    };
    switch (kind) {
        case Silhouette::Tall: return with("it hides a standing unit", it.bodyLength);
        case Silhouette::Low: return with("it hides a crouching unit", it.bodyLength);
        case Silhouette::Open: return with("it is in the way, but hides nobody", it.bodyLength);
        case Silhouette::Flat:
            return with(
                it.stepped > 0.4 && it.height > 0.6 ? "it rises in steps" : "it can be walked on",
                it.length);
        case Silhouette::Leafy: return with("it is loose and leafy", it.length);
        case Silhouette::Small:
            return with(it.height > 1.2 ? "it is slender" : "it is small", it.length);
        case Silhouette::Tiny:
            return with(it.clearance > 0.3 ? "it is off the ground" : "it is too slight to matter",
                        it.length);
        case Silhouette::Gateway:
        case Silhouette::Any: break;
    }
    return fmt::format("it is {:.1f} m high and {:.1f} m wide", it.height, it.length);
}

std::vector<Box> footprintOf(const Shape& shape, double scale) {
    constexpr double kCellMetres = 0.3;
    // A circle fills 79% of its box.
    constexpr double kAsGoodAsWhole = 0.7;
    std::vector<const Patch*> parts;
    forEachLayer(shape, scale, kBody, [&](const CrossSection& slice, double /*metres*/) {
        parts.push_back(&slice.taken);
    });
    if (parts.empty() || walkable(statureOf(shape, scale)) > 0.5) parts = {&shape.outline};
    Box whole;
    for (const Patch* part : parts) whole.include(part->box);
    const double cells = std::ceil(whole.longSide() * scale / kCellMetres);
    Patch merged(whole, static_cast<int>(std::clamp<double>(cells, 1, shape.outline.side)));
    for (const Patch* part : parts) {
        for (int cell = 0; cell < part->side * part->side; ++cell) {
            if (!part->has(cell % part->side, cell / part->side)) continue;
            const Vec3 point = part->centreOf(cell % part->side, cell / part->side);
            merged.set(merged.columnAt(point.x), merged.rowAt(point.z));
        }
    }
    // What is left out of a thin wall is its relief, unless that is a gap from side to side.
    double taken = 0;
    double widestGap = 0;
    const bool liesAlongX = whole.width() > whole.depth();
    for (int along = 0, gap = 0; along < merged.side; ++along) {
        const double before = taken;
        for (int across = 0; across < merged.side; ++across)
            taken += (liesAlongX ? merged.has(along, across) : merged.has(across, along)) ? 1 : 0;
        gap = taken == before ? gap + 1 : 0;
        widestGap = std::max(widestGap, gap * whole.longSide() * scale / merged.side);
    }
    const double missing = 1 - taken / (merged.side * merged.side);
    const bool isOnePiece = whole.shortSide() * scale < 1.25 ||
                            (1 - missing >= kAsGoodAsWhole && whole.shortSide() * scale < 8);
    return taken == 0 || (isOnePiece && widestGap < 0.6) ? std::vector{whole} : boxesOf(merged);
}

}  // namespace foe
