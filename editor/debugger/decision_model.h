#pragma once

#include <map>
#include <set>

#include <QAbstractTableModel>

#include "document/job.h"
#include "log/log_source.h"

namespace foe {

/// A log's decisions, or those that a filter lets through. It reads only the rows that are shown.
class DecisionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, Who, What };

    using QAbstractTableModel::QAbstractTableModel;

    void setLog(LogPtr log);
    /// Its rows come a little later, with `filled`.
    void setFilter(const DecisionFilter& filter, bool onlyBookmarks);
    /// Takes in what the log has gained.
    void grow();

    const std::set<std::uint64_t>& bookmarks() const { return bookmarks_; }
    void setBookmarks(std::set<std::uint64_t> bookmarks);

    std::uint64_t numberAt(int row) const;
    /// -1 if the filter hides it.
    int rowOf(std::uint64_t number) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// Rows have been added.
    void filled();

private:
    bool isFiltered() const { return filter_ != DecisionFilter() || onlyBookmarks_; }
    void restart();
    void append(const std::vector<std::uint64_t>& numbers, std::uint64_t upTo);
    const LogRow* rowFor(std::uint64_t number) const;

    LogPtr log_;
    DecisionFilter filter_;
    bool onlyBookmarks_ = false;
    std::set<std::uint64_t> bookmarks_;
    /// How many of the log's decisions it has looked at, and those that the filter let through.
    std::uint64_t seen_ = 0;
    std::vector<std::uint64_t> numbers_;
    bool isSearching_ = false;
    Job search_;
    mutable std::map<std::uint64_t, LogRow> cache_;
};

}  // namespace foe
