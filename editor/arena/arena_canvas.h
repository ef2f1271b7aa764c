#pragma once

#include "field/field_view.h"
#include "props/placement.h"

namespace foe {

/// A prop as the canvas draws it.
struct DrawnProp {
    std::vector<Slab> slabs;
    /// Null if it has none. It is the project's, so it lasts until the next edit.
    const CombatRole* role = nullptr;
    bool isOverridden = false;
    /// For the line under the canvas.
    QString text;
};

/// One of an arena's spawners, routes or links.
struct AgentMark {
    enum class Kind : std::uint8_t { Spawner, Route, Link };

    Kind kind = Kind::Spawner;
    std::size_t position = 0;

    bool operator==(const AgentMark&) const = default;
};

/// All that the arena editor draws over the tiles.
struct ArenaOverlay {
    std::vector<DrawnProp> props;
    std::vector<CombatArea> areas;
    std::array<std::vector<Tile>, 3> marks;
    std::vector<Spawner> spawners;
    std::vector<PatrolRoute> routes;
    std::vector<Link> links;
    std::optional<AgentMark> selectedMark;
    std::optional<std::size_t> selectedProp;
    std::optional<std::size_t> selectedArea;
    /// The selected area's.
    std::vector<Tile> clutter;

    /// What the gesture that is going on would do: tiles, a rectangle of them, or a prop.
    std::vector<Tile> stroke;
    std::optional<CombatArea> rectangle;
    std::optional<DrawnProp> ghost;
    /// Or the way that a spawner would face, or a link would go.
    std::optional<std::pair<Vec3, Vec3>> arrow;
};

/// A battlefield view that is drawn on with the left button, and panned with any other.
class ArenaCanvas : public FieldView {
    Q_OBJECT

public:
    ArenaCanvas();

    /// Call `update` after changing it.
    ArenaOverlay& overlay() { return overlay_; }
    QString describe(QPointF point) const override;

signals:
    /// In metres. `moved` comes with the button up, too.
    void pressed(const Vec3& point, Qt::KeyboardModifiers modifiers);
    void moved(const Vec3& point);
    void released();
    void left();
    /// In degrees.
    void turnRequested(double degrees);
    void removalRequested();
    void cancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF boxOf(const CombatArea& area) const;
    void paintProp(QPainter& painter, const DrawnProp& prop, bool isSelected) const;
    void paintAreas(QPainter& painter) const;
    void paintAgentMarks(QPainter& painter) const;

    ArenaOverlay overlay_;
};

}  // namespace foe
