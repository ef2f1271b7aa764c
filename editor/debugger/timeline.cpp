#include "debugger/timeline.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolTip>

#include "brain/labels.h"
#include "log/narration.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

constexpr int kNamesWidth = 104;
constexpr int kTop = 15;
constexpr int kLaneHeight = 12;
/// How many of the log's decisions it spans, and how many it has room for at least.
constexpr std::uint64_t kSpan = 300;
/// In an action battle, where decisions come thirty or more a second.
constexpr std::uint64_t kActionSpan = 1200;
constexpr std::size_t kFewest = 40;

/// Each has a shape as well as a colour.
enum class Sign : std::uint8_t { Best, Slip, Forced, Policy, Refused, Skipped };

Sign tickOf(const LogRow& row) {
    if ((row.flags & LogRow::Refused) != 0) return Sign::Refused;
    if (row.chosenBy != ChosenBy::Draw)
        return row.chosenBy == ChosenBy::Rule ? Sign::Forced : Sign::Policy;
    return row.isBest ? Sign::Best : Sign::Slip;
}

/// Most decisions of an action battle are, and would hide the rest if they were drawn in full.
bool isFootwork(const LogRow& row) {
    return row.choice == "Circle" || row.choice == "Flank" || row.choice == "Move" ||
           row.choice == "Wait";
}

void paintTick(QPainter& painter, Sign tick, QPointF at, double width) {
    const double half = std::max(width / 2, tick == Sign::Best ? 1.0 : 3.5);
    const QRectF box(at.x() - half, at.y() - 4.5, 2 * half, 9);
    const std::array colours{termColour("approach"), termColour("kill"), termColour("cost"),
                             termColour("healing"),  theme().error,      theme().muted};
    const QColor colour = colours[static_cast<std::size_t>(tick)];
    painter.setPen(tick >= Sign::Refused ? QPen(colour, 1.6) : Qt::NoPen);
    painter.setBrush(tick >= Sign::Refused ? Qt::NoBrush : QBrush(colour));
    switch (tick) {
        case Sign::Best: painter.drawRoundedRect(box, 1, 1); break;
        case Sign::Slip:
            painter.drawPolygon(
                QPolygonF({box.bottomLeft(), {at.x(), box.top()}, box.bottomRight()}));
            break;
        case Sign::Forced:
            painter.drawPolygon(QPolygonF({{box.left() - 1, at.y()},
                                           {at.x(), box.top() - 1},
                                           {box.right() + 1, at.y()},
                                           {at.x(), box.bottom() + 1}}));
            break;
        case Sign::Policy: painter.drawEllipse(at, 4, 4); break;
        case Sign::Refused:
            painter.drawLines({QLineF(box.topLeft(), box.bottomRight()),
                               QLineF(box.topRight(), box.bottomLeft())});
            break;
        case Sign::Skipped: painter.drawEllipse(at, 3, 3); break;
    }
}

class Swatch final : public QWidget {
public:
    explicit Swatch(Sign tick) : tick_(tick) { setFixedSize(12, 14); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintTick(painter, tick_, QRectF(rect()).center(), 7);
    }

private:
    Sign tick_;
};

QString labelOf(const Mark& mark) {
    if (mark.kind == Mark::Kind::Reloaded) return "New assets";
    return qt(mark.text) + (mark.kind == Mark::Kind::Dropped ? " dropped" : "");
}

}  // namespace

Timeline::Timeline() {
    setObjectName("timeline");
    setFocusPolicy(Qt::StrongFocus);
    drawTextPlainly(this);
    QFont small = font();
    small.setPixelSize(11);
    setFont(small);
}

QWidget* Timeline::makeLegend() {
    auto* legend = new QWidget;
    QHBoxLayout* row = makeRow(legend, 3);
    for (const auto& [tick, meaning] : {std::pair{Sign::Slip, "not the best"},
                                        {Sign::Forced, "forced by a rule"},
                                        {Sign::Policy, "by policy"},
                                        {Sign::Refused, "refused"},
                                        {Sign::Skipped, "lost turn"}}) {
        row->addWidget(new Swatch(tick));
        row->addWidget(makeLabel(meaning, TextRole::Muted));
        row->addSpacing(kGap);
    }
    return legend;
}

void Timeline::clear() {
    battle_ = 0;
    rows_.clear();
    marks_.clear();
    lanes_.clear();
    actionLanes_.setReel(nullptr);
    reeled_ = {};
    update();
}

void Timeline::setStep(const LogSource& log, const Step& step) {
    constexpr std::uint64_t kEdge = 4;
    const BattleSummary battle = log.battle(step.battle);
    if (std::exchange(battle_, step.battle) != step.battle) {
        lanes_.clear();
        first_ = battle.firstDecision;
    }
    current_ = step.number;
    const Situation& situation = step.record.situation;
    const bool isInAction = situation.mode == Mode::Action;
    const std::uint64_t span = isInAction ? kActionSpan : kSpan;
    when_ = isInAction ? QString("%1 s").arg(secondsIn(situation.tick), 0, 'f', 1)
                       : QString("Round %1").arg(situation.turn);
    if (current_ < first_ + kEdge || current_ + kEdge >= first_ + span)
        first_ = std::max(battle.firstDecision, current_ - std::min(current_, span / 2));
    const std::uint64_t last = std::min(battle.lastDecision, first_ + span - 1);
    if (std::exchange(reeled_, {first_, last}) != std::pair(first_, last) ||
        (isInAction && !battle.isOver))
        actionLanes_.setReel(isInAction
                                 ? std::make_shared<const Reel>(log.reel(step.number, first_, last))
                                 : nullptr);
    rows_ = log.rows(first_, last, battle_);
    marks_ = log.marks(first_, last + 1, battle_);

    const auto addLane = [this](UnitId unit, std::uint8_t side, const std::string& name) {
        if (std::ranges::count(lanes_, unit, &Lane::unit) == 0)
            lanes_.push_back({unit, side, qt(name)});
    };
    // A unit that is never asked has an empty lane, which is how that shows.
    for (const Combatant& unit : step.record.situation.units)
        addLane(unit.id, unit.side, unitName(step.record.situation, unit.id));
    for (const LogRow& row : rows_) addLane(row.unitId, row.side, row.unit);
    std::ranges::sort(
        lanes_, {}, [](const Lane& lane) { return std::pair(lane.side == kPartySide, lane.unit); });
    setMinimumHeight(fullHeight());
    update();
}

int Timeline::fullHeight() const {
    return kTop + kLaneHeight * (actionLanes_.count() + static_cast<int>(lanes_.size())) + 1;
}

int Timeline::yOfLane(const QString& name) const {
    for (int lane = 0; lane < actionLanes_.count(); ++lane) {
        if (actionLanes_.nameOf(lane) == name) return kTop + kLaneHeight * lane + kLaneHeight / 2;
    }
    return -1;
}

double Timeline::pitch() const {
    return static_cast<double>(width() - kNamesWidth) /
           static_cast<double>(std::max(rows_.size(), kFewest) + 1);
}

double Timeline::xAt(double position) const {
    return kNamesWidth + (position + 1) * pitch();
}

double Timeline::xOf(const Mark& mark) const {
    return xAt(static_cast<double>(positionOf(mark.decision)) - 0.5);
}

std::size_t Timeline::positionOf(std::uint64_t number) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(rows_, number, {}, &LogRow::number) -
                                    rows_.begin());
}

std::size_t Timeline::positionAt(double x) const {
    return static_cast<std::size_t>(
        std::clamp(std::round((x - xAt(0)) / pitch()), 0.0, static_cast<double>(rows_.size() - 1)));
}

double Timeline::yOf(UnitId unit) const {
    return kTop + kLaneHeight * (actionLanes_.count() +
                                 static_cast<double>(std::ranges::find(lanes_, unit, &Lane::unit) -
                                                     lanes_.begin()) +
                                 0.5);
}

QPoint Timeline::pointOf(std::uint64_t number) const {
    const std::size_t position = positionOf(number);
    if (position == rows_.size() || rows_[position].number != number) return {};
    return QPointF(xAt(static_cast<double>(position)), yOf(rows_[position].unitId)).toPoint();
}

QString Timeline::describe(QPoint point) const {
    if (rows_.empty() || point.x() < kNamesWidth) return {};
    for (const Mark& mark : marks_) {
        if (std::abs(xOf(mark) - point.x()) > 5) continue;
        if (mark.kind != Mark::Kind::Skipped && point.y() < kTop) return labelOf(mark);
        if (mark.kind == Mark::Kind::Skipped &&
            std::abs(yOf(mark.unit) - point.y()) <= kLaneHeight / 2.0)
            return QString("Round %1: it loses its turn").arg(mark.turn) +
                   qt(mark.text.empty() ? "" : ", because " + mark.text);
    }
    const LogRow& row = rows_[positionAt(point.x())];
    const int lane = (point.y() - kTop) / kLaneHeight;
    if (point.y() >= kTop && lane < actionLanes_.count())
        return actionLanes_.describe(lane, row.number);
    return QString("%1, round %2: ").arg(row.number).arg(row.turn) +
           qt(row.unit + ": " + choiceText(row));
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = describe(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : tipOf(text), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (rows_.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    double top = kTop;
    const auto paintLane = [&](const QString& name, const QColor& colour) {
        const QRectF box(kNamesWidth, top + 1, width() - kNamesWidth, kLaneHeight - 2);
        painter.setPen(colour);
        painter.drawText(QRectF(0, top - 2, kNamesWidth, kLaneHeight + 4), Qt::AlignVCenter,
                         fontMetrics().elidedText(name, Qt::ElideRight, kNamesWidth - 6));
        painter.fillRect(box, theme().raised);
        top += kLaneHeight;
        return box;
    };
    for (int lane = 0; lane < actionLanes_.count(); ++lane) {
        actionLanes_.paint(painter, lane, paintLane(actionLanes_.nameOf(lane), theme().text),
                           [this](std::uint64_t number) {
                               return xAt(static_cast<double>(positionOf(number + 1)) - 0.5);
                           });
    }
    for (const Lane& lane : lanes_)
        paintLane(lane.name, lane.side == kPartySide ? theme().party : theme().enemy);
    paintMarks(painter);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const QPointF at(xAt(static_cast<double>(i)), yOf(rows_[i].unitId));
        if (reel() && tickOf(rows_[i]) == Sign::Best && isFootwork(rows_[i])) {
            painter.fillRect(QRectF(at.x() - 0.5, at.y() - 1, 1.5, 2), theme().faint);
        } else {
            paintTick(painter, tickOf(rows_[i]), at, std::min(7.0, pitch() * 0.7));
        }
    }
}

// The open decision's label comes first, and any other that would cover one is left to the tip.
void Timeline::paintMarks(QPainter& painter) const {
    std::vector<QRectF> taken;
    const auto paintLine = [&](double x, const QString& label, const QPen& pen) {
        painter.setPen(pen);
        painter.drawLine(QPointF(x, 2), QPointF(x, fullHeight()));
        QRectF box(x + 4, 0, fontMetrics().horizontalAdvance(label) + 2, kTop - 1);
        if (box.right() > width()) box.moveRight(x - 3);
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            return;
        painter.drawText(box, Qt::AlignVCenter, label);
        taken.push_back(box);
    };
    paintLine(xAt(static_cast<double>(positionOf(current_))), when_,
              QPen(hasFocus() ? theme().accent : theme().text, 1.5));
    for (const Mark& mark : marks_) {
        if (mark.kind == Mark::Kind::Skipped) {
            paintTick(painter, Sign::Skipped, {xOf(mark), yOf(mark.unit)}, 0);
        } else if (mark.kind <= Mark::Kind::Beat) {
            paintLine(xOf(mark), labelOf(mark), QPen(theme().warning));
        } else {
            paintLine(xOf(mark), labelOf(mark),
                      QPen(mark.kind == Mark::Kind::Dropped ? theme().error : theme().accent, 1,
                           Qt::DashLine));
        }
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (rows_.empty() || event->buttons() != Qt::LeftButton) return;
    const std::uint64_t number = rows_[positionAt(event->position().x())].number;
    if (number != current_) emit chosen(number);
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const std::size_t position = positionOf(current_);
    if (event->key() == Qt::Key_Left && position > 0) {
        emit chosen(rows_[position - 1].number);
    } else if (event->key() == Qt::Key_Right && position + 1 < rows_.size()) {
        emit chosen(rows_[position + 1].number);
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace foe
