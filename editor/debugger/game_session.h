#pragma once

#include <QTimer>

#include "debugger/example_game.h"
#include "document/job.h"
#include "link/game_link.h"
#include "log/log_source.h"

namespace foe {

class Document;

/// The studio's connection to a running game: it records, passes on commands, and sends the game
/// what is saved. What goes wrong is told through `Document::noticed`, or by `failed`.
class GameSession : public QObject {
    Q_OBJECT

public:
    explicit GameSession(Document& document);
    ~GameSession() override;

    void connectTo(const GameAddress& address);
    /// Starts the example game with the open project's assets, and connects. It ends with the
    /// connection.
    void launchExample();
    void disconnectFromGame();

    /// Whether it is connected, or trying to be.
    bool isActive() const { return link_ != nullptr; }
    bool isConnected() const { return isActive() && status_.phase == GameLink::Phase::Connected; }
    const GameLink::Status& status() const { return status_; }
    const GameAddress& address() const { return address_; }
    const QString& recording() const { return recording_; }

    void control(Control::Verb verb);
    void setOverride(std::optional<double> intelligence);
    const std::vector<Breakpoint>& breakpoints() const { return breakpoints_; }
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    /// Sends every asset that the game has otherwise, saved or not.
    void sendProject();

signals:
    void logBegan(const LogPtr& log);
    void logGrew();
    /// The connection, the game's state or the breakpoints have changed.
    void changed();
    void paused();
    void failed(const QString& title, const Problems& problems);

private:
    void link(const GameAddress& address);
    void poll();
    void hear(const Reply& reply);
    void sendWhatIsSaved();

    Document& document_;
    GameAddress address_;
    QString recording_;
    std::unique_ptr<GameLink> link_;
    GameLink::Status status_;
    LogPtr log_;
    std::vector<Breakpoint> breakpoints_;
    /// What the push that awaits its answer holds, for a sentence.
    QString pushed_;
    bool isStepping_ = false;
    QTimer clock_;
    Job comparing_;
    std::unique_ptr<ExampleGame> example_;
};

}  // namespace foe
