#include "field/field_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "assets/names.h"
#include "battle/staging.h"
#include "brain/labels.h"
#include "field/field_painting.h"
#include "look/widgets.h"
#include "realtime/words.h"
#include "world/world_words.h"

namespace foe {
namespace {

constexpr double kZoomStep = 1.25;
constexpr double kPanStep = 40;
/// In pixels: the margin around a fitted scene, and the least and most that a tile fits to.
constexpr double kMargin = 4;
constexpr double kSmallestFittedTile = 10;
constexpr double kLargestTile = 160;

/// With its edges on whole blocks, so that the view does not shift with each step.
QRectF inBlocks(const QRectF& ground, double block) {
    const auto edge = [&](double metres, bool isFar) {
        return block * (isFar ? std::ceil(metres / block) : std::floor(metres / block));
    };
    return {QPointF(edge(ground.left(), false), edge(ground.top(), false)),
            QPointF(edge(ground.right(), true), edge(ground.bottom(), true))};
}

/// A game that fights in rows need not say where its units stand.
void placeInRows(FieldScene& scene) {
    std::vector<Combatant>& units = scene.situation.units;
    const auto isWithFirst = [&](const Combatant& unit) {
        return unit.position == units.front().position;
    };
    if (scene.terrain() != nullptr || units.size() < 2 || !std::ranges::all_of(units, isWithFirst))
        return;
    lineUpInRows(units);
    scene.route.clear();
    if (!scene.intent) return;
    scene.intent->position = scene.situation.find(scene.situation.actor)->position;
    scene.intent->aim.reset();
}

}  // namespace

FieldView::FieldView() {
    setObjectName("fieldView");
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(200, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FieldView::setScene(FieldScene scene) {
    const auto groundOf = [](const FieldScene& one) {
        const Terrain* terrain = one.terrain();
        return terrain != nullptr
                   ? QSizeF(terrain->width(), terrain->height()) * terrain->tileSize()
                   : QSizeF();
    };
    placeInRows(scene);
    const bool isOtherGround = groundOf(scene) != groundOf(scene_);
    scene_ = std::move(scene);
    if (isFitted_ || isOtherGround) fit();
    update();
}

QRectF FieldView::aroundUnits(double margin) const {
    QRectF box;
    for (const Combatant& unit : scene_.situation.units)
        box |= QRectF(unit.position.x - margin, unit.position.z - margin, 2 * margin, 2 * margin);
    return box;
}

QRectF FieldView::wholeGround() const {
    const Terrain* terrain = scene_.terrain();
    if (terrain == nullptr) return aroundUnits(1.5) | QRectF(-6, -3, 12, 6);
    // A game with its own rules may fight anywhere, on ground that the pack knows nothing of.
    if (scene_.situation.options && scene_.situation.arena == kNoIndex)
        return inBlocks(aroundUnits(1.5), 2);
    return {0, 0, terrain->width() * terrain->tileSize(), terrain->height() * terrain->tileSize()};
}

double FieldView::scaleToFit(const QRectF& ground) const {
    return std::max(1e-6, std::min((width() - 2 * kMargin) / ground.width(),
                                   (height() - 2 * kMargin) / ground.height()));
}

void FieldView::fit() {
    QRectF ground = wholeGround();
    const Terrain* terrain = scene_.terrain();
    if (terrain != nullptr && !scene_.situation.units.empty() &&
        scaleToFit(ground) * terrain->tileSize() < kSmallestFittedTile) {
        const double block = 8 * terrain->tileSize();
        ground = inBlocks(aroundUnits(block / 4), block);
    }
    lens_.scale = scaleToFit(ground);
    lens_.origin = QRectF(rect()).center() - ground.center() * lens_.scale;
    isFitted_ = true;
    update();
}

void FieldView::zoomBy(double factor) {
    zoomAbout(QRectF(rect()).center(), factor);
}

void FieldView::zoomAbout(QPointF point, double factor) {
    const double least = scaleToFit(wholeGround()) / 2;
    const double most =
        kLargestTile / (scene_.terrain() != nullptr ? scene_.terrain()->tileSize() : 1);
    const double scale =
        std::max(least, std::min(lens_.scale * factor, std::max(most, lens_.scale)));
    lens_.origin = point + (lens_.origin - point) * (scale / lens_.scale);
    lens_.scale = scale;
    panBy({});
}

// Some of the ground always stays under the middle of the view.
void FieldView::panBy(QPointF pixels) {
    const QRectF ground = wholeGround();
    const QPointF centre = QRectF(rect()).center();
    const Vec3 wanted = lens_.groundAt(centre - pixels);
    lens_.origin = centre - QPointF(std::clamp(wanted.x, ground.left(), ground.right()),
                                    std::clamp(wanted.z, ground.top(), ground.bottom())) *
                                lens_.scale;
    isFitted_ = false;
    update();
}

QString FieldView::describeUnit(const Combatant& unit) const {
    QStringList parts{qt(unitName(scene_.situation, unit.id)),
                      unit.standing()
                          ? QString("%1 / %2 HP").arg(unit.hp, 0, 'g', 6).arg(unit.maxHp, 0, 'g', 6)
                          : "fallen"};
    for (const HeldStatus& held : unit.statuses)
        parts << qt(scene_.pack->statuses()[held.status].name);
    if (unit.guarding) parts << "guarding";
    if (unit.charge) parts << "charging";
    if (!scene_.instant) return parts.join(" · ");
    const std::vector<Figure>& figures = scene_.instant->glimpse.figures;
    const auto figure = std::ranges::find(figures, unit.id, &Figure::id);
    if (figure == figures.end() || !unit.standing()) return parts.join(" · ");
    if (const Likeness* agent = scene_.instant->likenessOf(unit.id);
        agent != nullptr && agent->state != kNoIndex)
        parts << qt(statePathOf(*scene_.pack, agent->state)) << foe::describe(agent->alert);
    if (figure->role != GroupRole::Any)
        parts << wordOf(EventKind::TookRole, static_cast<Index>(figure->role));
    if (figure->token)
        parts << QString(wordOf(EventKind::GainedToken, static_cast<Index>(*figure->token))) +
                     " token";
    if (figure->isWaiting) parts << "waits for a token";
    if (figure->target != kNobody && figure->threat > 0)
        parts << QString("threat %1 on ").arg(figure->threat) +
                     qt(unitName(scene_.situation, figure->target));
    if (figure->tier != Tier::Near)
        parts << (figure->tier == Tier::Far ? "far tier" : "middle tier");
    return parts.join(" · ");
}

QString FieldView::describe(QPointF point) const {
    if (!scene_.pack) return {};
    const Vec3 ground = lens_.groundAt(point);
    const auto pixelsTo = [&](const Vec3& place) {
        return flat::distance(place, ground) * lens_.scale;
    };
    const auto unitAt = [&](bool standing) {
        return std::ranges::find_if(scene_.situation.units, [&](const Combatant& unit) {
            return !unit.fled && unit.standing() == standing &&
                   pixelsTo(unit.position) <= radiusOf(unit, scene_, lens_);
        });
    };
    const auto none = scene_.situation.units.end();
    if (unitAt(true) != none) return describeUnit(*unitAt(true));
    const auto place = std::ranges::min_element(
        scene_.places, {}, [&](const ScoredPlace& one) { return pixelsTo(one.place); });
    if (place != scene_.places.end() && pixelsTo(place->place) <= std::max(6.0, 0.4 * lens_.scale))
        return QString("From here: %1, scoring %2")
            .arg(qt(place->label))
            .arg(place->score, 0, 'f', 3);
    if (unitAt(false) != none) return describeUnit(*unitAt(false));

    const Terrain* terrain = scene_.terrain();
    if (terrain == nullptr || !terrain->contains(ground)) return {};
    const Tile tile = terrain->tileAt(ground);
    const Index role = terrain->ground(terrain->idOf(tile)).role;
    QString text = QString("Tile %1,%2: ").arg(tile.x).arg(tile.y);
    text += role == kNoIndex ? "open ground"
                             : qt(displayName(scene_.pack->assets(), Domain::CombatRole,
                                              scene_.pack->ids(Domain::CombatRole)[role]));
    const int level = terrain->level(terrain->idOf(tile));
    return level > 0 ? text + QString(", level %1").arg(level) : text;
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
    if (!scene_.pack) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintGround(painter, scene_, lens_, rect());
    paintPlaces(painter, scene_, lens_);
    paintSenses(painter, scene_, lens_, rect());
    paintEngagements(painter, scene_, lens_);
    paintAction(painter, scene_, lens_);
    paintUnits(painter, scene_, lens_);
    paintMinds(painter, scene_, lens_);
    paintTokensAndBarks(painter, scene_, lens_, rect());
}

void FieldView::resizeEvent(QResizeEvent* /*event*/) {
    if (isFitted_) fit();
}

void FieldView::wheelEvent(QWheelEvent* event) {
    constexpr double kNotch = 120;
    zoomAbout(event->position(), std::pow(kZoomStep, event->angleDelta().y() / kNotch));
}

void FieldView::mousePressEvent(QMouseEvent* event) {
    dragged_ = event->position();
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        panBy(event->position() - std::exchange(dragged_, event->position()));
    emit hovered(describe(event->position()));
}

void FieldView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
}

void FieldView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Plus:
        case Qt::Key_Equal: zoomBy(kZoomStep); break;
        case Qt::Key_Minus: zoomBy(1 / kZoomStep); break;
        case Qt::Key_0: fit(); break;
        case Qt::Key_Left: panBy({kPanStep, 0}); break;
        case Qt::Key_Right: panBy({-kPanStep, 0}); break;
        case Qt::Key_Up: panBy({0, kPanStep}); break;
        case Qt::Key_Down: panBy({0, -kPanStep}); break;
        default: QWidget::keyPressEvent(event);
    }
}

void FieldView::leaveEvent(QEvent* /*event*/) {
    emit hovered({});
}

}  // namespace foe
