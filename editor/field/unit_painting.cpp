#include <QPainter>
#include <QtMath>

#include "brain/labels.h"
#include "field/field_painting.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

/// In pixels: the least radius of a unit, and the least at which its name shows.
constexpr double kSmallestUnit = 4;
constexpr double kSmallestNamed = 6;
constexpr double kBarHeight = 3.5;
constexpr double kPip = 5;

QColor colourOf(const Combatant& unit) {
    return unit.side == kPartySide ? theme().party : theme().enemy;
}

/// Text on a wash of the panel's colour, so that it reads over any ground.
QRectF paintTag(QPainter& painter, QRectF box, const QString& text, const QColor& colour) {
    QColor wash = theme().panel;
    wash.setAlpha(200);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter, text);
    return box;
}

QRectF tagBox(const QPainter& painter, const QString& text, QPointF centre) {
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 5,
               painter.fontMetrics().height() - 1);
    box.moveCenter(centre);
    return box;
}

void paintFallen(QPainter& painter, const Combatant& unit, QPointF centre, double radius) {
    QColor colour = colourOf(unit);
    colour.setAlpha(130);
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
    const double arm = radius / 2;
    painter.drawLine(centre + QPointF(-arm, -arm), centre + QPointF(arm, arm));
    painter.drawLine(centre + QPointF(-arm, arm), centre + QPointF(arm, -arm));
}

/// "S2" for Skeleton 2, so that units of a kind can be told apart where names have no room.
QString initialOf(const FieldScene& scene, const Combatant& unit) {
    if (unit.vip != Vip::None) return "★";
    const QString name = qt(unitName(scene.situation, unit.id)).remove("Enemy ");
    const QString last = name.section(' ', -1);
    return name.left(1) + (last.toInt() > 0 ? last : QString());
}

void paintBody(QPainter& painter, const FieldScene& scene, const Combatant& unit, QPointF centre,
               double radius) {
    painter.setPen(unit.id == scene.situation.actor ? QPen(theme().text, 2) : Qt::NoPen);
    painter.setBrush(colourOf(unit));
    painter.drawEllipse(centre, radius, radius);
    if (radius < kSmallestNamed) return;
    painter.setPen(theme().window);
    painter.drawText(QRectF(centre, QSizeF()).adjusted(-20, -20, 20, 20), Qt::AlignCenter,
                     initialOf(scene, unit));
    painter.setBrush(Qt::NoBrush);
    const auto arc = [&](const QColor& colour, double middle, double degrees) {
        const QPointF corner(radius + 2.5, radius + 2.5);
        painter.setPen(QPen(colour, 2));
        painter.drawArc(QRectF(centre - corner, centre + corner),
                        qRound(16 * (middle - degrees / 2)), qRound(16 * degrees));
    };
    if (unit.guarding) arc(theme().accent, 0, 360);
    if (unit.charge) arc(theme().warning, 0, 360);
    if (scene.terrain() != nullptr && (scene.pack->ruleset().facing || scene.instant))
        arc(theme().text, qRadiansToDegrees(unit.facing), 60);
}

// The HP that the scene's option is predicted to take, or to restore, shows on the bar.
void paintBars(QPainter& painter, const FieldScene& scene, const Combatant& unit, QPointF centre,
               double radius) {
    const double half = std::max(radius * 1.2, 7.0);
    const QRectF bar(centre.x() - half, centre.y() - radius - 4 - kBarHeight, 2 * half, kBarHeight);
    const auto fill = [&](const QRectF& whole, double from, double to, const QColor& colour) {
        from = std::clamp(from, 0.0, 1.0);
        painter.fillRect(QRectF(whole.x() + from * whole.width(), whole.y(),
                                (std::clamp(to, 0.0, 1.0) - from) * whole.width(), whole.height()),
                         colour);
    };
    const double health = unit.hp / unit.maxHp;
    fill(bar, 0, 1, theme().dark ? QColor(0x0e1013) : theme().border);
    fill(bar, 0, health, theme().text);
    const auto outcome = std::ranges::find(scene.outcomes, unit.id, &Outcome::unit);
    if (outcome != scene.outcomes.end()) {
        fill(bar, health - outcome->damage / unit.maxHp, health, meritColour(0));
        fill(bar, health, health + outcome->healing / unit.maxHp, theme().party);
    }
    if (scene.situation.mode == Mode::Atb)
        fill(bar.translated(0, -kBarHeight - 1), 0,
             unit.id == scene.situation.actor ? 1 : unit.gauge, theme().accent);

    // A helpful status points up and any other down, so that colour is not the only sign.
    painter.setPen(QPen(theme().panel, 0.8));
    QPointF at(centre.x() + radius + kPip * 0.7, centre.y() - radius + kPip / 2);
    for (const HeldStatus& held : unit.statuses) {
        const bool helps = scene.pack->statuses()[held.status].nature != Nature::Harmful;
        const double tip = helps ? -kPip * 0.7 : kPip * 0.7;
        painter.setBrush(helps ? theme().accent : theme().warning);
        painter.drawPolygon(QPolygonF{at + QPointF(-kPip * 0.8, -tip),
                                      at + QPointF(kPip * 0.8, -tip), at + QPointF(0, tip)});
        at.ry() += kPip * 1.6;
    }
}

// A name goes on any side of its unit that is clear, the actor's first. With none it is left out,
// and its letter and the hover remain.
void paintNames(QPainter& painter, const FieldScene& scene, const Lens& lens) {
    std::vector<QRectF> taken;
    for (const Combatant& unit : scene.situation.units) {
        const double radius = radiusOf(unit, scene, lens);
        if (unit.standing())
            taken.emplace_back(lens.at(unit.position) - QPointF(radius, radius + 7),
                               QSizeF(2 * radius, 2 * radius + 7));
    }
    std::vector<std::reference_wrapper<const Combatant>> units(scene.situation.units.begin(),
                                                               scene.situation.units.end());
    std::ranges::stable_partition(
        units, [&](const Combatant& unit) { return unit.id == scene.situation.actor; });
    for (const Combatant& unit : units) {
        const double radius = radiusOf(unit, scene, lens);
        const bool isOfAWorld = scene.instant && scene.instant->glimpse.world;
        if (!unit.standing() || (radius < kSmallestNamed && !isOfAWorld)) continue;
        QString name = qt(unitName(scene.situation, unit.id)).remove("Enemy ");
        // Rows have the room to spell statuses out.
        for (const HeldStatus& held : unit.statuses) {
            if (scene.terrain() == nullptr)
                name += " · " + qt(scene.pack->statuses()[held.status].name);
        }
        const Likeness* agent =
            scene.instant && scene.layers.states ? scene.instant->likenessOf(unit.id) : nullptr;
        const bool hasState = agent != nullptr && agent->state < scene.pack->trees().states.size();
        if (hasState) name += " · " + qt(scene.pack->trees().states[agent->state].spec->label());
        name = painter.fontMetrics().elidedText(
            name, Qt::ElideRight, qRound(std::max(hasState ? 180.0 : 90.0, 2.8 * lens.scale)));
        const QRectF centred = tagBox(painter, name, lens.at(unit.position));
        const double aside = radius + 5 + centred.width() / 2;
        for (const QPointF offset : {QPointF(0, radius + 9), QPointF(0, -radius - 16),
                                     QPointF(-aside, 0), QPointF(aside, 0)}) {
            const QRectF box = centred.translated(offset);
            if (std::ranges::any_of(taken,
                                    [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            taken.push_back(paintTag(painter, box, name, theme().text));
            break;
        }
    }
}

}  // namespace

double radiusOf(const Combatant& unit, const FieldScene& scene, const Lens& lens) {
    double metres = 0.45;
    if (scene.situation.mode == Mode::Grid) metres = 0.36 * scene.terrain()->tileSize();
    if (scene.situation.mode >= Mode::Free) metres = 0.42 * unit.size;
    return std::max(kSmallestUnit, metres * lens.scale);
}

void paintUnits(QPainter& painter, const FieldScene& scene, const Lens& lens) {
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    const auto each = [&](bool standing, const auto& paint) {
        for (const Combatant& unit : scene.situation.units) {
            if (standing ? unit.standing() : unit.fallen())
                paint(unit, lens.at(unit.position), radiusOf(unit, scene, lens));
        }
    };
    each(false, [&](const auto&... where) { paintFallen(painter, where...); });
    each(true, [&](const auto&... where) { paintBody(painter, scene, where...); });
    each(true, [&](const auto&... where) { paintBars(painter, scene, where...); });
    paintNames(painter, scene, lens);
    font.setPixelSize(13);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    for (const auto& [id, toll] : scene.tolls) {
        const Combatant& unit = *scene.situation.find(id);
        // It lies on the unit itself, since above it may stand another.
        paintTag(painter, tagBox(painter, qt(toll), lens.at(unit.position)), qt(toll),
                 toll.starts_with('-') ? theme().error : theme().text);
    }
}

}  // namespace foe
