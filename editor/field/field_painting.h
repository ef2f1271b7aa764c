#pragma once

#include "field/field_scene.h"

class QColor;
class QPainter;
class QPen;

/// The layers of the battlefield view, from the bottom up.
namespace foe {

/// The tiles that lie within `view`, with what the scene's eye cannot see dimmed.
void paintGround(QPainter& painter, const FieldScene& scene, const Lens& lens, const QRectF& view);
void paintPlaces(QPainter& painter, const FieldScene& scene, const Lens& lens);
/// The areas that are being charged, and the scene's option.
void paintAction(QPainter& painter, const FieldScene& scene, const Lens& lens);
void paintUnits(QPainter& painter, const FieldScene& scene, const Lens& lens);

/// An action battle's slots, threat lines and telegraphs, which lie under the units.
void paintEngagements(QPainter& painter, const FieldScene& scene, const Lens& lens);
/// And its tokens and barks, which lie over them. Barks keep within `view`.
void paintTokensAndBarks(QPainter& painter, const FieldScene& scene, const Lens& lens,
                         const QRectF& view);

/// A world's routes and links, and its agents' senses, leashes and paths, which lie under the
/// units.
void paintSenses(QPainter& painter, const FieldScene& scene, const Lens& lens, const QRectF& view);
/// And their awareness, alert levels and states, which lie over them.
void paintMinds(QPainter& painter, const FieldScene& scene, const Lens& lens);
void paintRoute(QPainter& painter, const Terrain& terrain, const Lens& lens,
                const PatrolRoute& route, const QColor& colour);
void paintLink(QPainter& painter, const Terrain& terrain, const Lens& lens, const Link& link,
               const QColor& colour);
QColor alertColour(Alert alert);

/// These are as the field shows them, for a legend.
void paintToken(QPainter& painter, TokenKind kind, QPointF centre, bool isHeld);
void paintSlot(QPainter& painter, const QColor& colour, QPointF centre);
QPen threatPen();
QColor tokenColour(TokenKind kind);

/// A ring on each tile, with its number; or else a star.
void paintMarkedTiles(QPainter& painter, const Terrain& terrain, const Lens& lens,
                      const std::vector<Tile>& tiles, const QColor& colour, bool numbered);

/// A role as its tiles look.
QColor roleColour(const CombatRole& role);
void paintRoleSwatch(QPainter& painter, const QRectF& box, const CombatRole& role);

/// Red-orange at 0, through grey, to blue at 1.
QColor meritColour(double merit);

/// In pixels.
double radiusOf(const Combatant& unit, const FieldScene& scene, const Lens& lens);

}  // namespace foe
