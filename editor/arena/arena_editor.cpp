#include "arena/arena_editor.h"

#include "assets/arena_fitting.h"
#include "assets/model_index.h"
#include "document/document.h"
#include "io/failure.h"
#include "look/widgets.h"

namespace foe {
namespace {

/// In pixels: how near a click must be, and how far a drag must go.
constexpr double kReach = 4;

DrawnProp drawn(const Assets& assets, PropFinder& find, const PlacedProp& prop) {
    StandingProp standing = find(prop);
    if (standing.opening) standing.slabs.push_back(*standing.opening);
    const std::string role = standing.role != nullptr
                                 ? displayName(assets, {AssetKind::CombatRole, standing.roleId})
                                 : "no role";
    return {std::move(standing.slabs), standing.role, !prop.role.empty(),
            qt(modelName(prop.model)) + ": " + qt(role)};
}

}  // namespace

ArenaEditor::ArenaEditor(Document& document, ArenaCanvas& canvas)
    : QObject(&canvas), document_(document), canvas_(canvas) {
    connect(&canvas, &ArenaCanvas::pressed, this, &ArenaEditor::press);
    connect(&canvas, &ArenaCanvas::moved, this, &ArenaEditor::move);
    connect(&canvas, &ArenaCanvas::released, this, &ArenaEditor::release);
    connect(&canvas, &ArenaCanvas::cancelled, this, &ArenaEditor::cancel);
    connect(&canvas, &ArenaCanvas::turnRequested, this, &ArenaEditor::turn);
    connect(&canvas, &ArenaCanvas::removalRequested, this, &ArenaEditor::removeSelected);
    connect(&canvas, &ArenaCanvas::left, this, [this] {
        if (start_ || !canvas_.isVisible()) return;
        pointer_.reset();
        showGesture();
    });
}

const Arena& ArenaEditor::arena() const {
    static const Arena none;
    const auto found = document_.project().assets().arenas.find(id_);
    return found == document_.project().assets().arenas.end() ? none : found->second;
}

void ArenaEditor::show(const std::string& id) {
    const Assets& assets = document_.project().assets();
    // Should the arena have errors, nothing is left that refers to the assets as they were.
    const ArenaOverlay before = std::exchange(canvas_.overlay(), {});
    find_.emplace(assets);
    const PackPtr pack = groundPack(document_.project(), id);
    const bool isOther = std::exchange(id_, id) != id;
    canvas_.setScene({pack, {.mode = Mode::Grid, .arena = 0}});
    if (isOther) canvas_.fit();

    ArenaOverlay& overlay = canvas_.overlay();
    // When one has come or gone, a position may mean another.
    const auto kept = [&](std::optional<std::size_t> selected, std::size_t was, std::size_t now) {
        return isOther || was != now ? std::nullopt : selected;
    };
    const std::optional<std::size_t> prop =
        kept(before.selectedProp, before.props.size(), arena().props.size());
    const std::optional<std::size_t> area =
        kept(before.selectedArea, before.areas.size(), arena().areas.size());
    overlay = {.areas = arena().areas,
               .marks = {arena().partyStarts, arena().enemyStarts, arena().goal},
               .spawners = arena().spawners,
               .routes = arena().routes,
               .links = arena().links};
    for (const PlacedProp& placed : arena().props)
        overlay.props.push_back(drawn(assets, *find_, placed));
    start_.reset();
    if (isOther || !canvas_.underMouse()) pointer_.reset();
    select(prop, area);
    showGesture();
    emit arenaShown();
}

void ArenaEditor::changeBrush(const std::function<void(ArenaBrush&)>& change) {
    const ArenaTool before = brush_.tool;
    change(brush_);
    if (brush_.tool != before) select({}, {});
    showGesture();
    emit brushChanged();
}

void ArenaEditor::select(std::optional<std::size_t> prop, std::optional<std::size_t> area) {
    ArenaOverlay& overlay = canvas_.overlay();
    overlay.selectedProp = prop;
    overlay.selectedArea = area;
    overlay.clutter.clear();
    check_ = area ? checkArea(document_.project().assets(), arena(), *canvas_.scene().terrain(),
                              arena().areas[*area])
                  : AreaCheck();
    for (const Clutter& clutter : check_.clutter) overlay.clutter.push_back(clutter.tile);
    canvas_.update();
    emit selectionChanged();
}

void ArenaEditor::edit(const QString& title, const std::function<void(Arena&)>& change) {
    try {
        ArenaEdit made = editArena(document_.project(), id_, change);
        if (!made.changes.empty()) document_.change(title, std::move(made.changes));
        if (made.dropped.empty()) return;
        const QString others = made.dropped.size() > 1
                                   ? QString(" So were %1 more.").arg(made.dropped.size() - 1)
                                   : "";
        emit document_.noticed(qt(made.dropped[0]) + " does not fit, and was removed." + others);
    } catch (const Failure& failure) {
        showFailure(&canvas_, "The arena was not changed.", failure.problems());
    }
}

void ArenaEditor::turn(double degrees) {
    if (const std::optional<std::size_t> at = selectedProp()) {
        edit("Rotate a prop", [&](Arena& one) {
            one.props[*at].rotation = turnedBy(one.props[*at].rotation, degrees);
        });
    } else if (brush_.tool == ArenaTool::Place) {
        changeBrush(
            [&](ArenaBrush& one) { one.prop.rotation = turnedBy(one.prop.rotation, degrees); });
    }
}

void ArenaEditor::removeSelected() {
    const auto remove = [](auto& list, std::size_t at) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(at));
    };
    if (const auto at = selectedProp())
        edit("Remove a prop", [&](Arena& one) { remove(one.props, *at); });
    if (const auto at = selectedArea())
        edit("Remove a combat area", [&](Arena& one) { remove(one.areas, *at); });
}

void ArenaEditor::press(const Vec3& point, Qt::KeyboardModifiers modifiers) {
    const Terrain* terrain = canvas_.scene().terrain();
    if (terrain == nullptr || brush_.tool == ArenaTool::Agents) return;
    if (brush_.tool == ArenaTool::Select) {
        const std::vector<CombatArea>& areas = arena().areas;
        const std::optional<std::size_t> prop =
            propAt(document_.project().assets(), arena(), point, kReach / canvas_.lens().scale);
        const auto area = std::ranges::find_if(areas, [&](const CombatArea& one) {
            return !prop && terrain->contains(point) && one.contains(terrain->tileAt(point));
        });
        select(prop, area == areas.end() ? std::nullopt
                                         : std::optional<std::size_t>(area - areas.begin()));
    } else if (!terrain->contains(point)) {
        return;
    }
    start_ = pointer_ = point;
    isRectangle_ = brush_.tool == ArenaTool::Area || modifiers.testFlag(Qt::ShiftModifier);
    move(point);
}

void ArenaEditor::move(const Vec3& point) {
    const Terrain* terrain = canvas_.scene().terrain();
    if (terrain == nullptr) return;
    // So that R turns the prop in hand, which has just been picked from a list.
    if (brush_.tool == ArenaTool::Place) canvas_.setFocus();
    const Vec3 before = std::exchange(pointer_, point).value_or(point);
    if (start_ && brush_.tool != ArenaTool::Select && brush_.tool != ArenaTool::Place) {
        ArenaOverlay& overlay = canvas_.overlay();
        if (isRectangle_)
            overlay.rectangle =
                areaBetween(terrain->nearestTile(*start_), terrain->nearestTile(point));
        for (const Tile tile : lineOf(terrain->nearestTile(before), terrain->nearestTile(point))) {
            if (!isRectangle_ && std::ranges::count(overlay.stroke, tile) == 0)
                overlay.stroke.push_back(tile);
        }
    }
    showGesture();
}

std::optional<PlacedProp> ArenaEditor::propInHand() const {
    const Terrain* terrain = canvas_.scene().terrain();
    if (!pointer_ || terrain == nullptr || !terrain->contains(*pointer_)) return std::nullopt;
    const bool isPlacing = brush_.tool == ArenaTool::Place && !brush_.prop.model.empty();
    const bool isMoving = start_ && selectedProp() &&
                          flat::distance(*start_, *pointer_) * canvas_.lens().scale > kReach;
    if (!isPlacing && !isMoving) return std::nullopt;
    PlacedProp prop = isPlacing ? brush_.prop : arena().props[*selectedProp()];
    const Vec3 place = isPlacing ? *pointer_ : Vec3{prop.x, 0, prop.z} + *pointer_ - *start_;
    const double step = brush_.snaps ? terrain->tileSize() / 2 : 0.01;
    const auto snapped = [&](double metres) {
        return std::round(std::round(metres / step) * step * 1000) / 1000;
    };
    prop.x = snapped(place.x);
    prop.z = snapped(place.z);
    return prop;
}

void ArenaEditor::showGesture() {
    if (canvas_.scene().terrain() == nullptr) return;
    ArenaOverlay& overlay = canvas_.overlay();
    const std::optional<PlacedProp> prop = propInHand();
    overlay.ghost =
        prop ? std::optional(drawn(document_.project().assets(), *find_, *prop)) : std::nullopt;
    if (!start_) {
        overlay.stroke.clear();
        overlay.rectangle.reset();
    }
    FieldScene scene = canvas_.scene();
    scene.eye = brush_.showsSight ? pointer_ : std::nullopt;
    canvas_.setScene(std::move(scene));
}

void ArenaEditor::release() {
    if (!start_) return;
    const ArenaOverlay& overlay = canvas_.overlay();
    const std::optional<CombatArea> rectangle = overlay.rectangle;
    const std::vector<Tile> stroke = overlay.stroke;
    const std::optional<PlacedProp> prop = propInHand();
    const std::optional<std::size_t> moved = selectedProp();
    start_.reset();
    showGesture();
    if (prop) {
        edit((moved ? "Move " : "Place ") + qt(modelName(prop->model)),
             [&](Arena& one) { (moved ? one.props[*moved] : one.props.emplace_back()) = *prop; });
    } else if (brush_.tool != ArenaTool::Area) {
        finishStroke(rectangle ? tilesIn(*rectangle) : stroke);
    } else if (rectangle->width * rectangle->height > 1) {
        edit("Add a combat area",
             [&](Arena& one) { one.areas.emplace_back(*rectangle).id = freeAreaId(arena(), {}); });
        changeBrush([](ArenaBrush& one) { one.tool = ArenaTool::Select; });
        if (!arena().areas.empty()) select({}, arena().areas.size() - 1);
    }
}

void ArenaEditor::finishStroke(const std::vector<Tile>& tiles) {
    const Assets& assets = document_.project().assets();
    if (brush_.tool == ArenaTool::Paint)
        edit("Paint tiles", [&](Arena& one) { paintRole(assets, one, tiles, brush_.role); });
    if (brush_.tool == ArenaTool::Height)
        edit("Paint heights", [&](Arena& one) { paintLevel(one, tiles, brush_.level); });
    if (brush_.tool == ArenaTool::Marks)
        edit("Mark tiles", [&](Arena& one) { toggleMarks(one, tiles, brush_.mark); });
}

void ArenaEditor::cancel() {
    if (!std::exchange(start_, std::nullopt)) select({}, {});
    showGesture();
}

}  // namespace foe
