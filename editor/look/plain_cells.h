#pragma once

#include <map>

#include <QStaticText>
#include <QStyledItemDelegate>

namespace foe {

/// Draws cells of one line of text, for tables that are filled anew many times a second. It keeps
/// each text laid out, where the style would lay it out several times at every drawing.
class PlainCells : public QStyledItemDelegate {
public:
    /// `padding` is the room at each side of a cell's text.
    PlainCells(QObject* parent, int padding) : QStyledItemDelegate(parent), padding_(padding) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const QStaticText& laidOut(const QString& text, const QFont& font, int width,
                               Qt::TextElideMode elision) const;

    int padding_;
    mutable std::map<std::tuple<QString, int, QFont>, QStaticText> texts_;
};

}  // namespace foe
