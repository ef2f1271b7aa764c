#include "debugger/reel_player.h"

#include <QScopedValueRollback>

namespace foe {
namespace {

/// In milliseconds: from frame to frame, and from one decision that is opened to the next.
constexpr int kFrame = 16;
constexpr int kLead = 300;

}  // namespace

ReelPlayer::ReelPlayer() {
    frames_.setInterval(kFrame);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &ReelPlayer::advance);
}

void ReelPlayer::setReel(std::shared_ptr<const Reel> reel) {
    reel_ = std::move(reel);
    if (!hasReel()) frames_.stop();
}

void ReelPlayer::playFrom(double tick) {
    tick_ = tick;
    sinceFrame_.start();
    sinceLead_.start();
    frames_.start();
    emit moved(at(tick_));
}

void ReelPlayer::stop() {
    if (!frames_.isActive()) return;
    frames_.stop();
    if (!isLeading_) lead();
}

void ReelPlayer::lead() {
    const QScopedValueRollback leading(isLeading_, true);
    sinceLead_.start();
    if (const std::uint64_t decision = at(tick_).decision; decision != 0) emit reached(decision);
}

void ReelPlayer::advance() {
    const auto end = [this] { return static_cast<double>(reel_->stills.back().glimpse.tick); };
    const double seconds = static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9;
    sinceFrame_.start();
    const double before = tick_;
    tick_ = std::min(end(), tick_ + seconds * speed_ * kTicksPerSecond);
    if (tick_ == end() || sinceLead_.hasExpired(kLead)) lead();
    if (!frames_.isActive()) return;
    emit moved(at(tick_));
    if (before < end()) return;
    frames_.stop();
    emit ended();
}

}  // namespace foe
