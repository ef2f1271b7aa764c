#include "plot/curve_plot.h"

#include <qcustomplot.h>

#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

/// In pixels: how near a click must come to a key, and to a line.
constexpr double kKeyReach = 11;
constexpr double kLineReach = 6;
/// A dragged key snaps to zero from this near.
constexpr double kZeroReach = 3;
constexpr double kIntelligenceStep = 0.01;

double roundedTo(double value, double step) {
    return step < 1 ? std::round(value / step) / std::round(1 / step) + 0.0
                    : std::round(value / step) * step + 0.0;
}

}  // namespace

CurvePlot::CurvePlot() : IntelligencePlot("curvePlot") {
    plot().setAttribute(Qt::WA_TransparentForMouseEvents);
    // A fixed margin keeps a key under the cursor when the axis's labels change their width.
    plot().axisRect()->setMinimumMargins({36, 8, 8, 0});
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName("Curve");
}

void CurvePlot::setScene(Scene scene) {
    const bool isOtherScalar = scene.edited.path != scene_.edited.path;
    scene_ = std::move(scene);
    if (!drag_) fitRange(isOtherScalar);
    redraw();
}

// The axis stays as it is for as long as the keys sit well within it.
void CurvePlot::fitRange(bool isOtherScalar) {
    constexpr double kRoom = 1.5;
    constexpr double kSmallRange = 100;
    const Type& type = scene_.edited.field->type;
    double least = 0;
    double most = 0;
    const auto include = [&](const Scalar& scalar) {
        for (const Scalar::Key& key : scalar.keys) {
            least = std::min(least, key.value);
            most = std::max(most, key.value);
        }
    };
    include(scene_.edited.scalar);
    if (scene_.edited.inherited) include(*scene_.edited.inherited);
    const double span = high_ - low_;
    if (!isOtherScalar && least >= low_ + span / 25 && most <= high_ - span / 25 &&
        most - least >= span / 8)
        return;

    const double size = most > least ? most - least : 0.6;
    low_ = std::min(least * kRoom, -size / 10);
    high_ = std::max(most * kRoom, least < 0 ? size / 5 : size);
    for (const ProfileScalar& other : scene_.others) {
        const double value = other.scalar.at(0.5);
        if (value > 0 && value <= 2.5 * size) high_ = std::max(high_, value * 1.2);
    }
    if (type.min >= 0 && type.max <= kSmallRange) {
        low_ = std::min(least, type.min) - type.max / 20;
        high_ = std::max(most, type.max) + type.max / 20;
    }
}

QPointF CurvePlot::handleOf(std::size_t key) const {
    const Scalar& scalar = scene_.edited.scalar;
    return pixelOf(scalar.shape == Scalar::Shape::Constant ? Scalar::Key{0.5, scalar.at(0)}
                                                           : scalar.keys[key]);
}

void CurvePlot::draw() {
    const ProfileScalar& edited = scene_.edited;
    if (edited.field == nullptr) return;
    plot().yAxis->setRange(drawGates(), high_);
    names_.clear();
    const QColor colour = theme().accent;
    if (edited.inherited && *edited.inherited != edited.scalar) {
        addLine(*edited.inherited, QPen(colour, 1.2, Qt::DashLine), "base");
        nameLine(*edited.inherited, "In base", colour);
    }
    drawOthers();
    addLine(edited.scalar, QPen(colour, 3), edited.path);
    drawKeys(colour);
}

QSizeF CurvePlot::sizeOf(const QString& text) const {
    constexpr double kSmallText = 11.0 / 13;
    constexpr int kAxes = 48;
    return {(fontMetrics().horizontalAdvance(text) * kSmallText + 10) /
                std::max(width() - kAxes, kAxes),
            (high_ - low_) * 17 / std::max(height() - kAxes, kAxes)};
}

// Every gate has its mark under the curves. The one that bears on this weight also shades where it
// is on.
double CurvePlot::drawGates() {
    std::ranges::sort(scene_.gates, {}, &ProfileGate::from);
    std::vector<double> rowEnds;
    const double line = sizeOf({}).height();
    for (const ProfileGate& gate : scene_.gates) {
        const QString text = qt(gate.label) + QString(" ≥ %1").arg(gate.from);
        const double left = std::min(gate.from, 1.02 - sizeOf(text).width());
        const auto row = static_cast<std::size_t>(
            std::ranges::find_if(rowEnds, [&](double end) { return end <= left; }) -
            rowEnds.begin());
        rowEnds.resize(std::max(rowEnds.size(), row + 1));
        rowEnds[row] = left + sizeOf(text).width();
        const double top = low_ - static_cast<double>(row) * line;
        const bool isOwn = gate.key == scene_.edited.gate;
        QColor wash = theme().text;
        wash.setAlpha(isOwn ? 20 : 70);
        auto* mark = new QCPItemRect(&plot());
        mark->setLayer("grid");
        mark->setPen(Qt::NoPen);
        mark->setBrush(wash);
        mark->topLeft->setCoords(gate.from, isOwn ? high_ : low_);
        mark->bottomRight->setCoords(isOwn ? 1 : gate.from + 0.003, top - line);
        addText(text, isOwn ? theme().text : theme().muted, {left + 0.004, top - line / 2},
                Qt::AlignLeft | Qt::AlignVCenter)
            ->setBrush(isOwn ? QBrush() : theme().panel);
    }
    return low_ - static_cast<double>(rowEnds.size()) * line;
}

void CurvePlot::nameLine(const Scalar& line, const QString& name, const QColor& colour) {
    constexpr int kPlaces = 20;
    const QSizeF size = sizeOf(name);
    for (int i = 0; i <= kPlaces; ++i) {
        const double left = 0.02 + (0.96 - size.width()) * i / kPlaces;
        const double right = left + size.width();
        const QRectF box({left, std::max(line.at(left), line.at(right))}, size);
        const auto [least, most] =
            std::minmax({scene_.edited.scalar.at(left), scene_.edited.scalar.at(box.center().x()),
                         scene_.edited.scalar.at(right)});
        const bool crossesCurve =
            least < box.bottom() + size.height() / 4 && most > box.top() + size.height() / 8;
        const bool crossesMarker = intelligence() > left && intelligence() < right;
        if (crossesCurve || crossesMarker || box.top() < low_ || box.bottom() > high_ ||
            std::ranges::any_of(names_, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        names_.push_back(box);
        addText(name, colour, {left, box.top()}, Qt::AlignLeft | Qt::AlignBottom);
        return;
    }
}

void CurvePlot::drawOthers() {
    for (const ProfileScalar& other : scene_.others) {
        if (other.scalar.at(0.5) < low_ || other.scalar.at(0.5) > high_) continue;
        // The accent is the edited curve's.
        QColor colour = other.term() == "damage" ? theme().muted : termColour(other.term());
        nameLine(other.scalar, qt(other.label), colour);
        colour.setAlphaF(0.5F);
        addLine(other.scalar, QPen(colour, 1.4), other.path);
    }
}

void CurvePlot::drawKeys(const QColor& colour) {
    const Scalar& scalar = scene_.edited.scalar;
    for (const bool chosen : {false, true}) {
        QCPGraph* handles = plot().addGraph();
        handles->setLineStyle(QCPGraph::lsNone);
        handles->setAdaptiveSampling(false);
        handles->setScatterStyle({QCPScatterStyle::ssCircle, QPen(colour, 2),
                                  chosen ? theme().text : theme().panel, 11});
        for (std::size_t i = 0; i < scalar.keys.size(); ++i) {
            if ((i == scene_.key) == chosen)
                handles->addData(
                    scalar.shape == Scalar::Shape::Constant ? 0.5 : scalar.keys[i].intelligence,
                    scalar.keys[i].value);
        }
    }
}

bool CurvePlot::passesThrough(const Scalar& scalar, QPointF pixel) const {
    const double x = std::clamp(pointAt(pixel).intelligence, 0.0, 1.0);
    return std::abs(pixelOf({x, scalar.at(x)}).y() - pixel.y()) <= kLineReach;
}

std::optional<std::size_t> CurvePlot::keyAt(QPointF pixel) const {
    const Scalar& scalar = scene_.edited.scalar;
    if (scalar.shape == Scalar::Shape::Constant && passesThrough(scalar, pixel)) return 0;
    std::optional<std::size_t> nearest;
    double least = kKeyReach;
    for (std::size_t i = 0; i < scalar.keys.size(); ++i) {
        const double distance = QLineF(handleOf(i), pixel).length();
        if (distance > least) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

double CurvePlot::valueStep() const {
    return std::pow(10.0, std::floor(std::log10((high_ - low_) / 60)));
}

Scalar::Key CurvePlot::snapped(Scalar::Key point) const {
    return {roundedTo(point.intelligence, kIntelligenceStep), roundedTo(point.value, valueStep())};
}

void CurvePlot::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> key = keyAt(event->position())) {
        emit gestureTurned();
        emit keyChosen(*key);
        if (!scene_.isEditable) return;
        if (event->button() == Qt::RightButton) emit keyRemoved();
        if (event->button() == Qt::LeftButton) drag_ = {event->position(), handleOf(*key)};
        return;
    }
    if (event->button() != Qt::LeftButton || passesThrough(scene_.edited.scalar, event->position()))
        return;
    // Only a line's label picks it, so that a double click anywhere else still adds a key.
    const auto* label = plot().itemAt<QCPItemText>(event->position());
    if (label == nullptr) return;
    const auto other =
        std::ranges::find(scene_.others, label->text().toStdString(), &ProfileScalar::label);
    if (other != scene_.others.end()) emit otherPicked(std::string(other->path));
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        const bool grabs = scene_.isEditable && keyAt(event->position()).has_value();
        const Qt::CursorShape grabbing =
            scene_.edited.scalar.isCurve() ? Qt::SizeAllCursor : Qt::SizeVerCursor;
        setCursor(grabs ? grabbing : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = event->position() - drag_->pressed;
    drag_->hasMoved = drag_->hasMoved || moved.manhattanLength() > 2;
    if (!drag_->hasMoved) return;
    Scalar::Key place = snapped(pointAt(drag_->handle + moved));
    if (std::abs(pixelOf({0, 0}).y() - (drag_->handle + moved).y()) <= kZeroReach) place.value = 0;
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        const Scalar::Key start = snapped(pointAt(drag_->handle));
        place = std::abs(moved.x()) > std::abs(moved.y())
                    ? Scalar::Key{place.intelligence, start.value}
                    : Scalar::Key{start.intelligence, place.value};
    }
    emit keyMoved(place);
}

void CurvePlot::endDrag() {
    drag_.reset();
    emit gestureTurned();
    fitRange(false);
    redraw();
}

void CurvePlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (drag_) endDrag();
}

void CurvePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool isOnAKey =
        scene_.edited.scalar.shape != Scalar::Shape::Constant && keyAt(event->position());
    if (!scene_.isEditable || isOnAKey || event->button() != Qt::LeftButton) return;
    drag_.reset();
    emit keyAdded(snapped(pointAt(event->position())));
}

void CurvePlot::keyPressEvent(QKeyEvent* event) {
    const std::vector<Scalar::Key>& keys = scene_.edited.scalar.keys;
    const auto nudge = [&](int across, int up) {
        const int times = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        Scalar::Key place = keys[scene_.key];
        const Scalar::Key moved = snapped({place.intelligence + across * times * kIntelligenceStep,
                                           place.value + up * times * valueStep()});
        (across != 0 ? place.intelligence : place.value) =
            across != 0 ? moved.intelligence : moved.value;
        emit keyMoved(place);
    };
    switch (event->key()) {
        case Qt::Key_Left: nudge(-1, 0); break;
        case Qt::Key_Right: nudge(1, 0); break;
        case Qt::Key_Up: nudge(0, 1); break;
        case Qt::Key_Down: nudge(0, -1); break;
        case Qt::Key_PageUp: emit keyChosen((scene_.key + keys.size() - 1) % keys.size()); break;
        case Qt::Key_PageDown: emit keyChosen((scene_.key + 1) % keys.size()); break;
        case Qt::Key_Backspace:
        case Qt::Key_Delete: emit keyRemoved(); break;
        default:
            event->setAccepted(event->key() == Qt::Key_Escape && drag_);
            if (!event->isAccepted()) return;
            emit dragCancelled();
            endDrag();
    }
}

}  // namespace foe
