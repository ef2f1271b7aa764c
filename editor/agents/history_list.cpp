#include "agents/history_list.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include "look/theme.h"

namespace foe {

HistoryList::HistoryList()
    : Card("History"),
      list_(makeTable("history")),
      onlyWatched_(makeToggle("This agent", "historyOfAgent", "Only the agent that is chosen.")),
      onlyStates_(makeToggle("States", "historyOfStates", "Only changes of state.")) {
    list_->setColumnCount(3);
    list_->setColumnWidth(0, 64);
    list_->setColumnWidth(1, 110);
    list_->header()->setStretchLastSection(true);
    list_->setMinimumHeight(40);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    body()->addWidget(list_, 1);
    for (QPushButton* toggle : {onlyWatched_, onlyStates_}) {
        header()->addWidget(toggle);
        connect(toggle, &QPushButton::toggled, this, &HistoryList::filter);
    }
    connect(list_, &QTreeWidget::clicked, this, [this](const QModelIndex& index) {
        const Happening row = rows_[index.row()];
        emit chosen(row.tick, row.unit);
    });
}

void HistoryList::clear() {
    removeRows(list_);
    rows_.clear();
    past_ = -1;
}

bool HistoryList::passes(const Happening& happening) const {
    return (!onlyWatched_->isChecked() || happening.unit == watched_) &&
           (!onlyStates_->isChecked() || happening.kind == EventKind::ChangedState);
}

void HistoryList::add(const Happening& happening) {
    rows_.push_back(happening);
    auto* item = new QTreeWidgetItem(
        list_, {qt(clockText(happening.tick)), qt(happening.name), qt(happening.text)});
    item->setToolTip(2, tipOf(qt(happening.text)));
    item->setHidden(!passes(happening));
    past_ = -1;
    if (std::ssize(rows_) <= kMostRows) return;
    rows_.pop_front();
    delete list_->topLevelItem(0);
}

void HistoryList::setNow(Tick now) {
    const auto past = static_cast<int>(std::ranges::upper_bound(rows_, now, {}, &Happening::tick) -
                                       rows_.begin());
    if (std::exchange(past_, past) == past) return;
    QTreeWidgetItem* last = nullptr;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const bool isOfState = rows_[row].kind == EventKind::ChangedState;
        for (int column = 0; column < 3; ++column)
            item->setForeground(column, row >= past               ? theme().faint
                                        : isOfState && column > 0 ? theme().text
                                                                  : theme().muted);
        if (row < past && !item->isHidden()) last = item;
    }
    if (last != nullptr) list_->scrollToItem(last);
}

void HistoryList::setWatched(UnitId unit) {
    if (std::exchange(watched_, unit) != unit) filter();
}

void HistoryList::filter() {
    for (int row = 0; row < list_->topLevelItemCount(); ++row)
        list_->topLevelItem(row)->setHidden(!passes(rows_[row]));
}

}  // namespace foe
