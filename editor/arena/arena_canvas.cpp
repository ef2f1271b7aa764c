#include "arena/arena_canvas.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include "field/field_painting.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

/// In pixels: the least that a prop is drawn as, from its middle.
constexpr double kSmallestProp = 2.5;

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

}  // namespace

ArenaCanvas::ArenaCanvas() {
    setObjectName("arenaCanvas");
}

QString ArenaCanvas::describe(QPointF point) const {
    QStringList parts{FieldView::describe(point)};
    for (const DrawnProp& prop : overlay_.props) {
        const auto isUnder = [&](const Slab& slab) {
            return slab.contains(lens().groundAt(point), kSmallestProp / lens().scale);
        };
        if (parts.size() < 4 && std::ranges::any_of(prop.slabs, isUnder)) parts << prop.text;
    }
    parts.removeAll({});
    return parts.join("  ·  ");
}

QRectF ArenaCanvas::boxOf(const CombatArea& area) const {
    const double side = scene().terrain()->tileSize() * lens().scale;
    return {lens().origin + QPointF(area.x, area.y) * side, QSizeF(area.width, area.height) * side};
}

void ArenaCanvas::paintProp(QPainter& painter, const DrawnProp& prop, bool isSelected) const {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (Slab slab : prop.slabs) {
        // A hair more, so that neighbouring boxes melt into one outline.
        slab.halfWidth = std::max(slab.halfWidth + 0.005, kSmallestProp / lens().scale);
        slab.halfDepth = std::max(slab.halfDepth + 0.005, kSmallestProp / lens().scale);
        QPolygonF corners;
        for (const Vec3& corner : slab.corners()) corners << lens().at(corner);
        path.addPolygon(corners);
        path.closeSubpath();
    }
    if (!path.controlPointRect().intersects(rect())) return;
    const bool isPlain = prop.role != nullptr && !prop.role->blocksMovement &&
                         prop.role->hints.shape == Silhouette::Flat;
    const QColor colour = prop.role != nullptr ? roleColour(*prop.role) : theme().error;
    const QColor edge = isSelected          ? theme().accent
                        : prop.isOverridden ? theme().warning
                                            : faded(theme().text, isPlain ? 0.35 : 0.6);
    painter.setPen(QPen(edge, isSelected ? 2.5 : 1));
    painter.setBrush(faded(colour, isPlain ? 0.15 : 0.55));
    constexpr std::size_t kMostMelted = 40;
    painter.drawPath(prop.slabs.size() > 1 && prop.slabs.size() < kMostMelted ? path.simplified()
                                                                              : path);
}

void ArenaCanvas::paintAreas(QPainter& painter) const {
    for (std::size_t i = 0; i < overlay_.areas.size(); ++i) {
        const bool isSelected = overlay_.selectedArea == i;
        const QRectF box = boxOf(overlay_.areas[i]);
        painter.setPen(QPen(theme().accent, isSelected ? 2.5 : 1.2,
                            isSelected ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(faded(theme().accent, isSelected ? 0.1 : 0.04));
        painter.drawRect(box);
        painter.drawText(box.adjusted(5, 2, -3, -2), Qt::TextSingleLine,
                         qt(overlay_.areas[i].label()));
    }
    painter.setPen(QPen(theme().warning, 2));
    painter.setBrush(Qt::NoBrush);
    for (const Tile tile : overlay_.clutter)
        painter.drawEllipse(boxOf({.x = tile.x, .y = tile.y}).adjusted(-2, -2, 2, 2));
}

void ArenaCanvas::paintAgentMarks(QPainter& painter) const {
    const Terrain& terrain = *scene().terrain();
    const auto colourOf = [&](AgentMark::Kind kind, std::size_t position, const QColor& usual) {
        return overlay_.selectedMark == AgentMark{kind, position} ? theme().accent : usual;
    };
    for (std::size_t i = 0; i < overlay_.links.size(); ++i)
        paintLink(painter, terrain, lens(), overlay_.links[i],
                  colourOf(AgentMark::Kind::Link, i, theme().warning));
    for (std::size_t i = 0; i < overlay_.routes.size(); ++i) {
        const PatrolRoute& route = overlay_.routes[i];
        paintRoute(painter, terrain, lens(), route,
                   colourOf(AgentMark::Kind::Route, i, theme().muted));
        if (overlay_.selectedMark == AgentMark{AgentMark::Kind::Route, i})
            paintMarkedTiles(painter, terrain, lens(), route.points, theme().accent, true);
    }
    for (std::size_t i = 0; i < overlay_.spawners.size(); ++i) {
        const Spawner& spawner = overlay_.spawners[i];
        const QPointF centre = boxOf({.x = spawner.x, .y = spawner.y}).center();
        const double radius = std::max(5.0, 0.45 * terrain.tileSize() * lens().scale);
        const auto corner = [&](double degrees, double share) {
            return centre + QLineF::fromPolar(radius * share, spawner.facing + degrees).p2();
        };
        painter.setPen(QPen(colourOf(AgentMark::Kind::Spawner, i, theme().window), 2));
        painter.setBrush(spawner.side == kPartySide ? theme().party : theme().enemy);
        painter.drawPolygon(
            QPolygonF{corner(0, 1.4), corner(135, 1.2), corner(180, 0.4), corner(-135, 1.2)});
        painter.setPen(theme().text);
        painter.drawText(QRectF(centre + QPointF(-100, radius + 2), QSizeF(200, 18)),
                         Qt::AlignHCenter, qt(spawner.label()));
    }
    painter.setPen(QPen(theme().accent, 2));
    if (overlay_.arrow)
        painter.drawLine(lens().at(overlay_.arrow->first), lens().at(overlay_.arrow->second));
}

void ArenaCanvas::paintEvent(QPaintEvent* event) {
    FieldView::paintEvent(event);
    if (scene().terrain() == nullptr) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const DrawnProp& prop : overlay_.props) paintProp(painter, prop, false);
    if (overlay_.selectedProp) paintProp(painter, overlay_.props[*overlay_.selectedProp], true);
    paintAreas(painter);
    const std::array colours{theme().party, theme().enemy, theme().warning};
    for (std::size_t i = 0; i < colours.size(); ++i)
        paintMarkedTiles(painter, *scene().terrain(), lens(), overlay_.marks[i], colours[i], i < 2);

    paintAgentMarks(painter);

    const QColor pending = faded(theme().accent, 0.45);
    for (const Tile tile : overlay_.stroke)
        painter.fillRect(boxOf({.x = tile.x, .y = tile.y}), pending);
    if (overlay_.rectangle) painter.fillRect(boxOf(*overlay_.rectangle), pending);
    if (overlay_.ghost) paintProp(painter, *overlay_.ghost, true);
}

void ArenaCanvas::mousePressEvent(QMouseEvent* event) {
    FieldView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        emit pressed(lens().groundAt(event->position()), event->modifiers());
}

void ArenaCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit hovered(describe(event->position()));
    } else {
        FieldView::mouseMoveEvent(event);
    }
    emit moved(lens().groundAt(event->position()));
}

void ArenaCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    emit released();
    emit hovered(describe(event->position()));
}

void ArenaCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void ArenaCanvas::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_R:
            emit turnRequested(event->modifiers().testFlag(Qt::ShiftModifier) ? 15 : 90);
            break;
        case Qt::Key_Delete:
        case Qt::Key_Backspace: emit removalRequested(); break;
        case Qt::Key_Escape: emit cancelled(); break;
        default: FieldView::keyPressEvent(event);
    }
}

void ArenaCanvas::leaveEvent(QEvent* event) {
    FieldView::leaveEvent(event);
    emit left();
}

}  // namespace foe
