#pragma once

#include <map>

#include <QWidget>

#include "assets/assets.h"
#include "base/problem.h"

namespace foe {

/// A state tree as boxes within boxes, which fill its width. States are given by their positions in
/// the tree's list. A click or the arrow keys choose one.
class TreeDiagram : public QWidget {
    Q_OBJECT

public:
    /// One that is brief shows only names, and cannot be chosen from.
    explicit TreeDiagram(bool isBrief);

    void setTree(const Assets& assets, const StateTree& tree);
    /// The innermost states that agents are in, each with their names.
    void setActive(std::map<Index, QString> active);
    const std::map<Index, QString>& active() const { return active_; }
    /// Those that have problems, each with the worst.
    void setTroubles(std::map<Index, Severity> troubles);
    void setChosen(Index state);
    /// Where a state's name is.
    QRect titleOf(Index state) const;

signals:
    /// `kNoIndex` for a click beside them all.
    void chosen(foe::Index state);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Line {
        QString text;
        /// For a transition, the state that it leads to.
        Index to = kNoIndex;
        bool isTask = false;
        QRect place;
    };
    struct Box {
        QString title;
        QString note;
        Index parent = kNoIndex;
        std::vector<Index> children;
        std::vector<Line> lines;
        QRect place;
    };

    void arrange();
    /// Each gives the Y below what it has placed.
    int placeRows(const std::vector<Index>& states, int left, int top, int width);
    int placeBox(Index state, int left, int top, int width);
    bool isActive(Index state) const;
    void paintBox(QPainter& painter, Index state) const;

    bool isBrief_;
    std::vector<Box> boxes_;
    std::vector<Index> top_;
    /// Outer states before those within them.
    std::vector<Index> order_;
    std::map<Index, QString> active_;
    std::map<Index, Severity> troubles_;
    Index chosen_ = kNoIndex;
};

}  // namespace foe
