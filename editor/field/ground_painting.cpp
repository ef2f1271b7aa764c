#include <QPainter>

#include "field/field_painting.h"
#include "look/theme.h"
#include "space/board.h"

namespace foe {
namespace {

/// Under this many pixels, a tile is only a colour.
constexpr double kSmallestDrawn = 7;

QColor tone(QRgb onDark, QRgb onLight) {
    return theme().dark ? onDark : onLight;
}

/// What a role looks like follows from what it does, so that a project's own roles need no art.
enum class Look : std::uint8_t { Open, Wall, Cover, Obstacle, Door, Hazard, Slow, Clutter, Floor };

template <class Role>
Look lookOf(const Role& role, bool hurts) {
    if (role.opens) return Look::Door;
    if (hurts) return Look::Hazard;
    if (role.blocksMovement && role.blocksSight) return Look::Wall;
    if (role.cover > 0) return Look::Cover;
    if (role.blocksMovement) return Look::Obstacle;
    if (role.movementCost > 1 || role.blocksSight) return Look::Slow;
    return role.keepsFightsAway ? Look::Clutter : Look::Floor;
}

Look lookOf(const Ground& ground) {
    return ground.role == kNoIndex ? Look::Open : lookOf(ground, ground.damage.has_value());
}

QColor groundColour(int level) {
    const QColor base = tone(0x252932, 0xf1f3f6);
    return theme().dark ? base.lighter(100 + 22 * level) : base.darker(100 + 6 * level);
}

QColor colourOf(Look look, int level) {
    switch (look) {
        case Look::Wall: return tone(0x5b6272, 0x7b8394);
        case Look::Cover: return tone(0x8d7a55, 0xb59a62);
        case Look::Obstacle: return tone(0x27465e, 0xb5d3ea);
        case Look::Door: return tone(0xb9803c, 0xa96a1f);
        case Look::Hazard: return tone(0xd0563a, 0xc4452a);
        case Look::Slow: return tone(0x3f6b4b, 0x8fbf98);
        case Look::Clutter: return theme().faint;
        case Look::Floor: return tone(0x3a3833, 0xe4dccb);
        case Look::Open: break;
    }
    return groundColour(level);
}

QRectF part(const QRectF& tile, double x, double y, double width, double height) {
    return {tile.x() + x * tile.width(), tile.y() + y * tile.height(), width * tile.width(),
            height * tile.height()};
}

void paintDoor(QPainter& painter, const Board& board, Tile tile, const QRectF& box) {
    const Terrain& terrain = board.terrain();
    const bool liesAcross = tile.x > 0 && board.blocksMovement(terrain.idOf({tile.x - 1, tile.y}));
    const double leaf = board.isOpen(terrain.idOf(tile)) ? 0.14 : 0.5;
    for (const double from : {0.0, 1 - leaf})
        painter.drawRect(liesAcross ? part(box, from, 0.35, leaf, 0.3)
                                    : part(box, 0.35, from, 0.3, leaf));
}

/// All but a door's leaves.
void paintLook(QPainter& painter, Look look, int level, const QRectF& box) {
    const bool fills = look == Look::Wall || look == Look::Obstacle || look == Look::Floor;
    painter.fillRect(box.adjusted(0.5, 0.5, -0.5, -0.5),
                     colourOf(fills ? look : Look::Open, level));
    painter.setBrush(colourOf(look, level));
    if (look == Look::Cover) painter.drawRoundedRect(part(box, 0.18, 0.28, 0.64, 0.44), 1.5, 1.5);
    for (const QPointF at : {QPointF(0.3, 0.64), QPointF(0.5, 0.34), QPointF(0.7, 0.64)}) {
        const QRectF spot = part(box, at.x() - 0.14, at.y() - 0.14, 0.28, 0.28);
        if (look == Look::Slow)
            painter.drawEllipse(spot.center(), spot.width() * 0.75, spot.width() * 0.75);
        if (look == Look::Clutter)
            painter.drawEllipse(spot.center(), spot.width() / 4, spot.width() / 4);
        if (look == Look::Hazard)
            painter.drawPolygon(
                QPolygonF{spot.bottomLeft(), {spot.center().x(), spot.top()}, spot.bottomRight()});
    }
}

void paintTile(QPainter& painter, const Board& board, Tile tile, const QRectF& box) {
    const TileId id = board.terrain().idOf(tile);
    const Look look = lookOf(board.terrain().ground(id));
    paintLook(painter, look, board.terrain().level(id), box);
    if (look == Look::Door) paintDoor(painter, board, tile, box);
}

void paintSight(QPainter& painter, const Board& board, Tile eye, Tile tile, const QRectF& box) {
    const TileId id = board.terrain().idOf(tile);
    const bool isSolid = board.blocksMovement(id);
    if (isSolid && board.blocksSight(id)) return;
    if (!board.sees(eye, tile)) {
        painter.fillRect(box, theme().dark ? QColor(0, 0, 0, 150) : QColor(40, 48, 64, 90));
    } else if (const double cover = board.cover(tile, eye); cover > 0 && !isSolid) {
        QColor shade = colourOf(Look::Cover, 0);
        shade.setAlphaF(static_cast<float>(0.25 + 0.3 * cover));
        painter.fillRect(box, shade);
    }
}

void paintMarks(QPainter& painter, const FieldScene& scene, const Lens& lens) {
    const Terrain& terrain = *scene.terrain();
    const auto mark = [&](const std::vector<Tile>& tiles, const QColor& colour, bool numbered) {
        paintMarkedTiles(painter, terrain, lens, tiles, colour, numbered);
    };
    if (scene.showsMarks || scene.situation.objective == Objective::Reach)
        mark(terrain.arena().goal, theme().warning, false);
    if (!scene.showsMarks) return;
    mark(terrain.arena().partyStarts, theme().party, true);
    mark(terrain.arena().enemyStarts, theme().enemy, true);
}

}  // namespace

void paintMarkedTiles(QPainter& painter, const Terrain& terrain, const Lens& lens,
                      const std::vector<Tile>& tiles, const QColor& colour, bool numbered) {
    const double half = 0.4 * terrain.tileSize() * lens.scale;
    painter.setPen(QPen(colour, 1.5, numbered ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (!terrain.contains(tiles[i])) continue;
        const QRectF box(lens.at(terrain.centreOf(tiles[i])) - QPointF(half, half),
                         QSizeF(2 * half, 2 * half));
        painter.drawRoundedRect(box, numbered ? half : 2, numbered ? half : 2);
        if (half > kSmallestDrawn)
            painter.drawText(box, Qt::AlignCenter, numbered ? QString::number(i + 1) : "★");
    }
}

QColor roleColour(const CombatRole& role) {
    return colourOf(lookOf(role, !role.damage.empty()), 0);
}

void paintRoleSwatch(QPainter& painter, const QRectF& box, const CombatRole& role) {
    painter.setPen(Qt::NoPen);
    paintLook(painter, lookOf(role, !role.damage.empty()), 0, box);
    if (role.opens) painter.drawRect(part(box, 0, 0.35, 1, 0.3));
}

void paintGround(QPainter& painter, const FieldScene& scene, const Lens& lens, const QRectF& view) {
    if (scene.terrain() == nullptr) return;
    const Terrain& terrain = *scene.terrain();
    const Board board(terrain, scene.situation.openDoors);
    const Tile first = terrain.nearestTile(lens.groundAt(view.topLeft()));
    const Tile last = terrain.nearestTile(lens.groundAt(view.bottomRight()));
    const double side = terrain.tileSize() * lens.scale;
    const auto boxOf = [&](Tile tile) {
        return QRectF(lens.origin + QPointF(tile.x, tile.y) * side, QSizeF(side, side));
    };
    const auto eachTile = [&](const auto& visit) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) visit(Tile{x, y});
        }
    };
    const QRectF shown = boxOf(first).united(boxOf(last));
    painter.setPen(Qt::NoPen);
    if (side < kSmallestDrawn) {
        QImage image(last.x - first.x + 1, last.y - first.y + 1, QImage::Format_RGB32);
        std::map<std::pair<Index, int>, QRgb> colours;
        eachTile([&](Tile tile) {
            const TileId id = terrain.idOf(tile);
            const auto [known, isNew] =
                colours.try_emplace({terrain.ground(id).role, terrain.level(id)});
            if (isNew)
                known->second = colourOf(lookOf(terrain.ground(id)), terrain.level(id)).rgb();
            image.setPixel(tile.x - first.x, tile.y - first.y, known->second);
        });
        // Drawing smaller would drop whole rows of tiles, where scaling first blends them.
        if (side < 1)
            image = image.scaled(shown.size().toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
        painter.drawImage(shown, image);
    } else {
        // Without a grid, no lines show between the tiles.
        const bool isLined = scene.situation.mode == Mode::Grid;
        painter.fillRect(shown, isLined ? tone(0x1c1f26, 0xdde1e8) : groundColour(0));
        eachTile([&](Tile tile) {
            paintTile(painter, board, tile,
                      isLined ? boxOf(tile) : boxOf(tile).adjusted(-0.9, -0.9, 0.9, 0.9));
        });
        if (scene.eye && terrain.contains(*scene.eye))
            eachTile([&](Tile tile) {
                paintSight(painter, board, terrain.tileAt(*scene.eye), tile, boxOf(tile));
            });
    }
    paintMarks(painter, scene, lens);
}

}  // namespace foe
