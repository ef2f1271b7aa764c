#include "look/sparkline.h"

#include <QPainter>

#include "look/theme.h"

namespace foe {

void paintSparkline(QPainter& painter, const QRectF& box, const Scalar& scalar,
                    const QColor& colour, double intelligence) {
    const auto [low, high] = std::ranges::minmax(scalar.keys, {}, &Scalar::Key::value);
    const double lowest = low.value;
    const double span = high.value - lowest;
    const auto point = [&](double x) {
        const double share = span > 0 ? (scalar.at(x) - lowest) / span : 0.5;
        return QPointF(box.left() + x * box.width(), box.bottom() - share * box.height());
    };
    constexpr int kSegments = 38;
    QPolygonF line;
    for (int i = 0; i <= kSegments; ++i) line << point(static_cast<double>(i) / kSegments);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(span == 0 && lowest == 0 ? theme().border : colour, 1.5));
    painter.drawPolyline(line);
    painter.setBrush(colour);
    if (span > 0) painter.drawEllipse(point(intelligence), 1.8, 1.8);
    painter.restore();
}

}  // namespace foe
