#include "agents/sandbox_tools.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>

#include "look/flow_layout.h"
#include "look/number_box.h"
#include "look/picker.h"

namespace foe {
namespace {

QWidget* helpOver(const QString& help, std::initializer_list<QWidget*> parts = {}) {
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page, 6);
    column->addWidget(makeParagraph(help));
    for (QWidget* part : parts) column->addWidget(part);
    column->addStretch();
    return page;
}

}  // namespace

SandboxTools::SandboxTools()
    : Card("Sandbox"),
      arena_(new Picker("sandboxArena")),
      archetype_(new Picker("sandboxArchetype")),
      tools_(new QButtonGroup(this)),
      pages_(new QStackedLayout),
      loudness_(new NumberBox(1, 1000, false)),
      shouts_(new QCheckBox("Shout it")),
      isSturdy_(new QCheckBox("Heal the player")) {
    setFixedWidth(214);
    arena_->setAccessibleName("Arena");
    archetype_->setAccessibleName("Archetype");
    auto* toggles = new QWidget;
    auto* flow = new FlowLayout(toggles, 4);
    // Both are in the order of `SandboxTool`.
    for (const auto& [text, name] : {std::pair{"Walk", "toolWalk"},
                                     {"Attack", "toolAttack"},
                                     {"Noise", "toolNoise"},
                                     {"Order", "toolOrder"},
                                     {"Add agent", "toolAdd"}}) {
        QPushButton* toggle = makeToggle(text, name);
        tools_->addButton(toggle, flow->count());
        flow->addWidget(toggle);
    }
    for (QWidget* page :
         {helpOver("Click to walk the player there, or with Shift, to put it there. W, A, S and D "
                   "steer. Click an agent to watch it."),
          helpOver("Click a foe, and the player goes for it."),
          helpOver("Click to make a noise there, as a thrown stone would."), makeOrderPage(),
          helpOver("Click to add one, until the next restart. To keep it, place it in Arenas.",
                   {archetype_})})
        pages_->addWidget(page);

    loudness_->setObjectName("loudness");
    loudness_->setAccessibleName("Loudness");
    loudness_->display(10);
    loudness_->setFixedWidth(56);
    QHBoxLayout* noise = makeRow(nullptr, 5);
    noise->addWidget(makeLabel("Noise carries", TextRole::Muted), 1);
    noise->addWidget(loudness_);
    noise->addWidget(makeLabel("m", TextRole::Muted));
    isSturdy_->setObjectName("sturdyPlayer");
    isSturdy_->setToolTip(tipOf("It gets its HP back after every hit."));
    isSturdy_->setChecked(true);
    auto* signal = new QLineEdit;
    signal->setObjectName("signalName");
    signal->setPlaceholderText("Send a signal");
    signal->setToolTip(tipOf("Type its name, then Enter. Every agent gets it, as from the game."));

    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    column->addWidget(arena_);
    column->addWidget(toggles);
    column->addLayout(pages_, 1);
    column->addLayout(noise);
    column->addWidget(isSturdy_);
    column->addWidget(signal);
    column->addLayout(makeLifeButtons());
    body()->addWidget(makeScroller(page), 1);

    connect(tools_, &QButtonGroup::idClicked, pages_, &QStackedLayout::setCurrentIndex);
    connect(loudness_, &NumberBox::valueChanged, this, &SandboxTools::changed);
    connect(isSturdy_, &QCheckBox::toggled, this, &SandboxTools::changed);
    connect(signal, &QLineEdit::returnPressed, this,
            [this, signal] { emit signalled(signal->text().trimmed()); });
    setTool(SandboxTool::Walk);
}

QWidget* SandboxTools::makeOrderPage() {
    auto* buttons = new QWidget;
    auto* flow = new FlowLayout(buttons, 4);
    QPushButton* follow = makeButton("Follow", "orderFollow");
    QPushButton* cancel = makeButton("Cancel", "orderCancel");
    QPushButton* echo = makeButton("Echo", "orderEcho");
    echo->setToolTip(tipOf("Give the last order again, with the same id."));
    for (QPushButton* button : {follow, cancel, echo}) flow->addWidget(button);
    connect(follow, &QPushButton::clicked, this, [this] { emit ordered(OrderKind::Follow); });
    connect(cancel, &QPushButton::clicked, this, [this] { emit ordered(OrderKind::Cancel); });
    connect(echo, &QPushButton::clicked, this, &SandboxTools::echoRequested);
    shouts_->setObjectName("shoutOrders");
    shouts_->setToolTip(
        tipOf("The order is a noise: it must carry to the agent, and foes hear it too."));
    return helpOver("For the agent that you watch: click a place to move to, or a unit to attack.",
                    {buttons, shouts_});
}

QLayout* SandboxTools::makeLifeButtons() {
    QPushButton* despawn = makeButton("Despawn", "despawnAgent");
    despawn->setToolTip(tipOf("Take the agent that you watch out of the world."));
    respawn_ = makeButton("Respawn", "respawnAgents");
    respawn_->setToolTip(tipOf("Bring back those that are gone, as they left."));
    QPushButton* reload = makeButton("Save and load", "saveAndLoad");
    reload->setToolTip(
        tipOf("Write the world out as a saved game would, and go on from what is read back."));
    connect(despawn, &QPushButton::clicked, this, &SandboxTools::despawnRequested);
    connect(respawn_, &QPushButton::clicked, this, &SandboxTools::respawnRequested);
    connect(reload, &QPushButton::clicked, this, &SandboxTools::reloadRequested);
    QHBoxLayout* row = makeRow(nullptr, 4);
    row->addWidget(despawn);
    row->addWidget(respawn_);
    QVBoxLayout* column = makeColumn(nullptr, 4);
    column->addLayout(row);
    column->addWidget(reload);
    return column;
}

SandboxTool SandboxTools::tool() const {
    return static_cast<SandboxTool>(tools_->checkedId());
}

void SandboxTools::setTool(SandboxTool tool) {
    tools_->button(static_cast<int>(tool))->click();
}

double SandboxTools::loudness() const {
    return loudness_->value();
}

double SandboxTools::orderLoudness() const {
    return shouts_->isChecked() ? loudness() : 0;
}

bool SandboxTools::isPlayerSturdy() const {
    return isSturdy_->isChecked();
}

void SandboxTools::setRespawnable(bool isAnyGone) {
    respawn_->setEnabled(isAnyGone);
}

}  // namespace foe
