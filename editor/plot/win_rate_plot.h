#pragma once

#include "balance/statistics.h"
#include "plot/intelligence_plot.h"

namespace foe {

/// A win rate over intelligence with its 95% band, and another to compare it with. Its lines are
/// named `rate` and `other`.
class WinRatePlot : public IntelligencePlot {
    Q_OBJECT

public:
    WinRatePlot();

    /// Each holds points spread evenly from intelligence 0 to 1, or none.
    void setRates(std::vector<Rate> rates, std::vector<Rate> other, const QString& otherLabel);

signals:
    /// It was clicked or dragged over.
    void intelligencePicked(double intelligence);

protected:
    void draw() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QCPGraph* addSeries(const std::vector<Rate>& rates, double Rate::* part, const QPen& pen,
                        const char* name);

    std::vector<Rate> rates_;
    std::vector<Rate> other_;
    QString otherLabel_;
};

}  // namespace foe
