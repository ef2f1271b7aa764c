#pragma once

#include <QStyledItemDelegate>

class QTreeWidgetItem;

namespace foe {

/// Paints a column's cells as bars of shares from 0 to 1: a fight's own, over its rival's if it has
/// one.
class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static void setBars(QTreeWidgetItem& item, int column, double own, std::optional<double> rival);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

/// Paints cells as the tiles of a heat map: the stronger the colour, the greater the share.
class HeatDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static void setHeat(QTreeWidgetItem& item, int column, double share);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

}  // namespace foe
