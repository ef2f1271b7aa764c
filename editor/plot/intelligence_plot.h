#pragma once

#include <QWidget>

#include "assets/scalar.h"

class QCPGraph;
class QCPItemText;
class QCustomPlot;

namespace foe {

/// What every plot over intelligence has: the theme, the axis, and a marker at the previewed value.
class IntelligencePlot : public QWidget {
public:
    explicit IntelligencePlot(const char* name);

    void setIntelligence(double intelligence);

    /// The value of a named line at an intelligence, read back from the graph; nothing if there is
    /// no such line.
    std::optional<double> plotted(const std::string& name, double intelligence) const;
    /// Where a point lies in the widget.
    QPointF pixelOf(Scalar::Key point) const;
    /// Where each text lies in the widget, without its padding.
    std::vector<QRectF> textBoxes() const;

protected:
    /// Adds the graphs and items to an empty plot, and sets the range of its values.
    virtual void draw() = 0;
    void redraw();

    /// Labels its values as percentages, so many apart.
    void showPercentages(int step);
    QCustomPlot& plot() const { return *plot_; }
    double intelligence() const { return intelligence_; }
    Scalar::Key pointAt(QPointF pixel) const;
    QCPGraph* addLine(const Scalar& scalar, const QPen& pen, const std::string& name = {});
    QCPItemText* addText(const QString& text, const QColor& colour, Scalar::Key at,
                         Qt::Alignment alignment);

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QCustomPlot* plot_;
    double intelligence_ = 0.5;
};

}  // namespace foe
