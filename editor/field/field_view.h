#pragma once

#include <QWidget>

#include "field/field_scene.h"

namespace foe {

/// A battlefield from above: an arena or two sides in rows, and whatever else a scene holds. The
/// wheel, + and - zoom; a drag or the arrow keys pan; a double click or 0 fits it all in.
class FieldView : public QWidget {
    Q_OBJECT

public:
    FieldView();

    /// The zoom and the pan stay, unless the ground is another.
    void setScene(FieldScene scene);
    const FieldScene& scene() const { return scene_; }
    const Lens& lens() const { return lens_; }

    /// About the middle of the view.
    void zoomBy(double factor);
    /// Shows the whole arena, or on a very large one, the part where the units are.
    void fit();

    /// What lies at a point, in a line: a unit, a position with its score, or a tile.
    virtual QString describe(QPointF point) const;

signals:
    /// `describe` of the point under the mouse; empty when it leaves.
    void hovered(const QString& description);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// In metres: all that there is to see, and the part of it that the units take up.
    QRectF wholeGround() const;
    QRectF aroundUnits(double margin) const;
    double scaleToFit(const QRectF& ground) const;
    void zoomAbout(QPointF point, double factor);
    void panBy(QPointF pixels);
    QString describeUnit(const Combatant& unit) const;

    FieldScene scene_;
    Lens lens_;
    /// Until someone zooms or pans, the view keeps fitting its scene.
    bool isFitted_ = true;
    QPointF dragged_;
};

}  // namespace foe
