#include "link/game_link.h"

#include <fmt/format.h>

#include "assets/format.h"
#include "assets/shipping.h"
#include "base/json.h"
#include "base/limits.h"
#include "io/failure.h"
#include "log/log_writer.h"
#include "trace/socket.h"

namespace foe {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kConnectTime = 1s;
constexpr auto kHelloTime = 5s;
constexpr auto kBetweenCalls = 200ms;
constexpr auto kBetweenBeats = 100ms;
/// How long a command may wait to be sent.
constexpr auto kNap = 5ms;

}  // namespace

GameLink::GameLink(GameAddress address, std::filesystem::path log)
    : address_(std::move(address)),
      file_(std::move(log)),
      worker_([this](const std::stop_token& stop) { work(stop); }) {}

GameLink::~GameLink() = default;

GameLink::Status GameLink::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

bool GameLink::waitFor(std::chrono::milliseconds most,
                       const std::function<bool(const Status&)>& isWanted) const {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, most, [&] { return isWanted(status_); });
}

std::vector<Reply> GameLink::takeReplies() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(replies_, {});
}

void GameLink::send(const std::string& frame) {
    const std::scoped_lock lock(mutex_);
    outgoing_ += frame;
}

void GameLink::control(Control::Verb verb) {
    send(frameOf(Control{verb}));
}

bool GameLink::push(std::string assets) {
    const std::string frame = frameOf(Push{std::move(assets)});
    send(frame);
    return !frame.empty();
}

void GameLink::setOverride(std::optional<double> intelligence) {
    const std::scoped_lock lock(mutex_);
    appendFrame(outgoing_, override_ = {intelligence});
}

void GameLink::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    const std::scoped_lock lock(mutex_);
    appendFrame(outgoing_, breakpoints_ = {std::move(breakpoints)});
}

void GameLink::work(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        Phase phase = Phase::Calling;
        std::string trouble;
        try {
            Result<Socket> socket = Socket::connect(address_.host, address_.port, kConnectTime);
            trouble = socket ? converse(*socket, stop) : socket.problems().front().message;
        } catch (const std::exception& failure) {
            phase = Phase::Failed;
            trouble = failure.what();
        }
        std::unique_lock lock(mutex_);
        status_.phase = phase;
        status_.trouble = trouble;
        status_.state = {};
        changed_.notify_all();
        if (phase == Phase::Failed) break;
        changed_.wait_for(lock, stop, kBetweenCalls, [] { return false; });
    }
    log_.reset();
}

std::string GameLink::converse(Socket& socket, const std::stop_token& stop) {
    std::string in;
    std::string out = frameOf(Greeting{.token = address_.token});
    {
        const std::scoped_lock lock(mutex_);
        outgoing_ = frameOf(breakpoints_) + frameOf(override_);
    }
    Status next = status();
    const Clock::time_point began = Clock::now();
    Clock::time_point beat = began;
    std::string ending;
    while (ending.empty() && socket && !stop.stop_requested()) {
        {
            const std::scoped_lock lock(mutex_);
            out += std::exchange(outgoing_, {});
        }
        if (out.empty() && Clock::now() - beat > kBetweenBeats) {
            beat = Clock::now();
            appendFrame(out, Control{});
        }

        socket.receive(in, 4 * limits::kMebibyte);
        out.erase(0, socket.send(out));
        std::string_view rest = in;
        for (std::optional<Frame> frame; ending.empty() && (frame = takeFrame(rest));)
            ending = take(*frame, next);
        const bool isIn = next.phase == Phase::Connected;
        if (isIn && rest.size() < in.size()) {
            log_->commit();
            ++next.commits;
            next.pack = log_->pack();
            const std::scoped_lock lock(mutex_);
            status_ = next;
            changed_.notify_all();
        }
        if (isBeyondRepair(rest) || (!isIn && Clock::now() - began > kHelloTime))
            return fmt::format("What answers at {}:{} does not speak as a Foecraft game does.",
                               address_.host, address_.port);
        in.erase(0, in.size() - rest.size());
        if (ending.empty()) socket.wait(kNap, !out.empty());
    }
    return ending.empty() ? "The game has gone." : ending;
}

std::string GameLink::take(const Frame& frame, Status& next) {
    if (const auto reply = readFrame<Reply>(frame)) {
        if (reply->to == FrameType::Hello) return reply->refusal;
        // A game may still be serving our own last connection.
        if (reply->to == FrameType::Greeting && next.connections > 0) return reply->refusal;
        if (reply->to == FrameType::Greeting) throw Failure(reply->refusal);
        const std::scoped_lock lock(mutex_);
        replies_.push_back(*reply);
        return {};
    }
    if (next.phase != Phase::Connected) {
        const std::optional<Hello> hello = readFrame<Hello>(frame);
        if (!hello || hello->mark != kLinkMark || hello->version < kOldestLink ||
            hello->version > kNewestLink)
            throw Failure(fmt::format("What answers at {}:{} is no Foecraft game.", address_.host,
                                      address_.port));
        if (!log_) log_ = std::make_unique<LogWriter>(file_, LogWriter::Growth::Live);
        next = {Phase::Connected, {}, next.connections + 1, next.commits, *hello};
    }
    if (const auto state = readFrame<GameState>(frame)) next.state = *state;
    log_->add(frame);
    return {};
}

std::string patchOf(const Assets& assets, std::span<const AssetKey> keys) {
    const Assets shipped = asShipped(assets);
    Value patch = formatHeader(kPackFormat);
    Value& kinds = patch.set("assets", Value::object());
    for (const AssetKey& key : keys) {
        const KindInfo& info = infoOf(key.kind);
        Value asset = packedValue(shipped, key);
        if (kinds.find(info.row->key) == nullptr) kinds.set(info.row->key, Value::object());
        Value& kind = *kinds.find(info.row->key);
        (key.kind == AssetKind::Settings ? kind : kind.set(key.id, {})) = std::move(asset);
    }
    return writeJsonLine(patch);
}

}  // namespace foe
