#pragma once

#include "field/field_scene.h"

class QColor;
class QPainter;

/// The layers of the battlefield view, from the bottom up.
namespace foe {

/// The tiles that lie within `view`, with what the scene's eye cannot see dimmed.
void paintGround(QPainter& painter, const FieldScene& scene, const Lens& lens, const QRectF& view);
void paintPlaces(QPainter& painter, const FieldScene& scene, const Lens& lens);
/// The areas that are being charged, and the scene's option.
void paintAction(QPainter& painter, const FieldScene& scene, const Lens& lens);
void paintUnits(QPainter& painter, const FieldScene& scene, const Lens& lens);

/// Red-orange at 0, through grey, to blue at 1.
QColor meritColour(double merit);

/// In pixels.
double radiusOf(const Combatant& unit, const FieldScene& scene, const Lens& lens);

}  // namespace foe
