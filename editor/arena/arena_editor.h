#pragma once

#include <QObject>

#include "arena/arena_canvas.h"
#include "project/arena_edits.h"

namespace foe {

class Document;

enum class ArenaTool : std::uint8_t { Select, Paint, Height, Place, Marks, Area, Agents };

/// What a click on the canvas does.
struct ArenaBrush {
    ArenaTool tool = ArenaTool::Select;
    /// Empty is open ground.
    std::string role = "full_cover";
    int level = 1;
    TileMark mark = TileMark::Party;
    /// Its place does not count. With no model, there is nothing to place.
    PlacedProp prop;
    /// Whether props go to the nearest half tile.
    bool snaps = true;
    /// Whether to shade what cannot be seen from under the mouse, and what has cover from there.
    bool showsSight = false;
};

/// Shows an arena on a canvas, and turns each gesture there into one undo step.
class ArenaEditor : public QObject {
    Q_OBJECT

public:
    ArenaEditor(Document& document, ArenaCanvas& canvas);

    /// Shows an arena as it is now. Throws `Failure` if its tiles have errors.
    void show(const std::string& id);
    const std::string& id() const { return id_; }
    const Arena& arena() const;
    ArenaCanvas& canvas() const { return canvas_; }

    const ArenaBrush& brush() const { return brush_; }
    void changeBrush(const std::function<void(ArenaBrush&)>& change);

    /// At most one of the two.
    std::optional<std::size_t> selectedProp() const { return canvas_.overlay().selectedProp; }
    std::optional<std::size_t> selectedArea() const { return canvas_.overlay().selectedArea; }
    void select(std::optional<std::size_t> prop, std::optional<std::size_t> area);
    /// Of the selected area.
    const AreaCheck& check() const { return check_; }

    /// The selected prop, or else the one that is about to be placed.
    void turn(double degrees);
    void removeSelected();
    /// One undo step, of which the user hears if it dropped something or failed.
    void edit(const QString& title, const std::function<void(Arena&)>& change);

signals:
    void brushChanged();
    /// Also when what is selected has been edited.
    void selectionChanged();
    /// The arena has been edited, or is another.
    void arenaShown();

private:
    void press(const Vec3& point, Qt::KeyboardModifiers modifiers);
    void move(const Vec3& point);
    void release();
    void cancel();
    void finishStroke(const std::vector<Tile>& tiles);
    /// The prop that the gesture is moving or placing, as it would be now.
    std::optional<PlacedProp> propInHand() const;
    void showGesture();

    Document& document_;
    ArenaCanvas& canvas_;
    std::string id_;
    ArenaBrush brush_;
    AreaCheck check_;
    /// Of the assets as `show` last saw them.
    std::optional<PropFinder> find_;
    /// Where the button went down, while it is, and where the mouse is.
    std::optional<Vec3> start_;
    std::optional<Vec3> pointer_;
    bool isRectangle_ = false;
};

}  // namespace foe
