#include <numbers>

#include <QPainter>
#include <QPainterPath>

#include "brain/labels.h"
#include "field/field_painting.h"
#include "look/theme.h"
#include "options/battlefield.h"

namespace foe {
namespace {

constexpr double kDegreesARadian = 180 / std::numbers::pi;

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](float one, float other) {
        return one + (other - one) * static_cast<float>(share);
    };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QPainterPath outlineOf(const Shot& shot, const Battlefield& field, const Lens& lens) {
    const AbilityRule& ability = shot.ability;
    QPainterPath path;
    const QPointF from = lens.at(shot.from);
    const double reach = field.reach(ability, shot.actor, shot.target);
    if (ability.area == Area::Row || ability.area == Area::Circle) {
        const double radius = ability.radius * lens.scale;
        path.addEllipse(isThrown(ability) ? lens.at(shot.at) : from, radius, radius);
    } else if (ability.area == Area::Cone) {
        const double half = std::acos(std::clamp(ability.coneEdge, -1.0, 1.0)) * kDegreesARadian;
        const QPointF corner(reach * lens.scale, reach * lens.scale);
        path.moveTo(from);
        path.arcTo({from - corner, from + corner},
                   facingToward(shot.from, shot.at) * kDegreesARadian - half, 2 * half);
        path.closeSubpath();
    } else if (ability.area == Area::Line) {
        const Vec3 heading = flat::direction(shot.from, shot.at);
        const Vec3 aside = flat::turned(heading, {0, 0, ability.width / 2});
        const Vec3 end = shot.from + heading * reach;
        path.addPolygon(QPolygonF{lens.at(shot.from + aside), lens.at(end + aside),
                                  lens.at(end - aside), lens.at(shot.from - aside)});
        path.closeSubpath();
    }
    return path;
}

void paintShot(QPainter& painter, const FieldScene& scene, const Lens& lens, const Shot& shot,
               Qt::PenStyle style) {
    QColor colour = shot.ability.target == Aim::Foe ? meritColour(0) : theme().party;
    painter.setPen(QPen(colour, 2, style, Qt::RoundCap));
    if (!shot.ability.isShaped() || isThrown(shot.ability) || scene.terrain() == nullptr)
        painter.drawLine(lens.at(shot.from), lens.at(shot.at));
    if (scene.terrain() == nullptr) return;
    painter.setPen(QPen(colour, 1.2, style));
    colour.setAlpha(45);
    painter.setBrush(colour);
    painter.drawPath(outlineOf(shot, {*scene.pack, scene.situation}, lens));
}

}  // namespace

QColor meritColour(double merit) {
    const QColor worst = theme().dark ? 0xe8702a : 0xd55e00;
    const QColor middle = theme().dark ? 0xa3a099 : 0xa8a8a4;
    return merit < 0.5 ? mixed(worst, middle, 2 * merit)
                       : mixed(middle, theme().accent, 2 * merit - 1);
}

// Size says the same as colour, for those who cannot tell the colours apart.
void paintPlaces(QPainter& painter, const FieldScene& scene, const Lens& lens) {
    if (scene.places.empty()) return;
    const Combatant& actor = *scene.situation.find(scene.situation.actor);
    const double spacing =
        lens.scale * (scene.situation.mode == Mode::Grid ? scene.terrain()->tileSize()
                                                         : std::min(actor.size, 1.5));
    painter.setPen(Qt::NoPen);
    for (const ScoredPlace& place : scene.places) {
        const double radius = std::max(1.5, spacing * (0.1 + 0.12 * place.merit));
        painter.setBrush(meritColour(place.merit));
        painter.drawEllipse(lens.at(place.place), radius, radius);
    }
}

void paintAction(QPainter& painter, const FieldScene& scene, const Lens& lens) {
    const Situation& situation = scene.situation;
    for (const Combatant& unit : situation.units) {
        const Combatant* target = unit.charge ? situation.find(unit.charge->target) : nullptr;
        if (target == nullptr || scene.instant || !unit.standing() ||
            unit.charge->ability == kNoIndex)
            continue;
        paintShot(painter, scene, lens,
                  {scene.pack->abilities()[unit.charge->ability], unit, unit.position, *target,
                   unit.charge->aim.value_or(target->position)},
                  Qt::DotLine);
    }
    if (!scene.intent) return;
    const Intent& intent = *scene.intent;
    const Combatant& actor = *situation.find(situation.actor);
    const Combatant* target = situation.find(intent.target);
    const AbilityRule* ability = abilityOf(*scene.pack, intent);
    if (ability != nullptr && target != nullptr) {
        paintShot(painter, scene, lens,
                  {*ability, actor, intent.position, *target,
                   intent.aim.value_or(target == &actor ? intent.position : target->position)},
                  Qt::SolidLine);
    } else if (intent.aim || target != nullptr) {
        painter.setPen(QPen(meritColour(0), 2));
        painter.drawLine(lens.at(intent.position),
                         lens.at(intent.aim ? *intent.aim : target->position));
    }
    if (scene.route.size() < 2) return;
    QPolygonF way;
    for (const Vec3& point : scene.route) way << lens.at(point);
    painter.setPen(QPen(theme().text, 1.6, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolyline(way);
    const double radius = radiusOf(actor, scene, lens);
    painter.drawEllipse(way.back(), radius, radius);
}

}  // namespace foe
