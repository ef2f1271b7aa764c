#pragma once

#include <QWidget>

#include "balance/tuner.h"
#include "report/curves.h"

class QVBoxLayout;

namespace foe {

class NumberBox;
class TargetPlot;

/// The wanted win rate over intelligence: drawn on a plot, or typed beside it.
class TargetEditor : public QWidget {
    Q_OBJECT

public:
    explicit TargetEditor(std::vector<TuneTarget> targets);

    /// By rising intelligence; there is at least one, and no two share an intelligence.
    std::vector<TuneTarget> targets() const;
    /// What lies under them.
    void setMeasured(std::vector<ChartLine> lines);

signals:
    void changed();

private:
    void place(std::size_t position, TuneTarget target);
    void addInWidestGap();
    void makeRows();
    void display();

    std::vector<TuneTarget> targets_;
    TargetPlot* plot_;
    QVBoxLayout* rows_ = nullptr;
    std::vector<std::pair<NumberBox*, NumberBox*>> boxes_;
};

}  // namespace foe
