#include "look/either_list.h"

#include <QHeaderView>

#include "look/widgets.h"

namespace foe {

EitherList::EitherList(const char* name, const QStringList& titles) {
    setObjectName(name);
    setHeaderLabels(titles);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionBehavior(SelectItems);
    ensurePolished();
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    const auto take = [this](QTreeWidgetItem* row, int column) {
        if (column == 1 || column == 2) choose(row, column == 1);
    };
    connect(this, &QTreeWidget::itemClicked, this, take);
    // The space bar ticks without a click.
    connect(this, &QTreeWidget::itemChanged, this, take);
}

void EitherList::offer(QTreeWidgetItem* row, std::optional<bool> isFirst,
                       std::function<void(bool)> chosen) {
    {
        const QSignalBlocker blocker(this);
        for (int column = 0; column < 3; ++column)
            row->setToolTip(column, tipOf(row->text(column)));
    }
    mark(row, isFirst);
    listeners_[row] = std::move(chosen);
}

void EitherList::mark(QTreeWidgetItem* row, std::optional<bool> isFirst) {
    const QSignalBlocker blocker(this);
    row->setCheckState(1, isFirst == true ? Qt::Checked : Qt::Unchecked);
    row->setCheckState(2, isFirst == false ? Qt::Checked : Qt::Unchecked);
}

void EitherList::choose(QTreeWidgetItem* row, bool isFirst) {
    const auto listener = listeners_.find(row);
    if (listener == listeners_.end()) return;
    mark(row, isFirst);
    listener->second(isFirst);
}

void EitherList::removeAll() {
    listeners_.clear();
    clear();
}

}  // namespace foe
