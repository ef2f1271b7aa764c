#include "trace/link_server.h"

#ifndef FOECRAFT_NO_LINK

#include "base/limits.h"
#include "trace/breakpoints.h"

namespace foe {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kMostCallers = 8;
constexpr std::size_t kLongestGreeting = 4096;

/// It takes as long wherever they differ, so that a token cannot be guessed a letter at a time.
bool isSameToken(const std::string& given, const std::string& wanted) {
    std::size_t difference = given.size() ^ wanted.size();
    for (std::size_t i = 0; i < wanted.size(); ++i)
        difference |= static_cast<unsigned char>(wanted[i] ^ (i < given.size() ? given[i] : 0));
    return difference == 0;
}

}  // namespace

Result<std::unique_ptr<LinkServer>> LinkServer::open(const LinkSettings& settings,
                                                     GameControls& controls,
                                                     std::function<std::string()> welcome) {
    Result<Socket> listener = Socket::listen(settings.address, settings.port);
    if (!listener) return listener.problems();
    return std::unique_ptr<LinkServer>(
        new LinkServer(settings, controls, std::move(welcome), std::move(*listener)));
}

LinkServer::LinkServer(LinkSettings settings, GameControls& controls,
                       std::function<std::string()> welcome, Socket listener)
    : settings_(std::move(settings)),
      controls_(controls),
      welcome_(std::move(welcome)),
      listener_(std::move(listener)) {}

LinkServer::~LinkServer() {
    constexpr std::chrono::milliseconds kGrace{500};
    constexpr std::chrono::milliseconds kNap{5};
    const Clock::time_point end = Clock::now() + kGrace;
    if (studio_) {
        // Closing with bytes unread resets the connection, and loses what is still on its way. So
        // it says goodbye, and lets the studio hang up.
        if (studio_->missed > 0) put(nullptr, frameOf(Dropped{studio_->missed}));
        put(nullptr, frameOf(Reply{FrameType::Hello, "The game has closed its link."}));
    }
    while (studio_ && studio_->socket && Clock::now() < end) {
        studio_->out.markTaken(studio_->socket.send(studio_->out.waiting()));
        studio_->socket.wait(kNap, !studio_->out.waiting().empty());
        studio_->in.clear();
        studio_->socket.receive(studio_->in, kLongestGreeting);
    }
    controls_.release();
}

bool LinkServer::hasRoom(bool isVital) const {
    return studio_ && studio_->out.waiting().size() <
                          settings_.mostBytes + (isVital ? limits::kFrameBytes : 0);
}

void LinkServer::miss(std::uint64_t decisions) {
    if (!studio_) return;
    studio_->missed += decisions;
    if (studio_->missed > 0 && hasRoom(false))
        put(nullptr, frameOf(Dropped{std::exchange(studio_->missed, 0)}));
}

void LinkServer::sendState() {
    if (hasRoom(true)) put(nullptr, frameOf(controls_.state()));
}

bool LinkServer::serve() {
    if (studio_) listenToStudio();
    if (Socket socket = listener_.accept()) {
        if (callers_.size() == kMostCallers) callers_.erase(callers_.begin());
        callers_.push_back({std::move(socket), Clock::now()});
    }
    for (auto caller = callers_.begin(); caller != callers_.end();)
        caller = hearOut(*caller) ? callers_.erase(caller) : caller + 1;
    if (!studio_) return false;
    miss(0);
    const std::size_t sent = studio_->socket.send(studio_->out.waiting());
    studio_->out.markTaken(sent);
    return sent > 0;
}

bool LinkServer::hearOut(Peer& caller) {
    caller.socket.receive(caller.in, kLongestGreeting - caller.in.size());
    std::string_view rest = caller.in;
    const std::optional<Frame> frame = takeFrame(rest);
    if (!frame) {
        return !caller.socket || caller.in.size() == kLongestGreeting ||
               Clock::now() - caller.heard > settings_.patience;
    }
    const std::optional<Greeting> greeting = readFrame<Greeting>(*frame);
    if (!greeting || greeting->mark != kLinkMark) return true;
    if (const std::string refusal = refusalOf(*greeting); !refusal.empty()) {
        caller.socket.send(frameOf(Reply{FrameType::Greeting, refusal}));
        return true;
    }
    caller.in.erase(0, frame->bytes.size());
    studio_ = std::move(caller);
    put(nullptr, welcome_());
    if (!settings_.encounters.empty()) put(nullptr, frameOf(BatchOffer{settings_.encounters}));
    studio_->pack = controls_.setup().pack;
    put(studio_->pack, {});
    sendState();
    return true;
}

std::string LinkServer::refusalOf(const Greeting& greeting) const {
    if (!settings_.token.empty() && !isSameToken(greeting.token, settings_.token))
        return greeting.token.empty() ? "The game needs a token." : "The token is wrong.";
    if (greeting.newest < kOldestLink)
        return "This Foecraft is too old for the game's runtime. Update Foecraft.";
    if (greeting.oldest > kNewestLink)
        return "The game's runtime is too old for this Foecraft. Update it in the game.";
    return studio_ ? "Another studio or recorder is connected to the game." : "";
}

void LinkServer::listenToStudio() {
    Peer& studio = *studio_;
    // One that asks without reading the answers is not heard, and so runs out of patience.
    if (hasRoom(true) && studio.socket.receive(studio.in, limits::kMebibyte) > 0)
        studio.heard = Clock::now();
    std::string_view rest = studio.in;
    while (const std::optional<Frame> frame = takeFrame(rest)) obey(*frame);
    if (!studio.socket || isBeyondRepair(rest) ||
        Clock::now() - studio.heard > settings_.patience) {
        studio_.reset();
        controls_.release();
        return;
    }
    studio.in.erase(0, studio.in.size() - rest.size());
}

void LinkServer::obey(const Frame& frame) {
    if (const auto control = readFrame<Control>(frame)) {
        controls_.obey(control->verb);
        if (control->verb != Control::Verb::Beat) sendState();
    } else if (const auto wanted = readFrame<Override>(frame)) {
        const double value = wanted->intelligence.value_or(0);
        if (value >= 0 && value <= 1)
            controls_.change([&](Setup& setup) { setup.intelligence = wanted->intelligence; });
        sendState();
    } else if (const auto push = readFrame<Push>(frame)) {
        const Reply reply{frame.type, takePush(*push)};
        put(controls_.setup().pack, frameOf(reply));
    } else if (const auto breakpoints = readFrame<Breakpoints>(frame)) {
        put(nullptr, frameOf(Reply{frame.type, takeBreakpoints(*breakpoints)}));
    } else if (const auto order = readFrame<BatchOrder>(frame)) {
        if (const std::string refusal = takeOrder(*order); !refusal.empty())
            put(nullptr, frameOf(BatchResults{order->id, refusal}));
    }
}

std::string LinkServer::takePush(const Push& push) {
    const PackPtr old = controls_.setup().pack;
    const Result<PackPtr> pack = old->patched(push.assets);
    if (!pack) return describe(pack.problems());
    bool isStale = false;
    controls_.change([&](Setup& setup) {
        isStale = setup.pack != old;
        if (!isStale) setup.pack = *pack;
    });
    return isStale ? "The game has loaded another pack meanwhile." : "";
}

std::string LinkServer::takeOrder(BatchOrder order) {
    constexpr std::size_t kMostPacks = 4;
    const auto isLevel = [](double value) { return value >= 0 && value <= 1; };
    if (order.encounter >= settings_.encounters.size()) return "The game has no such encounter.";
    if (order.count == 0 || order.count > BatchOrder::kMostBattles ||
        !isLevel(order.staging.intelligence) ||
        !isLevel(order.staging.partyIntelligence.value_or(0)))
        return "A number of the order is out of range.";
    auto& patched = studio_->patched;
    auto known = std::ranges::find(patched, order.assets, &std::pair<std::string, PackPtr>::first);
    if (known == patched.end()) {
        const Result<PackPtr> made = studio_->pack->patched(order.assets);
        if (!made) return describe(made.problems());
        if (patched.size() == kMostPacks) patched.pop_front();
        known = patched.emplace(patched.end(), order.assets, *made);
    }
    for (const ProfileSwap& swap : order.staging.swaps) {
        if (known->second->indexOf(Domain::Profile, swap.to) == kNoIndex)
            return "The game has no profile " + inQuotes(swap.to) + ".";
    }
    controls_.batches().take(std::move(order), known->second);
    return {};
}

// The sound ones are set, whatever is wrong with the others.
std::string LinkServer::takeBreakpoints(const Breakpoints& breakpoints) {
    controls_.change([&](Setup& setup) { setup.breakpoints = breakpoints.list; });
    const PackPtr pack = controls_.setup().pack;
    for (const Breakpoint& one : breakpoints.list) {
        if (auto fault = breakpointFault(*pack, one)) return *fault;
    }
    return {};
}

}  // namespace foe

#endif
