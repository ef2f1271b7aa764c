#include "debugger/debug_header.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "debugger/game_session.h"
#include "document/document.h"
#include "look/number_box.h"

namespace foe {
namespace {

/// What to know of a log before relying on it.
QString noticeOf(const LogSource& log) {
    const LogFacts facts = log.facts();
    QStringList lines;
    if (!log.warning().empty()) lines << qt(log.warning());
    if (!facts.packHash.empty())
        lines << qt("“" + facts.note + "”  ·  " +
                    (facts.build.empty() ? "" : "build " + facts.build + "  ·  ") + "pack " +
                    facts.packHash);
    return lines.join('\n');
}

}  // namespace

DebugHeader::DebugHeader(Document& document, GameSession& session, const DebugActions& actions)
    : document_(document),
      session_(session),
      actions_(actions),
      light_(makeLabel("●")),
      title_(makeLabel({}, TextRole::Heading)),
      state_(makeLabel({}, TextRole::Muted)),
      notice_(makeParagraph({}, TextRole::Warning)),
      live_(new QWidget),
      idle_(new QWidget),
      override_(makeToggle(
          "Override", "override",
          "Make the game's enemies play at this intelligence, until you let go or disconnect.")),
      intelligence_(new NumberBox(0, 1, false)),
      difficulty_(makeButton(actions.difficulty, "showDifficulty")) {
    title_->setObjectName("debugTitle");
    title_->setMinimumWidth(1);
    state_->setObjectName("gameState");
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    notice_->setObjectName("logNotice");
    intelligence_->setObjectName("overrideValue");
    intelligence_->setFixedWidth(52);
    intelligence_->display(document.intelligence());
    QPushButton* pause = makeButton(actions.pause, "pause", ButtonRole::Primary);
    pause->setMinimumWidth(76);
    QHBoxLayout* liveRow = makeRow(live_, 6);
    for (QWidget* control : std::initializer_list<QWidget*>{
             pause, makeButton(actions.step, "step"),
             makeButton(actions.breakpoints, "breakpoints"), override_, intelligence_,
             makeButton(actions.disconnect, "disconnect")})
        liveRow->addWidget(control);
    QHBoxLayout* idleRow = makeRow(idle_, 6);
    idleRow->addWidget(makeButton(actions.launch, "launchAnother"));
    idleRow->addWidget(makeButton(actions.connect, "connectAnother"));
    QHBoxLayout* row = makeRow(nullptr, 6);
    row->addWidget(light_);
    row->addWidget(title_);
    row->addSpacing(4);
    row->addWidget(state_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{
             live_, idle_, difficulty_, makeButton(actions.whatIf, "whatIf"),
             makeButton(actions.openLog, "openAnotherLog")})
        row->addWidget(control);
    body()->setContentsMargins(12, 6, 12, 6);
    body()->setSpacing(4);
    body()->addLayout(row);
    body()->addWidget(notice_);

    connect(override_, &QPushButton::toggled, this, &DebugHeader::sendOverride);
    connect(intelligence_, &NumberBox::valueChanged, &document, &Document::setIntelligence);
    connect(&document, &Document::intelligenceChanged, this, &DebugHeader::sendOverride);
    connect(&document, &Document::opened, this, &DebugHeader::refresh);
    connect(&session, &GameSession::changed, this, &DebugHeader::refresh);
    refresh();
}

void DebugHeader::sendOverride() {
    intelligence_->display(document_.intelligence());
    session_.setOverride(override_->isChecked() ? std::optional(document_.intelligence())
                                                : std::nullopt);
}

void DebugHeader::setLog(LogPtr log, const QString& title) {
    log_ = std::move(log);
    logTitle_ = title;
    notice_->setText(log_ ? noticeOf(*log_) : "");
    refresh();
}

QString DebugHeader::liveState() const {
    const GameLink::Status& status = session_.status();
    if (!session_.isConnected())
        return qt(status.connections > 0 ? "the game has gone; waiting for it to come back"
                                         : "waiting for it to answer");
    if (!status.state.isPaused) return "running";
    return status.state.cause.empty() ? "paused"
                                      : "paused at the breakpoint " + qt(status.state.cause);
}

void DebugHeader::refresh() {
    const bool isLive = session_.isActive();
    const bool isConnected = session_.isConnected();
    const GameLink::Status& status = session_.status();
    const QString place =
        qt(session_.address().host) + ":" + QString::number(session_.address().port);
    const QString game = log_ ? qt(log_->facts().game) : "";
    title_->setText(isLive ? "Live: " + (status.connections > 0 ? qt(status.game.game) : place)
                           : logTitle_);
    title_->setToolTip(isLive ? tipOf(place + ". Recording to " + session_.recording()) : "");
    state_->setText(isLive ? liveState() : game);
    state_->setToolTip(tipOf(isLive && !isConnected ? qt(status.trouble) : state_->text()));
    setRole(light_, isConnected ? TextRole::Good : TextRole::Warning);
    light_->setVisible(isLive);
    live_->setVisible(isLive);
    idle_->setVisible(!isLive);
    notice_->setVisible(!notice_->text().isEmpty());
    difficulty_->setVisible(!game.isEmpty());
    if (!isLive) override_->setChecked(false);

    const std::size_t breakpoints = session_.breakpoints().size();
    actions_.breakpoints->setText(
        breakpoints == 0 ? "&Breakpoints…" : QString("&Breakpoints (%1)…").arg(breakpoints));
    actions_.pause->setText(status.state.isPaused ? "&Resume" : "&Pause");
    actions_.pause->setEnabled(isConnected);
    actions_.step->setEnabled(isConnected);
    actions_.send->setEnabled(isConnected && document_.isOpen());
    actions_.disconnect->setEnabled(isLive);
    actions_.difficulty->setEnabled(!game.isEmpty());
    actions_.whatIf->setEnabled(log_ && document_.isOpen());
    actions_.whatIf->setToolTip(
        document_.isOpen() ? "List the decisions that the project as it is now would change"
                           : "Open a project first");
    actions_.saveLog->setEnabled(log_ != nullptr);
    actions_.bookmark->setEnabled(log_ != nullptr);
}

}  // namespace foe
