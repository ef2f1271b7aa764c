#include "debugger/debug_workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

#include "agents/world_replay.h"
#include "debugger/debug_header.h"
#include "debugger/decision_list.h"
#include "debugger/decision_view.h"
#include "debugger/field_panel.h"
#include "debugger/game_dialogs.h"
#include "debugger/timeline.h"
#include "debugger/what_if_dialog.h"
#include "document/busy.h"
#include "document/document.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "look/number_box.h"

namespace foe {

namespace {

constexpr int kLeastHeight = 400;

}  // namespace

DebugWorkspace::DebugWorkspace(Document& document)
    : document_(document),
      actions_(this),
      session_(document),
      pages_(new QStackedWidget),
      header_(new DebugHeader(document, session_, actions_)),
      list_(new DecisionList),
      detail_(new QStackedWidget),
      view_(new DecisionView(document, actions_.bookmark)),
      message_(makeParagraph()),
      timeline_(new Timeline),
      worlds_(new WorldReplay),
      views_(new QStackedWidget) {
    message_->setObjectName("debugMessage");
    message_->setAlignment(Qt::AlignCenter);
    detail_->addWidget(view_);
    detail_->addWidget(message_);
    auto* page = new QWidget;
    QHBoxLayout* row = makeRow();
    row->addWidget(list_, 1);
    row->addWidget(detail_, 3);
    auto* decisions = new QWidget;
    QVBoxLayout* column = makeColumn(decisions);
    column->addLayout(row, 1);
    column->addWidget(makeTimelineCard());
    views_->addWidget(decisions);
    views_->addWidget(worlds_);
    QHBoxLayout* top = makeRow();
    top->addWidget(viewSwitch_ = makeViewSwitch());
    top->addWidget(header_, 1);
    QVBoxLayout* whole = makeColumn(page);
    whole->addLayout(top);
    whole->addWidget(views_, 1);
    pages_->addWidget(makeEmptyPage());
    pages_->addWidget(page);
    pages_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    makeColumn(this)->addWidget(pages_);

    connect(view_->field(), &FieldPanel::stepWanted, this, &DebugWorkspace::stepBy);
    connect(view_->field(), &FieldPanel::decisionReached, this, &DebugWorkspace::choose);
    connect(view_, &DecisionView::decisionWanted, this, &DebugWorkspace::choose);
    connect(view_, &DecisionView::examined, this, [this] { follow_->setChecked(false); });
    connect(list_, &DecisionList::chosen, this, &DebugWorkspace::choose);
    connect(timeline_, &Timeline::chosen, this, &DebugWorkspace::choose);
    connect(list_, &DecisionList::filled, this, [this] {
        if (follow_->isChecked() && list_->last() != current_) showDecision(list_->last());
    });
    connect(worlds_, &WorldReplay::decisionWanted, this, [this](std::uint64_t number) {
        showAgents(false);
        choose(number);
    });
    connectSession();
    connectActions();
}

DebugWorkspace::~DebugWorkspace() {
    // The panels refer to the session and the actions, so they must go before those members do.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete pages_;
}

QWidget* DebugWorkspace::makeEmptyPage() {
    Card* card = makeEmptyState("No battle open",
                                "Watch a running game, open a log or a trace, or run a fight in "
                                "Simulate and open one of its battles.");
    QHBoxLayout* row = makeRow();
    row->addStretch();
    row->addWidget(makeButton(actions_.launch, "launchExample", ButtonRole::Primary));
    row->addWidget(makeButton(actions_.connect, "connectToGame"));
    row->addWidget(makeButton(actions_.openLog, "openFirstLog"));
    row->addStretch();
    card->body()->insertLayout(card->body()->count() - 1, row);
    return card;
}

QWidget* DebugWorkspace::makeTimelineCard() {
    follow_ = makeToggle("Follow", "follow", "Show each decision as it is made.");
    outcome_ = makeLabel({}, TextRole::Muted);
    outcome_->setObjectName("battleOutcome");
    outcome_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    outcome_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    battleNumber_ = new NumberBox(1, 1, true);
    battleNumber_->setObjectName("logBattle");
    battleNumber_->setKeyboardTracking(false);
    battleNumber_->setFixedWidth(70);
    battleCount_ = makeLabel({}, TextRole::Muted);
    battlePicker_ = new QWidget;
    QHBoxLayout* picker = makeRow(battlePicker_, 6);
    picker->addWidget(makeLabel("Battle", TextRole::Muted));
    picker->addWidget(battleNumber_);
    picker->addWidget(battleCount_);
    QHBoxLayout* row = makeRow(nullptr, 12);
    row->addWidget(makeLabel("Timeline", TextRole::Heading));
    row->addWidget(Timeline::makeLegend());
    row->addWidget(outcome_, 1);
    row->addWidget(battlePicker_);
    row->addWidget(follow_);
    lanes_ = makeScroller(timeline_);
    lanes_->setFixedHeight(1);
    auto* card = new Card;
    card->body()->setContentsMargins(12, 4, 12, 6);
    card->body()->setSpacing(0);
    card->body()->addLayout(row);
    card->body()->addWidget(lanes_);

    connect(battleNumber_, &NumberBox::valueChanged, this, [this](double number) {
        follow_->setChecked(false);
        showBattle(static_cast<std::uint64_t>(number));
    });
    connect(follow_, &QPushButton::clicked, this, [this](bool isOn) {
        if (isOn) showDecision(list_->last());
    });
    return card;
}

QWidget* DebugWorkspace::makeViewSwitch() {
    viewToggles_ = {
        makeToggle("Agents", "viewAgents",
                   "What the agents of a world sense, and the states that they go through."),
        makeToggle("Decisions", "viewDecisions", "What their brains chose in fights, and why.")};
    auto* toggles = new QWidget;
    QHBoxLayout* row = makeRow(toggles, 4);
    for (QPushButton* toggle : viewToggles_) {
        row->addWidget(toggle);
        connect(toggle, &QPushButton::clicked, this,
                [this, toggle] { showAgents(toggle == viewToggles_[0]); });
    }
    toggles->hide();
    return toggles;
}

void DebugWorkspace::showAgents(bool isOfAgents) {
    views_->setCurrentIndex(isOfAgents ? 1 : 0);
    viewToggles_[0]->setChecked(isOfAgents);
    viewToggles_[1]->setChecked(!isOfAgents);
}

void DebugWorkspace::offerWorlds() {
    if (viewSwitch_->isHidden() == worlds_->hasWorlds()) showAgents(worlds_->hasWorlds());
    viewSwitch_->setVisible(worlds_->hasWorlds());
}

void DebugWorkspace::connectSession() {
    connect(&session_, &GameSession::logBegan, this, [this](const LogPtr& log) {
        setLog(log, QFileInfo(session_.recording()).fileName(), {});
        follow_->setChecked(true);
        showDecision(list_->last());
    });
    connect(&session_, &GameSession::logGrew, this, &DebugWorkspace::grow);
    connect(&session_, &GameSession::paused, this, [this] {
        follow_->setChecked(true);
        if (!session_.status().state.cause.empty()) showAgents(false);
        showDecision(log_->decisionCount());
    });
    connect(&session_, &GameSession::changed, this, [this] {
        follow_->setVisible(session_.isActive());
        const bool isWaiting = session_.isActive() && session_.status().connections == 0;
        if (isWaiting && log_) setLog(nullptr, {}, {});
        if (isWaiting)
            showMessage("Start the game with its link on.\n" + qt(session_.status().trouble),
                        false);
        pages_->setCurrentIndex(log_ || isWaiting ? 1 : 0);
    });
    connect(&session_, &GameSession::failed, this,
            [this](const QString& title, const Problems& problems) {
                showFailure(this, title, problems);
            });
}

void DebugWorkspace::connectActions() {
    const auto on = [this](QAction* action, auto slot) {
        connect(action, &QAction::triggered, this, slot);
    };
    on(actions_.connect, [this] {
        askForGame(
            this,
            "The game must have turned its link on. The studio keeps trying until it answers.",
            [this](const GameAddress& address) { session_.connectTo(address); });
    });
    on(actions_.disconnect, [this] { session_.disconnectFromGame(); });
    on(actions_.pause, [this] {
        session_.control(session_.status().state.isPaused ? Control::Verb::Resume
                                                          : Control::Verb::Pause);
    });
    on(actions_.step, [this] { session_.control(Control::Verb::Step); });
    on(actions_.breakpoints,
       [this] { editBreakpoints(session_, current_ != 0 ? &view_->step() : nullptr, this); });
    on(actions_.send, [this] { session_.sendProject(); });
    on(actions_.difficulty, [this] { showDifficulty(session_, log_, this); });
    on(actions_.whatIf, [this] { askWhatIf(); });
    on(actions_.bookmark, [this] { list_->toggleBookmark(); });
    on(actions_.saveLog, [this] {
        auto* dialog = new QFileDialog(this, "Save the log as", {}, "Foecraft logs (*.foelog)");
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("foelog");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this, &DebugWorkspace::saveLog,
                Qt::QueuedConnection);
        dialog->open();
    });
}

void DebugWorkspace::open(LogPtr log, const QString& title, const QString& file,
                          std::uint64_t decision) {
    session_.disconnectFromGame();
    setLog(std::move(log), title, file);
    if (log_->decisionCount() == 0) {
        showMessage("Nobody made a decision in this log.", false);
        return;
    }
    guarded([this] { showBattle(log_->step(1).battle); });
    if (decision > 0) showAgents(false);
    if (decision > 0) choose(std::min(decision, log_->decisionCount()));
    list_->setFocus();
}

void DebugWorkspace::setLog(LogPtr log, const QString& title, const QString& file) {
    if (whatIf_) whatIf_->close();
    view_->field()->setPlaying(false);
    log_ = std::move(log);
    follow_->setChecked(false);
    follow_->setVisible(session_.isActive());
    showMessage("Waiting for the game's first decision.", false);
    pages_->setCurrentIndex(1);
    worlds_->setLog(log_, session_.isActive());
    viewSwitch_->hide();
    showAgents(false);
    offerWorlds();
    guarded([&] {
        header_->setLog(log_, title);
        list_->setLog(log_, file);
    });
}

void DebugWorkspace::saveLog(const QString& file) {
    try {
        runWhileBusy(this, "Saving the log…",
                     [log = log_, &file] { log->saveAs(pathFrom(file.toStdString())); });
        list_->keepBookmarksFor(file);
        emit document_.noticed("Saved the log as " + file + ".");
    } catch (const Failure& failure) {
        showFailure(this, "The log was not saved.", failure.problems());
    }
}

void DebugWorkspace::grow() {
    guarded([this] {
        const std::uint64_t before = current_;
        log_->refresh();
        list_->grow();
        worlds_->grow();
        offerWorlds();
        if (current_ == 0 || current_ != before) return;
        if (!view_->step().hasResult && log_->step(current_).hasResult)
            view_->setStep(log_, log_->step(current_));
        showTimeline();
    });
}

void DebugWorkspace::guarded(const std::function<void()>& read) {
    try {
        read();
    } catch (const Failure& failure) {
        showMessage(failure.what(), true);
    }
}

void DebugWorkspace::showMessage(const QString& text, bool isError) {
    current_ = 0;
    message_->setText(text);
    setRole(message_, isError ? TextRole::Error : TextRole::Muted);
    detail_->setCurrentWidget(message_);
    // After one damaged decision, the timeline still leads to the others.
    if (isError) return;
    timeline_->clear();
    outcome_->clear();
    battlePicker_->setVisible(log_ && log_->battleCount() > 1);
}

void DebugWorkspace::choose(std::uint64_t number) {
    follow_->setChecked(false);
    showDecision(number);
}

void DebugWorkspace::showBattle(std::uint64_t number) {
    constexpr std::uint64_t kFarthest = 200;
    view_->field()->setPlaying(false);
    guarded([&] {
        const BattleSummary battle = log_->battle(number);
        const std::vector<LogRow> rows =
            log_->rows(battle.firstDecision,
                       std::min(battle.lastDecision, battle.firstDecision + kFarthest), number);
        const auto enemy =
            std::ranges::find_if(rows, [](const LogRow& row) { return row.side != kPartySide; });
        if (rows.empty()) showMessage("Nobody made a decision in this battle.", false);
        showDecision(enemy != rows.end() ? enemy->number : battle.firstDecision);
    });
}

void DebugWorkspace::showDecision(std::uint64_t number) {
    if (number == 0) return;
    list_->setCurrent(number);
    guarded([&] {
        view_->setStep(log_, log_->step(number));
        current_ = number;
        detail_->setCurrentWidget(view_);
        showTimeline();
        // The lanes of tokens would otherwise be scrolled away five times a second.
        if (!timeline_->reel()) lanes_->ensureVisible(0, timeline_->pointOf(number).y(), 0, 8);
        if (whatIf_) whatIf_->setStep(view_->step());
    });
}

void DebugWorkspace::showTimeline() {
    const Step& step = view_->step();
    timeline_->setStep(*log_, step);
    view_->field()->setReel(timeline_->reel());
    fitLanes();
    const BattleSummary battle = log_->battle(step.battle);
    outcome_->setText(qt((battle.name.empty() ? "" : battle.name + "  ·  ") + narrate(battle)));
    const QSignalBlocker blocker(battleNumber_);
    battleNumber_->setMaximum(static_cast<double>(log_->battleCount()));
    if (!battleNumber_->hasFocus()) battleNumber_->setValue(static_cast<double>(step.battle));
    battleCount_->setText(QString("of %1").arg(log_->battleCount()));
    battlePicker_->setVisible(log_->battleCount() > 1);
}

// Decisions that the filter hides are passed over, and playback ends with its battle.
void DebugWorkspace::stepBy(int offset) {
    const std::uint64_t wanted = list_->neighbour(offset);
    guarded([&] {
        if (wanted == 0 || (view_->field()->isPlaying() &&
                            wanted > log_->battle(view_->step().battle).lastDecision)) {
            view_->field()->endPlayback();
        } else {
            choose(wanted);
        }
    });
}

void DebugWorkspace::askWhatIf() {
    if (!whatIf_) {
        whatIf_ = new WhatIfDialog(document_, log_, this);
        connect(whatIf_, &WhatIfDialog::decisionWanted, this, &DebugWorkspace::choose);
        connect(whatIf_, &WhatIfDialog::playedOn, this,
                [this](const PlayedOn& played, const QString& title) {
                    open(played.log, title);
                    choose(played.from);
                });
    }
    if (current_ != 0) guarded([this] { whatIf_->setStep(view_->step()); });
    whatIf_->show();
    whatIf_->raise();
}

// The lanes give way in a low window, and never make it taller.
void DebugWorkspace::fitLanes() {
    constexpr int kLeast = 28;
    lanes_->setFixedHeight(
        std::min(timeline_->fullHeight(), std::max(kLeast, (height() - kLeastHeight) / 2)));
}

QSize DebugWorkspace::minimumSizeHint() const {
    return {QWidget::minimumSizeHint().width(), kLeastHeight};
}

void DebugWorkspace::resizeEvent(QResizeEvent* /*event*/) {
    fitLanes();
}

void DebugWorkspace::changeEvent(QEvent* event) {
    // The tables' items hold colours of the old theme.
    if (event->type() == QEvent::StyleChange) showDecision(current_);
}

}  // namespace foe
