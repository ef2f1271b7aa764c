#pragma once

#include <set>

#include "field/field_view.h"

namespace foe {

/// A battlefield view of a world, which is clicked with the left button and panned with any other.
class WorldView : public FieldView {
    Q_OBJECT

public:
    WorldView();

    void showInstant(Instant instant);
    WorldLayers& layers() { return layers_; }
    /// A menu button that turns its layers on and off.
    QWidget* makeLayerButton();
    /// The way that the keys W, A, S and D point just now; zero if none is down.
    Vec3 steering() const;

signals:
    /// In metres. `unit` is the standing one there, if any.
    void clicked(const foe::Vec3& place, foe::UnitId unit, Qt::KeyboardModifiers modifiers);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    WorldLayers layers_;
    std::set<int> held_;
};

}  // namespace foe
