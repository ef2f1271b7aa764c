#pragma once

#include <deque>

#include "log/happening.h"
#include "look/widgets.h"

namespace foe {

/// What a world's agents have done and noticed, with each change of state and its cause.
class HistoryList : public Card {
    Q_OBJECT

public:
    HistoryList();

    void clear();
    /// At the end. It drops the oldest beyond a few hundred.
    void add(const Happening& happening);
    /// Dims those that are still to come, and brings the last of the others into sight.
    void setNow(Tick now);
    /// The agent that its filter is for.
    void setWatched(UnitId unit);

    static constexpr int kMostRows = 600;

signals:
    void chosen(foe::Tick tick, foe::UnitId unit);

private:
    void filter();
    bool passes(const Happening& happening) const;

    QTreeWidget* list_;
    QPushButton* onlyWatched_;
    QPushButton* onlyStates_;
    std::deque<Happening> rows_;
    UnitId watched_ = kNobody;
    /// How many rows are not dimmed; -1 if that is to be worked out anew.
    int past_ = -1;
};

}  // namespace foe
