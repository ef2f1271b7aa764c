#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include "field/field_painting.h"
#include "look/theme.h"
#include "world/perception.h"

namespace foe {
namespace {

/// More cones than this would only hide the ground.
constexpr int kMostCones = 48;

QColor washed(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

/// Null for one that the game drives, or whose archetype the pack lacks.
const Archetype* archetypeIn(const Pack& pack, const Likeness& agent) {
    return agent.archetype < pack.ids(Domain::Archetype).size() ? &pack.archetype(agent.archetype)
                                                                : nullptr;
}

QPolygonF coneOf(const Board& board, const Lens& lens, const Combatant& eye, double range,
                 double degrees) {
    constexpr double kDegreesARay = 1.5;
    const Terrain& terrain = board.terrain();
    const double step = terrain.tileSize() / 4;
    const int rays = qCeil(degrees / kDegreesARay);
    QPolygonF outline;
    if (degrees < 360) outline << lens.at(eye.position);
    for (int ray = 0; ray <= rays && rays > 0; ++ray) {
        const Vec3 way = headingOf(
            eye.facing + qDegreesToRadians(degrees * (static_cast<double>(ray) / rays - 0.5)));
        double reach = 0;
        while (reach < range && terrain.contains(eye.position + way * reach) &&
               (reach < terrain.tileSize() / 2 ||
                !board.blocksSight(terrain.idAt(eye.position + way * reach))))
            reach += step;
        outline << lens.at(eye.position + way * std::min(reach, range));
    }
    return outline;
}

void paintRing(QPainter& painter, const Lens& lens, const Vec3& centre, double metres,
               const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(lens.at(centre), metres * lens.scale, metres * lens.scale);
}

void paintReaches(QPainter& painter, const FieldScene& scene, const Lens& lens,
                  const Likeness& agent, const Archetype& type, const Combatant& body) {
    const WorldLayers& layers = scene.layers;
    if (layers.hearing && type.sensing.use == Supply::On && type.sensing.hearing > 0)
        paintRing(painter, lens, body.position, layers.loudness * type.sensing.hearing,
                  QPen(washed(theme().accent, 150), 1.2, Qt::DotLine));
    if (!layers.leashes || type.positioning.use == Supply::Off || type.positioning.leash <= 0)
        return;
    paintRing(painter, lens, agent.home, type.positioning.leash,
              QPen(washed(theme().muted, 170), 1.2, Qt::DashLine));
    const QPointF home = lens.at(agent.home);
    painter.setPen(QPen(theme().muted, 1.2));
    painter.drawPolygon(QPolygonF{home + QPointF(-4, 4), home + QPointF(-4, -1),
                                  home + QPointF(0, -5), home + QPointF(4, -1),
                                  home + QPointF(4, 4)});
}

void paintIntentions(QPainter& painter, const Lens& lens, const Likeness& agent,
                     const Combatant& body) {
    painter.setBrush(Qt::NoBrush);
    if (!agent.path.empty()) {
        QPolygonF way{lens.at(body.position)};
        for (const Vec3& point : agent.path) way << lens.at(point);
        painter.setPen(QPen(washed(theme().text, 190), 1.6, Qt::DotLine));
        painter.drawPolyline(way);
        painter.setPen(QPen(washed(theme().text, 190), 1.2));
        painter.drawEllipse(way.back(), 3.5, 3.5);
    }
    if (!agent.spot || agent.target != kNobody) return;
    painter.setPen(QPen(alertColour(agent.alert), 1.6));
    const QPointF spot = lens.at(*agent.spot);
    painter.drawLines({QLineF(spot - QPointF(4, 4), spot + QPointF(4, 4)),
                       QLineF(spot - QPointF(4, -4), spot + QPointF(4, -4))});
}

void paintRipple(QPainter& painter, const Lens& lens, const Ripple& ripple) {
    const QColor colour = ripple.isAlarm ? theme().error : theme().accent;
    const int alpha = qRound(220 * (1 - ripple.age));
    paintRing(painter, lens, ripple.place, ripple.reach, QPen(washed(colour, alpha), 1));
    paintRing(painter, lens, ripple.place, ripple.reach * std::min(1.0, 0.05 + 2 * ripple.age),
              QPen(washed(colour, alpha), 2.5));
}

// Its sign says the same as its colour, and the ring fills as it grows aware.
void paintAlert(QPainter& painter, const Likeness& agent, QPointF centre) {
    constexpr double kRadius = 8;
    double awareness = 0;
    for (const Inkling& inkling : agent.inklings)
        awareness = std::max(awareness, inkling.awareness);
    if (agent.alert == Alert::Calm && awareness == 0) return;
    const QRectF box(centre - QPointF(kRadius, kRadius), QSizeF(2 * kRadius, 2 * kRadius));
    painter.setPen(QPen(theme().border, 2));
    painter.setBrush(theme().window);
    painter.drawEllipse(box);
    painter.setPen(QPen(alertColour(agent.alert), 2));
    painter.drawArc(box, 90 * 16, -qRound(awareness * 360 * 16));
    constexpr std::array kSigns{"", "?", "??", "!"};
    painter.drawText(box, Qt::AlignCenter, kSigns[static_cast<std::size_t>(agent.alert)]);
}

}  // namespace

QColor alertColour(Alert alert) {
    const std::array colours{theme().muted, theme().warning, meritColour(0), theme().error};
    return colours[static_cast<std::size_t>(alert)];
}

void paintRoute(QPainter& painter, const Terrain& terrain, const Lens& lens,
                const PatrolRoute& route, const QColor& colour) {
    QPolygonF way;
    for (const Tile tile : route.points) {
        if (terrain.contains(tile)) way << lens.at(terrain.centreOf(tile));
    }
    painter.setPen(QPen(colour, 1.2, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolyline(way);
    if (route.loops && way.size() > 2) painter.drawLine(way.back(), way.front());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const QPointF point : way)
        painter.drawRect(QRectF(point - QPointF(2.5, 2.5), QSizeF(5, 5)));
}

// A jump is an arc, and a ladder has rungs.
void paintLink(QPainter& painter, const Terrain& terrain, const Lens& lens, const Link& link,
               const QColor& colour) {
    if (!terrain.contains(link.from) || !terrain.contains(link.to)) return;
    const QLineF line(lens.at(terrain.centreOf(link.from)), lens.at(terrain.centreOf(link.to)));
    if (line.length() == 0) return;
    const QPointF aside = QPointF(line.dy(), -line.dx()) / line.length();
    painter.setPen(QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    if (link.kind == LinkKind::Jump) {
        QPainterPath arc(line.p1());
        arc.quadTo(line.center() + aside * line.length() * 0.4, line.p2());
        painter.drawPath(arc);
    } else {
        const int rungs = std::clamp(qRound(line.length() / 5), 2, 200);
        for (const double side : {-4, 4}) painter.drawLine(line.translated(aside * side));
        for (int rung = 0; rung < rungs; ++rung) {
            const QPointF middle = line.pointAt((rung + 0.5) / rungs);
            painter.drawLine(middle - aside * 4, middle + aside * 4);
        }
    }
    painter.setBrush(colour);
    painter.drawEllipse(line.p2(), 2.5, 2.5);
    if (link.bothWays) painter.drawEllipse(line.p1(), 2.5, 2.5);
}

void paintSenses(QPainter& painter, const FieldScene& scene, const Lens& lens, const QRectF& view) {
    if (!scene.instant || !scene.instant->glimpse.world) return;
    const Terrain& terrain = *scene.terrain();
    const Board board(terrain, scene.situation.openDoors);
    painter.save();
    painter.setClipRect(QRectF(
        lens.origin, QSizeF(terrain.width(), terrain.height()) * terrain.tileSize() * lens.scale));
    for (const Link& link : terrain.arena().links)
        paintLink(painter, terrain, lens, link, theme().warning);
    for (const PatrolRoute& route : terrain.arena().routes) {
        if (scene.layers.paths)
            paintRoute(painter, terrain, lens, route, washed(theme().muted, 120));
    }
    int cones = 0;
    for (const Likeness& agent : scene.instant->glimpse.world->likenesses) {
        const Combatant* body = scene.situation.find(agent.unit);
        if (body == nullptr || !body->standing()) continue;
        if (scene.layers.paths) paintIntentions(painter, lens, agent, *body);
        const Archetype* type = archetypeIn(*scene.pack, agent);
        const bool isWatched = scene.layers.watched == agent.unit;
        if (type == nullptr ||
            (!isWatched && (!view.contains(lens.at(body->position)) || ++cones > kMostCones)))
            continue;
        if (isWatched || scene.layers.watched == kNobody)
            paintReaches(painter, scene, lens, agent, *type, *body);
        if (!scene.layers.sight || type->sensing.use != Supply::On) continue;
        painter.setPen(QPen(washed(alertColour(agent.alert), 110), 1));
        painter.setBrush(
            washed(alertColour(agent.alert), agent.alert < Alert::Searching ? 40 : 22));
        painter.drawPolygon(coneOf(board, lens, *body, sightRangeOf(type->sensing, agent.alert),
                                   type->sensing.sightWidth));
        painter.drawPolygon(coneOf(board, lens, *body, type->sensing.proximity, 360));
    }
    for (const Ripple& ripple : scene.instant->ripples) paintRipple(painter, lens, ripple);
    painter.restore();
}

void paintMinds(QPainter& painter, const FieldScene& scene, const Lens& lens) {
    if (!scene.instant || !scene.instant->glimpse.world) return;
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setWeight(QFont::Bold);
    painter.setFont(font);
    for (const Likeness& agent : scene.instant->glimpse.world->likenesses) {
        const Combatant* body = scene.situation.find(agent.unit);
        if (body == nullptr || !body->standing()) continue;
        const double radius = radiusOf(*body, scene, lens);
        if (agent.unit == scene.layers.watched)
            paintRing(painter, lens, body->position, (radius + 5) / lens.scale,
                      QPen(theme().accent, 2));
        paintAlert(painter, agent, lens.at(body->position) + QPointF(radius + 11, -radius - 11));
    }
}

}  // namespace foe
