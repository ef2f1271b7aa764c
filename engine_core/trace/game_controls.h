#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "assets/pack.h"
#include "brain/callbacks.h"
#include "trace/batch_desk.h"

namespace foe {

/// All that a game's decisions rest on and that can change while it runs.
struct Setup {
    PackPtr pack;
    CallbacksPtr callbacks;
    std::vector<Breakpoint> breakpoints;
    /// The studio's override.
    std::optional<double> intelligence;
    /// Goes up with each change.
    std::uint64_t serial = 0;
};

/// What the game's threads and the link share. Each battle takes the latest setup between its
/// decisions. Any thread may call anything here.
class GameControls {
public:
    explicit GameControls(PackPtr pack) : setup_{std::move(pack)} {}

    Setup setup() const;
    PackPtr pack() const;
    bool isLatest(const Setup& setup) const { return setup.serial == serial_; }
    /// `edit` must be quick, and not call back.
    void change(const std::function<void(Setup&)>& edit);

    bool isPaused() const { return isPaused_; }
    void obey(Control::Verb verb);
    /// Tells of a decision, and of the breakpoint that it hit, if any. True if that paused the
    /// game.
    bool decided(const Breakpoint* hit);
    /// Undoes all that a studio did, but for what it pushed.
    void release();
    GameState state() const;
    BatchDesk& batches() { return batches_; }

private:
    mutable std::mutex mutex_;
    Setup setup_;
    std::string cause_;
    BatchDesk batches_;
    std::atomic<std::uint64_t> serial_ = 0;
    std::atomic<bool> isPaused_ = false;
    std::atomic<bool> isStepping_ = false;
};

}  // namespace foe
