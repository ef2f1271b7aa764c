#include "phases/phase_bar.h"

#include <QMouseEvent>
#include <QPainter>

#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

/// In pixels.
constexpr int kTrackY = 23;
constexpr int kBlockTop = 40;
constexpr int kBlockHeight = 42;
constexpr int kMarker = 6;
constexpr int kNarrowestBlock = 130;
constexpr int kBetweenBlocks = 4;

QColor blockColour(std::size_t index) {
    constexpr std::array<QRgb, 5> kOnDark{0x35506b, 0x6b5626, 0x6b3550, 0x2c5f53, 0x4f457c};
    constexpr std::array<QRgb, 5> kOnLight{0xc5dcf0, 0xf3dfae, 0xefc9db, 0xbde5d8, 0xd6d0f2};
    return (theme().dark ? kOnDark : kOnLight)[index % kOnDark.size()];
}

}  // namespace

PhaseBar::PhaseBar() {
    setObjectName("phaseBar");
    setAccessibleName("Phases");
    setFixedHeight(kBlockTop + kBlockHeight + 1);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void PhaseBar::setBlocks(std::vector<Block> blocks, const PhaseTrack& track, bool isEditable) {
    // The opening can come or go during a drag, which must stay with its phase.
    const std::size_t phase = chosen_ < blocks_.size() ? blocks_[chosen_].phase.value_or(0) : 0;
    blocks_ = std::move(blocks);
    chosen_ = std::min(phase + (blocks_.front().phase ? 0 : 1), blocks_.size() - 1);
    track_ = track;
    isEditable_ = isEditable;
    update();
}

double PhaseBar::trackWidth() const {
    return std::max(1, width() - 2 * kMarker - 2);
}

QPoint PhaseBar::markerAt(double place) const {
    return {kMarker + 1 + qRound(place * trackWidth()), kTrackY};
}

std::vector<QRect> PhaseBar::boxes() const {
    const auto count = static_cast<int>(blocks_.size());
    const int least = std::min(kNarrowestBlock, width() / std::max(count, 1));
    std::vector<int> lefts;
    lefts.reserve(blocks_.size());
    for (const Block& block : blocks_)
        lefts.push_back(lefts.empty() ? 0
                                      : std::max(markerAt(block.place).x(), lefts.back() + least));
    std::vector<QRect> all(blocks_.size());
    int right = width() + kBetweenBlocks;
    for (std::size_t i = blocks_.size(); i-- > 0;) {
        const int left = std::max(0, std::min(lefts[i], right - least));
        all[i] = {left, kBlockTop, right - left - kBetweenBlocks, kBlockHeight};
        right = left;
    }
    return all;
}

void PhaseBar::paintBlock(QPainter& painter, std::size_t index, const QRect& box) const {
    const Block& block = blocks_[index];
    const bool isChosen = hasFocus() && index == chosen_ && block.phase;
    painter.setPen(isChosen ? QPen(theme().accent, 1.5) : Qt::NoPen);
    painter.setBrush(blockColour(index));
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    const auto write = [&](const QString& text, const QRect& line, const QColor& colour,
                           QFont::Weight weight) {
        QFont lineFont = font();
        lineFont.setWeight(weight);
        painter.setFont(lineFont);
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    };
    const QRect top(box.left() + 9, box.top() + 4, box.width() - 14, 17);
    if (block.hasWarning) iconOf("warning").paint(&painter, {top.left(), top.top() + 1, 14, 14});
    write(block.name, top.adjusted(block.hasWarning ? 19 : 0, 0, 0, 0), theme().text,
          QFont::DemiBold);
    const bool isTight = fontMetrics().horizontalAdvance(block.results) > top.width();
    write(isTight ? QString(block.results).remove(" of fights") : block.results,
          top.translated(0, 17), theme().text, QFont::Normal);
    const int wanted = fontMetrics().horizontalAdvance(block.trigger) + 2;
    const int left =
        std::max(box.left(), std::min(markerAt(block.place).x() - kMarker, box.right() - wanted));
    write(block.trigger, {left, 0, box.right() - left, 16}, isChosen ? theme().text : theme().muted,
          QFont::Normal);
    if (!block.phase) return;

    const QPointF at = markerAt(block.place);
    const QColor colour = isChosen ? theme().accent : theme().text;
    painter.setPen(QPen(colour, 1.3));
    painter.drawLine(
        at, QPointF(std::clamp<double>(at.x(), box.left() + 1, box.right()), box.top() + 1));
    painter.setPen(QPen(colour, 1.3));
    painter.setBrush(block.isOnTrack ? colour : theme().panel);
    painter.drawPolygon(QPolygonF{at + QPointF(-kMarker, 0), at + QPointF(0, -kMarker),
                                  at + QPointF(kMarker, 0), at + QPointF(0, kMarker)});
}

void PhaseBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect(markerAt(0) - QPoint(0, 2), markerAt(1) + QPoint(0, 1)), theme().border);
    const bool isByHp = track_.by == PhaseTrack::By::Hp;
    const int stride = isByHp ? 10 : 1 + track_.lastTurn / 25;
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(theme().muted);
    for (int i = stride; i * track_.step() < 0.98; i += stride) {
        const QPoint at = markerAt(i * track_.step());
        painter.fillRect(QRect(at - QPoint(0, 3), QSize(1, 6)), theme().faint);
        painter.drawText(QRect(at + QPoint(4, 3), QSize(50, 13)), Qt::AlignVCenter,
                         QString::number(isByHp ? 100 - i : 1 + i));
    }
    const std::vector<QRect> all = boxes();
    for (std::size_t i = 0; i < all.size(); ++i) paintBlock(painter, i, all[i]);
}

void PhaseBar::resizeEvent(QResizeEvent* /*event*/) {
    emit resized();
}

std::optional<std::size_t> PhaseBar::blockAt(QPoint point) const {
    const std::vector<QRect> all = boxes();
    std::optional<std::size_t> found;
    int nearest = 2 * kMarker + 2;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const int distance = (markerAt(blocks_[i].place) - point).manhattanLength();
        if (!blocks_[i].phase || (distance > nearest && (found || !all[i].contains(point))))
            continue;
        nearest = std::min(nearest, distance);
        found = i;
    }
    return found;
}

void PhaseBar::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> block = blockAt(event->position().toPoint());
    if (!block || event->button() != Qt::LeftButton) return;
    chosen_ = *block;
    drag_ = {event->position().toPoint().x(), blocks_[chosen_].place};
    emit gestureTurned();
    update();
}

void PhaseBar::mouseMoveEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    if (!drag_) {
        const bool isOnOne = blockAt(point).has_value();
        setCursor(isOnOne && isEditable_ ? Qt::SizeHorCursor : Qt::ArrowCursor);
        setToolTip(!isEditable_ ? ""
                   : isOnOne    ? "Drag to move it, or click to edit it"
                                : "Double-click the track to add a phase");
        return;
    }
    drag_->hasMoved = drag_->hasMoved || std::abs(point.x() - drag_->pressedX) > 3;
    if (drag_->hasMoved && isEditable_ && blocks_[chosen_].phase)
        emit moved(*blocks_[chosen_].phase,
                   drag_->place + (point.x() - drag_->pressedX) / trackWidth());
}

void PhaseBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!drag_) return;
    const bool wasAClick = !std::exchange(drag_, std::nullopt)->hasMoved;
    emit gestureTurned();
    if (wasAClick && blocks_[chosen_].phase) emit opened(*blocks_[chosen_].phase, boxes()[chosen_]);
}

void PhaseBar::mouseDoubleClickEvent(QMouseEvent* event) {
    if (isEditable_ && !blockAt(event->position().toPoint()))
        emit addedAt((event->position().x() - markerAt(0).x()) / trackWidth());
}

void PhaseBar::keyPressEvent(QKeyEvent* event) {
    const std::optional<std::size_t> phase =
        chosen_ < blocks_.size() ? blocks_[chosen_].phase : std::nullopt;
    const int pressed = event->key();
    if (pressed == Qt::Key_PageUp || pressed == Qt::Key_PageDown) {
        chosen_ =
            (chosen_ + (pressed == Qt::Key_PageDown ? 1 : blocks_.size() - 1)) % blocks_.size();
        emit gestureTurned();
    } else if (phase && (pressed == Qt::Key_Return || pressed == Qt::Key_Space)) {
        emit opened(*phase, boxes()[chosen_]);
    } else if (phase && isEditable_ && (pressed == Qt::Key_Left || pressed == Qt::Key_Right)) {
        emit moved(*phase,
                   blocks_[chosen_].place + (pressed == Qt::Key_Left ? -1 : 1) * track_.step());
    } else if (phase && isEditable_ && pressed == Qt::Key_Delete) {
        emit removed(*phase);
    } else {
        event->ignore();
    }
    update();
}

}  // namespace foe
