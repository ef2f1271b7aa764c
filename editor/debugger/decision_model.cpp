#include "debugger/decision_model.h"

#include "io/failure.h"
#include "log/narration.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {

void DecisionModel::setLog(LogPtr log) {
    log_ = std::move(log);
    restart();
}

void DecisionModel::setFilter(const DecisionFilter& filter, bool onlyBookmarks) {
    filter_ = filter;
    onlyBookmarks_ = onlyBookmarks;
    restart();
}

void DecisionModel::restart() {
    beginResetModel();
    search_.abandon();
    isSearching_ = false;
    seen_ = 0;
    numbers_.clear();
    endResetModel();
    grow();
}

void DecisionModel::grow() {
    // A result that came late may have changed a row.
    cache_.clear();
    const std::uint64_t count = log_ ? std::min<std::uint64_t>(log_->decisionCount(), INT_MAX) : 0;
    if (isSearching_ || count <= seen_) return;
    if (!isFiltered()) {
        beginInsertRows({}, static_cast<int>(seen_), static_cast<int>(count - 1));
        seen_ = count;
        endInsertRows();
        emit filled();
        return;
    }
    isSearching_ = true;
    search_.start(
        [this, log = log_, filter = filter_, first = seen_ + 1, count](
            const std::stop_token& stop, const Job::Deliver& deliver) {
            deliver([this, count, found = log->find(filter, first, count, stop)] {
                append(found, count);
            });
        },
        [this, count](const Problems& /*shown when a decision is opened*/) { append({}, count); });
}

void DecisionModel::append(const std::vector<std::uint64_t>& numbers, std::uint64_t upTo) {
    std::vector<std::uint64_t> shown;
    std::ranges::copy_if(numbers, std::back_inserter(shown), [this](std::uint64_t number) {
        return !onlyBookmarks_ || bookmarks_.contains(number);
    });
    isSearching_ = false;
    seen_ = upTo;
    if (!shown.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(shown.size()) - 1);
        numbers_.insert(numbers_.end(), shown.begin(), shown.end());
        endInsertRows();
    }
    emit filled();
    grow();
}

void DecisionModel::setBookmarks(std::set<std::uint64_t> bookmarks) {
    bookmarks_ = std::move(bookmarks);
    if (onlyBookmarks_) {
        restart();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0, Number), index(rowCount() - 1, Number));
    }
}

std::uint64_t DecisionModel::numberAt(int row) const {
    return isFiltered() ? numbers_[static_cast<std::size_t>(row)]
                        : static_cast<std::uint64_t>(row) + 1;
}

int DecisionModel::rowOf(std::uint64_t number) const {
    if (!isFiltered()) return number <= seen_ ? static_cast<int>(number) - 1 : -1;
    const auto found = std::ranges::lower_bound(numbers_, number);
    return found != numbers_.end() && *found == number ? static_cast<int>(found - numbers_.begin())
                                                       : -1;
}

int DecisionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(isFiltered() ? numbers_.size() : seen_);
}

int DecisionModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : What + 1;
}

const LogRow* DecisionModel::rowFor(std::uint64_t number) const {
    constexpr std::uint64_t kPage = 64;
    constexpr std::size_t kMostKept = 8192;
    if (!cache_.contains(number)) {
        if (cache_.size() > kMostKept) cache_.clear();
        try {
            const std::uint64_t first = number - number % kPage;
            for (LogRow& row : log_->rows(first, first + kPage - 1))
                cache_[row.number] = std::move(row);
        } catch (const Failure&) {
            return nullptr;
        }
    }
    const auto found = cache_.find(number);
    return found != cache_.end() ? &found->second : nullptr;
}

QVariant DecisionModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() ||
        (role != Qt::DisplayRole && role != Qt::ForegroundRole && role != Qt::ToolTipRole))
        return {};
    const std::uint64_t number = numberAt(index.row());
    if (index.column() == Number) {
        const bool isMarked = bookmarks_.contains(number);
        if (role == Qt::ForegroundRole) return isMarked ? theme().warning : theme().muted;
        return role == Qt::DisplayRole ? QVariant(QString::number(number) + (isMarked ? "★" : ""))
                                       : QVariant();
    }
    const LogRow* row = rowFor(number);
    if (row == nullptr) return role == Qt::DisplayRole ? QVariant("damaged") : QVariant();
    if (role == Qt::ToolTipRole)
        return tipOf(QString("Battle %1, round %2, ").arg(row->battle).arg(row->turn) +
                     qt(row->unit + ": " + choiceText(*row)));
    if (index.column() == Who) {
        if (role == Qt::DisplayRole) return qt(row->unit);
        return row->side == kPartySide ? theme().party : theme().enemy;
    }
    return role == Qt::DisplayRole ? QVariant((row->isBest ? "" : "▴ ") + qt(choiceText(*row)))
                                   : QVariant(theme().text);
}

}  // namespace foe
