#include "studio/main_window.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSlider>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTimer>
#include <QToolBar>

#include "agents/sandbox_workspace.h"
#include "agents/world_replay.h"
#include "arena/arena_workspace.h"
#include "author/author_workspace.h"
#include "browser/asset_actions.h"
#include "browser/asset_browser.h"
#include "browser/problems_panel.h"
#include "debugger/debug_workspace.h"
#include "document/extension_consent.h"
#include "io/files.h"
#include "look/number_box.h"
#include "look/theme.h"
#include "project/editing.h"
#include "roles/roles_workspace.h"
#include "simulate/simulate_workspace.h"
#include "studio/welcome_page.h"
#include "tables/tables_workspace.h"
#include "transfer/export_workspace.h"

namespace foe {
namespace {

constexpr int kSliderSteps = 100;

/// The slider and the box that set the intelligence of every preview.
QWidget* makeIntelligenceControl(Document& document) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("intelligenceSlider");
    slider->setRange(0, kSliderSteps);
    slider->setFixedWidth(170);
    auto* box = new NumberBox(0, 1, false);
    box->setObjectName("intelligence");
    box->setFixedWidth(52);
    const auto display = [&document, slider, box] {
        const QSignalBlocker blocker(slider);
        slider->setValue(qRound(document.intelligence() * kSliderSteps));
        box->display(document.intelligence());
    };
    display();
    QObject::connect(&document, &Document::intelligenceChanged, slider, display);
    QObject::connect(box, &NumberBox::valueChanged, &document, &Document::setIntelligence);
    QObject::connect(slider, &QSlider::valueChanged, &document, [&document](int step) {
        document.setIntelligence(static_cast<double>(step) / kSliderSteps);
    });

    auto* control = new QWidget;
    control->setToolTip(
        tipOf("How well the enemies play in plots and simulations: 0 is clumsy, 1 is sharp."));
    control->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QHBoxLayout* row = makeRow(control, 10);
    row->setContentsMargins(0, 0, kGap, 0);
    row->addWidget(makeLabel("Intelligence", TextRole::Muted));
    row->addWidget(slider);
    row->addWidget(box);
    return control;
}

/// What to show first: a profile of the designer's own if there is one, else the default profile.
AssetKey firstAsset(const Document& document) {
    const Assets& assets = document.project().assets();
    for (const auto& [id, profile] : assets.profiles) {
        if (document.isEditable({AssetKind::Profile, id})) return {AssetKind::Profile, id};
    }
    const AssetKey usual{AssetKind::Profile, assets.settings.defaultProfile};
    return document.project().folder().contains(usual) ? usual : settingsKey();
}

}  // namespace

MainWindow::MainWindow(Plugins plugins)
    : plugins_(std::move(plugins)),
      files_(document_, this),
      import_(document_, plugins_, this),
      watcher_(document_, this),
      recovery_(document_, this),
      assetActions_(new AssetActions(document_, this)),
      pins_(document_),
      tabs_(new QTabBar),
      pages_(new QStackedWidget) {
    const QSettings settings;
    applyTheme(settings.value("darkTheme", true).toBool());
    setWindowIcon(iconOf("foecraft"));
    setContextMenuPolicy(Qt::NoContextMenu);
    addWorkspaces();
    connectMapTools();
    connectAgentTools();
    connectTables();
    addDocks();
    addToolBarAndStatus();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addGameMenu();
    addHelpMenu();

    connect(&document_, &Document::opened, this, &MainWindow::showProject);
    for (const auto signal : {&Document::opened, &Document::edited, &Document::saved}) {
        connect(&document_, signal, this, &MainWindow::updateTitle);
    }
    // The title bar needs room too.
    const QSize room = screen()->availableSize() - QSize(0, 40);
    resize(room.boundedTo({1440, 860}).expandedTo({1280, 680}));
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray());
    arrange();
    updateTitle();
}

MainWindow::~MainWindow() {
    // The panels refer to the document and the plugins, so they must go before those members do.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QFrame*>("popover", Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    delete browserDock_;
    delete problemsDock_;
}

void MainWindow::addWorkspaces() {
    author_ = new AuthorWorkspace(document_, assetActions_->duplicate());
    simulate_ = new SimulateWorkspace(document_);
    debug_ = new DebugWorkspace(document_);
    roles_ = new RolesWorkspace(document_, *assetActions_);
    arenas_ = new ArenaWorkspace(document_, *assetActions_);
    sandbox_ = new SandboxWorkspace(document_);
    tables_ = new TablesWorkspace(document_);
    export_ = new ExportWorkspace(document_, plugins_);
    welcome_ = new WelcomePage(files_);
    for (const auto& [title, page] : {std::pair<const char*, QWidget*>{"Author", author_},
                                      {"Simulate", simulate_},
                                      {"Debug", debug_},
                                      {"Combat roles", roles_},
                                      {"Arenas", arenas_},
                                      {"Sandbox", sandbox_},
                                      {"Tables", tables_},
                                      {"Export", export_}}) {
        tabs_->addTab(title);
        pages_->addWidget(page);
    }
    pages_->addWidget(welcome_);
    pages_->setContentsMargins(kGap, kGap, kGap, kGap);
    setCentralWidget(pages_);

    const auto debug = [this](const LogPtr& log, const QString& title, const QString& file) {
        switchTo(Workspace::Debug);
        debug_->open(log, title, file);
    };
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::arrange);
    connect(simulate_, &SimulateWorkspace::battleOpened, this,
            [this](const LogPtr& log, const QString& title, std::uint64_t decision) {
                switchTo(Workspace::Debug);
                debug_->open(log, title, {}, decision);
            });
    connect(&files_, &ProjectFiles::logOpened, this, debug);
    connect(assetActions_, &AssetActions::created, this, [this] {
        const AssetKind kind = document_.selection().value_or(AssetKey()).kind;
        if (kind == AssetKind::CombatRole && roles_->isVisible()) return;
        switchTo(kind == AssetKind::Arena ? Workspace::Arenas : Workspace::Author);
    });
    connect(author_, &AuthorWorkspace::simulateRequested, this, [this](const AssetKey& key) {
        switchTo(Workspace::Simulate);
        simulate_->runWith(key);
    });
}

void MainWindow::connectMapTools() {
    connect(&document_, &Document::edited, this, &MainWindow::offerWorkspaces);
    connect(author_, &AuthorWorkspace::toolRequested, this, [this](const AssetKey& key) {
        goTo(key, key.kind == AssetKind::Arena ? "props" : "models");
    });
    connect(&import_, &ImportAction::arenaImported, this, [this] { switchTo(Workspace::Arenas); });
    connect(roles_, &RolesWorkspace::importRequested, &import_, &ImportAction::importFile);
    connect(arenas_, &ArenaWorkspace::importRequested, &import_, &ImportAction::askForFile);
    connect(arenas_, &ArenaWorkspace::scanRequested, this, [this] {
        switchTo(Workspace::Roles);
        roles_->scan({});
    });
    connect(arenas_, &ArenaWorkspace::simulateRequested, this,
            [this](const std::string& arena, const std::string& area) {
                switchTo(Workspace::Simulate);
                simulate_->runWith({AssetKind::Arena, arena}, area);
            });
}

void MainWindow::connectAgentTools() {
    const auto tryOut = [this](const AssetKey& key) {
        switchTo(Workspace::Sandbox);
        sandbox_->tryOut(key);
    };
    connect(author_, &AuthorWorkspace::sandboxRequested, this, tryOut);
    connect(arenas_, &ArenaWorkspace::sandboxRequested, this, tryOut);
    connect(sandbox_, &SandboxWorkspace::debugRequested, this,
            [this](const LogPtr& log, const QString& title) {
                switchTo(Workspace::Debug);
                debug_->open(log, title);
            });
    for (WorldPage* page : std::initializer_list<WorldPage*>{sandbox_->page(), debug_->worlds()})
        connect(page, &WorldPage::shown, author_, &AuthorWorkspace::showLive);
}

void MainWindow::connectTables() {
    connect(tables_, &TablesWorkspace::formRequested, this, &MainWindow::goTo);
    connect(tables_, &TablesWorkspace::importRequested, &import_, &ImportAction::askForFile);
    connect(tables_, &TablesWorkspace::sheetPasted, &import_, &ImportAction::importPasted);
    connect(&import_, &ImportAction::sheetImported, this, [this](AssetKind kind) {
        switchTo(Workspace::Tables);
        if (tables_->kind() != kind) tables_->showKind(kind);
    });
}

void MainWindow::goTo(const AssetKey& key, const std::string& path) {
    document_.select(key);
    if (key.kind == AssetKind::Arena && (path.starts_with("props") || path.starts_with("baked"))) {
        switchTo(Workspace::Arenas);
        arenas_->goToField(path);
    } else if (key.kind == AssetKind::Registry && path.starts_with("models")) {
        switchTo(Workspace::Roles);
        roles_->showRegistry(key.id);
    } else {
        switchTo(Workspace::Author);
        author_->goToField(path);
    }
}

void MainWindow::offerWorkspaces() {
    const Assets& assets = document_.project().assets();
    const bool hasMaps = isOffered(assets, *infoOf(AssetKind::Arena).row);
    for (const Workspace workspace : {Workspace::Roles, Workspace::Arenas, Workspace::Sandbox}) {
        const int tab = static_cast<int>(workspace);
        const bool isShown =
            (workspace == Workspace::Sandbox ? assets.settings.modes.action : hasMaps) ||
            tabs_->currentIndex() == tab;
        if (tabs_->isTabVisible(tab) != isShown) tabs_->setTabVisible(tab, isShown);
        workspaceActions_[tab]->setVisible(isShown);
    }
}

void MainWindow::addDocks() {
    const auto addDock = [this](const char* title, QWidget* content, Qt::DockWidgetArea area,
                                int size) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(QString(title) + "Dock");
        dock->setWidget(content);
        dock->setFeatures(QDockWidget::DockWidgetMovable);
        addDockWidget(area, dock);
        resizeDocks({dock}, {size}, area == Qt::LeftDockWidgetArea ? Qt::Horizontal : Qt::Vertical);
        return dock;
    };
    browser_ = new AssetBrowser(document_, *assetActions_);
    browserDock_ = addDock("Project", browser_, Qt::LeftDockWidgetArea, 220);
    problems_ = new ProblemsPanel(document_, pins_);
    problemsDock_ = addDock("Problems", problems_, Qt::BottomDockWidgetArea, 165);
    problemsDock_->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);

    connect(problems_, &ProblemsPanel::chosen, this, &MainWindow::goTo);
}

void MainWindow::addToolBarAndStatus() {
    tabs_->setObjectName("workspaces");
    tabs_->setDrawBase(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QToolBar* bar = addToolBar("Workspaces");
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->addWidget(tabs_);
    bar->addWidget(gap);
    needingProject(bar->addWidget(makeIntelligenceControl(document_)));

    QPushButton* summary = makeButton(problems_->summary(), "problemSummary", ButtonRole::Link);
    summary->setToolTip("Show or hide the list of problems");
    QLabel* place = makeLabel({}, TextRole::Muted);
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(kGap, 0, kGap, 0);
    statusBar()->addPermanentWidget(summary);
    statusBar()->addPermanentWidget(makeConsentButton(document_));
    QLabel* notice = makeLabel({}, TextRole::Warning);
    notice->setObjectName("notice");
    notice->setMinimumWidth(1);
    auto* fading = new QTimer(notice);
    fading->setSingleShot(true);
    connect(fading, &QTimer::timeout, notice, &QLabel::clear);
    connect(&document_, &Document::edited, notice, &QLabel::clear);
    connect(&document_, &Document::noticed, notice, [notice, fading](const QString& what) {
        notice->setText(what);
        fading->start(std::chrono::seconds(10));
    });
    statusBar()->addPermanentWidget(notice);
    statusBar()->addPermanentWidget(place, 1);
    summary->hide();
    connect(summary, &QPushButton::clicked, problemsDock_->toggleViewAction(), &QAction::trigger);
    // It waits for a pause, or the list would come and go while a formula is typed.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(900));
    connect(pause, &QTimer::timeout, this, &MainWindow::followProblems);
    connect(problems_, &ProblemsPanel::updated, this, [this, summary, pause] {
        summary->setText(problems_->summary());
        pause->start();
    });
    connect(&document_, &Document::opened, this, [this, summary, place] {
        summary->show();
        place->setText(qt(textOf(document_.project().folder().path())));
    });
}

QAction* MainWindow::needingProject(QAction* action) {
    action->setEnabled(false);
    connect(&document_, &Document::opened, action, [action] { action->setEnabled(true); });
    return action;
}

void MainWindow::switchTo(Workspace workspace) {
    if (!tabs_->isTabVisible(static_cast<int>(workspace)))
        tabs_->setTabVisible(static_cast<int>(workspace), true);
    tabs_->setCurrentIndex(static_cast<int>(workspace));
}

void MainWindow::arrange() {
    const auto workspace = static_cast<Workspace>(tabs_->currentIndex());
    const bool usable = document_.isOpen() || workspace == Workspace::Debug;
    pages_->setCurrentWidget(usable ? pages_->widget(tabs_->currentIndex()) : welcome_);
    // Or the widest page and the browser, which never show together, would add up.
    for (int i = 0; i < pages_->count(); ++i) {
        const auto policy =
            i == pages_->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        pages_->widget(i)->setSizePolicy(policy, policy);
    }
    browserDock_->setVisible(usable && workspace == Workspace::Author);
    if (problems_->isEmpty()) problemsDock_->hide();
}

void MainWindow::followProblems() {
    // In Debug, a pin that is broken on purpose must not take the room.
    const bool hasErrorsNow = hasErrors(document_.project().problems()) ||
                              (!pins_.problems().empty() && pages_->currentWidget() != debug_);
    if (problems_->isEmpty()) problemsDock_->hide();
    if (std::exchange(hadErrors_, hasErrorsNow) || !hasErrorsNow) return;
    problemsDock_->show();
    if (QWidget* typedIn = focusWidget()) scrollTo(typedIn);
}

void MainWindow::showProject() {
    switchTo(Workspace::Author);
    offerWorkspaces();
    arrange();
    document_.select(firstAsset(document_));
    problemsDock_->setVisible(!problems_->isEmpty());
    hadErrors_ = hasErrors(document_.project().problems());
}

void MainWindow::updateTitle() {
    const bool isOpen = document_.isOpen();
    setWindowTitle(isOpen ? qt(displayName(document_.project().assets(), settingsKey())) +
                                "[*] – Foecraft"
                          : "Foecraft[*]");
    setWindowModified(isOpen && document_.project().folder().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.releaseProject());
    if (!event->isAccepted()) return;
    recovery_.discard();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
}

}  // namespace foe
