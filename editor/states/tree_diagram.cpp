#include "states/tree_diagram.h"

#include <QIcon>
#include <QMouseEvent>
#include <QPainter>

#include "assets/state_words.h"
#include "assets/tree_shape.h"
#include "look/theme.h"
#include "look/widgets.h"
#include "project/tree_edits.h"

namespace foe {
namespace {

/// In pixels.
constexpr int kInset = 7;
constexpr int kTitleHeight = 24;
constexpr int kNarrowestBox = 215;
constexpr int kNarrowestBriefBox = 96;

QString noteOn(const TreeState& state, std::size_t step) {
    QStringList notes;
    if (step > 0) notes << QString("step %1").arg(step);
    if (state.kind == StateKind::Steps) notes << "steps";
    if (state.kind == StateKind::Action) notes << "action";
    if (state.resumes && state.kind != StateKind::Action) notes << "resumes";
    return notes.join(", ");
}

}  // namespace

TreeDiagram::TreeDiagram(bool isBrief) : isBrief_(isBrief) {
    setObjectName(isBrief ? "liveTree" : "treeDiagram");
    setAccessibleName("State tree");
    setFocusPolicy(isBrief ? Qt::NoFocus : Qt::StrongFocus);
}

void TreeDiagram::setTree(const Assets& assets, const StateTree& tree) {
    const TreeShape shape(tree);
    boxes_.clear();
    top_ = shape.childrenOf(kNoIndex);
    for (Index i = 0; i < tree.states.size(); ++i) {
        const TreeState& state = tree.states[i];
        Box& box =
            boxes_.emplace_back(Box{qt(state.label()), {}, shape.parentOf(i), shape.childrenOf(i)});
        if (isBrief_) continue;
        const std::vector<Index>& row = shape.childrenOf(box.parent);
        const bool isStep =
            box.parent != kNoIndex && tree.states[box.parent].kind == StateKind::Steps;
        box.note = noteOn(state, isStep ? std::ranges::find(row, i) - row.begin() + 1 : 0);
        if (!state.checks.empty())
            box.lines.push_back({"Only if " + qt(checksText(tree, state.checks))});
        for (const StateTask& task : state.tasks)
            box.lines.push_back({qt(taskText(assets, task)), kNoIndex, true});
        for (const Transition& way : state.transitions) {
            const Index to = shape.find(way.to);
            box.lines.push_back({"→ " + (to != kNoIndex ? qt(tree.states[to].label()) : "?") +
                                     " when " + qt(causeText(tree, state, way)),
                                 to});
        }
    }
    arrange();
}

void TreeDiagram::setActive(std::map<Index, QString> active) {
    if (active_ == active) return;
    active_ = std::move(active);
    update();
}

void TreeDiagram::setTroubles(std::map<Index, Severity> troubles) {
    troubles_ = std::move(troubles);
    update();
}

void TreeDiagram::setChosen(Index state) {
    chosen_ = state;
    update();
}

QRect TreeDiagram::titleOf(Index state) const {
    const QRect& box = boxes_[state].place;
    return {box.x() + kInset, box.y(), box.width() - 2 * kInset, kTitleHeight};
}

void TreeDiagram::arrange() {
    order_.clear();
    setMinimumHeight(placeRows(top_, 1, 1, width() - 2));
    update();
}

// A state that holds others has a row to itself.
int TreeDiagram::placeRows(const std::vector<Index>& states, int left, int top, int width) {
    const auto holdsOthers = [&](Index state) { return !boxes_[state].children.empty(); };
    const std::ptrdiff_t most =
        std::max(1, (width + kInset) / ((isBrief_ ? kNarrowestBriefBox : kNarrowestBox) + kInset));
    for (auto first = states.begin(); first != states.end();) {
        const std::ptrdiff_t count = std::clamp<std::ptrdiff_t>(
            std::find_if(first, states.end(), holdsOthers) - first, 1, most);
        const int pitch = (width + kInset) / static_cast<int>(count);
        int bottom = top;
        for (int i = 0; i < count; ++i)
            bottom = std::max(bottom, placeBox(first[i], left + i * pitch, top, pitch - kInset));
        for (int i = 0; i < count; ++i) boxes_[first[i]].place.setHeight(bottom - top);
        top = bottom + kInset;
        first += count;
    }
    return top;
}

int TreeDiagram::placeBox(Index state, int left, int top, int width) {
    order_.push_back(state);
    Box& box = boxes_[state];
    const int inside = std::max(20, width - 2 * kInset);
    int y = top + kTitleHeight;
    for (Line& line : box.lines) {
        line.place = {
            left + kInset, y, inside,
            fontMetrics().boundingRect(0, 0, inside, 0, Qt::TextWordWrap, line.text).height()};
        y += line.place.height() + 2;
    }
    if (!box.lines.empty()) y += kInset - 2;
    y = placeRows(box.children, left + kInset, y, inside);
    box.place = {left, top, width, y - top};
    return y;
}

bool TreeDiagram::isActive(Index state) const {
    return active_.contains(state) || std::ranges::any_of(boxes_[state].children, [&](Index child) {
               return isActive(child);
           });
}

void TreeDiagram::paintBox(QPainter& painter, Index state) const {
    const Box& box = boxes_[state];
    const bool isLedTo =
        chosen_ < boxes_.size() && std::ranges::count(boxes_[chosen_].lines, state, &Line::to) > 0;
    QColor fill = box.children.empty() ? theme().raised : theme().window;
    QPen edge(theme().border, 1);
    if (isActive(state)) edge = QPen(theme().party, active_.contains(state) ? 2 : 1.2);
    if (isLedTo) edge = QPen(theme().accent, 1.4, Qt::DashLine);
    if (state == chosen_) edge = QPen(theme().accent, 2);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.place, 5, 5);
    if (active_.contains(state)) {
        fill = theme().party;
        fill.setAlpha(60);
        painter.setBrush(fill);
        painter.drawRoundedRect(box.place, 5, 5);
    }

    QRect title = titleOf(state);
    if (const auto trouble = troubles_.find(state); trouble != troubles_.end()) {
        iconOf(trouble->second).paint(&painter, title.x(), title.y() + 5, 14, 14);
        title.setLeft(title.left() + 18);
    }
    const auto write = [&](const QString& text, const QColor& colour, Qt::AlignmentFlag side) {
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, title.width());
        painter.setPen(colour);
        painter.drawText(title, static_cast<int>(side | Qt::AlignVCenter), shown);
        title.setLeft(title.left() + painter.fontMetrics().horizontalAdvance(shown) +
                      (text.isEmpty() ? 0 : 6));
    };
    QFont bold = font();
    bold.setWeight(!isBrief_ || isActive(state) ? QFont::DemiBold : QFont::Normal);
    painter.setFont(bold);
    write(box.title, !isBrief_ || isActive(state) ? theme().text : theme().muted, Qt::AlignLeft);
    painter.setFont(font());
    write(box.note, theme().muted, Qt::AlignLeft);
    if (!isBrief_ && active_.contains(state))
        write("● " + active_.at(state), theme().party, Qt::AlignRight);
    for (const Line& line : box.lines) {
        painter.setPen(line.isTask ? theme().text : theme().muted);
        painter.drawText(line.place, Qt::TextWordWrap, line.text);
    }
}

void TreeDiagram::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Index state : order_) {
        if (boxes_[state].place.adjusted(-2, -2, 2, 2).intersects(event->rect()))
            paintBox(painter, state);
    }
}

void TreeDiagram::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) arrange();
}

void TreeDiagram::mousePressEvent(QMouseEvent* event) {
    const auto under = std::find_if(order_.rbegin(), order_.rend(), [&](Index state) {
        return boxes_[state].place.contains(event->pos());
    });
    if (!isBrief_) emit chosen(under != order_.rend() ? *under : kNoIndex);
}

void TreeDiagram::keyPressEvent(QKeyEvent* event) {
    const auto own = std::ranges::find(order_, chosen_);
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        emit chosen(kNoIndex);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Left) && own != order_.begin()) {
        emit chosen(*(own - 1));
    } else if ((key == Qt::Key_Down || key == Qt::Key_Right) && !order_.empty() &&
               own != order_.end() - 1) {
        emit chosen(own == order_.end() ? order_.front() : *(own + 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace foe
