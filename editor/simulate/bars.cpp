#include "simulate/bars.h"

#include <QPainter>
#include <QTreeWidgetItem>

#include "look/theme.h"

namespace foe {
namespace {

constexpr int kShareRole = Qt::UserRole + 10;
constexpr int kIntervalRole = Qt::UserRole + 11;

}  // namespace

void BarDelegate::setBar(QTreeWidgetItem& item, int column, double share) {
    item.setData(column, kShareRole, share);
}

void BarDelegate::setInterval(QTreeWidgetItem& item, int column, const Rate& rate) {
    setBar(item, column, rate.value);
    item.setData(column, kIntervalRole, QPointF(rate.low, rate.high));
}

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (!index.data(kShareRole).isValid()) return;
    const QRectF cell = QRectF(option.rect).adjusted(8, 0, -8, 0);
    const double middle = cell.center().y();
    const auto x = [&](double share) { return cell.left() + share * cell.width(); };
    const auto span = [&](double from, double to, double height, const QColor& colour) {
        painter->setBrush(colour);
        painter->drawRoundedRect(QRectF(x(from), middle - height / 2, x(to) - x(from), height), 2,
                                 2);
    };
    const double share = index.data(kShareRole).toDouble();

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    if (const QVariant interval = index.data(kIntervalRole); interval.isValid()) {
        span(0, 1, 2, theme().border);
        for (const double mark : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            painter->fillRect(QRectF(x(mark) - 0.5, middle - 4, 1, 8), theme().faint);
        }
        QColor band = theme().accent;
        band.setAlphaF(0.45F);
        span(interval.toPointF().x(), interval.toPointF().y(), 12, band);
        painter->setBrush(theme().accent);
        painter->drawEllipse(QPointF(x(share), middle), 3.5, 3.5);
    } else {
        span(0, share, 9, theme().accent);
    }
    painter->restore();
}

}  // namespace foe
