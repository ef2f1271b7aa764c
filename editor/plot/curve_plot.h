#pragma once

#include "plot/intelligence_plot.h"
#include "project/profile_scalars.h"

namespace foe {

/// One scalar whose keys can be grabbed, among the profile's other weights, its base and its gates.
/// It only says what the user does; whoever owns the scalar changes it.
class CurvePlot : public IntelligencePlot {
    Q_OBJECT

public:
    struct Scene {
        ProfileScalar edited;
        std::size_t key = 0;
        std::vector<ProfileScalar> others;
        std::vector<ProfileGate> gates;
        bool isEditable = false;
    };

    CurvePlot();

    void setScene(Scene scene);
    /// Where a key's handle is. A constant's is in the middle.
    QPointF handleOf(std::size_t key) const;

signals:
    /// A drag or a run of key presses begins or ends.
    void gestureTurned();
    /// Escape was pressed in a drag.
    void dragCancelled();
    void keyChosen(std::size_t key);
    /// These two are about the chosen key.
    void keyMoved(foe::Scalar::Key place);
    void keyRemoved();
    void keyAdded(foe::Scalar::Key place);
    void otherPicked(const std::string& path);

protected:
    void draw() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitRange(bool isOtherScalar);
    /// Returns the lowest value of the axis, which goes below the curves' by the room that they
    /// take.
    double drawGates();
    void drawOthers();
    /// Writes a line's name above it, at the first place that is clear of the curve and of other
    /// names.
    void nameLine(const Scalar& line, const QString& name, const QColor& colour);
    /// How much of each axis some text takes.
    QSizeF sizeOf(const QString& text) const;
    void drawKeys(const QColor& colour);
    std::optional<std::size_t> keyAt(QPointF pixel) const;
    bool passesThrough(const Scalar& scalar, QPointF pixel) const;
    /// A point with round numbers, as fine as the plot can show.
    Scalar::Key snapped(Scalar::Key point) const;
    double valueStep() const;
    void endDrag();

    Scene scene_;
    double low_ = 0;
    double high_ = 1;
    /// Where the names are, in the units of the axes.
    std::vector<QRectF> names_;
    struct Drag {
        QPointF pressed;
        QPointF handle;
        bool hasMoved = false;
    };
    std::optional<Drag> drag_;
};

}  // namespace foe
