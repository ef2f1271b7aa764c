#pragma once

#include <QColor>
#include <QRectF>

#include "assets/scalar.h"

class QPainter;

namespace foe {

/// A scalar in miniature, with a dot at the intelligence being previewed.
void paintSparkline(QPainter& painter, const QRectF& box, const Scalar& scalar,
                    const QColor& colour, double intelligence);

}  // namespace foe
