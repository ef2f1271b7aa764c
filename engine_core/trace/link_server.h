#pragma once

#include <functional>

#include "trace/game_controls.h"
#include "trace/outlet.h"
#include "trace/socket.h"

namespace foe {

struct LinkSettings {
    std::string address = "127.0.0.1";
    std::uint16_t port = kDefaultPort;
    std::string token;
    /// What may wait for a slow studio before decisions are dropped.
    std::size_t mostBytes = std::size_t{8} << 20U;
    /// A studio that says nothing for this long has gone.
    std::chrono::milliseconds patience{10'000};
    /// Those that the game referees batches of.
    std::vector<std::string> encounters;
};

/// The game's end of the link. It serves one studio at a time, never waits for it, and belongs to
/// the recorder's worker.
class LinkServer {
public:
    /// `welcome` gives the frames that a studio is sent when it joins, before the pack.
    static Result<std::unique_ptr<LinkServer>> open(const LinkSettings& settings,
                                                    GameControls& controls,
                                                    std::function<std::string()> welcome);
    LinkServer(const LinkServer&) = delete;
    LinkServer& operator=(const LinkServer&) = delete;
    /// Gives a studio that is still reading a moment to take the rest.
    ~LinkServer();

    std::uint16_t port() const { return listener_.port(); }
    bool isConnected() const { return studio_.has_value(); }
    /// Whether `put` would take a frame now. Vital ones have room to spare.
    bool hasRoom(bool isVital) const;
    void put(const PackPtr& pack, std::string_view frame) { studio_->out.put(pack, frame); }
    /// Counts decisions that the studio will not get.
    void miss(std::uint64_t decisions);
    void sendState();
    /// Accepts, obeys and sends whatever it can without waiting. True if any bytes went out.
    bool serve();

private:
    struct Peer {
        Socket socket;
        std::chrono::steady_clock::time_point heard;
        std::string in;
        Outlet out;
        std::uint64_t missed = 0;
        /// The one that it was sent on joining, and what its latest orders made of that.
        PackPtr pack;
        std::deque<std::pair<std::string, PackPtr>> patched;
    };

    LinkServer(LinkSettings settings, GameControls& controls, std::function<std::string()> welcome,
               Socket listener);

    /// True once it has been let in or turned away.
    bool hearOut(Peer& caller);
    std::string refusalOf(const Greeting& greeting) const;
    void listenToStudio();
    void obey(const Frame& frame);
    std::string takePush(const Push& push);
    std::string takeOrder(BatchOrder order);
    std::string takeBreakpoints(const Breakpoints& breakpoints);

    LinkSettings settings_;
    GameControls& controls_;
    std::function<std::string()> welcome_;
    Socket listener_;
    /// Those that have not greeted yet.
    std::vector<Peer> callers_;
    std::optional<Peer> studio_;
};

}  // namespace foe
