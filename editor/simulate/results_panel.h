#pragma once

#include <array>

#include <QWidget>

#include "simulate/run.h"

class QLabel;
class QPushButton;
class QTreeWidget;
class QVBoxLayout;

namespace foe {

class Card;
class NumberBox;

/// The figures of one run, beside the win rates of all runs so far.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    ResultsPanel();

    /// Shows the run at `shown` in detail. There must be at least one.
    void setRuns(const std::vector<Run>& runs, std::size_t shown);

signals:
    void runChosen(std::size_t index);
    /// Of the run that is shown, counted from 1.
    void battleChosen(std::uint64_t battle);

private:
    struct Figure {
        QLabel* caption;
        QLabel* value;
        QLabel* note;
    };

    Card* makeFigure(Figure& figure, const char* name);
    Card* makeBattlesCard();
    void showFigures(const Run& run);
    void showHistory(const std::vector<Run>& runs, std::size_t shown);
    void showPhases(const Run& run);
    void showFindings(const Run& run);

    std::array<Figure, 4> figures_{};
    Card* historyCard_;
    QTreeWidget* history_;
    QTreeWidget* behaviour_;
    QTreeWidget* abilities_;
    QTreeWidget* phases_;
    Card* phasesCard_ = nullptr;
    QVBoxLayout* findings_;
    /// By `Winner`.
    std::array<QPushButton*, 3> endings_{};
    std::array<std::uint64_t, 3> firstEnding_{};
    NumberBox* battle_ = nullptr;
};

}  // namespace foe
