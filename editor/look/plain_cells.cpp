#include "look/plain_cells.h"

#include <QPainter>

#include "look/theme.h"

namespace foe {

void PlainCells::paint(QPainter* painter, const QStyleOptionViewItem& option,
                       const QModelIndex& index) const {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const bool isSelected = cell.state.testFlag(QStyle::State_Selected);
    if (isSelected || cell.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(cell.rect, isSelected ? theme().selection : theme().raised);

    QRect room = cell.rect.adjusted(padding_, 0, -padding_, 0);
    if (!cell.icon.isNull()) {
        cell.icon.paint(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter,
                                                     cell.decorationSize, room));
        room.setLeft(room.left() + cell.decorationSize.width() + padding_);
    }
    if (cell.text.isEmpty()) return;
    const QStaticText& text = laidOut(cell.text, cell.font, room.width(), cell.textElideMode);
    painter->setFont(cell.font);
    painter->setPen(isSelected ? theme().text : cell.palette.color(QPalette::Text));
    painter->drawStaticText(
        QStyle::alignedRect(Qt::LeftToRight, cell.displayAlignment, text.size().toSize(), room)
            .topLeft(),
        text);
}

const QStaticText& PlainCells::laidOut(const QString& text, const QFont& font, int width,
                                       Qt::TextElideMode elision) const {
    constexpr std::size_t kMostKept = 2000;
    if (texts_.size() > kMostKept) texts_.clear();
    const auto [entry, isNew] = texts_.try_emplace({text, width, font});
    if (isNew) {
        entry->second.setTextFormat(Qt::PlainText);
        entry->second.setText(QFontMetrics(font).elidedText(text, elision, width));
        entry->second.prepare({}, font);
    }
    return entry->second;
}

}  // namespace foe
