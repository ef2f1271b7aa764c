#include "look/flow_layout.h"

namespace foe {

FlowLayout::FlowLayout(QWidget* owner, int gap) : QLayout(owner) {
    setContentsMargins(0, 0, 0, 0);
    setSpacing(gap);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[static_cast<std::size_t>(index)] : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    QLayoutItem* item = itemAt(index);
    std::erase(items_, item);
    return item;
}

int FlowLayout::lineHeight() const {
    int tallest = 0;
    for (const QLayoutItem* item : items_) tallest = std::max(tallest, item->sizeHint().height());
    return tallest;
}

std::vector<QRect> FlowLayout::placesWithin(int width) const {
    const int line = lineHeight();
    std::vector<QRect> places;
    QPoint at;
    for (const QLayoutItem* item : items_) {
        const int wanted = std::min(item->sizeHint().width(), width);
        if (at.x() > 0 && at.x() + wanted > width) at = {0, at.y() + line + spacing() - 1};
        places.emplace_back(at, QSize(wanted, line));
        at.rx() += wanted + spacing();
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const {
    return items_.empty() ? 0 : placesWithin(width).back().bottom() + 1;
}

void FlowLayout::setGeometry(const QRect& box) {
    QLayout::setGeometry(box);
    const std::vector<QRect> places = placesWithin(box.width());
    for (std::size_t i = 0; i < items_.size(); ++i)
        items_[i]->setGeometry(places[i].translated(box.topLeft()));
}

}  // namespace foe
