#include "debugger/game_session.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include "document/document.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "look/widgets.h"
#include "project/debugging.h"

namespace foe {
namespace {

/// A name for a new recording. Only the latest few of those that came before are kept.
QString newRecording() {
    constexpr qsizetype kMostKept = 20;
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/recordings");
    for (const QString& old :
         folder.entryList({"live-*.foelog"}, QDir::Files, QDir::Time).mid(kMostKept))
        folder.remove(old);
    return folder.filePath(
        "live-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-zzz") + ".foelog");
}

QString namesOf(const Assets& assets, const std::vector<AssetKey>& keys) {
    if (keys.size() > 3) return qt(counted(keys.size(), "asset"));
    QStringList names;
    for (const AssetKey& key : keys) names << qt(displayName(assets, key));
    return names.join(", ");
}

}  // namespace

GameSession::GameSession(Document& document) : document_(document) {
    clock_.setInterval(std::chrono::milliseconds(50));
    connect(&clock_, &QTimer::timeout, this, &GameSession::poll);
    // A file that something else has saved arrives as an edit that leaves nothing unsaved.
    for (const auto signal : {&Document::saved, &Document::edited})
        connect(&document, signal, this, &GameSession::sendWhatIsSaved);
}

GameSession::~GameSession() {
    blockSignals(true);
    disconnectFromGame();
}

void GameSession::connectTo(const GameAddress& address) {
    disconnectFromGame();
    link(address);
}

void GameSession::link(const GameAddress& address) {
    address_ = address;
    recording_ = newRecording();
    link_ = std::make_unique<GameLink>(address, pathFrom(recording_.toStdString()));
    link_->setBreakpoints(breakpoints_);
    clock_.start();
    emit changed();
}

void GameSession::launchExample() {
    disconnectFromGame();
    example_ = std::make_unique<ExampleGame>();
    ExampleGame* game = example_.get();
    connect(game, &ExampleGame::listening, this, [this](quint16 port) {
        if (!isActive()) link({.port = port});
    });
    connect(game, &ExampleGame::failed, this, &GameSession::failed);
    connect(game, &ExampleGame::ended, this, [this, game] {
        // It will not come back, but what it sent last is still to be read.
        QTimer::singleShot(std::chrono::milliseconds(500), game, [this] {
            QMetaObject::invokeMethod(this, &GameSession::disconnectFromGame, Qt::QueuedConnection);
        });
    });
    game->start(document_.project(), {"--wait"});
}

void GameSession::disconnectFromGame() {
    clock_.stop();
    comparing_.abandon();
    link_.reset();
    example_.reset();
    status_ = {};
    if (std::exchange(log_, nullptr)) emit logGrew();
    emit changed();
}

void GameSession::poll() {
    const GameLink::Status was = std::exchange(status_, link_->status());
    try {
        if (!log_ && status_.connections > 0) {
            log_ = std::make_shared<const LogSource>(pathFrom(recording_.toStdString()));
            emit logBegan(log_);
        }
    } catch (const Failure& failure) {
        status_ = {GameLink::Phase::Failed, failure.what()};
    }
    if (status_.commits != was.commits) emit logGrew();
    for (const Reply& reply : link_->takeReplies()) hear(reply);
    if (status_.phase == GameLink::Phase::Failed) {
        const std::string why = status_.trouble;
        disconnectFromGame();
        emit failed("The studio is not connected to the game.", {{why}});
        return;
    }
    if (status_.phase != was.phase || status_.trouble != was.trouble || status_.state != was.state)
        emit changed();
    if (status_.state.isPaused && status_.commits != was.commits &&
        (status_.state != was.state || std::exchange(isStepping_, false)))
        emit paused();
}

void GameSession::hear(const Reply& reply) {
    if (reply.to != FrameType::Push) {
        if (!reply.refusal.empty())
            emit document_.noticed("A breakpoint cannot be hit. " + qt(reply.refusal));
    } else if (reply.refusal.empty()) {
        emit document_.noticed("The game has taken " + pushed_ + ".");
    } else {
        emit failed("The game has refused " + pushed_ + ", and goes on as it was.",
                    {{reply.refusal}});
    }
}

void GameSession::control(Control::Verb verb) {
    isStepping_ = verb == Control::Verb::Step;
    if (link_) link_->control(verb);
}

void GameSession::setOverride(std::optional<double> intelligence) {
    if (link_) link_->setOverride(intelligence);
}

void GameSession::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    breakpoints_ = std::move(breakpoints);
    if (link_) link_->setBreakpoints(breakpoints_);
    emit changed();
}

void GameSession::sendWhatIsSaved() {
    if (!isConnected() || !status_.pack || document_.project().folder().isModified()) return;
    const std::string theirs = displayName(status_.pack->assets(), settingsKey());
    if (theirs == displayName(document_.project().assets(), settingsKey())) {
        sendProject();
    } else {
        emit document_.noticed("Nothing was sent: the game runs the project " +
                               qt(inQuotes(theirs)) +
                               ". To send this one all the same, see the Game menu.");
    }
}

void GameSession::sendProject() {
    if (!isConnected() || !status_.pack || !document_.isOpen()) return;
    const auto work = [this, project = document_.project(), game = status_.pack](
                          const std::stop_token& /*stop*/, const Job::Deliver& deliver) {
        const Differences found = differencesFrom(project, *game);
        QString names = namesOf(project.assets(), found.sound);
        const QString left = found.broken.empty() ? "" : namesOf(project.assets(), found.broken);
        deliver([this, names, left, patch = patchOf(project.assets(), found.sound)] {
            pushed_ = names + (left.isEmpty() ? "" : ", but not " + left + ", which has errors");
            if (names.isEmpty()) {
                emit document_.noticed(left.isEmpty()
                                           ? "The game is up to date."
                                           : "Nothing was sent, since " + left + " has errors.");
            } else if (!link_->push(patch)) {
                emit failed(
                    "Nothing was sent to the game.",
                    {{"The changes are past the limit of 16 MiB. Export the project instead."}});
            }
        });
    };
    comparing_.start(work, [this](const Problems& problems) {
        emit failed("Nothing was sent to the game.", problems);
    });
}

}  // namespace foe
