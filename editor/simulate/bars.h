#pragma once

#include <QStyledItemDelegate>

#include "balance/statistics.h"

class QTreeWidgetItem;

namespace foe {

/// Paints a column's cells as shares from 0 to 1: a plain bar, or a point within its interval.
class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static void setBar(QTreeWidgetItem& item, int column, double share);
    static void setInterval(QTreeWidgetItem& item, int column, const Rate& rate);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

}  // namespace foe
