#include "arena/agent_tool.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QtMath>

#include "document/document.h"
#include "forms/asset_form.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "sandbox/sandbox.h"

namespace foe {
namespace {

constexpr std::array kAgentHelp{
    "Click to place an agent, and drag the way that it faces. Click one to edit it.",
    "Click the points of a route in order. A second click takes one off. An agent's Route field "
    "gives it the route.",
    "Drag from where a jump starts to where it lands. Click an end to edit it.",
    "Drag from the foot of a ladder to its top. Click an end to edit it."};

template <class Entry>
std::string freePartId(const std::vector<Entry>& parts, const std::string& stem) {
    std::string id = stem;
    for (int number = 2; std::ranges::count(parts, id, &Entry::id) > 0; ++number)
        id = stem + "_" + std::to_string(number);
    return id;
}

template <class Entry, class Fits>
std::optional<AgentMark> markAmong(AgentMark::Kind kind, const std::vector<Entry>& entries,
                                   Fits fits) {
    const auto found = std::ranges::find_if(entries, fits);
    if (found == entries.end()) return std::nullopt;
    return AgentMark{kind, static_cast<std::size_t>(found - entries.begin())};
}

}  // namespace

AgentTool::AgentTool(Document& document, ArenaEditor& editor)
    : document_(document),
      editor_(editor),
      modes_(new QButtonGroup(this)),
      help_(makeParagraph(kAgentHelp[0])),
      archetype_(new Picker("spawnerArchetype")),
      done_(makeButton("Done", "finishMark")),
      remove_(makeButton("Remove", "removeMark")) {
    QHBoxLayout* toggles = makeRow(nullptr, 4);
    for (const auto& [text, name] : {std::pair{"Agents", "markSpawners"},
                                     {"Routes", "markRoutes"},
                                     {"Jumps", "markJumps"},
                                     {"Ladders", "markLadders"}}) {
        QPushButton* toggle = makeToggle(text, name);
        modes_->addButton(toggle, toggles->count());
        toggles->addWidget(toggle);
    }
    modes_->button(0)->setChecked(true);
    archetype_->setAccessibleName("The archetype to place");
    auto* page = new QWidget;
    form_ = makeColumn(page);
    QPushButton* play = makeButton("Try in the sandbox", "playArena");
    QHBoxLayout* buttons = makeRow(nullptr, 4);
    for (QPushButton* button : {done_, remove_, play}) buttons->addWidget(button);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(toggles);
    column->addWidget(help_);
    column->addWidget(archetype_);
    column->addWidget(makeScroller(page), 1);
    column->addLayout(buttons);

    connect(modes_, &QButtonGroup::idClicked, this, [this](int id) {
        help_->setText(kAgentHelp[id]);
        archetype_->setVisible(mode() == Mode::Spawners);
        select({});
    });
    connect(play, &QPushButton::clicked, this, &AgentTool::sandboxRequested);
    connect(done_, &QPushButton::clicked, this, [this] { select({}); });
    connect(remove_, &QPushButton::clicked, this, &AgentTool::removeSelected);
    ArenaCanvas* canvas = &editor.canvas();
    connect(canvas, &ArenaCanvas::pressed, this, &AgentTool::press);
    connect(canvas, &ArenaCanvas::moved, this, &AgentTool::move);
    connect(canvas, &ArenaCanvas::released, this, &AgentTool::release);
    connect(canvas, &ArenaCanvas::removalRequested, this, &AgentTool::removeSelected);
    connect(canvas, &ArenaCanvas::cancelled, this, [this] { select({}); });
    connect(&editor, &ArenaEditor::arenaShown, this, &AgentTool::follow);
    connect(&editor, &ArenaEditor::brushChanged, this, [this] {
        if (!isInUse() && selected_) select({});
    });
    select({});
}

AgentTool::Mode AgentTool::mode() const {
    return static_cast<Mode>(modes_->checkedId());
}

std::size_t AgentTool::countOf(AgentMark::Kind kind) const {
    const Arena& arena = editor_.arena();
    return std::array{arena.spawners.size(), arena.routes.size(),
                      arena.links.size()}[static_cast<std::size_t>(kind)];
}

void AgentTool::press(const Vec3& point) {
    const Terrain* terrain = editor_.canvas().scene().terrain();
    if (isInUse() && terrain != nullptr && terrain->contains(point))
        editor_.canvas().overlay().arrow = {terrain->centreOf(terrain->tileAt(point)), point};
}

void AgentTool::move(const Vec3& point) {
    std::optional<std::pair<Vec3, Vec3>>& arrow = editor_.canvas().overlay().arrow;
    if (!arrow) return;
    arrow->second = point;
    editor_.canvas().update();
}

void AgentTool::release() {
    const auto arrow = std::exchange(editor_.canvas().overlay().arrow, std::nullopt);
    if (!arrow) return;
    editor_.canvas().update();
    const Terrain& terrain = *editor_.canvas().scene().terrain();
    const Tile from = terrain.tileAt(arrow->first);
    const Tile to = terrain.nearestTile(arrow->second);
    if (mode() == Mode::Spawners)
        return finishSpawner(from, to == from ? Vec3{} : arrow->second - arrow->first);
    mode() == Mode::Routes ? finishRoutePoint(to) : finishLink(from, to);
}

void AgentTool::finishSpawner(Tile tile, const Vec3& toward) {
    constexpr double kDegreesAStep = 15;
    const double facing = turnedBy(
        0, std::round(qRadiansToDegrees(facingToward({}, toward)) / kDegreesAStep) * kDegreesAStep);
    const auto there = [&] {
        return markAmong(AgentMark::Kind::Spawner, editor_.arena().spawners,
                         [&](const Spawner& one) { return Tile{one.x, one.y} == tile; });
    };
    if (const std::optional<AgentMark> old = there(); !old) {
        editor_.edit("Place an agent", [&](Arena& arena) {
            const std::string type = archetype_->key();
            Spawner spawner{.archetype = type,
                            .side = usualSideOf(document_.project().assets(), type),
                            .x = tile.x,
                            .y = tile.y,
                            .facing = facing};
            spawner.id = freePartId(arena.spawners, type.empty() ? "player" : type);
            arena.spawners.push_back(spawner);
        });
    } else if (toward != Vec3{}) {
        editor_.edit("Turn an agent",
                     [&](Arena& arena) { arena.spawners[old->position].facing = facing; });
    }
    select(there());
}

void AgentTool::finishRoutePoint(Tile tile) {
    const auto through = [&] {
        return markAmong(
            AgentMark::Kind::Route, editor_.arena().routes,
            [&](const PatrolRoute& one) { return std::ranges::count(one.points, tile) > 0; });
    };
    if (selected_) {
        editor_.edit("Change a route", [&](Arena& arena) {
            std::vector<Tile>& points = arena.routes[selected_->position].points;
            if (std::erase(points, tile) == 0) points.push_back(tile);
        });
        return;
    }
    if (!through()) {
        editor_.edit("Add a route", [&](Arena& arena) {
            PatrolRoute route{.points = {tile}};
            route.id = freePartId(arena.routes, "route");
            arena.routes.push_back(route);
        });
    }
    select(through());
}

void AgentTool::finishLink(Tile from, Tile to) {
    const auto endingAt = [&](const auto& fits) {
        return markAmong(AgentMark::Kind::Link, editor_.arena().links, fits);
    };
    if (from == to)
        return select(
            endingAt([&](const Link& one) { return one.from == from || one.to == from; }));
    editor_.edit(mode() == Mode::Jumps ? "Add a jump" : "Add a ladder", [&](Arena& arena) {
        std::erase_if(arena.links,
                      [&](const Link& one) { return one.from == from && one.to == to; });
        arena.links.push_back(
            {mode() == Mode::Jumps ? LinkKind::Jump : LinkKind::Ladder, from, to});
    });
    select(endingAt([&](const Link& one) { return one.from == from && one.to == to; }));
}

void AgentTool::removeSelected() {
    if (!selected_) return;
    const AgentMark mark = *selected_;
    const auto at = static_cast<std::ptrdiff_t>(mark.position);
    editor_.edit("Remove from the arena", [&](Arena& arena) {
        if (mark.kind == AgentMark::Kind::Spawner)
            arena.spawners.erase(arena.spawners.begin() + at);
        if (mark.kind == AgentMark::Kind::Link) arena.links.erase(arena.links.begin() + at);
        if (mark.kind != AgentMark::Kind::Route) return;
        for (Spawner& spawner : arena.spawners) {
            if (spawner.route == arena.routes[mark.position].id) spawner.route.clear();
        }
        arena.routes.erase(arena.routes.begin() + at);
    });
}

void AgentTool::select(std::optional<AgentMark> mark) {
    selected_ = editor_.canvas().overlay().selectedMark = mark;
    editor_.canvas().overlay().arrow.reset();
    editor_.canvas().update();
    done_->setVisible(mark && mark->kind == AgentMark::Kind::Route);
    remove_->setVisible(mark.has_value());
    clearLayout(form_);
    if (!mark) return;
    arena_ = editor_.id();
    count_ = countOf(mark->kind);
    const std::array<FormPart, 3> parts{{{"spawners", {}, true},
                                         {"routes", {"name", "loops"}, true},
                                         {"links", {"kind", "both_ways", "seconds"}, true}}};
    FormPart part = parts[static_cast<std::size_t>(mark->kind)];
    part.path += "." + std::to_string(mark->position);
    auto* form = new AssetForm(document_, {AssetKind::Arena, arena_}, part);
    form->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    form_->addWidget(form);
    form->show();
}

void AgentTool::follow() {
    std::vector<Choice> choices = choicesIn(document_.project().assets(), Domain::Archetype);
    choices.push_back({"", "The player"});
    const bool isFirst = archetype_->count() <= 1;
    archetype_->offer(choices);
    if (isFirst) archetype_->choose(choices.front().key);
    editor_.canvas().overlay().selectedMark = selected_;
    if (selected_ && (arena_ != editor_.id() || count_ != countOf(selected_->kind))) select({});
}

}  // namespace foe
