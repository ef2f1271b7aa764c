#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include "field/field_painting.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

QColor sideColour(std::uint8_t side, int alpha = 255) {
    QColor colour = side == kPartySide ? theme().party : theme().enemy;
    colour.setAlpha(alpha);
    return colour;
}

/// `share` of the way out from where it starts.
QPainterPath shapeOf(const HitZone& zone, const Lens& lens, double share) {
    constexpr double kEverywhere = 3;
    QPainterPath path;
    const double reach =
        share * (zone.shape == HitZone::Shape::Everywhere ? kEverywhere : zone.reach);
    const QPointF corner(reach * lens.scale, reach * lens.scale);
    if (zone.shape == HitZone::Shape::Line) {
        const Vec3 heading = flat::direction(zone.from, zone.at);
        const Vec3 aside = flat::turned(heading, {0, 0, std::max(zone.width / 2, 1 / lens.scale)});
        const Vec3 end = zone.from + heading * reach;
        path.addPolygon(QPolygonF{lens.at(zone.from + aside), lens.at(end + aside),
                                  lens.at(end - aside), lens.at(zone.from - aside)});
    } else if (zone.shape == HitZone::Shape::Cone) {
        const double half = qRadiansToDegrees(std::acos(std::clamp(zone.edge, -1.0, 1.0)));
        path.moveTo(lens.at(zone.from));
        path.arcTo({lens.at(zone.from) - corner, lens.at(zone.from) + corner},
                   qRadiansToDegrees(facingToward(zone.from, zone.at)) - half, 2 * half);
    } else {
        path.addEllipse(lens.at(zone.shape == HitZone::Shape::Circle ? zone.at : zone.from),
                        corner.x(), corner.y());
    }
    path.closeSubpath();
    return path;
}

// It fills from its source, and lands as it is full.
void paintTelegraph(QPainter& painter, const Telegraph& telegraph, std::uint8_t side, double tick,
                    const Lens& lens) {
    const double share = (tick - static_cast<double>(telegraph.began)) /
                         static_cast<double>(telegraph.lands - telegraph.began);
    const bool isEverywhere = telegraph.zone.shape == HitZone::Shape::Everywhere;
    painter.setPen(QPen(sideColour(side), 1.2, isEverywhere ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(sideColour(side, 30));
    painter.drawPath(shapeOf(telegraph.zone, lens, 1));
    painter.fillPath(shapeOf(telegraph.zone, lens, std::clamp(share, 0.0, 1.0)),
                     sideColour(side, 85));
}

void paintThreatLine(QPainter& painter, const FieldScene& scene, const Lens& lens,
                     const Combatant& unit, const Combatant& target) {
    QLineF line(lens.at(unit.position), lens.at(target.position));
    const double clear = radiusOf(target, scene, lens) + 2;
    if (line.length() < clear + radiusOf(unit, scene, lens)) return;
    line.setLength(line.length() - clear);
    painter.setPen(threatPen());
    painter.drawLine(line);
    painter.setPen(QPen(threatPen().color(), 1.2));
    for (const double degrees : {155, -155})
        painter.drawLine(QLineF::fromPolar(6, line.angle() + degrees).translated(line.p2()));
}

void paintBark(QPainter& painter, const QString& text, QPointF mouth, const QRectF& view) {
    const QString shown =
        painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(view.width() * 0.6));
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(shown) + 12,
               painter.fontMetrics().height() + 4);
    box.moveCenter(mouth - QPointF(0, box.height() / 2 + 5));
    box.moveLeft(
        std::clamp(box.left(), view.left(), std::max(view.left(), view.right() - box.width())));
    box.moveTop(std::max(box.top(), view.top()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawRoundedRect(box, 5, 5);
    painter.drawPolygon(
        QPolygonF{mouth, {mouth.x() - 4, box.bottom() - 1}, {mouth.x() + 4, box.bottom() - 1}});
    painter.setPen(theme().window);
    painter.drawText(box, Qt::AlignCenter, shown);
}

}  // namespace

QColor tokenColour(TokenKind kind) {
    return kind == TokenKind::Melee ? theme().warning : theme().accent;
}

QPen threatPen() {
    QColor colour = theme().text;
    colour.setAlpha(120);
    return {colour, 1, Qt::DashLine};
}

// A melee token is a diamond and a ranged one a disc, so that colour is not the only sign.
void paintToken(QPainter& painter, TokenKind kind, QPointF centre, bool isHeld) {
    painter.setPen(isHeld ? QPen(theme().window, 1) : QPen(theme().muted, 1.2));
    painter.setBrush(isHeld ? QBrush(tokenColour(kind)) : Qt::NoBrush);
    const double size = isHeld ? 6 : 3;
    if (kind == TokenKind::Ranged) return painter.drawEllipse(centre, size * 0.8, size * 0.8);
    painter.drawPolygon(QPolygonF{centre - QPointF(size, 0), centre - QPointF(0, size),
                                  centre + QPointF(size, 0), centre + QPointF(0, size)});
}

void paintSlot(QPainter& painter, const QColor& colour, QPointF centre) {
    painter.setPen(QPen(colour, 1.2));
    painter.drawLines({QLineF(centre - QPointF(4, 0), centre + QPointF(4, 0)),
                       QLineF(centre - QPointF(0, 4), centre + QPointF(0, 4))});
}

void paintEngagements(QPainter& painter, const FieldScene& scene, const Lens& lens) {
    if (!scene.instant) return;
    const Situation& situation = scene.situation;
    for (const Figure& figure : scene.instant->glimpse.figures) {
        const Combatant* unit = situation.find(figure.id);
        if (unit == nullptr || !unit->standing()) continue;
        if (const Combatant* target = situation.find(figure.target))
            paintThreatLine(painter, scene, lens, *unit, *target);
        if (!figure.slot) continue;
        painter.setPen(QPen(sideColour(unit->side, 70), 1));
        painter.drawLine(lens.at(unit->position), lens.at(*figure.slot));
        paintSlot(painter, sideColour(unit->side), lens.at(*figure.slot));
    }
    for (const Telegraph& telegraph : scene.instant->glimpse.telegraphs) {
        if (const Combatant* attacker = situation.find(telegraph.unit))
            paintTelegraph(painter, telegraph, attacker->side, scene.instant->tick, lens);
    }
}

void paintTokensAndBarks(QPainter& painter, const FieldScene& scene, const Lens& lens,
                         const QRectF& view) {
    if (!scene.instant) return;
    for (const Figure& figure : scene.instant->glimpse.figures) {
        const Combatant* unit = scene.situation.find(figure.id);
        if (unit == nullptr || !unit->standing() || (!figure.token && !figure.isWaiting)) continue;
        const double radius = radiusOf(*unit, scene, lens);
        const TokenKind awaited =
            figure.role == GroupRole::Shooter ? TokenKind::Ranged : TokenKind::Melee;
        paintToken(painter, figure.token.value_or(awaited),
                   lens.at(unit->position) - QPointF(radius + 4, radius / 2),
                   figure.token.has_value());
    }
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setWeight(QFont::Normal);
    painter.setFont(font);
    for (const auto& [id, line] : scene.instant->barks) {
        const Combatant* unit = scene.situation.find(id);
        if (unit != nullptr && view.contains(lens.at(unit->position)))
            paintBark(painter, qt(line),
                      lens.at(unit->position) - QPointF(0, radiusOf(*unit, scene, lens) + 8), view);
    }
}

}  // namespace foe
