#include "agents/world_view.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>

#include "field/field_painting.h"
#include "look/widgets.h"

namespace foe {

WorldView::WorldView() {
    setObjectName("worldView");
    setFocusPolicy(Qt::StrongFocus);
}

void WorldView::showInstant(Instant instant) {
    FieldScene next{
        .pack = instant.pack, .situation = situationAt(instant, {}), .tolls = instant.tolls};
    std::erase_if(next.tolls,
                  [&](const auto& toll) { return next.situation.find(toll.first) == nullptr; });
    next.instant = std::move(instant);
    next.layers = layers_;
    setScene(std::move(next));
}

QWidget* WorldView::makeLayerButton() {
    QPushButton* button = makeButton("Show", "worldLayers");
    auto* menu = new QMenu(button);
    for (const auto& [text, layer] : {std::pair{"Sight cones", &WorldLayers::sight},
                                      {"Hearing (dotted)", &WorldLayers::hearing},
                                      {"Leashes (dashed)", &WorldLayers::leashes},
                                      {"Paths and routes", &WorldLayers::paths},
                                      {"States", &WorldLayers::states}}) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, [this, member = layer](bool isOn) {
            layers_.*member = isOn;
            if (scene().instant) showInstant(*scene().instant);
        });
    }
    button->setMenu(menu);
    return button;
}

Vec3 WorldView::steering() const {
    const auto axis = [this](int less, int more) {
        return static_cast<double>(held_.count(more)) - static_cast<double>(held_.count(less));
    };
    return {axis(Qt::Key_A, Qt::Key_D), 0, axis(Qt::Key_W, Qt::Key_S)};
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    constexpr double kReach = 5;
    FieldView::mousePressEvent(event);
    const Vec3 place = lens().groundAt(event->position());
    if (event->button() != Qt::LeftButton || scene().terrain() == nullptr ||
        !scene().terrain()->contains(place))
        return;
    UnitId nearest = kNobody;
    double least = kReach;
    for (const Combatant& unit : scene().situation.units) {
        const double gap =
            flat::distance(unit.position, place) * lens().scale - radiusOf(unit, scene(), lens());
        if (!unit.standing() || gap > least) continue;
        least = gap;
        nearest = unit.id;
    }
    emit clicked(place, nearest, event->modifiers());
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) FieldView::mouseMoveEvent(event);
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void WorldView::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<int, 4> kSteering{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D};
    if (std::ranges::count(kSteering, event->key()) == 0) return FieldView::keyPressEvent(event);
    held_.insert(event->key());
}

void WorldView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) held_.erase(event->key());
}

void WorldView::focusOutEvent(QFocusEvent* /*event*/) {
    held_.clear();
}

}  // namespace foe
