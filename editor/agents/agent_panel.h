#pragma once

#include "log/reel.h"
#include "look/widgets.h"

namespace foe {

class TreeDiagram;

/// The agents of a world at one instant, and for the one that is watched, its tree and what it
/// knows.
class AgentPanel : public Card {
    Q_OBJECT

public:
    AgentPanel();

    /// Unless one that is there is watched, it takes the first that has a tree.
    void showInstant(const Instant& instant);
    UnitId watched() const { return watched_; }
    void watch(UnitId unit);

signals:
    void watchChanged();

private:
    void showList(const Instant& instant);
    void showWatched(const Instant& instant);

    QTreeWidget* list_;
    QLabel* title_;
    QLabel* facts_;
    TreeDiagram* diagram_;
    std::vector<UnitId> listed_;
    UnitId watched_ = kNobody;
    /// What the diagram shows.
    PackPtr pack_;
    Index tree_ = kNoIndex;
};

}  // namespace foe
