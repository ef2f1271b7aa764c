#pragma once

#include "log/log_source.h"
#include "look/widgets.h"

class QLineEdit;
class QTableView;

namespace foe {

class DecisionModel;
class Picker;

/// Every decision of a log, with a filter and bookmarks.
class DecisionList : public Card {
    Q_OBJECT

public:
    DecisionList();

    /// The bookmarks of a log with a file are kept in the user's settings, since that file may be
    /// read-only.
    void setLog(const LogPtr& log, const QString& file);
    /// The log has been saved there.
    void keepBookmarksFor(const QString& file);
    void grow();

    /// Shows which decision is open, without signalling.
    void setCurrent(std::uint64_t number);
    /// The one that is listed so far after the open one, or the last of all; 0 if there is none.
    std::uint64_t neighbour(int offset) const;
    std::uint64_t last() const;
    void toggleBookmark();

signals:
    void chosen(std::uint64_t number);
    void filled();

private:
    void applyFilter();
    void showCounts();

    LogPtr log_;
    QString settingsKey_;
    std::uint64_t current_ = 0;
    bool isSettling_ = false;
    DecisionModel* model_;
    QLineEdit* filter_;
    Picker* kind_;
    QTableView* table_;
    QLabel* counts_;
};

}  // namespace foe
