#include "agents/sandbox_workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>

#include "agents/agent_panel.h"
#include "agents/history_list.h"
#include "agents/sandbox_tools.h"
#include "agents/world_clock.h"
#include "agents/world_page.h"
#include "agents/world_view.h"
#include "assets/names.h"
#include "document/busy.h"
#include "document/document.h"
#include "field/field_card.h"
#include "io/failure.h"
#include "look/picker.h"
#include "world/world_words.h"

namespace foe {
namespace {

const char* const kPanningHint = "The wheel zooms, and a drag with the right button pans.";

bool isTriedBy(const Assets& assets, const AssetKey& key, const std::string& archetype) {
    const auto type = assets.archetypes.find(archetype);
    if (type == assets.archetypes.end()) return false;
    return key.kind == AssetKind::Archetype ? archetype == key.id
                                            : type->second.states.tree == key.id;
}

/// The one with the most agents.
std::string liveliestArena(const Assets& assets) {
    const auto most = std::ranges::max_element(assets.arenas, {}, [](const auto& one) {
        return std::pair(one.second.spawners.size(), one.first);
    });
    return most != assets.arenas.end() ? most->first : "";
}

}  // namespace

SandboxWorkspace::SandboxWorkspace(Document& document)
    : document_(document),
      tools_(new SandboxTools),
      page_(new WorldPage),
      pages_(new QStackedLayout),
      time_(makeLabel({}, TextRole::Muted)) {
    QPushButton* step = makeButton("Step", "stepWorld");
    step->setToolTip(tipOf("Pause, and let a tenth of a second pass."));
    QPushButton* again = makeButton("Restart", "restartWorld");
    QPushButton* debug = makeButton("Open in Debug", "debugWorld");
    debug->setToolTip(tipOf("Play back what has happened, and ask why an agent fought as it did."));
    for (QWidget* part : std::initializer_list<QWidget*>{step, again, time_})
        page_->controls()->addWidget(part);
    page_->controls()->addStretch();
    page_->controls()->addWidget(debug);
    pages_->addWidget(page_);
    QHBoxLayout* row = makeRow(this);
    row->addWidget(tools_);
    row->addLayout(pages_, 1);

    connect(step, &QPushButton::clicked, this, [this] {
        page_->clock()->setPlaying(false);
        advance(kGlimpseTicks);
    });
    connect(again, &QPushButton::clicked, this, &SandboxWorkspace::restart);
    connect(debug, &QPushButton::clicked, this, [this] {
        page_->clock()->setPlaying(false);
        act([this](Sandbox& sandbox) {
            LogPtr log;
            runWhileBusy(this, "Opening the recording…", [&] { log = sandbox.log(); });
            emit debugRequested(log, "Sandbox");
        });
    });
    connect(page_->clock(), &WorldClock::passed, this, &SandboxWorkspace::advance);
    connect(page_->view(), &WorldView::clicked, this, &SandboxWorkspace::click);
    connectTools();

    afterEdits_.setSingleShot(true);
    afterEdits_.setInterval(std::chrono::milliseconds(300));
    connect(&afterEdits_, &QTimer::timeout, this, &SandboxWorkspace::followProject);
    connect(&document, &Document::edited, this, [this] {
        if (isVisible() || page_->clock()->isPlaying()) afterEdits_.start();
    });
    connect(&document, &Document::intelligenceChanged, this, [this] {
        if (sandbox_) sandbox_->setIntelligence(document_.intelligence());
    });
    connect(&document, &Document::opened, this, [this] {
        page_->clock()->setPlaying(false);
        afterEdits_.stop();
        sandbox_.reset();
        tools_->arena()->offer({});
    });
}

void SandboxWorkspace::connectTools() {
    connect(tools_->arena(), &Picker::activated, this, &SandboxWorkspace::restart);
    connect(tools_, &SandboxTools::changed, this, [this] { act([](Sandbox& /*sandbox*/) {}); });
    connect(tools_, &SandboxTools::ordered, this,
            [this](OrderKind kind) { giveOrder({.kind = kind}); });
    connect(tools_, &SandboxTools::echoRequested, this,
            [this] { act([this](Sandbox& sandbox) { tellOutcome(sandbox.echo()); }); });
    connect(tools_, &SandboxTools::signalled, this, [this](const QString& name) {
        act([&](Sandbox& sandbox) {
            sandbox.signal(name.toStdString());
            page_->field()->setHint("Sent the signal " + name + ".");
        });
    });
    connect(tools_, &SandboxTools::despawnRequested, this, [this] {
        act([this](Sandbox& sandbox) {
            if (sandbox.world().residentOf(page_->agents()->watched()) != nullptr)
                sandbox.setSpawned(page_->agents()->watched(), false);
        });
    });
    connect(tools_, &SandboxTools::respawnRequested, this, [this] {
        act([](Sandbox& sandbox) {
            for (const Resident& resident : sandbox.world().population().residents)
                sandbox.setSpawned(resident.unit, true);
        });
    });
    connect(tools_, &SandboxTools::reloadRequested, this, [this] {
        act([this](Sandbox& sandbox) {
            sandbox.saveAndLoad();
            page_->field()->setHint("The world was saved, and this is what was loaded.");
        });
    });
}

void SandboxWorkspace::offerChoices() {
    const Assets& assets = document_.project().assets();
    const bool isFirst = tools_->arena()->count() == 0;
    std::vector<Choice> arenas = choicesIn(assets, Domain::Arena);
    arenas.push_back({"", "An open field"});
    tools_->arena()->offer(arenas);
    if (isFirst) tools_->arena()->choose(liveliestArena(assets));
    tools_->archetype()->offer(choicesIn(assets, Domain::Archetype));
}

PackPtr SandboxWorkspace::buildPack() const {
    std::set<AssetKey> roots;
    if (const std::string arena = tools_->arena()->key(); !arena.empty())
        roots.insert({AssetKind::Arena, arena});
    for (const std::string& id : added_) {
        if (document_.project().assets().archetypes.contains(id))
            roots.insert({AssetKind::Archetype, id});
    }
    return document_.project().packFor(roots);
}

void SandboxWorkspace::restart() {
    sandbox_.reset();
    added_.clear();
    listed_ = 0;
    page_->history()->clear();
    delete pages_->widget(1);
    try {
        sandbox_ = std::make_unique<Sandbox>(buildPack(), tools_->arena()->key(),
                                             document_.intelligence());
    } catch (const Failure& failure) {
        pages_->setCurrentIndex(pages_->addWidget(makeEmptyState(
            "This arena cannot be played", qt(describe(failure.problems().front())) +
                                               "\nMend that, or choose another on the left.")));
        return;
    }
    pages_->setCurrentIndex(0);
    const auto arena = document_.project().assets().arenas.find(tools_->arena()->key());
    const bool hasAgents = sandbox_->situation().units.size() > 1;
    page_->field()->setHeading(tools_->arena()->currentText());
    page_->field()->setHint(!hasAgents
                                ? "Nobody lives here. Use Add agent, or place agents in Arenas."
                            : arena->second.description.empty() ? kPanningHint
                                                                : qt(arena->second.description));
    page_->agents()->watch(kNobody);
    refresh();
    page_->view()->fit();
}

void SandboxWorkspace::followProject() {
    offerChoices();
    if (!sandbox_) return restart();
    try {
        const PackPtr pack = buildPack();
        if (pack->save() == sandbox_->pack()->save()) return;
        const Index arena = sandbox_->situation().arena;
        const bool isSameArena =
            (arena == kNoIndex ? "" : sandbox_->pack()->ids(Domain::Arena)[arena]) ==
            tools_->arena()->key();
        if (!isSameArena || !sandbox_->usePack(pack)) return restart();
        page_->field()->setHint("It goes on with your changes.");
        refresh();
    } catch (const Failure& failure) {
        page_->field()->setHint(
            "It goes on without your changes. " + qt(describe(failure.problems().front())),
            TextRole::Warning);
    }
}

void SandboxWorkspace::showEvent(QShowEvent* /*event*/) {
    if (!document_.isOpen()) return;
    const bool isFirst = tools_->arena()->count() == 0;
    followProject();
    if (isFirst) page_->clock()->setPlaying(true);
    page_->view()->setFocus();
}

void SandboxWorkspace::tryOut(const AssetKey& key) {
    const Assets& assets = document_.project().assets();
    offerChoices();
    const auto hasIt = [&](const std::string& id) {
        if (key.kind == AssetKind::Arena) return id == key.id;
        return assets.arenas.contains(id) &&
               std::ranges::any_of(assets.arenas.at(id).spawners, [&](const Spawner& one) {
                   return isTriedBy(assets, key, one.archetype);
               });
    };
    page_->clock()->setPlaying(true);
    if (hasIt(tools_->arena()->key())) return followProject();
    for (const auto& [id, arena] : assets.arenas) {
        if (!hasIt(id)) continue;
        tools_->arena()->choose(id);
        return restart();
    }
    followProject();
    for (const auto& [id, archetype] : assets.archetypes) {
        if (!isTriedBy(assets, key, id)) continue;
        tools_->archetype()->choose(id);
        tools_->setTool(SandboxTool::Add);
        return page_->field()->setHint("No arena has it yet. Click to add one here.",
                                       TextRole::Warning);
    }
    page_->field()->setHint(
        "No archetype runs that tree. Make one in Author, and choose the tree under Scripted "
        "states.",
        TextRole::Warning);
}

void SandboxWorkspace::advance(double ticks) {
    act([&](Sandbox& sandbox) {
        owed_ += ticks;
        for (; owed_ >= 1; --owed_) {
            if (page_->view()->steering() != Vec3{}) sandbox.steer(page_->view()->steering());
            sandbox.run(1);
        }
    });
}

void SandboxWorkspace::click(const Vec3& place, UnitId unit, Qt::KeyboardModifiers modifiers) {
    const SandboxTool tool = tools_->tool();
    if (tool == SandboxTool::Order)
        return giveOrder({.kind = unit != kNobody ? OrderKind::Attack : OrderKind::Move,
                          .target = unit,
                          .marker = place});
    act([&](Sandbox& sandbox) {
        if (tool == SandboxTool::Noise) return sandbox.makeNoise(place, tools_->loudness());
        if (tool == SandboxTool::Add) {
            const std::string id = tools_->archetype()->key();
            if (id.empty()) throw Failure("The project has no archetype. Make one in Author.");
            // An archetype with errors must not be kept, or no later edit would get through.
            document_.project().packFor({{AssetKind::Archetype, id}});
            if (added_.insert(id).second && !sandbox.usePack(buildPack()))
                throw Failure("Restart first, to take in your changes.");
            page_->field()->setHint(kPanningHint);
            const UnitId added = sandbox.add(id, place);
            refresh();
            return page_->agents()->watch(added);
        }
        if (unit == kNobody || unit == sandbox.player())
            return modifiers.testFlag(Qt::ShiftModifier) ? sandbox.putPlayer(place)
                                                         : sandbox.walkTo(place);
        page_->agents()->watch(unit);
        if (tool == SandboxTool::Attack && sandbox.situation().find(unit)->side !=
                                               sandbox.situation().find(sandbox.player())->side)
            sandbox.attack(unit);
    });
}

void SandboxWorkspace::giveOrder(Order order) {
    act([&](Sandbox& sandbox) {
        order.to = page_->agents()->watched();
        order.loudness = tools_->orderLoudness();
        if (sandbox.world().residentOf(order.to) == nullptr)
            throw Failure("Choose the agent that is to get the order, on the right.");
        tellOutcome(sandbox.order(order));
    });
}

void SandboxWorkspace::tellOutcome(std::optional<OrderOutcome> outcome) {
    if (!outcome) throw Failure("No order has been given yet.");
    const QString why = detailOf(
        *sandbox_->pack(), {.kind = EventKind::Ordered, .cause = static_cast<Index>(*outcome)});
    page_->field()->setHint(
        why.isEmpty() ? "The order was taken." : "The order was refused: " + why + ".",
        why.isEmpty() ? TextRole::Muted : TextRole::Warning);
}

void SandboxWorkspace::act(const std::function<void(Sandbox&)>& deed) {
    if (!sandbox_) return;
    try {
        sandbox_->setSturdy(tools_->isPlayerSturdy());
        deed(*sandbox_);
    } catch (const Failure& failure) {
        page_->field()->setHint(qt(describe(failure.problems().front())), TextRole::Warning);
    }
    refresh();
}

void SandboxWorkspace::refresh() {
    const std::deque<Happening>& history = sandbox_->history();
    const auto fresh = static_cast<std::ptrdiff_t>(
        std::min<std::uint64_t>(sandbox_->happenings() - listed_, history.size()));
    listed_ = sandbox_->happenings();
    for (auto one = history.end() - fresh; one != history.end(); ++one) page_->history()->add(*one);
    tools_->setRespawnable(std::ranges::count(sandbox_->world().population().residents,
                                              Presence::Despawned, &Resident::presence) > 0);
    time_->setText(qt(clockText(sandbox_->situation().tick)));
    page_->view()->layers().loudness = tools_->loudness();
    page_->showInstant(sandbox_->instant());
}

}  // namespace foe
