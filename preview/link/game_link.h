#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>

#include "assets/pack.h"
#include "trace/frames.h"

namespace foe {

class LogWriter;
class Socket;

struct GameAddress {
    std::string host = "127.0.0.1";
    std::uint16_t port = kDefaultPort;
    std::string token;
};

/// The studio's end of the link. On a thread of its own it connects, records all that arrives in a
/// log, and connects again whenever the game has gone. Any thread may call anything here.
class GameLink {
public:
    enum class Phase : std::uint8_t {
        /// It is trying to connect, for the first time or again.
        Calling,
        Connected,
        /// The game has turned it away, or the log cannot be written. It tries no more.
        Failed,
    };

    struct Status {
        Phase phase = Phase::Calling;
        /// Why it is not connected.
        std::string trouble;
        /// How often a game has let it in. From the first time on, the log is there.
        int connections = 0;
        /// Goes up whenever the log has grown.
        std::uint64_t commits = 0;
        Hello game;
        GameState state;
        /// The game's, as it stands.
        PackPtr pack;
    };

    GameLink(GameAddress address, std::filesystem::path log);
    GameLink(const GameLink&) = delete;
    GameLink& operator=(const GameLink&) = delete;
    ~GameLink();

    Status status() const;
    /// Waits so long at most for the status to be as wanted, and says whether it is.
    bool waitFor(std::chrono::milliseconds most,
                 const std::function<bool(const Status&)>& isWanted) const;
    /// The game's answers to pushes and breakpoints, since the last call.
    std::vector<Reply> takeReplies();

    /// These two are lost unless it is connected. `push` is false if the assets are past the limit
    /// on a frame.
    void control(Control::Verb verb);
    bool push(std::string assets);
    /// These two hold for every later connection too.
    void setOverride(std::optional<double> intelligence);
    void setBreakpoints(std::vector<Breakpoint> breakpoints);

private:
    void work(const std::stop_token& stop);
    /// Gives why it ended.
    std::string converse(Socket& socket, const std::stop_token& stop);
    /// Gives why the conversation is over, if it is.
    std::string take(const Frame& frame, Status& next);
    void send(const std::string& frame);

    GameAddress address_;
    std::filesystem::path file_;
    /// Only the worker touches it.
    std::unique_ptr<LogWriter> log_;

    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    Status status_;
    std::vector<Reply> replies_;
    std::string outgoing_;
    Override override_;
    Breakpoints breakpoints_;
    std::jthread worker_;
};

/// What `GameLink::push` takes: some of a project's assets, laid out as in a pack.
std::string patchOf(const Assets& assets, std::span<const AssetKey> keys);

}  // namespace foe
