#include "simulate/run_list.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

#include "document/document.h"
#include "io/failure.h"

namespace foe {

RunList::RunList(Document& document)
    : Card("Earlier runs"),
      document_(document),
      table_(makeTable("runList")),
      remove_(makeButton("Remove…", "removeRun", ButtonRole::Link)) {
    header()->addWidget(remove_);
    table_->setColumnCount(2);
    table_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    body()->setSpacing(2);
    body()->addWidget(table_);
    connect(table_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        remove_->setEnabled(item != nullptr);
        if (item != nullptr) emit chosen(item->data(0, Qt::UserRole).toULongLong());
    });
    connect(remove_, &QPushButton::clicked, this, &RunList::removeMarked);
}

void RunList::refresh(std::uint64_t marked) {
    runs_.clear();
    try {
        runs_ = RunStore(document_.project().folder().path()).list();
    } catch (const Failure& failure) {
        emit failed(failure.problems());
    }
    const QSignalBlocker blocker(table_);
    table_->clear();
    for (const KeptRun& run : runs_) {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(run.time);
        const bool isToday = time.date() == QDate::currentDate();
        const QString what = qt(run.title) + (run.note.empty() ? "" : " · " + qt(run.note));
        auto* item = new QTreeWidgetItem(
            table_,
            {QString("%1   %2").arg(run.number).arg(time.toString(isToday ? "HH:mm" : "MMM d")),
             what});
        item->setData(0, Qt::UserRole, qulonglong{run.number});
        item->setToolTip(1, tipOf(what + ": " + qt(run.summary)));
        if (run.number == marked) table_->setCurrentItem(item);
    }
    remove_->setEnabled(table_->currentItem() != nullptr);
    setVisible(!runs_.empty());
    emit changed();
}

void RunList::removeMarked() {
    const std::uint64_t number = table_->currentItem()->data(0, Qt::UserRole).toULongLong();
    QMessageBox* question =
        makeQuestion(this, QString("Remove run %1? That cannot be undone.").arg(number));
    connect(addAnswer(question, "Remove", "confirmRemoval"), &QPushButton::clicked, this,
            [this, number] {
                try {
                    RunStore(document_.project().folder().path()).remove(number);
                } catch (const Failure& failure) {
                    emit failed(failure.problems());
                }
                refresh(0);
            });
    question->addButton(QMessageBox::Cancel);
    question->open();
}

}  // namespace foe
