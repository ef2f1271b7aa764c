#include "simulate/bars.h"

#include <QPainter>
#include <QTreeWidgetItem>

#include "look/theme.h"
#include "plot/sweep_plot.h"

namespace foe {
namespace {

constexpr int kShareRole = Qt::UserRole + 10;
constexpr int kRivalShareRole = Qt::UserRole + 11;

}  // namespace

void BarDelegate::setBars(QTreeWidgetItem& item, int column, double own,
                          std::optional<double> rival) {
    item.setData(column, kShareRole, own);
    item.setData(column, kRivalShareRole, rival ? QVariant(*rival) : QVariant());
}

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (!index.data(kShareRole).isValid()) return;
    const QRectF cell = QRectF(option.rect).adjusted(6, 0, -6, 0);
    const auto bar = [&](int role, double top, double height, ChartLine::Role whose) {
        painter->fillRect(QRectF(cell.left(), cell.center().y() + top,
                                 index.data(role).toDouble() * cell.width(), height),
                          colourOf(whose));
    };
    if (!index.data(kRivalShareRole).isValid()) return bar(kShareRole, -4, 9, ChartLine::Role::Own);
    bar(kShareRole, -7, 7, ChartLine::Role::Own);
    bar(kRivalShareRole, 1, 7, ChartLine::Role::Rival);
}

void HeatDelegate::setHeat(QTreeWidgetItem& item, int column, double share) {
    item.setData(column, kShareRole, share);
}

void HeatDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    if (!index.data(kShareRole).isValid())
        return QStyledItemDelegate::paint(painter, option, index);
    const double share = index.data(kShareRole).toDouble();
    QColor heat(theme().dark ? 0x2f86c0 : 0x0072b2);
    heat.setAlphaF(static_cast<float>(0.08 + 0.92 * share));
    painter->fillRect(option.rect.adjusted(1, 1, -1, -1), heat);
    painter->setPen(share > 0.65 ? QColor(Qt::white) : theme().text);
    painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
}

}  // namespace foe
