#include "debugger/decision_list.h"

#include <QBoxLayout>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTableView>

#include "debugger/decision_model.h"
#include "log/narration.h"
#include "look/picker.h"
#include "look/plain_cells.h"

namespace foe {
namespace {

/// Another log under the same name has bookmarks of its own.
QString keyOfFile(const QString& file) {
    const QFileInfo info(file);
    const QString identity =
        info.canonicalFilePath() + QString::number(info.lastModified().toMSecsSinceEpoch());
    return "bookmarks/" +
           QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
}

}  // namespace

DecisionList::DecisionList()
    : Card("Decisions"),
      model_(new DecisionModel(this)),
      filter_(new QLineEdit),
      kind_(new Picker("decisionKind")),
      table_(new QTableView),
      counts_(makeLabel({}, TextRole::Muted)) {
    constexpr int kRowHeight = 23;
    setMinimumWidth(296);
    setMaximumWidth(420);
    body()->setContentsMargins(12, 8, 6, 6);
    body()->setSpacing(6);
    // The first five are in the order of `DecisionFilter::Kind`.
    kind_->offer({{"all", "All"},
                  {"slips", "▴ Not the best"},
                  {"overruled", "Forced or by policy"},
                  {"refused", "Refused"},
                  {"phases", "Phases and beats"},
                  {"bookmarks", "★ Bookmarks"}});
    header()->addWidget(kind_);
    filter_->setObjectName("decisionFilter");
    filter_->setPlaceholderText("Filter by name, or go to a number");
    filter_->setClearButtonEnabled(true);
    table_->setObjectName("decisionList");
    table_->setModel(model_);
    table_->setItemDelegate(new PlainCells(table_, 5));
    table_->setShowGrid(false);
    drawTextPlainly(table_);
    table_->setWordWrap(false);
    // Names that differ do so at their ends.
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setTabKeyNavigation(false);
    table_->setSelectionBehavior(QTableView::SelectRows);
    table_->setSelectionMode(QTableView::SingleSelection);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(kRowHeight);
    table_->verticalHeader()->setDefaultSectionSize(kRowHeight);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setColumnWidth(DecisionModel::Who, 102);
    counts_->setObjectName("decisionCounts");
    counts_->setProperty("small", true);
    counts_->setMinimumWidth(1);
    body()->addWidget(filter_);
    body()->addWidget(table_, 1);
    body()->addWidget(counts_);
    setFocusProxy(table_);

    connect(filter_, &QLineEdit::textChanged, this, &DecisionList::applyFilter);
    connect(filter_, &QLineEdit::returnPressed, this, [this] {
        const std::uint64_t number = filter_->text().trimmed().toULongLong();
        if (number >= 1 && log_->decisionCount() > 0)
            emit chosen(std::min(number, log_->decisionCount()));
    });
    connect(kind_, &Picker::activated, this, &DecisionList::applyFilter);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && !isSettling_) emit chosen(model_->numberAt(index.row()));
            });
    connect(model_, &DecisionModel::filled, this, [this] {
        if (!table_->currentIndex().isValid()) setCurrent(current_);
        showCounts();
        emit filled();
    });
}

void DecisionList::setLog(const LogPtr& log, const QString& file) {
    log_ = log;
    current_ = 0;
    settingsKey_ = file.isEmpty() ? "" : keyOfFile(file);
    std::set<std::uint64_t> bookmarks;
    for (const QString& number :
         file.isEmpty() ? QStringList() : QSettings().value(settingsKey_).toStringList())
        bookmarks.insert(number.toULongLong());
    model_->setLog(nullptr);
    model_->setBookmarks(std::move(bookmarks));
    kind_->choose("all");
    filter_->clear();
    applyFilter();
    model_->setLog(log);
    showCounts();
}

void DecisionList::keepBookmarksFor(const QString& file) {
    if (!file.isEmpty()) settingsKey_ = keyOfFile(file);
    QStringList numbers;
    for (const std::uint64_t number : model_->bookmarks()) numbers << QString::number(number);
    if (!settingsKey_.isEmpty()) QSettings().setValue(settingsKey_, numbers);
}

void DecisionList::grow() {
    model_->grow();
    showCounts();
    table_->viewport()->update();
}

void DecisionList::applyFilter() {
    const bool onlyBookmarks = kind_->key() == "bookmarks";
    const QString text = filter_->text().trimmed();
    const bool isNumber = text.toULongLong() > 0;
    model_->setFilter({static_cast<DecisionFilter::Kind>(onlyBookmarks ? 0 : kind_->currentIndex()),
                       isNumber ? "" : text.toStdString()},
                      onlyBookmarks);
}

void DecisionList::showCounts() {
    if (!log_) return;
    const std::uint64_t all = log_->decisionCount();
    const auto listed = static_cast<std::uint64_t>(model_->rowCount());
    const std::uint64_t dropped = log_->facts().dropped;
    const QLocale english(QLocale::English);
    counts_->setText(
        (listed != all ? english.toString(static_cast<qulonglong>(listed)) + " of " : "") +
        qt(counted(all, "decision")) + ", " +
        (dropped == 0 ? "none" : english.toString(static_cast<qulonglong>(dropped))) + " dropped");
    setRole(counts_, dropped == 0 ? TextRole::Muted : TextRole::Warning);
    table_->setColumnWidth(DecisionModel::Number,
                           fontMetrics().horizontalAdvance(QString::number(all) + "★") + 12);
}

void DecisionList::setCurrent(std::uint64_t number) {
    const QScopedValueRollback settling(isSettling_, true);
    current_ = number;
    table_->setCurrentIndex(model_->index(model_->rowOf(number), 0));
}

std::uint64_t DecisionList::neighbour(int offset) const {
    const int row = model_->rowOf(current_) + offset;
    return row >= 0 && row < model_->rowCount() ? model_->numberAt(row) : 0;
}

std::uint64_t DecisionList::last() const {
    return model_->rowCount() > 0 ? model_->numberAt(model_->rowCount() - 1) : 0;
}

void DecisionList::toggleBookmark() {
    if (current_ == 0) return;
    std::set<std::uint64_t> bookmarks = model_->bookmarks();
    if (bookmarks.erase(current_) == 0) bookmarks.insert(current_);
    model_->setBookmarks(std::move(bookmarks));
    keepBookmarksFor({});
}

}  // namespace foe
