#include "arena/arena_workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>

#include "arena/tool_panel.h"
#include "assets/arena_fitting.h"
#include "assets/path.h"
#include "base/limits.h"
#include "browser/asset_actions.h"
#include "browser/kind_list.h"
#include "document/document.h"
#include "field/field_card.h"
#include "io/failure.h"
#include "log/narration.h"
#include "look/number_box.h"
#include "props/baking.h"

namespace foe {

ArenaWorkspace::ArenaWorkspace(Document& document, AssetActions& actions)
    : document_(document),
      canvas_(new ArenaCanvas),
      editor_(new ArenaEditor(document, *canvas_)),
      field_(new FieldCard("Arena", canvas_)),
      tools_(new ToolPanel(document, *editor_)),
      pages_(new QStackedLayout) {
    field_->setHint("The wheel zooms, and a drag with the right button pans.");
    field_->body()->insertLayout(1, makeTools());
    field_->body()->insertWidget(2, stale_ = makeStaleNotice());
    QPushButton* run = makeButton("Simulate", "simulateArena", ButtonRole::Primary);
    connect(run, &QPushButton::clicked, this,
            [this] { emit simulateRequested(editor_->id(), {}); });
    field_->header()->addWidget(run);

    auto* side = new QWidget;
    side->setFixedWidth(340);
    QVBoxLayout* column = makeColumn(side);
    column->addWidget(tools_, 1);
    column->addWidget(makeSizeCard());
    auto* editing = new QWidget;
    QHBoxLayout* parts = makeRow(editing);
    parts->addWidget(field_, 1);
    parts->addWidget(side);
    QHBoxLayout* row = makeRow(this);
    row->addWidget(makeArenaList(actions));
    row->addLayout(pages_, 1);
    pages_->addWidget(editing);

    for (const auto signal : {&Document::edited, &Document::selectionChanged})
        connect(&document, signal, this, &ArenaWorkspace::refresh);
    connect(tools_, &ToolPanel::sandboxRequested, this,
            [this] { emit sandboxRequested({AssetKind::Arena, editor_->id()}); });
    connect(tools_, &ToolPanel::scanRequested, this, &ArenaWorkspace::scanRequested);
    connect(tools_, &ToolPanel::simulateRequested, this, [this] {
        emit simulateRequested(editor_->id(), editor_->arena().areas[*editor_->selectedArea()].id);
    });
}

QWidget* ArenaWorkspace::makeArenaList(AssetActions& actions) {
    auto* list = new KindList(document_, AssetKind::Arena);
    list->setObjectName("arenaList");
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addActions({actions.rename(), actions.duplicate(), actions.remove()});
    QPushButton* add = makeButton("New arena…", "newArena");
    QPushButton* import = makeButton("Import a map or level…", "importArena");
    connect(add, &QPushButton::clicked, this,
            [&actions] { actions.askToCreate(AssetKind::Arena); });
    connect(import, &QPushButton::clicked, this, &ArenaWorkspace::importRequested);
    auto* card = new Card("Arenas");
    card->setFixedWidth(200);
    card->body()->addWidget(list, 1);
    card->body()->addWidget(add);
    card->body()->addWidget(import);
    return card;
}

QLayout* ArenaWorkspace::makeTools() {
    QHBoxLayout* row = makeRow(nullptr, 4);
    int next = 0;
    // In the order of `ArenaTool`.
    for (const auto& [text, name] : {std::pair{"Select", "toolSelect"},
                                     {"Paint", "toolPaint"},
                                     {"Height", "toolHeight"},
                                     {"Props", "toolPlace"},
                                     {"Starts", "toolMarks"},
                                     {"Combat area", "toolArea"},
                                     {"Agents", "toolAgents"}}) {
        const auto tool = static_cast<ArenaTool>(next++);
        QPushButton* button = makeToggle(text, name);
        button->setChecked(editor_->brush().tool == tool);
        connect(button, &QPushButton::clicked, this, [this, tool] {
            editor_->changeBrush([&](ArenaBrush& brush) { brush.tool = tool; });
        });
        connect(editor_, &ArenaEditor::brushChanged, button,
                [this, button, tool] { button->setChecked(editor_->brush().tool == tool); });
        row->addWidget(button);
        if (tool != ArenaTool::Agents) continue;
        connect(editor_, &ArenaEditor::arenaShown, button, [this, button] {
            button->setVisible(document_.project().assets().settings.modes.action ||
                               button->isChecked());
        });
    }
    row->addStretch();
    QPushButton* sight = makeToggle("Sight and cover", "showSight",
                                    "Darkens what cannot be seen from under the mouse, and shades "
                                    "the tiles that have cover from there.");
    connect(sight, &QPushButton::toggled, this, [this](bool isOn) {
        editor_->changeBrush([&](ArenaBrush& brush) { brush.showsSight = isOn; });
    });
    row->addWidget(sight);
    return row;
}

// It keeps its room while it is hidden, so that the ground does not shift under a click.
QWidget* ArenaWorkspace::makeStaleNotice() {
    QPushButton* button = makeButton("Bake", "bake", ButtonRole::Primary);
    connect(button, &QPushButton::clicked, this, [this] {
        editor_->edit("Bake the arena", [this](Arena& arena) { bake(document_.project(), arena); });
    });
    QLabel* text = makeLabel(
        "The bake is stale: props or their roles have changed, and fights still use the old tiles.",
        TextRole::Warning);
    text->setObjectName("staleBake");
    text->setMinimumWidth(1);
    auto* notice = new QWidget;
    QSizePolicy policy = notice->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    notice->setSizePolicy(policy);
    QHBoxLayout* row = makeRow(notice);
    row->addWidget(button);
    row->addWidget(text, 1);
    return notice;
}

QWidget* ArenaWorkspace::makeSizeCard() {
    sizes_ = {new NumberBox(1, limits::kArenaSide, true),
              new NumberBox(1, limits::kArenaSide, true), new NumberBox(0.1, 100, false)};
    auto* card = new Card;
    QHBoxLayout* row = makeRow(nullptr, 5);
    card->body()->addLayout(row);
    std::size_t next = 0;
    for (const auto& [name, after] :
         {std::pair{"columns", "×"}, {"rows", "tiles of"}, {"tileSize", "m"}}) {
        NumberBox* box = sizes_[next++];
        box->setObjectName(name);
        box->setAccessibleName(name);
        box->setKeyboardTracking(false);
        box->setFixedWidth(62);
        document_.watchInput(box);
        row->addWidget(box);
        row->addWidget(makeLabel(after, TextRole::Muted));
        connect(box, &NumberBox::valueChanged, this, [this] {
            editor_->edit("Resize the arena", [this](Arena& arena) {
                foe::resize(arena, static_cast<int>(sizes_[0]->value()),
                            static_cast<int>(sizes_[1]->value()));
                arena.tileSize = sizes_[2]->value();
                bake(document_.project(), arena);
            });
        });
    }
    row->addStretch();
    return card;
}

void ArenaWorkspace::showEvent(QShowEvent* /*event*/) {
    const std::optional<AssetKey>& key = document_.selection();
    const std::map<std::string, Arena>& arenas = document_.project().assets().arenas;
    if (!arenas.empty() && (!key || key->kind != AssetKind::Arena))
        document_.select(AssetKey{AssetKind::Arena, arenas.contains(editor_->id())
                                                        ? editor_->id()
                                                        : arenas.begin()->first});
    refresh();
}

void ArenaWorkspace::showAdvice(const QString& title, const QString& advice) {
    delete pages_->widget(1);
    pages_->setCurrentIndex(pages_->addWidget(makeEmptyState(title, advice)));
}

void ArenaWorkspace::refresh() {
    if (!isVisible()) return;
    const Project& project = document_.project();
    const std::optional<AssetKey> key = document_.selection();
    // An undo elsewhere takes the selection with it, and the forms here need it back.
    if (key && key->kind != AssetKind::Arena && project.assets().arenas.contains(editor_->id()))
        return document_.select(AssetKey{AssetKind::Arena, editor_->id()});
    if (!key || key->kind != AssetKind::Arena)
        return showAdvice("No arena is chosen",
                          "Pick one on the left, make a new one, or import a Tiled map or a level "
                          "that is exported as glTF.");
    try {
        editor_->show(key->id);
    } catch (const Failure& failure) {
        return showAdvice(
            "This arena cannot be drawn",
            qt(describe(failure.problems().front())) + "\nMend it under Author, or in its file.");
    }
    pages_->setCurrentIndex(0);
    const Arena& arena = editor_->arena();
    field_->setHeading(qt(displayName(project.assets(), *key)),
                       arena.props.empty() ? QString() : qt(counted(arena.props.size(), "prop")));
    stale_->setVisible(isBakeStale(project.assets(), arena));
    sizes_[0]->display(static_cast<double>(arena.tiles.front().size()));
    sizes_[1]->display(static_cast<double>(arena.tiles.size()));
    sizes_[2]->display(arena.tileSize);
    tools_->refresh();
}

void ArenaWorkspace::goToField(const std::string& path) {
    const std::vector<std::string> keys = splitPath(path);
    const double at =
        keys.size() > 1 && keys[0] == "props" ? parseNumber(keys[1]).value_or(-1) : -1;
    if (pages_->currentIndex() != 0 || at < 0 ||
        at >= static_cast<double>(editor_->arena().props.size()))
        return;
    editor_->changeBrush([](ArenaBrush& brush) { brush.tool = ArenaTool::Select; });
    editor_->select(static_cast<std::size_t>(at), {});
}

}  // namespace foe
